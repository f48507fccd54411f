//! Plain lists, streamed. In a crowd, lines of plain numbers take the fast path in `numbers`.

mod commas;
mod entry;
mod line;
mod numbers;
mod opening;
mod sentence;
mod words;

use std::io::Read;

use line::LineReader;
use numbers::Numbers;
pub(super) use opening::label;

use super::{Options, Reading, input, riddle};
use crate::error::check_count;
use crate::{Result, limits};

const CHUNK: u64 = 1 << 17;
/// A longer line is a crowd, wherever it is.
const SHORT_LINE: usize = 4096;

/// `input` has been decoded, and starts with `head`.
pub(super) fn read(input: impl Read, head: &str, options: Options) -> Result<Reading> {
    read_chunks(input, LineReader::new(options, head)).map_err(|error| riddle::or(head, error))
}

fn read_chunks(mut input: impl Read, reader: LineReader) -> Result<Reading> {
    let mut list = List { reader, line: 1, numbers: Numbers::default() };
    let (mut buffer, mut length) = (Vec::with_capacity(2 * CHUNK as usize), 0);
    loop {
        let searched = buffer.len();
        let new = input.by_ref().take(CHUNK).read_to_end(&mut buffer).map_err(input::unreadable)?;
        length += new as u64;
        input::check_length(length, limits::INPUT_BYTES)?;
        if new == 0 {
            buffer.push(b'\n');
            list.read_lines(&buffer)?;
            return list.reader.finish();
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[searched..]) {
            list.read_lines(&buffer[..=searched + last])?;
            buffer.drain(..=searched + last);
        }
        check_count(list.line - 1, limits::LIST_LINES, "lines", "remove the empty ones and the comments")?;
    }
}

struct List<'a> {
    reader: LineReader<'a>,
    line: usize,
    numbers: Numbers,
}

impl List<'_> {
    /// `bytes` ends with a line feed.
    fn read_lines(&mut self, mut bytes: &[u8]) -> Result<()> {
        while let Some(end) = memchr::memchr(b'\n', bytes) {
            // The first lines go one by one, so that the roster learns how many times each has.
            let is_head = self.reader.roster.shape.needs_lines();
            let is_crowd = (!is_head || end > SHORT_LINE || end == 0) && self.reader.takes_crowds();
            let plain =
                if is_crowd { self.numbers.read(if is_head { &bytes[..=end] } else { bytes }) } else { 0 };
            let lines;
            (lines, bytes) = bytes.split_at(plain.max(end + 1));
            let count = |lines: &[u8]| memchr::memchr_iter(b'\n', lines).count();
            let (next, Numbers { times, places }) = (self.line + count(lines), &mut self.numbers);
            let last = next - count(&lines[lines.trim_ascii_end().len()..]);
            if plain > 0 && self.reader.roster.add_crowd(times, *places, [self.line, last])? {
                self.line = next;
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
            self.reader.read_line(self.line, line)?;
            self.line += 1;
        }
        Ok(())
    }
}
