//! A reason, kept as facts and worded on request.

use std::borrow::Cow;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{PersonId, Puzzle};

/// What a message calls people: [`Puzzle::name`] beside JSON, and [`Puzzle::label`] in text and drawings.
pub(crate) type Naming = fn(&Puzzle, PersonId) -> Cow<'_, str>;

/// Why a crossing is illegal, a puzzle impossible or an answer wrong. It displays with people's names.
///
/// ```
/// use torchbridge::{Person, Puzzle};
///
/// let mut builder = Puzzle::builder();
/// builder.add(Person::new(1))?;
/// builder.add(Person::new(2))?;
/// let puzzle = builder.apart([("A", "B")]).build()?;
/// let reason = puzzle.rule_on(puzzle.people()).unwrap_err().reason;
/// assert_eq!(reason.to_string(), "A and B will not cross together");
/// assert_eq!(reason.labelled(), "1 and 2 will not cross together");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone)]
pub struct Reason(Arc<dyn Fn(Naming) -> String + Send + Sync + RefUnwindSafe>);

impl Reason {
    pub(crate) fn new(
        puzzle: &Puzzle,
        words: impl Fn(&Puzzle, Naming) -> String + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let puzzle = puzzle.clone();
        Self(Arc::new(move |naming| words(&puzzle, naming)))
    }

    /// The words with people's [labels](Puzzle::label), as text and drawings have them.
    pub fn labelled(&self) -> String {
        self.worded(Puzzle::label)
    }

    pub(crate) fn worded(&self, naming: Naming) -> String {
        self.0(naming)
    }
}

/// A reason that names nobody.
impl From<String> for Reason {
    fn from(words: String) -> Self {
        Self(Arc::new(move |_| words.clone()))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.worded(Puzzle::name))
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

impl PartialEq for Reason {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Reason {}
