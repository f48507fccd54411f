//! The result of `compare`.

use serde::Serialize;
use torchbridge::{Method, MoveSet, Puzzle, Solution, Time, Unit};

use super::Text;
use crate::comparison::Run;
use crate::text::solution::work_unit;

#[derive(Serialize)]
pub struct Compared<'a> {
    unit: Unit,
    seed: Text<u64>,
    methods: Vec<MethodRun<'a>>,
}

impl<'a> Compared<'a> {
    pub fn new(puzzle: &Puzzle, seed: u64, runs: &'a [Run]) -> Self {
        Self { unit: puzzle.unit(), seed: Text(seed), methods: runs.iter().map(MethodRun::new).collect() }
    }
}

#[derive(Serialize)]
struct MethodRun<'a> {
    method: Text<Method>,
    status: String,
    total: Option<Time>,
    proved: bool,
    moves: Option<MoveSet>,
    work: Option<u64>,
    work_unit: &'static str,
    seconds: f64,
    reason: Option<&'a str>,
}

impl<'a> MethodRun<'a> {
    fn new(run: &'a Run) -> Self {
        Self {
            method: Text(run.method),
            status: run.status(),
            total: run.solution().and_then(Solution::total),
            proved: run.is_proved(),
            moves: run.solution().map(|solution| solution.moves),
            work: run.solution().map(|solution| solution.work),
            work_unit: work_unit(run.method).1,
            seconds: run.took.as_secs_f64(),
            reason: match &run.outcome {
                Ok(solution) => solution.reason.as_deref(),
                Err(error) => Some(error.message()),
            },
        }
    }
}
