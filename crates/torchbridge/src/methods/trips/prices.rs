//! Lower bounds that are proved in whole numbers, with no trust in whatever suggested them.
//!
//! Put a price on each person and on the torch. A trip over earns its members' prices and the torch's, and
//! a trip back pays them. Every schedule then earns the same: each price once. If no trip earns more than
//! it takes, no schedule takes less than that sum. A [`Condition`] adds a price for its kind of trip.
//!
//! Any prices will do. If some trip earns too much, they are all scaled down until none does.

use super::Steps;
use super::conditions::{Condition, Trip};
use super::meter::Meter;
use super::party::{Party, Rank};
use super::walk::Walk;
use crate::{Direction, Result};

/// Prices start as whole numbers of this fraction of a step.
pub(super) const PARTS: i128 = 1 << 44;
/// No price is more than this many of the longest time. That is below 2⁴⁰ steps and 2⁶⁴ ticks, so sums fit 128 bits.
const DEAREST: i128 = 1 << 12;
/// The parts in a step that a reader can follow, simplest first.
const SIMPLE_PARTS: [i128; 7] = [1, 2, 3, 4, 6, 12, 60];

#[derive(Clone, Debug)]
pub(crate) struct Prices {
    /// The parts in a step.
    pub(crate) parts: i128,
    /// By rank.
    pub(crate) people: Vec<i128>,
    pub(crate) torch: i128,
    /// Each price is above 0.
    pub(crate) conditions: Vec<(Condition, i128)>,
}

/// What a walk makes of some prices.
pub(super) struct Checked {
    /// The prices scaled down so that no trip earns too much, unless they would have to be halved, or more.
    pub(super) proof: Option<Prices>,
    /// Some trips that earn too much before that.
    pub(super) overpaid: Vec<Trip>,
    /// Whether the walk ran to its end, and so would have found any.
    pub(super) is_whole: bool,
}

impl Prices {
    /// `suggested` is in steps, for each person, then the torch, then each condition.
    pub(super) fn new(party: &Party, conditions: &[Condition], suggested: &[f64], parts: i128) -> Self {
        let dearest = DEAREST * i128::from(party.longest_time()) * parts;
        let whole = |&price: &f64| ((price * parts as f64).round() as i128).clamp(-dearest, dearest);
        let mut people: Vec<i128> = suggested.iter().map(whole).collect();
        let prices = people.split_off(suggested.len() - conditions.len());
        let conditions = conditions.iter().zip(prices).filter(|&(_, price)| price > 0);
        let conditions = conditions.map(|(condition, price)| (condition.clone(), price)).collect();
        Self { parts, torch: people.pop().unwrap_or(0), people, conditions }
    }

    /// The prices that say only that the slowest must cross.
    pub(super) fn slowest(party: &Party) -> Self {
        let first = Condition::seating(party).into_iter().take(1);
        let conditions = first.map(|condition| (condition, party.longest_time().into())).collect();
        Self { parts: 1, people: vec![0; party.len()], torch: 0, conditions }
    }

    /// What every schedule that meets the conditions earns, at least.
    pub(crate) fn sum(&self) -> i128 {
        let conditions =
            self.conditions.iter().map(|(condition, price)| price * i128::from(condition.target));
        self.people.iter().copied().chain(conditions).sum::<i128>() + self.torch
    }

    /// The lower bound, if no trip earns too much. Totals are whole steps, so it is rounded up.
    pub(super) fn floor(&self) -> Steps {
        Steps::try_from(num_integer::div_ceil(self.sum().max(0), self.parts)).unwrap_or(Steps::MAX)
    }

    /// Walks the trips of the people who are `wanted`, with so many steps for each slowest member.
    pub(super) fn check(
        mut self,
        party: &Party,
        wanted: &[Rank],
        patience: u64,
        meter: &mut Meter,
    ) -> Result<Checked> {
        let mut markup = 0;
        let mut overpaid = Vec::new();
        let mut is_whole = true;
        for direction in [Direction::Over, Direction::Back] {
            let mut walk = Walk::new(party, &self, direction);
            for (place, &slowest) in wanted.iter().enumerate() {
                let walked = walk.most_overpaid(slowest, &wanted[..place], patience, meter)?;
                if walked.excess > 0 {
                    let needed = walked.excess.checked_div(party.time(slowest).into());
                    markup = markup.max(needed.map_or(self.parts, |needed| needed + 1));
                }
                overpaid.extend(walked.worst);
                is_whole &= walked.is_whole;
            }
        }
        let is_sound = markup < self.parts;
        self.parts += markup;
        Ok(Checked { proof: is_sound.then_some(self), overpaid, is_whole })
    }

    /// Prices that still prove `floor`, in the largest parts that are found to do so.
    pub(super) fn simplest(&self, party: &Party, floor: Steps, meter: &mut Meter) -> Result<Self> {
        let (conditions, prices): (Vec<Condition>, Vec<i128>) = self.conditions.iter().cloned().unzip();
        let all = self.people.iter().chain([&self.torch]).chain(&prices);
        let in_steps: Vec<f64> = all.map(|&price| price as f64 / self.parts as f64).collect();
        let everyone: Vec<Rank> = (0..party.len() as Rank).collect();
        for parts in SIMPLE_PARTS {
            let rounded = Self::new(party, &conditions, &in_steps, parts);
            if rounded.floor() >= floor
                && let Some(sound) = rounded.check(party, &everyone, u64::MAX, meter)?.proof
                && sound.parts == parts
            {
                return Ok(sound);
            }
        }
        Ok(self.clone())
    }
}
