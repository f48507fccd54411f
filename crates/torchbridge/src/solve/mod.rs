//! Picks a method that is exact for a puzzle's rules, and completes its result.

mod explain;
mod obstacle;
mod solution;

use obstacle::obstacle;
pub use solution::{Method, Solution, Status, WithinLimit};

use crate::methods::plain::{self, Ranking};
use crate::puzzle::Ticks;
use crate::space::{Space, astar, check_search_people, dijkstra};
use crate::words::people;
use crate::{Budget, Error, ErrorKind, Foul, MoveSet, Puzzle, Result, Schedule, Time, explore};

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
        Ok(match without_search(self, budget)? {
            Known::Total(total) => Some(self.to_time(total)),
            Known::Impossible => None,
            Known::Nothing => search(self, Method::Auto, budget)?.0.as_ref().map(Schedule::total),
        })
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
        let crossings =
            |schedule: &Option<Schedule>| schedule.as_ref().map_or(0, |found| found.crossings().len() as u64);
        let (method, schedule, work, moves) = match method {
            Method::Auto | Method::Direct => match direct(self, budget)? {
                Ok(schedule) => (Method::Direct, schedule, None, MoveSet::Any),
                Err(_) if method == Method::Auto => {
                    let (schedule, work) = search(self, method, budget)?;
                    (Method::Dijkstra, schedule, Some(work), MoveSet::Any)
                }
                Err(why) => return Err(Error::new(ErrorKind::NoSchedule, why)),
            },
            Method::Dijkstra | Method::AStar => {
                let (schedule, work) = search(self, method, budget)?;
                (method, schedule, Some(work), MoveSet::Any)
            }
            Method::Exhaustive => {
                let (schedule, work, moves) = explore::least_leaf(self, budget)?;
                (method, schedule, Some(work), moves)
            }
            Method::Naive => {
                let naive = self.naive().map_err(|foul| format!("the naive plan breaks a rule at {foul}"));
                (method, self.unless_impossible(naive, budget)?, None, MoveSet::Any)
            }
            Method::Random { trials, seed } => {
                let (schedule, moves) = explore::best_of_trials(self, trials, seed, budget)?;
                let found = schedule.ok_or_else(|| "every trial ran into a dead end".to_string());
                (method, self.unless_impossible(found, budget)?, Some(trials), moves)
            }
        };
        let work = work.unwrap_or_else(|| crossings(&schedule));
        let status = match &schedule {
            None => Status::Impossible,
            Some(_) if matches!(method, Method::Naive | Method::Random { .. }) => Status::Feasible,
            Some(schedule) if self.in_time(schedule.total()) => Status::Optimal,
            Some(_) => Status::OverLimit,
        };
        let reason = (status == Status::Impossible).then(|| why_impossible(self, budget)).transpose()?;
        let late_limit = self.limit_ticks().filter(|_| status == Status::OverLimit);
        let within_limit = late_limit.map(|limit| within_limit(self, limit, budget)).transpose()?;
        Ok(Solution { status, schedule, reason, within_limit, method, moves, work })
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

/// What can be proved about a puzzle at any size.
pub(crate) enum Known {
    Total(Ticks),
    Impossible,
    Nothing,
}

pub(crate) fn without_search(puzzle: &Puzzle, budget: Budget) -> Result<Known> {
    let total = if puzzle.is_plain() {
        plain::puzzle_optimum(puzzle, budget)?
    } else {
        let Ok(schedule) = direct(puzzle, budget)? else { return Ok(Known::Nothing) };
        schedule.as_ref().map(Schedule::ticks)
    };
    Ok(total.map_or(Known::Impossible, Known::Total))
}

/// The fastest schedule or that there is none, if the plain methods can tell. Otherwise, why they cannot.
///
/// House rules that only forbid groups cannot make anything faster, so a plain optimum that obeys them stands.
fn direct(puzzle: &Puzzle, budget: Budget) -> Result<Result<Option<Schedule>, String>> {
    if puzzle.starts_at_goal() {
        return Ok(Ok(Some(crate::Referee::new(puzzle).into_schedule())));
    }
    if obstacle(puzzle).is_some() {
        return Ok(Ok(None));
    }
    if !puzzle.is_one_way() {
        return Ok(Err("it needs everyone and the torch to go from the near bank to the far one".into()));
    }
    let Ranking { people, times } = Ranking::new(puzzle);
    let plan = plain::plan(&times, puzzle.seats(), budget)?;
    drop(times);
    let schedule = plan.map(|plan| plan.schedule(puzzle, &people)).transpose();
    Ok(schedule.map_err(|foul| format!("its schedule breaks a house rule at {foul}")))
}

fn searchable(puzzle: &Puzzle) -> Result<Space<'_>> {
    check_search_people(puzzle)?;
    Space::new(puzzle)
}

fn search(puzzle: &Puzzle, method: Method, budget: Budget) -> Result<(Option<Schedule>, u64)> {
    let space = searchable(puzzle)?;
    let fastest = match method {
        Method::AStar => astar::fastest,
        Method::Dijkstra => dijkstra::fastest,
        _ => dijkstra::fastest_from_both_ends,
    };
    let (path, work) = fastest(&space, budget)?;
    Ok((path.map(|path| space.schedule(path)).transpose()?, work))
}

fn why_impossible(puzzle: &Puzzle, budget: Budget) -> Result<String> {
    if let Some(reason) = obstacle(puzzle) {
        return Ok(reason);
    }
    let space = searchable(puzzle)?;
    if space.moves(space.start, MoveSet::Any).next().is_none() {
        return Ok("the rules allow no first crossing".into());
    }
    let (_, most) = dijkstra::furthest(&space, Ticks::MAX, budget)?;
    Ok(format!(
        "however they cross, at most {most} of the {} can be on their goal bank at once",
        people(puzzle.len())
    ))
}

fn within_limit(puzzle: &Puzzle, limit: Ticks, budget: Budget) -> Result<WithinLimit> {
    if puzzle.is_one_way() {
        let Ranking { people, times } = Ranking::new(puzzle);
        let most = plain::most_within(&times, puzzle.seats(), limit, budget)?;
        let plan = plain::plan(&times[..most], puzzle.seats(), budget)?;
        if let Some(Ok(schedule)) = plan.map(|plan| plan.schedule(puzzle, &people)) {
            return Ok(WithinLimit { people: most, schedule });
        }
    }
    let space = searchable(puzzle)?;
    let (path, people) = dijkstra::furthest(&space, limit, budget)?;
    Ok(WithinLimit { people, schedule: space.schedule(path)? })
}
