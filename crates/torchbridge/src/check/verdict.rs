//! The verdicts on an answer.

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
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
    /// The text leaves it open what its answer is.
    Undecided,
}

impl Verdict {
    /// Whether the answer works.
    pub fn passes(self) -> bool {
        self == Self::Slower || self.is_correct() != Some(false)
    }

    /// Whether the answer is the best there is, or `None` for [`Verdict::Legal`], where that is not known.
    pub fn is_correct(self) -> Option<bool> {
        (self != Self::Legal)
            .then_some(matches!(self, Self::Optimal | Self::RightlyImpossible | Self::RightTotal))
    }
}
