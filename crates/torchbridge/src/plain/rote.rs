//! Capacity 2, by Günter Rote's method ("Crossing the bridge at night", 2002).
//!
//! The two slowest either go together while the two fastest ferry the torch, or are escorted in turn
//! by the fastest. Together wins exactly when the quicker of them is slower than a threshold.

use super::Plan;
use crate::puzzle::Ticks;

/// Twice the second fastest time, less the fastest. Here and below, `times` is sorted and holds at least three.
pub(crate) fn threshold(times: &[u64]) -> Ticks {
    2 * Ticks::from(times[1]) - Ticks::from(times[0])
}

/// How many slow pairs go together.
pub(crate) fn pairs(times: &[u64]) -> usize {
    let threshold = threshold(times);
    (times.len() - times.partition_point(|&time| Ticks::from(time) <= threshold)) / 2
}

pub(super) fn total(times: &[u64]) -> Ticks {
    let (fastest, second) = (Ticks::from(times[0]), Ticks::from(times[1]));
    let (escorted, paired) = times[2..].split_at(times.len() - 2 - 2 * pairs(times));
    let escorting: Ticks = escorted.iter().map(|&time| Ticks::from(time) + fastest).sum();
    let pairing: Ticks = paired.chunks_exact(2).map(|pair| Ticks::from(pair[1]) + fastest + 2 * second).sum();
    second + escorting + pairing
}

pub(super) fn plan(times: &[u64]) -> Plan {
    let pairs = pairs(times);
    let mut runners = vec![0; pairs];
    runners.resize(times.len() - 2 - pairs, 1);
    Plan::new(times.len(), 2, runners, vec![2; pairs])
}
