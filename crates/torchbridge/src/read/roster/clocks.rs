//! Clocks whose first part could be minutes or hours.

use crate::error::quoted;
use crate::read::two_readings;
use crate::{Error, Result, Unit, WrittenTime};

/// Watches the times of a list or a table.
#[derive(Default)]
pub(in crate::read) struct Clocks {
    /// The unit that the text states, or else the one that was asked for.
    unit: Option<Unit>,
    /// Whether a heading, a comment or a time speaks of hours.
    pub(in crate::read) has_hours: bool,
    /// The refusal of the first clock such as `1:30`.
    short: Option<Error>,
    /// The first such as `01:30:00` that has an hour above 0, or else the first of all.
    round: Option<RoundClock>,
    /// Whether one such as `1:00:30` shows that no spreadsheet made them.
    has_seconds: bool,
}

/// A clock that ends in `:00`, which a spreadsheet may have added.
struct RoundClock {
    doubt: Error,
    has_hour: bool,
}

impl Clocks {
    pub(super) fn new(unit: Option<Unit>) -> Self {
        Self { unit, has_hours: unit == Some(Unit::Hours), ..Self::default() }
    }

    pub(super) fn check(&mut self, text: &str, time: WrittenTime, at: impl Fn(Error) -> Error) {
        let Some((first, rest)) = text.split_once(':').filter(|_| !text.contains(char::is_alphabetic)) else {
            self.has_hours |= time.unit.is_some() && text.contains(['h', 'H']);
            return;
        };
        let first = first.trim_start_matches('0');
        let second = rest.split(':').next().unwrap_or(rest);
        let has_hour = !first.is_empty();
        let doubt = |cause: &str| {
            let first = if first.is_empty() { "0" } else { first };
            let message =
                format!("{} could be {first} min {second} s, or {first} h {second} min{cause}", quoted(text));
            let help = format!("write `{first}m{second}s` or `{first}h{second}min`, and the others likewise");
            at(two_readings(message, help))
        };
        match rest.split_once(':').map(|(_, seconds)| seconds.trim_matches(['0', '.'])) {
            None if self.short.is_none() && self.unit != Some(Unit::Hours) => self.short = Some(doubt("")),
            Some("") if self.round.as_ref().is_none_or(|earlier| has_hour && !earlier.has_hour) => {
                let doubt = doubt(", as a spreadsheet adds `:00` to a typed clock");
                self.round = Some(RoundClock { doubt, has_hour });
            }
            Some(seconds) => self.has_seconds |= !seconds.is_empty(),
            None => {}
        }
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        match (self.short.take(), self.round.take()) {
            (Some(_), Some(round)) => Err(round.doubt),
            (None, Some(round)) if round.has_hour && !self.has_seconds && !self.has_hours => Err(round.doubt),
            (Some(short), None) if self.has_hours && self.unit.is_none() => Err(short),
            _ => Ok(()),
        }
    }
}
