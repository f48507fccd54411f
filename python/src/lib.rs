//! `torchbridge._native`, which the Python package wraps. Puzzles and results pass as the command's JSON.
#![cfg(feature = "extension")]

mod dataset;
mod drawing;
mod exploring;
mod reading;
mod solving;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::dataset::Set;
    #[pymodule_export]
    use crate::drawing::{graph, tree};
    #[pymodule_export]
    use crate::exploring::{Schedules, Simulated, count};
    #[pymodule_export]
    use crate::reading::{journey, puzzle};
    #[pymodule_export]
    use crate::solving::{Solved, check};

    /// Runs the command, and gives its exit code.
    #[pyo3::pyfunction]
    fn command(py: pyo3::Python, arguments: Vec<std::ffi::OsString>) -> u8 {
        py.detach(|| torchbridge_cli::run(arguments))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LEVELS: u8 = torchbridge::generate::LevelSet::LEVELS;
}
