//! The relaxed problem: charge a price for each return owed, instead of keeping count of them.
//!
//! The best way on then depends only on how many people are left, so one pass over them finds it.
//!
//! A *path* is the number of people left before each carrying trip and after the last. It starts at
//! everyone and stops at its first count of one bridge-load or less, its *end*.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Cost, Crowd};

/// The price of one return owed, as an exact fraction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Price {
    pub(super) numer: Cost,
    pub(super) denom: Cost,
}

impl Price {
    /// How much more than this price it is to pay `cost` for `owed` returns, times the denominator.
    pub(super) fn surcharge(self, cost: Cost, owed: usize) -> Cost {
        cost * self.denom - self.numer * owed as Cost
    }
}

/// Rules an end out. It is above any real cost, and adding real costs to it cannot overflow.
pub(super) const BARRED: Cost = 1 << 120;

/// Up to this many choices of runners, trying each is quicker than keeping a queue.
const FEW_RUNNERS: usize = 8;

/// A count of people to step to, which is the best one from the count `from` on.
#[derive(Clone, Copy)]
struct Landing {
    place: usize,
    from: usize,
}

/// The least priced cost from every number of people left, all multiplied by the price's denominator.
pub(super) struct Priced<'a> {
    crowd: &'a Crowd<'a>,
    pub(super) price: Price,
    /// Until [`Self::complete`], it stops at the count from which no trip needs a runner.
    pub(super) to_end: Vec<Cost>,
    /// For each count up to that one, the fewest runners that a cheapest first trip has.
    runners: Vec<u32>,
    /// The priced cost of a trip's runners, by their number.
    runner_costs: Vec<Cost>,
    seats: usize,
}

impl<'a> Priced<'a> {
    /// `ends[left]` is the scaled cost of stopping with `left` people, for `left` from 0 to the seats.
    pub(super) fn new(crowd: &'a Crowd<'a>, price: Price, mut ends: Vec<Cost>) -> Self {
        let runner_cost =
            |runners: usize| crowd.returns[runners] * price.denom + price.numer * (1 - runners as Cost);
        let runner_costs = (0..crowd.seats).map(runner_cost).collect();
        ends.reserve_exact(crowd.len() - crowd.seats);
        let mut runners = Vec::with_capacity(crowd.len() + 1);
        runners.resize(ends.len(), 0);
        let mut priced = Self { crowd, price, to_end: ends, runners, runner_costs, seats: crowd.seats };
        // Swapping two trips so that the longer step comes first costs nothing extra, away from the end.
        // So no count needs more runners than the most used by the bridge-load of counts below it.
        let mut most_runners = crowd.seats - 1;
        for times in crowd.times[crowd.seats..].chunks(crowd.seats) {
            most_runners = match most_runners {
                0 => break,
                1..FEW_RUNNERS => priced.extend_by_trying(times, most_runners),
                _ => priced.extend_by_queue(times, most_runners),
            };
        }
        priced
    }

    pub(super) fn complete(&mut self) {
        for left in self.to_end.len()..=self.crowd.len() {
            let own = self.scaled(self.crowd.times[left - 1]) + self.runner_costs[0];
            self.to_end.push(self.to_end[left - self.seats] + own);
        }
    }

    /// The least cost from everyone.
    pub(super) fn least(&self) -> Cost {
        let mut left = self.crowd.len();
        let mut trips = 0;
        let mut time = 0;
        while left >= self.to_end.len() {
            time += self.crowd.slowest(left);
            trips += 1;
            left -= self.seats;
        }
        time * self.price.denom + trips * self.runner_costs[0] + self.to_end[left]
    }

    /// The cost of going on from `left` people by each number of runners, without the first trip's own time.
    #[inline]
    fn choices(&self, left: usize, most_runners: usize) -> impl Iterator<Item = (usize, Cost)> {
        let onward = &self.to_end[left - self.seats..=left - self.seats + most_runners];
        onward.iter().zip(&self.runner_costs).map(|(onward, own)| onward + own).enumerate()
    }

