//! Splits the puzzle into parts until each is ruled out by its floor, or has an answer in whole trips.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::conditions::{Condition, Kind};
use super::groups::{Groups, Trip};
use super::meter::Meter;
use super::part::Part;
use super::relaxed::Relaxed;
use super::splits::{Splitter, is_whole, seats_needed};
use super::{Bounded, Steps, order};
use crate::puzzle::Ticks;
use crate::{Budget, Result, Schedule};

/// Rounding gets one part in this many of the work.
const ROUNDING_SHARE: u64 = 4;
/// Rounding chooses among this many trips for each person.
const ROUNDING_TRIPS: usize = 40;

struct Branching<'a> {
    groups: &'a Groups<'a>,
    meter: Meter<'a>,
    splitter: Splitter,
    best: Schedule,
    /// The parts still to solve: the lowest floor first, and of those the newest.
    waiting: BTreeMap<(Steps, Reverse<u64>), Part>,
    parts_made: u64,
    /// The least floor of a part that could be neither ruled out nor split.
    unsettled: Steps,
    rounding_work: u64,
}

pub(super) fn search(groups: &Groups, start: Schedule, budget: Budget) -> Result<Bounded> {
    let mut branching = Branching {
        groups,
        meter: Meter::new(budget),
        splitter: Splitter::default(),
        best: start,
        waiting: BTreeMap::new(),
        parts_made: 0,
        unsettled: Steps::MAX,
        rounding_work: 0,
    };
    branching.postpone(Part::whole(groups));
    let mut parts = 0;
    while branching.lowest_waiting() < branching.total()
        && !branching.meter.is_spent()
        && let Some((_, part)) = branching.waiting.pop_first()
    {
        branching.explore(part)?;
        parts += 1;
    }
    let floor = branching.lowest_waiting().min(branching.unsettled).min(branching.total());
    Ok(Bounded { schedule: branching.best, lower_bound: Ticks::from(floor) * groups.step, parts })
}

impl<'a> Branching<'a> {
    fn total(&self) -> Steps {
        (self.best.ticks() / self.groups.step) as Steps
    }

    fn lowest_waiting(&self) -> Steps {
        self.waiting.first_key_value().map_or(Steps::MAX, |(_, part)| part.floor)
    }

    fn postpone(&mut self, part: Part) {
        self.parts_made += 1;
        self.waiting.insert((part.floor, Reverse(self.parts_made)), part);
    }

    fn relax(&mut self, part: Part) -> Result<Relaxed<'a>> {
        Relaxed::new(self.groups, part, self.total(), &mut self.meter)
    }

    /// Rules a part out, or splits it in two.
    fn explore(&mut self, part: Part) -> Result<()> {
        let mut relaxed = self.relax(part)?;
        let mut part = relaxed.solve(&mut self.meter)?;
        while part.floor < self.total() && !self.meter.is_spent() {
            let mut needed = seats_needed(self.groups, &relaxed.counts());
            needed.retain(|condition| !part.conditions.contains(condition));
            if needed.is_empty() {
                break;
            }
            needed.into_iter().for_each(|condition| relaxed.require(condition));
            part = relaxed.solve(&mut self.meter)?;
        }
        let before = self.meter.spent();
        if part.floor < self.total() && self.rounding_work * ROUNDING_SHARE <= before {
            let likeliest = relaxed.likeliest(ROUNDING_TRIPS * self.groups.people.len(), &mut self.meter)?;
            self.round(likeliest)?;
            self.rounding_work += self.meter.spent() - before;
        }
        if part.floor < self.total() { self.split(part) } else { Ok(()) }
    }

    fn split(&mut self, part: Part) -> Result<()> {
        // Starting again takes up the part's new pool, of the trips that are likeliest to be wanted next.
        let mut relaxed = self.relax(part.clone())?;
        relaxed.solve_pool(&mut self.meter)?;
        let mut sides = self.splitter.choose(self.groups, &relaxed, &mut self.meter)?;
        if sides.is_none() && !self.try_order(&relaxed)? {
            sides = another_answer(&part, &relaxed.counts());
        }
        match sides {
            Some(sides) => sides.into_iter().for_each(|side| self.postpone(part.with(side))),
            None => self.unsettled = self.unsettled.min(part.floor),
        }
        Ok(())
    }

    /// Looks for a schedule in `part` by rounding up one trip after another.
    fn round(&mut self, part: Part) -> Result<()> {
        let (groups, mut relaxed) = (self.groups, self.relax(part)?);
        // The slow go first, as a poor choice among the fast costs less.
        let merit = |&(trip, count): &(Trip, f64)| count.fract() + 0.3 * groups.slowest(trip) as f64;
        for _ in 0..2 * groups.people.len() {
            if relaxed.solve(&mut self.meter)?.floor >= self.total() || self.meter.is_spent() {
                break;
            }
            let fractions = relaxed.counts().into_iter().filter(|&(_, count)| !is_whole(count));
            let Some((trip, count)) = fractions.max_by(|one, other| merit(one).total_cmp(&merit(other)))
            else {
                return self.try_order(&relaxed).map(drop);
            };
            relaxed.require(Condition::at_least(Kind::Only(trip), count.ceil() as i32));
        }
        Ok(())
    }

    /// Whether an answer in whole trips can be put in order. If it beats the best so far, it is kept.
    fn try_order(&mut self, relaxed: &Relaxed) -> Result<bool> {
        let counts = relaxed.counts().into_iter().map(|(trip, count)| (trip, count.round() as u16)).collect();
        let Some(schedule) = order::schedule(self.groups, counts, &mut self.meter)? else { return Ok(false) };
        if schedule.ticks() < self.best.ticks() {
            self.best = schedule;
        }
        Ok(true)
    }
}

/// A split, one side of which lacks one of these trips. `None` if the part must already have them all.
fn another_answer(part: &Part, counts: &[(Trip, f64)]) -> Option<[Condition; 2]> {
    let mut splits =
        counts.iter().map(|&(trip, count)| Condition::either(Kind::Only(trip), count.round() as i32 - 1));
    splits.find(|sides| sides.iter().all(|side| !part.conditions.contains(side)))
}
