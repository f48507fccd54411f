//! Clocks such as `1:30`, which are minutes and seconds unless the text says hours.

use crate::{Unit, WrittenTime};

/// Watches the times of a list or a table for a clock that stands among hours.
#[derive(Default)]
pub(super) struct Clocks {
    /// The first that was read as minutes and seconds, after its line.
    first: Option<(usize, String)>,
    /// Whether anything speaks of hours.
    pub(super) among_hours: bool,
}

impl Clocks {
    pub(super) fn note(&mut self, line: usize, text: &str, time: WrittenTime) {
        self.among_hours |= time.unit == Some(Unit::Hours);
        if time.unit == Some(Unit::Seconds) && self.first.is_none() && WrittenTime::is_short_clock(text) {
            self.first = Some((line, text.into()));
        }
    }

    /// `unit` is the puzzle's.
    pub(super) fn doubt(self, unit: Unit) -> Option<String> {
        let (line, clock) = self.first.filter(|_| self.among_hours || unit == Unit::Hours)?;
        let other = "it could be hours and minutes";
        Some(format!(
            "line {line}: took `{clock}` for minutes and seconds, but {other}; if so, write `{clock}h`"
        ))
    }
}