    #[inline]
    fn push(&mut self, time: u64, (runners, onward): (usize, Cost)) {
        self.runners.push(runners as u32);
        self.to_end.push(onward + self.scaled(time));
    }

    #[inline]
    fn scaled(&self, time: u64) -> Cost {
        // The denominator is below the number of seats, so this is one machine multiplication.
        (u128::from(time) * u128::from(self.price.denom as u64)) as Cost
    }

    /// Adds the counts whose slowest have these `times`, and gives the most runners that any of them uses.
    fn extend_by_trying(&mut self, times: &[u64], most_runners: usize) -> usize {
        let mut used = 0;
        for &time in times {
            let best = self.choices(self.to_end.len(), most_runners).min_by_key(|&(_, cost)| cost);
            let best = best.unwrap_or_default();
            self.push(time, best);
            used = used.max(best.0);
        }
        used
    }

    /// The same, in logarithmic time a count. Runner costs are convex, so once a higher count is the
    /// better place to step to, it stays so.
    fn extend_by_queue(&mut self, times: &[u64], most_runners: usize) -> usize {
        let first = self.to_end.len();
        let seats = self.seats;
        let mut queue: VecDeque<Landing> = VecDeque::new();
        let mut next_place = first - seats;
        let mut used = 0;
        for (left, &time) in (first..).zip(times) {
            while queue.get(1).is_some_and(|second| second.from <= left) {
                queue.pop_front();
            }
            while next_place <= left - seats + most_runners {
                self.enqueue(&mut queue, next_place, left);
                next_place += 1;
            }
            let place = queue[0].place;
            let runners = place + seats - left;
            self.push(time, (runners, self.via(place, left)));
            used = used.max(runners);
        }
        used
    }

    /// The cost of going on from `left` people by a step to `place`, without that trip's own time.
    #[inline]
    fn via(&self, place: usize, left: usize) -> Cost {
        self.to_end[place] + self.runner_costs[place + self.seats - left]
    }

    /// Whether `place` is a better step from `left` people than `old`, which is lower and may be out of reach.
    #[inline]
    fn beats(&self, place: usize, old: usize, left: usize) -> bool {
        left > old + self.seats || self.via(place, left) < self.via(old, left)
    }

    /// Adds `place` to the queue, and drops those that are never the best from `left` people on.
    #[inline]
    fn enqueue(&self, queue: &mut VecDeque<Landing>, place: usize, left: usize) {
        while queue.back().is_some_and(|old| self.beats(place, old.place, old.from.max(left))) {
            queue.pop_back();
        }
        let from = queue.back().map_or(left, |old| self.takes_over(place, old.place, old.from.max(left)));
        queue.push_back(Landing { place, from });
    }

    /// The first count at which `place` beats `old`. It does not at `loses`.
    #[inline]
    fn takes_over(&self, place: usize, old: usize, mut loses: usize) -> usize {
        let mut wins = old + self.seats + 1;
        // With equal times, a place usually stays the better one until it is out of reach.
        if !self.beats(place, old, wins - 1) {
            return wins;
        }
        while wins - loses > 1 {
            let middle = loses.midpoint(wins);
            if self.beats(place, old, middle) {
                wins = middle;
            } else {
                loses = middle;
            }
        }
        wins
    }

    /// The cheapest path that has the fewest trips.
    pub(super) fn shortest_path(&self) -> Vec<usize> {
        self.path(|left| self.runners.get(left).map_or(0, |&runners| runners as usize))
    }

    /// The cheapest path that has the most trips. The table must be complete.
    pub(super) fn longest_path(&self) -> Vec<usize> {
        let best = |left| self.choices(left, self.seats - 1).max_by_key(|&(_, cost)| Reverse(cost));
        self.path(|left| best(left).unwrap_or_default().0)
    }

    fn path(&self, runners: impl Fn(usize) -> usize) -> Vec<usize> {
        let next = |&left: &usize| (left > self.seats).then(|| left - self.seats + runners(left));
        std::iter::successors(Some(self.crowd.len()), next).collect()
    }
}
