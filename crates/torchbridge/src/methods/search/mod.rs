//! Searches that are exact under any rules, for a couple of dozen people.
//!
//! A position says who is on which bank, and where the torch is. Each legal crossing leads from one position to
//! another and takes some time, so the fastest schedule is a shortest path from the start to the goal. Four
//! people have 32 positions, and each further person doubles that.

pub(crate) mod astar;
mod cell;
pub(crate) mod dijkstra;
mod neighbours;
mod remaining;
mod settle;
mod steps;
mod table;
#[cfg(test)]
mod tests;

pub use remaining::Remaining;
pub(crate) use steps::Searched;
pub use steps::{Reached, SearchStep, Tie, TieBreak};
pub(crate) use table::Table;
