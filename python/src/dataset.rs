//! The items of a level.

use pyo3::prelude::*;
use torchbridge::generate::LevelSet;
use torchbridge::report::json;

use crate::work::{Error, run, to_json};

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
        to_json(&json::item(&item))
    }
}
