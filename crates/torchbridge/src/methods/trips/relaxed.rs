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
use super::simplex::{Fines, Simplex};
use crate::{Direction, Result};

/// Once the pool has twice this many trips for each person, it is cut back to this.
const POOL: usize = 3;
/// The steps that the walk takes at first, for each slowest member.
const PATIENCE: u64 = 2_000;
/// They grow this many times over when they find no trip.
const PATIENCE_GROWTH: u64 = 8;
/// A round is slow if it lowers the cost by less than this share.
const SLOW: f64 = 0.001;
/// Rounding needs no exact answer, so after this much work it stops at a slow round.
const ROUNDING_WORK: u64 = 30_000_000;
/// A fine that is paid grows this many times over.
const FINE_GROWTH: f64 = 3.0;
/// The pivots that may go into judging a split.
const TRIAL_PIVOTS: usize = 30;
/// Times are discounted by this much at least, or rounding would hide it.
const LEAST_DISCOUNT: f64 = 1e-9;
/// The most steps that discounts take off a whole schedule: too few to make a slower one look faster.
const WHOLE_DISCOUNT: f64 = 0.01;
/// Totals are whole steps, so a better one is at least 1 less. The rest of that step is room for rounding errors.
const LEAST_GAIN: f64 = 0.9;
/// A count up to this is only a rounding error.
const NEGLIGIBLE_COUNT: f64 = 1e-6;
/// Two prices within this share of the longest time differ only by a rounding error.
const NEGLIGIBLE_PRICE: f64 = 1e-9;

/// The highest estimate that could still be a schedule faster than `best`.
pub(super) fn worth_finding(best: Steps) -> f64 {
    best as f64 - LEAST_GAIN
}

/// How [`Relaxed::solve`] ended.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Solved,
    OutOfWork,
}

