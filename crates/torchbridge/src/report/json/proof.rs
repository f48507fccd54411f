//! A proof as a file, in the format that `docs/proofs.md` gives.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::schedule::Names;
use crate::methods::trips::{Argument, Condition, Party};
use crate::solve::Proof;
use crate::{Direction, Puzzle, Time};

#[derive(Serialize)]
struct File<'a> {
    version: u32,
    puzzle: &'a Puzzle,
    total: Time,
    schedule: Vec<Names<'a>>,
    order: Names<'a>,
    tree: Node<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Node<'a> {
    Leaf { denominator: i128, people: BTreeMap<Cow<'a, str>, i128>, torch: i128, conditions: Vec<Priced<'a>> },
    Split { trips: Trips<'a>, count: i32, at_most: Box<Self>, more: Box<Self> },
}

#[derive(Serialize)]
struct Trips<'a> {
    direction: Direction,
    from: Cow<'a, str>,
    with: Vec<Cow<'a, str>>,
}

#[derive(Serialize)]
struct Priced<'a> {
    trips: Trips<'a>,
    #[serde(flatten)]
    count: BTreeMap<&'static str, i32>,
    price: i128,
}

/// A proof of the optimum, which `verify.py` checks.
pub fn proof(proof: &Proof) -> impl Serialize {
    let (party, puzzle) = (&proof.party, &proof.party.puzzle);
    let groups = proof.schedule().crossings().map(|crossing| Names::People(puzzle, crossing.people));
    File {
        version: 1,
        puzzle,
        total: proof.schedule().total(),
        schedule: groups.collect(),
        order: Names::People(puzzle, &party.people),
        tree: node(party, &proof.argument),
    }
}

fn node<'a>(party: &'a Party, argument: &Argument) -> Node<'a> {
    let puzzle = &party.puzzle;
    let trips = |Condition { kind, .. }: &Condition| Trips {
        direction: kind.direction,
        from: puzzle.name(party.people[usize::from(kind.from)]),
        with: party.ids(&kind.with).map(|person| puzzle.name(person)).collect(),
    };
    match argument {
        Argument::Split(at_most, sides) => {
            let (trips, count) = (trips(at_most), -at_most.target);
            let [at_most, more] = sides.each_ref().map(|side| Box::new(node(party, side)));
            Node::Split { trips, count, at_most, more }
        }
        Argument::Prices(prices) => {
            let in_ticks = |price: i128| price * party.step as i128;
            let priced = |(condition, price): &(Condition, i128)| {
                let side = if condition.sign > 0 { "at_least" } else { "at_most" };
                let count = BTreeMap::from([(side, condition.sign * condition.target)]);
                Priced { trips: trips(condition), count, price: in_ticks(*price) }
            };
            let people = party.people.iter().zip(&prices.people);
            Node::Leaf {
                denominator: prices.parts * i128::from(puzzle.scale()),
                people: people.map(|(&one, &price)| (puzzle.name(one), in_ticks(price))).collect(),
                torch: in_ticks(prices.torch),
                conditions: prices.conditions.iter().map(priced).collect(),
            }
        }
    }
}
