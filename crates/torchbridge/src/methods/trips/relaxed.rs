//! The trip equations in real numbers, under some conditions.
//!
//! There can be millions of trips, and few matter. So the simplex method sees a small *pool* of them. Its
//! prices are checked against the rest, and those that earn too much join the pool, until none does.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Steps;
use super::conditions::{Condition, sign};
use super::groups::{Groups, Trip};
use super::meter::Meter;
use super::part::{Column, Part};
use super::prices::{PARTS, Prices, Proof};
use super::simplex::{Simplex, TINY_COST};
use crate::Result;

/// A solved part hands on a pool of this many trips for each person.
const POOL: usize = 10;
/// The pivots that may go into judging a split.
const TRIAL_PIVOTS: usize = 30;
/// Times are discounted by this much at least, or rounding would hide it.
const LEAST_DISCOUNT: f64 = 1e-9;

pub(super) struct Relaxed<'a> {
    groups: &'a Groups<'a>,
    part: Part,
    /// The total to beat.
    best: Steps,
    simplex: Simplex,
    columns: Vec<Column>,
    /// The steps in a cost of 1.
    scale: f64,
}

impl<'a> Relaxed<'a> {
    pub(super) fn new(groups: &'a Groups<'a>, part: Part, best: Steps, meter: &mut Meter) -> Result<Self> {
        let scale = groups.longest_time() as f64;
        let mut relaxed = Self {
            groups,
            part: part.clone(),
            best,
            simplex: Simplex::default(),
            columns: Vec::new(),
            scale,
        };
        relaxed.part.conditions.clear();
        for row in 0..=groups.people.len() {
            relaxed.simplex.add_row([], 1, [relaxed.penalty(); 2]);
            relaxed.columns.extend([Column::Surplus(row), Column::Shortfall(row)]);
        }
        part.conditions.iter().for_each(|&condition| relaxed.require(condition));
        part.pool.iter().for_each(|&trip| relaxed.add(trip));
        meter.spend(8 * relaxed.simplex.size())?;
        let basic: FxHashSet<Column> = part.basis.into_iter().collect();
        let basis: Vec<usize> =
            (0..relaxed.columns.len()).filter(|&at| basic.contains(&relaxed.columns[at])).collect();
        relaxed.simplex.set_basis(&basis, meter)?;
        Ok(relaxed)
    }

    /// What it costs to miss an equation or a condition by 1: more than any schedule worth having.
    fn penalty(&self) -> f64 {
        2.0 * self.best as f64 / self.scale
    }

    /// Taking an uneven share of this off each time breaks ties, and leaves room for rounding.
    fn discount(&self) -> f64 {
        (0.01 / self.best as f64).max(LEAST_DISCOUNT)
    }

    /// The entries of a condition's row.
    fn entries(&self, condition: Condition) -> impl Iterator<Item = (usize, i32)> {
        let counts =
            move |column| matches!(column, Column::Trip(trip) if condition.kind.has(self.groups, trip));
        (0..self.columns.len())
            .filter(move |&at| counts(self.columns[at]))
            .map(move |at| (at, condition.sign))
    }

    pub(super) fn require(&mut self, condition: Condition) {
        let row = self.groups.people.len() + 1 + self.part.conditions.len();
        let entries: Vec<_> = self.entries(condition).collect();
        self.simplex.add_row(entries, condition.target, [0.0, self.penalty()]);
        self.columns.extend([Column::Surplus(row), Column::Shortfall(row)]);
        self.part.conditions.push(condition);
    }

    fn add(&mut self, trip: Trip) {
        let (groups, torch) = (self.groups, self.groups.people.len());
        let equations = groups.members(trip).iter().map(|&member| member.into()).chain([torch]);
        let conditions =
            (torch + 1..).zip(&self.part.conditions).filter(|(_, one)| one.kind.has(groups, trip));
        let entries =
            equations.map(|row| (row, sign(trip))).chain(conditions.map(|(row, one)| (row, one.sign)));
        let share = 0.5 + 0.5 * f64::from(trip.scrambled()) / f64::from(u32::MAX);
        let discount = share * self.discount();
        self.simplex.add_column(groups.time(trip) as f64 / self.scale * (1.0 - discount), entries);
        self.columns.push(Column::Trip(trip));
    }

