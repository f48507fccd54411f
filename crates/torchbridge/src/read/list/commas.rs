//! Commas and spaces between digits, which may part two people or belong to one number.

use super::words::TIME_BYTES;
use crate::error::quoted;
use crate::read::has_thousands;
use crate::{Error, Result};

/// What is known about commas between digits, as in `1,5`.
#[derive(Default)]
pub(super) struct Commas {
    /// The first that could be part of a number.
    pub(super) doubt: Option<Error>,
    /// Whether brackets, or a run such as `1,2,5`, show that commas separate people.
    pub(super) separate: bool,
}

impl Commas {
    pub(super) fn finish(self, people: usize) -> Result<()> {
        // `1,5` with nobody else is two people: one person is no puzzle.
        match self.doubt {
            Some(doubt) if !self.separate && people > 2 => Err(doubt),
            _ => Ok(()),
        }
    }

    /// Looks at what follows the time in the first `length` bytes of `text`, in case both are one number.
    pub(super) fn check(
        &mut self,
        text: &str,
        length: usize,
        named: bool,
        at: &impl Fn(Error, &str) -> Error,
    ) -> Result<()> {
        let mut after = text[length..].chars();
        let (Some(mark), Some('0'..='9')) = (after.next(), after.next()) else { return Ok(()) };
        if !text[..length].bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(());
        }
        let run = leading_run(text, mark);
        let parts = run.split(mark).count();
        let padded =
            !run.starts_with('0') && run.split(mark).any(|part| part.len() > 1 && part.starts_with('0'));
        let doubt = |run: &str| at(one_or_many(run, mark), run);
        if !mark.is_ascii() && !mark.is_whitespace() {
            // A full-width comma never marks decimals.
            return if padded && has_thousands(run, mark) { Err(doubt(run)) } else { Ok(()) };
        }
        if mark != ',' {
            return match spaced_thousands(run, length, mark) {
                Some(pair) => Err(doubt(pair)),
                None => Ok(()),
            };
        }
        let thousands = has_thousands(run, ',');
        if parts > 2 && !thousands {
            self.separate = true;
        } else if named || padded || (thousands && parts == 2 && !self.separate) {
            return Err(doubt(run));
        } else if parts == 2 && self.doubt.is_none() {
            self.doubt = Some(doubt(run));
        }
        Ok(())
    }
}

/// The digits that `text` starts with, and any more that `mark` joins to them.
fn leading_run(text: &str, mark: char) -> &str {
    let window = &text[..text.floor_char_boundary(TIME_BYTES)];
    let end = window.find(|c: char| !c.is_ascii_digit() && c != mark).unwrap_or(window.len());
    window[..end].trim_end_matches(mark)
}

/// The first `length` digits of `run` and the three after its `space`, if they may be one number.
fn spaced_thousands(run: &str, length: usize, space: char) -> Option<&str> {
    let pair = run.get(..length + space.len_utf8() + "000".len())?;
    if !has_thousands(pair, space) || run[pair.len()..].starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    // Only `1 000`, or a space that does not break, suggests thousands.
    (!space.is_ascii() || space == ' ' && pair.as_bytes()[length + 1] == b'0').then_some(pair)
}

fn one_or_many(run: &str, mark: char) -> Error {
    let one = if has_thousands(run, mark) { run.replace(mark, "") } else { run.replace(mark, ".") };
    let many = run.replace(mark, ", ");
    let message = format!("{} could be the one time {one}, or the times {many}", quoted(run));
    Error::invalid(message).with_help(format!("write `{one}` or `{many}`"))
}
