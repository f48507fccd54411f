//! The steps of Dijkstra's search and A*, against the brute force.

use std::collections::HashMap;

use proptest::prelude::*;
use torchbridge::solve::Reached;
use torchbridge::{Budget, Method, Puzzle};

use crate::cases;
use crate::oracle::{house_rules, state, whole};

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn each_step_settles_the_best_of_the_frontier(rules in house_rules(6)) {
        let distances = rules.distances(rules.start(), false);
        let promise = |one: &Reached| whole(one.time) + one.estimate.map_or(0, whole);
        for method in [Method::Dijkstra, Method::AStar] {
            let solution = rules.puzzle().solve_by(method, Budget::default())?;
            prop_assert_eq!(solution.steps.len() as u64, solution.work);
            let mut frontier = HashMap::from([(rules.start(), solution.steps[0].settled)]);
            for step in &solution.steps {
                let at = state(step.settled.position);
                prop_assert_eq!(frontier.values().map(promise).min(), Some(promise(&step.settled)));
                prop_assert_eq!(frontier.remove(&at), Some(step.settled));
                match step.settled.estimate {
                    None => prop_assert_eq!(whole(step.settled.time), distances[&at]),
                    Some(rest) => prop_assert!(rules.remaining(at, false).is_none_or(|least| whole(rest) <= least)),
                }
                frontier.extend(step.reached.iter().map(|one| (state(one.position), *one)));
            }
            let last = solution.steps.last().unwrap().settled;
            prop_assert_eq!(rules.is_goal(state(last.position)).then(|| whole(last.time)), rules.optimum());
            prop_assert!(rules.optimum().is_some() || frontier.is_empty());
        }
    }
}

#[test]
fn only_a_small_search_that_was_asked_for_is_explained_turn_by_turn() {
    let turns = |people, method| {
        let puzzle = Puzzle::new([1, 2, 5, 10, 11, 12, 13].into_iter().take(people), 2).unwrap();
        let why =
            puzzle.explain(&puzzle.solve_by(method, Budget::default()).unwrap(), Budget::default()).unwrap();
        why.iter().filter(|sentence| sentence.starts_with("Turn ")).cloned().collect::<Vec<_>>()
    };
    assert_eq!(turns(4, Method::Dijkstra)[1], "Turn 2, at 1 min: near bank 2, 5, 10; far bank 1, the torch.");
    assert!(turns(4, Method::AStar)[0].starts_with("Turn 1, at 0 min + at least 15 to go"));
    assert!(turns(4, Method::Auto).is_empty() && turns(7, Method::Dijkstra).is_empty());
}
