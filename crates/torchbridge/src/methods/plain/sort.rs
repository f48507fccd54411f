//! Sorts a crowd's times: into buckets by their high bits, then each bucket by its low bits.
//!
//! A bucket fits the processor's cache, and a caller that takes the buckets one by one never
//! needs memory for a whole sorted copy.

use crate::puzzle::Column;

/// Below this many times, a comparison sort is quicker.
const FEW: usize = 256;
/// Buckets are meant to hold at least 2 to this power.
const BUCKET_BITS: u32 = 10;
/// The most bits that choose a bucket. Writing to more places at once overruns the cache.
const HIGH_BITS: u32 = 8;
/// The most times that are handed over at once, so that their widened copy stays in the cache.
const STRETCH: usize = 4096;
/// The most bits that one pass sorts by.
const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Gives `take` all of `times`, fastest first, a stretch at a time.
pub(super) fn in_stretches(times: &Column, mut take: impl FnMut(&[u64])) {
    let Some(times) = times.narrow().filter(|times| times.len() >= FEW) else {
        let mut sorted: Vec<u64> = times.iter().collect();
        sorted.sort_unstable();
        return take(&sorted);
    };
    // Above this many bits, all the times are the same.
    let bits = u32::BITS - times.iter().fold(0, |bits, time| bits | (time ^ times[0])).leading_zeros();
    let high_bits = times.len().ilog2().saturating_sub(BUCKET_BITS).clamp(1, HIGH_BITS);
    let (high_bits, low_bits) = if bits <= DIGIT_BITS { (bits, 0) } else { (high_bits, bits - high_bits) };

    let mut buckets = vec![0; times.len()];
    let ends = sort_by_digit(times, &mut buckets, low_bits, high_bits);
    let mut start = 0;
    let mut spare = Vec::new();
    let mut stretch = Vec::new();
    for end in ends.map(|end| end as usize) {
        for part in sort_bucket(&mut buckets[start..end], &mut spare, low_bits).chunks(STRETCH) {
            stretch.clear();
            stretch.extend(part.iter().map(|&time| u64::from(time)));
            take(&stretch);
        }
        start = end;
    }
}

/// Sorts times that differ only in their lowest `bits`, lowest digit first.
fn sort_bucket<'a>(mut bucket: &'a mut [u32], spare: &'a mut Vec<u32>, bits: u32) -> &'a [u32] {
    if bucket.len() < FEW || bits == 0 {
        bucket.sort_unstable();
        return bucket;
    }
    spare.resize(bucket.len(), 0);
    let mut spare = spare.as_mut_slice();
    let width = bits.div_ceil(bits.div_ceil(DIGIT_BITS));
    for shift in (0..bits).step_by(width as usize) {
        sort_by_digit(bucket, spare, shift, width);
        std::mem::swap(&mut bucket, &mut spare);
    }
    bucket
}

/// A stable counting sort by `width` bits from `shift` up. It gives where each digit's times end.
fn sort_by_digit(times: &[u32], sorted: &mut [u32], shift: u32, width: u32) -> [u32; DIGITS] {
    let mask = ((1 << width) - 1) % DIGITS;
    let digit = |time: u32| (time >> shift) as usize & mask;
    // No count is above the limit on people, so these sums need no check.
    let mut places = [0u32; DIGITS];
    for &time in times {
        places[digit(time)] = places[digit(time)].wrapping_add(1);
    }
    let mut start = 0;
    for place in &mut places {
        start += std::mem::replace(place, start);
    }
    for &time in times {
        let place = places[digit(time)];
        sorted[place as usize] = time;
        places[digit(time)] = place.wrapping_add(1);
    }
    places
}
