//! The part of a reply that is read, and where things stand in it.

use std::cell::OnceCell;
use std::ops::Range;

use super::tokens::Fault;
use crate::Error;
use crate::text::{line_ends, span_of};

pub(super) struct Text<'a> {
    pub(super) all: &'a str,
    /// The line of the reply that it starts on, counting from 1.
    pub(super) first_line: usize,
    line_ends: OnceCell<Vec<usize>>,
}

impl<'a> Text<'a> {
    pub(super) fn part_of(reply: &str, part: &'a str) -> Self {
        let first_line = 1 + line_ends(&reply[..span_of(reply, part).start]).count();
        Self { all: part, first_line, line_ends: OnceCell::new() }
    }

    /// Its first and last line that are not blank.
    pub(super) fn lines(&self) -> [usize; 2] {
        let filled = self.all.trim();
        let first = self.first_line + line_ends(&self.all[..span_of(self.all, filled).start]).count();
        [first, first + line_ends(filled).count()]
    }

    /// The line that a `part` of it starts on.
    pub(super) fn line_of(&self, part: &str) -> usize {
        let ends = self.line_ends.get_or_init(|| line_ends(self.all).collect());
        self.first_line + ends.partition_point(|&end| end < span_of(self.all, part).start)
    }

    /// The bytes from one part of it to another.
    pub(super) fn span(&self, [first, last]: [&str; 2]) -> Range<usize> {
        span_of(self.all, first).start..span_of(self.all, last).end
    }

    pub(super) fn place(&self, fault: Fault) -> Error {
        fault.error.at(self.line_of(fault.text), fault.text, 0..fault.text.len())
    }
}
