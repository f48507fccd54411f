//! Who is with the party from bridge to bridge, and the puzzle that each bridge sets them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Bridge, Length, PLACES};
use crate::error::{check_count, quoted};
use crate::puzzle::Class;
use crate::puzzle::exact::{Exact, too_fine};
use crate::puzzle::names::one_line;
use crate::words::short_list;
use crate::{Budget, Error, ErrorKind, Limit, Person, PersonId, Puzzle, PuzzleBuilder, Result, Time, limits};

/// A rounded time has at most this many ticks, so that the totals of a search fit 64 bits.
const MOST_TICKS: u64 = 100_000_000_000_000_000;

/// Everyone who joins, at the start or later. They are all met first, so that the unnamed keep their letters.
#[derive(Default)]
pub(crate) struct Hikers {
    /// Their times here mean nothing.
    pub(crate) builder: PuzzleBuilder,
    speeds: Vec<Exact>,
    /// The names on all their lists of trust.
    trusted: usize,
}

impl Hikers {
    pub(crate) fn len(&self) -> usize {
        self.speeds.len()
    }

    /// Refuses one more, if there is no room.
    pub(crate) fn check_room(&self) -> Result<()> {
        check_size(self.len() + 1, limits::JOURNEY_PEOPLE, "people")
    }

    pub(crate) fn add(&mut self, person: Person, speed: Exact) -> Result<()> {
        self.trusted += person.trusts.as_ref().map_or(0, Vec::len);
        self.builder.add(person)?;
        self.speeds.push(speed);
        Ok(())
    }
}

pub(crate) fn check_speed(speed: Exact) -> Result<Exact> {
    if speed.numer() == 0 {
        return Err(Error::invalid("at a speed of 0, nobody gets across").with_help("give a speed above 0"));
    }
    Ok(speed)
}

/// Refuses a journey of so many bridges, if that is none or too many.
pub(crate) fn check_bridges(count: usize) -> Result<()> {
    if count == 0 {
        return Err(Error::invalid("there are no bridges").with_help("add one, with its `length`"));
    }
    check_size(count, limits::BRIDGES, "bridges")
}

fn check_size(size: usize, most: usize, what: &str) -> Result<()> {
    check_count(size, most, what, "split the journey")
}

pub(crate) struct Party {
    everyone: Puzzle,
    speeds: Vec<Exact>,
    trusted: usize,
    apart: Vec<(PersonId, PersonId)>,
    /// Those who are with the party.
    present: BTreeSet<PersonId>,
    /// The people, pairs and lists of trust of the bridges so far.
    size: usize,
}

impl Party {
    /// A party that nobody has joined yet.
    pub(crate) fn new(hikers: Hikers) -> Result<Self> {
        let Hikers { builder, speeds, trusted } = hikers;
        if speeds.is_empty() {
            let help = "list them under `people`, each with a `speed`";
            return Err(Error::invalid("there are no people in the journey").with_help(help));
        }
        Ok(Self {
            everyone: builder.build()?,
            speeds,
            trusted,
            apart: Vec::new(),
            present: BTreeSet::new(),
            size: 0,
        })
    }

    pub(crate) fn find(&self, name: &str) -> Result<PersonId> {
        self.everyone.find(&one_line("name", name, limits::NAME_CHARS)?).ok_or_else(|| {
            let names = short_list(self.everyone.people().map(|person| self.everyone.name(person)));
            Error::invalid(format!("nobody is called {}", quoted(name)))
                .with_help(format!("the names are {names}"))
        })
    }

    pub(crate) fn keep_apart(&mut self, pairs: Vec<(PersonId, PersonId)>) -> Result<()> {
        if let Some(&(person, _)) = pairs.iter().find(|(one, other)| one == other) {
            let message =
                format!("{} is to be kept apart from themselves", quoted(&self.everyone.name(person)));
            return Err(Error::invalid(message).with_help("name two different people"));
        }
        self.apart = pairs;
        Ok(())
    }

