//! Two at a time, under any house rules that only forbid groups: the optimum is one weighted matching.
//!
//! The cheapest two who can ferry the torch are the *shuttle*, and they cross last. Everyone else is
//! taken over by an [`Errand`], which starts and ends with the torch and the shuttle on the near bank.
//! So the errands' costs just add up, and all that is left to choose is who shares one.
//!
//! For 1, 2, 5 and 10 the shuttle is 1 and 2. Escorting 5 costs 6, and escorting 10 costs 11. Sending
//! the two together costs 15, which *gains* 2. The pairs with the greatest total gain are a matching,
//! and the optimum is 6 + 11 − 2, plus 2 for the shuttle's last trip: 17.
//!
//! `docs/algorithms.md` proves that no schedule of another shape is faster.

mod blossom;
mod errands;
mod gains;
mod proof;
mod relays;
#[cfg(test)]
mod tests;

use errands::{Errand, Party};
use gains::Gains;
use relays::Relays;

use crate::space::check_people;
use crate::{Budget, Error, Foul, Puzzle, Result, Schedule, limits};

/// Times are below 2⁶⁴ and people are few, so no sum or difference comes near 128 bits.
type Cost = i128;

/// The fastest schedule with one or two in each crossing, or `None` if there is none.
///
/// The puzzle must be one-way, with two people or more.
pub(crate) fn fastest(puzzle: &Puzzle, budget: Budget) -> Result<Option<Schedule>> {
    check_people(puzzle, "to be matched under house rules", limits::MATCHING_PEOPLE)
        .map_err(|error| error.with_help("use fewer people, or drop the house rules"))?;
    let Some(party) = Party::new(puzzle) else { return Ok(None) };
    Ok(Some(party.schedule(cheapest_errands(&party, budget)?).map_err(Foul::into_bug)?))
}

fn cheapest_errands(party: &Party, budget: Budget) -> Result<Vec<Errand>> {
    let relays = Relays::new(party, budget)?;
    let shared = |one, other| party.together(one, other).or_else(|| relays.cheapest(one, other));
    let own: Vec<Errand> = party.passengers().map(|person| party.own_errand(person)).collect();
    let passengers: Vec<usize> = party.passengers().collect();
    let costs: Vec<Cost> = own.iter().map(|&errand| party.cost(errand)).collect();
    let gain = |one: usize, other: usize| {
        shared(passengers[one], passengers[other])
            .map_or(0, |errand| costs[one] + costs[other] - party.cost(errand))
    };
    let gains = Gains::new(passengers.len(), gain, budget)?;

    let (mates, prices) = blossom::best_matching(&gains, budget)?;
    if !prices.prove(&gains, &mates) {
        return Err(Error::internal("the matching failed its own check"));
    }
    let errand = |(index, mate): (usize, Option<usize>)| match mate {
        None => Some(own[index]),
        Some(mate) if index < mate => shared(passengers[index], passengers[mate]),
        Some(_) => None,
    };
    Ok(mates.into_iter().enumerate().filter_map(errand).collect())
}
