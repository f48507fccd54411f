//! People, and the banks that they stand on.

use std::str::FromStr;

use super::{Weight, WrittenTime};
use crate::error::quoted;
use crate::{Error, Result};

/// One side of the bridge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Bank {
    /// Where people usually start.
    #[default]
    Near,
    /// Where they usually want to be.
    Far,
}

impl Bank {
    /// The bank across the bridge from this one.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Near => Self::Far,
            Self::Far => Self::Near,
        }
    }
}

impl FromStr for Bank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "near" => Ok(Self::Near),
            "far" => Ok(Self::Far),
            _ => {
                Err(Error::invalid(format!("{} is not a bank", quoted(text))).with_help("write near or far"))
            }
        }
    }
}

/// One person of a [`Puzzle`](crate::Puzzle). A puzzle's methods panic if given an id from a larger puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(u32);

impl PersonId {
    /// The limit on people keeps every index inside 32 bits.
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// The person's place in the input, counting from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Someone to add to a [`PuzzleBuilder`](crate::PuzzleBuilder).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Person {
    pub(crate) time: WrittenTime,
    pub(crate) name: Option<String>,
    pub(crate) weight: Option<Weight>,
    pub(crate) role: Role,
    pub(crate) trusts: Option<Vec<String>>,
}

impl Person {
    /// Someone unnamed who takes `time` to cross, can carry the torch, and goes from near to far.
    pub fn new(time: impl Into<WrittenTime>) -> Self {
        Self { time: time.into(), name: None, weight: None, role: Role::PLAIN, trusts: None }
    }

    /// Names the person. Names are unique ignoring letter case, and are not numbers.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Sets the weight, which matters only under a weight limit.
    pub fn weight(self, weight: impl Into<Weight>) -> Self {
        Self { weight: Some(weight.into()), ..self }
    }

    /// Says whether the person can carry the torch. Every group needs someone who can.
    pub fn carries_torch(mut self, carries: bool) -> Self {
        self.role.carries_torch = carries;
        self
    }

    /// Names those of whom the person needs one, in any group of two or more. With no names, they cross only alone.
    pub fn trusts(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { trusts: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Sets the bank where the person starts.
    pub fn start(mut self, bank: Bank) -> Self {
        self.role.start = bank;
        self
    }

    /// Sets the bank where the person must end.
    pub fn goal(mut self, bank: Bank) -> Self {
        self.role.goal = bank;
        self
    }
}

/// What house rules say about one person, weight aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Role {
    pub(crate) carries_torch: bool,
    pub(crate) start: Bank,
    pub(crate) goal: Bank,
}

impl Role {
    pub(crate) const PLAIN: Self = Self { carries_torch: true, start: Bank::Near, goal: Bank::Far };
}
