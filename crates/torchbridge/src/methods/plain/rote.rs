//! Capacity 2, by Günter Rote's method ("Crossing the bridge at night", 2002).
//!
//! The two slowest either go together while the two fastest ferry the torch, or are escorted in turn
//! by the fastest. Together wins exactly when the quicker of them is slower than a threshold.

use super::Plan;
use crate::puzzle::Ticks;

/// Twice the second fastest time, less the fastest. Here and below, `times` is sorted and holds at least two.
pub(crate) fn threshold(times: &[u64]) -> Ticks {
    2 * Ticks::from(times[1]) - Ticks::from(times[0])
}

/// How many slow pairs go together.
pub(crate) fn pairs(times: &[u64]) -> usize {
    let threshold = threshold(times);
    (times.len() - times.partition_point(|&time| Ticks::from(time) <= threshold)) / 2
}

/// The least total for two or more people, summed as their times arrive, fastest first.
pub(super) struct Total {
    pub(super) ticks: Ticks,
    /// The times still to come.
    waiting: usize,
    two_fastest: Vec<u64>,
}

impl Total {
    pub(super) fn new(people: usize) -> Self {
        Self { ticks: 0, waiting: people, two_fastest: Vec::new() }
    }

    pub(super) fn add(&mut self, times: &[u64]) {
        let (fastest, others) = times.split_at(times.len().min(2 - self.two_fastest.len()));
        self.two_fastest.extend(fastest);
        self.waiting -= times.len();
        if let Some(&second) = fastest.last() {
            self.ticks = second.into();
        }
        if others.is_empty() {
            return;
        }
        // Start from escorting everyone. Pairs form from the slowest down, and each saves what its
        // quicker member is above the threshold.
        let threshold = threshold(&self.two_fastest);
        let quicker = others.iter().skip((self.waiting + others.len()) % 2).step_by(2);
        let saved: Ticks = quicker.map(|&time| Ticks::from(time).saturating_sub(threshold)).sum();
        let crossings: Ticks = others.iter().map(|&time| Ticks::from(time)).sum();
        self.ticks += crossings + others.len() as Ticks * Ticks::from(self.two_fastest[0]) - saved;
    }
}

pub(super) fn plan(times: &[u64]) -> Plan {
    let pairs = pairs(times);
    let mut runners = vec![0; pairs];
    runners.resize(times.len() - 2 - pairs, 1);
    Plan::new(times.len(), 2, runners, vec![2; pairs])
}
