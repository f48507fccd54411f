//! Splits the puzzle into parts until each is ruled out by its floor, or has an answer in whole trips.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::conditions::{Condition, Trip};
use super::meter::Meter;
use super::part::Part;
use super::party::Party;
use super::prices::Prices;
use super::relaxed::{Outcome, Relaxed, worth_finding};
use super::splits::{Splitter, is_whole, tally};
use super::{Steps, order};
use crate::puzzle::Ticks;
use crate::{Budget, Result, Schedule, limits};

/// Rounding gets one part in this many of the work.
const ROUNDING_SHARE: u64 = 3;
/// What each rank of its slowest member adds to a trip's claim to be rounded up. The slow go first, as a poor choice
/// among the fast costs less.
const MERIT_OF_A_RANK: f64 = 0.3;

/// The best schedule found, and what is proved of the rest.
pub(crate) struct Bounded {
    pub(crate) party: Party,
    pub(crate) schedule: Schedule,
    /// No schedule is faster than this.
    pub(crate) lower_bound: Ticks,
    /// How many parts of the puzzle were solved.
    pub(crate) parts: u64,
    /// What is known of every part that was made, the whole puzzle first.
    pub(super) cases: Vec<Case>,
}

/// What is known of one part.
#[derive(Default)]
pub(super) struct Case {
    /// The prices that raised its floor above that of the part it came from.
    pub(super) prices: Option<Prices>,
    pub(super) split: Option<Split>,
}

/// How a part was split in two.
pub(super) struct Split {
    pub(super) at_most: Condition,
    /// The case that meets the condition. The next case has the rest.
    pub(super) first_case: usize,
}

struct Branching<'a> {
    party: &'a Party,
    meter: Meter<'a>,
    splitter: Splitter,
    best: Schedule,
    /// The parts still to solve, by floor and case: the lowest floor first, and of those the newest.
    waiting: BTreeMap<(Steps, Reverse<usize>), Part>,
    cases: Vec<Case>,
    /// The least floor of a part that could be neither ruled out nor split.
    unsettled: Steps,
    rounding_work: u64,
}

pub(super) fn search(party: Party, start: Schedule, budget: Budget) -> Result<Bounded> {
    let pool: Rc<[Trip]> =
        start.crossings().map(|crossing| party.trip(crossing.direction, crossing.people)).collect();
    let whole = Part::whole(&party, Condition::seating(&party), pool.clone());
    let mut branching = Branching {
        party: &party,
        meter: Meter::new(party.len(), budget),
        splitter: Splitter::default(),
        best: start,
        waiting: BTreeMap::from([((whole.floor, Reverse(0)), whole)]),
        cases: vec![Case { prices: Some(Prices::slowest(&party)), split: None }],
        unsettled: Steps::MAX,
        rounding_work: 0,
    };
    let mut parts = 0;
    if party.len() <= limits::PRICES_SHOWN && party.longest_time() < branching.total() {
        branching.try_plain_prices(Part::whole(&party, Vec::new(), pool))?;
        if branching.waiting.is_empty() {
            parts += 1;
        }
    }
    while branching.lowest_waiting() < branching.total()
        && !branching.meter.is_spent()
        && let Some(((_, Reverse(case)), part)) = branching.waiting.pop_first()
    {
        branching.explore(part, case)?;
        parts += 1;
    }
    let floor = branching.lowest_waiting().min(branching.unsettled).min(branching.total());
    let Branching { best: schedule, cases, .. } = branching;
    Ok(Bounded { schedule, lower_bound: Ticks::from(floor) * party.step, parts, cases, party })
}

