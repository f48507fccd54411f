//! The contests that are ordinary puzzles: their samples, and the first fault in a wrong output.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use torchbridge::judge::Problem::{Bridge, BridgingTheGap, Poj1700, SafePassage, Soldiers, Uva10037};
use torchbridge::judge::{Contest, Problem};

use crate::bad_input::report;

const UVA: &str = "1\n\n4\n1\n2\n5\n10\n";

fn fault(problem: Problem, input: &str, output: &str) -> Option<String> {
    Contest::read(problem, input).unwrap().fault_in(output).unwrap()
}

#[track_caller]
fn assert_answers(cases: &[(Problem, &str, &str)]) {
    for &(problem, input, output) in cases {
        for input in [input.into(), input.replace('\n', " \r\n\r\n") + "\u{1a}", input.replace('\n', " ")] {
            let contest = Contest::read(problem, &input).unwrap();
            assert_eq!((contest.answer().unwrap().as_str(), contest.warning()), (output, None));
            assert_eq!(contest.fault_in(output).unwrap(), None);
        }
    }
}

/// From the statements of ICPC World Finals 2022 S, UVa 10037, POJ 1700, Kattis Safe Passage,
/// POI Most and "Soldiers crossing the river".
#[test]
fn the_samples_get_their_outputs() {
    assert_answers(&[
        (BridgingTheGap, "4 2\n1 2 10 5\n", "17\n"),
        (BridgingTheGap, "4 6\n1 2 10 5\n", "10\n"),
        (Uva10037, UVA, "17\n1 2\n1\n5 10\n2\n1 2\n"),
        (Bridge, "4\n1\n2\n5\n10\n", "17\n1 2\n1\n5 10\n2\n1 2\n"),
        (Poj1700, "1\n4\n1 2 5 10\n", "17\n"),
        (SafePassage, "5 12 1 3 8 6\n", "29\n"),
        (SafePassage, "4\n6\n7\n10\n15\n", "42\n"),
        (Soldiers, "5\n43\n12 13 15 20 50\n", "3 40\n"),
        (Soldiers, "5\n130\n50 12 13 15 20\n", "5 128\n"),
    ]);
}

#[test]
fn small_and_extreme_cases() {
    assert_answers(&[
        (Uva10037, "4\n\n1\n7\n\n0\n\n2\n9\n3\n\n3\n4\n4\n4\n", "7\n7\n\n0\n\n9\n3 9\n\n12\n4 4\n4\n4 4\n"),
        (Poj1700, "2\n1\n3\n3\n1 2 5\n", "3\n8\n"),
        (Poj1700, "0\n", ""),
        (BridgingTheGap, "1 1\n5\n", "5\n"),
        (BridgingTheGap, "5 3\n1 1 4 4 4\n", "8\n"),
        (
            SafePassage,
            "3 18446744073709551615 18446744073709551615 18446744073709551615\n",
            "55340232221128654845\n",
        ),
        (Soldiers, "2\n4\n5 6\n", "0 0\n"),
        (Soldiers, "2\n5\n5 6\n", "1 5\n"),
        (Soldiers, "4\n17\n1 2 5 10\n", "4 17\n"),
    ]);
}

#[test]
fn only_the_announced_cases_are_answered() {
    let contest = Contest::read(Poj1700, "1\n2\n1 2\n3\n1 2 5\n").unwrap();
    assert_eq!(contest.answer().unwrap(), "2\n");
    assert_eq!(contest.warning(), Some("ignored 4 numbers after the 1 case that the input announces"));
}

#[test]
fn soldiers_are_warned_only_if_a_lone_rower_could_help() {
    let warning = |input| Contest::read(Soldiers, input).unwrap().warning().map(String::from);
    assert!(warning("2 100 3 50").unwrap().ends_with("3 would row 50 across in 30"));
    assert!(warning("2 30 3 50 7").unwrap().contains("announces; the answer leaves out"));
    for input in ["2 100 3 30", "2 29 3 50", "2 500 11 99", "2 900 100 700", "0 5"] {
        assert_eq!(warning(input), None, "{input}");
    }
}

#[test]
fn any_optimal_output_is_accepted() {
    assert_eq!(fault(Uva10037, UVA, "17\r\n2 1 \r\n2\r\n10 5\r\n1\r\n\r\n1 2"), None);
    assert_eq!(fault(Uva10037, "1 4 1 1 5 5", "9\n1 1\n1\n5 5\n1\n1 1\n"), None);
    assert_eq!(fault(Soldiers, "5 43 12 13 15 20 50", " 3\n40"), None);
}

