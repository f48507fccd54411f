//! How many schedules there are.

use std::fmt;

use num_bigint::BigUint;

use super::distances::could_loop;
use super::list::ListOptions;
use super::sweep::{Measure, Sweep};
use super::walk::{Leaf, Lookahead, Pruning, Walk};
use crate::dispatch::Search;
use crate::puzzle::Ticks;
use crate::words::{commas, people};
use crate::{Budget, Error, Limit, MoveSet, Puzzle, Remaining, Result, limits};

const NODES_BETWEEN_REPORTS: u64 = 256;

/// A number of schedules. It prints as its digits, after "more than" if counting had to stop.
///
/// ```
/// use torchbridge::explore::{Count, ListOptions};
/// use torchbridge::{Budget, Puzzle};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let options = ListOptions::default();
/// assert_eq!(Count::new(&puzzle, options, Budget::default())?.to_string(), "2");
/// assert_eq!(Count::new(&puzzle, options.all(), Budget::default())?.to_string(), "108");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    number: BigUint,
    exact: bool,
}

impl Count {
    /// Counts what a [`Listing`](super::Listing) with the same options would list.
    ///
    /// Schedules that could go round a loop can only be counted by walking them, which stops at a million,
    /// or sooner if they are very slow to walk.
    ///
    /// # Errors
    ///
    /// If the puzzle is too large to count, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, options: ListOptions, budget: Budget) -> Result<Self> {
        let mut search = Search::new(puzzle, budget);
        let set = options.choose_moves(&mut search)?.set;
        if options.plans {
            return Ok(Self::exactly(options.find_plans(search.into_remaining(set)?, budget)?.len()));
        }
        if options.is_unbounded() && set == MoveSet::Regular && !puzzle.has_house_rules() {
            return Ok(Self::exactly(plain_regular(puzzle, 0, budget)?).at_most(options.most()));
        }
        let remaining = search.into_remaining(set)?;
        let Some(best) = remaining.best() else { return Ok(Self::exactly(0u8)) };
        let within = options.greatest_total(&remaining);
        if !could_loop(&remaining, within.saturating_sub(best)) {
            let within = (!options.is_unbounded()).then_some(within);
            return Ok(Self::swept(&remaining, within, budget)?.at_most(options.most()));
        }
        let most = options.most().unwrap_or(u64::MAX).min(limits::WALKED_SCHEDULES);
        let count = Self::walked(&Lookahead::to_goal(remaining, budget)?, within, most, budget)?
            .at_most(options.most());
        if !count.exact && options.only_optimal() { Err(free_loops()) } else { Ok(count) }
    }

    /// Whether this is the whole count, and not only a number that it passes.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether there is no schedule.
    pub fn is_zero(&self) -> bool {
        self.exact && self.number == BigUint::ZERO
    }

    fn exactly(number: impl Into<BigUint>) -> Self {
        Self { number: number.into(), exact: true }
    }

    fn at_most(self, most: Option<u64>) -> Self {
        most.filter(|&most| self.number >= most.into()).map_or(self, Self::exactly)
    }

    /// Counts the schedules up to a total that leaves no room for a loop.
    pub(crate) fn swept(remaining: &Remaining, within: Option<Ticks>, budget: Budget) -> Result<Self> {
        Ok(Self::exactly(Sweep::within(remaining, Measure::Count, within, budget)?.to_integer()))
    }

    fn walked(lookahead: &Lookahead, within: Ticks, most: u64, budget: Budget) -> Result<Self> {
        let pruning = Pruning { within: Some(within), depth: None };
        let more_than = |number: u64| Ok(Self { number: number.into(), exact: false });
        if lookahead.surely_more_schedules_than(most, pruning) {
            return more_than(most);
        }
        let mut walk = Walk::new(lookahead, pruning);
        let mut found = 0;
        let mut nodes = 0u64;
        while let Some(step) = walk.next(lookahead) {
            nodes += 1;
            if nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
                budget.report("counting", found, most)?;
            }
            found += u64::from(step.leaf == Some(Leaf::Finished));
            // Every branch in waiting leads to at least one more schedule.
            if found + walk.waiting() > most {
                return more_than(most);
            }
            if walk.waiting() > 0 && walk.check_work().is_err() {
                return more_than(found);
            }
        }
        Ok(Self::exactly(found))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.exact { "" } else { "more than " }, self.number)
    }
}

pub(super) fn free_loops() -> Error {
    let message = format!(
        "a time of 0 makes loops that cost nothing, so the optimal schedules must be walked, and that passes the limit of {}, or takes too long",
        commas(limits::WALKED_SCHEDULES)
    );
    Error::too_large(Limit::Schedules, message)
        .with_help("use regular moves, or give everyone a time above 0")
}

/// The tree of regular moves under plain rules, where only the number of people left matters.
///
/// A leaf counts 1 and any other node counts `inner`, so 0 gives the schedules and 1 the nodes.
pub(super) fn plain_regular(puzzle: &Puzzle, inner: u8, budget: Budget) -> Result<BigUint> {
    let everyone = puzzle.len();
    let seats = puzzle.seats();
    if everyone > limits::COUNTED_PEOPLE || (everyone as u128).pow(2) * seats as u128 > limits::COUNTING_WORK
    {
        let message = format!(
            "{} at capacity {seats} are too many to count: the limit is {} people, and {} for people × people × capacity",
            people(everyone),
            commas(limits::COUNTED_PEOPLE),
            commas(limits::COUNTING_WORK)
        );
        return Err(Error::too_large(Limit::Schedules, message));
    }
    // `below[left]` is the count from a position with `left` people and the torch on the near bank.
    let mut below = vec![BigUint::from(1u8)];
    for left in 1..=everyone {
        budget.report("counting", left as u64, everyone as u64)?;
        let mut count = BigUint::from(inner) + u8::from(left <= seats);
        let mut groups = BigUint::from(left);
        for size in 2..=seats.min(left - 1) {
            groups = groups * (left - size + 1) / size;
            count += &groups * (everyone - left + size) * &below[left - size + 1] + &groups * inner;
        }
        below.push(count);
        if let Some(unneeded) = left.checked_sub(seats) {
            below[unneeded] = BigUint::ZERO;
        }
    }
    Ok(below.swap_remove(everyone))
}
