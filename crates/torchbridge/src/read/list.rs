//! Plain lists, streamed. Lines of whole numbers take a fast path, and `list_entries` reads the rest.

use std::io::Read;

use super::list_entries::Entries;
use super::{input, nobody};
use crate::words::commas;
use crate::{Error, Limit, PuzzleBuilder, Result, Unit, limits};

const CHUNK: u64 = 1 << 17;

pub(super) fn read(input: impl Read, unit: Option<Unit>) -> Result<PuzzleBuilder> {
    let mut input = input::decoded(input);
    let mut list = List { entries: Entries::new(super::builder(unit)), line: 1, times: Vec::new() };
    let (mut buffer, mut length) = (Vec::with_capacity(2 * CHUNK as usize), 0);
    loop {
        let old = buffer.len();
        let new = input.by_ref().take(CHUNK).read_to_end(&mut buffer).map_err(input::unreadable)?;
        length += new as u64;
        input::check_length(length, limits::INPUT_BYTES)?;
        if new == 0 {
            buffer.push(b'\n');
            list.read_lines(&buffer)?;
            let builder = list.entries.finish()?;
            return if builder.len() == 0 { Err(nobody()) } else { Ok(builder) };
        }
        if let Some(last) = memchr::memrchr(b'\n', &buffer[old..]) {
            list.read_lines(&buffer[..=old + last])?;
            buffer.drain(..=old + last);
        }
        if list.line > limits::LIST_LINES + 1 {
            let message = format!("there are more than {} lines", commas(limits::LIST_LINES));
            return Err(
                Error::too_large(Limit::Input, message).with_help("remove the empty ones and the comments")
            );
        }
    }
}

struct List {
    entries: Entries,
    line: usize,
    /// Whole numbers from the fast path that the builder has yet to get.
    times: Vec<u64>,
}

impl List {
    /// `bytes` ends with a line feed.
    fn read_lines(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            let read = self.read_whole_numbers(bytes);
            self.entries.add_whole(&self.times).map_err(|error| {
                // A limit is about the whole input, but any other fault is in the first of these numbers.
                let first = bytes.iter().position(u8::is_ascii_digit).unwrap_or(0);
                let text = String::from_utf8_lossy(&bytes[..bytes.len().min(first + 80)]);
                let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                if error.field().is_some() {
                    error.at(self.line, &text, first..first + digits)
                } else {
                    error
                }
            })?;
            self.line += memchr::memchr_iter(b'\n', &bytes[..read]).count();
            bytes = &bytes[read..];
            let Some(end) = memchr::memchr(b'\n', bytes) else { break };
            let line = std::str::from_utf8(&bytes[..end])
                .map_err(|error| input::not_text(self.line, bytes, error))?;
            // Old Macs, and some spreadsheets still, end lines with a carriage return alone.
            for line in line.strip_suffix('\r').unwrap_or(line).split('\r') {
                self.entries.read_line(self.line, line)?;
                self.line += 1;
            }
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    /// Reads the leading lines that hold only whole numbers and spaces into `times`, and gives their length.
    fn read_whole_numbers(&mut self, bytes: &[u8]) -> usize {
        let times = &mut self.times;
        times.clear();
        let (mut at, mut line_start, mut before_line) = (0, 0, 0);
        while let Some(&byte) = bytes.get(at).filter(|_| times.len() <= limits::PEOPLE) {
            match byte {
                b'1'..=b'9' => {
                    let Some((time, digits)) = leading_number(&bytes[at..]) else { break };
                    times.push(time);
                    at += digits;
                    // Taking the usual line end here saves a trip round the loop.
                    if bytes[at] == b'\n' {
                        at += 1;
                        (line_start, before_line) = (at, times.len());
                    }
                    continue;
                }
                b'\n' => (line_start, before_line) = (at + 1, times.len()),
                b' ' | b'\t' => {}
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'0' if bytes.get(at + 1).is_some_and(u8::is_ascii_whitespace) => times.push(0),
                b'#' if at == line_start => match memchr::memchr2(b'\n', b'\r', &bytes[at..]) {
                    Some(length) => at += length - 1,
                    None => break,
                },
                _ => break,
            }
            at += 1;
        }
        // With too many people, all are kept so that the builder refuses them.
        if times.len() <= limits::PEOPLE {
            times.truncate(before_line);
        }
        line_start
    }
}

/// The number of up to 19 digits that `bytes` starts with, and its length. Something must follow it.
#[inline]
fn leading_number(bytes: &[u8]) -> Option<(u64, usize)> {
    let (mut number, mut length) = (0u64, 0);
    if let Some(eight) = bytes.first_chunk().and_then(|&chunk| eight_digits(chunk)) {
        (number, length) = (eight, 8);
    }
    while let digit @ 0..=9 = bytes.get(length)?.wrapping_sub(b'0') {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        length += 1;
    }
    (length <= 19).then_some((number, length))
}

/// Eight digits at once: neighbours are merged into pairs, then fours, then one number.
#[inline]
fn eight_digits(chunk: [u8; 8]) -> Option<u64> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(chunk) ^ (EACH * 0x30);
    if (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80) != 0 {
        return None;
    }
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(1 + (10_000 << 32)) >> 32)
}
