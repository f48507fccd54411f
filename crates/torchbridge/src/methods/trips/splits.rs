//! Where to split a part whose answer has fractions of trips.
//!
//! Ruling out one trip achieves little, as another much like it takes its place. So broad kinds are tried
//! first: half a trip that is as slow as some person, half a return by one of them, or half a trip that holds one of them
//! and someone as slow as another.

use rustc_hash::{FxHashMap, FxHashSet};

use super::conditions::{Condition, Kind, Trip};
use super::meter::Meter;
use super::party::Party;
use super::relaxed::Relaxed;
use crate::{Direction, Result};

/// Each choice judges this many of the kinds that have done best, and this many that are new.
const TRIED: usize = 3;
const UNTRIED: usize = 5;
/// A count this near to a whole number is one, but for rounding errors.
const NEARLY_WHOLE: f64 = 1e-4;
/// A split's score is the product of its sides' rises. Each counts as at least this, so that 0 cannot hide the other.
const LEAST_RISE: f64 = 0.01;

pub(super) fn is_whole(count: f64) -> bool {
    (count - count.round()).abs() < NEARLY_WHOLE
}

pub(super) fn tally(counts: &[(Trip, f64)], kind: &Kind) -> f64 {
    counts.iter().filter(|(trip, _)| kind.has(trip)).map(|(_, count)| count).sum()
}

/// The kinds of which `counts` has a fraction, with how many it has, broadest first.
///
/// The broad kinds leave out trips that take no time, whose prices would otherwise be hard to round.
fn fractions(party: &Party, counts: &[(Trip, f64)]) -> Vec<(Kind, f64)> {
    let mut split: Vec<&Trip> =
        counts.iter().filter(|(_, count)| !is_whole(*count)).map(|(trip, _)| trip).collect();
    split.sort_by_key(|trip| trip.slowest());
    let quickest = party.first_taking(1);
    let timed = split.iter().filter(|trip| trip.slowest() >= quickest);
    let mut kinds = vec![Kind::slow(Direction::Over, quickest)];
    kinds.extend(
        timed.clone().map(|trip| Kind::slow(trip.direction, party.first_taking(party.time(trip.slowest())))),
    );
    for trip in timed.clone().filter(|trip| trip.direction == Direction::Back) {
        kinds.extend(
            trip.members.iter().map(|&one| Kind { with: vec![one], ..Kind::slow(trip.direction, quickest) }),
        );
    }
    for trip in timed.rev() {
        let slow = Kind::slow(trip.direction, trip.slowest());
        kinds.extend(trip.members[1..].iter().map(|&one| Kind { with: vec![one], ..slow.clone() }));
        kinds.push(slow);
    }
    let mut seen = FxHashSet::default();
    kinds.retain(|kind| seen.insert(kind.clone()));
    let counted = |kind: Kind| {
        let count = tally(counts, &kind);
        (!is_whole(count)).then_some((kind, count))
    };
    let broad: Vec<_> = kinds.into_iter().filter_map(counted).collect();
    if broad.is_empty() { split.into_iter().map(Trip::kind).filter_map(counted).collect() } else { broad }
}

/// Remembers how much each kind of split has raised the two parts' costs.
#[derive(Default)]
pub(super) struct Splitter {
    scores: FxHashMap<Kind, f64>,
}

impl Splitter {
    /// The two conditions that seem to raise both parts' costs the most. `None` if all counts are whole.
    pub(super) fn choose(
        &mut self,
        party: &Party,
        relaxed: &Relaxed,
        meter: &mut Meter,
    ) -> Result<Option<[Condition; 2]>> {
        let counts = relaxed.counts();
        let mut fractions = fractions(party, &counts);
        meter.spend(30 * counts.len().pow(2))?;
        let promise = |kind: &Kind| self.scores.get(kind).copied().unwrap_or(f64::INFINITY);
        fractions.sort_by(|one, other| promise(&other.0).total_cmp(&promise(&one.0)));
        let untried = fractions.partition_point(|(kind, _)| !self.scores.contains_key(kind));
        let (untried, tried) = fractions.split_at(untried);
        let mut best: Option<(f64, _)> = None;
        for (kind, count) in tried.iter().take(TRIED).chain(untried.iter().take(UNTRIED)) {
            let [fewer, more] = Condition::either(kind, count.floor() as i32);
            let rise_with_more = relaxed.rise(&more, meter)?.max(LEAST_RISE);
            let rise_with_fewer = relaxed.rise(&fewer, meter)?.max(LEAST_RISE);
            let score = rise_with_more * rise_with_fewer;
            self.scores.entry(kind.clone()).and_modify(|old| *old = old.midpoint(score)).or_insert(score);
            if best.as_ref().is_none_or(|&(most, _)| score > most) {
                best = Some((score, [fewer, more]));
            }
        }
        Ok(best.map(|(_, sides)| sides))
    }
}
