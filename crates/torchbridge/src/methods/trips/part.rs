//! One part of a split puzzle, kept small while it waits to be solved.

use std::rc::Rc;

use super::Steps;
use super::conditions::{Condition, Trip};
use super::party::Party;
use super::simplex::Fines;

/// The fines that a whole group starts with. Each seat has an even share.
const FIRST_FINES: Fines = Fines { surplus: 0.003, shortfall: 0.03 };

/// What a column of the simplex method stands for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Trip(Trip),
    /// How far a row is above its target. The rows are the people, then the torch, then the conditions.
    Surplus(usize),
    Shortfall(usize),
}

impl Column {
    pub(super) fn trip(&self) -> Option<&Trip> {
        if let Self::Trip(trip) = self { Some(trip) } else { None }
    }
}

/// The schedules that meet some conditions.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) conditions: Vec<Condition>,
    /// None of them is faster than this.
    pub(super) floor: Steps,
    /// The trips that the simplex method should start with.
    pub(super) pool: Rc<[Trip]>,
    /// The columns that it should start with as basic, one for each row.
    pub(super) basis: Vec<Column>,
    /// What it costs to take someone over once too often, and to leave them behind, if the longest time is 1.
    pub(super) fines: Fines,
}

impl Part {
    pub(super) fn whole(party: &Party, conditions: Vec<Condition>, pool: Rc<[Trip]>) -> Self {
        let basis = (0..=party.len() + conditions.len()).map(Column::Shortfall).collect();
        let seats = party.puzzle.seats() as f64;
        let fines = Fines { surplus: FIRST_FINES.surplus / seats, shortfall: FIRST_FINES.shortfall / seats };
        Self { conditions, floor: party.longest_time(), pool, basis, fines }
    }

    pub(super) fn with(&self, condition: Condition) -> Self {
        let mut part = self.clone();
        part.conditions.push(condition);
        part.basis.push(Column::Surplus(self.basis.len()));
        part
    }
}