#[test]
fn a_wrong_output_gets_its_first_fault() {
    let two = "2 3 1 2 5 2 4 4";
    let cases = [
        (Uva10037, UVA, "", "case 1: the output ends before its answer, which is 17"),
        (Uva10037, UVA, "19\n1 2\n1\n1 5\n1\n1 10", "case 1: line 1: the answer is 17, not `19`"),
        (Uva10037, UVA, "17\n1 2\n1\n1 5\n1\n1 10", "case 1: the crossings take 19, not 17"),
        (Uva10037, UVA, "17\n1 2\n1\n5 10", "case 1: the output ends before everyone is across"),
        (Uva10037, UVA, "17\n1 2\n5", "case 1: line 3: crossing 2: nobody on the far bank takes 5"),
        (Uva10037, UVA, "17\n1 2 5", "case 1: line 2: crossing 1: more than two people cross"),
        (Uva10037, UVA, "17\n1 1", "case 1: line 2: crossing 1: only one person on the near bank takes 1"),
        (
            Uva10037,
            "1 3 4 4 4",
            "12\n4\n4 4",
            "case 1: line 3: crossing 2: only one person on the far bank takes 4",
        ),
        (Uva10037, UVA, "17\n1 3", "case 1: line 2: nobody takes 3"),
        (Uva10037, UVA, "17\n1,2\u{1b}", "case 1: line 2: `1,2\\u{1b}` is not a time"),
        (Uva10037, UVA, "17\n1 2\n1\n5 10\n2\n1 2\n1", "line 7: `1` comes after the last answer"),
        (Uva10037, two, "8\n1 2\n1\n1 5\n\n8\n4 4", "case 2: line 6: the answer is 4, not `8`"),
        (Bridge, "3 1 2 5", "8\n1 2\n2\n2 5", "the crossings take 9, not 8"),
        (Bridge, "3 1 2 5", "8\n1 2\n5", "line 3: crossing 2: nobody on the far bank takes 5"),
        (Poj1700, two, "8\n", "case 2: the output ends before its answer, which is 4"),
        (Poj1700, two, "8\n4.0\n", "case 2: line 2: the answer is 4, not `4.0`"),
        (Poj1700, two, "8\n4\n4\n", "line 3: `4` comes after the last answer"),
        (Soldiers, "5 43 12 13 15 20 50", "3 43", "line 1: the answer is 3 40, not `3 43`"),
        (BridgingTheGap, "4 2 1 2 10 5", "19", "line 1: the answer is 17, not `19`"),
    ];
    for (problem, input, output, expected) in cases {
        assert_eq!(fault(problem, input, output).as_deref(), Some(expected));
    }
}

#[test]
fn bad_inputs() {
    let on = |problem, inputs| report(inputs, |input| Contest::read(problem, input).err());
    let cases = on(
        Uva10037,
        &["", "2\n\n1\n5\n", "1\n\n4\n1\n2\n", "1\n2\n1 -2", "1\n2\n1.5 2", "4 2\n1 2 10 5", "1\n6000000"],
    );
    insta::assert_snapshot!(cases + &on(BridgingTheGap, &["4", "4 1\n1 2 5 10", "1 0\n5"]));
}

/// The textbook recurrence for two at a time, on sorted times.
fn textbook(times: &[u64]) -> u64 {
    match *times {
        [] => 0,
        [last] | [_, last] => last,
        [a, b, c] => a + b + c,
        [a, b, .., y, z] => textbook(&times[..times.len() - 2]) + (a + 2 * b + z).min(2 * a + y + z),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn answers_agree_with_the_textbook(mut times in prop::collection::vec(0..9u64, 0..12), limit in 0..60u64) {
        let count = times.len();
        let listed = times.iter().map(|time| format!("{time}\n")).collect::<String>();
        times.sort_unstable();
        let uva = Contest::read(Uva10037, &format!("1 {count} {listed}")).unwrap();
        let output = uva.answer().unwrap();
        prop_assert_eq!(output.lines().next().unwrap(), textbook(&times).to_string());
        prop_assert_eq!(uva.fault_in(&output).unwrap(), None);

        let most = (0..=count).rfind(|&most| textbook(&times[..most]) <= limit).unwrap();
        let soldiers = Contest::read(Soldiers, &format!("{count} {limit} {listed}")).unwrap();
        prop_assert_eq!(soldiers.answer().unwrap(), format!("{most} {}\n", textbook(&times[..most])));
    }
}
