//! From the names and times that a schedule mentions to the people themselves.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::tokens::too_long;
use crate::error::Remedy;
use crate::words::{people, short_list};
use crate::{Bank, Direction, Error, PersonId, Puzzle, Result, WrittenTime, limits};

/// Someone as a schedule refers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mention {
    Person(PersonId),
    /// Any one of several interchangeable people with this time.
    AnyOf(u64),
}

/// A written schedule, with each mention settled on a person.
#[derive(Debug, Default)]
pub(crate) struct WrittenSchedule {
    people: Vec<PersonId>,
    /// Each crossing's direction, if it was written, and where its people end.
    crossings: Vec<(Option<Direction>, u32)>,
}

impl WrittenSchedule {
    /// Takes back every "over", for a schedule whose arrows turn out to be no directions.
    pub(super) fn forget_arrows(&mut self) {
        for (direction, _) in &mut self.crossings {
            direction.take_if(|way| *way == Direction::Over);
        }
    }

    pub(crate) fn crossings(&self) -> impl Iterator<Item = (Option<Direction>, &[PersonId])> {
        self.crossings.iter().scan(0, |start, &(direction, end)| {
            Some((direction, &self.people[std::mem::replace(start, end as usize)..end as usize]))
        })
    }
}

/// Builds a [`WrittenSchedule`], keeping track of where interchangeable people stand.
pub(crate) struct MentionResolver<'p> {
    pub(crate) puzzle: &'p Puzzle,
    /// Filled when first needed.
    by_speed: OnceCell<Vec<PersonId>>,
    /// For each shared time that was mentioned: its people on the near bank, and on the far one.
    pools: FxHashMap<u64, [Vec<PersonId>; 2]>,
    named: Vec<bool>,
    schedule: WrittenSchedule,
}

impl<'p> MentionResolver<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle) -> Self {
        let named = vec![false; puzzle.len()];
        let schedule = WrittenSchedule::default();
        Self { puzzle, by_speed: OnceCell::new(), pools: FxHashMap::default(), named, schedule }
    }

    pub(crate) fn len(&self) -> usize {
        self.schedule.crossings.len()
    }

    /// Refuses a schedule that `more` people would take past the limit.
    pub(crate) fn check_room(&self, more: usize) -> Result<()> {
        let has_room = self.len().max(self.schedule.people.len() + more) <= limits::MENTIONS;
        has_room.then_some(()).ok_or_else(|| too_long("the plan", limits::MENTIONS, "mentions of people"))
    }

    /// Who a number stands for: the person in that place if people are `numbered`, and otherwise who takes that long.
    pub(super) fn by_number(
        &mut self,
        digits: &str,
        written: WrittenTime,
        is_numbered: bool,
    ) -> Result<Mention> {
        let place = digits.parse().ok().filter(|place| (1..=self.puzzle.len()).contains(place));
        let at_place = place.map(|place| PersonId::new(place - 1));
        match at_place {
            _ if written.unit.is_some() => self.by_time(written),
            Some(person) if is_numbered => Ok(Mention::Person(person)),
            None if is_numbered => {
                Err(Error::invalid(format!("nobody is number {digits}, of {}", people(self.puzzle.len()))))
            }
            Some(_) => self.by_time(written).map_err(|error| error.with_remedy(Remedy::Numbered)),
            None => self.by_time(written),
        }
    }

    /// The person, or the interchangeable people, with this time.
    pub(crate) fn by_time(&mut self, written: WrittenTime) -> Result<Mention> {
        let puzzle = self.puzzle;
        let time = written.in_unit(puzzle.unit()).map_err(|error| Error::invalid(error.message()))?;
        let ticks =
            u64::try_from(puzzle.to_ticks(time)).ok().filter(|&ticks| puzzle.to_time(ticks.into()) == time);
        let (ticks, people) = match ticks.map(|ticks| (ticks, self.taking(ticks))) {
            None | Some((_, [])) => {
                return Err(Error::invalid(format!("nobody takes {time} {}", puzzle.unit())));
            }
            Some((_, [person])) => return Ok(Mention::Person(*person)),
            Some((ticks, _)) if self.pools.contains_key(&ticks) => return Ok(Mention::AnyOf(ticks)),
            Some(several) => several,
        };
        if !puzzle.are_interchangeable(people) {
            return Err(needs_names(puzzle, people, "the rules treat them differently"));
        }
        let mut pool = [Vec::new(), Vec::new()];
        pool[puzzle.start(people[0]) as usize] = people.iter().rev().copied().collect();
        self.pools.insert(ticks, pool);
        Ok(Mention::AnyOf(ticks))
    }

    /// Everyone who takes so many `ticks`.
    fn taking(&self, ticks: u64) -> &[PersonId] {
        let all = self.by_speed.get_or_init(|| self.puzzle.by_speed());
        let rest = &all[all.partition_point(|&person| self.puzzle.ticks(person) < ticks)..];
        &rest[..rest.partition_point(|&person| self.puzzle.ticks(person) == ticks)]
    }

    /// Adds a crossing, and gives its people.
    pub(crate) fn cross(&mut self, direction: Option<Direction>, group: &[Mention]) -> &[PersonId] {
        let start = self.schedule.people.len();
        let from: Bank =
            if self.len().is_multiple_of(2) { self.puzzle.torch() } else { self.puzzle.torch().opposite() };
        for &mention in group {
            let person = match mention {
                Mention::Person(person) => {
                    self.named[person.index()] = true;
                    person
                }
                Mention::AnyOf(ticks) => {
                    // With none left by the torch, someone from the other bank lets the referee say what is wrong.
                    let pool = self.pools.entry(ticks).or_default();
                    let person = pool[from as usize].pop();
                    pool[from.opposite() as usize].extend(person);
                    person.unwrap_or_else(|| pool[from.opposite() as usize][0])
                }
            };
            self.schedule.people.push(person);
        }
        self.schedule.crossings.push((direction, self.schedule.people.len() as u32));
        &self.schedule.people[start..]
    }

    pub(crate) fn finish(self) -> Result<WrittenSchedule> {
        let mixed = self.puzzle.people().find(|&person| {
            self.named[person.index()] && self.pools.contains_key(&self.puzzle.ticks(person))
        });
        let Some(person) = mixed else { return Ok(self.schedule) };
        let people = self.taking(self.puzzle.ticks(person));
        Err(needs_names(self.puzzle, people, "the plan calls only some of them by name"))
    }
}

fn needs_names(puzzle: &Puzzle, people: &[PersonId], why: &str) -> Error {
    let names = short_list(people.iter().map(|&person| puzzle.name(person)));
    let time = puzzle.show(puzzle.ticks(people[0]).into());
    Error::invalid(format!("{names} each take {time}, and {why}, so use their names"))
}
