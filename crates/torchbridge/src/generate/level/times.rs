//! Which sets of times belong to which item, so that no two items need to know of each other.
//!
//! Number every set of different times that a level allows, and deal the sets out into two million piles by the
//! remainder of their numbers. Half of the piles are for testing, and half for training, whatever the seed. The seed
//! only decides which of its split's million piles each index gets.
//!
//! Two items of a set have different piles, and so do a training item and a test item. So they have different
//! times, whatever rules are added and however many sets each draws from its pile before it is content.

use num_bigint::BigUint;

use super::Split;
use crate::dice::Dice;

/// A split has this many piles, squared.
const SIDE: u64 = 1000;
pub(super) const PILES_IN_A_SPLIT: u64 = SIDE * SIDE;
const PILES: u64 = 2 * PILES_IN_A_SPLIT;
/// Enough rounds of shuffling that neighbouring indexes get unrelated piles. Every item depends on it.
const ROUNDS: u64 = 6;

/// The sets of times that one item may use.
pub(super) struct Pile(u64);

impl Pile {
    /// The pile of each `index` below [`PILES_IN_A_SPLIT`] is different, and `key` shuffles them.
    pub(super) fn of(split: Split, key: u64, index: u64) -> Self {
        // A Feistel network: each round can be undone, so no two indexes end alike.
        let (mut left, mut right) = (index / SIDE, index % SIDE);
        for round in 0..ROUNDS {
            let step = Dice::stream(key, round * SIDE + right).below(SIDE);
            (left, right) = (right, (left + step) % SIDE);
        }
        Self(2 * (left * SIDE + right) + split as u64)
    }

    /// One of the pile's sets of `people` times from 1 to `slowest`, fastest first.
    pub(super) fn draw(&self, people: usize, slowest: u64, dice: &mut Dice) -> Vec<u64> {
        let in_pile = (sets(people, slowest) - 1u8 - self.0) / PILES + 1u8;
        // One word more than is needed makes the remainder as good as even.
        let mut random = BigUint::ZERO;
        for _ in 0..=in_pile.bits().div_ceil(32) {
            random = (random << 32) + dice.below(1 << 32);
        }
        numbered_set(random % in_pile * PILES + self.0, people, slowest)
    }
}

/// How many sets of `people` different times there are, from 1 to `slowest`.
fn sets(people: usize, slowest: u64) -> BigUint {
    (0..people as u64).fold(1u8.into(), |sets, chosen| sets * (slowest - chosen) / (chosen + 1))
}

/// The set with this number, if those without the slowest time are always numbered before those with it.
fn numbered_set(mut number: BigUint, people: usize, slowest: u64) -> Vec<u64> {
    let mut times = Vec::with_capacity(people);
    let mut left = sets(people, slowest);
    for time in (1..=slowest).rev() {
        let wanted = (people - times.len()) as u64;
        let without = &left * (time - wanted) / time;
        if number < without {
            left = without;
        } else {
            times.push(time);
            number -= &without;
            left -= without;
        }
    }
    times.reverse();
    times
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::super::recipe::RECIPES;
    use super::*;

    #[test]
    fn each_number_is_a_different_set() {
        let all: BTreeSet<_> = (0..210u8).map(|number| numbered_set(number.into(), 4, 10)).collect();
        assert_eq!((all.len(), sets(4, 10)), (210, 210u8.into()));
        for times in all {
            assert!(times.len() == 4 && times.is_sorted_by(|a, b| a < b) && times[0] >= 1 && times[3] <= 10);
        }
    }

    #[test]
    fn every_index_of_both_splits_has_a_pile_of_its_own() {
        let mut taken = vec![false; PILES as usize];
        for (split, key) in [(Split::Train, 3), (Split::Test, 4)] {
            for index in 0..PILES_IN_A_SPLIT {
                assert!(!std::mem::replace(&mut taken[Pile::of(split, key, index).0 as usize], true));
            }
        }
    }

    #[test]
    fn no_pile_is_empty_and_no_two_levels_can_share_a_puzzle() {
        assert!(RECIPES.iter().all(|recipe| sets(recipe.people, recipe.slowest) >= PILES.into()));
        let shapes: BTreeSet<_> = RECIPES.iter().map(|recipe| (recipe.people, recipe.capacity)).collect();
        assert_eq!(shapes.len(), RECIPES.len());
    }
}
