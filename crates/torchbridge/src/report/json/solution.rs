//! The result of `solve`.

use std::borrow::Cow;

use crate::{Capacity, Method, MoveSet, Puzzle, Reason, Solution, Status, Time, Unit};
use serde::Serialize;

use super::schedule::{Crossings, Timed};
use super::{Lazy, Text};

#[derive(Serialize)]
struct Solved<'a, P> {
    status: Text<Status>,
    total: Option<Time>,
    lower_bound: Option<Time>,
    unit: Unit,
    in_time: bool,
    reason: Option<&'a Reason>,
    naive: Option<Time>,
    method: Text<Method>,
    moves: MoveSet,
    capacity: Capacity,
    limit: Option<Time>,
    people: P,
    crossings: Crossings<'a>,
    /// Left out unless the puzzle is over its limit, and null if it is also too large to search.
    #[serde(skip_serializing_if = "Option::is_none")]
    within_limit: Option<Option<WithinLimit<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Text<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a [String]>,
}

/// A solution. `naive` is the naive plan's total, unless it breaks a rule.
pub fn solution<'a>(
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    naive: Option<Time>,
    explanation: Option<&'a [String]>,
) -> impl Serialize {
    let within_limit = solution
        .within_limit
        .as_ref()
        .map(|within| WithinLimit { people: within.people, schedule: Timed::new(puzzle, &within.schedule) });
    let person = move |one| Person { name: puzzle.name(one), time: puzzle.time(one) };
    Solved {
        status: Text(solution.status),
        total: solution.total(),
        lower_bound: solution.lower_bound,
        unit: puzzle.unit(),
        in_time: solution.total().is_some_and(|total| puzzle.in_time(total)),
        reason: solution.reason.as_ref(),
        naive,
        method: Text(solution.method),
        moves: solution.moves,
        capacity: puzzle.capacity(),
        limit: puzzle.limit(),
        people: Lazy(move || puzzle.people().map(person)),
        crossings: Crossings(puzzle, solution.schedule.as_ref()),
        within_limit: (solution.status == Status::OverLimit).then_some(within_limit),
        seed: if let Method::Random { seed, .. } = solution.method { Some(Text(seed)) } else { None },
        explanation,
    }
}

#[derive(Serialize)]
struct WithinLimit<'a> {
    people: usize,
    #[serde(flatten)]
    schedule: Timed<'a>,
}

#[derive(Serialize)]
struct Person<'a> {
    name: Cow<'a, str>,
    time: Time,
}
