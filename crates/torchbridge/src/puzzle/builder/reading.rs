//! What the readers need of a builder, to fill it fast and to see what they have put in it.

use super::PuzzleBuilder;
use crate::error::quoted;
use crate::puzzle::exact::Scaled;
use crate::{Error, Result, Weight};

impl PuzzleBuilder {
    /// Adds unnamed people with bare times that each lack a decimal point `places` from the end.
    ///
    /// If any cannot be added, none is and this gives false: [`Self::add`] will say which.
    pub(crate) fn add_decimals(&mut self, times: &mut [u64], places: u32) -> Result<bool> {
        self.check_room(times.len())?;
        let added = !self.has_seconds_or_hours && self.times.extend_decimals(times, places).is_some();
        self.has_bare_times |= added && !times.is_empty();
        Ok(added)
    }

    /// Reads a weight such as `60` or `60 kg`. It refuses another unit than this builder's earlier weights had.
    pub(crate) fn read_weight(&mut self, text: &str) -> Result<Weight> {
        let number = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let has_unit = !number.is_empty() && self.note_weight_unit(text[number.len()..].trim())?;
        if has_unit { number.parse() } else { text.parse() }
    }

    /// Whether `word` is a unit of weight. Weights are not converted, so a second unit is refused.
    pub(crate) fn note_weight_unit(&mut self, word: &str) -> Result<bool> {
        let unit = match word.to_lowercase().trim_end_matches('.').trim_end_matches('s') {
            "kg" | "kilo" | "kilogram" => "kg",
            "lb" | "pound" => "lb",
            _ => return Ok(false),
        };
        match *self.weight_unit.get_or_insert(unit) {
            earlier if earlier == unit => Ok(true),
            earlier => Err(Error::invalid(format!(
                "this weight is in {}, and an earlier one in `{earlier}`",
                quoted(word)
            ))
            .with_help("give all the weights in one unit")),
        }
    }

    pub(crate) fn times(&self) -> &Scaled {
        &self.times
    }

    /// Drops the first time, which has turned out to count the rest. Nobody has more than a time.
    pub(crate) fn drop_count(&mut self) {
        self.times.ticks = self.times.ticks.iter().skip(1).collect();
    }
}
