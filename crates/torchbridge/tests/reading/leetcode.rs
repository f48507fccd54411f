//! LeetCode 3594: its samples, a brute force, and its checker's tolerance.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use torchbridge::judge::{Contest, Problem};

use crate::bad_input::report;

const SAMPLE: &str = "n = 3, k = 2, m = 3, time = [2,5,8], mul = [1.0,1.5,0.75]";
const STRANDED: &str = "n = 2, k = 1, m = 2, time = [10,10], mul = [2.0,2.0]";

fn read(input: &str) -> Contest {
    Contest::read(Problem::Leetcode3594, input).unwrap()
}

#[test]
fn the_samples_get_their_totals_in_each_layout() {
    for (input, total) in [
        ("Input: n = 1, k = 1, m = 2, time = [5], mul = [1.0,1.3]", "5"),
        (SAMPLE, "14.5"),
        ("3\r\n2\r\n3\r\n[2, 5, 8]\r\n[1.0, 1.5, 0.75]\r\n", "14.5"),
        ("n =\n3\nk =\n2\nm =\n3\ntime =\n[2,5,8]\nmul =\n[1.0,1.5,0.75]", "14.5"),
        ("3 2 3\n2 5 8\n1 1.5 .75", "14.5"),
        (STRANDED, "-1"),
        ("4 2 1 [1,2,5,10] [1]", "17"),
        // Floating point gives 172.48.
        ("9, 3, 2, [100,70,24,9,79,44,72,29,18], [1.11,0.58]", "172.93"),
    ] {
        let contest = read(input);
        assert_eq!((contest.answer().unwrap(), contest.warning()), (format!("{total}\n"), None), "{input}");
    }
    assert!(read(&format!("{SAMPLE}\n{SAMPLE}")).warning().is_some());
}

#[test]
fn an_output_may_be_off_by_a_hundred_thousandth() {
    let fault = |input, output: &str| read(input).fault_in(output).unwrap();
    for near in ["14.5", "14.50000\n", "14.50001", "14.49999", "1.45e1", &format!("14.{:9<60}", 4)] {
        assert_eq!(fault(SAMPLE, near), None, "{near}");
    }
    for far in ["14.500011", "14.499989", "-14.5", "-1", "nan", "1e400"] {
        assert_eq!(fault(SAMPLE, far), Some(format!("the answer is 14.5, not `{far}`")));
    }
    assert_eq!(fault(SAMPLE, "14.5 3").unwrap(), "`3` comes after the answer");
    assert_eq!(fault(SAMPLE, "\n").unwrap(), "the output ends before its answer, which is 14.5");
    assert_eq!(fault(STRANDED, "-1.00000"), None);
    assert_eq!(fault(STRANDED, "1").unwrap(), "the answer is -1, not `1`");
}

#[test]
fn bad_inputs() {
    let inputs = [
        "3 2",
        "k = 2, n = 3",
        "3 2 0",
        "15 2 1",
        "3 2 21",
        "3 2 1 [2,5] [1]",
        "2 2 1 [2,5,8] [1]",
        "2 2 1 [2,5.5] [1]",
        "2 2 2 [2,5] [1,-1]",
        "2 2 1 [2,5] [1",
        "2 2 1 [2,5] [1e12]",
        "2 2 1 [2,5] [0.1234567890123456789]",
    ];
    insta::assert_snapshot!(report(&inputs, |input| Contest::read(Problem::Leetcode3594, input).err()));
}

/// Tries every trip and return from every position until nothing improves. Multipliers and the total are in hundredths.
fn brute_force(seats: usize, times: &[u64], multipliers: &[u64]) -> Option<u64> {
    let trip = |(clock, stage): (u64, usize), time: u64| {
        let duration = time * multipliers[stage];
        (clock + duration, (stage + duration as usize / 100) % multipliers.len())
    };
    let mut soonest = HashMap::from([((vec![false; times.len()], 0), 0)]);
    let mut totals = Vec::new();
    loop {
        let before = soonest.clone();
        for ((over, stage), &clock) in &before {
            for choice in 1..1 << times.len() {
                let group: Vec<_> = (0..times.len()).filter(|person| choice >> person & 1 == 1).collect();
                if group.len() > seats || group.iter().any(|&person| over[person]) {
                    continue;
                }
                let landed = trip((clock, *stage), group.iter().map(|&person| times[person]).max().unwrap());
                let over: Vec<_> =
                    (0..times.len()).map(|person| over[person] || group.contains(&person)).collect();
                if !over.contains(&false) {
                    totals.push(landed.0);
                    continue;
                }
                for returner in (0..times.len()).filter(|&person| over[person]) {
                    let (clock, stage) = trip(landed, times[returner]);
                    let mut over = over.clone();
                    over[returner] = false;
                    soonest.entry((over, stage)).and_modify(|old| *old = clock.min(*old)).or_insert(clock);
                }
            }
        }
        if soonest == before {
            return totals.into_iter().min();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(3594), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn totals_agree_with_a_brute_force(
        seats in 1..5usize,
        times in prop::collection::vec(0..=100u64, 1..7),
        multipliers in prop::collection::vec(10..=300u64, 1..6),
    ) {
        let decimal = |hundredths: u64| hundredths as f64 / 100.0;
        let mul: Vec<_> = multipliers.iter().copied().map(decimal).collect();
        let contest = read(&format!("{}\n{seats}\n{}\n{times:?}\n{mul:?}", times.len(), mul.len()));
        let expected = brute_force(seats, &times, &multipliers).map_or(-1.0, decimal);
        prop_assert_eq!(contest.answer().unwrap(), format!("{expected}\n"));
    }
}
