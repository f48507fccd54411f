//! What [`Puzzle::solve`], [`Puzzle::explain`] and [`Puzzle::proof`] give.

mod explain;
mod proof;
mod solution;

pub use explain::{Case, Cases, Explanation};
pub use proof::Proof;
pub use solution::{Solution, Status, WithinLimit};

pub use crate::methods::search::{Reached, SearchStep};

use crate::dispatch::{self, Finding, Need, Obstacle};
use crate::methods::plain;
use crate::{Budget, Error, ErrorKind, Foul, Method, MoveSet, Puzzle, Result, Schedule, Time, explore};

impl Puzzle {
    /// The fastest schedule, proved so, or the reason that there is none.
    ///
    /// ```
    /// use torchbridge::{Puzzle, Status, Time};
    ///
    /// let solution = Puzzle::new([1, 1, 4, 4, 4], 3)?.solve()?;
    /// assert_eq!((solution.status, solution.total()), (Status::Optimal, Some(Time::from(8))));
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn solve(&self) -> Result<Solution> {
        self.solve_by(Method::Auto, Budget::default())
    }

    /// The least total, whatever the limit, or `None` if the puzzle is impossible.
    ///
    /// For a crowd this takes much less time and memory than a schedule.
    pub fn optimum(&self, budget: Budget) -> Result<Option<Time>> {
        Ok(dispatch::prove(self, Need::Total, budget)?.total.map(|ticks| self.to_time(ticks)))
    }

    /// The plan that nearly everyone finds, in which the fastest escorts the others, or the rule that it breaks.
    pub fn naive(&self) -> Result<Schedule, Foul> {
        plain::naive::schedule(self)
    }

    /// Solves by a given method, within a budget.
    ///
    /// If a method that proves nothing finds no schedule for a puzzle that has one, the error is
    /// [`ErrorKind::NoSchedule`].
    pub fn solve_by(&self, method: Method, budget: Budget) -> Result<Solution> {
        let mut moves = MoveSet::Any;
        let Finding { method, schedule, shortfall, work, steps, .. } = match method {
            Method::Auto => dispatch::prove(self, Need::Schedule, budget)?,
            Method::Direct => dispatch::directly(self, Need::Schedule, budget)?
                .map_err(|why| Error::new(ErrorKind::NoSchedule, why))?,
            Method::Matching => dispatch::by_matching(self, budget)?,
            Method::Trips => dispatch::by_trips(self, budget)?,
            Method::Dijkstra | Method::AStar => dispatch::by_search(self, method, budget)?,
            Method::Exhaustive => {
                let (schedule, work);
                (schedule, work, moves) = explore::least_leaf(self, budget)?;
                Finding { work, ..Finding::new(method, schedule) }
            }
            Method::Naive => {
                let naive = self
                    .naive()
                    .map_err(|foul| format!("the naive plan breaks a rule at {}", foul.labelled()));
                Finding::new(method, self.unless_impossible(naive, budget)?)
            }
            Method::Random { trials, seed } => {
                let schedule;
                (schedule, moves) = explore::best_of_trials(self, trials, seed, budget)?;
                let found = schedule.ok_or_else(|| "every trial ran into a dead end".to_string());
                Finding { work: trials, ..Finding::new(method, self.unless_impossible(found, budget)?) }
            }
        };
        let proves_nothing = matches!(method, Method::Naive | Method::Random { .. });
        let bounded = schedule.as_ref().filter(|_| !proves_nothing);
        let lower_bound = bounded.map(|schedule| self.to_time(schedule.ticks() - shortfall));
        let status = match &schedule {
            None => Status::Impossible,
            Some(_) if proves_nothing || shortfall > 0 => Status::Feasible,
            Some(schedule) if self.in_time(schedule.total()) => Status::Optimal,
            Some(_) => Status::OverLimit,
        };
        let reason = (status == Status::Impossible).then(|| Obstacle::reason(self, budget)).transpose()?;
        let late_limit = self.limit_ticks().filter(|_| status == Status::OverLimit);
        let furthest = match late_limit.map(|limit| dispatch::furthest(self, limit, budget)) {
            Some(Err(error)) if matches!(error.kind(), ErrorKind::TooLarge(_)) => None,
            furthest => furthest.transpose()?,
        };
        let within_limit = furthest.map(|(people, schedule)| WithinLimit { people, schedule });
        Ok(Solution { status, schedule, lower_bound, reason, within_limit, method, moves, work, steps })
    }

    /// A method that proves nothing may fail, but that makes the puzzle impossible only if an exact one agrees.
    fn unless_impossible(&self, found: Result<Schedule, String>, budget: Budget) -> Result<Option<Schedule>> {
        match found {
            Ok(schedule) => Ok(Some(schedule)),
            Err(_) if self.optimum(budget) == Ok(None) => Ok(None),
            Err(why) => Err(Error::new(ErrorKind::NoSchedule, why)),
        }
    }
}
