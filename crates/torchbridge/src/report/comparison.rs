//! What became of each method on one puzzle.

use std::time::Duration;

use crate::{ErrorKind, Method, Solution, Status};

/// One method's run, to set beside others.
#[derive(Clone, Debug)]
pub struct Run {
    /// The method that was asked for.
    pub method: Method,
    /// What it gave.
    pub outcome: crate::Result<Solution>,
    /// How long that took, by the caller's clock.
    pub took: Duration,
}

impl Run {
    pub(super) fn solution(&self) -> Option<&Solution> {
        self.outcome.as_ref().ok()
    }

    pub(super) fn is_proved(&self) -> bool {
        self.solution().is_some_and(|solution| matches!(solution.status, Status::Optimal | Status::OverLimit))
    }

    pub(super) fn status(&self) -> String {
        match self.outcome.as_ref().map_err(crate::Error::kind) {
            Ok(solution) => solution.status.to_string(),
            Err(ErrorKind::TooLarge(_)) => "too-large".into(),
            Err(ErrorKind::Cancelled) => "gave-up".into(),
            Err(_) if matches!(self.method, Method::Random { .. }) => "not-found".into(),
            Err(_) => "not-applicable".into(),
        }
    }

    /// The first result that settles the puzzle, one way or the other.
    pub fn settled(runs: &[Self]) -> Option<&Solution> {
        runs.iter().filter_map(Self::solution).find(|solution| solution.status != Status::Feasible)
    }
}
