//! Counts work, so that a run stops at the same point on every machine.

use crate::{Budget, Result, limits};

/// Progress is reported each time that this much more is spent.
const STRIDE: u64 = 1 << 20;

/// A unit of work is about one multiplication and addition.
pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
    limit: u64,
}

impl<'a> Meter<'a> {
    /// Whoever lowers the budget's limit on a search wants a quick answer here too.
    pub(super) fn new(people: usize, budget: Budget<'a>) -> Self {
        let is_class = (limits::SEARCH_PEOPLE + 1..=limits::CLASS_PEOPLE).contains(&people);
        let limit = budget.moves * limits::TRIPS_WORK * if is_class { limits::CLASS_WORK } else { 1 };
        Self { budget, spent: 0, limit }
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<()> {
        let before = self.spent;
        self.spent += work as u64;
        if before / STRIDE == self.spent / STRIDE {
            return Ok(());
        }
        self.budget.report("choosing trips", self.spent.min(self.limit), self.limit)
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }
}
