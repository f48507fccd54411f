//! Several puzzles in JSON Lines, such as a lesson or a generated set.

use serde::de::IgnoredAny;

use super::{Overrides, file, nobody};
use crate::error::check_count;
use crate::text::lines;
use crate::{Error, Puzzle, Result, Unit, limits};

/// The lines that are not blank, with their numbers.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines(text)).filter(|(_, line)| !line.trim().is_empty())
}

/// Whether a text is a set: its first line is a whole JSON object, and another line follows.
pub fn is_set(text: &str) -> bool {
    let mut entries = entries(text).map(|(_, line)| line.trim_start());
    let is_object = |line: &str| line.starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok();
    entries.next().is_some_and(is_object) && entries.next().is_some()
}

/// Reads a puzzle from each line: a puzzle file in JSON, or a line of a generated set. Each gets the `overrides`.
///
/// ```
/// use torchbridge::read::{self, Overrides};
///
/// let set = read::set("{\"people\": [1, 2, 5]}\n{\"people\": [1, 2, 5, 10]}", None, &Overrides::default())?;
/// assert_eq!(set[1].len(), 4);
/// # Ok::<(), torchbridge::Error>(())
/// ```
///
/// # Errors
///
/// If a line is no puzzle, or there are none, or more than a thousand.
pub fn set(text: &str, unit: Option<Unit>, overrides: &Overrides) -> Result<Vec<Puzzle>> {
    check_count(entries(text).count(), limits::SET_PUZZLES, "puzzles in the set", "split it")?;
    entries(text).next().ok_or_else(nobody)?;
    let puzzle = |(number, line): (usize, &str)| {
        let builder = file::json(line, unit).map_err(|error| error.starting_at(number))?.builder;
        overrides.apply(builder)?.build().map_err(|error: Error| error.at(number, line, 0..line.len()))
    };
    entries(text).map(puzzle).collect()
}
