//! A party that crosses several bridges, and picks up or leaves people on the way.
//!
//! Everyone is over one bridge before anyone starts on the next. So each bridge is an ordinary [`Puzzle`], in
//! which a person's time is the bridge's length divided by their speed, and the journey takes the sum.
//!
//! ```
//! use torchbridge::Budget;
//! use torchbridge::read::{self, Format};
//!
//! let file = "
//! people: [{name: Ann, speed: 100}, {name: Bob, speed: 50}]
//! bridges:
//!   - length: 100
//!   - length: 250
//!     people: [{name: Cy, speed: 20}]
//! ";
//! let journey = read::journey(file.as_bytes(), Format::Yaml)?;
//! assert_eq!(journey.solve(Budget::default())?.total, Some(22.into()));
//! # Ok::<(), torchbridge::Error>(())
//! ```

use std::fmt;

use crate::puzzle::exact::{Exact, too_fine};
use crate::{Budget, Error, Method, Puzzle, Result, Solution, Status, Time, Unit, WrittenTime};

/// Bridges in a row. [`read::journey`](crate::read::journey) makes one.
#[derive(Clone, Debug)]
pub struct Journey {
    pub(crate) title: Option<String>,
    pub(crate) unit: Unit,
    pub(crate) limit: Option<Time>,
    pub(crate) bridges: Vec<Bridge>,
}

/// One bridge of a [`Journey`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bridge {
    /// Its name, on one line.
    pub name: Option<String>,
    /// How long it is.
    pub length: Length,
    /// Those who cross it, each with a name, and its rules. It has no limit.
    pub puzzle: Puzzle,
}

/// An exact length, in whatever unit the speeds have. It prints and serialises as a [`Time`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Length(pub(crate) Exact);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The result of solving a [`Journey`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JourneySolution {
    /// What is established of the whole journey.
    pub status: Status,
    /// The sum over the bridges, unless one is impossible.
    pub total: Option<Time>,
    /// The solution for each bridge, on its own clock.
    pub bridges: Vec<Solution>,
}

impl Journey {
    /// The title, on one line.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The unit of every time.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// How long the torch burns, over all the bridges.
    pub fn limit(&self) -> Option<Time> {
        self.limit
    }

    /// The same journey with another limit.
    pub fn with_limit(self, limit: impl Into<WrittenTime>) -> Result<Self> {
        Ok(Self { limit: Some(limit.into().in_unit(self.unit)?), ..self })
    }

    /// Whether `total` is within the limit, if there is one.
    pub fn in_time(&self, total: Time) -> bool {
        self.limit.is_none_or(|limit| total <= limit)
    }

    /// The bridges, in the order that they are crossed.
    pub fn bridges(&self) -> &[Bridge] {
        &self.bridges
    }

    /// Finds the fastest way over each bridge. Each gets the whole `budget`.
    pub fn solve(&self, budget: Budget) -> Result<JourneySolution> {
        let solve = |(index, bridge): (usize, &Bridge)| {
            bridge.puzzle.solve_by(Method::Auto, budget).map_err(|error| on_bridge(index, &error))
        };
        let bridges = self.bridges.iter().enumerate().map(solve).collect::<Result<Vec<_>>>()?;
        let Some(totals) = bridges.iter().map(Solution::total).collect::<Option<Vec<_>>>() else {
            return Ok(JourneySolution { status: Status::Impossible, total: None, bridges });
        };
        let total = totals.into_iter().try_fold(Time::default(), Time::checked_add);
        let total = total.ok_or_else(|| too_fine("the bridges' totals together are"))?;
        let status = match bridges.iter().find(|bridge| bridge.status != Status::Optimal) {
            Some(unproved) => unproved.status,
            None if self.in_time(total) => Status::Optimal,
            None => Status::OverLimit,
        };
        Ok(JourneySolution { status, total: Some(total), bridges })
    }
}

/// An error about one bridge's puzzle, as an error about the journey.
pub(crate) fn on_bridge(index: usize, error: &Error) -> Error {
    let named = Error::new(error.kind(), format!("on bridge {}, {}", index + 1, error.message()));
    error.help().into_iter().fold(named, Error::with_help)
}
