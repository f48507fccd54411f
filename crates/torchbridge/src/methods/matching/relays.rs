//! The one errand in which two come back together.
//!
//! Two people who cannot carry the torch cannot cross as a pair. But if both need a slow escort, the
//! escorts can share their return, and the shuttle fetches the torch in between.

use super::errands::{Errand, Party};
use crate::{Budget, Result};

pub(super) struct Relays<'a> {
    party: &'a Party<'a>,
    /// By rank, and empty for anyone who can gain nothing from a relay.
    escorts: Vec<Escorts>,
}

#[derive(Clone, Default)]
struct Escorts {
    /// The carriers who may take this person, fastest first.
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
        let mut is_wanted = vec![false; party.len()];
        for person in (0..party.len()).filter(may_gain) {
            escorts[person].all = party.possible_escorts(person).collect();
            escorts[person].all.iter().for_each(|&escort| is_wanted[escort] = true);
        }
        for person in (0..party.len()).filter(may_gain) {
            budget.report("finding escorts", person as u64, party.len() as u64)?;
            let Escorts { all, beside } = &mut escorts[person];
            let fastest = |other| all.iter().find(|&&own| party.may_pair(own, other)).map(|&own| own as u32);
            *beside =
                (0..party.len()).map(|other| if is_wanted[other] { fastest(other) } else { None }).collect();
        }
        Ok(Self { party, escorts })
    }

    /// The cheapest relay for two people, if it may cost less than escorting each.
    pub(super) fn cheapest(&self, one: usize, other: usize) -> Option<Errand> {
        let party = self.party;
        let (first, second) = (&self.escorts[one], &self.escorts[other]);
        let quickest = *first.all.first()?;
        let relay = |escorts| Errand::Relay { people: [one, other], escorts };
        let mut best: Option<Errand> = None;
        for &escort in &second.all {
            // A slower escort never makes a relay cheaper, so no later one beats this floor.
            if best.is_some_and(|best| party.cost(best) <= party.cost(relay([quickest, escort]))) {
                break;
            }
            let found = first.beside[escort].map(|own| relay([own as usize, escort]));
            best = best.into_iter().chain(found).min_by_key(|&errand| party.cost(errand));
        }
        best
    }
}
