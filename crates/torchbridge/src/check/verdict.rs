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
    /// A word or two for a pupil, in place of the code that it displays as.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Optimal => "fastest",
            Self::Slower => "slower",
            Self::Legal => "within the rules",
            Self::RightlyImpossible => "right: it cannot be done",
            Self::OverLimit => "too late",
            Self::Unfinished => "unfinished",
            Self::Illegal => "against the rules",
            Self::WronglyImpossible => "wrong: it can be done",
            Self::Unreadable => "not understood",
            Self::RightTotal => "right total",
            Self::WrongTotal => "wrong total",
            Self::Undecided => "not clear",
        }
    }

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
