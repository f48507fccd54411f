//! What `explain` and the reasons for "impossible" say.

use proptest::prelude::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use torchbridge::solve::Case;
use torchbridge::{Budget, Method, Puzzle};

use crate::cases;
use crate::oracle::{Rules, house_rules, times, whole};

fn explained(rules: &Rules, method: Method) -> String {
    let puzzle = rules.puzzle();
    puzzle.explain(&puzzle.solve_by(method, Budget::default()).unwrap(), Budget::default()).unwrap().join(" ")
}

/// The numbers that stand just before " min" in the sentences that hold `word`.
fn minutes_beside(text: &str, word: &str) -> Vec<u64> {
    let sentences = text.split_inclusive(". ").filter(|sentence| sentence.contains(word));
    sentences
        .filter_map(|sentence| sentence.rsplit_once(" min")?.0.rsplit(' ').next()?.parse().ok())
        .collect()
}

fn table(times: &[u64]) -> Vec<Case> {
    let puzzle = Puzzle::new(times.iter().copied(), 2).unwrap();
    let why = puzzle.explain(&puzzle.solve().unwrap(), Budget::default()).unwrap();
    why.proof().cases.as_ref().map_or(Vec::new(), |cases| cases.rows.clone())
}

/// For each number of trips over without the first person, up to `most` or more, the least total by brute force.
fn least_by_case(times: &[u64], most: usize) -> Vec<Option<u64>> {
    let everyone = (1u32 << times.len()) - 1;
    let (mut least, mut seen) = (vec![None; most + 1], HashSet::new());
    let mut queue = BinaryHeap::from([Reverse((0, 0, false, 0))]);
    while let Some(Reverse((total, far, torch_is_far, without))) = queue.pop() {
        if !seen.insert((far, torch_is_far, without)) {
            continue;
        }
        if far == everyone {
            least[without] = Some(total);
            continue;
        }
        let by_torch = if torch_is_far { far } else { everyone ^ far };
        for group in (1..=everyone).filter(|group| group.count_ones() <= 2 && group & !by_torch == 0) {
            let pace =
                (0..times.len()).filter(|person| group >> person & 1 == 1).map(|person| times[person]).max();
            let without = most.min(without + usize::from(!torch_is_far && group & 1 == 0));
            queue.push(Reverse((total + pace.unwrap(), far ^ group, !torch_is_far, without)));
        }
    }
    least
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_schedule_beats_its_row_of_the_proof(mut times in prop::collection::vec(0..30u64, 3..=7)) {
        times.sort();
        let rows = table(&times);
        let least = least_by_case(&times, rows.len() - 1);
        for (row, least) in rows.iter().zip(&least) {
            let terms = row.over.split(" + ").chain(row.returns.split(" + "));
            prop_assert_eq!(terms.map(|term| term.parse::<u64>().unwrap()).sum::<u64>(), whole(row.at_least));
            prop_assert!(whole(row.at_least) <= least.unwrap(), "{:?}", row);
        }
        prop_assert_eq!(rows.iter().map(|row| whole(row.at_least)).min(), least.into_iter().flatten().min());
    }

    #[test]
    fn a_crowd_gets_the_best_row_and_those_beside_it(times in prop::collection::vec(0..30u64, 11..60)) {
        let rows = table(&times);
        let optimum = Puzzle::new(times, 2)?.solve()?.total();
        prop_assert_eq!(rows.iter().map(|row| row.at_least).min(), optimum);
        prop_assert!(rows.len() <= 3 && rows[rows.len() - 2].is_best, "{:?}", rows);
    }

    #[test]
    fn the_trips_and_returns_add_up_to_the_total(times in times(9), capacity in 3..5usize, searched: bool) {
        let rules = Rules::plain(&times, capacity);
        let text = explained(&rules, if searched { Method::Dijkstra } else { Method::Auto });
        let parts = ["in all", "Bringing the torch back", "the slowest must cross"].map(|words| minutes_beside(&text, words));
        prop_assert_eq!(parts.concat().iter().sum::<u64>(), rules.optimum().unwrap(), "{}", text);
    }

    #[test]
    fn every_puzzle_is_explained_with_its_own_total(rules in house_rules(6)) {
        let text = explained(&rules, Method::Auto);
        let expected = match rules.optimum() {
            None => "No plan works: ".into(),
            Some(_) if rules.is_goal(rules.start()) => "Nobody needs to cross".into(),
            Some(total) => format!(" {total} min"),
        };
        prop_assert!(text.contains(&expected), "{}", text);
        prop_assert!(!text.contains("trip") && !text.contains("schedule"), "{}", text);
    }
}

#[test]
fn a_tie_between_escorting_and_pairing_has_two_best_rows() {
    assert_eq!(table(&[1, 4, 7, 10]).iter().filter(|row| row.is_best).count(), 2);
}

#[test]
fn house_rules_get_their_cost_and_the_method_that_ran() {
    let rules = Rules { no_torch: 0b1, ..Rules::plain(&[1, 2, 5, 10], 2) };
    for (method, name) in
        [(Method::Dijkstra, "shortest-path"), (Method::AStar, "A*"), (Method::Exhaustive, "tree")]
    {
        let text = explained(&rules, method);
        assert!(text.contains("The rules cost 4 min.") && text.contains(name), "{text}");
    }
}

#[test]
fn prices_are_shown_for_a_few_people_and_counted_for_many_cases() {
    let text = explained(&Rules { no_torch: 0b1, ..Rules::plain(&[1, 2, 5, 10], 2) }, Method::Auto);
    let points = "4 for the 1-minute walker, 7 for the 2-minute walker, 7 for the 5-minute walker, 12 for";
    assert!(text.contains(points) && text.contains("less 9 for the torch"), "{text}");
    assert!(text.contains("scores at least 4 + 7 + 7 + 12 − 9 = 21") && !text.contains("matching"), "{text}");

    let case: serde_json::Value =
        serde_json::from_str(include_str!("wide-bridges.jsonl").lines().next().unwrap()).unwrap();
    let puzzle = torchbridge::read::json(&case["puzzle"].to_string()).unwrap();
    let budget = Budget::default();
    let solution = puzzle.solve().unwrap();
    let why = puzzle.explain(&solution, budget).unwrap();
    let cases = puzzle.proof(&solution, budget).unwrap().cases();
    assert!(
        why.proof().leaves_out_prices && why.join(" ").contains(&format!("into {cases} cases")),
        "{why:?}"
    );
}

#[test]
fn an_impossible_puzzle_gets_its_reason() {
    let three = Rules::plain(&[1, 2, 5], 2);
    let heavy = Rules { weights: vec![40, 50, 101], max_weight: Some(100), ..three.clone() };
    let stuck = Rules { weights: vec![60, 60, 60], max_weight: Some(100), ..three.clone() };
    for (rules, reason) in [
        (heavy, "5-minute walker weighs 101 and the bridge holds 100"),
        (Rules { start_far: 0b100, ..stuck.clone() }, "at most 2 of the 3 people"),
        (stuck, "no two who can carry the torch may cross together"),
        (Rules { no_torch: 0b111, ..three.clone() }, "nobody can carry the torch"),
        (Rules { torch_far: true, ..three.clone() }, "the torch starts on the far bank"),
        (Rules { min_group: 2, ..three.clone() }, "every group has exactly 2 people"),
        (Rules { min_group: 3, ..three.clone() }, "no group can have more than 2"),
        (Rules { capacity: 1, ..three }, "the bridge holds one person"),
    ] {
        let text = explained(&rules, Method::Auto);
        assert!(text.contains(reason), "{text}");
    }
}
