//! A greedy method that obeys every rule.
//!
//! A few fast *runners* ferry the torch. The others are put greedily into groups that cross without a runner, and
//! whoever is left is escorted. No choice is ever undone, but the method keeps the best of many passes: with every
//! team of runners from the five fastest carriers, five ways of picking groups, and any number of those groups.

use std::cmp::Reverse;

use super::party::{Crossings, Party};

const CANDIDATE_RUNNERS: usize = 5;

/// Which pair starts the next group.
#[derive(Clone, Copy)]
enum Preference {
    GreatestSaving,
    ClosestTimes,
    Slowest,
    Heaviest,
    FewestPartners,
}

pub fn crossings(party: &Party) -> Option<Crossings> {
    use Preference::*;
    let mut passes = Vec::new();
    for preference in [GreatestSaving, ClosestTimes, Slowest, Heaviest, FewestPartners] {
        let pairs = pairs(party, preference);
        for runners in teams(party) {
            let groups = groups(party, &pairs, &runners);
            let each =
                (0..=groups.len()).filter_map(|count| Pass::new(party, &runners).run(&groups[..count]));
            passes.extend(each.min_by_key(|pass| party.total(pass)));
        }
    }
    passes.into_iter().min_by_key(|pass| party.total(pass))
}

/// Every legal group of the fastest carriers.
fn teams(party: &Party) -> Vec<Vec<usize>> {
    let mut teams = vec![vec![]];
    for carrier in party.everyone().filter(|&person| party.carries(person)).take(CANDIDATE_RUNNERS) {
        let with_carrier: Vec<_> = teams.iter().map(|team| [&team[..], &[carrier]].concat()).collect();
        teams.extend(with_carrier);
    }
    teams.retain(|team| party.is_legal(team));
    teams
}

/// The fastest of `others` who can take `person` over and bring the torch back.
fn escort(party: &Party, person: usize, others: impl IntoIterator<Item = usize>) -> Option<usize> {
    others.into_iter().find(|&other| other != person && party.carries(other) && party.fits(&[other, person]))
}

/// How much faster a group is than escorting its members in turn.
fn saving(party: &Party, group: &[usize]) -> u64 {
    let round_trip = |&person: &usize| {
        let escort = escort(party, person, party.everyone()).unwrap_or(person);
        party.pace(&[person, escort]) + party.times[escort]
    };
    group.iter().map(round_trip).sum::<u64>() - party.pace(group)
}

/// The pairs that could start a group, with the best first.
fn pairs(party: &Party, preference: Preference) -> Vec<[usize; 2]> {
    let partners = |person| party.everyone().filter(|&other| party.fits(&[person, other])).count();
    let partners: Vec<usize> = party.everyone().map(partners).collect();
    let all = party.everyone().flat_map(|slower| (0..slower).map(move |faster| [faster, slower]));
    let mut pairs: Vec<_> = all.filter(|pair| party.fits(pair)).collect();
    pairs.sort_by_key(|&[faster, slower]| (party.times[slower] - party.times[faster], Reverse(slower)));
    // The sorts are stable, so the closest times break every tie.
    match preference {
        Preference::ClosestTimes => {}
        Preference::GreatestSaving => pairs.sort_by_cached_key(|pair| Reverse(saving(party, pair))),
        Preference::Slowest => pairs.sort_by_key(|pair| Reverse(pair[1])),
        Preference::Heaviest => pairs.sort_by_key(|&[a, b]| Reverse(party.weights[a].max(party.weights[b]))),
        Preference::FewestPartners => pairs.sort_by_key(|&[a, b]| partners[a].min(partners[b])),
    }
    pairs
}

/// Gives each free seat to the first of `waiting` who fits.
fn fill(party: &Party, mut group: Vec<usize>, waiting: impl IntoIterator<Item = usize>) -> Vec<usize> {
    for person in waiting {
        if group.len() < party.seats && !group.contains(&person) {
            group.push(person);
            if !party.fits(&group) {
                group.pop();
            }
        }
    }
    group
}

