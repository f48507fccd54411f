//! What the start of a list says about all of it: a label, a unit, or that its rows are numbered.

use std::borrow::Cow;

use regex::Regex;

use super::entry::leading_entry;
use super::words::{is_separator, leading_time, without_comment};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::read::{Options, lines, span_of, two_readings};
use crate::{Result, Unit};

/// A label that opens a list, such as `Times:`, `Crossing times (s):` or `Walker Time`.
pub(in crate::read) struct Label<'a> {
    /// The word that may be its unit.
    pub(super) unit: Option<&'a str>,
    /// What follows it on its line.
    pub(super) rest: &'a str,
}

pub(in crate::read) fn label(line: &str) -> Option<Label<'_>> {
    const UNIT: &str = r"(?: \(?(?:in |/ ?)?(\p{L}+)\)?)?\s*$";
    // Compiling the patterns takes longer than all the rest of a small run.
    line.as_bytes().windows(4).find(|word| word.eq_ignore_ascii_case(b"time"))?;
    // The headings of a table whose columns are parted by spaces.
    let headings =
        pattern!(format!(r"(?i)^ *(?:name|who|person|people|\p{{L}}+ers?) +(?:crossing +)?times?{UNIT}"));
    let times = pattern!(format!(r"(?i)^\s*(?:\p{{L}}+ ){{0,2}}times(?: are)?{UNIT}"));
    let (found, rest) = match line.split_once([':', '：', '=']) {
        Some((label, rest)) => (times.captures(label)?, rest),
        None => (headings.captures(line)?, &line[line.len()..]),
    };
    Some(Label { unit: found.get(1).map(|word| word.as_str()), rest })
}

/// The first three lines that hold people, which show how all of them are written.
fn first_rows(head: &str) -> impl Iterator<Item = &str> {
    lines(head).map(without_comment).filter(|line| !line.trim().is_empty() && label(line).is_none()).take(3)
}

/// Whether each of the first rows is like `Person 1 - 1 min`, with one title. Alone, that could be a range.
pub(super) fn has_titles(head: &str) -> bool {
    let title = |row| Some(titled().captures(row)?.name("title")?.as_str());
    let titles: Vec<_> =
        first_rows(head).map(|row| row.contains(char::is_alphabetic).then(|| title(row))?).collect();
    titles.len() > 1 && titles.iter().all(|title| title.is_some() && *title == titles[0])
}

/// Such a row, with a colon for its dash.
pub(super) fn with_title_bound(line: &str) -> Cow<'_, str> {
    titled().replace(line, "$name: $time")
}

fn titled() -> &'static Regex {
    pattern!(r"^(?<name>\W*(?<title>\p{L}+) \d+) +[-–—] +(?<time>\d)")
}

/// The unit that is everyone's in `1, 2, 5 and 10 seconds`.
pub(super) fn closing_unit(number: usize, line: &str, options: Options) -> Result<Option<Unit>> {
    let Some((others, word)) = line.trim_end().rsplit_once(' ') else { return Ok(None) };
    let Some(unit) = Unit::from_abbreviation(word) else { return Ok(None) };
    let mut times = others
        .split(|c| is_separator(c) || "=[{(".contains(c))
        .map(|word| span_of(others, word).start)
        .filter_map(|start| leading_time(&others[start..])?.time.ok());
    match options.unit {
        _ if times.clone().nth(1).is_none() || times.any(|time| time.unit.is_some()) => Ok(None),
        Some(_) if options.as_is => Ok(None),
        Some(asked) if asked != unit && !others.contains(" and ") => {
            let message = format!("{} could be the unit of every time, or only of the last", quoted(word));
            Err(two_readings(message, "write a unit on each").at(number, line, span_of(line, word)))
        }
        _ => Ok(Some(unit)),
    }
}

/// Whether the first three rows of a list that starts with `head` are numbered 1, 2 and 3.
pub(super) fn is_numbered(head: &str, as_is: bool) -> bool {
    first_rows(head)
        .map(|row| row_number(row.trim_start(), as_is).map(|(number, _)| number))
        .eq(["1", "2", "3"].map(Some))
}

/// The 3 of `3. Cy 5` or `3 Cy 5`, and the rest. As it is written, `3 Cy=5` is two people.
pub(super) fn row_number(line: &str, as_is: bool) -> Option<(&str, &str)> {
    let found = pattern!(r"^(\d+)([.)])?[\s,;]+").captures(line)?;
    let number = found.get(1)?.as_str();
    let rest = &line[found.get(0)?.end()..];
    let has_mark = found.get(2).is_some();
    let is_named = leading_entry(rest, &|error, _| error)
        .is_ok_and(|entry| entry.name.is_some() && !(as_is && entry.is_tight));
    (has_mark || is_named && leading_time(line)?.length == number.len()).then_some((number, rest))
}
