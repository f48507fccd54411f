//! Times, their units, and weights.

use std::fmt;
use std::str::FromStr;

use super::exact::{Exact, too_fine};
use crate::error::quoted;
use crate::{Error, Result};

/// The unit of every bare number in a puzzle and its results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// `s`
    Seconds,
    /// `min`
    #[default]
    Minutes,
    /// `h`
    Hours,
}

impl Unit {
    pub(crate) fn seconds(self) -> u64 {
        match self {
            Self::Seconds => 1,
            Self::Minutes => 60,
            Self::Hours => 3600,
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let is = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        [
            (is(&["s", "sec", "secs", "second", "seconds"]), Self::Seconds),
            (is(&["m", "min", "mins", "minute", "minutes"]), Self::Minutes),
            (is(&["h", "hr", "hrs", "hour", "hours"]), Self::Hours),
        ]
        .into_iter()
        .find_map(|(matches, unit)| matches.then_some(unit))
    }

    /// "1 minute", "17 minutes".
    pub(crate) fn spell(self, time: Time) -> String {
        let word = match self {
            Self::Seconds => "second",
            Self::Minutes => "minute",
            Self::Hours => "hour",
        };
        format!("{time} {word}{}", if time == Time::from(1) { "" } else { "s" })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Seconds => "s",
            Self::Minutes => "min",
            Self::Hours => "h",
        })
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
/// It prints as a decimal where it has a finite one, and otherwise as a fraction.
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
        self.0.to_f64()
    }
}

/// An exact weight, in whatever unit the puzzle's weight limit has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
                Exact::parse(text.trim()).unwrap_or_else(|| Err(not_a($noun, text, $help))).map(Self)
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
exact_number!(Weight, "weight", "write a number such as 60 or 72.5, with no unit");

fn not_a(noun: &str, text: &str, help: &str) -> Error {
    let text = text.trim();
    let message = match text.strip_prefix(['-', '−']) {
        _ if text.is_empty() => format!("the {noun} is missing"),
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            format!("{} is negative, and a {noun} cannot be", quoted(text))
        }
        _ => format!("{} is not a {noun}", quoted(text)),
    };
    Error::invalid(message).with_help(help)
}

/// A time as someone wrote it, with or without a unit: `5`, `90s`, `2 min` or `1:30`.
///
/// ```
/// use torchbridge::{Unit, WrittenTime};
///
/// let written: WrittenTime = "1:30".parse()?;
/// assert_eq!(written.in_unit(Unit::Minutes)?.to_string(), "1.5");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenTime {
    pub(crate) number: Exact,
    pub(crate) unit: Option<Unit>,
}

impl WrittenTime {
    /// The time in `unit`. A bare number is taken to be in it already.
    pub fn in_unit(self, unit: Unit) -> Result<Time> {
        let from = self.unit.unwrap_or(unit);
        self.number.scaled(from.seconds(), unit.seconds()).map(Time).ok_or_else(|| too_fine("the time is"))
    }

    /// `None` means that the text is no time at all.
    pub(crate) fn parse(text: &str) -> Option<Result<Self>> {
        // Crowds are nearly always whole numbers.
        if let Ok(whole) = text.parse::<u64>() {
            return Some(Ok(whole.into()));
        }
        if text.contains(':') {
            return clock(text).map(|number| Ok(Self { number: number?, unit: Some(Unit::Seconds) }));
        }
        let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let unit =
            if number.len() == text.len() { None } else { Some(Unit::from_word(&text[number.len()..])?) };
        Exact::parse(number.trim_end()).map(|number| Ok(Self { number: number?, unit }))
    }
}

/// Reads `m:ss` or `h:mm:ss` as seconds.
fn clock(text: &str) -> Option<Result<Exact>> {
    let (head, seconds) = text.rsplit_once(':')?;
    let (hours, minutes) =
        head.split_once(':').map_or((None, head), |(hours, minutes)| (Some(hours), minutes));
    let whole = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let sixtieth = |part: &str| part.len() == 2 && whole(part) && part < "60";
    let (whole_seconds, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
    let head_fits = hours.map_or(whole(minutes), |hours| whole(hours) && sixtieth(minutes));
    if !(head_fits && sixtieth(whole_seconds) && whole(fraction)) {
        return None;
    }
    let sum = [hours.unwrap_or("0"), minutes, seconds]
        .into_iter()
        .try_fold(Exact::default(), |sum, part| sum.scaled(60, 1)?.checked_add(Exact::parse(part)?.ok()?));
    Some(sum.ok_or_else(|| too_fine(&format!("{} is", quoted(text)))))
}

impl FromStr for WrittenTime {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let help =
            "write a number such as 5, 1.5 or 100/3, a time with its unit such as 90s or 2 min, or m:ss";
        Self::parse(text.trim()).unwrap_or_else(|| Err(not_a("time", text, help)))
    }
}

impl From<Time> for WrittenTime {
    fn from(time: Time) -> Self {
        Self { number: time.0, unit: None }
    }
}

impl From<u64> for WrittenTime {
    fn from(whole: u64) -> Self {
        Time::from(whole).into()
    }
}