/// What came of one round of solving the pool and checking its prices.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// The cost fell well.
    Gaining,
    /// The cost hardly fell.
    Slow,
    /// At these fines, the answer is as good as it need be.
    Done,
}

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
        relaxed.add_rows(part.fines);
        for trip in part.pool.iter() {
            relaxed.add(trip.clone());
        }
        meter.spend(8 * relaxed.simplex.size())?;
        let basic: FxHashSet<Column> = part.basis.into_iter().collect();
        let basis: Vec<usize> =
            (0..relaxed.columns.len()).filter(|&at| basic.contains(&relaxed.columns[at])).collect();
        relaxed.simplex.set_basis(&basis, meter)?;
        Ok(relaxed)
    }

    /// The equation of each person and of the torch, and then the conditions.
    fn add_rows(&mut self, fines: Fines) {
        let penalty = self.penalty();
        for _ in 0..self.party.len() {
            self.simplex.add_row([], 1, fines);
        }
        self.simplex.add_row([], 1, Fines { surplus: penalty, shortfall: penalty });
        for condition in &self.conditions {
            self.simplex.add_row([], condition.target, Fines::for_shortfall(penalty));
        }
        for row in 0..self.rows() {
            self.columns.extend([Column::Surplus(row), Column::Shortfall(row)]);
        }
    }

    fn rows(&self) -> usize {
        self.party.len() + 1 + self.conditions.len()
    }

    /// The part as it is now known, to be split.
    pub(super) fn part(&self) -> Part {
        Part {
            conditions: self.conditions.clone(),
            floor: self.floor,
            fines: Fines { surplus: self.simplex.costs[0], shortfall: self.simplex.costs[1] },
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
        (WHOLE_DISCOUNT / self.best as f64).max(LEAST_DISCOUNT)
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
        let mut trial = self.simplex.clone();
        let enough = worth_finding(self.best);
        meter.spend(2 * trial.size() + 8 * self.columns.len())?;
        let counted = (0..self.columns.len())
            .filter(|&at| self.columns[at].trip().is_some_and(|trip| condition.kind.has(trip)));
        let entries = counted.map(|at| (at, condition.sign));
        trial.add_row(entries, condition.target, Fines::for_shortfall(self.penalty()));
        trial.mend(TRIAL_PIVOTS, enough / self.scale, meter)?;
        Ok((trial.cost() * self.scale).min(enough) - self.estimate())
    }

    /// The trips that the answer uses, and how often.
    pub(super) fn counts(&self) -> Vec<(Trip, f64)> {
        let used = self.simplex.basic().filter(|&(_, count)| count > NEGLIGIBLE_COUNT);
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
            for &member in trip.members.iter() {
                is_wanted[usize::from(member)] = trip.direction == Direction::Back;
            }
        }
        (0..).zip(is_wanted).filter_map(|(rank, is_wanted)| is_wanted.then_some(rank)).collect()
    }

    /// Keeps `prices` as the proof if they raise the floor. It gives the rest of what the walk found, with no proof.
    fn check(&mut self, prices: Vec<f64>, meter: &mut Meter) -> Result<Checked> {
        let mut prices: Vec<f64> = prices.iter().map(|price| price * self.scale).collect();
        self.snap_instant_prices(&mut prices);
        let prices = Prices::new(self.party, &self.conditions, &prices, PARTS);
        let mut checked = prices.check(self.party, &self.wanted(), self.patience, meter)?;
        if let Some(proof) = checked.proof.take()
            && self.taken.is_empty()
            && proof.floor() > self.floor
        {
            self.floor = proof.floor();
            self.proof = Some(proof);
        }
        Ok(checked)
    }

    /// A trip that takes no time must earn exactly nothing, which no scaling down can bring about.
    fn snap_instant_prices(&self, prices: &mut [f64]) {
        let instant = usize::from(self.party.first_taking(1));
        if instant == 0 {
            return;
        }
        let negligible = NEGLIGIBLE_PRICE * self.scale;
        let snap = |price: f64, to: f64| if (price - to).abs() < negligible { to } else { price };
        let torch = self.party.len();
        for price in &mut prices[torch..] {
            *price = snap(*price, 0.0);
        }
        for person in 0..instant {
            prices[person] = snap(snap(prices[person], 0.0), -prices[torch]);
        }
    }

    /// Solves the equations and raises the floor, unless the meter passes `until` first.
    pub(super) fn solve(&mut self, until: u64, meter: &mut Meter) -> Result<Outcome> {
        let started = meter.spent();
        let mut last_estimate = f64::INFINITY;
        loop {
            self.simplex.solve(meter)?;
            let mut checked = self.check(self.simplex.prices(|_, cost| cost), meter)?;
            if self.floor >= self.best {
                return Ok(Outcome::Solved);
            }
            let pooled: FxHashSet<&Trip> = self.columns.iter().filter_map(Column::trip).collect();
            checked.overpaid.retain(|trip| !pooled.contains(trip));
            meter.spend(30 * self.columns.len())?;
            if meter.is_spent() || meter.spent() > until {
                return Ok(Outcome::OutOfWork);
            }
            let estimate = self.estimate();
            let round = self.judge_round(&checked, last_estimate, estimate, meter.spent() - started);
            last_estimate = estimate;
            if round != Round::Gaining && self.raise_fines() {
                last_estimate = f64::INFINITY;
            } else if round == Round::Done {
                break;
            } else if checked.overpaid.is_empty() {
                self.patience = self.patience.saturating_mul(PATIENCE_GROWTH);
            }
            self.trim();
            for trip in checked.overpaid {
                self.add(trip);
            }
        }
        self.check_true_times(meter)?;
        Ok(Outcome::Solved)
    }

    /// For a round that took the estimate from `before` to `after`, with so much `work` spent on all rounds.
    fn judge_round(&self, checked: &Checked, before: f64, after: f64, work: u64) -> Round {
        let found_none = checked.overpaid.is_empty();
        if (found_none && checked.is_whole) || after <= self.floor as f64 {
            return Round::Done;
        }
        let round = if before - after < SLOW * after { Round::Slow } else { Round::Gaining };
        // Rounding proves nothing, so a rough answer will do.
        if !self.taken.is_empty() && (found_none || (round == Round::Slow && work > ROUNDING_WORK)) {
            return Round::Done;
        }
        round
    }

    /// With very long times the discounts add up to whole steps, so the true times may give a higher floor.
    fn check_true_times(&mut self, meter: &mut Meter) -> Result<()> {
        if self.discount() <= LEAST_DISCOUNT {
            let true_cost = |column: usize, cost| {
                self.columns[column].trip().map_or(cost, |trip| self.time(trip) / self.scale)
            };
            self.check(self.simplex.prices(true_cost), meter)?;
        }
        Ok(())
    }

    /// Raises the fines if the answer pays one, and says whether it did.
    fn raise_fines(&mut self) -> bool {
        // The first columns are each person's surplus and shortfall, by turns.
        let fined = 2 * self.party.len();
        let penalty = self.penalty();
        let mut is_paid = [false; 2];
        for (column, count) in self.simplex.basic().filter(|&(column, _)| column < fined) {
            is_paid[column % 2] |= count > NEGLIGIBLE_COUNT && self.simplex.costs[column] < penalty;
        }
        for column in (0..fined).filter(|column| is_paid[column % 2]) {
            self.simplex.costs[column] = penalty.min(FINE_GROWTH * self.simplex.costs[column]);
        }
        is_paid.contains(&true)
    }

    /// If the pool is too large, drops the trips that are furthest from being of use.
    fn trim(&mut self) {
        let first_trip = 2 * self.rows();
        let pool = POOL * self.party.len();
        if self.columns.len() > first_trip + 2 * pool {
            let mut kept = self.simplex.keep_cheapest(first_trip, pool).into_iter();
            self.columns.retain(|_| kept.next() == Some(true));
        }
    }
}
