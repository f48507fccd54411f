//! What solving gives.

use super::SearchStep;
use crate::{Method, MoveSet, Reason, Schedule, Time};

/// What a [`Solution`] establishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// No schedule is faster, and this one is in time.
    Optimal,
    /// The schedule is legal, and is not proved the fastest. It may be late.
    Feasible,
    /// No schedule is faster, and this one is late.
    OverLimit,
    /// There is no schedule at all.
    Impossible,
}

/// The best that can be done when not everyone can finish in time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WithinLimit {
    /// The most people who can be on their goal bank by the limit, counting any who never move.
    pub people: usize,
    /// A fastest way to get that many there.
    pub schedule: Schedule,
}

/// The result of solving a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What is established.
    pub status: Status,
    /// The schedule, unless the puzzle is impossible.
    pub schedule: Option<Schedule>,
    /// A time that no schedule beats, where one is proved. If the schedule is proved the fastest, it is its total.
    pub lower_bound: Option<Time>,
    /// Why the puzzle is impossible, if it is.
    pub reason: Option<Reason>,
    /// What can be done in time, if the status is [`Status::OverLimit`] and the puzzle is not past the search's limit.
    pub within_limit: Option<WithinLimit>,
    /// The method that ran. It is never [`Method::Auto`].
    pub method: Method,
    /// The move set that the method explored.
    pub moves: MoveSet,
    /// What the method did: positions settled by a search, nodes of the tree, trials, parts solved by the trip equations, or crossings built.
    pub work: u64,
    /// Each turn of the search, if [`Method::Dijkstra`] or [`Method::AStar`] was asked for, for up to six people.
    pub steps: Vec<SearchStep>,
}

impl Solution {
    /// The schedule's total.
    pub fn total(&self) -> Option<Time> {
        self.schedule.as_ref().map(Schedule::total)
    }
}
