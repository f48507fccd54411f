//! Who is with the party from bridge to bridge, and the puzzle that each bridge sets them.

use std::collections::BTreeSet;

use super::{Bridge, Length, PLACES};
use crate::error::quoted;
use crate::puzzle::Class;
use crate::puzzle::exact::{Exact, too_fine};
use crate::{Budget, Error, ErrorKind, Limit, Person, PersonId, Puzzle, PuzzleBuilder, Result, Time, limits};

/// A rounded time has at most this many ticks, so that the totals of a search fit 64 bits.
const MOST_TICKS: u64 = 100_000_000_000_000_000;

pub(crate) struct Party {
    /// All who join, at the start or later. Their times here mean nothing.
    pub(crate) everyone: Puzzle,
    pub(crate) speeds: Vec<Exact>,
    pub(crate) apart: Vec<(PersonId, PersonId)>,
    /// Those who are with the party.
    pub(crate) present: BTreeSet<PersonId>,
}

impl Party {
    pub(crate) fn leave(&mut self, person: PersonId) -> Result<()> {
        if self.present.remove(&person) {
            return Ok(());
        }
        let message =
            format!("{} is not with the party before this bridge", quoted(&self.everyone.name(person)));
        Err(Error::invalid(message).with_help("someone leaves once, at a later bridge than they join at"))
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
        let (everyone, is_present) = (&self.everyone, |person: &PersonId| self.present.contains(person));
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
