//! One part of a split puzzle, kept small while it waits to be solved.

use std::rc::Rc;

use super::Steps;
use super::conditions::Condition;
use super::groups::{Groups, Trip};

/// What a column of the simplex method stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Trip(Trip),
    /// How far a row is above its target. The rows are the people, then the torch, then the conditions.
    Surplus(usize),
    Shortfall(usize),
}

impl Column {
    pub(super) fn trip(self) -> Option<Trip> {
        if let Self::Trip(trip) = self { Some(trip) } else { None }
    }
}

/// The schedules that meet some conditions, and are faster than the best that is known.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) conditions: Vec<Condition>,
    /// None of them is faster than this.
    pub(super) floor: Steps,
    /// None of them has any other trip.
    pub(super) trips: Rc<Vec<Trip>>,
    /// The trips that the simplex method should start with.
    pub(super) pool: Rc<Vec<Trip>>,
    /// The columns that it should start with as basic, one for each row.
    pub(super) basis: Vec<Column>,
}

impl Part {
    pub(super) fn whole(groups: &Groups) -> Self {
        Self {
            conditions: Vec::new(),
            floor: groups.longest_time(),
            trips: Rc::new(groups.trips().collect()),
            pool: Rc::default(),
            basis: (0..=groups.people.len()).map(Column::Shortfall).collect(),
        }
    }

    pub(super) fn with(&self, condition: Condition) -> Self {
        let mut part = self.clone();
        part.conditions.push(condition);
        part.basis.push(Column::Surplus(self.basis.len()));
        part
    }
}