    /// Takes in the hikers at these `places` among everyone.
    pub(crate) fn join(&mut self, places: Range<usize>) {
        self.present.extend(places.map(PersonId::new));
    }

    pub(crate) fn leave(&mut self, name: &str) -> Result<()> {
        let person = self.find(name)?;
        if self.present.remove(&person) {
            return Ok(());
        }
        let message =
            format!("{} is not with the party before this bridge", quoted(&self.everyone.name(person)));
        Err(Error::invalid(message).with_help("someone leaves once, at a later bridge than they join at"))
    }

    /// Counts those who are present towards the size of the journey.
    pub(crate) fn reach_bridge(&mut self) -> Result<()> {
        self.size += self.present.len() + self.apart.len() + self.trusted;
        check_size(self.size, limits::JOURNEY_PEOPLE, "people and pairs, counted again on each bridge")
    }

    /// The bridge, with exact times if the methods can take them, and otherwise with times that are rounded down.
    pub(crate) fn bridge(&self, name: Option<String>, length: Exact, rules: PuzzleBuilder) -> Result<Bridge> {
        let times = self.present.iter().map(|person| length.checked_div(self.speeds[person.index()]));
        let times: Vec<Exact> = times.collect::<Option<_>>().ok_or_else(|| too_fine("a time is"))?;
        let slowest = times.iter().max().copied().unwrap_or_default();
        let bridge = |puzzle, rounding| Bridge { name, length: Length(length), puzzle, rounding };

        // The trip equations, for house rules on a wide bridge, need coarser times than a search does.
        let timeless = self.puzzle(rules.clone(), times.iter().map(|_| Exact::default()))?;
        let needs_trips = timeless.class() == Class::OneWay && timeless.seats() > 2;
        let most = u128::from(if needs_trips { limits::TRIPS_STEPS } else { MOST_TICKS });
        match self.puzzle(rules.clone(), times.iter().copied()) {
            Ok(exact)
                if slowest.floor_ticks(exact.scale()) <= most || !needs_trips && can_be_solved(&exact) =>
            {
                return Ok(bridge(exact, None));
            }
            Err(error) if error.kind() != ErrorKind::TooLarge(Limit::Precision) => return Err(error),
            _ => {}
        }
        let mut scales = (0..=PLACES).rev().map(|places| 10u64.pow(places));
        let scale = scales.find(|&scale| slowest.floor_ticks(scale) <= most).unwrap_or(1);
        let rounded = times.iter().map(|time| Exact::new(time.floor_ticks(scale), scale));
        Ok(bridge(self.puzzle(rules, rounded)?, Some(Time(Exact::new(1, scale)))))
    }

    fn puzzle(&self, mut builder: PuzzleBuilder, times: impl Iterator<Item = Exact>) -> Result<Puzzle> {
        let everyone = &self.everyone;
        let is_present = |person: &PersonId| self.present.contains(person);
        let present = |all: &[PersonId]| {
            all.iter().copied().filter(is_present).map(|one| everyone.name(one).into()).collect()
        };
        for (&person, time) in self.present.iter().zip(times) {
            let crosser = Person {
                weight: everyone.weight(person),
                trusts: everyone.trusts(person).map(present),
                ..Person::new(Time(time))
            };
            builder.add(crosser.name(everyone.name(person)).carries_torch(everyone.carries_torch(person)))?;
        }
        let pairs = self.apart.iter().filter(|(one, other)| is_present(one) && is_present(other));
        builder.apart(pairs.map(|&(one, other)| (everyone.name(one), everyone.name(other)))).build()
    }
}

/// Whether the totals of such fine times still fit. Only a search can outgrow them, and only trying it tells.
fn can_be_solved(puzzle: &Puzzle) -> bool {
    let is_too_fine = |error: Error| error.kind() == ErrorKind::TooLarge(Limit::Precision);
    !puzzle.has_house_rules() || !puzzle.optimum(Budget::default()).is_err_and(is_too_fine)
}
