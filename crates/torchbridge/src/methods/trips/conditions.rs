//! What tells one part of a split puzzle from the other: how many trips of some kind it has.

use super::Steps;
use super::groups::{Groups, Rank, Trip};
use crate::Direction;

/// A kind of trip. Any schedule has a whole number of them.
///
/// The broad kinds leave out trips that take no time, whose prices would otherwise be hard to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// Those that take at least this long, which is not 0.
    Slow(Direction, Steps),
    /// Those that hold both of these people, who may be the same one.
    With(Direction, [Rank; 2]),
    Only(Trip),
}

impl Kind {
    #[inline]
    pub(super) fn has(self, groups: &Groups, trip: Trip) -> bool {
        match self {
            Self::Slow(direction, time) => trip.direction() == direction && groups.time(trip) >= time,
            Self::With(direction, people) => {
                trip.direction() == direction
                    && people.iter().all(|person| groups.members(trip).iter().any(|member| member == person))
                    && groups.time(trip) > 0
            }
            Self::Only(only) => trip == only,
        }
    }
}

/// `sign` times the number of trips of a kind is at least `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Condition {
    pub(super) kind: Kind,
    pub(super) sign: i32,
    pub(super) target: i32,
}

impl Condition {
    pub(super) fn at_least(kind: Kind, count: i32) -> Self {
        Self { kind, sign: 1, target: count }
    }

    /// "More than `count`" and "at most `count`", one of which every schedule meets.
    pub(super) fn either(kind: Kind, count: i32) -> [Self; 2] {
        [Self::at_least(kind, count + 1), Self { kind, sign: -1, target: -count }]
    }
}

/// How a trip counts in the equation of each member and of the torch.
pub(super) fn sign(trip: Trip) -> i32 {
    match trip.direction() {
        Direction::Over => 1,
        Direction::Back => -1,
    }
}
