//! The trip equations in real numbers, under some conditions.
//!
//! There can be countless trips, and few matter. So the simplex method sees a small *pool* of them. Its
//! prices are checked against the rest, and those that earn too much join the pool, until none does.
//!
//! A few wide trips leave most prices free to swing wildly, which fills the pool with trips of no use. So a person's
//! equation may be missed for a small *fine*, which caps their price. The fines rise until none is paid.

use rustc_hash::FxHashSet;

use super::Steps;
use super::conditions::{Condition, Trip, sign};
use super::meter::Meter;
use super::part::{Column, Part};
use super::party::{Party, Rank};
use super::prices::{Checked, PARTS, Prices};
use super::simplex::Simplex;
use crate::{Direction, Result};

/// Once the pool has twice this many trips for each person, it is cut back to this.
const POOL: usize = 3;
/// The steps that the walk takes at first, for each slowest member.
const PATIENCE: u64 = 2_000;
/// A round is slow if it lowers the cost by less than this share. Rounding stops at one, after this much work.
const SLOW: f64 = 0.001;
const ROUNDING_WORK: u64 = 30_000_000;
/// The pivots that may go into judging a split.
const TRIAL_PIVOTS: usize = 30;
/// Times are discounted by this much at least, or rounding would hide it.
const LEAST_DISCOUNT: f64 = 1e-9;

#[derive(Clone)]
pub(super) struct Relaxed<'a> {
    party: &'a Party,
    conditions: Vec<Condition>,
    pub(super) floor: Steps,
    /// The prices that prove the floor, if they are this part's own.
    pub(super) proof: Option<Prices>,
    /// The total to beat.
    best: Steps,
    simplex: Simplex,
    columns: Vec<Column>,
    /// The steps in a cost of 1.
    scale: f64,
    /// The steps that the walk may take for each slowest member. It rises when they show nothing.
    patience: u64,
    /// Trips that rounding has settled on, which the equations no longer count. With any, nothing is proved.
    taken: Vec<(Trip, f64)>,
}

impl<'a> Relaxed<'a> {
    pub(super) fn new(party: &'a Party, part: Part, best: Steps, meter: &mut Meter) -> Result<Self> {
        let mut relaxed = Self {
            party,
            conditions: part.conditions,
            floor: part.floor,
            proof: None,
            best,
            simplex: Simplex::default(),
            columns: Vec::new(),
            scale: party.longest_time() as f64,
            patience: PATIENCE,
            taken: Vec::new(),
        };
        let penalty = relaxed.penalty();
        let people = (0..party.len()).map(|_| (1, part.fines));
        let conditions = relaxed.conditions.iter().map(|one| (one.target, [0.0, penalty]));
        for (row, (target, costs)) in people.chain([(1, [penalty; 2])]).chain(conditions).enumerate() {
            relaxed.simplex.add_row([], target, costs);
            relaxed.columns.extend([Column::Surplus(row), Column::Shortfall(row)]);
        }
        part.pool.iter().for_each(|trip| relaxed.add(trip.clone()));
        meter.spend(8 * relaxed.simplex.size())?;
        let basic: FxHashSet<Column> = part.basis.into_iter().collect();
        let basis: Vec<usize> =
            (0..relaxed.columns.len()).filter(|&at| basic.contains(&relaxed.columns[at])).collect();
        relaxed.simplex.set_basis(&basis, meter)?;
        Ok(relaxed)
    }

    /// The part as it is now known, to be split.
    pub(super) fn part(&self) -> Part {
        Part {
            conditions: self.conditions.clone(),
            floor: self.floor,
            fines: [self.simplex.costs[0], self.simplex.costs[1]],
            pool: self.columns.iter().filter_map(Column::trip).cloned().collect(),
            basis: self.simplex.basic().map(|(column, _)| self.columns[column].clone()).collect(),
        }
    }

