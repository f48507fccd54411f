//! What must hold of the optimum at sizes that no brute force reaches.

use proptest::prelude::*;
use torchbridge::{Budget, Puzzle};

use crate::cases;
use crate::oracle::{times, whole};

/// The total of a schedule that the referee has replayed.
fn optimum(times: &[u64], capacity: usize) -> u64 {
    let puzzle = Puzzle::new(times.to_vec(), capacity).unwrap();
    let total = puzzle.solve().unwrap().total();
    assert_eq!(puzzle.optimum(Budget::default()).unwrap(), total);
    whole(total.unwrap())
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_slower_person_or_a_new_slowest_never_lowers_it(mut times in times(400), capacity in 2..15usize, extra in 0..50u64) {
        let without = optimum(&times, capacity);
        times.push(times.iter().max().unwrap_or(&0) + extra);
        let with = optimum(&times, capacity);
        times[0] += 1;
        prop_assert!(without <= with && with <= optimum(&times, capacity));
    }

    #[test]
    fn a_wider_bridge_never_raises_it(times in times(400), capacity in 2..15usize) {
        prop_assert!(optimum(&times, capacity + 1) <= optimum(&times, capacity));
    }

    #[test]
    fn scaling_the_times_scales_it(times in times(400), capacity in 2..15usize, factor in 1..1u64 << 45) {
        let scaled: Vec<u64> = times.iter().map(|time| time * factor).collect();
        prop_assert_eq!(optimum(&scaled, capacity), factor * optimum(&times, capacity));
    }

    #[test]
    fn the_order_of_the_input_is_irrelevant(mut times in times(400), capacity in 2..15usize) {
        let unsorted = optimum(&times, capacity);
        times.sort_unstable_by(|one, other| other.cmp(one));
        prop_assert_eq!(optimum(&times, capacity), unsorted);
    }

    #[test]
    fn the_naive_plan_never_beats_it(times in times(400), capacity in 2..15usize) {
        prop_assert!(whole(Puzzle::new(times.clone(), capacity)?.naive()?.total()) >= optimum(&times, capacity));
    }
}
