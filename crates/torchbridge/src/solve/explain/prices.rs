//! A proof by prices, for a party that is small enough to follow it.

use crate::methods::trips::{Party, Prices};
use crate::puzzle::exact::Exact;
use crate::words::counted;
use crate::{Crossing, Direction, Puzzle, Schedule};

/// Prices in finer parts than this are no help to a reader.
const FINEST: i128 = 60;

/// The sentences, or `None` if the prices are too fine to show.
pub(super) fn explain(party: &Party, prices: &Prices, schedule: &Schedule) -> Option<Vec<String>> {
    let puzzle: &Puzzle = &party.puzzle;
    let scale = puzzle.scale().checked_mul(Some(prices.parts).filter(|&parts| parts <= FINEST)? as u64)?;
    let amount = |price: i128| Exact::new(price.unsigned_abs().saturating_mul(party.step), scale);
    let signed = |price: i128| format!("{}{}", if price < 0 { "−" } else { "" }, amount(price));
    let sum = |terms: Vec<i128>| {
        let later =
            terms[1..].iter().map(|&term| format!(" {} {}", if term < 0 { '−' } else { '+' }, amount(term)));
        format!("{}{} = {}", signed(terms[0]), later.collect::<String>(), signed(terms.iter().sum()))
    };
    let priced = party.people.iter().zip(&prices.people);
    // Someone who is called by their time must not read as a second price.
    let who = |one| puzzle.given_name(one).map_or(format!("person {}", puzzle.label(one)), str::to_owned);
    let priced: Vec<_> = priced.map(|(&one, &price)| format!("{} for {}", signed(price), who(one))).collect();
    let mut sentences = vec![
        format!("Put a price on each person and on the torch: {}, and {} for the torch.", priced.join(", "), signed(prices.torch)),
        "A trip over earns the prices of its people and the torch, and a return pays them back, so every schedule earns each price once.".into(),
    ];
    let mut earned = [&prices.people[..], &[prices.torch]].concat();
    for (condition, price) in &prices.conditions {
        let slow: Vec<_> =
            party.people[usize::from(condition.kind.from)..].iter().map(|&one| puzzle.label(one)).collect();
        sentences.push(format!(
            "A trip over that holds {} earns {} more, and it takes at least {} to get them across.",
            slow.join(" or "),
            amount(*price),
            counted(condition.target as usize, "such trip", "such trips")
        ));
        earned.push(price * i128::from(condition.target));
    }
    let Crossing { people, time, .. } =
        schedule.crossings().filter(|one| one.direction == Direction::Over).max_by_key(|one| one.time)?;
    let trip = party.trip(Direction::Over, people);
    let bonuses =
        prices.conditions.iter().filter(|(condition, _)| condition.kind.has(&trip)).map(|&(_, price)| price);
    let own = trip.members.iter().rev().map(|&one| prices.people[usize::from(one)]);
    sentences.push(format!(
        "For example, the trip over of {} earns {}, and takes {}.",
        puzzle.labels(&party.ids(&trip.members).rev().collect::<Vec<_>>()),
        sum(own.chain([prices.torch]).chain(bonuses).collect()),
        puzzle.duration(time)
    ));
    sentences.push(format!(
        "Try any legal trip: none earns more than it takes. So no schedule takes less than {} {}.",
        sum(earned),
        puzzle.unit()
    ));
    if amount(prices.sum()) != schedule.total().0 {
        let (step, total) = (puzzle.show(party.step), puzzle.show(schedule.ticks()));
        sentences.push(format!("Every total is a multiple of {step}, so nothing beats {total}."));
    }
    Some(sentences)
}
