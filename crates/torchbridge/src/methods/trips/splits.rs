//! Where to split a part whose answer has fractions of trips.
//!
//! Ruling out one trip achieves little, as another much like it takes its place. So broad kinds are tried
//! first: half a trip that is as slow as some person, or half a return by one of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::conditions::{Condition, Kind};
use super::groups::{Groups, Trip};
use super::meter::Meter;
use super::relaxed::Relaxed;
use crate::{Direction, Result};

/// Each choice judges this many of the kinds that have done best, and this many that are new.
const TRIED: usize = 4;
const UNTRIED: usize = 8;

pub(super) fn is_whole(count: f64) -> bool {
    (count - count.round()).abs() < 1e-4
}

/// Conditions that every schedule meets and `counts` does not: the slow need enough trips over to seat them.
pub(super) fn seats_needed(groups: &Groups, counts: &[(Trip, f64)]) -> Vec<Condition> {
    let mut times = groups.times.clone();
    times.dedup();
    let unmet = |time| {
        let (kind, slow) =
            (Kind::Slow(Direction::Over, time), groups.times.iter().filter(|&&one| one >= time));
        let needed = slow.count().div_ceil(groups.puzzle.seats()) as i32;
        (tally(groups, counts, kind) < f64::from(needed) - 0.01).then_some(Condition::at_least(kind, needed))
    };
    times.into_iter().filter(|&time| time > 0).filter_map(unmet).collect()
}

fn tally(groups: &Groups, counts: &[(Trip, f64)], kind: Kind) -> f64 {
    counts.iter().filter(|&&(trip, _)| kind.has(groups, trip)).map(|(_, count)| count).sum()
}

/// The kinds of which `counts` has a fraction, with how many it has, broadest first.
fn fractions(groups: &Groups, counts: &[(Trip, f64)]) -> Vec<(Kind, f64)> {
    let mut split: Vec<Trip> =
        counts.iter().filter(|&&(_, count)| !is_whole(count)).map(|&(trip, _)| trip).collect();
    split.sort_unstable();
    let timed = split.iter().copied().filter(|&trip| groups.time(trip) > 0);
    let quickest = groups.times.iter().copied().find(|&time| time > 0);
    let mut kinds: Vec<Kind> = quickest.map(|time| Kind::Slow(Direction::Over, time)).into_iter().collect();
    kinds.extend(timed.clone().map(|trip| Kind::Slow(trip.direction(), groups.time(trip))));
    for trip in timed.rev() {
        let members = groups.members(trip);
        for (place, &one) in members.iter().enumerate() {
            kinds.extend(members[place..].iter().map(|&other| Kind::With(trip.direction(), [one, other])));
        }
    }
    let mut seen = FxHashSet::default();
    kinds.retain(|&kind| seen.insert(kind));
    let counted = |kinds: Vec<Kind>| -> Vec<(Kind, f64)> {
        kinds
            .into_iter()
            .map(|kind| (kind, tally(groups, counts, kind)))
            .filter(|&(_, count)| !is_whole(count))
            .collect()
    };
    let broad = counted(kinds);
    if broad.is_empty() { counted(split.into_iter().map(Kind::Only).collect()) } else { broad }
}

/// Remembers how much each kind of split has raised the two parts' costs.
#[derive(Default)]
pub(super) struct Splitter {
    scores: FxHashMap<Kind, f64>,
}

impl Splitter {
    /// The two conditions that seem to raise both parts' costs the most, dearer first. `None` if all counts are whole.
    pub(super) fn choose(
        &mut self,
        groups: &Groups,
        relaxed: &Relaxed,
        meter: &mut Meter,
    ) -> Result<Option<[Condition; 2]>> {
        let counts = relaxed.counts();
        let mut fractions = fractions(groups, &counts);
        meter.spend(30 * counts.len().pow(2))?;
        let promise = |kind: &Kind| self.scores.get(kind).copied().unwrap_or(f64::INFINITY);
        fractions.sort_by(|one, other| promise(&other.0).total_cmp(&promise(&one.0)));
        let untried = fractions.partition_point(|(kind, _)| !self.scores.contains_key(kind));
        let (untried, tried) = fractions.split_at(untried);
        let mut best = None;
        for &(kind, count) in tried.iter().take(TRIED).chain(untried.iter().take(UNTRIED)) {
            let [more, fewer] = Condition::either(kind, count.floor() as i32);
            let rises = [relaxed.rise(more, meter)?, relaxed.rise(fewer, meter)?];
            let score = rises[0].max(0.01) * rises[1].max(0.01);
            self.scores.entry(kind).and_modify(|old| *old = old.midpoint(score)).or_insert(score);
            if best.is_none_or(|(most, _)| score > most) {
                best = Some((score, if rises[0] < rises[1] { [fewer, more] } else { [more, fewer] }));
            }
        }
        Ok(best.map(|(_, sides)| sides))
    }
}
