//! Trips, and what tells one part of a split puzzle from the other: how many trips of some kind it has.

use std::sync::Arc;

use super::party::{Party, Rank};
use crate::Direction;

/// A legal group going one way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trip {
    pub(crate) direction: Direction,
    /// From the slowest down.
    pub(crate) members: Arc<[Rank]>,
}

impl Trip {
    pub(super) fn new(direction: Direction, mut members: Vec<Rank>) -> Self {
        members.sort_unstable_by(|one, other| other.cmp(one));
        Self { direction, members: members.into() }
    }

    pub(crate) fn slowest(&self) -> Rank {
        self.members[0]
    }

    /// A number in no useful order, and the same on every platform, for breaking ties.
    pub(super) fn scrambled(&self) -> u32 {
        let mix = |sum: u32, &member| (sum.rotate_left(13) ^ u32::from(member)).wrapping_mul(0x9e37_79b9);
        self.members.iter().fold(1 + self.direction as u32, mix)
    }

    /// The narrowest kind that it is of.
    pub(super) fn kind(&self) -> Kind {
        Kind { direction: self.direction, from: self.slowest(), with: self.members.to_vec() }
    }
}

/// How a trip counts in the equation of each member and of the torch.
pub(super) fn sign(direction: Direction) -> i32 {
    match direction {
        Direction::Over => 1,
        Direction::Back => -1,
    }
}

/// The trips one way whose slowest member has the rank `from` or a later one, and that hold everyone in `with`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    pub(crate) direction: Direction,
    pub(crate) from: Rank,
    pub(crate) with: Vec<Rank>,
}

impl Kind {
    pub(super) fn slow(direction: Direction, from: Rank) -> Self {
        Self { direction, from, with: Vec::new() }
    }

    #[inline]
    pub(crate) fn has(&self, trip: &Trip) -> bool {
        trip.direction == self.direction
            && trip.slowest() >= self.from
            && self.with.iter().all(|person| trip.members.contains(person))
    }
}

/// `sign` times the number of trips of a kind is at least `target`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) kind: Kind,
    pub(crate) sign: i32,
    pub(crate) target: i32,
}

impl Condition {
    /// "At most `count`" and "more than `count`", one of which every schedule meets.
    pub(super) fn either(kind: &Kind, count: i32) -> [Self; 2] {
        [(-1, -count), (1, count + 1)].map(|(sign, target)| Self { kind: kind.clone(), sign, target })
    }

    /// What every schedule meets: the slowest few need enough trips over to seat them, and to bear their weight.
    pub(super) fn seating(party: &Party) -> Vec<Self> {
        let mut conditions = Vec::new();
        let mut weight = 0;
        for (count, from) in (1usize..).zip((party.first_taking(1)..party.len() as Rank).rev()) {
            weight += party.weights[usize::from(from)];
            let needed =
                count.div_ceil(party.puzzle.seats()).max(weight.div_ceil(party.most_weight) as usize);
            if needed > conditions.len() {
                let kind = Kind::slow(Direction::Over, from);
                conditions.push(Self { kind, sign: 1, target: needed as i32 });
            }
        }
        conditions
    }
}
