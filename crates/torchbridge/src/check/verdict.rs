//! The verdicts on an answer.

use std::fmt;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Legal, finished and in time, and nothing is faster.
    Optimal,
    /// Legal, finished and in time, but something is faster.
    Slower,
    /// Legal, finished and in time, for a puzzle past the search limit.
    Legal,
    /// It says "impossible", and no schedule is in time.
    RightlyImpossible,
    /// Legal and finished, but late.
    OverLimit,
    /// Legal as far as it goes.
    Unfinished,
    /// A crossing breaks a rule, or comes after the finish.
    Illegal,
    /// It says "impossible", but some schedule is in time.
    WronglyImpossible,
    /// No schedule could be read with confidence.
    Unreadable,
    /// It is only a total, which is the optimum and is in time.
    RightTotal,
    /// It is only a total, and any other.
    WrongTotal,
}

impl Verdict {
    /// Whether the answer works.
    pub fn passes(self) -> bool {
        matches!(
            self,
            Self::Optimal | Self::Slower | Self::Legal | Self::RightlyImpossible | Self::RightTotal
        )
    }

    /// Whether the answer is the best there is, or `None` for [`Verdict::Legal`], where that is not known.
    pub fn is_correct(self) -> Option<bool> {
        (self != Self::Legal)
            .then_some(matches!(self, Self::Optimal | Self::RightlyImpossible | Self::RightTotal))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Slower => "slower",
            Self::Legal => "legal",
            Self::RightlyImpossible => "rightly-impossible",
            Self::OverLimit => "over-limit",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::WronglyImpossible => "wrongly-impossible",
            Self::Unreadable => "unreadable",
            Self::RightTotal => "right-total",
            Self::WrongTotal => "wrong-total",
        })
    }
}
