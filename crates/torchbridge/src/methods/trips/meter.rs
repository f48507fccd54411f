//! Counts work, so that a run stops at the same point on every machine.

use crate::{Budget, Result, limits};

/// Progress is reported each time that this much more is spent.
const STRIDE: u64 = 1 << 20;

/// A unit of work is about one multiplication and addition.
pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    spent: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        Self { budget, spent: 0 }
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<()> {
        let before = self.spent;
        self.spent += work as u64;
        if before / STRIDE == self.spent / STRIDE {
            return Ok(());
        }
        self.budget.report("choosing trips", self.spent.min(self.limit()), self.limit())
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.limit().saturating_sub(self.spent)
    }

    pub(super) fn is_spent(&self) -> bool {
        self.spent >= self.limit()
    }

    /// Whoever lowers the budget's limit on a search wants a quick answer here too.
    fn limit(&self) -> u64 {
        self.budget.moves * limits::TRIPS_WORK
    }
}
