//! The tokens of a contest's input. Real inputs differ from their statements in blank lines, so only these count.

use std::iter::Peekable;

use crate::error::quoted;
use crate::puzzle::exact::too_fine;
use crate::text::span_of;
use crate::{Error, Result};

pub(super) struct Tokens<'a, I: Iterator> {
    text: &'a str,
    /// The token that was taken last.
    last: &'a str,
    rest: Peekable<I>,
}

impl<'a, I: Iterator<Item = &'a str>> Tokens<'a, I> {
    /// `tokens` must be slices of `text`.
    pub(super) fn new(text: &'a str, tokens: I) -> Self {
        Self { text, last: text, rest: tokens.peekable() }
    }

    pub(super) fn next(&mut self, what: impl Fn() -> String) -> Result<&'a str> {
        self.last = self.rest.next().ok_or_else(|| {
            Error::invalid(format!("the input ends before {}", what()))
                .with_help("check that it is complete, and is for this problem")
                .at(1, self.text, self.text.len()..self.text.len())
        })?;
        Ok(self.last)
    }

    /// Takes the next token only if it is `expected`.
    pub(super) fn take(&mut self, expected: &str) -> bool {
        let Some(token) = self.rest.next_if_eq(&expected) else { return false };
        self.last = token;
        true
    }

    pub(super) fn whole_number(&mut self, what: impl Fn() -> String) -> Result<u64> {
        let token = self.next(&what)?;
        token.parse().map_err(|error: std::num::ParseIntError| {
            self.blame(match error.kind() {
                std::num::IntErrorKind::PosOverflow => too_fine(&format!("{} is", quoted(token))),
                _ => Error::invalid(format!("{} is {}", what(), quoted(token)))
                    .with_help("write a whole number from 0"),
            })
        })
    }

    /// Points `error` at the token that was taken last.
    pub(super) fn blame(&self, error: Error) -> Error {
        error.at(1, self.text, span_of(self.text, self.last))
    }

    pub(super) fn left_over(self) -> usize {
        self.rest.count()
    }
}
