//! Results as every front shows them: typed JSON, text and CSV. Also the grading of a batch.
//!
//! This crate serves the command, the page and Python. What it writes is promised, but its Rust API is not.
#![allow(missing_docs)]

pub mod comparison;
pub mod grading;
pub mod json;
pub mod order;
pub mod spreadsheet;
pub mod text;
pub mod worksheet;

/// Why a writer that also solves gave up.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Library(#[from] torchbridge::Error),
    #[error(transparent)]
    Write(#[from] std::io::Error),
}
