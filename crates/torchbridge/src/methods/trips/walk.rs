//! Finds the trips that earn more than they take, without listing the groups.
//!
//! Fixing a trip's direction and slowest member fixes its time, and nearly every price. The faster people are
//! then added depth first, dearest first. The walk turns back once the dearest who could fill the free
//! seats would not beat the best trip so far.
//!
//! That alone is weak where weight runs out before seats do. So everyone is charged a *toll* for their weight,
//! and the trip is refunded the toll on a full load. No legal group loses by that, so any toll gives a bound.

use std::cmp::Reverse;

use super::conditions::{Trip, sign};
use super::meter::Meter;
use super::party::{Party, Rank};
use super::prices::Prices;
use crate::{Direction, Result};

/// A full load, in the shares that the toll is charged on.
const FULL: i128 = 1 << 20;
/// The work in one step of the walk.
const STEP: usize = 12;

/// What is known of the trips of one slowest member.
pub(super) struct Walked {
    /// None earns more than this above its time.
    pub(super) excess: i128,
    /// The worst of those that were found to earn too much.
    pub(super) worst: Option<Trip>,
    pub(super) is_whole: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    rank: usize,
    price: i128,
    /// The price less the toll.
    net: i128,
}

impl Candidate {
    fn untolled(rank: usize, price: i128) -> Self {
        Self { rank, price, net: price }
    }
}

/// What a group earns above its time, the most that the toll could make of that, and the weight that it leaves.
#[derive(Clone, Copy)]
struct Load {
    excess: i128,
    hope: i128,
    room: u128,
}

/// What some people earn together, and their shares of a full load. Against the toll, that is a line.
#[derive(Clone, Copy, Default)]
struct Line {
    price: i128,
    share: i128,
}

