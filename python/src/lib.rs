//! `torchbridge._native`, which the Python package wraps. Puzzles and results pass as the command's JSON.
#![cfg(feature = "extension")]

mod dataset;
mod drawing;
mod solving;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::dataset::Set;
    #[pymodule_export]
    use crate::drawing::{graph, tree};
    #[pymodule_export]
    use crate::solving::{Solved, check};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const LEVELS: u8 = torchbridge::generate::LevelSet::LEVELS;
}
