//! A proof as a file, in the format that `docs/proofs.md` gives.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::object::{List, object};
use super::schedule::{groups, names};
use crate::methods::trips::{Argument, Condition, Party};
use crate::solve::Proof;

/// A proof of the optimum, which `verify.py` checks.
pub fn proof(proof: &Proof) -> impl Serialize {
    let (party, puzzle) = (&proof.party, &proof.party.puzzle);
    object()
        .with("version", 1)
        .with("puzzle", puzzle)
        .with("total", proof.schedule().total())
        .with("schedule", groups(puzzle, proof.schedule()))
        .with("order", names(puzzle, party.people.iter().copied()))
        .with("tree", Node(party, &proof.argument))
}

struct Node<'a>(&'a Party, &'a Argument);

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(party, argument), puzzle) = (self, &self.0.puzzle);
        let trips = |Condition { kind, .. }: &Condition| {
            object()
                .with("direction", kind.direction)
                .with("from", puzzle.name(party.people[usize::from(kind.from)]))
                .with("with", Vec::from_iter(party.ids(&kind.with).map(|person| puzzle.name(person))))
        };
        match argument {
            Argument::Split(at_most, sides) => object()
                .with("trips", trips(at_most))
                .with("count", -at_most.target)
                .with("at_most", Node(party, &sides[0]))
                .with("more", Node(party, &sides[1]))
                .serialize(serializer),
            Argument::Prices(prices) => {
                let in_ticks = |price: i128| price * party.step as i128;
                let conditions = prices.conditions.iter().map(|(condition, price)| {
                    let side = if condition.sign > 0 { "at_least" } else { "at_most" };
                    object()
                        .with("trips", trips(condition))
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
                    .serialize(serializer)
            }
        }
    }
}
