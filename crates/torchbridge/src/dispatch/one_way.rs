//! House rules when everyone goes from near to far, which need no search.

use super::{Finding, Obstacle};
use crate::error::Remedy;
use crate::methods::naive::escort;
use crate::methods::{matching, trips};
use crate::puzzle::Class;
use crate::space::Space;
use crate::{Budget, Error, ErrorKind, Foul, Method, Puzzle, Result, Schedule};

/// With fewer people than this, a search takes no longer than the trip equations.
const FEW: usize = 14;

fn does_not_apply(method: Method, why: &str) -> Error {
    Error::new(ErrorKind::NoSchedule, format!("the {method} method does not apply: {why}"))
}

/// Settles a one-way puzzle of capacity 2.
pub(crate) fn by_matching(puzzle: &Puzzle, budget: Budget) -> Result<Finding> {
    if let Some(why) = puzzle.beyond(Class::OneWay) {
        return Err(does_not_apply(Method::Matching, &why));
    }
    if puzzle.seats() > 2 {
        return Err(does_not_apply(Method::Matching, "it needs a bridge that holds only two"));
    }
    Ok(Finding::new(Method::Matching, two_at_a_time(puzzle, budget)?))
}

/// The fastest schedule in which no more than two cross at once. If there is none, no wider bridge would help.
fn two_at_a_time(puzzle: &Puzzle, budget: Budget) -> Result<Option<Schedule>> {
    if Obstacle::at_a_glance(puzzle).is_some() {
        Ok(None)
    } else if puzzle.len() < 2 {
        Ok(Some(escort::schedule(puzzle).map_err(Foul::into_bug)?))
    } else {
        matching::fastest(puzzle, budget)
    }
}

/// A schedule and a lower bound for a one-way puzzle of any capacity. They may not meet.
pub(crate) fn by_trips(puzzle: &Puzzle, budget: Budget) -> Result<Finding> {
    if let Some(why) = puzzle.beyond(Class::OneWay) {
        return Err(does_not_apply(Method::Trips, &why));
    }
    trips::check_size(puzzle)?;
    let Some(start) = two_at_a_time(puzzle, budget)? else { return Ok(Finding::new(Method::Trips, None)) };
    let trips::Bounded { schedule, lower_bound, parts, .. } = trips::improve(puzzle, start, budget)?;
    let shortfall = schedule.ticks() - lower_bound;
    Ok(Finding { shortfall, work: parts, ..Finding::new(Method::Trips, Some(schedule)) })
}

/// Settles a one-way puzzle by the trip equations if they prove their answer, and otherwise by `search`.
pub(super) fn by_trips_or(
    puzzle: &Puzzle,
    budget: Budget,
    search: impl FnOnce() -> Result<Finding>,
) -> Result<Finding> {
    if puzzle.len() < FEW {
        return search();
    }
    let moves = Space::searchable(puzzle).and_then(|space| space.check_searchable(budget));
    // While a search is possible, the trip equations get no longer than it would take.
    let work = *moves.as_ref().unwrap_or(&budget.moves);
    match (by_trips(puzzle, budget.search_moves(work)), moves) {
        (Ok(finding), _) if finding.shortfall == 0 => Ok(finding),
        (Ok(finding), Err(refusal)) => Err(unproved(puzzle, &finding, &refusal)),
        (Err(error), moves) if moves.is_err() || error.kind() == ErrorKind::Cancelled => Err(error),
        _ => search(),
    }
}

fn unproved(puzzle: &Puzzle, finding: &Finding, refusal: &Error) -> Error {
    let total = finding.total.unwrap_or_default();
    let message = format!(
        "{}; the trip equations found a schedule of {}, but proved only that none beats {}",
        refusal.message(),
        puzzle.show(total),
        puzzle.show(total - finding.shortfall)
    );
    Error::new(refusal.kind(), message)
        .with_help("the trips method gives that schedule")
        .with_remedy(Remedy::Method(Method::Trips))
}
