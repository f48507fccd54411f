//! Lower bounds that are proved in whole numbers, with no trust in whatever suggested them.
//!
//! Put a price on each person and on the torch. A trip over earns its members' prices and the torch's, and
//! a trip back pays them. Every schedule then earns the same: each price once. If no trip earns more than
//! it takes, no schedule takes less than that sum. A [`Condition`] adds a price for its kind of trip.
//!
//! Any prices will do. If some trip earns too much, they are all scaled down until none does.

use super::Steps;
use super::conditions::{Condition, Kind};
use super::groups::{Groups, Trip};
use crate::Direction;

/// Prices are whole numbers of this fraction of a step, until they are scaled down.
pub(super) const PARTS: i128 = 1 << 44;
/// With times below 2⁴⁰ steps and counts below 2¹⁶, this keeps every sum inside 128 bits.
const DEAREST: i128 = 1 << 96;

pub(super) struct Prices<'a> {
    groups: &'a Groups<'a>,
    people: Vec<i128>,
    /// For trips over and trips back, by slowest member: what the torch and the kinds that go by time add.
    by_slowest: [Vec<i128>; 2],
    other_kinds: Vec<(Kind, i128)>,
    /// What every schedule that meets the conditions earns, at least.
    total: i128,
}

/// What some prices prove, once they are scaled down so that no trip earns too much.
pub(super) struct Proof {
    total: i128,
    /// The parts in a step, once the prices are scaled down.
    parts: i128,
}

impl<'a> Prices<'a> {
    /// `suggested` is in steps, for each person, then the torch, then each condition.
    pub(super) fn new(groups: &'a Groups<'a>, conditions: &[Condition], suggested: &[f64]) -> Self {
        let whole = |&price: &f64| ((price * PARTS as f64) as i128).clamp(-DEAREST, DEAREST);
        let (people, rest) = suggested.split_at(groups.people.len());
        let (people, torch): (Vec<i128>, _) = (people.iter().map(whole).collect(), whole(&rest[0]));
        let mut prices = Self {
            groups,
            total: people.iter().sum::<i128>() + torch,
            by_slowest: [vec![torch; people.len()], vec![-torch; people.len()]],
            people,
            other_kinds: Vec::new(),
        };
        for (condition, price) in conditions.iter().zip(rest[1..].iter().map(whole)) {
            if price > 0 {
                prices.add(condition, price);
            }
        }
        prices
    }

    fn add(&mut self, condition: &Condition, price: i128) {
        self.total += price * i128::from(condition.target);
        let price = price * i128::from(condition.sign);
        match condition.kind {
            Kind::Slow(direction, time) => {
                let first = self.groups.times.partition_point(|&quicker| quicker < time);
                self.by_slowest[direction as usize][first..].iter_mut().for_each(|sum| *sum += price);
            }
            kind => self.other_kinds.push((kind, price)),
        }
    }

    /// The work in one call of `spare`.
    pub(super) fn work(&self) -> usize {
        24 + 8 * self.other_kinds.len()
    }

    /// How much more a trip takes than it earns, in parts. It is negative if the trip earns too much.
    #[inline]
    pub(super) fn spare(&self, trip: Trip) -> i128 {
        let (members, direction) = (self.groups.members(trip), trip.direction());
        let slowest = usize::from(members[0]);
        let own: i128 = members.iter().map(|&member| self.people[usize::from(member)]).sum();
        let kinds = self.other_kinds.iter().filter(|(kind, _)| kind.has(self.groups, trip));
        let earned = if direction == Direction::Over { own } else { -own }
            + self.by_slowest[direction as usize][slowest]
            + kinds.map(|(_, price)| price).sum::<i128>();
        i128::from(self.groups.times[slowest]) * PARTS - earned
    }

    /// Checks each of `trips`, and shows `overpaid` those that earn too much, with by how many steps.
    ///
    /// The proof covers the schedules that meet the conditions and use no other trips. There is none
    /// if the prices would have to be halved, or more.
    pub(super) fn check(&self, trips: &[Trip], mut overpaid: impl FnMut(Trip, f64)) -> Option<Proof> {
        let mut markup = 0;
        for &trip in trips {
            let excess = -self.spare(trip);
            if excess > 0 {
                overpaid(trip, excess as f64 / PARTS as f64);
                let time = i128::from(self.groups.time(trip));
                if excess > markup * time {
                    markup = if time == 0 { PARTS } else { (excess / time + 1).min(PARTS) };
                }
            }
        }
        (markup < PARTS).then_some(Proof { total: self.total, parts: PARTS + markup })
    }
}

impl Proof {
    /// The most that a trip's `spare` can be, in a schedule that this covers and that is faster than `best`.
    pub(super) fn most_spare(&self, best: Steps) -> i128 {
        (i128::from(best) - 1) * self.parts - self.total
    }

    /// The lower bound. Totals are whole steps, so it is rounded up.
    pub(super) fn floor(&self) -> Steps {
        Steps::try_from(num_integer::div_ceil(self.total.max(0), self.parts)).unwrap_or(Steps::MAX)
    }
}
