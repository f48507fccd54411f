//! The bridge-and-torch puzzle, settled exactly.
//!
//! People cross a narrow bridge at night with one torch, and a group walks at its slowest member's
//! pace. For 1, 2, 5 and 10 minutes, two at a time, nearly everyone finds 19. The best is 17.
//!
//! ```
//! use torchbridge::{Puzzle, Time};
//!
//! let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
//! let schedule = puzzle.solve()?.schedule.expect("two at a time is always possible");
//! for crossing in schedule.crossings() {
//!     let names: Vec<_> = crossing.people.iter().map(|&person| puzzle.name(person)).collect();
//!     println!("{} {}, at {}", names.join(" and "), crossing.direction, crossing.elapsed);
//! }
//! assert_eq!(schedule.total(), Time::from(17));
//! assert_eq!(puzzle.naive()?.total(), Time::from(19));
//! # Ok::<(), torchbridge::Error>(())
//! ```
//!
//! | To | Start at |
//! | --- | --- |
//! | Give names, exact times and house rules | [`PuzzleBuilder`] |
//! | Find the fastest schedule, and say why it is | [`Puzzle::solve`], [`Puzzle::explain`] |
//! | Play or replay a schedule, with undo and hints | [`Referee`], [`Remaining`] |
//! | See every schedule, count them, or try luck | [`explore`] |
//! | Make fresh puzzles | [`generate`] |
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `read` | The modules `read` for puzzles, `journey` for several bridges, `check` for written answers and `judge` for contest formats |
//! | `draw` | The `draw` module: DOT, FreeMind, Mermaid and SVG |
//! | `report` | The `report` module: results as the command writes them, in text, JSON, CSV and worksheets |
//! | `clap` | `ValueEnum` for `read::Format` and `judge::Problem` |
//! | `serde` | `Serialize` for puzzles and times, as exact JSON. With `read`, a puzzle has `Deserialize` too |
//! | `schema` | The JSON Schema of puzzle files |
#![forbid(unsafe_code)]

#[cfg(feature = "serde")]
mod as_text;
mod budget;
mod dice;
mod dispatch;
mod limits;
mod methods;
#[cfg(feature = "read")]
mod pattern;
mod puzzle;
mod schedule;
mod space;
#[cfg(feature = "read")]
mod text;
mod words;

#[cfg(feature = "read")]
pub mod check;
#[cfg(feature = "draw")]
pub mod draw;
pub mod error;
pub mod explore;
pub mod generate;
#[cfg(feature = "read")]
pub mod journey;
#[cfg(feature = "read")]
pub mod judge;
#[cfg(feature = "read")]
pub mod read;
#[cfg(feature = "report")]
pub mod report;
pub mod solve;

pub use budget::{Budget, Progress};
pub use error::{Error, ErrorKind, Result};
pub use methods::Method;
pub use methods::naive::NoNaivePlan;
pub use methods::search::Remaining;
pub use puzzle::{
    Bank, Capacity, Person, PersonId, Puzzle, PuzzleBuilder, Reason, Rule, Time, Unit, Weight, WrittenTime,
};
pub use schedule::{Crossing, Direction, Foul, Referee, Schedule};
pub use solve::{Solution, Status};

use error::Limit;
use space::{Group, MoveSet, MovesUsed, Position};
