//! The one reading of a time, which every format and flag shares.

use std::str::FromStr;

use super::exact::{Exact, not_a, too_fine};
use super::time::{Time, Unit};
use crate::error::quoted;
use crate::{Error, Result};

/// A time as someone wrote it, with or without a unit: `5`, `90s`, `2 min`, `1h30min` or `1:30`.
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

    /// Reads a time in a text that states a unit. Under hours, `1:30` is an hour and a half.
    pub(crate) fn under(stated: Option<Unit>, text: &str) -> Result<Self> {
        let help =
            "write a number such as 5, 1.5 or 100/3, a time with its unit such as 90s or 2 min, or m:ss";
        Self::parse_under(stated, text.trim()).unwrap_or_else(|| Err(not_a("time", text, help)))
    }

    /// Whether `text` is a clock of two parts with no unit, such as `1:30`. Shared with this project's own fronts.
    #[doc(hidden)]
    pub fn is_short_clock(text: &str) -> bool {
        text.matches(':').count() == 1 && !text.contains(char::is_alphabetic)
    }

    /// `None` means that the text is no time at all.
    #[cfg(feature = "read")]
    pub(crate) fn parse(text: &str) -> Option<Result<Self>> {
        Self::parse_under(None, text)
    }

    fn parse_under(stated: Option<Unit>, text: &str) -> Option<Result<Self>> {
        // Crowds are nearly always whole numbers.
        if let Ok(whole) = text.parse::<u64>() {
            return Some(Ok(whole.into()));
        }
        if !text.is_ascii() && text.contains(|c| narrow(c) != c) {
            return Self::parse_under(stated, &text.chars().map(narrow).collect::<String>());
        }
        let (number, unit) = split_unit(text).map_or((text, None), |(number, unit)| (number, Some(unit)));
        if number.contains(':') {
            return clock(number, unit.or(stated));
        }
        match Exact::parse(number) {
            Some(number) => Some(number.map(|number| Self { number, unit })),
            None => parts(text),
        }
    }

    fn sum(parts: &[(&str, Unit)], text: &str) -> Option<Result<Self>> {
        let &(_, unit) = parts.last()?;
        let sum = parts.iter().try_fold(Exact::default(), |sum, (number, part)| {
            sum.checked_add(Exact::parse(number)?.ok()?.scaled(part.seconds(), unit.seconds())?)
        });
        let too_fine = || too_fine(&format!("{} is", quoted(text)));
        Some(sum.map(|number| Self { number, unit: Some(unit) }).ok_or_else(too_fine))
    }
}

/// The usual form of a full-width digit, letter or mark, as East Asian keyboards type them.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}

/// What comes before the unit that `text` ends with, and that unit.
fn split_unit(text: &str) -> Option<(&str, Unit)> {
    let number = text.strip_suffix('.').unwrap_or(text).trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let word = Some(&text[number.len()..]).filter(|word| !word.is_empty())?;
    Some((number.trim_end(), Unit::from_abbreviation(word)?))
}

fn is_whole(part: &str) -> bool {
    !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `h:mm:ss` and `m:ss` or, if the `unit` is hours, `h:mm`.
fn clock(text: &str, unit: Option<Unit>) -> Option<Result<WrittenTime>> {
    let is_sixtieth = |part: &str| part.len() == 2 && is_whole(part) && part < "60";
    let (first, rest) = text.split_once(':').filter(|(first, _)| is_whole(first))?;
    let (middle, last) = rest.split_once(':').map_or((None, rest), |(middle, last)| (Some(middle), last));
    let (whole_last, fraction) = last.split_once('.').unwrap_or((last, "0"));
    if !(middle.is_none_or(is_sixtieth) && is_sixtieth(whole_last) && is_whole(fraction)) {
        return None;
    }
    match middle {
        Some(middle) => {
            WrittenTime::sum(&[(first, Unit::Hours), (middle, Unit::Minutes), (last, Unit::Seconds)], text)
        }
        None if unit == Some(Unit::Hours) => {
            WrittenTime::sum(&[(first, Unit::Hours), (last, Unit::Minutes)], text)
        }
        None => WrittenTime::sum(&[(first, Unit::Minutes), (last, Unit::Seconds)], text),
    }
}

/// Reads `1m30s`, `1h30` or `1 hour and 30 minutes`: ever smaller units, with less than 60 of each after the first.
fn parts(text: &str) -> Option<Result<WrittenTime>> {
    let (mut parts, mut rest): (Vec<(&str, Unit)>, _) = (Vec::new(), text);
    while !rest.is_empty() {
        let touches = text[..text.len() - rest.len()].ends_with(char::is_alphabetic);
        let (number, after) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(rest.len()));
        let after = after.trim_start();
        let (word, after) =
            after.split_at(after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len()));
        let unit = match (parts.last(), word) {
            (Some((_, Unit::Hours)), "") if touches && number.len() == 2 => Unit::Minutes,
            (Some((_, Unit::Minutes)), "") if touches && number.len() == 2 => Unit::Seconds,
            _ => Unit::from_word(word)?,
        };
        let value = Exact::parse(number)?.ok()?;
        if parts.last().is_some_and(|&(_, larger)| larger <= unit || value >= Exact::new(60, 1)) {
            return None;
        }
        parts.push((number, unit));
        rest = after.strip_prefix('.').unwrap_or(after).trim_start();
        rest = rest.strip_prefix("and ").unwrap_or(rest).trim_start();
    }
    WrittenTime::sum(&parts, text)
}

impl FromStr for WrittenTime {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::under(None, text)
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
