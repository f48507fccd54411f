//! The exact methods for plain rules, at any size. `docs/algorithms.md` has the proofs.
//!
//! They choose the *set* of trips over, a [`Plan`], and only then put it in order. People are
//! known here by rank, fastest first.

mod band;
mod guide;
mod plan;
mod priced;
#[cfg(test)]
mod quadratic;
pub(crate) mod rote;
mod shuttles;
mod sort;
#[cfg(test)]
mod tests;

pub(crate) use plan::Plan;

use crate::puzzle::Ticks;
use crate::{Budget, PersonId, Puzzle, Result};

/// Costs are signed here because a price can make a trip pay.
type Cost = i128;

/// Sorted times with more people than seats, and at least two seats.
struct Crowd<'a> {
    times: &'a [u64],
    seats: usize,
    /// `returns[j]` is what it costs for the `j` fastest each to come back once.
    returns: Vec<Cost>,
}

impl<'a> Crowd<'a> {
    fn new(times: &'a [u64], seats: usize) -> Self {
        let sums = times[..seats].iter().scan(0, |sum, &time| {
            *sum += Cost::from(time);
            Some(*sum)
        });
        Self { times, seats, returns: std::iter::once(0).chain(sums).collect() }
    }

    fn len(&self) -> usize {
        self.times.len()
    }

    /// The time of the slowest of the `left` fastest.
    fn slowest(&self, left: usize) -> Cost {
        self.times[left - 1].into()
    }

    /// The returns owed after `trips` carrying trips that leave `left` people.
    fn owed(&self, trips: usize, left: usize) -> isize {
        (self.len() - left) as isize - (trips * (self.seats - 1)) as isize
    }
}

/// The puzzle's times, fastest first.
pub(crate) fn sorted_times(puzzle: &Puzzle) -> Vec<u64> {
    let mut times = Vec::with_capacity(puzzle.len());
    sort::in_stretches(puzzle.all_ticks(), |stretch| times.extend_from_slice(stretch));
    times
}

/// The least total for a puzzle's times and seats, or `None` if one seat makes it impossible.
pub(crate) fn puzzle_optimum(puzzle: &Puzzle, budget: Budget) -> Result<Option<Ticks>> {
    if puzzle.seats() != 2 {
        return optimum(&sorted_times(puzzle), puzzle.seats(), budget);
    }
    let mut total = rote::Total::new(puzzle.len());
    sort::in_stretches(puzzle.all_ticks(), |stretch| total.add(stretch));
    Ok(Some(total.ticks))
}

/// The least total for sorted `times`, or `None` if one seat makes it impossible.
pub(crate) fn optimum(times: &[u64], seats: usize, budget: Budget) -> Result<Option<Ticks>> {
    Ok(match seats {
        _ if times.len() <= seats => Some(times.last().map_or(0, |&slowest| slowest.into())),
        1 => None,
        2 => {
            let mut total = rote::Total::new(times.len());
            total.add(times);
            Some(total.ticks)
        }
        _ => Some(band::solve(&Crowd::new(times, seats), budget)?.total()),
    })
}

/// The trips of a fastest schedule for sorted `times`, or `None` if one seat makes it impossible.
pub(crate) fn plan(times: &[u64], seats: usize, budget: Budget) -> Result<Option<Plan>> {
    Ok(match seats {
        _ if times.len() <= seats => Some(Plan::new(times.len(), seats, Vec::new(), Vec::new())),
        1 => None,
        2 => Some(rote::plan(times)),
        _ => Some(band::solve(&Crowd::new(times, seats), budget)?.plan(budget)?),
    })
}

/// How many of the fastest can cross by `limit`, when not everyone can.
pub(crate) fn most_within(times: &[u64], seats: usize, limit: Ticks, budget: Budget) -> Result<usize> {
    let mut can = 0;
    let mut cannot = times.len();
    while cannot - can > 1 {
        let middle = can.midpoint(cannot);
        match optimum(&times[..middle], seats, budget)? {
            Some(total) if total <= limit => can = middle,
            _ => cannot = middle,
        }
    }
    Ok(can)
}

/// A puzzle's people by rank, with their times.
pub(crate) struct Ranking {
    pub(crate) people: Vec<PersonId>,
    pub(crate) times: Vec<u64>,
}

impl Ranking {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let people = puzzle.by_speed();
        let times = people.iter().map(|&person| puzzle.ticks(person)).collect();
        Self { people, times }
    }
}