impl Branching<'_> {
    fn total(&self) -> Steps {
        (self.best.ticks() / self.party.step) as Steps
    }

    fn lowest_waiting(&self) -> Steps {
        self.waiting.first_key_value().map_or(Steps::MAX, |(_, part)| part.floor)
    }

    /// Prices with no conditions are the easiest to follow, so they are the proof if they are enough.
    fn try_plain_prices(&mut self, whole: Part) -> Result<()> {
        let mut relaxed = Relaxed::new(self.party, whole, self.total(), &mut self.meter)?;
        relaxed.solve(u64::MAX, &mut self.meter)?;
        if relaxed.floor >= self.total() {
            self.cases[0].prices = relaxed.proof;
            self.waiting.clear();
        }
        Ok(())
    }

    /// Rules a part out, or splits it in two.
    fn explore(&mut self, part: Part, case: usize) -> Result<()> {
        let mut relaxed = Relaxed::new(self.party, part, self.total(), &mut self.meter)?;
        self.solve(&mut relaxed)?;
        if let Some(prices) = relaxed.proof.take() {
            self.cases[case].prices = Some(prices);
        }
        let before = self.meter.spent();
        if relaxed.floor < self.total() && self.rounding_work * ROUNDING_SHARE <= before {
            self.round(relaxed.clone())?;
            self.rounding_work += self.meter.spent() - before;
        }
        if relaxed.floor < self.total() {
            self.split(&relaxed, case)?;
        }
        Ok(())
    }

    /// A part that may use up the work is rounded on the way, so that there is a good schedule to show for it.
    fn solve(&mut self, relaxed: &mut Relaxed) -> Result<()> {
        let until = self.meter.spent() + self.meter.left() / ROUNDING_SHARE;
        if relaxed.solve(until, &mut self.meter)? == Outcome::OutOfWork {
            self.round(relaxed.clone())?;
            relaxed.solve(u64::MAX, &mut self.meter)?;
        }
        Ok(())
    }

    /// Sets both sides of a solved part waiting, if there is anything to split it on.
    fn split(&mut self, relaxed: &Relaxed, case: usize) -> Result<()> {
        let part = relaxed.part();
        let mut sides = self.splitter.choose(self.party, relaxed, &mut self.meter)?;
        if sides.is_none() && !self.try_order(relaxed)? {
            sides = another_answer(&part, &relaxed.counts());
        }
        let Some(sides) = sides else {
            self.unsettled = self.unsettled.min(part.floor);
            return Ok(());
        };
        self.cases[case].split = Some(Split { at_most: sides[0].clone(), first_case: self.cases.len() });
        for side in sides {
            self.waiting.insert((part.floor, Reverse(self.cases.len())), part.with(side));
            self.cases.push(Case::default());
        }
        Ok(())
    }

    /// Looks for a schedule by rounding up one trip after another.
    fn round(&mut self, mut relaxed: Relaxed) -> Result<()> {
        let merit = |(trip, count): &(Trip, f64)| count.fract() + MERIT_OF_A_RANK * f64::from(trip.slowest());
        for _ in 0..2 * self.party.len() {
            if relaxed.estimate() > worth_finding(self.total()) || self.meter.is_spent() {
                break;
            }
            let fractions = relaxed.counts().into_iter().filter(|&(_, count)| !is_whole(count));
            let Some((trip, count)) = fractions.max_by(|one, other| merit(one).total_cmp(&merit(other)))
            else {
                self.try_order(&relaxed)?;
                break;
            };
            relaxed.take(trip, count.ceil());
            relaxed.solve(u64::MAX, &mut self.meter)?;
        }
        Ok(())
    }

    /// Whether an answer in whole trips can be put in order. If it beats the best so far, it is kept.
    fn try_order(&mut self, relaxed: &Relaxed) -> Result<bool> {
        let Some(schedule) = order::schedule(self.party, relaxed.counts(), &mut self.meter)? else {
            return Ok(false);
        };
        if schedule.ticks() < self.best.ticks() {
            self.best = schedule;
        }
        Ok(true)
    }
}

/// A split, one side of which lacks one of these trips. `None` if the part must already have them all.
fn another_answer(part: &Part, counts: &[(Trip, f64)]) -> Option<[Condition; 2]> {
    let kinds = counts.iter().map(|(trip, _)| trip.kind());
    let mut splits = kinds.map(|kind| Condition::either(&kind, tally(counts, &kind).round() as i32 - 1));
    splits.find(|sides| sides.iter().all(|side| !part.conditions.contains(side)))
}
