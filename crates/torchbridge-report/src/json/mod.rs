//! Results as JSON: a struct for each. `docs/commands.md` gives the shapes.
//!
//! The structs borrow their schedules and people, and list them only while being written, so a crowd is never copied.

mod comparison;
mod exploring;
mod generated;
mod journey;
mod judgement;
mod schedule;
mod solution;

use std::fmt::Display;
use std::io::{self, Write};

pub use comparison::Compared;
pub use exploring::{Graphed, Listed, Simulated, write_tree};
pub use generated::GeneratedLine;
pub use journey::Travelled;
pub use judgement::Judged;
use serde::{Serialize, Serializer};
pub use solution::Solved;

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A string, for words and for numbers that outgrow 2^53.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