    /// The cost of the answer so far, in steps. It proves nothing.
    fn estimate(&self) -> f64 {
        self.simplex.cost() * self.scale
    }

    /// Roughly what one more condition would add to the estimate, up to what would rule the part out.
    pub(super) fn rise(&self, condition: Condition, meter: &mut Meter) -> Result<f64> {
        let (mut trial, enough) = (self.simplex.clone(), self.best as f64 - 0.9);
        meter.spend(2 * trial.size() + 8 * self.columns.len())?;
        trial.add_row(self.entries(condition), condition.target, [0.0, self.penalty()]);
        trial.mend(TRIAL_PIVOTS, enough / self.scale, meter)?;
        Ok((trial.cost() * self.scale).min(enough) - self.estimate())
    }

    /// The trips that the answer uses, and how often.
    pub(super) fn counts(&self) -> Vec<(Trip, f64)> {
        let used = self.simplex.basic().filter(|&(_, count)| count > 1e-6);
        used.filter_map(|(column, count)| Some((self.columns[column].trip()?, count.min(u16::MAX.into()))))
            .collect()
    }

    fn prices(&self) -> Prices<'a> {
        self.prices_at(|_, cost| cost)
    }

    fn prices_at(&self, cost: impl Fn(usize, f64) -> f64) -> Prices<'a> {
        let mut prices: Vec<f64> = self.simplex.prices(cost).iter().map(|price| price * self.scale).collect();
        // A trip that takes no time must earn exactly nothing, which no scaling down can bring about.
        let snap = |price: f64, to: f64| if (price - to).abs() < 1e-9 * self.scale { to } else { price };
        let (torch, instant) =
            (self.groups.people.len(), self.groups.times.partition_point(|&time| time == 0));
        if instant > 0 {
            prices[torch..].iter_mut().for_each(|price| *price = snap(*price, 0.0));
            for person in 0..instant {
                prices[person] = snap(snap(prices[person], 0.0), -prices[torch]);
            }
        }
        Prices::new(self.groups, &self.part.conditions, &prices)
    }

    /// Solves the equations over the pool alone.
    pub(super) fn solve_pool(&mut self, meter: &mut Meter) -> Result<()> {
        self.simplex.solve(meter)
    }

    /// Solves the equations, and gives the part as it is then known: with a higher floor, and fewer trips.
    pub(super) fn solve(&mut self, meter: &mut Meter) -> Result<Part> {
        loop {
            self.simplex.solve(meter)?;
            let prices = self.prices();
            let mut overpaid = Overpaid::new(self.groups, 10.0 * TINY_COST * self.scale);
            meter.spend(self.part.trips.len() * prices.work())?;
            let proof = prices.check(&self.part.trips, |trip, excess| overpaid.offer(trip, excess));
            self.part.floor = self.part.floor.max(proof.as_ref().map_or(0, Proof::floor));
            if self.part.floor >= self.best {
                return Ok(self.part.clone());
            }
            let pooled: FxHashSet<Column> = self.columns.iter().copied().collect();
            let wanted: Vec<Trip> =
                overpaid.worst().filter(|&trip| !pooled.contains(&Column::Trip(trip))).collect();
            if wanted.is_empty() || meter.is_spent() {
                self.undo_discount(meter)?;
                return self.narrow(&prices, proof, meter);
            }
            wanted.into_iter().for_each(|trip| self.add(trip));
        }
    }

    /// With very long times the discounts add up to whole steps, so the true times may give a higher floor.
    fn undo_discount(&mut self, meter: &mut Meter) -> Result<()> {
        if self.discount() <= LEAST_DISCOUNT {
            let time = |trip| self.groups.time(trip) as f64 / self.scale;
            let prices = self.prices_at(|column, cost| self.columns[column].trip().map_or(cost, time));
            meter.spend(self.part.trips.len() * prices.work())?;
            let floor = prices.check(&self.part.trips, |_, _| {}).map_or(0, |proof| proof.floor());
            self.part.floor = self.part.floor.max(floor);
        }
        Ok(())
    }

    /// Drops the trips that are too dear for a better schedule, and pools those with the least to spare.
    fn narrow(&mut self, prices: &Prices, proof: Option<Proof>, meter: &mut Meter) -> Result<Part> {
        let mut kept =
            self.spares(prices, proof.map_or(i128::MAX, |proof| proof.most_spare(self.best)), meter)?;
        // Many parts can share one list, so a new one must be worth its memory.
        if kept.len() < self.part.trips.len() * 3 / 4 {
            self.part.trips = Rc::new(kept.iter().map(|&(_, trip)| trip).collect());
        }
        self.part.pool = self.least_spare(&mut kept, POOL * self.groups.people.len());
        self.part.basis = self.simplex.basic().map(|(column, _)| self.columns[column]).collect();
        Ok(self.part.clone())
    }

    /// The solved part with only some of its trips. It is quick to solve again, but its floors prove nothing.
    pub(super) fn likeliest(&self, count: usize, meter: &mut Meter) -> Result<Part> {
        let mut spares = self.spares(&self.prices(), i128::MAX, meter)?;
        Ok(Part { trips: self.least_spare(&mut spares, count), ..self.part.clone() })
    }

    /// The part's trips that have no more than `most` to spare, with roughly how much.
    fn spares(&self, prices: &Prices, most: i128, meter: &mut Meter) -> Result<Vec<(i32, Trip)>> {
        meter.spend(self.part.trips.len() * prices.work())?;
        // Trips that differ only by their discounts should tie.
        let grain = PARTS.ilog2() + self.groups.longest_time().ilog2() - 16;
        let spares = self.part.trips.iter().map(|&trip| (prices.spare(trip), trip));
        let rough = |spare: i128| (spare >> grain).clamp(0, i32::MAX.into()) as i32;
        Ok(spares.filter(|&(spare, _)| spare <= most).map(|(spare, trip)| (rough(spare), trip)).collect())
    }

    /// The `count` trips with the least to spare, and those that the answer is made of.
    fn least_spare(&self, spares: &mut Vec<(i32, Trip)>, count: usize) -> Rc<Vec<Trip>> {
        if spares.len() > count {
            spares.select_nth_unstable_by_key(count, |&(spare, trip)| (spare, trip.scrambled()));
            spares.truncate(count);
        }
        let basic = self.simplex.basic().filter_map(|(column, _)| self.columns[column].trip());
        let mut trips: Vec<Trip> = spares.iter().map(|&(_, trip)| trip).chain(basic).collect();
        trips.sort_unstable();
        trips.dedup();
        Rc::new(trips)
    }
}

/// The trips that earn most above their time: a few for each direction and slowest member, so that they differ.
struct Overpaid<'a> {
    groups: &'a Groups<'a>,
    worst: Vec<[(f64, Option<Trip>); 3]>,
}

impl<'a> Overpaid<'a> {
    fn new(groups: &'a Groups<'a>, negligible: f64) -> Self {
        Self { groups, worst: vec![[(negligible, None); 3]; 2 * groups.people.len()] }
    }

    fn offer(&mut self, trip: Trip, excess: f64) {
        let worst = &mut self.worst[2 * self.groups.slowest(trip) + trip.direction() as usize];
        if excess > worst[0].0 {
            worst[0] = (excess, Some(trip));
            worst.sort_by(|one, other| one.0.total_cmp(&other.0));
        }
    }

    fn worst(self) -> impl Iterator<Item = Trip> {
        self.worst.into_iter().flatten().filter_map(|(_, trip)| trip)
    }
}
