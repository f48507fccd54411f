//! From the names and times that a schedule mentions to the people themselves.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::tokens::{Token, too_long};
use super::vocabulary::Word;
use crate::words::short_list;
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
    by_speed: Vec<PersonId>,
    /// For each time, where its people start in `by_speed` and how many they are. Filled when first needed.
    by_time: FxHashMap<u64, (u32, u32)>,
    /// For each shared time that was mentioned: its people on the near bank, and on the far one.
    pools: FxHashMap<u64, [Vec<PersonId>; 2]>,
    named: Vec<bool>,
    schedule: WrittenSchedule,
}

impl<'p> MentionResolver<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle) -> Self {
        let named = vec![false; puzzle.len()];
        Self {
            puzzle,
            by_speed: Vec::new(),
            by_time: FxHashMap::default(),
            pools: FxHashMap::default(),
            named,
            schedule: WrittenSchedule::default(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.schedule.crossings.len()
    }

    /// Refuses a schedule that `more` people would take past the limit.
    pub(crate) fn check_room(&self, more: usize) -> Result<()> {
        let has_room = self.len().max(self.schedule.people.len() + more) <= limits::MENTIONS;
        has_room.then_some(()).ok_or_else(|| too_long("the schedule", limits::MENTIONS, "mentions of people"))
    }

    /// Who a token that is a person stands for.
    pub(super) fn mention(&mut self, token: &Token) -> Result<Mention> {
        match token.word {
            Word::Name(person) => Ok(Mention::Person(person)),
            _ => self.by_time(token.time()?),
        }
    }

    /// The person, or the interchangeable people, with this time.
    pub(crate) fn by_time(&mut self, written: WrittenTime) -> Result<Mention> {
        let puzzle = self.puzzle;
        if self.by_speed.is_empty() {
            self.by_speed = puzzle.by_speed();
            for (rank, &person) in (0..).zip(&self.by_speed) {
                self.by_time.entry(puzzle.ticks(person)).or_insert((rank, 0)).1 += 1;
            }
        }
        let time = written.in_unit(puzzle.unit()).map_err(|error| Error::invalid(error.message()))?;
        let ticks =
            u64::try_from(puzzle.to_ticks(time)).ok().filter(|&ticks| puzzle.to_time(ticks.into()) == time);
        let found = ticks.and_then(|ticks| Some((ticks, *self.by_time.get(&ticks)?)));
        let (ticks, (first, count)) =
            found.ok_or_else(|| Error::invalid(format!("nobody takes {time} {}", puzzle.unit())))?;
        let people = &self.by_speed[first as usize..][..count as usize];
        if let [person] = people {
            return Ok(Mention::Person(*person));
        }
        if let Entry::Vacant(entry) = self.pools.entry(ticks) {
            if !puzzle.are_interchangeable(people) {
                return Err(needs_names(puzzle, people, "the rules treat them differently"));
            }
            let mut pool = [Vec::new(), Vec::new()];
            pool[puzzle.start(people[0]) as usize] = people.iter().rev().copied().collect();
            entry.insert(pool);
        }
        Ok(Mention::AnyOf(ticks))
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
        let (first, count) = self.by_time[&self.puzzle.ticks(person)];
        let people = &self.by_speed[first as usize..][..count as usize];
        Err(needs_names(self.puzzle, people, "the schedule calls only some of them by name"))
    }
}

fn needs_names(puzzle: &Puzzle, people: &[PersonId], why: &str) -> Error {
    let names = short_list(people.iter().map(|&person| puzzle.name(person)));
    let time = puzzle.show(puzzle.ticks(people[0]).into());
    Error::invalid(format!("{names} each take {time}, and {why}, so use their names"))
}
