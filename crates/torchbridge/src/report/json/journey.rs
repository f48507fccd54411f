//! The result of `journey`.

use crate::journey::{Journey, JourneySolution, Length};
use crate::{Status, Time, Unit};
use serde::Serialize;

use super::Text;

#[derive(Serialize)]
struct Travelled<B> {
    status: Text<Status>,
    total: Option<Time>,
    rounded: bool,
    max_error: Option<Time>,
    unit: Unit,
    bridges: Vec<B>,
}

#[derive(Serialize)]
struct Bridge<'a, S> {
    name: Option<&'a str>,
    length: Length,
    #[serde(flatten)]
    solved: S,
}

/// A journey, with each bridge as [`solution`](super::solution()) gives it.
pub fn journey<'a>(journey: &'a Journey, solution: &'a JourneySolution) -> impl Serialize {
    let bridges = journey.bridges().iter().zip(&solution.bridges).map(|(bridge, solution)| {
        let naive = bridge.puzzle.naive().ok().map(|naive| naive.total());
        let solved = super::solution(&bridge.puzzle, solution, naive, None);
        Bridge { name: bridge.name.as_deref(), length: bridge.length, solved }
    });
    Travelled {
        status: Text(solution.status),
        total: solution.total,
        rounded: solution.max_error.is_some(),
        max_error: solution.max_error,
        unit: journey.unit(),
        bridges: bridges.collect(),
    }
}
