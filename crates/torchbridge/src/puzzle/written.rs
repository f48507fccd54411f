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
    /// Whether it is a clock such as `1:30`, held as minutes and seconds, that could still be hours and minutes.
    pub(crate) is_short_clock: bool,
}

impl WrittenTime {
    /// The time in `unit`. A bare number is taken to be in it already, and in hours `1:30` is 1.5.
    ///
    /// # Errors
    ///
    /// If the time cannot be held exactly in that unit.
    pub fn in_unit(self, unit: Unit) -> Result<Time> {
        let from = self.under(Some(unit)).unit.unwrap_or(unit);
        self.number.scaled(from.seconds(), unit.seconds()).map(Time).ok_or_else(|| too_fine("the time is"))
    }

    /// The time as it is meant in a text that states a unit.
    pub(crate) fn under(self, stated: Option<Unit>) -> Self {
        match stated {
            None => self,
            Some(Unit::Hours) if self.is_short_clock => Self::new(self.number, Some(Unit::Minutes)),
            Some(_) => Self::new(self.number, self.unit.or(stated)),
        }
    }

    fn new(number: Exact, unit: Option<Unit>) -> Self {
        Self { number, unit, is_short_clock: false }
    }

    /// `None` means that the text is no time at all.
    pub(crate) fn parse(text: &str) -> Option<Result<Self>> {
        // Crowds are nearly always whole numbers.
        if let Ok(whole) = text.parse::<u64>() {
            return Some(Ok(whole.into()));
        }
        if !text.is_ascii() && text.contains(|c| narrow(c) != c) {
            return Self::parse(&text.chars().map(narrow).collect::<String>());
        }
        let (number, unit) = split_unit(text).map_or((text, None), |(number, unit)| (number, Some(unit)));
        if number.contains(':') {
            return time_of_day(text).or_else(|| Some(clock(number)?.map(|clock| clock.under(unit))));
        }
        match Exact::parse(number).or_else(|| mixed_number(number).map(Ok)) {
            Some(number) => Some(number.map(|number| Self::new(number, unit))),
            None => parts(text),
        }
    }

    fn sum(parts: &[(&str, Unit)], text: &str) -> Option<Result<Self>> {
        let &(_, unit) = parts.last()?;
        let sum = parts.iter().try_fold(Exact::default(), |sum, (number, part)| {
            sum.checked_add(Exact::parse(number)?.ok()?.scaled(part.seconds(), unit.seconds())?)
        });
        let too_fine = || too_fine(&format!("{} is", quoted(text)));
        Some(sum.map(|number| Self::new(number, Some(unit))).ok_or_else(too_fine))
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

/// Reads `1 1/2`.
fn mixed_number(text: &str) -> Option<Exact> {
    let (whole, fraction) =
        text.split_once(' ').filter(|(whole, rest)| is_whole(whole) && rest.contains('/'))?;
    let whole = Exact::parse(whole)?.ok()?;
    let fraction = Exact::parse(fraction.trim_start())?.ok()?;
    whole.checked_add(fraction).filter(|_| whole.numer() > 0 && fraction < Exact::new(1, 1))
}

/// Refuses `01:30:00 AM`.
fn time_of_day(text: &str) -> Option<Result<WrittenTime>> {
    let (digits, half) = text.split_at_checked(text.len().checked_sub(2)?)?;
    clock(digits.trim_end()).filter(|_| is_half_of_day(half)).map(|_| {
        let message =
            format!("{} is a time of day, which a spreadsheet makes of a typed `1:30`", quoted(text));
        Err(Error::invalid(message)
            .with_help("write `1m30s` for minutes and seconds, or `1h30min` for hours"))
    })
}

pub(crate) fn is_half_of_day(word: &str) -> bool {
    word.eq_ignore_ascii_case("am") || word.eq_ignore_ascii_case("pm")
}

/// Reads `h:mm:ss` and `m:ss`.
fn clock(text: &str) -> Option<Result<WrittenTime>> {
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
        None => WrittenTime::sum(&[(first, Unit::Minutes), (last, Unit::Seconds)], text)
            .map(|sum| sum.map(|time| WrittenTime { is_short_clock: true, ..time })),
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
        let help =
            "write a number such as 5, 1.5 or 100/3, a time with its unit such as 90s or 2 min, or m:ss";
        Self::parse(text.trim()).unwrap_or_else(|| Err(not_a("time", text, help)))
    }
}

impl From<Time> for WrittenTime {
    fn from(time: Time) -> Self {
        Self::new(time.0, None)
    }
}

impl From<u64> for WrittenTime {
    fn from(whole: u64) -> Self {
        Time::from(whole).into()
    }
}
