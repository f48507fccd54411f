//! The lines of a stream, handed over as they arrive.

use std::io::{ErrorKind, Read};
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

pub struct Line<'a> {
    /// Counting from 1, blank lines included.
    pub number: u64,
    /// `None` if the line is too long.
    pub bytes: Option<&'a [u8]>,
}

pub struct Lines<'p> {
    path: &'p Path,
    reader: Box<dyn Read>,
    chunk: Vec<u8>,
    held: Vec<u8>,
    /// How much of `held` the last call handed over.
    handed: usize,
    /// How much of the current line has been thrown away.
    skipped: usize,
    number: u64,
    ended: bool,
}

impl<'p> Lines<'p> {
    pub fn new(path: &'p Path) -> Result<Self> {
        let (reader, chunk) = (Box::new(read::decoded(input::open(path)?)), vec![0; READ_BYTES]);
        Ok(Self { path, reader, chunk, held: Vec::new(), handed: 0, skipped: 0, number: 0, ended: false })
    }

    /// Waits for at least one more line, and gives all that are complete and not blank. `None` is the end.
    pub fn arrived(&mut self) -> Result<Option<Vec<Line<'_>>>> {
        if self.ended {
            return Ok(None);
        }
        self.held.drain(..self.handed);
        self.handed = self.read_past_newline()?;
        let (mut lines, mut start) = (Vec::new(), 0);
        for end in memchr::memchr_iter(b'\n', &self.held[..self.handed]) {
            let (bytes, fits) =
                (&self.held[start..end], std::mem::take(&mut self.skipped) + end - start <= LINE_BYTES);
            (self.number, start) = (self.number + 1, end + 1);
            if !fits || !bytes.trim_ascii().is_empty() {
                lines.push(Line { number: self.number, bytes: fits.then_some(bytes) });
            }
        }
        Ok(Some(lines))
    }

    /// Reads until `held` has a newline, and gives its length up to the last one.
    fn read_past_newline(&mut self) -> Result<usize> {
        loop {
            let fresh: &[u8] = match self.reader.read(&mut self.chunk) {
                Ok(0) => {
                    self.ended = true;
                    b"\n"
                }
                Ok(length) => &self.chunk[..length],
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(input::unreadable(self.path, error)),
            };
            let before = self.held.len();
            self.held.extend_from_slice(fresh);
            if let Some(at) = memchr::memrchr(b'\n', fresh) {
                return Ok(before + at + 1);
            }
            if self.skipped + self.held.len() > LINE_BYTES {
                self.skipped += self.held.drain(..).len();
            }
            if self.skipped > ENDLESS_BYTES {
                return Err(Failure::TooLarge {
                    message: format!("line {} is longer than {} MiB", self.number + 1, ENDLESS_BYTES >> 20),
                    help: "put each puzzle on a line of its own".into(),
                });
            }
        }
    }
}
