//! What each two people gain by sharing an errand: the weights of the graph to be matched.

use super::Cost;
use crate::{Budget, Result};

/// A square table. It holds each gain twice over, so that every price stays a whole number.
pub(super) struct Gains {
    size: usize,
    doubled: Vec<Cost>,
}

impl Gains {
    /// Asks `gain` about each pair once. A pair that gains nothing, or less, is never matched.
    pub(super) fn new(size: usize, gain: impl Fn(usize, usize) -> Cost, budget: Budget) -> Result<Self> {
        let mut doubled = vec![0; size * size];
        for one in 0..size {
            budget.report("pricing pairs", one as u64, size as u64)?;
            for other in one + 1..size {
                let entry = 2 * gain(one, other).max(0);
                doubled[one * size + other] = entry;
                doubled[other * size + one] = entry;
            }
        }
        Ok(Self { size, doubled })
    }

    pub(super) fn len(&self) -> usize {
        self.size
    }

    pub(super) fn row(&self, one: usize) -> &[Cost] {
        &self.doubled[one * self.size..][..self.size]
    }

    pub(super) fn doubled(&self, one: usize, other: usize) -> Cost {
        self.doubled[one * self.size + other]
    }
}
