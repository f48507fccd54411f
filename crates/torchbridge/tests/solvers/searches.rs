//! The steps of Dijkstra's search and A*, against the brute force.

use std::collections::HashMap;

use proptest::prelude::*;
use torchbridge::solve::Reached;
use torchbridge::{Bank, Budget, Method, Puzzle};

use crate::cases;
use crate::oracle::{Rules, State, house_rules, state, whole};

/// The stated rule for ties: the greatest goes first.
fn claim(rules: &Rules, state @ (far, torch_far): State) -> (usize, Vec<bool>, bool) {
    let arrived = (0..rules.times.len()).map(|person| (far ^ rules.goal_near) >> person & 1 == 1);
    (rules.arrived(state), arrived.collect(), !torch_far)
}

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
                let tied: Vec<_> = frontier.iter().filter(|(_, one)| promise(one) == promise(&step.settled)).collect();
                prop_assert_eq!(step.tie.map_or(0, |tie| tie.others), tied.len() - 1);
                prop_assert_eq!(tied.iter().map(|&(&state, _)| state).max_by_key(|&state| claim(&rules, state)), Some(at));
                prop_assert_eq!(frontier.remove(&at), Some(step.settled));
                match step.settled.estimate {
                    None => prop_assert_eq!(whole(step.settled.time), distances[&at]),
                    Some(rest) => prop_assert!(rules.remaining(at, false).is_none_or(|least| whole(rest) <= least)),
                }
                frontier.extend(step.reached.iter().map(|one| (state(one.position), *one)));
                prop_assert_eq!(step.frontier.len(), frontier.len());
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
    assert_eq!(
        turns(4, Method::Dijkstra)[1],
        "Turn 2 settles (2, 5, 10 | 1, torch), reached from turn 1, at 1 min so far. That is the least on the frontier."
    );
    assert_eq!(turns(4, Method::AStar)[0], "Turn 1 settles the start, at 0 so far + 15 estimated = 15 min.");
    assert!(turns(4, Method::Dijkstra).iter().any(|turn| turn.contains(" It improves (")));
    assert!(turns(4, Method::Auto).is_empty() && turns(7, Method::Dijkstra).is_empty());
}

/// The estimate as `docs/algorithms.md` gives it for plain rules, with the people on the near bank slowest first.
fn by_hand(near: &[u64], is_torch_near: bool, capacity: usize, quickest: u64) -> u64 {
    let groups = near.chunks(capacity);
    let crossings = match near.len() {
        0 => 0,
        1 if is_torch_near => 1,
        left if is_torch_near => 2 * (left - 1).div_ceil(capacity - 1) - 1,
        left => 2 * left.div_ceil(capacity - 1),
    };
    (crossings - groups.len()) as u64 * quickest + groups.map(|group| group[0]).sum::<u64>()
}

#[test]
fn the_estimate_can_be_worked_by_hand() {
    for capacity in [2, 3, 4] {
        let puzzle = Puzzle::new([12, 10, 7, 5, 3, 2], capacity).unwrap();
        let steps = puzzle.solve_by(Method::AStar, Budget::default()).unwrap().steps;
        for one in steps.iter().flat_map(|step| &step.reached).chain([&steps[0].settled]) {
            let near: Vec<_> =
                one.position.on(Bank::Near).iter().map(|person| whole(puzzle.time(person))).collect();
            let estimate = by_hand(&near, one.position.torch() == Bank::Near, capacity, 2);
            assert_eq!(one.estimate.map(whole), Some(estimate));
        }
    }
}
