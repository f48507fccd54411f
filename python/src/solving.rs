//! Solving and checking.

use pyo3::prelude::*;
use torchbridge::check::{Grader, Notation};
use torchbridge::report::{json, text};
use torchbridge::{Method, Puzzle, Solution, draw, read};

use crate::work::{run, unexpected};

/// A puzzle and its solution. Each way of showing it is made on demand, as a crowd's schedule is long.
#[pyclass(frozen, module = "torchbridge._native")]
pub struct Solved {
    puzzle: Puzzle,
    solution: Solution,
}

#[pymethods]
impl Solved {
    #[new]
    fn new(py: Python, puzzle: &str) -> PyResult<Self> {
        run(py, |budget| {
            let puzzle = read::json(puzzle)?;
            Ok(Self { solution: puzzle.solve_by(Method::Auto, budget)?, puzzle })
        })
    }

    fn status(&self) -> String {
        self.solution.status.to_string()
    }

    fn total(&self) -> Option<String> {
        self.solution.total().map(|total| total.to_string())
    }

    fn lower_bound(&self) -> Option<String> {
        self.solution.lower_bound.map(|bound| bound.to_string())
    }

    fn unit(&self) -> String {
        self.puzzle.unit().to_string()
    }

    fn reason(&self) -> Option<String> {
        self.solution.reason.as_ref().map(ToString::to_string)
    }

    fn explain(&self, py: Python) -> PyResult<Vec<String>> {
        run(py, |budget| Ok(self.puzzle.explain(&self.solution, budget)?.to_vec()))
    }

    fn json(&self, py: Python) -> PyResult<String> {
        py.detach(|| {
            let naive = self.puzzle.naive().ok().map(|naive| naive.total());
            serde_json::to_string(&json::solution(&self.puzzle, &self.solution, naive, None))
                .map_err(unexpected)
        })
    }

    fn text(&self, py: Python) -> PyResult<String> {
        py.detach(|| {
            let (mut out, naive) = (Vec::new(), self.puzzle.naive().map(|naive| naive.total()));
            text::solution(&mut out, text::Look::default(), &self.puzzle, &self.solution, &naive, None)?;
            String::from_utf8(out).map_err(unexpected)
        })
    }

    fn svg(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(draw::timeline_svg(&self.puzzle, &self.solution)?.to_string()))
    }
}

/// The verdict, the score, whether it is correct, and the whole judgement as JSON.
#[pyfunction]
pub fn check(
    py: Python,
    puzzle: &str,
    answer: &str,
    strict: bool,
    total_only: bool,
) -> PyResult<(String, Option<f64>, Option<bool>, String)> {
    let mut grader = Grader::default();
    (grader.notation, grader.total_only) =
        (if strict { Notation::Strict } else { Notation::Prose }, total_only);
    let (judgement, json) = run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        let judgement = grader.judge_json(&puzzle, answer, budget)?;
        let json = serde_json::to_string(&json::judgement(&puzzle, &judgement));
        Ok((judgement, json))
    })?;
    let verdict = judgement.verdict;
    Ok((verdict.to_string(), judgement.score(), verdict.is_correct(), json.map_err(unexpected)?))
}
