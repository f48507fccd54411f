//! The blossom method on graphs of any shape, and its check. `tests/solvers` tries whole puzzles.

use super::Cost;
use super::blossom::best_matching;
use super::gains::Gains;
use super::proof::Prices;
use crate::Budget;
use crate::dice::Dice;

fn graph(size: usize, weights: &[Cost]) -> Gains {
    Gains::new(size, |one, other| weights[one * size + other], Budget::default()).unwrap()
}

fn gained(gains: &Gains, mates: &[Option<usize>]) -> Cost {
    mates.iter().enumerate().filter_map(|(one, &mate)| Some(gains.doubled(one, mate?))).sum()
}

#[test]
fn the_matching_gains_as_much_as_another_implementation_finds() {
    let mut dice = Dice::new(17);
    let mut nested = 0;
    for case in 0..3000 {
        let size = dice.between(0, if case % 20 == 0 { 80 } else { 16 }) as usize;
        let most = [3, 20, u64::MAX - 1][case % 3];
        let one_in = dice.between(1, 4);
        let weight = |_| if dice.below(one_in) == 0 { dice.between(most / 2, most).into() } else { 0 };
        let weights: Vec<Cost> = (0..size * size).map(weight).collect();
        let gains = graph(size, &weights);
        let (mates, prices) = best_matching(&gains, Budget::default()).unwrap();
        assert!(prices.prove(&gains, &mates), "{weights:?}");
        let theirs = integer_blossom::max_weight_matching(&weights, size);
        assert_eq!(gained(&gains, &mates), gained(&gains, &theirs), "{weights:?}");
        let overlaps = |(one, _): &(std::ops::Range<usize>, _)| {
            prices.sets.iter().filter(|(other, _)| other.contains(&one.start)).count() > 1
        };
        nested += usize::from(prices.sets.iter().any(overlaps));
    }
    assert!(nested > 50, "only {nested} cases had one blossom inside another");
}

#[test]
fn the_check_refuses_a_worse_matching_and_prices_that_prove_nothing() {
    // A triangle whose edges gain 1, 2 and 2.
    let gains = graph(3, &[0, 1, 2, 0, 0, 2, 0, 0, 0]);
    let best = [Some(2), None, Some(0)];
    let worse = [Some(1), Some(0), None];
    let prices = |people: [Cost; 3], set| Prices {
        people: people.into_iter().enumerate().collect(),
        sets: vec![(0..3, set)],
    };
    assert!(prices([0, 0, 2], 2).prove(&gains, &best));
    assert!(!prices([0, 0, 2], 2).prove(&gains, &worse));
    assert!(!prices([0, 0, 0], 2).prove(&gains, &worse), "two edges are underpriced");
    assert!(!prices([-2, -2, 0], 6).prove(&gains, &worse), "prices are negative");
    assert!(!prices([0, 0, 2], 2).prove(&gains, &[Some(2), Some(2), None]), "one has two mates");
}
