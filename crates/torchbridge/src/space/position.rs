//! Positions, and the sets of people and moves that they are made of.

use std::fmt;

use crate::error::quoted;
use crate::{Bank, Error, PersonId, Puzzle, Referee, limits};

/// Some of the people of a puzzle that is small enough to explore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group(pub(crate) u64);

impl Group {
    /// The members, in input order.
    pub fn iter(self) -> impl Iterator<Item = PersonId> + Clone {
        Ones(self.0).map(PersonId::new)
    }

    /// Whether `person` is a member.
    pub fn contains(self, person: PersonId) -> bool {
        self.0.checked_shr(person.index() as u32).is_some_and(|rest| rest & 1 == 1)
    }

    /// How many members there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no members.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Everyone must be among the first 64.
    pub(crate) fn of(people: impl IntoIterator<Item = PersonId>) -> Self {
        Self(people.into_iter().fold(0, |bits, person| bits | 1 << person.index()))
    }
}

/// The places of the bits that are set, lowest first.
#[derive(Clone)]
pub(crate) struct Ones(pub(crate) u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(place)
    }
}

/// Where everyone and the torch are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(crate) far: Group,
    pub(crate) near: Group,
    pub(crate) torch: Bank,
}

impl Position {
    /// The puzzle must be small enough to walk.
    pub(super) fn new(puzzle: &Puzzle, bank_of: impl Fn(PersonId) -> Bank, torch: Bank) -> Self {
        let on = |bank| Group::of(puzzle.people().filter(|&person| bank_of(person) == bank));
        Self { far: on(Bank::Far), near: on(Bank::Near), torch }
    }

    /// Who is on `bank`.
    pub fn on(self, bank: Bank) -> Group {
        match bank {
            Bank::Near => self.near,
            Bank::Far => self.far,
        }
    }

    /// Where the torch is.
    pub fn torch(self) -> Bank {
        self.torch
    }

    /// The position after `group` takes the torch across.
    #[inline]
    pub(crate) fn after(self, group: Group) -> Self {
        Self {
            far: Group(self.far.0 ^ group.0),
            near: Group(self.near.0 ^ group.0),
            torch: self.torch.opposite(),
        }
    }

    /// The position with its banks swapped.
    pub(crate) fn mirrored(self) -> Self {
        Self { far: self.near, near: self.far, torch: self.torch.opposite() }
    }

    /// The position's place in a table of all positions, for puzzles within the search limit.
    #[inline]
    pub(crate) fn index(self) -> usize {
        let torch_bit = if self.torch == Bank::Far { (self.far.0 | self.near.0) + 1 } else { 0 };
        (torch_bit | self.far.0) as usize
    }
}

impl Referee {
    /// Where everyone and the torch are now, unless there are more than 64 people.
    pub fn position(&self) -> Option<Position> {
        (self.puzzle().len() <= limits::WALK_PEOPLE)
            .then(|| Position::new(self.puzzle(), |person| self.bank(person), self.torch()))
    }
}

/// Which crossings an exploration considers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_move_set)]
#[non_exhaustive]
pub enum MoveSet {
    /// Every legal crossing, in schedules that never revisit a position.
    Any,
    /// Two or more over (one, if only one is there) and exactly one back. Every goal must be the far bank.
    Regular,
}

#[cfg(any(feature = "draw", feature = "report"))]
impl MoveSet {
    /// What is said where none of these moves is left. Another move may still lead on from a regular one.
    pub(crate) fn dead_end(self) -> &'static str {
        if self == Self::Regular { "no regular move" } else { "dead end" }
    }
}

fn no_move_set(text: &str) -> Error {
    Error::invalid(format!("{} is not a move set", quoted(text))).with_help("write regular or any")
}

/// The move set that a result was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MovesUsed {
    /// The set.
    pub set: MoveSet,
    /// Whether the puzzle can be solved faster, or only, with crossings outside the set.
    pub misses_optimum: bool,
}

impl fmt::Display for MovesUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let warning = if self.misses_optimum { ", which hold no optimal schedule" } else { "" };
        write!(f, "{} moves{warning}", self.set)
    }
}
