//! What the readers need of a builder, to fill it fast and to think again about whom they put in it.

use super::PuzzleBuilder;
use crate::error::quoted;
use crate::puzzle::Role;
use crate::puzzle::exact::Scaled;
use crate::{Error, Person, PersonId, Result, Time, Unit, Weight, WrittenTime};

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

    /// Takes the times so far as written in `unit`, if there are some and nothing has said what they are in.
    pub(crate) fn give_bare_times(&mut self, unit: Unit) -> bool {
        let are_bare = self.has_bare_times && self.stated_unit.is_none() && self.written_unit.is_none();
        if are_bare {
            (self.written_unit, self.has_bare_times) = (Some(unit), false);
        }
        are_bare
    }

    /// Reads a weight such as `60` or `60 kg`. Shared with this project's own fronts.
    #[doc(hidden)]
    pub fn read_weight(&mut self, text: &str) -> Result<Weight> {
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

    pub(crate) fn time(&self, index: usize) -> Time {
        Time(self.times.exact(self.times.ticks.get(index).into()))
    }

    pub(crate) fn given_name(&self, person: PersonId) -> Option<&str> {
        self.names.given(person)
    }

    /// The people but for some, who are picked by their place. No rule has been set yet.
    pub(crate) fn without(self, is_left_out: impl Fn(usize) -> bool) -> Result<Self> {
        let mut rest =
            Self { stated_unit: self.stated_unit, weight_unit: self.weight_unit, ..Self::default() };
        for index in (0..self.len()).filter(|&index| !is_left_out(index)) {
            rest.add(Person {
                time: WrittenTime { number: self.time(index).0, unit: self.written_unit },
                name: self.given_name(PersonId::new(index)).map(Into::into),
                weight: self.weights.get(index).copied().flatten(),
                role: self.roles.get(index).copied().unwrap_or(Role::PLAIN),
            })?;
        }
        Ok(rest)
    }
}
