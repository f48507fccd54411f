//! The lines of a stream, handed over as they arrive.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use torchbridge::read;

use crate::failure::{Failure, Result};
use crate::input;

/// A longer line gets an error, and is skipped without being held.
pub const LINE_BYTES: usize = 64 << 20;
/// A line this long is taken to have no end, and stops the run.
const ENDLESS_BYTES: usize = 512 << 20;
/// Enough lines to keep every thread busy, and few enough that their replies are soon written.
const READ_BYTES: usize = 1 << 19;

pub struct Line {
    /// Counting from 1, blank lines included.
    pub number: u64,
    /// `None` if the line is too long.
    pub bytes: Option<Vec<u8>>,
}

pub struct Lines<'p> {
    path: &'p Path,
    reader: BufReader<Box<dyn Read>>,
    number: u64,
}

impl<'p> Lines<'p> {
    pub fn new(path: &'p Path) -> Result<Self> {
        let decoded = Box::new(read::decoded(input::open(path)?));
        Ok(Self { path, reader: BufReader::with_capacity(READ_BYTES, decoded), number: 0 })
    }

    /// Waits for at least one more line, and gives all that are complete and not blank. `None` is the end.
    pub fn arrived(&mut self) -> Result<Option<Vec<Line>>> {
        let mut lines = Vec::new();
        while lines.is_empty() || memchr::memchr(b'\n', self.reader.buffer()).is_some() {
            let Some(line) = self.read_line()? else { return Ok(None) };
            if !line.bytes.as_ref().is_some_and(|bytes| bytes.trim_ascii().is_empty()) {
                lines.push(line);
            }
        }
        Ok(Some(lines))
    }

    fn read_line(&mut self) -> Result<Option<Line>> {
        let unreadable = |error| input::unreadable(self.path, error);
        let mut line = self.reader.by_ref().take(LINE_BYTES as u64 + 1);
        let mut bytes = Vec::new();
        if line.read_until(b'\n', &mut bytes).map_err(unreadable)? == 0 {
            return Ok(None);
        }
        self.number += 1;
        bytes.pop_if(|last| *last == b'\n');
        let fits = bytes.len() <= LINE_BYTES;
        if !fits {
            line.set_limit((ENDLESS_BYTES - LINE_BYTES) as u64);
            line.skip_until(b'\n').map_err(unreadable)?;
            if line.limit() == 0 {
                let message = format!("line {} is longer than {} MiB", self.number, ENDLESS_BYTES >> 20);
                return Err(Failure::too_large(message, "put each puzzle on a line of its own"));
            }
        }
        Ok(Some(Line { number: self.number, bytes: fits.then_some(bytes) }))
    }
}
