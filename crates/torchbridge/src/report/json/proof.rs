//! A proof as a file, in the format that `docs/proofs.md` gives.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::object::{List, object};
use super::schedule::{groups, names};
use crate::methods::trips::{Argument, Condition, Party, Prices};
use crate::solve::Proof;

/// A proof of the optimum, which `verify.py` checks.
pub fn proof(proof: &Proof) -> impl Serialize {
    let party = &proof.party;
    let puzzle = &party.puzzle;
    object()
        .with("version", 1)
        .with("puzzle", puzzle)
        .with("total", proof.schedule().total())
        .with("schedule", groups(puzzle, proof.schedule()))
        .with("order", names(puzzle, party.people.iter().copied()))
        .with("tree", Node { party, argument: &proof.argument })
}

/// A node of the proof's tree: a split into two cases, or the prices that settle one.
struct Node<'a> {
    party: &'a Party,
    argument: &'a Argument,
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let party = self.party;
        match self.argument {
            Argument::Split(at_most, sides) => object()
                .with("trips", trips(party, at_most))
                .with("count", -at_most.target)
                .with("at_most", Node { party, argument: &sides[0] })
                .with("more", Node { party, argument: &sides[1] })
                .serialize(serializer),
            Argument::Prices(prices) => leaf(party, prices).serialize(serializer),
        }
    }
}

/// The trips that a condition counts.
fn trips(party: &Party, Condition { kind, .. }: &Condition) -> impl Serialize {
    let puzzle = &party.puzzle;
    object()
        .with("direction", kind.direction)
        .with("from", puzzle.name(party.people[usize::from(kind.from)]))
        .with("with", Vec::from_iter(party.ids(&kind.with).map(|person| puzzle.name(person))))
}

fn leaf(party: &Party, prices: &Prices) -> impl Serialize {
    let puzzle = &party.puzzle;
    let in_ticks = |price: i128| price * party.step as i128;
    let conditions = prices.conditions.iter().map(move |(condition, price)| {
        let side = if condition.sign > 0 { "at_least" } else { "at_most" };
        object()
            .with("trips", trips(party, condition))
            .with(side, condition.sign * condition.target)
            .with("price", in_ticks(*price))
    });
    let people = party.people.iter().zip(&prices.people);
    let people = people.map(|(&one, &price)| (puzzle.name(one), in_ticks(price)));
    object()
        .with("denominator", prices.parts * i128::from(puzzle.scale()))
        .with("people", BTreeMap::from_iter(people))
        .with("torch", in_ticks(prices.torch))
        .with("conditions", List(conditions))
}
