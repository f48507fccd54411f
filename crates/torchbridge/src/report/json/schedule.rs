//! The groups, crossings and schedules that results share.

use crate::{Direction, Group, PersonId, Puzzle, Schedule, Time};
use serde::{Serialize, Serializer};

/// A list of names.
pub(super) enum Names<'a> {
    People(&'a Puzzle, &'a [PersonId]),
    Group(&'a Puzzle, Group),
}

impl Serialize for Names<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::People(puzzle, people) => {
                serializer.collect_seq(people.iter().map(|&one| puzzle.name(one)))
            }
            Self::Group(puzzle, group) => serializer.collect_seq(group.iter().map(|one| puzzle.name(one))),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Crossing<'a> {
    direction: Direction,
    people: Names<'a>,
    time: Time,
    elapsed: Time,
}

/// A list of crossings, which is empty if there is no schedule.
#[derive(Clone, Copy)]
pub(super) struct Crossings<'a>(pub &'a Puzzle, pub Option<&'a Schedule>);

impl<'a> Crossings<'a> {
    pub(super) fn iter(self) -> impl Iterator<Item = Crossing<'a>> {
        self.1.into_iter().flat_map(Schedule::crossings).map(move |crossing| Crossing {
            direction: crossing.direction,
            people: Names::People(self.0, crossing.people),
            time: crossing.time,
            elapsed: crossing.elapsed,
        })
    }
}

impl Serialize for Crossings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A schedule and its total.
#[derive(Serialize)]
pub(super) struct Timed<'a> {
    total: Time,
    crossings: Crossings<'a>,
}

impl<'a> Timed<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, schedule: &'a Schedule) -> Self {
        Self { total: schedule.total(), crossings: Crossings(puzzle, Some(schedule)) }
    }
}
