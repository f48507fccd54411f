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
mod groups;
mod meter;
mod order;
mod part;
mod prices;
mod relaxed;
mod simplex;
mod splits;

use groups::Groups;
pub(crate) use groups::check_size;

use crate::puzzle::Ticks;
use crate::{Budget, Puzzle, Result, Schedule};

/// A total, in units of the greatest time that divides everyone's.
type Steps = u64;

/// The best schedule found, and what is proved of the rest.
pub(crate) struct Bounded {
    pub(crate) schedule: Schedule,
    /// No schedule is faster than this.
    pub(crate) lower_bound: Ticks,
    /// How many parts of the puzzle were solved.
    pub(crate) parts: u64,
}

/// Improves on `start`, any schedule of a one-way puzzle, until the bound meets it or the budget is spent.
///
/// The puzzle must have passed [`check_size`].
pub(crate) fn improve(puzzle: &Puzzle, start: Schedule, budget: Budget) -> Result<Bounded> {
    if start.ticks() == 0 {
        return Ok(Bounded { schedule: start, lower_bound: 0, parts: 0 });
    }
    branching::search(&Groups::new(puzzle, budget)?, start, budget)
}
