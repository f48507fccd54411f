//! The result of `solve`.

use serde::Serialize;

use super::object::{List, Text, object};
use super::schedule::{crossings, names, timed};
use crate::solve::{Explanation, SearchStep};
use crate::{Bank, Method, NoNaivePlan, Puzzle, Solution, Status, Time};

/// A solution. `naive` is the naive plan's total, or why there is none.
pub fn solution<'a>(
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    naive: &Result<Time, NoNaivePlan>,
    explanation: Option<&'a Explanation>,
) -> impl Serialize + use<'a> {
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
        .with("naive", naive.as_ref().ok().copied())
        .with("naive_status", NoNaivePlan::status(naive))
        .with("method", Text(solution.method))
        .with("moves", solution.moves)
        .with("capacity", puzzle.capacity())
        .with("limit", puzzle.limit())
        .with("people", List(puzzle.people().map(person)))
        .with("crossings", List(crossings(puzzle, solution.schedule.as_ref())))
        .with_some("within_limit", within_limit)
        .with_some("seed", seed)
        .with_some("idea", explanation.map(Explanation::idea))
        .with_some("explanation", explanation.map(|why| &why[..]))
        .with_some("turns", explanation.and_then(Explanation::turns).map(|_| turns(puzzle, &solution.steps)))
}

fn turns(puzzle: &Puzzle, steps: &[SearchStep]) -> impl Serialize {
    List(steps.iter().zip(1usize..).map(move |(SearchStep { settled, tie, .. }, turn)| {
        let on = |bank| names(puzzle, settled.position.on(bank).iter());
        let tie = tie.map(|tie| object().with("others", tie.others).with("broken_by", Text(tie.broken_by)));
        object()
            .with("turn", turn)
            .with("near", on(Bank::Near))
            .with("far", on(Bank::Far))
            .with("torch", settled.position.torch())
            .with("elapsed", settled.time)
            .with("estimate", settled.estimate.unwrap_or_default())
            .with("sum", settled.sum)
            .with("from", settled.came_by.map(|(turn, _)| turn))
            .with("people", names(puzzle, settled.came_by.map(|(_, group)| group).unwrap_or_default().iter()))
            .with("tie", tie)
    }))
}
