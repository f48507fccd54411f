//! An illegal crossing.

use crate::puzzle::{Breach, Naming};
use crate::{Error, ErrorKind, PersonId, Puzzle, Reason};

/// An illegal crossing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Puzzle::name))]
#[non_exhaustive]
pub struct Foul {
    /// Which crossing, counting from 1.
    pub step: usize,
    /// Why, such as "A is on the near bank".
    pub reason: Reason,
}

impl Foul {
    pub(crate) fn new(puzzle: &Puzzle, step: usize, breach: Breach, group: Vec<PersonId>) -> Self {
        let reason = Reason::new(puzzle, move |puzzle, naming| breach.describe(puzzle, &group, naming));
        Self { step, reason }
    }

    /// What it displays, but with people's [labels](Puzzle::label) in place of their names.
    pub fn labelled(&self) -> String {
        self.worded(Puzzle::label)
    }

    /// The error for a foul in a schedule that one of our own methods gave as legal.
    pub(crate) fn into_bug(self) -> Error {
        Error::internal(format!("the schedule that was found breaks a rule at {self}"))
    }

    pub(crate) fn worded(&self, naming: Naming) -> String {
        format!("crossing {}: {}", self.step, self.reason.worded(naming))
    }
}

impl From<Foul> for Error {
    fn from(foul: Foul) -> Self {
        Self::new(ErrorKind::NoSchedule, format!("the schedule breaks a rule at {foul}"))
    }
}
