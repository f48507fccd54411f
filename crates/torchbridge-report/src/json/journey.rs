//! The result of `journey`.

use serde::Serialize;
use torchbridge::journey::{Journey, JourneySolution, Length};
use torchbridge::{Status, Time, Unit};

use super::{Solved, Text};

#[derive(Serialize)]
pub struct Travelled<'a> {
    status: Text<Status>,
    total: Option<Time>,
    rounded: bool,
    max_error: Option<Time>,
    unit: Unit,
    bridges: Vec<Bridge<'a>>,
}

#[derive(Serialize)]
struct Bridge<'a> {
    name: Option<&'a str>,
    length: Length,
    #[serde(flatten)]
    solved: Solved<'a>,
}

impl<'a> Travelled<'a> {
    pub fn new(journey: &'a Journey, solution: &'a JourneySolution) -> Self {
        let bridges = journey.bridges().iter().zip(&solution.bridges).map(|(bridge, solution)| Bridge {
            name: bridge.name.as_deref(),
            length: bridge.length,
            solved: Solved::new(
                &bridge.puzzle,
                solution,
                bridge.puzzle.naive().ok().map(|naive| naive.total()),
            ),
        });
        Self {
            status: Text(solution.status),
            total: solution.total,
            rounded: solution.max_error.is_some(),
            max_error: solution.max_error,
            unit: journey.unit(),
            bridges: bridges.collect(),
        }
    }
}
