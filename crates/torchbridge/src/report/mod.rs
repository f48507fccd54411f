//! Results as the command writes them: text, JSON, CSV, Markdown and worksheets.
//!
//! ```
//! use torchbridge::Puzzle;
//! use torchbridge::report::{csv, text};
//!
//! let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
//! let solution = puzzle.solve()?;
//! assert_eq!(text::headline(&puzzle, &solution), "Fastest: 17 min.");
//! csv::schedule(std::io::stdout(), &puzzle, solution.schedule.as_ref())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod comparison;
pub mod csv;
pub mod json;
pub mod markdown;
pub mod text;
pub mod worksheet;

pub use comparison::Run;
