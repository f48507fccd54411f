//! Lists, counts and trials.

use std::num::NonZero;

use pyo3::prelude::*;
use torchbridge::explore::{Count, ListOptions, Listing, Simulation, SimulationOptions};
use torchbridge::report::{json, text};
use torchbridge::{Puzzle, Result, draw, read};

use crate::reading::{parse, time_in};
use crate::work::{run, to_json, to_text};

/// The keyword arguments that say which schedules are wanted.
#[derive(FromPyObject)]
pub struct Which {
    within: Option<String>,
    best: Option<u64>,
    all: bool,
    plans: bool,
    moves: Option<String>,
}

impl Which {
    fn options(&self, puzzle: &Puzzle) -> Result<ListOptions> {
        let within = time_in(puzzle, self.within.as_deref())?;
        let mut options =
            ListOptions::default().within(within).moves(parse(self.moves.as_deref())?).plans(self.plans);
        if self.all {
            options = options.all();
        }
        if let Some(count) = self.best {
            options = options.best(count);
        }
        Ok(options)
    }
}

#[pyclass(module = "torchbridge._native")]
pub struct Schedules {
    puzzle: Puzzle,
    listing: Listing,
}

#[pymethods]
impl Schedules {
    #[new]
    fn new(py: Python, puzzle: &str, which: Which) -> PyResult<Self> {
        run(py, |budget| {
            let puzzle = read::json(puzzle)?;
            let listing = Listing::new(&puzzle, which.options(&puzzle)?, budget)?;
            Ok(Self { puzzle, listing })
        })
    }

    /// The next schedule as JSON.
    fn next(&mut self, py: Python) -> PyResult<Option<String>> {
        let Self { puzzle, listing } = self;
        py.detach(|| {
            listing.next().map(|one| to_json(&json::schedule(puzzle, &one, listing.moves().set))).transpose()
        })
    }
}

/// The count as text, and whether it is exact.
#[pyfunction]
pub fn count(py: Python, puzzle: &str, which: Which) -> PyResult<(String, bool)> {
    run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        Count::new(&puzzle, which.options(&puzzle)?, budget)
            .map(|count| (count.to_string(), count.is_exact()))
    })
}

#[pyclass(frozen, module = "torchbridge._native")]
pub struct Simulated {
    puzzle: Puzzle,
    simulation: Simulation,
}

#[pymethods]
impl Simulated {
    #[new]
    fn new(py: Python, puzzle: &str, trials: u64, seed: u64, moves: Option<&str>) -> PyResult<Self> {
        run(py, |budget| {
            let puzzle = read::json(puzzle)?;
            let options = SimulationOptions::default().trials(trials).seed(seed).moves(parse(moves)?);
            let budget = budget.threads(std::thread::available_parallelism().map_or(1, NonZero::get));
            let simulation = Simulation::new(&puzzle, options, budget)?;
            Ok(Self { puzzle, simulation })
        })
    }

    fn json(&self) -> PyResult<String> {
        to_json(&json::simulation(&self.puzzle, &self.simulation))
    }

    fn text(&self) -> PyResult<String> {
        to_text(|out, look| text::simulation(out, look, &self.puzzle, &self.simulation))
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(draw::histogram_svg(&self.puzzle, &self.simulation)?.to_string()))
    }
}
