//! The result of `compare`.

use serde::Serialize;

use super::object::{List, Text, object};
use crate::report::comparison::Run;
use crate::report::text::work_unit;
use crate::{Puzzle, Solution};

/// Methods side by side. `seed` is the random method's.
pub fn comparison(puzzle: &Puzzle, seed: u64, runs: &[Run]) -> impl Serialize {
    let methods = runs.iter().map(|run| {
        let reason = match &run.outcome {
            Ok(solution) => solution.reason.as_ref().map(ToString::to_string),
            Err(error) => Some(error.message().into()),
        };
        object()
            .with("method", Text(run.method))
            .with("status", run.status())
            .with("total", run.solution().and_then(Solution::total))
            .with("proved", run.is_proved())
            .with("moves", run.solution().map(|solution| solution.moves))
            .with("work", run.solution().map(|solution| solution.work))
            .with("work_unit", work_unit(run.method).many)
            .with("seconds", run.took.as_secs_f64())
            .with("reason", reason)
    });
    object().with("unit", puzzle.unit()).with("seed", Text(seed)).with("methods", List(methods))
}
