//! Plain lists, streamed. In a crowd, lines of plain numbers take the fast path in `numbers`.

mod commas;
mod entries;
mod numbers;
mod words;

use std::io::Read;

use entries::Entries;
use numbers::Numbers;

use super::input;
use super::roster::Roster;
use crate::words::commas;
use crate::{Error, Limit, PuzzleBuilder, Result, limits};

const CHUNK: u64 = 1 << 17;
/// The lines at each end are read with care, so that the roster learns how they are written.
const HEAD_LINES: usize = 64;
const TAIL_BYTES: usize = 256;
/// A longer line is a crowd, wherever it is.
const SHORT_LINE: usize = 4096;

/// `input` has been decoded.
pub(super) fn read(mut input: impl Read, roster: Roster) -> Result<PuzzleBuilder> {
    let mut list = List { entries: Entries::new(roster), line: 1, numbers: Numbers::default() };
    let (mut buffer, mut length) = (Vec::with_capacity(2 * CHUNK as usize), 0);
    loop {
        let searched = buffer.len().saturating_sub(TAIL_BYTES);
        let new = input.by_ref().take(CHUNK).read_to_end(&mut buffer).map_err(input::unreadable)?;
        length += new as u64;
        input::check_length(length, limits::INPUT_BYTES)?;
        if new == 0 {
            buffer.push(b'\n');
            list.read_lines(&buffer, true)?;
            return list.entries.finish();
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[searched..buffer.len().saturating_sub(TAIL_BYTES)])
        {
            list.read_lines(&buffer[..=searched + last], false)?;
            buffer.drain(..=searched + last);
        }
        if list.line > limits::LIST_LINES + 1 {
            let message = format!("there are more than {} lines", commas(limits::LIST_LINES));
            return Err(
                Error::too_large(Limit::Input, message).with_help("remove the empty ones and the comments")
            );
        }
    }
}

struct List<'w> {
    entries: Entries<'w>,
    line: usize,
    numbers: Numbers,
}

impl List<'_> {
    /// `bytes` ends with a line feed.
    fn read_lines(&mut self, mut bytes: &[u8], is_tail: bool) -> Result<()> {
        while let Some(end) = memchr::memchr(b'\n', bytes) {
            let is_crowd = end > SHORT_LINE || self.line > HEAD_LINES && !is_tail;
            let plain = if is_crowd { self.numbers.read(bytes) } else { 0 };
            let lines;
            (lines, bytes) = bytes.split_at(plain.max(end + 1));
            let Numbers { times, places } = &mut self.numbers;
            if plain > 0 && self.entries.roster.add_crowd(times, *places, self.line)? {
                self.line += memchr::memchr_iter(b'\n', lines).count();
            } else {
                self.read_with_care(lines)?;
            }
        }
        Ok(())
    }

    fn read_with_care(&mut self, lines: &[u8]) -> Result<()> {
        let lines = std::str::from_utf8(lines).map_err(|error| input::not_text(self.line, lines, error))?;
        // Old Macs, and some spreadsheets still, end lines with a carriage return alone.
        for line in lines.lines().flat_map(|line| line.split('\r')) {
            self.entries.read_line(self.line, line)?;
            self.line += 1;
        }
        Ok(())
    }
}
