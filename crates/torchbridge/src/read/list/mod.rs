//! Plain lists, streamed. In a crowd, lines of plain numbers take the fast path in `numbers`.

mod commas;
mod entry;
mod line;
mod numbers;
mod opening;
mod sentence;
mod wording;
mod words;

use std::io::Read;

use line::LineReader;
use numbers::Numbers;
pub(super) use opening::label;

use super::{Options, Reading, input, riddle};
use crate::error::check_count;
use crate::{Result, limits};

/// How many bytes are read at once, so that the text of a crowd is never held whole.
const CHUNK: u64 = 1 << 17;
/// A longer line is a crowd, wherever it is.
const SHORT_LINE: usize = 4096;

/// `input` has been decoded, and starts with `head`.
pub(super) fn read(input: impl Read, head: &str, options: Options) -> Result<Reading> {
    read_chunks(input, LineReader::new(options, head)).map_err(|error| riddle::or(head, error))
}

fn read_chunks(mut input: impl Read, mut reader: LineReader) -> Result<Reading> {
    let mut buffer = Vec::with_capacity(2 * CHUNK as usize);
    let mut length = 0;
    let mut numbers = Numbers::default();
    loop {
        let searched = buffer.len();
        let new = input.by_ref().take(CHUNK).read_to_end(&mut buffer).map_err(input::unreadable)?;
        length += new as u64;
        input::check_length(length, limits::INPUT_BYTES)?;
        if new == 0 {
            buffer.push(b'\n');
            read_lines(&mut reader, &mut numbers, &buffer)?;
            return reader.finish();
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[searched..]) {
            read_lines(&mut reader, &mut numbers, &buffer[..=searched + last])?;
            buffer.drain(..=searched + last);
        }
        check_count(reader.line - 1, limits::LIST_LINES, "lines", "remove the empty ones and the comments")?;
    }
}

/// `bytes` ends with a line feed.
fn read_lines(reader: &mut LineReader, numbers: &mut Numbers, mut bytes: &[u8]) -> Result<()> {
    while let Some(end) = memchr::memchr(b'\n', bytes) {
        // The first lines go one by one, so that the roster learns how many times each has.
        let is_head = reader.roster.shape.needs_lines();
        let is_crowd = (!is_head || end > SHORT_LINE || end == 0) && reader.stated.is_none();
        let plain = if is_crowd { numbers.read(if is_head { &bytes[..=end] } else { bytes }) } else { 0 };
        let lines;
        (lines, bytes) = bytes.split_at(plain.max(end + 1));
        let count = |lines: &[u8]| memchr::memchr_iter(b'\n', lines).count();
        let next = reader.line + count(lines);
        let last = next - count(&lines[lines.trim_ascii_end().len()..]);
        if plain > 0 && reader.roster.add_crowd(&mut numbers.times, numbers.places, reader.line..=last)? {
            reader.line = next;
        } else {
            let lines = str::from_utf8(lines).map_err(|error| input::not_text(reader.line, lines, error))?;
            // Old Macs, and some spreadsheets still, end lines with a carriage return alone.
            lines.lines().flat_map(|line| line.split('\r')).try_for_each(|line| reader.read_line(line))?;
        }
    }
    Ok(())
}
