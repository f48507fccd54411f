//! Counts and odds without enumerating: schedules that reach the same position at the same time go on as one.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use crate::puzzle::Ticks;
use crate::space::{Space, Twins};
use crate::words::commas;
use crate::{Budget, Error, Limit, MoveSet, Position, Result, limits};

/// An exact, non-negative fraction of any size. It prints in lowest terms, as `1/54` or `54`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(pub(crate) Ratio<BigUint>);

impl Fraction {
    /// A rounded value.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().unwrap_or(f64::NAN)
    }

    /// One divided by this, unless it is zero.
    pub(crate) fn inverse(&self) -> Option<Self> {
        (!self.0.is_zero()).then(|| Self(self.0.recip()))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a schedule adds to the sum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    /// One.
    Count,
    /// The chance that a walk takes it, if each step picks evenly among the moves.
    Chance,
}

/// A pass over all schedules at once, one crossing at a time.
pub(crate) struct Sweep<'a> {
    pub(crate) space: &'a Space,
    pub(crate) set: MoveSet,
    pub(crate) measure: Measure,
    /// The additions after which it gives up.
    pub(crate) most_work: u64,
    /// The pairs of a position and a clock reading that it may hold at once.
    pub(crate) most_states: usize,
}

impl Sweep<'_> {
    /// The measure of the schedules, by total.
    ///
    /// `keep` sees each position and clock reading, and gives the reading to go on with, or `None` to drop
    /// the schedule. What it keeps must have no loops.
    pub(crate) fn run(
        &self,
        budget: Budget,
        keep: impl Fn(Position, Ticks) -> Option<Ticks>,
    ) -> Result<BTreeMap<Ticks, Ratio<BigUint>>> {
        let mut layer = Layer::default();
        if keep(self.space.start, 0).is_some() {
            layer.clocks.entry(self.space.start).or_default().insert(0, BigUint::one());
        }
        // A whole layer shares one denominator, so that the inner loop only adds whole numbers.
        let mut denominator = BigUint::one();
        let mut finished: BTreeMap<Ticks, BigUint> = BTreeMap::new();
        // Positions that differ only by twins have the same futures, so they too go on as one.
        let twins = Twins::new(&self.space.puzzle);
        let mut work = 0;
        while !layer.clocks.is_empty() {
            let last = std::mem::take(&mut layer).clocks;
            let common = last
                .keys()
                .fold(BigUint::one(), |common, &position| common.lcm(&self.choices(position).into()));
            // Counted beforehand, so that no time goes into a layer that cannot be finished.
            work += last
                .iter()
                .map(|(&position, clocks)| (self.choices(position) * clocks.len()) as u64)
                .sum::<u64>();
            let positions = last.len() as u64;
            for (done, (position, mut clocks)) in (0..).zip(last) {
                budget.tick("counting", done, positions)?;
                if self.space.is_goal(position) {
                    clocks
                        .into_iter()
                        .for_each(|(total, measure)| *finished.entry(total).or_default() += measure);
                    continue;
                }
                let share = &common / self.choices(position);
                clocks.values_mut().for_each(|measure| *measure *= &share);
                for one in self.space.moves(position, self.set) {
                    let next = twins.standard(position.after(one.group));
                    let later =
                        |(&clock, measure)| Some((keep(next, clock + Ticks::from(one.ticks))?, measure));
                    layer.add(next, clocks.iter().filter_map(later));
                }
                self.check_size(work, &layer)?;
            }
            finished.values_mut().for_each(|measure| *measure *= &common);
            denominator *= common;
        }
        let exact = |(total, measure)| (total, Ratio::new(measure, denominator.clone()));
        Ok(finished.into_iter().map(exact).collect())
    }

    /// Among how many moves a schedule's measure is shared at a position.
    fn choices(&self, position: Position) -> usize {
        match self.measure {
            Measure::Count => 1,
            Measure::Chance => self.space.moves(position, self.set).count().max(1),
        }
    }

    fn check_size(&self, work: u64, layer: &Layer) -> Result<()> {
        if work <= self.most_work && layer.readings + layer.clocks.len() <= self.most_states {
            return Ok(());
        }
        let message = format!(
            "the schedules pass through too many different positions and times to count: the limit is {} at once",
            commas(self.most_states)
        );
        Err(Error::too_large(Limit::Schedules, message))
    }

    /// The measure of the schedules that `remaining` says can finish by `within`.
    pub(crate) fn within(
        remaining: &crate::Remaining,
        measure: Measure,
        within: Option<Ticks>,
        budget: Budget,
    ) -> Result<Ratio<BigUint>> {
        let sweep = Sweep {
            space: &remaining.space,
            set: remaining.set,
            measure,
            most_work: u64::MAX,
            most_states: limits::COUNTING_STATES,
        };
        let totals = sweep.run(budget, |position, clock| {
            let left = remaining.ticks(position)?;
            // With no bound the clock does not matter, and leaving it at 0 merges more.
            within.map_or(Some(0), |within| (clock + left <= within).then_some(clock))
        })?;
        Ok(totals.into_values().sum())
    }
}

/// Where schedules stand after one number of crossings.
#[derive(Default)]
struct Layer {
    /// The measure of those at each position and clock reading.
    clocks: FxHashMap<Position, FxHashMap<Ticks, BigUint>>,
    /// How many readings that is in all.
    readings: usize,
}

impl Layer {
    fn add<'m>(&mut self, position: Position, arrivals: impl Iterator<Item = (Ticks, &'m BigUint)>) {
        let mut arrivals = arrivals.peekable();
        if arrivals.peek().is_some() {
            let there = self.clocks.entry(position).or_default();
            self.readings -= there.len();
            arrivals.for_each(|(clock, measure)| *there.entry(clock).or_default() += measure);
            self.readings += there.len();
        }
    }
}
