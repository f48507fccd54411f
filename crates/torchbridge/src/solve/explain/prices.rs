//! A proof by prices, for a party that is small enough to follow it. To a pupil the prices are points in a score.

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
        "To see that nothing is faster, keep a score. Its points are chosen only to make the proof work."
            .into(),
        wording.price_list(),
        wording.scoring(),
    ];
    let mut earned = [&prices.people[..], &[prices.torch]].concat();
    for (condition, price) in &prices.conditions {
        let slow = party.people[usize::from(condition.kind.from)..].iter().map(|&one| puzzle.walker(one));
        sentences.push(format!(
            "A crossing over scores {} more if it has {}, and every plan needs at least {}.",
            wording.amount(*price),
            slow.collect::<Vec<_>>().join(" or "),
            counted(condition.target as usize, "such crossing", "such crossings")
        ));
        earned.push(price * i128::from(condition.target));
    }
    sentences.push(wording.example(schedule)?);
    sentences.push(format!(
        "Everyone, and the torch, goes over once more than they come back. So every finished plan scores at least {}.",
        wording.sum(&earned)
    ));
    sentences.push(format!(
        "Try any crossing that the rules allow: none scores more than the time that it takes. So no plan takes less than {} {}.",
        wording.amount(prices.sum()),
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
        let priced = party.people.iter().zip(&prices.people);
        let priced =
            priced.map(|(&one, &price)| format!("{} for {}", self.signed(price), puzzle.walker(one)));
        format!("Give each person some points: {}.", priced.collect::<Vec<_>>().join(", "))
    }

    fn scoring(&self) -> String {
        let torch = match self.prices.torch {
            0 => String::new(),
            price => {
                format!(", {} {} for the torch", if price < 0 { "less" } else { "plus" }, self.amount(price))
            }
        };
        format!(
            "A crossing over scores its walkers' points{torch}. A crossing back takes the same amount off the score."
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
            "For example, a crossing over by {} scores {}, and takes {}.",
            puzzle.walkers(&party.ids(&trip.members).rev().collect::<Vec<_>>()),
            self.sum(&earned),
            puzzle.duration(time)
        ))
    }
}
