//! The one place that picks a method. `solve`, `optimum`, `check` and the explorers all get their proofs here.

mod obstacle;
mod one_way;
mod search;

pub(crate) use obstacle::Obstacle;
pub(crate) use one_way::{by_matching, by_trips};
pub(crate) use search::Search;

use crate::methods::plain::{self, Ranking};
use crate::methods::search::{SearchStep, Searched, astar, dijkstra};
use crate::puzzle::{Class, Ticks};
use crate::space::Space;
use crate::{Budget, Method, Puzzle, Referee, Result, Schedule};

/// What the caller wants. For a crowd, a total takes much less time and memory than a schedule.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Total,
    Schedule,
}

/// What a method found. Every finding that this module gives is proved, unless it has a `shortfall`.
pub(crate) struct Finding {
    pub(crate) method: Method,
    /// The total, or `None` if the puzzle is impossible.
    pub(crate) total: Option<Ticks>,
    /// A schedule with that total. It may be left out for [`Need::Total`].
    pub(crate) schedule: Option<Schedule>,
    /// How far below the total the proved lower bound is.
    pub(crate) shortfall: Ticks,
    pub(crate) work: u64,
    pub(crate) steps: Vec<SearchStep>,
}

impl Finding {
    /// A schedule, or that there is none. The work is the crossings built.
    pub(crate) fn new(method: Method, schedule: Option<Schedule>) -> Self {
        let work = schedule.as_ref().map_or(0, |schedule| schedule.crossings().len() as u64);
        let total = schedule.as_ref().map(Schedule::ticks);
        Self { schedule, work, ..Self::total_only(method, total) }
    }

    fn total_only(method: Method, total: Option<Ticks>) -> Self {
        Self { method, total, schedule: None, shortfall: 0, work: 0, steps: Vec::new() }
    }
}

/// Settles `puzzle` by the quickest method that is exact for its rules.
pub(crate) fn prove(puzzle: &Puzzle, need: Need, budget: Budget) -> Result<Finding> {
    prove_with(puzzle, need, budget, || by_search(puzzle, Method::Auto, budget))
}

/// The same, for a caller that has its own way to search, should it come to that.
fn prove_with(
    puzzle: &Puzzle,
    need: Need,
    budget: Budget,
    search: impl FnOnce() -> Result<Finding>,
) -> Result<Finding> {
    match directly(puzzle, need, budget)? {
        Ok(finding) => Ok(finding),
        Err(_) if puzzle.class() <= Class::OneWay && puzzle.seats() == 2 => by_matching(puzzle, budget),
        Err(_) if puzzle.class() <= Class::OneWay => one_way::by_trips_or(puzzle, budget, search),
        Err(_) => search(),
    }
}

/// Settles a puzzle of any size by the methods for plain rules, or says why they cannot.
///
/// A plain optimum that obeys the house rules stands. That holds only for rules that forbid groups: they take
/// schedules away and add none, so nothing gets faster. A rule that changed a time, a start or a goal could make
/// something faster, and such a puzzle is of the general class, which does not get past the test for it.
pub(crate) fn directly(puzzle: &Puzzle, need: Need, budget: Budget) -> Result<Result<Finding, String>> {
    if need == Need::Total && !puzzle.has_house_rules() {
        return Ok(Ok(Finding::total_only(Method::Direct, plain::puzzle_optimum(puzzle, budget)?)));
    }
    if puzzle.starts_at_goal() {
        return Ok(Ok(Finding::new(Method::Direct, Some(Referee::new(puzzle).into_schedule()))));
    }
    if Obstacle::at_a_glance(puzzle).is_some() {
        return Ok(Ok(Finding::new(Method::Direct, None)));
    }
    if let Some(why) = puzzle.beyond(Class::Forbidding) {
        return Ok(Err(why));
    }
    let Ranking { people, times } = Ranking::new(puzzle);
    let plan = plain::plan(&times, puzzle.seats(), budget)?;
    drop(times);
    Ok(match plan.map(|plan| plan.schedule(puzzle, &people)).transpose() {
        Ok(schedule) => Ok(Finding::new(Method::Direct, schedule)),
        Err(foul) => Err(format!("its schedule breaks a house rule at {}", foul.labelled())),
    })
}

/// Settles a puzzle under any rules by the search that `method` names, or else by the quickest.
pub(crate) fn by_search(puzzle: &Puzzle, method: Method, budget: Budget) -> Result<Finding> {
    let space = Space::searchable(puzzle)?;
    let (method, Searched { path, settled: work, steps }) = match method {
        Method::AStar => (method, astar::fastest(&space, budget)?),
        Method::Dijkstra => (method, dijkstra::fastest(&space, budget)?),
        _ => (Method::Dijkstra, dijkstra::fastest_from_both_ends(&space, budget)?),
    };
    let schedule = path.map(|path| space.schedule(path)).transpose()?;
    Ok(Finding { work, steps, ..Finding::new(method, schedule) })
}

/// The most people who can be on their goal bank by `limit`, and a fastest way to get them there.
pub(crate) fn furthest(puzzle: &Puzzle, limit: Ticks, budget: Budget) -> Result<(usize, Schedule)> {
    if puzzle.class() <= Class::Forbidding {
        let Ranking { people, times } = Ranking::new(puzzle);
        let most = plain::most_within(&times, puzzle.seats(), limit, budget)?;
        let plan = plain::plan(&times[..most], puzzle.seats(), budget)?;
        if let Some(Ok(schedule)) = plan.map(|plan| plan.schedule(puzzle, &people)) {
            return Ok((most, schedule));
        }
    }
    let space = Space::searchable(puzzle)?;
    let (path, most) = dijkstra::furthest(&space, limit, budget)?;
    Ok((most, space.schedule(path)?))
}
