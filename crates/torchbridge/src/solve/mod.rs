//! What [`Puzzle::solve`], [`Puzzle::explain`] and [`Puzzle::proof`] give.

mod explain;
mod proof;
mod solution;

#[cfg(feature = "report")]
pub(crate) use explain::Idea;
pub use explain::{Case, Cases, Explanation, Reasoning, Turn, Turns};
pub use proof::Proof;
pub use solution::{Solution, Status, WithinLimit};

pub use crate::methods::search::{Reached, SearchStep, Tie, TieBreak};

use crate::dispatch::{self, Finding, Need, Obstacle};
use crate::methods::naive;
use crate::{
    Budget, Error, ErrorKind, Method, MoveSet, NoNaivePlan, Puzzle, Result, Schedule, Time, explore,
};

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
    ///
    /// # Errors
    ///
    /// If the puzzle is past the limits of every method that is exact for its rules. An impossible puzzle is no error.
    pub fn solve(&self) -> Result<Solution> {
        self.solve_by(Method::Auto, Budget::default())
    }

    /// The least total, whatever the limit, or `None` if the puzzle is impossible.
    ///
    /// For a crowd this takes much less time and memory than a schedule.
    ///
    /// # Errors
    ///
    /// As for [`Self::solve`], or if the budget's watcher stops it.
    pub fn optimum(&self, budget: Budget) -> Result<Option<Time>> {
        Ok(dispatch::prove(self, Need::Total, budget)?.total.map(|ticks| self.to_time(ticks)))
    }

    /// The plan that nearly everyone finds: the fastest in which the torch always comes straight back.
    ///
    /// Each of its returns is made by people from the crossing just before. Under plain rules, that means that the
    /// fastest escorts everyone.
    ///
    /// ```
    /// use torchbridge::{Person, Puzzle, Time};
    ///
    /// let dog = Person::new(1).carries_torch(false);
    /// let puzzle = Puzzle::builder().person(dog).people([2, 5, 10].map(Person::new)).build()?;
    /// assert_eq!(puzzle.naive()?.total(), Time::from(21));
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such plan. Also if the fastest may not escort everyone, and the puzzle has other starts or
    /// goals, or more than 200 people, or more than 12 at a capacity above 2.
    pub fn naive(&self) -> Result<Schedule, NoNaivePlan> {
        naive::schedule(self)
    }

    /// Solves by a given method, within a budget.
    ///
    /// # Errors
    ///
    /// If the puzzle is past the method's limits, or the budget's watcher stops it. If the method does not apply, or
    /// proves nothing and finds no schedule for a puzzle that has one, the error is [`ErrorKind::NoSchedule`].
    pub fn solve_by(&self, method: Method, budget: Budget) -> Result<Solution> {
        let (Finding { method, schedule, shortfall, work, steps, .. }, moves) = self.run(method, budget)?;
        let proves_nothing = matches!(method, Method::Naive | Method::Random { .. });
        let bounded = schedule.as_ref().filter(|_| !proves_nothing);
        let lower_bound = bounded.map(|schedule| self.to_time(schedule.ticks() - shortfall));
        let status = match &schedule {
            None => Status::Impossible,
            Some(_) if proves_nothing || shortfall > 0 => Status::Feasible,
            Some(schedule) if self.in_time(schedule.total()) => Status::Optimal,
            Some(_) => Status::OverLimit,
        };
        let reason = if status == Status::Impossible { Some(Obstacle::reason(self, budget)?) } else { None };
        let within_limit = if status == Status::OverLimit { self.most_in_time(budget)? } else { None };
        Ok(Solution { status, schedule, lower_bound, reason, within_limit, method, moves, work, steps })
    }

    /// What `method` finds, and the move set that it explored.
    fn run(&self, method: Method, budget: Budget) -> Result<(Finding, MoveSet)> {
        let finding = match method {
            Method::Auto => dispatch::prove(self, Need::Schedule, budget)?,
            Method::Direct => dispatch::directly(self, Need::Schedule, budget)?
                .map_err(|why| Error::new(ErrorKind::NoSchedule, why))?,
            Method::Matching => dispatch::by_matching(self, budget)?,
            Method::Trips => dispatch::by_trips(self, budget)?,
            Method::Dijkstra | Method::AStar => dispatch::by_search(self, method, budget)?,
            Method::Exhaustive => {
                let leaf = explore::least_leaf(self, budget)?;
                return Ok((Finding { work: leaf.nodes, ..Finding::new(method, leaf.schedule) }, leaf.moves));
            }
            Method::Naive => {
                let naive = self.naive().map_err(|why| why.labelled());
                Finding::new(method, self.unless_impossible(naive, budget)?)
            }
            Method::Random { trials, seed } => {
                let (schedule, moves) = explore::best_of_trials(self, trials, seed, budget)?;
                let found = schedule.ok_or_else(|| "every trial ran into a dead end".to_string());
                let schedule = self.unless_impossible(found, budget)?;
                return Ok((Finding { work: trials, ..Finding::new(method, schedule) }, moves));
            }
        };
        Ok((finding, MoveSet::Any))
    }

    /// The best that can be done by the limit, unless there is no limit or the search for it is too large.
    fn most_in_time(&self, budget: Budget) -> Result<Option<WithinLimit>> {
        let Some(limit) = self.limit_ticks() else { return Ok(None) };
        match dispatch::furthest(self, limit, budget) {
            Ok((people, schedule)) => Ok(Some(WithinLimit { people, schedule })),
            Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) => Ok(None),
            Err(error) => Err(error),
        }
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
