//! Lists, counts and trials.

use std::num::NonZero;

use pyo3::prelude::*;
use torchbridge::explore::{Count, ListOptions, Listing, Simulation, SimulationOptions};
use torchbridge::report::{json, text};
use torchbridge::{Puzzle, Result, draw, read};

use crate::reading::{parse, time_in};
use crate::work::{run, to_json, to_text};

/// `within`, `best`, `all`, `plans` and `moves`.
type Which = (Option<String>, Option<u64>, bool, bool, Option<String>);

fn list_options(puzzle: &str, (within, best, all, plans, moves): Which) -> Result<(Puzzle, ListOptions)> {
    let (puzzle, mut options) = (read::json(puzzle)?, ListOptions::default());
    (options.within, options.moves) = (time_in(&puzzle, within.as_deref())?, parse(moves.as_deref())?);
    (options.best, options.all, options.plans) = (best, all, plans);
    Ok((puzzle, options))
}

#[pyclass(module = "torchbridge._native")]
pub struct Schedules(Puzzle, Listing);

#[pymethods]
impl Schedules {
    #[new]
    fn new(py: Python, puzzle: &str, which: Which) -> PyResult<Self> {
        run(py, |budget| {
            let (puzzle, options) = list_options(puzzle, which)?;
            Listing::new(&puzzle, options, budget).map(|listing| Self(puzzle, listing))
        })
    }

    /// The next schedule as JSON.
    fn next(&mut self, py: Python) -> PyResult<Option<String>> {
        let Self(puzzle, listing) = self;
        py.detach(|| {
            listing.next().map(|one| to_json(&json::schedule(puzzle, &one, listing.moves().set))).transpose()
        })
    }
}

/// The count as text, and whether it is exact.
#[pyfunction]
pub fn count(py: Python, puzzle: &str, which: Which) -> PyResult<(String, bool)> {
    run(py, |budget| {
        let (puzzle, options) = list_options(puzzle, which)?;
        Count::new(&puzzle, options, budget).map(|count| (count.to_string(), count.is_exact()))
    })
}

#[pyclass(frozen, module = "torchbridge._native")]
pub struct Simulated(Puzzle, Simulation);

#[pymethods]
impl Simulated {
    #[new]
    fn new(py: Python, puzzle: &str, trials: u64, seed: u64, moves: Option<&str>) -> PyResult<Self> {
        run(py, |budget| {
            let (puzzle, mut options) = (read::json(puzzle)?, SimulationOptions::default());
            (options.trials, options.seed, options.moves) = (trials, seed, parse(moves)?);
            let budget = budget.threads(std::thread::available_parallelism().map_or(1, NonZero::get));
            Simulation::new(&puzzle, options, budget).map(|run| Self(puzzle, run))
        })
    }

    fn json(&self) -> PyResult<String> {
        to_json(&json::simulation(&self.0, &self.1))
    }

    fn text(&self) -> PyResult<String> {
        to_text(|out, look| text::simulation(out, look, &self.0, &self.1))
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(draw::histogram_svg(&self.0, &self.1)?.to_string()))
    }
}
