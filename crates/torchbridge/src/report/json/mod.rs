//! Results for `serde_json`, in the shapes that `docs/commands.md` gives.
//!
//! Each borrows its schedules and people, and lists them only while being written, so a crowd is never copied.

mod comparison;
mod exploring;
mod generated;
mod journey;
mod judgement;
mod object;
mod proof;
mod schedule;
mod solution;

pub use comparison::comparison;
pub use exploring::{graph, schedule, simulation, write_tree};
pub use generated::item;
pub use journey::journey;
pub use judgement::judgement;
pub use proof::proof;
pub use solution::solution;
