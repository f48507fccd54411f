//! The one errand in which two come back together.
//!
//! Two people who cannot carry the torch cannot cross as a pair. But if both need a slow escort, the
//! escorts can share their return, and the shuttle fetches the torch in between.

use num_bigint::BigUint;

use super::errands::{Errand, Party};
use crate::{Budget, Result};

pub(super) struct Relays<'a> {
    party: &'a Party<'a>,
    /// By rank, and empty for anyone who can gain nothing from a relay.
    escorts: Vec<Escorts>,
}

#[derive(Clone, Default)]
struct Escorts {
    /// The carriers who may take this person and come back with another escort, fastest first.
    all: Vec<usize>,
    /// By rank of the other escort: the fastest of `all` who may come back with them.
    beside: Vec<Option<u32>>,
}

impl<'a> Relays<'a> {
    pub(super) fn new(party: &'a Party<'a>, budget: Budget) -> Result<Self> {
        // A relay saves at most the quicker of the two usual returns, and adds a shuttle.
        let is_slow = |escort| party.time(escort) > party.shuttle();
        let may_gain = |&person: &usize| !party.carries(person) && party.escorts[person].is_some_and(is_slow);
        let mut escorts = vec![Escorts::default(); party.len()];
        // Sets of ranks are big numbers, so that the fastest in two of them is found 64 at a time.
        let mut partners: Vec<Option<BigUint>> = vec![None; party.len()];
        for person in (0..party.len()).filter(may_gain) {
            budget.report("finding escorts", person as u64, party.len() as u64)?;
            escorts[person].all = party.possible_escorts(person).collect();
            for &escort in &escorts[person].all {
                partners[escort].get_or_insert_with(|| set_of(party.possible_escorts(escort)));
            }
        }
        let wanted = set_of((0..party.len()).filter(|&escort| partners[escort].is_some()));
        let is_of_use: Vec<bool> =
            partners.iter().map(|set| set.as_ref().is_some_and(|set| (set & &wanted).bits() > 0)).collect();
        for (person, Escorts { all, beside }) in escorts.iter_mut().enumerate() {
            if all.is_empty() {
                continue;
            }
            budget.report("finding escorts", person as u64, party.len() as u64)?;
            all.retain(|&escort| is_of_use[escort]);
            let own = set_of(all.iter().copied());
            *beside =
                partners.iter().map(|set| Some((set.as_ref()? & &own).trailing_zeros()? as u32)).collect();
        }
        Ok(Self { party, escorts })
    }

    /// The cheapest relay for two people, if it costs less than escorting each.
    pub(super) fn cheapest(&self, one: usize, other: usize) -> Option<Errand> {
        let party = self.party;
        let (first, second) = (&self.escorts[one], &self.escorts[other]);
        let quickest = *first.all.first()?;
        let relay = |escorts| Errand::Relay { people: [one, other], escorts };
        let mut best = None;
        let mut least = party.cost(party.own_errand(one)) + party.cost(party.own_errand(other));
        for (own, escort) in second.all.iter().filter_map(|&escort| Some((first.beside[escort]?, escort))) {
            // A slower escort never makes a relay cheaper, so no later one beats this floor.
            if least <= party.cost(relay([quickest, escort])) {
                break;
            }
            let found = relay([own as usize, escort]);
            if party.cost(found) < least {
                best = Some(found);
                least = party.cost(found);
            }
        }
        best
    }
}

fn set_of(ranks: impl Iterator<Item = usize>) -> BigUint {
    let mut set = BigUint::ZERO;
    for rank in ranks {
        set.set_bit(rank as u64, true);
    }
    set
}
