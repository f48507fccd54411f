//! What became of each method on one puzzle.

use std::time::Duration;

use torchbridge::{ErrorKind, Method, Solution, Status};

pub struct Run {
    pub method: Method,
    pub outcome: torchbridge::Result<Solution>,
    pub took: Duration,
}

impl Run {
    pub fn solution(&self) -> Option<&Solution> {
        self.outcome.as_ref().ok()
    }

    pub fn is_proved(&self) -> bool {
        self.solution().is_some_and(|solution| matches!(solution.status, Status::Optimal | Status::OverLimit))
    }

    pub fn status(&self) -> String {
        match self.outcome.as_ref().map_err(torchbridge::Error::kind) {
            Ok(solution) => solution.status.to_string(),
            Err(ErrorKind::TooLarge(_)) => "too-large".into(),
            Err(_) if matches!(self.method, Method::Random { .. }) => "not-found".into(),
            Err(_) => "not-applicable".into(),
        }
    }
}

/// The first result that settles the puzzle, one way or the other.
pub fn settled(runs: &[Run]) -> Option<&Solution> {
    runs.iter().filter_map(Run::solution).find(|solution| solution.status != Status::Feasible)
}