    /// What it costs to miss an equation or a condition by 1: more than any schedule worth having.
    fn penalty(&self) -> f64 {
        2.0 * self.best as f64 / self.scale
    }

    /// Taking an uneven share of this off each time breaks ties, and leaves room for rounding.
    fn discount(&self) -> f64 {
        (0.01 / self.best as f64).max(LEAST_DISCOUNT)
    }

    fn time(&self, trip: &Trip) -> f64 {
        self.party.time(trip.slowest()) as f64
    }

    fn add(&mut self, trip: Trip) {
        let torch = self.party.len();
        let equations = trip.members.iter().map(|&member| member.into()).chain([torch]);
        let conditions = (torch + 1..).zip(&self.conditions).filter(|(_, one)| one.kind.has(&trip));
        let entries = equations
            .map(|row| (row, sign(trip.direction)))
            .chain(conditions.map(|(row, one)| (row, one.sign)));
        let share = 0.5 + 0.5 * f64::from(trip.scrambled()) / f64::from(u32::MAX);
        self.simplex.add_column(self.time(&trip) / self.scale * (1.0 - share * self.discount()), entries);
        self.columns.push(Column::Trip(trip));
    }

    /// The cost of the answer so far, in steps. It proves nothing.
    pub(super) fn estimate(&self) -> f64 {
        self.simplex.cost() * self.scale
            + self.taken.iter().map(|(trip, count)| self.time(trip) * count).sum::<f64>()
    }

    /// Roughly what one more condition would add to the estimate, up to what would rule the part out.
    pub(super) fn rise(&self, condition: &Condition, meter: &mut Meter) -> Result<f64> {
        let (mut trial, enough) = (self.simplex.clone(), self.best as f64 - 0.9);
        meter.spend(2 * trial.size() + 8 * self.columns.len())?;
        let counted = (0..self.columns.len())
            .filter(|&at| self.columns[at].trip().is_some_and(|trip| condition.kind.has(trip)));
        trial.add_row(counted.map(|at| (at, condition.sign)), condition.target, [0.0, self.penalty()]);
        trial.mend(TRIAL_PIVOTS, enough / self.scale, meter)?;
        Ok((trial.cost() * self.scale).min(enough) - self.estimate())
    }

    /// The trips that the answer uses, and how often.
    pub(super) fn counts(&self) -> Vec<(Trip, f64)> {
        let used = self.simplex.basic().filter(|&(_, count)| count > 1e-6);
        let used = used.filter_map(|(column, count)| {
            Some((self.columns[column].trip()?.clone(), count.min(u16::MAX.into())))
        });
        used.chain(self.taken.iter().cloned()).collect()
    }

    /// Settles on making a trip of the pool at least so many times more.
    pub(super) fn take(&mut self, trip: Trip, count: f64) {
        if let Some(column) = self.columns.iter().position(|column| column.trip() == Some(&trip)) {
            self.simplex.take(column, count);
            self.taken.push((trip, count));
        }
    }

    /// Everyone but those whom rounding has taken over for good.
    fn wanted(&self) -> Vec<Rank> {
        let mut is_wanted = vec![true; self.party.len()];
        let returns = self.counts().into_iter().filter(|(trip, _)| trip.direction == Direction::Back);
        for (trip, _) in self.taken.iter().cloned().chain(returns) {
            trip.members
                .iter()
                .for_each(|&one| is_wanted[usize::from(one)] = trip.direction == Direction::Back);
        }
        (0..).zip(is_wanted).filter_map(|(rank, is_wanted)| is_wanted.then_some(rank)).collect()
    }

