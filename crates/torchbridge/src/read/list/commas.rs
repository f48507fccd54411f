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
        self.doubt.filter(|_| !self.separate && people > 2).map_or(Ok(()), Err)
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
        let window = &text[..text.floor_char_boundary(TIME_BYTES)];
        let run = window[..window.find(|c: char| !c.is_ascii_digit() && c != mark).unwrap_or(window.len())]
            .trim_end_matches(mark);
        let parts = run.split(mark).count();
        let padded =
            !run.starts_with('0') && run.split(mark).any(|part| part.len() > 1 && part.starts_with('0'));
        let doubt = |run: &str| {
            let one = if has_thousands(run, mark) { run.replace(mark, "") } else { run.replace(mark, ".") };
            let many = run.replace(mark, ", ");
            let message = format!("{} could be the one time {one}, or the times {many}", quoted(run));
            at(Error::invalid(message).with_help(format!("write `{one}` or `{many}`")), run)
        };
        if !mark.is_ascii() && !mark.is_whitespace() {
            // A full-width comma never marks decimals.
            return if padded && has_thousands(run, mark) { Err(doubt(run)) } else { Ok(()) };
        }
        if mark != ',' {
            // Only `1 000`, or a space that does not break, suggests thousands.
            let pair = run.get(..length + mark.len_utf8() + 3).filter(|pair| has_thousands(pair, mark));
            let pair = pair.filter(|pair| !run[pair.len()..].starts_with(|c: char| c.is_ascii_digit()));
            return match pair {
                Some(pair) if !mark.is_ascii() || (mark == ' ' && pair.as_bytes()[length + 1] == b'0') => {
                    Err(doubt(pair))
                }
                _ => Ok(()),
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
