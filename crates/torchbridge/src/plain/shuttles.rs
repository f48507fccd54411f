//! The cheapest shuttles that pay off the returns that trips with no runner leave owing.

use super::{Cost, Crowd};

/// An unbounded knapsack. A shuttle takes the `j` fastest over, all of whom come back, and pays off `j - 1`.
pub(super) struct Shuttles {
    /// By returns owed: the least cost, and the size of one shuttle in it.
    best: Vec<(Cost, u32)>,
}

impl Crowd<'_> {
    pub(super) fn shuttle_cost(&self, size: usize) -> Cost {
        self.slowest(size) + self.returns[size]
    }
}

impl Shuttles {
    pub(super) fn new(crowd: &Crowd) -> Self {
        // Only a full trip of slow people adds to what is owed.
        let most_owed = crowd.len() / crowd.seats;
        let mut best = Vec::with_capacity(most_owed + 1);
        best.push((0, 0));
        for owed in 1..=most_owed {
            let sizes = 2..crowd.seats.min(owed + 1) + 1;
            let cheapest =
                sizes.map(|size| (best[owed + 1 - size].0 + crowd.shuttle_cost(size), size as u32)).min();
            best.extend(cheapest);
        }
        Self { best }
    }

    /// The cost for each number of returns owed, from 0.
    pub(super) fn costs(&self) -> impl Iterator<Item = Cost> {
        self.best.iter().map(|&(cost, _)| cost)
    }

    pub(super) fn cost(&self, owed: usize) -> Cost {
        self.best[owed].0
    }

    pub(super) fn sizes(&self, mut owed: usize) -> Vec<u32> {
        let mut sizes = Vec::new();
        while owed > 0 {
            let size = self.best[owed].1;
            sizes.push(size);
            owed -= size as usize - 1;
        }
        sizes
    }
}
