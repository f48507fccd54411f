//! Results for `serde_json`, in the shapes that `docs/commands.md` gives.
//!
//! Each borrows its schedules and people, and lists them only while being written, so a crowd is never copied.

mod comparison;
mod exploring;
mod generated;
mod journey;
mod judgement;
mod proof;
mod schedule;
mod solution;

use std::fmt::Display;

pub use comparison::comparison;
pub use exploring::{graph, schedule, simulation, write_tree};
pub use generated::item;
pub use journey::journey;
pub use judgement::judgement;
pub use proof::proof;
use serde::{Serialize, Serializer};
pub use solution::solution;

/// A string, for words and for numbers that outgrow 2^53.
struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list whose items are made only while it is being written.
struct Lazy<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
