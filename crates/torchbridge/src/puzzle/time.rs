//! Times, their units, and weights.

use std::fmt;
use std::str::FromStr;

use super::exact::Exact;
use crate::error::quoted;
use crate::{Error, Result};

/// The unit of every bare number in a puzzle and its results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[non_exhaustive]
pub enum Unit {
    /// `s`
    #[strum(to_string = "s")]
    Seconds = 1,
    /// `min`
    #[strum(to_string = "min")]
    #[default]
    Minutes = 60,
    /// `h`
    #[strum(to_string = "h")]
    Hours = 3600,
}

impl Unit {
    pub(crate) fn seconds(self) -> u64 {
        self as u64
    }

    /// What it may be called, ending with its name in full for one and for several.
    fn words(self) -> [&'static str; 5] {
        match self {
            Self::Seconds => ["s", "sec", "secs", "second", "seconds"],
            Self::Minutes => ["m", "min", "mins", "minute", "minutes"],
            Self::Hours => ["h", "hr", "hrs", "hour", "hours"],
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let is_called = |unit: &Self| unit.words().iter().any(|known| known.eq_ignore_ascii_case(word));
        [Self::Seconds, Self::Minutes, Self::Hours].into_iter().find(is_called)
    }

    /// The same, with or without a full stop.
    pub(crate) fn from_abbreviation(word: &str) -> Option<Self> {
        Self::from_word(word.strip_suffix('.').unwrap_or(word))
    }

    /// "minute".
    pub(crate) fn singular(self) -> &'static str {
        let [.., one, _] = self.words();
        one
    }

    /// "1 minute", "17 minutes".
    pub(crate) fn spell(self, time: Time) -> String {
        let [.., one, several] = self.words();
        format!("{time} {}", if time == Time::from(1) { one } else { several })
    }
}

impl FromStr for Unit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_word(text.trim()).ok_or_else(|| {
            Error::invalid(format!("{} is not a unit", quoted(text))).with_help("write s, min or h")
        })
    }
}

/// An exact length of time, in its puzzle's unit.
///
/// It prints as a decimal where it has a finite one, and otherwise as a fraction. It serialises for `serde_json`
/// only: as a number if it is a finite decimal, and otherwise as a string such as `"100/3"`.
///
/// ```
/// use torchbridge::Time;
///
/// let sum = "0.1".parse::<Time>()?.checked_add("0.2".parse()?);
/// assert_eq!(sum, Some("3/10".parse()?));
/// assert_eq!("200/6".parse::<Time>()?.to_string(), "100/3");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Time(pub(crate) Exact);

impl Time {
    /// The sum, if it can be held exactly.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// The difference, if it is not negative and can be held exactly. Any two times of one puzzle can be.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// The numerator and denominator, in lowest terms.
    pub fn fraction(self) -> (u128, u128) {
        (self.0.numer(), self.0.denom().into())
    }

    /// A rounded value, for drawing.
    pub fn to_f64(self) -> f64 {
        self.0.numer() as f64 / self.0.denom() as f64
    }
}

/// An exact weight, in whatever unit the puzzle's weight limit has. It serialises as a [`Time`] does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Weight(pub(crate) Exact);

macro_rules! exact_number {
    ($type:ident, $noun:literal, $help:literal) => {
        impl From<u64> for $type {
            fn from(whole: u64) -> Self {
                Self(Exact::new(whole.into(), 1))
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                Exact::read($noun, text, $help).map(Self)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

exact_number!(Time, "time", "write a number such as 5, 1.5 or 100/3");
exact_number!(Weight, "weight", "write a number such as 60 or 72.5");
