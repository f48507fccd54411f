//! Checks that a matching is the best, in whole numbers, and with no trust in the code that found it.
//!
//! Put a price on each person, and on some sets of people. Say that no pair gains more than its two
//! prices and those of the sets that hold both. A matching uses each person once at most, and has at
//! most ⌊k/2⌋ pairs inside a set of k, so none gains more than the prices counted that way.

use std::ops::Range;

use super::Cost;
use super::gains::Gains;

/// Prices in the units of [`Gains::doubled`].
#[derive(Clone, Debug, Default)]
pub(super) struct Prices {
    /// Everyone with their price, in an order that makes each set a run.
    pub(super) people: Vec<(usize, Cost)>,
    pub(super) sets: Vec<(Range<usize>, Cost)>,
}

impl Prices {
    /// Whether `mates` is a matching, and these prices show that none gains more.
    pub(super) fn prove(&self, gains: &Gains, mates: &[Option<usize>]) -> bool {
        let pairs = mates.iter().enumerate().filter_map(|(one, &mate)| Some((one, mate?)));
        let is_matching = pairs.clone().all(|(one, mate)| one != mate && mates[mate] == Some(one));
        let gained: Cost = pairs.filter(|(one, mate)| one < mate).map(|(a, b)| gains.doubled(a, b)).sum();
        is_matching && self.is_well_formed(gains.len()) && self.cover(gains) && gained == self.total()
    }

    fn is_well_formed(&self, size: usize) -> bool {
        let mut listed: Vec<usize> = self.people.iter().map(|&(person, _)| person).collect();
        listed.sort_unstable();
        listed.into_iter().eq(0..size)
            && self.people.iter().all(|&(_, price)| price >= 0)
            && self.sets.iter().all(|(run, price)| run.end <= size && *price >= 0)
    }

    fn total(&self) -> Cost {
        let sets = self.sets.iter().map(|(run, price)| price * (run.len() / 2) as Cost);
        self.people.iter().map(|&(_, price)| price).chain(sets).sum()
    }

    /// Whether no pair gains more than its prices.
    fn cover(&self, gains: &Gains) -> bool {
        let mut ending = vec![0; self.people.len()];
        self.people.iter().enumerate().all(|(place, &(one, own))| {
            ending.fill(0);
            for (run, price) in self.sets.iter().filter(|(run, _)| run.contains(&place)) {
                ending[run.end - 1] += price;
            }
            // Coming in from the far end, each person shares with `one` the sets that the last did, and more.
            let mut shared = 0;
            (place + 1..self.people.len()).rev().all(|later| {
                let (other, theirs) = self.people[later];
                shared += ending[later];
                gains.doubled(one, other) <= own + theirs + shared
            })
        })
    }
}