    /// Keeps `prices` if they raise the floor. It gives some trips that earn too much, and whether the walk was whole.
    fn check(&mut self, prices: Vec<f64>, meter: &mut Meter) -> Result<(Vec<Trip>, bool)> {
        let mut prices: Vec<f64> = prices.iter().map(|price| price * self.scale).collect();
        // A trip that takes no time must earn exactly nothing, which no scaling down can bring about.
        let snap = |price: f64, to: f64| if (price - to).abs() < 1e-9 * self.scale { to } else { price };
        let (torch, instant) = (self.party.len(), usize::from(self.party.first_taking(1)));
        if instant > 0 {
            prices[torch..].iter_mut().for_each(|price| *price = snap(*price, 0.0));
            for person in 0..instant {
                prices[person] = snap(snap(prices[person], 0.0), -prices[torch]);
            }
        }
        let prices = Prices::new(self.party, &self.conditions, &prices, PARTS);
        let Checked { proof, overpaid, is_whole } =
            prices.check(self.party, &self.wanted(), self.patience, meter)?;
        if let Some(proof) = proof.filter(|proof| self.taken.is_empty() && proof.floor() > self.floor) {
            (self.floor, self.proof) = (proof.floor(), Some(proof));
        }
        Ok((overpaid, is_whole))
    }

    /// Solves the equations, and raises the floor. It says whether that was done before `until` was spent.
    pub(super) fn solve(&mut self, until: u64, meter: &mut Meter) -> Result<bool> {
        let (mut before, started) = (f64::INFINITY, meter.spent());
        loop {
            self.simplex.solve(meter)?;
            let (mut overpaid, is_whole_walk) = self.check(self.simplex.prices(|_, cost| cost), meter)?;
            if self.floor >= self.best {
                return Ok(true);
            }
            let pooled: FxHashSet<&Trip> = self.columns.iter().filter_map(Column::trip).collect();
            overpaid.retain(|trip| !pooled.contains(trip));
            meter.spend(30 * self.columns.len())?;
            if meter.is_spent() || meter.spent() > until {
                return Ok(false);
            }
            let estimate = self.estimate();
            let is_slow = std::mem::replace(&mut before, estimate) - estimate < SLOW * estimate;
            let is_done = overpaid.is_empty() && is_whole_walk || estimate <= self.floor as f64;
            let is_rough = !self.taken.is_empty()
                && (overpaid.is_empty() || is_slow && meter.spent() - started > ROUNDING_WORK);
            if (is_slow || is_done || is_rough) && self.raise_fines() {
                before = f64::INFINITY;
            } else if is_done || is_rough {
                break;
            } else if overpaid.is_empty() {
                self.patience = self.patience.saturating_mul(8);
            }
            self.trim();
            overpaid.into_iter().for_each(|trip| self.add(trip));
        }
        // With very long times the discounts add up to whole steps, so the true times may give a higher floor.
        if self.discount() <= LEAST_DISCOUNT {
            let true_cost = |column: usize, cost| {
                self.columns[column].trip().map_or(cost, |trip| self.time(trip) / self.scale)
            };
            self.check(self.simplex.prices(true_cost), meter)?;
        }
        Ok(true)
    }

    /// Raises the fines if the answer pays one, and says whether it did.
    fn raise_fines(&mut self) -> bool {
        let (fines, penalty) = (2 * self.party.len(), self.penalty());
        let mut is_paid = [false; 2];
        for (column, count) in self.simplex.basic().filter(|&(column, _)| column < fines) {
            is_paid[column % 2] |= count > 1e-6 && self.simplex.costs[column] < penalty;
        }
        for column in (0..fines).filter(|column| is_paid[column % 2]) {
            self.simplex.costs[column] = penalty.min(3.0 * self.simplex.costs[column]);
        }
        is_paid.contains(&true)
    }

    /// If the pool is too large, drops the trips that are furthest from being of use.
    fn trim(&mut self) {
        let (slack, people) = (2 * (self.party.len() + 1 + self.conditions.len()), self.party.len());
        if self.columns.len() > slack + 2 * POOL * people {
            let mut kept = self.simplex.keep_cheapest(slack, POOL * people).into_iter();
            self.columns.retain(|_| kept.next() == Some(true));
        }
    }
}
