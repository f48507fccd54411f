//! A proof by prices, for a party that is small enough to follow it.

use crate::methods::trips::{Party, Prices};
use crate::puzzle::exact::Exact;
use crate::words::counted;
use crate::{Crossing, Direction, Puzzle, Schedule};

/// Prices in finer parts than this are no help to a reader.
const FINEST: i128 = 60;

/// The sentences, or `None` if the prices are too fine to show.
pub(super) fn explain(party: &Party, prices: &Prices, schedule: &Schedule) -> Option<Vec<String>> {
    if prices.parts > FINEST {
        return None;
    }
    let puzzle = &party.puzzle;
    let wording = Wording { puzzle, party, prices, scale: puzzle.scale().checked_mul(prices.parts as u64)? };
    let mut sentences = vec![
        wording.price_list(),
        "A trip over earns the prices of its people and the torch, and a return pays them back, so every schedule earns each price once.".into(),
    ];
    let mut earned = [&prices.people[..], &[prices.torch]].concat();
    for (condition, price) in &prices.conditions {
        let slow: Vec<_> =
            party.people[usize::from(condition.kind.from)..].iter().map(|&one| puzzle.label(one)).collect();
        sentences.push(format!(
            "A trip over that holds {} earns {} more, and it takes at least {} to get them across.",
            slow.join(" or "),
            wording.amount(*price),
            counted(condition.target as usize, "such trip", "such trips")
        ));
        earned.push(price * i128::from(condition.target));
    }
    sentences.push(wording.example(schedule)?);
    sentences.push(format!(
        "Try any legal trip: none earns more than it takes. So no schedule takes less than {} {}.",
        wording.sum(&earned),
        puzzle.unit()
    ));
    if wording.amount(prices.sum()) != schedule.total().0 {
        let step = puzzle.show(party.step);
        let total = puzzle.show(schedule.ticks());
        sentences.push(format!("Every total is a multiple of {step}, so nothing beats {total}."));
    }
    Some(sentences)
}

/// Writes prices in the puzzle's own unit of time.
struct Wording<'a> {
    puzzle: &'a Puzzle,
    party: &'a Party,
    prices: &'a Prices,
    /// The parts of a tick in that unit.
    scale: u64,
}

impl Wording<'_> {
    /// A price without its sign.
    fn amount(&self, price: i128) -> Exact {
        Exact::new(price.unsigned_abs().saturating_mul(self.party.step), self.scale)
    }

    fn signed(&self, price: i128) -> String {
        format!("{}{}", if price < 0 { "−" } else { "" }, self.amount(price))
    }

    /// "3 + 8 − 1 = 10".
    fn sum(&self, terms: &[i128]) -> String {
        let mut sum = self.signed(terms[0]);
        for &term in &terms[1..] {
            sum += &format!(" {} {}", if term < 0 { '−' } else { '+' }, self.amount(term));
        }
        format!("{sum} = {}", self.signed(terms.iter().sum()))
    }

    fn price_list(&self) -> String {
        let Self { puzzle, party, prices, .. } = self;
        // Someone who is called by their time must not read as a second price.
        let who = |one| puzzle.given_name(one).map_or(format!("person {}", puzzle.label(one)), str::to_owned);
        let priced = party.people.iter().zip(&prices.people);
        let priced: Vec<_> =
            priced.map(|(&one, &price)| format!("{} for {}", self.signed(price), who(one))).collect();
        format!(
            "Put a price on each person and on the torch: {}, and {} for the torch.",
            priced.join(", "),
            self.signed(prices.torch)
        )
    }

    /// What the schedule's slowest trip over earns, if it has one.
    fn example(&self, schedule: &Schedule) -> Option<String> {
        let Self { puzzle, party, prices, .. } = self;
        let Crossing { people, time, .. } =
            schedule.crossings().filter(|one| one.direction == Direction::Over).max_by_key(|one| one.time)?;
        let trip = party.trip(Direction::Over, people);
        let own = trip.members.iter().rev().map(|&one| prices.people[usize::from(one)]);
        let bonuses = prices
            .conditions
            .iter()
            .filter(|(condition, _)| condition.kind.has(&trip))
            .map(|&(_, price)| price);
        let earned: Vec<i128> = own.chain([prices.torch]).chain(bonuses).collect();
        Some(format!(
            "For example, the trip over of {} earns {}, and takes {}.",
            puzzle.labels(&party.ids(&trip.members).rev().collect::<Vec<_>>()),
            self.sum(&earned),
            puzzle.duration(time)
        ))
    }
}
