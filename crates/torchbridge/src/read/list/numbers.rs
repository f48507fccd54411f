//! The fast path: lines that hold only whole numbers, decimals and spaces.

use crate::limits;

#[derive(Default)]
pub(super) struct Numbers {
    /// Each time with its point left out, after padding it to `places` decimal places.
    pub(super) times: Vec<u64>,
    pub(super) places: u32,
}

/// The powers of ten that fit 64 bits.
const TENS: [u64; 20] = {
    let mut tens = [1; 20];
    let mut power = 1;
    while power < tens.len() {
        tens[power] = 10 * tens[power - 1];
        power += 1;
    }
    tens
};

/// Any number with so many digits fits 64 bits.
const MOST_DIGITS: usize = 19;

/// How far a scan got.
struct Scanned {
    /// The length of the whole lines that were read.
    length: usize,
    /// Where the reading stopped, which may be inside the next line.
    stop: usize,
}

impl Numbers {
    /// Reads the leading lines that are so plain, and gives their length. `bytes` ends with a line feed.
    pub(super) fn read(&mut self, bytes: &[u8]) -> usize {
        // Most crowds are whole numbers, for which a loop that knows no points is a quarter quicker.
        let Scanned { length, stop } = self.scan::<false>(bytes);
        if bytes.get(stop) == Some(&b'.') { self.scan::<true>(bytes).length } else { length }
    }

    fn scan<const DECIMALS: bool>(&mut self, bytes: &[u8]) -> Scanned {
        self.times.clear();
        self.places = 0;
        let mut at = 0;
        // Where the line starts, and how many times come before it.
        let (mut line_start, mut before_line) = (0, 0);
        while let Some(&byte) = bytes.get(at).filter(|_| self.times.len() <= limits::PEOPLE) {
            match byte {
                // The 000 of `1 000` is for the careful path.
                b'0' if bytes[at + 1].is_ascii_digit() => break,
                b'0'..=b'9' => {
                    let Some((whole, digits)) = leading_digits(&bytes[at..]) else { break };
                    at += digits;
                    if DECIMALS {
                        let Some(length) = self.push_decimal(whole, &bytes[at..]) else { break };
                        at += length;
                    } else {
                        self.times.push(whole);
                    }
                    // Taking the usual line end here saves a trip round the loop.
                    if bytes[at] == b'\n' {
                        at += 1;
                        (line_start, before_line) = (at, self.times.len());
                    }
                    continue;
                }
                b'\n' => (line_start, before_line) = (at + 1, self.times.len()),
                b' ' | b'\t' => {}
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'#' if at == line_start => match memchr::memchr2(b'\n', b'\r', &bytes[at..]) {
                    Some(length) => at += length - 1,
                    None => break,
                },
                _ => break,
            }
            at += 1;
        }
        // With too many people, all are kept so that the builder refuses them.
        if self.times.len() > limits::PEOPLE {
            return Scanned { length: bytes.len(), stop: bytes.len() };
        }
        self.times.truncate(before_line);
        Scanned { length: line_start, stop: at }
    }

    /// Adds `whole` with any decimal places that `bytes` starts with, and gives their length with the point.
    fn push_decimal(&mut self, whole: u64, bytes: &[u8]) -> Option<usize> {
        let (fraction, places) = match bytes {
            [b'.', rest @ ..] => leading_digits(rest).filter(|&(_, places)| places > 0)?,
            _ => (0, 0),
        };
        if places > self.places as usize {
            self.pad_to(places)?;
        }
        let fraction = fraction * TENS[self.places as usize - places];
        self.times.push(whole.checked_mul(TENS[self.places as usize])?.checked_add(fraction)?);
        Some(places + usize::from(places > 0))
    }

    /// Gives every time more places, or none if one would overflow.
    #[cold]
    fn pad_to(&mut self, places: usize) -> Option<()> {
        let factor = TENS[places - self.places as usize];
        self.times.iter().max().unwrap_or(&0).checked_mul(factor)?;
        self.times.iter_mut().for_each(|time| *time *= factor);
        self.places = places as u32;
        Some(())
    }
}

/// The number of up to [`MOST_DIGITS`] digits that `bytes` starts with, and its length. Something must follow it.
#[inline]
fn leading_digits(bytes: &[u8]) -> Option<(u64, usize)> {
    let mut number = 0u64;
    let mut length = 0;
    if let Some(eight) = bytes.first_chunk().and_then(|&chunk| eight_digits(chunk)) {
        number = eight;
        length = 8;
    }
    while let digit @ 0..=9 = bytes.get(length)?.wrapping_sub(b'0') {
        number = number.wrapping_mul(10).wrapping_add(digit.into());
        length += 1;
    }
    (length <= MOST_DIGITS).then_some((number, length))
}

/// Eight digits at once: neighbours are merged into pairs, then fours, then one number.
#[inline]
fn eight_digits(chunk: [u8; 8]) -> Option<u64> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(chunk) ^ (EACH * 0x30);
    // Adding 0x76 sets the top bit of any byte above 9.
    if (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80) != 0 {
        return None;
    }
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(1 + (10_000 << 32)) >> 32)
}
