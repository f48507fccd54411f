//! Which groups may cross. The referee and the move generator both ask here.

use std::fmt;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::{PersonId, Puzzle, Weight};
use crate::error::quoted;
use crate::words::{people, short_list};
use crate::{Error, Result};

/// How many may cross at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Capacity {
    /// This many or fewer. A puzzle needs at least 1.
    AtMost(usize),
    /// Any number.
    Unlimited,
}

impl Capacity {
    pub(crate) const HELP: &str = "write a whole number from 1, or \"unlimited\"";
}

impl Default for Capacity {
    fn default() -> Self {
        Self::AtMost(2)
    }
}

impl From<usize> for Capacity {
    fn from(most: usize) -> Self {
        Self::AtMost(most)
    }
}

impl fmt::Display for Capacity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtMost(most) => most.fmt(f),
            Self::Unlimited => f.pad("unlimited"),
        }
    }
}

impl FromStr for Capacity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        match super::exact::Exact::parse(text.trim()).transpose()? {
            Some(most) if most.denom() == 1 && most.numer() > 0 => {
                Ok(most.numer().try_into().map_or(Self::Unlimited, Self::AtMost))
            }
            _ => Err(Error::invalid(format!("{} is not a capacity", quoted(text))).with_help(Self::HELP)),
        }
    }
}

/// A rule that a group breaks, wherever its members stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    TooMany,
    TooHeavy(Weight),
    Together(PersonId, PersonId),
    NoCarrier,
}

impl Breach {
    /// Whether adding someone could make the group legal.
    pub(crate) fn may_mend(self) -> bool {
        self == Self::NoCarrier
    }

    pub(crate) fn describe(self, puzzle: &Puzzle, group: &[PersonId]) -> String {
        let names = || short_list(group.iter().map(|&person| puzzle.name(person)));
        match self {
            Self::TooMany => {
                format!("{} cross, and the bridge holds {}", people(group.len()), puzzle.capacity)
            }
            Self::TooHeavy(weight) => {
                let verb = if group.len() == 1 { "weighs" } else { "weigh" };
                let most = puzzle.max_weight().unwrap_or_default();
                format!("{} {verb} {weight} and the bridge holds {most}", names())
            }
            Self::Together(one, other) => {
                format!("{} and {} will not cross together", puzzle.name(one), puzzle.name(other))
            }
            Self::NoCarrier => format!("{} cannot carry the torch", names()),
        }
    }
}

impl Puzzle {
    /// The first rule that `group` breaks. It must be sorted and not empty.
    pub(crate) fn breach(&self, group: &[PersonId]) -> Option<Breach> {
        if group.len() > self.seats() {
            return Some(Breach::TooMany);
        }
        if let Some(most) = self.max_weight {
            let weight: u128 =
                group.iter().map(|person| u128::from(self.weights.ticks.get(person.index()))).sum();
            if weight > most {
                return Some(Breach::TooHeavy(Weight(self.weights.exact(weight))));
            }
        }
        if !self.apart.is_empty()
            && let Some((one, other)) = group.iter().find_map(|&person| self.avoided_in(person, group))
        {
            return Some(Breach::Together(one, other));
        }
        (!group.iter().any(|&person| self.carries_torch(person))).then_some(Breach::NoCarrier)
    }

    /// `person` and a later member of `group` whom they will not cross with.
    fn avoided_in(&self, person: PersonId, group: &[PersonId]) -> Option<(PersonId, PersonId)> {
        let pairs = &self.apart[self.apart.partition_point(|pair| pair.0 < person)..];
        let pairs = &pairs[..pairs.partition_point(|pair| pair.0 == person)];
        // Walking the shorter list keeps a much-avoided escort from making a replay quadratic.
        if pairs.len() < group.len() {
            pairs.iter().copied().find(|pair| group.binary_search(&pair.1).is_ok())
        } else {
            group.iter().map(|&other| (person, other)).find(|pair| pairs.binary_search(pair).is_ok())
        }
    }

    /// Whether swapping any two of these sorted people, who have one time, leaves the puzzle the same.
    pub(crate) fn are_interchangeable(&self, people: &[PersonId]) -> bool {
        let traits = |person| (self.role(person), self.max_weight().and(self.weight(person)));
        let is_one = |person: &PersonId| people.binary_search(person).is_ok();
        let (mut within, mut outsiders) = (0, FxHashMap::<PersonId, usize>::default());
        for (one, other) in self.apart() {
            match (is_one(one), is_one(other)) {
                (true, true) => within += 1,
                (true, false) => *outsiders.entry(*other).or_default() += 1,
                (false, true) => *outsiders.entry(*one).or_default() += 1,
                (false, false) => {}
            }
        }
        people.iter().all(|&person| traits(person) == traits(people[0]))
            && (within == 0 || within == people.len() * (people.len() - 1) / 2)
            && outsiders.values().all(|&avoided| avoided == people.len())
    }

    /// A group walks at its slowest member's pace.
    pub(crate) fn pace(&self, group: &[PersonId]) -> u64 {
        group.iter().map(|&person| self.ticks(person)).max().unwrap_or(0)
    }
}
