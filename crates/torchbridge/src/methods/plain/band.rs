//! Any capacity: the recurrence of Backhouse and Truong, kept to a narrow band around a guide.
//!
//! The slow cross in order, so all there is to choose is how many runners go with each trip. Trying every
//! choice takes quadratic time, but some best run of choices never strays far from the [`Guide`]'s.
//!
//! A state is the number of carrying trips made and of people left. The states after the same number
//! of trips are a [`Row`].

use super::guide::Guide;
use super::shuttles::Shuttles;
use super::{Cost, Crowd, Plan};
use crate::puzzle::Ticks;
use crate::{Budget, Result};

/// The cost of a state that is not reached, or that the bound rules out.
const OUT: Cost = Cost::MAX;

/// The least cost of the trips so far, for consecutive numbers of people left.
#[derive(Clone, Default)]
struct Row {
    fewest_left: usize,
    costs: Vec<Cost>,
}

impl Row {
    fn states(&self) -> impl Iterator<Item = (usize, Cost)> {
        (self.fewest_left..).zip(self.costs.iter().copied()).filter(|&(_, cost)| cost != OUT)
    }

    fn cost(&self, left: usize) -> Option<Cost> {
        self.costs.get(left.checked_sub(self.fewest_left)?).copied().filter(|&cost| cost != OUT)
    }
}

/// Where a path stops.
#[derive(Clone, Copy)]
struct Finish {
    trips: usize,
    left: usize,
}

/// The optimum, and enough to recover its trips.
pub(super) struct Solved<'a> {
    crowd: &'a Crowd<'a>,
    shuttles: Shuttles,
    guide: Option<Guide<'a>>,
    total: Cost,
    /// Where the best path stops, unless the guide has it.
    finish: Option<Finish>,
    /// Every `stride`th row. Recomputing the rest is cheaper than the memory to keep them.
    checkpoints: Vec<Row>,
    stride: usize,
}

pub(super) fn solve<'a>(crowd: &'a Crowd<'a>, budget: Budget) -> Result<Solved<'a>> {
    let shuttles = Shuttles::new(crowd);
    let mut guide = Guide::new(crowd, &shuttles, budget)?;
    if let Some(guide) = guide.as_mut().filter(|guide| !guide.is_optimal()) {
        guide.try_to_meet_bound(crowd, &shuttles);
    }
    search(crowd, shuttles, guide, budget)
}

/// Searches the band around `guide`, unless its total is already proved, or everything if there is none.
pub(super) fn search<'a>(
    crowd: &'a Crowd<'a>,
    shuttles: Shuttles,
    guide: Option<Guide<'a>>,
    budget: Budget,
) -> Result<Solved<'a>> {
    let total = guide.as_ref().map_or(OUT, |guide| guide.total);
    let stride = (crowd.len() / crowd.seats).isqrt() + 1;
    let mut solved = Solved { crowd, shuttles, guide, total, finish: None, checkpoints: Vec::new(), stride };
    if !solved.guide.as_ref().is_some_and(Guide::is_optimal) {
        solved.sweep(budget)?;
    }
    Ok(solved)
}

