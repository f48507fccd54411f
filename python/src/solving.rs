//! Solving and checking.

use pyo3::prelude::*;
use torchbridge::check::{Grader, Notation};
use torchbridge::report::{json, text};
use torchbridge::{Method, NoNaivePlan, Puzzle, Reason, Solution, Time, Unit, draw, read};

use crate::work::{run, to_json, to_text};

/// A puzzle and its solution. Each way of showing it is made on demand, as a crowd's schedule is long.
#[pyclass(frozen, module = "torchbridge._native")]
pub struct Solved {
    puzzle: Puzzle,
    solution: Solution,
    naive: Result<Time, NoNaivePlan>,
}

/// All of a solution but its schedule.
#[derive(serde::Serialize)]
struct Summary<'a> {
    status: String,
    method: String,
    unit: Unit,
    reason: Option<&'a Reason>,
    total: Option<Time>,
    lower_bound: Option<Time>,
    naive: Option<Time>,
    naive_status: &'static str,
}

#[pymethods]
impl Solved {
    #[new]
    fn new(py: Python, puzzle: &str, method: &str, trials: u64, seed: u64) -> PyResult<Self> {
        run(py, |budget| {
            let puzzle = read::json(puzzle)?;
            let method = method.parse()?;
            let method =
                if let Method::Random { .. } = method { Method::Random { trials, seed } } else { method };
            let naive = puzzle.naive().map(|naive| naive.total());
            Ok(Self { solution: puzzle.solve_by(method, budget)?, puzzle, naive })
        })
    }

    /// A [`Summary`] as JSON.
    fn summary(&self) -> PyResult<String> {
        let Self { puzzle, solution, naive } = self;
        to_json(&Summary {
            status: solution.status.to_string(),
            method: solution.method.to_string(),
            unit: puzzle.unit(),
            reason: solution.reason.as_ref(),
            total: solution.total(),
            lower_bound: solution.lower_bound,
            naive: naive.clone().ok(),
            naive_status: NoNaivePlan::status(naive),
        })
    }

    fn explain(&self, py: Python) -> PyResult<Vec<String>> {
        run(py, |budget| Ok(self.puzzle.explain(&self.solution, budget)?.to_vec()))
    }

    fn idea(&self, py: Python) -> PyResult<Vec<String>> {
        run(py, |budget| Ok(self.puzzle.explain(&self.solution, budget)?.idea().to_vec()))
    }

    fn proof(&self, py: Python) -> PyResult<String> {
        to_json(&json::proof(&run(py, |budget| self.puzzle.proof(&self.solution, budget))?))
    }

    fn json(&self, py: Python) -> PyResult<String> {
        py.detach(|| to_json(&json::solution(&self.puzzle, &self.solution, &self.naive, None)))
    }

    fn text(&self, py: Python) -> PyResult<String> {
        py.detach(|| {
            to_text(|out, look| text::solution(out, look, &self.puzzle, &self.solution, &self.naive, None))
        })
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(draw::timeline_svg(&self.puzzle, &self.solution)?.to_string()))
    }

    fn race_svg(&self, py: Python) -> PyResult<String> {
        run(py, |budget| Ok(draw::race_svg(&self.puzzle, &self.solution, budget)?.to_string()))
    }
}

/// The keyword arguments of `check` that say how an answer is read.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Mode {
    strict: bool,
    prose: bool,
    total_only: bool,
    thinking: bool,
    numbered: bool,
}

impl Mode {
    fn grader(&self) -> Grader {
        let notation = match (self.strict, self.prose) {
            (true, _) => Notation::Strict,
            (false, true) => Notation::Prose,
            (false, false) => Notation::Any,
        };
        Grader::default()
            .notation(notation)
            .total_only(self.total_only)
            .thinking(self.thinking)
            .numbered(self.numbered)
    }
}

/// The fields of Python's `Judgement`, as a dict.
#[derive(IntoPyObject)]
pub struct Judged {
    verdict: String,
    score: Option<f64>,
    correct: Option<bool>,
    /// The whole judgement.
    #[pyo3(item("_json"))]
    json: String,
}

#[pyfunction]
pub fn check(py: Python, puzzle: &str, answer: &str, mode: Mode) -> PyResult<Judged> {
    let grader = mode.grader();
    let (judgement, puzzle) = run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        Ok((grader.judge_json(&puzzle, answer, budget)?, puzzle))
    })?;
    let verdict = judgement.verdict;
    let json = to_json(&json::judgement(&puzzle, &judgement))?;
    Ok(Judged { verdict: verdict.to_string(), score: judgement.score(), correct: verdict.is_correct(), json })
}
