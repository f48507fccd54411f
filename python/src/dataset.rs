//! The items of a level.

use pyo3::prelude::*;
use torchbridge::generate::LevelSet;
use torchbridge_report::json::GeneratedLine;

use crate::work::{Error, run, unexpected};

#[pyclass(frozen, module = "torchbridge._native")]
pub struct Set(LevelSet);

#[pymethods]
impl Set {
    #[new]
    fn new(py: Python, level: u64, seed: u64, size: u64, split: &str) -> PyResult<Self> {
        let level = level.try_into().map_err(|_| Error::new_err(format!("there is no level {level}")))?;
        run(py, |budget| {
            let set = LevelSet::new(level, split.parse()?, seed)?;
            // This refuses too large a size, and makes no item.
            drop(set.items(size, budget)?);
            Ok(Self(set))
        })
    }

    /// The command's line for the item.
    fn line(&self, py: Python, index: u64) -> PyResult<String> {
        let item = run(py, |budget| self.0.item(index, budget))?;
        GeneratedLine::new(&item, self.0.seed())
            .and_then(|line| serde_json::to_string(&line))
            .map_err(unexpected)
    }
}