impl Solved<'_> {
    pub(super) fn total(&self) -> Ticks {
        self.total.unsigned_abs()
    }

    fn sweep(&mut self, budget: Budget) -> Result<()> {
        let crowd = self.crowd;
        let mut row = Row { fewest_left: crowd.len(), costs: vec![0] };
        let mut next = Row::default();
        let mut trips = 0;
        while !row.costs.is_empty() {
            if trips % self.stride == 0 {
                budget.report("choosing trips", trips as u64, (crowd.len() / (crowd.seats - 1)) as u64)?;
                self.checkpoints.push(row.clone());
            }
            for (left, cost) in row.states().take_while(|&(left, _)| left <= crowd.seats) {
                let Ok(owed) = usize::try_from(crowd.owed(trips, left)) else { continue };
                let total = cost + crowd.slowest(left) + self.shuttles.cost(owed);
                if total < self.total {
                    self.total = total;
                    self.finish = Some(Finish { trips, left });
                }
            }
            self.advance(&row, trips, &mut next);
            std::mem::swap(&mut row, &mut next);
            trips += 1;
        }
        Ok(())
    }

    /// The most runners worth trying. Later trips have at least as many, and must not overdraw the returns owed.
    fn most_runners(&self, trips: usize, left: usize) -> usize {
        let seats = self.crowd.seats;
        // The trips within two bridge-loads of the end may be in any order, and can add one to what is owed.
        let spare = (self.crowd.owed(trips, left) + 1) as usize;
        let share = if (spare + 2) * seats < left {
            0
        } else {
            spare / ((left - 1) / seats).saturating_sub(1).max(1)
        };
        (1 + share).min(seats - 1)
    }

    /// Fills `next` with the states one trip on from `row`, which is `trips` trips in.
    fn advance(&self, row: &Row, trips: usize, next: &mut Row) {
        let crowd = self.crowd;
        let seats = crowd.seats;
        next.fewest_left = row.fewest_left.saturating_sub(seats).max(1);
        next.costs.clear();
        for (left, cost) in row.states().filter(|&(left, _)| left > seats) {
            let first = left - seats - next.fewest_left;
            let choices = self.most_runners(trips, left) + 1;
            if next.costs.len() < first + choices {
                next.costs.resize(first + choices, OUT);
            }
            let over = cost + crowd.slowest(left);
            for (best, returns) in next.costs[first..first + choices].iter_mut().zip(&crowd.returns) {
                *best = (*best).min(over + returns);
            }
        }
        if let Some(guide) = &self.guide {
            self.narrow(guide, trips + 1, next);
        }
        let kept = next.costs.iter().rposition(|&cost| cost != OUT).map_or(0, |last| last + 1);
        next.costs.truncate(kept);
        let skipped = next.costs.iter().take_while(|&&cost| cost == OUT).count();
        next.costs.drain(..skipped);
        next.fewest_left += skipped;
    }

    /// Drops the states outside the band, and those that cannot beat the guide.
    fn narrow(&self, guide: &Guide, trips: usize, row: &mut Row) {
        let seats = self.crowd.seats;
        let fewest = guide.path.get(trips + seats).map_or(1, |&left| left);
        let most = guide.path[trips.saturating_sub(seats).min(guide.path.len() - 1)].max(seats);
        let price = guide.bound.price;
        let target = (guide.total - 1) * price.denom;
        let mut charge = price.numer * self.crowd.owed(trips, row.fewest_left) as Cost;
        for (left, cost) in (row.fewest_left..).zip(&mut row.costs) {
            if *cost != OUT {
                let scaled = cost.unsigned_abs() * u128::from(price.denom as u64);
                if left < fewest || left > most || scaled as Cost + charge + guide.bound.to_end[left] > target
                {
                    *cost = OUT;
                }
            }
            charge -= price.numer;
        }
    }

    pub(super) fn plan(self, budget: Budget) -> Result<Plan> {
        let path = match self.finish {
            Some(Finish { trips, left }) => self.trace(trips, left, budget)?,
            None => self.guide.map(|guide| guide.better.unwrap_or(guide.path)).unwrap_or_default(),
        };
        let runners = path.windows(2).map(|step| (self.crowd.seats - (step[0] - step[1])) as u32).collect();
        let owed = self.crowd.owed(path.len() - 1, path[path.len() - 1]);
        Ok(Plan::new(self.crowd.len(), self.crowd.seats, runners, self.shuttles.sizes(owed as usize)))
    }

    /// The best path to `end` in `trips` trips, found backwards, one stretch between checkpoints at a time.
    fn trace(&self, trips: usize, end: usize, budget: Budget) -> Result<Vec<usize>> {
        let crowd = self.crowd;
        let seats = crowd.seats;
        let mut path = vec![end; trips + 1];
        let mut rows = vec![Row::default(); self.stride];
        for first in (0..trips).step_by(self.stride).rev() {
            budget.report("ordering trips", (trips - first) as u64, trips as u64)?;
            let stretch = self.stride.min(trips - first);
            // Only the states from which the rest of the path can be reached need recomputing.
            let checkpoint = &self.checkpoints[first / self.stride];
            let reach = path[first + stretch] + stretch * seats + 1 - checkpoint.fewest_left;
            rows[0].clone_from(checkpoint);
            rows[0].costs.truncate(reach);
            for offset in 1..stretch {
                let (done, rest) = rows.split_at_mut(offset);
                self.advance(&done[offset - 1], first + offset - 1, &mut rest[0]);
            }
            for (offset, row) in rows[..stretch].iter().enumerate().rev() {
                let after = path[first + offset + 1];
                let cost_via = |runners: usize| {
                    let left = after + seats - runners;
                    let before = row.cost(left).filter(|_| left > seats)?;
                    Some((before + crowd.slowest(left) + crowd.returns[runners], left))
                };
                path[first + offset] = (0..seats).filter_map(cost_via).min().map_or(after, |(_, left)| left);
            }
        }
        Ok(path)
    }
}
