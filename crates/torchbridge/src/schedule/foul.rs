//! An illegal crossing.

use crate::puzzle::Naming;
use crate::{Breach, Error, ErrorKind, PersonId, Puzzle};

/// An illegal crossing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("crossing {step}: {reason}")]
#[non_exhaustive]
pub struct Foul {
    /// Which crossing, counting from 1.
    pub step: usize,
    /// Why, such as "A is on the near bank".
    pub reason: String,
    /// The rule that it breaks.
    pub breach: Breach,
    /// Who tried to cross, in input order, or the one whom the naive plan does not suit.
    pub people: Vec<PersonId>,
}

impl Foul {
    pub(crate) fn new(puzzle: &Puzzle, step: usize, breach: Breach, people: Vec<PersonId>) -> Self {
        Self { step, reason: breach.describe(puzzle, &people, Puzzle::name), breach, people }
    }

    /// The same foul in `puzzle`, with a reason that calls people by their [labels](Puzzle::label), as text does.
    ///
    /// ```
    /// use torchbridge::{Person, Puzzle};
    ///
    /// let mut builder = Puzzle::builder();
    /// builder.add(Person::new(1))?;
    /// builder.add(Person::new(2))?;
    /// let puzzle = builder.apart([("A", "B")]).build()?;
    /// let foul = puzzle.rule_on(puzzle.people()).unwrap_err();
    /// assert_eq!(foul.reason, "A and B will not cross together");
    /// assert_eq!(foul.labelled(&puzzle).reason, "1 and 2 will not cross together");
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn labelled(&self, puzzle: &Puzzle) -> Self {
        self.worded(puzzle, Puzzle::label)
    }

    pub(crate) fn worded(&self, puzzle: &Puzzle, naming: Naming) -> Self {
        let reason = self.breach.describe(puzzle, &self.people, naming);
        Self { reason, people: self.people.clone(), ..*self }
    }
}

impl From<Foul> for Error {
    fn from(foul: Foul) -> Self {
        Self::new(ErrorKind::NoSchedule, format!("the schedule breaks a rule at {foul}"))
    }
}