/// Groups without runners, with the greatest saving first.
fn groups(party: &Party, pairs: &[[usize; 2]], runners: &[usize]) -> Vec<Vec<usize>> {
    let mut is_free: Vec<bool> = party.everyone().map(|person| !runners.contains(&person)).collect();
    let mut groups = Vec::new();
    for pair in pairs {
        if pair.iter().all(|&person| is_free[person]) {
            let group = fill(party, pair.to_vec(), (0..pair[1]).rev().filter(|&person| is_free[person]));
            if party.is_legal(&group) {
                group.iter().for_each(|&person| is_free[person] = false);
                groups.push(group);
            }
        }
    }
    groups.sort_by_cached_key(|group| Reverse(saving(party, group)));
    groups
}

/// One schedule in the making.
struct Pass<'a> {
    party: &'a Party<'a>,
    runners: &'a [usize],
    is_across: Vec<bool>,
    crossings: Crossings,
}

impl<'a> Pass<'a> {
    fn new(party: &'a Party, runners: &'a [usize]) -> Self {
        Self { party, runners, is_across: vec![false; party.everyone().len()], crossings: Vec::new() }
    }

    fn near(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.party.everyone().filter(|&person| !self.is_across[person])
    }

    fn runner_across(&self) -> Option<usize> {
        self.runners.iter().copied().find(|&runner| self.is_across[runner])
    }

    /// Sends a legal group over. If anyone is left, a runner comes back, or else the group's first carrier.
    fn round_trip(&mut self, group: Vec<usize>) {
        group.iter().for_each(|&person| self.is_across[person] = true);
        let returner =
            self.runner_across().or(group.iter().copied().find(|&person| self.party.carries(person)));
        self.crossings.push(group);
        if let Some(returner) = returner.filter(|_| self.is_across.contains(&false)) {
            self.is_across[returner] = false;
            self.crossings.push(vec![returner]);
        }
    }

    fn run(mut self, groups: &[Vec<usize>]) -> Option<Crossings> {
        let placed = [self.runners, &groups.concat()].concat();
        let others: Vec<usize> = self.near().filter(|person| !placed.contains(person)).collect();
        let alone = self.send_the_awkward(&others)?;
        for group in groups.iter().chain(&alone) {
            if self.runner_across().is_none() {
                let riders = others.iter().copied().filter(|&person| !self.is_across[person]);
                let riders = riders.filter(|&person| !alone.contains(&vec![person]));
                self.round_trip(fill(self.party, self.runners.to_vec(), riders));
            }
            self.round_trip(group.clone());
        }
        self.escort_the_rest()
    }

    /// Those whom no runner can take go first, with whoever can. Gives the ones who do better to cross alone.
    fn send_the_awkward(&mut self, others: &[usize]) -> Option<Vec<Vec<usize>>> {
        let party = self.party;
        let runners = self.runners;
        let mut alone = Vec::new();
        let mut awkward: Vec<usize> = others.iter().rev().copied().collect();
        awkward.retain(|&person| escort(party, person, runners.iter().copied()).is_none());
        // Non-carriers have no other way, so they choose while every carrier is still at hand.
        awkward.sort_by_key(|&person| party.carries(person));
        for person in awkward {
            let time_alone = party.times[person] + 2 * party.pace(runners) + party.times[runners[0]];
            let is_better =
                |&escort: &usize| party.pace(&[escort, person]) + party.times[escort] <= time_alone;
            match escort(party, person, self.near()) {
                Some(escort) if is_better(&escort) || !party.carries(person) => {
                    self.round_trip(vec![escort, person])
                }
                _ if party.carries(person) => alone.push(vec![person]),
                _ => return None,
            }
        }
        Some(alone)
    }

    /// Slowest first, and the runners last.
    fn escort_the_rest(mut self) -> Option<Crossings> {
        loop {
            let mut waiting: Vec<usize> = self.near().rev().collect();
            waiting.sort_by_key(|person| self.runners.contains(person));
            let Some(&next) = waiting.first() else { return Some(self.crossings) };
            if self.party.is_legal(&waiting) {
                self.round_trip(waiting);
            } else {
                let pair = vec![escort(self.party, next, self.near())?, next];
                self.round_trip(fill(self.party, pair, waiting));
            }
        }
    }
}
