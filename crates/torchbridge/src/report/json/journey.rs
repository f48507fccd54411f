//! The result of `journey`.

use serde::Serialize;

use super::object::{List, Text, object};
use crate::journey::{Journey, JourneySolution};

/// A journey, with each bridge as [`solution`](super::solution()) gives it.
pub fn journey<'a>(journey: &'a Journey, solution: &'a JourneySolution) -> impl Serialize {
    let bridges = journey.bridges().iter().zip(&solution.bridges).map(|(bridge, solution)| {
        let naive = bridge.puzzle.naive().map(|naive| naive.total());
        let solved = super::solution(&bridge.puzzle, solution, &naive, None);
        object().with("name", &bridge.name).with("length", bridge.length).and(solved)
    });
    object()
        .with("status", Text(solution.status))
        .with("total", solution.total)
        .with("rounded", solution.max_error.is_some())
        .with("max_error", solution.max_error)
        .with("unit", journey.unit())
        .with("bridges", List(bridges))
}
