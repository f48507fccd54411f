//! The result of `compare`.

use crate::{Method, MoveSet, Puzzle, Solution, Time, Unit};
use serde::Serialize;

use super::Text;
use crate::report::comparison::Run;
use crate::report::text::work_unit;

#[derive(Serialize)]
struct Compared {
    unit: Unit,
    seed: Text<u64>,
    methods: Vec<MethodRun>,
}

#[derive(Serialize)]
struct MethodRun {
    method: Text<Method>,
    status: String,
    total: Option<Time>,
    proved: bool,
    moves: Option<MoveSet>,
    work: Option<u64>,
    work_unit: &'static str,
    seconds: f64,
    reason: Option<String>,
}

/// Methods side by side. `seed` is the random method's.
pub fn comparison(puzzle: &Puzzle, seed: u64, runs: &[Run]) -> impl Serialize {
    let methods = runs.iter().map(|run| MethodRun {
        method: Text(run.method),
        status: run.status(),
        total: run.solution().and_then(Solution::total),
        proved: run.is_proved(),
        moves: run.solution().map(|solution| solution.moves),
        work: run.solution().map(|solution| solution.work),
        work_unit: work_unit(run.method).1,
        seconds: run.took.as_secs_f64(),
        reason: match &run.outcome {
            Ok(solution) => solution.reason.as_ref().map(ToString::to_string),
            Err(error) => Some(error.message().into()),
        },
    });
    Compared { unit: puzzle.unit(), seed: Text(seed), methods: methods.collect() }
}
