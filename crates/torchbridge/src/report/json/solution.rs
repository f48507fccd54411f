//! The result of `solve`.

use serde::Serialize;

use super::object::{List, Text, object};
use super::schedule::{crossings, timed};
use crate::{Method, Puzzle, Solution, Status, Time};

/// A solution. `naive` is the naive plan's total, unless it breaks a rule.
pub fn solution(
    puzzle: &Puzzle,
    solution: &Solution,
    naive: Option<Time>,
    explanation: Option<&[String]>,
) -> impl Serialize {
    let person = |one| object().with("name", puzzle.name(one)).with("time", puzzle.time(one));
    // Left out unless the puzzle is over its limit, and null if it is also too large to search.
    let within_limit = (solution.status == Status::OverLimit).then(|| {
        let within = solution.within_limit.as_ref()?;
        Some(object().with("people", within.people).and(timed(puzzle, &within.schedule)))
    });
    let seed = if let Method::Random { seed, .. } = solution.method { Some(Text(seed)) } else { None };
    object()
        .with("status", Text(solution.status))
        .with("total", solution.total())
        .with("lower_bound", solution.lower_bound)
        .with("unit", puzzle.unit())
        .with("in_time", solution.total().is_some_and(|total| puzzle.in_time(total)))
        .with("reason", &solution.reason)
        .with("naive", naive)
        .with("method", Text(solution.method))
        .with("moves", solution.moves)
        .with("capacity", puzzle.capacity())
        .with("limit", puzzle.limit())
        .with("people", List(puzzle.people().map(person)))
        .with("crossings", List(crossings(puzzle, solution.schedule.as_ref())))
        .with_some("within_limit", within_limit)
        .with_some("seed", seed)
        .with_some("explanation", explanation)
}
