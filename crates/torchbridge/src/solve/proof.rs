//! A proof of the optimum that needs no solver to check.

use crate::methods::trips::{self, Argument, Party};
use crate::puzzle::Class;
use crate::{Budget, Error, Limit, Puzzle, Referee, Result, Schedule, Solution};

/// A fastest schedule, and prices that show that nothing beats it. The `report` module writes it as a file.
#[derive(Clone, Debug)]
pub struct Proof {
    pub(crate) party: Party,
    pub(crate) argument: Argument,
    schedule: Schedule,
}

impl Proof {
    /// The fastest schedule.
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// How many cases the schedules are split into, each with its own prices.
    pub fn cases(&self) -> usize {
        self.argument.cases()
    }
}

impl Puzzle {
    /// Proves the optimum by prices, whatever the limit. The proof keeps `solution`'s schedule, if that is a fastest one.
    ///
    /// ```
    /// use torchbridge::{Budget, Puzzle};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
    /// assert_eq!(puzzle.proof(&puzzle.solve()?, Budget::default())?.cases(), 1);
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Not every puzzle has such a proof. The error is then of the kind [`Limit::Proof`]. It also fails if the times
    /// are too finely divided, if `solution` is of another puzzle, or if the budget's watcher stops it.
    pub fn proof(&self, solution: &Solution, budget: Budget) -> Result<Proof> {
        let none = |why: &str| Error::too_large(Limit::Proof, format!("there is no proof by prices: {why}"));
        let start = solution.schedule.as_ref().ok_or_else(|| none("the puzzle is impossible"))?;
        if let Some(why) = self.beyond(Class::OneWay) {
            return Err(none(&why));
        }
        let mut referee = Referee::new(self);
        start.crossings().try_for_each(|crossing| referee.cross(crossing.people.iter().copied()))?;
        if !referee.is_finished() {
            return Err(Error::invalid("the solution is of another puzzle"));
        }
        trips::check_size(self).map_err(|error| none(error.message()))?;
        let bounded = trips::improve(self, referee.into_schedule(), budget)?;
        match bounded.argument(budget)? {
            Some(argument) => Ok(Proof { party: bounded.party, argument, schedule: bounded.schedule }),
            None => Err(none(&format!(
                "a schedule takes {}, and prices show only that none beats {}",
                self.show(bounded.schedule.ticks()),
                self.show(bounded.lower_bound)
            ))),
        }
    }
}
