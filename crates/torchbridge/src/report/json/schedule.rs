//! The groups, crossings and schedules that results share.

use serde::Serialize;

use super::object::{List, object};
use crate::{PersonId, Puzzle, Schedule};

pub(super) fn names(puzzle: &Puzzle, people: impl Iterator<Item = PersonId> + Clone) -> impl Serialize {
    List(people.map(|person| puzzle.name(person)))
}

/// A schedule in the strict form: only the names in each crossing.
pub(super) fn groups(puzzle: &Puzzle, schedule: &Schedule) -> impl Serialize {
    List(schedule.crossings().map(|crossing| names(puzzle, crossing.people.iter().copied())))
}

/// Each crossing of a schedule, if there is one.
pub(super) fn crossings(
    puzzle: &Puzzle,
    schedule: Option<&Schedule>,
) -> impl Iterator<Item: Serialize> + Clone {
    schedule.into_iter().flat_map(Schedule::crossings).map(|crossing| {
        object()
            .with("direction", crossing.direction)
            .with("people", names(puzzle, crossing.people.iter().copied()))
            .with("time", crossing.time)
            .with("elapsed", crossing.elapsed)
    })
}

/// A schedule and its total.
pub(super) fn timed(puzzle: &Puzzle, schedule: &Schedule) -> impl Serialize {
    object().with("total", schedule.total()).with("crossings", List(crossings(puzzle, Some(schedule))))
}
