//! A party that crosses several bridges, and picks up or leaves people on the way.
//!
//! Everyone is over one bridge before anyone starts on the next. So each bridge is an ordinary [`Puzzle`], in
//! which a person's time is the bridge's length divided by their speed, and the journey takes the sum.
//!
//! ```
//! use torchbridge::Budget;
//! use torchbridge::journey::{BridgeBuilder, Hiker, Journey};
//!
//! let journey = Journey::builder()
//!     .hiker(Hiker::new(100).name("Ann"))
//!     .hiker(Hiker::new(50).name("Bob"))
//!     .bridge(BridgeBuilder::new(100))
//!     .bridge(BridgeBuilder::new(250).join(Hiker::new(20).name("Cy")))
//!     .build()?;
//! assert_eq!(journey.solve(Budget::default())?.total, Some(22.into()));
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod builder;
pub(crate) mod party;

use std::fmt;

pub use builder::{BridgeBuilder, Hiker, JourneyBuilder, Speed};

use crate::puzzle::exact::{Exact, too_fine};
use crate::{Budget, Error, Limit, Method, Puzzle, Result, Solution, Status, Time, Unit, WrittenTime};

/// Times that cannot be held exactly keep this many decimal places, and their total keeps nine.
const PLACES: u32 = 14;
const TOTAL_PLACES: u32 = 9;

/// Bridges in a row. [`Journey::builder`] makes one, and [`read::journey`](crate::read::journey) reads one.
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
    /// If the exact times have no common denominator that fits, each is rounded down to a multiple of this.
    pub rounding: Option<Time>,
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
    /// If the total is rounded, the most that it can differ from the true one, and from the fastest if it is optimal.
    pub max_error: Option<Time>,
    /// The solution for each bridge, on its own clock.
    pub bridges: Vec<Solution>,
}

impl Journey {
    /// Starts a journey with no hikers and no bridges.
    pub fn builder() -> JourneyBuilder {
        JourneyBuilder::default()
    }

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
    ///
    /// # Errors
    ///
    /// If the limit cannot be held exactly in the journey's unit.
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
    ///
    /// # Errors
    ///
    /// If a bridge is too large to prove, a rounded total is too close to the limit, or the budget's watcher stops it.
    pub fn solve(&self, budget: Budget) -> Result<JourneySolution> {
        let solve = |(index, bridge): (usize, &Bridge)| {
            bridge.puzzle.solve_by(Method::Auto, budget).map_err(|error| on_bridge(index, &error))
        };
        let bridges = self.bridges.iter().enumerate().map(solve).collect::<Result<Vec<_>>>()?;
        let Some(totals) = bridges.iter().map(Solution::total).collect::<Option<Vec<_>>>() else {
            return Ok(JourneySolution { status: Status::Impossible, total: None, max_error: None, bridges });
        };
        let exact = totals.iter().copied().try_fold(Time::default(), Time::checked_add);
        let (total, max_error) =
            match exact.filter(|_| self.bridges.iter().all(|bridge| bridge.rounding.is_none())) {
                Some(total) => (total, None),
                None => self.rounded(&totals, &bridges).map(|(total, error)| (total, Some(error)))?,
            };
        let status = match bridges.iter().find(|bridge| bridge.status != Status::Optimal) {
            Some(unproved) => unproved.status,
            None if self.in_time(total) => Status::Optimal,
            None => Status::OverLimit,
        };
        Ok(JourneySolution { status, total: Some(total), max_error, bridges })
    }

    /// The sum of the bridges' `totals` to nine places, and a bound on its error.
    ///
    /// With times rounded down, no true schedule beats a bridge's total. And the one that was found truly takes less
    /// than one step of rounding more on each crossing. So the true optimum lies between those two.
    fn rounded(&self, totals: &[Time], solutions: &[Solution]) -> Result<(Time, Time)> {
        let scale = 10u64.pow(PLACES);
        let step = 10u128.pow(PLACES - TOTAL_PLACES);
        let sum = totals.iter().fold(0u128, |sum, total| sum.saturating_add(total.0.floor_ticks(scale)));
        let lost = self.bridges.iter().zip(solutions).map(|(bridge, solution)| {
            let crossings = solution.schedule.as_ref().map_or(0, |schedule| schedule.crossings().len());
            1 + crossings as u128 * bridge.rounding.map_or(0, |rounding| rounding.0.floor_ticks(scale))
        });
        let total = sum.checked_add(step / 2).ok_or_else(|| too_fine("the bridges' totals together are"))?
            / step
            * step;
        let error = (lost.sum::<u128>() + step / 2).next_multiple_of(step);
        if self.limit.is_some_and(|limit| limit.0.floor_ticks(scale).abs_diff(total) <= error) {
            let message = "the total is rounded, and too close to the limit to say whether it is in time";
            return Err(Error::too_large(Limit::Precision, message).with_help("change the limit a little"));
        }
        Ok((Time(Exact::new(total, scale)), Time(Exact::new(error, scale))))
    }
}

/// An error about one bridge's puzzle, as an error about the journey.
pub(crate) fn on_bridge(index: usize, error: &Error) -> Error {
    let named = Error::new(error.kind(), format!("on bridge {}, {}", index + 1, error.message()));
    match error.help() {
        Some(help) => named.with_help(help),
        None => named,
    }
}

/// Reads a speed or a length.
pub(crate) fn number(noun: &str, text: &str) -> Result<Exact> {
    Exact::read(noun, text, "write a number such as 100, 2.5 or 100/3, with no unit")
}
