//! The cheapest shuttles that pay off the returns that trips with no runner leave owing.
//!
//! When only slow people go over, someone fast must be there already to return the torch. A shuttle takes
//! fast people over for that alone. A larger one serves more trips but has slower members, so sizes are mixed.

use super::priced::Price;
use super::{Cost, Crowd};

/// An unbounded knapsack. A shuttle takes the `j` fastest over, all of whom come back, and pays off `j - 1`.
///
/// Say that the shuttle with the best price pays off `p`. Among any `p` others, some pay off a multiple
/// of `p`, and can give way to it. So past `p` times the most that one pays off, it is always one of the cheapest set.
pub(super) struct Shuttles {
    /// The least that any shuttle costs for each return that it pays off: that shuttle's cost, over `p`.
    pub(super) price: Price,
    /// By returns owed, as far as that point.
    best: Vec<Cheapest>,
    /// Only a full trip of slow people adds to what is owed.
    most_owed: usize,
}

/// The cheapest way to pay off some returns. Of two that cost the same, the smaller size comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cheapest {
    cost: Cost,
    /// The size of one shuttle in it.
    size: u32,
}

impl Shuttles {
    pub(super) fn new(crowd: &Crowd) -> Self {
        let cost = |size: usize| crowd.slowest(size) + crowd.returns[size];
        let price_of = |size| Price { numer: cost(size), denom: size as Cost - 1 };
        let cheaper = |best: Price, next: Price| {
            if next.numer * best.denom < best.numer * next.denom { next } else { best }
        };
        let price = (3..=crowd.seats).map(price_of).fold(price_of(2), cheaper);
        let most_owed = crowd.len() / crowd.seats;
        let mut best = vec![Cheapest { cost: 0, size: 0 }];
        for owed in 1..=most_owed.min((price.denom as usize).saturating_mul(crowd.seats - 1)) {
            let sizes = 2..crowd.seats.min(owed + 1) + 1;
            let with =
                |size: usize| Cheapest { cost: best[owed + 1 - size].cost + cost(size), size: size as u32 };
            if let Some(cheapest) = sizes.map(with).min() {
                best.push(cheapest);
            }
        }
        Self { price, best, most_owed }
    }

    /// How many shuttles at the best price bring `owed` within the table, and what is then owed.
    fn reduce(&self, owed: usize) -> (usize, usize) {
        let paid = self.price.denom as usize;
        let count = owed.saturating_sub(self.best.len() - 1).div_ceil(paid);
        (count, owed - count * paid)
    }

    /// The cost for each number of returns owed, from 0. Any higher number costs as much as one of
    /// these that is lower by a multiple of `period`, plus the best price for the difference.
    pub(super) fn costs(&self, period: usize) -> impl Iterator<Item = Cost> {
        let most = self.most_owed.min(self.best.len() + self.price.denom as usize * period);
        (0..=most).map(|owed| self.cost(owed))
    }

    pub(super) fn cost(&self, owed: usize) -> Cost {
        let (count, rest) = self.reduce(owed);
        count as Cost * self.price.numer + self.best[rest].cost
    }

    pub(super) fn sizes(&self, owed: usize) -> Vec<u32> {
        let (count, mut owed) = self.reduce(owed);
        let mut sizes = vec![self.price.denom as u32 + 1; count];
        while owed > 0 {
            let size = self.best[owed].size;
            sizes.push(size);
            owed -= size as usize - 1;
        }
        sizes
    }
}
