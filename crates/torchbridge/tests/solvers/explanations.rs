//! What `explain` and the reasons for "impossible" say.

use proptest::prelude::*;
use torchbridge::{Budget, Method};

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

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn the_pairs_savings_add_up_to_the_lead_over_the_naive_plan(times in times(24)) {
        let rules = Rules::plain(&times, 2);
        let (puzzle, text) = (rules.puzzle(), explained(&rules, Method::Auto));
        let lead = whole(puzzle.naive()?.total()) - whole(puzzle.solve()?.total().unwrap());
        prop_assert_eq!(minutes_beside(&text, " sav").iter().sum::<u64>(), lead, "{}", text);
    }

    #[test]
    fn the_trips_and_returns_add_up_to_the_total(times in times(9), capacity in 3..5usize, searched: bool) {
        let rules = Rules::plain(&times, capacity);
        let text = explained(&rules, if searched { Method::Dijkstra } else { Method::Auto });
        let parts = [minutes_beside(&text, "In all"), minutes_beside(&text, "comes back"), minutes_beside(&text, "at once")];
        prop_assert_eq!(parts.concat().iter().sum::<u64>(), rules.optimum().unwrap(), "{}", text);
    }

    #[test]
    fn every_puzzle_is_explained_with_its_own_total(rules in house_rules(6)) {
        let text = explained(&rules, Method::Auto);
        let expected = match rules.optimum() {
            None => "No schedule exists: ".into(),
            Some(_) if rules.is_goal(rules.start()) => "Nobody needs to cross".into(),
            Some(total) => format!(" {total} min"),
        };
        prop_assert!(text.contains(&expected), "{}", text);
    }
}

#[test]
fn an_impossible_puzzle_gets_its_reason() {
    let three = Rules::plain(&[1, 2, 5], 2);
    let heavy = Rules { weights: vec![40, 50, 101], max_weight: Some(100), ..three.clone() };
    let stuck = Rules { weights: vec![60, 60, 60], max_weight: Some(100), ..three.clone() };
    for (rules, reason) in [
        (heavy, "C weighs 101 and the bridge holds 100"),
        (stuck, "at most 1 of the 3 people"),
        (Rules { no_torch: 0b111, ..three.clone() }, "nobody can carry the torch"),
        (Rules { torch_far: true, ..three.clone() }, "the torch starts on the far bank"),
        (Rules { capacity: 1, ..three }, "the bridge holds one person"),
    ] {
        let text = explained(&rules, Method::Auto);
        assert!(text.contains(reason), "{text}");
    }
}
