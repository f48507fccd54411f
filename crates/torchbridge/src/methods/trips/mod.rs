//! Wider bridges under house rules: choose how often each group crosses, and only then in what order.
//!
//! In any schedule each person goes over once more than they come back, and so does the torch. Those are
//! the *trip equations*. They say nothing of order, so they are far smaller than a search, and the
//! cheapest trips that obey them cost no more than any schedule. If those trips can be put in a legal
//! order, as they nearly always can, that is an optimum.
//!
//! The equations are solved in real numbers first, which may send half a group over. Then the puzzle is
//! split in two, say into "at most 15 trips over" and "at least 16", until the counts are whole. Floating
//! point only steers: each part is ruled out by [`prices`] that are checked in whole numbers.

mod branching;
mod conditions;
mod greedy;
mod meter;
mod order;
mod part;
mod party;
mod prices;
mod proof;
mod relaxed;
mod simplex;
mod splits;
mod walk;

pub(crate) use branching::Bounded;
#[cfg(feature = "report")]
pub(crate) use conditions::Condition;
pub(crate) use party::Party;
pub(crate) use prices::Prices;
pub(crate) use proof::Argument;

use crate::space::check_people;
use crate::words::commas;
use crate::{Budget, Error, Limit, Puzzle, Result, Schedule, limits};

/// A total, in units of the greatest time that divides everyone's.
type Steps = u64;

/// Refuses a puzzle for its number of people.
pub(crate) fn check_size(puzzle: &Puzzle) -> Result<()> {
    check_people(puzzle, "for the trip equations", limits::TRIPS_PEOPLE)
        .map_err(|error| error.with_help("use fewer people"))
}

/// Improves on `start`, any schedule of a one-way puzzle, until the bound meets it or the budget is spent.
///
/// The puzzle must have passed [`check_size`].
pub(crate) fn improve(puzzle: &Puzzle, start: Schedule, budget: Budget) -> Result<Bounded> {
    let party = Party::new(puzzle);
    let start = greedy::improve(&party, start);
    if party.longest_time() > limits::TRIPS_STEPS && start.crossings().len() > 1 {
        let most = commas(limits::TRIPS_STEPS);
        let message =
            format!("the trip equations need times of at most {most} times a unit that divides them all");
        return Err(Error::too_large(Limit::Search, message).with_help("round the times"));
    }
    branching::search(party, start, budget)
}
