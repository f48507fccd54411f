//! The naive plan at any capacity, for a few people.
//!
//! A crossing over and its return make one round: a group goes, and some of it comes back. The set of people on the
//! near bank shrinks with each round, so the least time for a set follows from those for smaller ones.

use crate::puzzle::Ticks;
use crate::space::{Group, Ones};
use crate::{PersonId, Puzzle};

/// Sets of people are bits, which also index the tables here.
type Set = usize;

#[derive(Clone, Copy)]
struct Round {
    over: Set,
    /// Empty in the last round.
    back: Set,
    ticks: Ticks,
}

impl Round {
    fn leaves(self, near: Set) -> Set {
        near ^ self.over ^ self.back
    }
}

/// The first round of the fastest way to take a set over, and that way's total.
#[derive(Clone, Copy)]
struct Best {
    round: Round,
    total: Ticks,
}

/// The groups that cross in turn, or `None` if there is no naive plan.
pub(super) fn groups(puzzle: &Puzzle) -> Option<Vec<Vec<PersonId>>> {
    let everyone: Set = (1 << puzzle.len()) - 1;
    let paces: Vec<_> = (0..=everyone).map(|set| pace_if_legal(puzzle, set)).collect();
    let rounds: Vec<_> = (0..=everyone).map(|over| rounds(over, &paces)).collect();
    let mut best: Vec<Option<Best>> = vec![None];
    for (near, &pace) in paces.iter().enumerate().skip(1) {
        best.push(match pace {
            // Nothing beats the pace of the slowest.
            Some(ticks) => Some(Best { round: Round { over: near, back: 0, ticks }, total: ticks }),
            None => best_round(near, &rounds, &best),
        });
    }
    let mut groups = Vec::new();
    let mut near = everyone;
    while near != 0 {
        let round = best[near]?.round;
        groups.extend([round.over, round.back].into_iter().filter(|&set| set != 0).map(members));
        near = round.leaves(near);
    }
    Some(groups)
}

fn members(set: Set) -> Vec<PersonId> {
    Group(set as u64).iter().collect()
}

fn pace_if_legal(puzzle: &Puzzle, set: Set) -> Option<Ticks> {
    if !(1..=puzzle.seats()).contains(&(set.count_ones() as usize)) {
        return None;
    }
    let group = members(set);
    puzzle.breach(&group).is_none().then(|| puzzle.pace(&group).into())
}

/// Every part of `set` but the whole and the empty one.
fn parts(set: Set) -> impl Iterator<Item = Set> {
    let next = move |&part: &Set| Some(part.wrapping_sub(1) & set);
    std::iter::successors(Some(set), next).skip(1).take_while(|&part| part != 0)
}

/// The rounds that start with `over`, but for those in which someone goes both ways for nothing.
fn rounds(over: Set, paces: &[Option<Ticks>]) -> Vec<Round> {
    let Some(ticks_over) = paces[over] else { return Vec::new() };
    let round = |back: Set| {
        let ticks = ticks_over + paces[back]?;
        let could_stay = |person: usize| [over, back].iter().all(|set| paces[set ^ 1 << person].is_some());
        (!Ones(back as u64).any(could_stay)).then_some(Round { over, back, ticks })
    };
    parts(over).filter_map(round).collect()
}

fn best_round(near: Set, rounds: &[Vec<Round>], best: &[Option<Best>]) -> Option<Best> {
    let mut found: Option<Best> = None;
    for over in parts(near) {
        for &round in &rounds[over] {
            let Some(rest) = &best[round.leaves(near)] else { continue };
            let total = round.ticks + rest.total;
            if found.is_none_or(|found| total <= found.total) {
                found = Some(Best { round, total });
            }
        }
    }
    found
}