pub(super) struct Walk<'a> {
    party: &'a Party,
    prices: &'a Prices,
    direction: Direction,
    /// Each person's weight, as a share of a full load that is rounded down.
    shares: Vec<i128>,
    /// What a trip earns for holding several people.
    bonuses: Vec<(&'a [Rank], i128)>,
    candidates: Vec<Candidate>,
    group: Vec<Rank>,
    /// By rank: for how many reasons someone may not join.
    barred: Vec<u16>,
    /// The group that earns most above its time so far, and by how much.
    worst: Option<Vec<Rank>>,
    most: i128,
    steps: usize,
    most_steps: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(party: &'a Party, prices: &'a Prices, direction: Direction) -> Self {
        let share =
            |&weight: &u128| (weight.min(party.most_weight) * FULL as u128 / party.most_weight) as i128;
        Self {
            party,
            prices,
            direction,
            shares: party.weights.iter().map(share).collect(),
            bonuses: Vec::new(),
            candidates: Vec::new(),
            group: Vec::new(),
            barred: vec![0; party.len()],
            worst: None,
            most: 0,
            steps: 0,
            most_steps: 0,
        }
    }

    /// Walks the trips of `slowest` and some of `faster`, for up to `patience` steps.
    pub(super) fn most_overpaid(
        &mut self,
        slowest: Rank,
        faster: &[Rank],
        patience: u64,
        meter: &mut Meter,
    ) -> Result<Walked> {
        let party = self.party;
        let rank = usize::from(slowest);
        let (excess, prices) = self.price_trips_of(slowest);
        self.choose_candidates(rank, faster, &prices);
        self.steps = 0;
        let toll = self.set_toll(FULL - self.shares[rank]);
        self.candidates.sort_unstable_by_key(|one| (Reverse(one.net), Reverse(one.rank)));
        let bonuses: i128 = self.bonuses.iter().map(|&(_, price)| price.max(0)).sum();
        let hope = excess + bonuses + toll * (FULL - self.shares[rank]);
        let load = Load { excess, hope, room: party.most_weight };
        let bound = load.hope + prices[rank] + self.best_seats(0, party.puzzle.seats() - 1, load.room);

        let preparing = 20 * (rank + self.prices.conditions.len()) + 60 * self.candidates.len();
        meter.spend(preparing + STEP * self.steps)?;
        self.most = 0;
        self.steps = 0;
        self.most_steps = patience.min(meter.left() / 40) as usize;
        self.join(Candidate::untolled(rank, prices[rank]), 0, load, party.carries[rank]);
        meter.spend(STEP * self.steps)?;
        let worst = self.worst.take().map(|group| Trip::new(self.direction, group));
        let is_whole = self.steps <= self.most_steps;
        Ok(Walked { excess: if is_whole { self.most } else { bound }, worst, is_whole })
    }

    /// What a trip of `slowest` earns above its time before anyone is counted, and what each rank adds to that.
    ///
    /// Prices that need several people become the bonuses.
    fn price_trips_of(&mut self, slowest: Rank) -> (i128, Vec<i128>) {
        let way = i128::from(sign(self.direction));
        let people = &self.prices.people[..=usize::from(slowest)];
        let mut prices: Vec<i128> = people.iter().map(|price| way * price).collect();
        let mut excess = way * self.prices.torch - i128::from(self.party.time(slowest)) * self.prices.parts;
        self.bonuses.clear();
        for (condition, price) in &self.prices.conditions {
            let kind = &condition.kind;
            let price = price * i128::from(condition.sign);
            match kind.with[..] {
                _ if kind.direction != self.direction || kind.from > slowest => {}
                _ if kind.with.iter().any(|&person| person > slowest) => {}
                [] => excess += price,
                [person] => prices[usize::from(person)] += price,
                _ => self.bonuses.push((&kind.with, price)),
            }
        }
        (excess, prices)
    }

    /// Those of `faster` who could add something to a trip of `slowest`. Anyone else can leave a group at no loss.
    fn choose_candidates(&mut self, slowest: usize, faster: &[Rank], prices: &[i128]) {
        let carries = &self.party.carries;
        self.candidates.clear();
        for person in faster {
            let rank = usize::from(*person);
            if prices[rank] > 0
                || (carries[rank] && !carries[slowest])
                || self.bonuses.iter().any(|(people, _)| people.contains(person))
            {
                self.candidates.push(Candidate::untolled(rank, prices[rank]));
            }
        }
    }

    /// Charges the candidates about the toll on each share that gives the lowest bound, and gives it.
    ///
    /// Each group's earnings are a line against the toll, and the bound is the highest line. So this moves to where
    /// a group that is too heavy meets one that is not, until no other is higher there.
    fn set_toll(&mut self, room: i128) -> i128 {
        let seats = (self.party.puzzle.seats() - 1).min(self.candidates.len());
        let mut toll = 0;
        let mut light = Line::default();
        let mut heavy = None;
        while seats > 0 && self.shares.iter().any(|&share| share > 0) {
            self.steps += 4 * self.candidates.len();
            for one in &mut self.candidates {
                one.net = one.price - toll * self.shares[one.rank];
            }
            self.candidates.select_nth_unstable_by_key(seats - 1, |one| Reverse(one.net));
            let mut line = Line::default();
            for one in self.candidates[..seats].iter().filter(|one| one.net > 0) {
                line.price += one.price;
                line.share += self.shares[one.rank];
            }
            if line.share > room {
                heavy = Some(line);
            } else {
                light = line;
            }
            let Some(heavy) = heavy else { break };
            let next = ((heavy.price - light.price) / (heavy.share - light.share)).max(0);
            if next == toll || self.steps > 40 * self.candidates.len() {
                break;
            }
            toll = next;
        }
        toll
    }

    fn may_join(&self, one: &Candidate, room: u128) -> bool {
        self.barred[one.rank] == 0 && self.party.weights[one.rank] <= room
    }

    /// The most that the candidates from `first` on could add in so many seats.
    fn best_seats(&self, first: usize, seats: usize, room: u128) -> i128 {
        let gainful = self.candidates[first..].iter().take_while(|one| one.net > 0);
        gainful.filter(|one| self.may_join(one, room)).take(seats).map(|one| one.net).sum()
    }

    /// Adds `newcomer` to the group, and then any of the candidates from `first` on.
    fn join(&mut self, newcomer: Candidate, first: usize, load: Load, has_carrier: bool) {
        let party = self.party;
        let Some(room) = load.room.checked_sub(party.weights[newcomer.rank]) else { return };
        let load = Load { excess: load.excess + newcomer.price, hope: load.hope + newcomer.net, room };
        self.group.push(newcomer.rank as Rank);
        for &other in &party.avoids[newcomer.rank] {
            self.barred[usize::from(other)] += 1;
        }
        self.steps += 1 + party.avoids[newcomer.rank].len() / 4 + self.bonuses.len();
        if has_carrier {
            self.consider(load.excess);
        }
        if let Some(seats) = party.puzzle.seats().checked_sub(self.group.len() + 1) {
            if has_carrier { self.fill(first, seats, load) } else { self.add_carrier(seats, load) }
        }
        for &other in &party.avoids[newcomer.rank] {
            self.barred[usize::from(other)] -= 1;
        }
        self.group.pop();
    }

    fn consider(&mut self, excess: i128) {
        let earned =
            self.bonuses.iter().filter(|(people, _)| people.iter().all(|one| self.group.contains(one)));
        let excess = excess + earned.map(|(_, price)| price).sum::<i128>();
        if excess > self.most {
            self.most = excess;
            self.worst = Some(self.group.clone());
        }
    }

    /// Tries each candidate from `first` on as the next member, with `seats` more to fill after them.
    fn fill(&mut self, first: usize, seats: usize, load: Load) {
        for place in first..self.candidates.len() {
            let one = self.candidates[place];
            self.steps += 1;
            if !self.may_join(&one, load.room) {
                continue;
            }
            self.steps += 1 + seats / 2;
            if self.steps > self.most_steps
                || load.hope + one.net + self.best_seats(place + 1, seats, load.room) <= self.most
            {
                break;
            }
            self.join(one, place + 1, load, true);
        }
    }

    /// Tries each carrier as the group's dearest one.
    fn add_carrier(&mut self, seats: usize, load: Load) {
        let mut tried = Vec::new();
        for place in 0..self.candidates.len() {
            let one = self.candidates[place];
            if self.party.carries[one.rank] && self.may_join(&one, load.room) {
                self.barred[one.rank] += 1;
                tried.push(one.rank);
                if self.steps > self.most_steps
                    || load.hope + one.net + self.best_seats(0, seats, load.room) <= self.most
                {
                    break;
                }
                self.join(one, 0, load, true);
            }
        }
        for rank in tried {
            self.barred[rank] -= 1;
        }
    }
}
