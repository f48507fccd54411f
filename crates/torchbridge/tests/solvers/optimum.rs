//! `solve`, by every method, against the brute force.

use proptest::prelude::*;
use torchbridge::error::Limit;
use torchbridge::{Budget, ErrorKind, Method, Person, Puzzle, Referee, Remaining, Status};

use crate::cases;
use crate::oracle::{Rules, bits, free_walkers, house_rules, plain_rules, state, whole};

fn assert_solves(rules: &Rules, method: Method) {
    let solution = rules.puzzle().solve_by(method, Budget::default()).unwrap();
    assert_eq!(solution.total().map(whole), rules.optimum(), "{method}");
    match &solution.schedule {
        Some(schedule) => {
            assert!(solution.status == Status::Optimal && rules.is_goal(rules.replay(schedule)))
        }
        None => assert!(solution.status == Status::Impossible && solution.reason.is_some()),
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_direct_method_is_exact_under_plain_rules(rules in plain_rules(8)) {
        assert_solves(&rules, Method::Direct);
        prop_assert_eq!(rules.puzzle().optimum(Budget::default())?.map(whole), rules.optimum());
    }

    #[test]
    fn the_searches_are_exact_under_any_rules(rules in house_rules(7)) {
        for method in [Method::Auto, Method::Dijkstra, Method::AStar] {
            assert_solves(&rules, method);
        }
        prop_assert_eq!(rules.puzzle().optimum(Budget::default())?.map(whole), rules.optimum());
    }

    #[test]
    fn the_searches_stop_at_the_goal_when_walking_costs_nothing(rules in free_walkers(5)) {
        for method in [Method::Auto, Method::Dijkstra, Method::AStar] {
            assert_solves(&rules, method);
        }
    }

    #[test]
    fn the_least_leaf_is_the_optimum(rules in house_rules(5)) {
        // Only a tree that the brute force can walk is small enough to be quick.
        rules.paths(rules.regular_is_default(), u64::MAX)?;
        assert_solves(&rules, Method::Exhaustive);
    }

    #[test]
    fn a_limit_gives_the_most_people_and_their_least_time(rules in house_rules(7), percent in 0..110u64) {
        let limit = rules.optimum().unwrap_or(0) * percent / 100;
        let rules = Rules { limit: Some(limit), ..rules };
        let solution = rules.puzzle().solve()?;
        prop_assert_eq!(solution.status == Status::OverLimit, rules.optimum() > Some(limit));
        prop_assert_eq!(solution.status == Status::OverLimit, solution.within_limit.is_some());
        if let Some(within) = solution.within_limit {
            let in_time = rules.distances(rules.start(), false).into_iter().filter(|&(_, time)| time <= limit);
            let best = in_time.map(|(state, time)| (rules.arrived(state), std::cmp::Reverse(time))).max().unwrap();
            prop_assert_eq!((within.people, whole(within.schedule.total())), (best.0, best.1.0));
            prop_assert_eq!(rules.arrived(rules.replay(&within.schedule)), within.people);
        }
    }

    #[test]
    fn methods_that_prove_nothing_claim_nothing(rules in house_rules(6), seed: u64) {
        for method in [Method::Naive, Method::Random { trials: 20, seed }] {
            match rules.puzzle().solve_by(method, Budget::default()).map(|solution| (solution.status, solution.schedule)) {
                Ok((status, Some(schedule))) => prop_assert!(status == Status::Feasible && rules.is_goal(rules.replay(&schedule))),
                Ok((status, None)) => prop_assert_eq!((status, rules.optimum()), (Status::Impossible, None)),
                Err(error) => prop_assert!(error.kind() == ErrorKind::NoSchedule && rules.optimum().is_some()),
            }
        }
    }

    #[test]
    fn the_naive_total_is_that_of_escorting_groups_formed_from_the_slowest(rules in plain_rules(12)) {
        let mut times = rules.times.clone();
        times.sort_unstable();
        if times.len() > 1 && rules.capacity > 1 {
            let trips: Vec<u64> = times[1..].rchunks(rules.capacity - 1).map(|group| group[group.len() - 1]).collect();
            let total = trips.iter().sum::<u64>() + times[0] * (trips.len() as u64 - 1);
            prop_assert_eq!(whole(rules.puzzle().naive()?.total()), total);
        }
    }

    #[test]
    fn the_time_remaining_and_the_hint_are_right_everywhere(rules in house_rules(4)) {
        let puzzle = rules.puzzle();
        let remaining = Remaining::new(&puzzle, Budget::default())?;
        for position in remaining.positions() {
            let left = rules.remaining(state(position), false);
            prop_assert_eq!(remaining.time(position).map(whole), left);
            let hint = remaining.best_move(position).map(bits);
            let hinted = rules.moves(state(position), false).into_iter().find(|one| Some(one.0) == hint);
            let after_hint = hinted.and_then(|(_, time, next)| Some(time + rules.remaining(next, false)?));
            prop_assert_eq!(after_hint, left.filter(|_| !rules.is_goal(state(position))));
        }
    }

    #[test]
    fn the_referee_allows_exactly_the_legal_groups(rules in house_rules(5), picks: [u8; 8]) {
        let puzzle = rules.puzzle();
        let mut referee = Referee::new(&puzzle);
        let mut at = rules.start();
        let members = |group: u32| puzzle.people().filter(move |person| group >> person.index() & 1 == 1);
        for pick in picks {
            let moves = rules.moves(at, false);
            for group in 0..1 << rules.times.len() {
                prop_assert_eq!(referee.clone().cross(members(group)).is_ok(), moves.iter().any(|one| one.0 == group));
            }
            let Some(&(group, _, next)) = moves.get(usize::from(pick) % moves.len().max(1)) else { break };
            referee.cross(members(group))?;
            at = next;
            prop_assert_eq!(referee.is_finished(), rules.is_goal(at));
        }
    }
}

fn crowd_without_torch(people: u64, unable: u64, capacity: usize) -> Puzzle {
    let mut builder = Puzzle::builder().capacity(capacity);
    for time in 1..=people {
        builder.add(Person::new(time).carries_torch(time != unable)).unwrap();
    }
    builder.build().unwrap()
}

#[test]
fn a_house_rule_that_the_plain_optimum_obeys_costs_no_search() {
    let plain = Puzzle::new(1..=5000, 3).unwrap().solve().unwrap();
    let ruled = crowd_without_torch(5000, 5000, 3).solve().unwrap();
    assert_eq!((ruled.status, ruled.total()), (Status::Optimal, plain.total()));
}

#[test]
fn house_rules_are_refused_for_too_many_people() {
    for (people, capacity) in [(3001, 2), (5000, 3), (201, 12)] {
        let error = crowd_without_torch(people, 1, capacity).solve().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge(Limit::Search), "{error}");
    }
}
