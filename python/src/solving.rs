//! Solving and checking.

use pyo3::prelude::*;
use torchbridge::check::{Grader, Notation};
use torchbridge::report::{json, text};
use torchbridge::{Foul, Method, Puzzle, Solution, Time, draw, read};

use crate::work::{run, to_json, to_text};

/// A puzzle and its solution. Each way of showing it is made on demand, as a crowd's schedule is long.
#[pyclass(frozen, module = "torchbridge._native")]
pub struct Solved {
    puzzle: Puzzle,
    solution: Solution,
    naive: Result<Time, Foul>,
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

    /// The status, the method, the unit, the reason, and the total with its bound and the naive one, as JSON.
    fn summary(&self) -> PyResult<String> {
        let Self { puzzle, solution, naive } = self;
        let status = solution.status.to_string();
        let method = solution.method.to_string();
        let times = [solution.total(), solution.lower_bound, naive.clone().ok()];
        to_json(&(status, method, puzzle.unit(), &solution.reason, times))
    }

    fn explain(&self, py: Python) -> PyResult<Vec<String>> {
        run(py, |budget| Ok(self.puzzle.explain(&self.solution, budget)?.to_vec()))
    }

    fn proof(&self, py: Python) -> PyResult<String> {
        to_json(&json::proof(&run(py, |budget| self.puzzle.proof(&self.solution, budget))?))
    }

    fn json(&self, py: Python) -> PyResult<String> {
        py.detach(|| to_json(&json::solution(&self.puzzle, &self.solution, self.naive.clone().ok(), None)))
    }

    fn text(&self, py: Python) -> PyResult<String> {
        py.detach(|| {
            to_text(|out, look| text::solution(out, look, &self.puzzle, &self.solution, &self.naive, None))
        })
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(draw::timeline_svg(&self.puzzle, &self.solution)?.to_string()))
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

/// The verdict, the score, whether it is correct, and the whole judgement as JSON.
#[pyfunction]
pub fn check(
    py: Python,
    puzzle: &str,
    answer: &str,
    mode: Mode,
) -> PyResult<(String, Option<f64>, Option<bool>, String)> {
    let grader = mode.grader();
    let (judgement, puzzle) = run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        Ok((grader.judge_json(&puzzle, answer, budget)?, puzzle))
    })?;
    let verdict = judgement.verdict;
    let json = to_json(&json::judgement(&puzzle, &judgement))?;
    Ok((verdict.to_string(), judgement.score(), verdict.is_correct(), json))
}
