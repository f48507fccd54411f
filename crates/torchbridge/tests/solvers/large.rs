//! The methods for house rules that do not search: against the search where it can go, and known optima beyond.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::Value;
use torchbridge::check::{Grader, Notation, Verdict};
use torchbridge::error::{Limit, Remedy};
use torchbridge::{
    Budget, Direction, ErrorKind, Method, Person, Progress, Puzzle, PuzzleBuilder, Solution, Status, read,
};

use crate::cases;
use crate::oracle::{Rules, times, whole};

/// One-way puzzles. In some, those who cannot carry the torch are too heavy for all but slow carriers.
fn one_way(most_people: usize, capacity: impl Strategy<Value = usize>) -> impl Strategy<Value = Rules> {
    let person = (0..4usize, 1..10u64, 0..100u64);
    let people = prop::collection::vec(person, most_people);
    let apart = prop::collection::vec((0..most_people, 0..most_people), 0..most_people);
    let style = (0..8, 0..4usize, 9..18u64);
    (times(most_people), capacity, people, apart, style).prop_map(
        |(mut times, capacity, people, mut apart, (style, unable, most))| {
            let mut rules = Rules { capacity, ..Rules::default() };
            for (index, (time, &(role, weight, delay))) in times.iter_mut().zip(&people).enumerate() {
                let (weight, carries) = match (style, role) {
                    (0..3, _) if index < 2 => {
                        *time %= 5;
                        (5, true)
                    }
                    (0..3, _) if index < 4 || role == 0 => {
                        *time = *time * 4 + delay;
                        (2, true)
                    }
                    (0..3, _) => (8, false),
                    (3, _) => (weight, index == 0),
                    _ => (weight, role >= unable),
                };
                rules.weights.push(weight);
                rules.no_torch |= u32::from(!carries) << index;
            }
            apart.retain(|&(one, other)| one != other && one.max(other) < times.len());
            let most = if style < 3 { 10 } else { most + 3 * (capacity as u64).saturating_sub(2) };
            Rules { times, apart, max_weight: Some(most), ..rules }
        },
    )
}

/// What is unusual about a solution.
fn features(rules: &Rules, solution: &Solution) -> Vec<&'static str> {
    let Some(schedule) = &solution.schedule else { return vec!["impossible"] };
    let has = |direction, several| {
        schedule.crossings().any(|one| one.direction == direction && (one.people.len() > 1) == several)
    };
    let people = rules.times.len();
    let features = [
        (
            has(Direction::Back, true) && rules.remaining(rules.start(), true) != rules.optimum(),
            "return by two",
        ),
        (has(Direction::Over, false) && people > 1, "lone walker"),
        (people > 2 && rules.no_torch.count_ones() as usize == people - 1, "one carrier"),
        (rules.times.contains(&0), "time of 0"),
    ];
    features.into_iter().filter_map(|(has, name)| has.then_some(name)).collect()
}

/// Checks `method` on seeded puzzles, and that every unusual case was among them.
fn assert_agrees_with_the_search(method: Method, puzzles: impl Strategy<Value = Rules>, count: u32) {
    let seen = std::cell::RefCell::new(BTreeMap::<_, u32>::new());
    let outcome = TestRunner::new(cases(count)).run(&puzzles, |rules| {
        let puzzle = rules.puzzle();
        let solution = puzzle.solve_by(method, Budget::default())?;
        let searched = puzzle.solve_by(Method::Dijkstra, Budget::default())?;
        prop_assert_eq!((solution.status, solution.total()), (searched.status, searched.total()));
        prop_assert_eq!((solution.method, solution.lower_bound), (method, searched.total()));
        prop_assert_eq!(solution.reason.is_some(), solution.schedule.is_none());
        prop_assert!(solution.schedule.iter().all(|schedule| rules.is_goal(rules.replay(schedule))));
        for feature in features(&rules, &solution) {
            *seen.borrow_mut().entry(feature).or_default() += 1;
        }
        Ok(())
    });
    outcome.unwrap();
    let seen = seen.into_inner();
    assert!(seen.len() == 5 && seen.values().all(|&times| times >= 20), "{seen:?}");
}

#[test]
fn the_matching_agrees_with_the_search() {
    assert_agrees_with_the_search(Method::Matching, one_way(9, Just(2)), 5000);
}

#[test]
fn the_trip_equations_agree_with_the_search() {
    let capacity = prop_oneof![2 => Just(2), 3 => Just(3), 1 => 4..7usize];
    assert_agrees_with_the_search(Method::Trips, one_way(9, capacity), 3000);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn on_wide_bridges_the_trip_equations_agree_with_the_search(rules in one_way(13, 4..11usize)) {
        let [solution, searched] = [Method::Trips, Method::Dijkstra].map(|method| rules.puzzle().solve_by(method, Budget::default()).unwrap());
        prop_assert_eq!((solution.total(), solution.lower_bound), (searched.total(), searched.total()));
    }

    #[test]
    fn with_any_work_and_times_the_optimum_is_between_the_bound_and_the_schedule(
        rules in one_way(9, 3..5usize),
        work in 0..200_000u64,
        jitter in prop::option::of(any::<[u16; 9]>()),
    ) {
        let stretch = |jitter: [u16; 9]| rules.times.iter().zip(jitter).map(|(time, more)| time * 2_000_000_000 + u64::from(more)).collect();
        let rules = Rules { times: jitter.map_or(rules.times.clone(), stretch), ..rules.clone() };
        let solution = rules.puzzle().solve_by(Method::Trips, Budget::default().search_moves(work))?;
        let bound = solution.lower_bound.map(whole);
        let total = solution.total().map(whole);
        prop_assert!((bound..=total).contains(&rules.optimum()));
        prop_assert_eq!(solution.status == Status::Feasible, bound != total);
    }
}

/// Each puzzle, not yet built, with its optimum. Past the search's reach, those are from HiGHS or another matching.
fn known() -> Vec<(PuzzleBuilder, u64)> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("large-house-rules.json")).unwrap();
    let number = |value: &Value| value.as_u64().unwrap();
    let known = |case: &Value| {
        let list = |key: &str| case[key].as_array().unwrap().iter();
        let mut builder = Puzzle::builder().capacity(number(&case["capacity"]) as usize);
        for (index, (time, weight)) in list("times").zip(list("weights")).enumerate() {
            let person = Person::new(number(time)).name(format!("N{index}")).weight(number(weight));
            builder.add(person.carries_torch(list("no_torch").all(|unable| unable != index))).unwrap();
        }
        let apart = list("apart").map(|pair| (format!("N{}", pair[0]), format!("N{}", pair[1])));
        (builder.apart(apart).max_weight(number(&case["max_weight"])), number(&case["optimum"]))
    };
    cases.iter().map(known).collect()
}

fn hundred_people() -> (PuzzleBuilder, u64) {
    known().swap_remove(5)
}

#[test]
fn large_puzzles_get_their_known_optima() {
    for (builder, optimum) in known() {
        let solution = builder.build().unwrap().solve().unwrap();
        assert_eq!((solution.status, solution.total().map(whole)), (Status::Optimal, Some(optimum)));
    }
}

/// Their optima are from a separate program, on HiGHS.
#[test]
fn classes_on_wide_bridges_get_their_known_optima() {
    for line in include_str!("wide-bridges.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let solution = read::json(&case["puzzle"].to_string()).unwrap().solve().unwrap();
        assert_eq!(
            (solution.status, solution.total().map(whole)),
            (Status::Optimal, case["optimum"].as_u64())
        );
    }
}

#[test]
fn the_order_among_equal_times_does_not_matter() {
    let solved = ["P3", "P17", "P29"].map(|other| {
        let mut builder = Puzzle::builder().capacity(10).apart([(other, "P30")]);
        [1, 2].into_iter().chain([5; 28]).for_each(|time| drop(builder.add(Person::new(time))));
        let solution = builder.build().unwrap().solve_by(Method::Trips, Budget::default()).unwrap();
        (solution.status, solution.total().map(whole))
    });
    assert_eq!(solved, [(Status::Optimal, Some(23)); 3]);
}

#[test]
fn the_trip_equations_see_that_everyone_fits_at_once_whatever_the_times() {
    for slowest in [100_000_000_000, u64::MAX] {
        let solution =
            Puzzle::new([2, 3, slowest], 3).unwrap().solve_by(Method::Trips, Budget::default()).unwrap();
        assert_eq!((solution.status, solution.total().map(whole)), (Status::Optimal, Some(slowest)));
    }
}

#[test]
fn the_rules_of_company_are_left_to_the_search() {
    let ring = Rules { trusts: vec![(0, 0b010), (1, 0b100), (2, 0b001)], ..Rules::plain(&[7, 13, 19], 3) };
    let in_twos = |times: &[u64]| Rules { min_group: 2, ..Rules::plain(times, 3) };
    // For the last, the trip equations would allow 106.
    for (rules, optimum) in
        [(ring, 19), (in_twos(&[1, 1, 1, 1, 100, 100, 100]), 108), (in_twos(&[1, 1, 1, 100, 100, 100]), 205)]
    {
        let puzzle = rules.puzzle();
        let budget = Budget::default();
        let solution = puzzle.solve().unwrap();
        assert_eq!((solution.status, solution.total().map(whole)), (Status::Optimal, Some(optimum)));
        assert_eq!(puzzle.proof(&solution, budget).unwrap_err().kind(), ErrorKind::TooLarge(Limit::Proof));
        for method in [Method::Matching, Method::Trips] {
            assert!(
                puzzle.solve_by(method, budget).unwrap_err().message().contains("cannot allow for the rule")
            );
        }
    }
}

#[test]
fn an_answer_for_a_hundred_people_is_optimal_or_slower() {
    let puzzle = hundred_people().0.build().unwrap();
    let schedule = puzzle.solve().unwrap().schedule.unwrap();
    let names = |group: &[_]| group.iter().map(|&person| puzzle.name(person)).collect::<Value>();
    let best: Vec<Value> = schedule.crossings().map(|crossing| names(crossing.people)).collect();
    let dawdling = [&best[..1], &best[..1], &best].concat();
    for (groups, verdict) in [(best, Verdict::Optimal), (dawdling, Verdict::Slower)] {
        let answer = Value::from(groups).to_string();
        let judgement =
            Grader::default().notation(Notation::Strict).judge(&puzzle, &answer, Budget::default()).unwrap();
        assert_eq!((judgement.verdict, judgement.losses), (verdict, None));
    }
}

#[test]
fn a_late_crowd_is_proved_late_though_too_large_to_search() {
    let (builder, optimum) = hundred_people();
    let solution = builder.limit(optimum - 1).build().unwrap().solve().unwrap();
    assert_eq!((solution.status, solution.within_limit), (Status::OverLimit, None));
}

#[test]
fn a_crowd_in_which_no_two_carriers_may_cross_together_is_told_so() {
    for capacity in [2, 3] {
        let mut builder = Puzzle::builder().capacity(capacity).max_weight(100);
        for time in 1..=10_000 {
            builder.add(Person::new(time).weight(60)).unwrap();
        }
        let reason = builder.build().unwrap().solve().unwrap().reason.unwrap().to_string();
        assert!(reason.starts_with("no two who can carry the torch may cross together"), "{reason}");
    }
}

#[test]
fn by_default_an_unproved_schedule_is_refused_with_what_was_found() {
    let (builder, optimum) = known().swap_remove(8);
    let puzzle = builder.build().unwrap();
    let budget = Budget::default().search_moves(5_000_000);
    let solution = puzzle.solve_by(Method::Trips, budget).unwrap();
    let bound = whole(solution.lower_bound.unwrap());
    let total = whole(solution.total().unwrap());
    assert!(solution.status == Status::Feasible && (bound..=total).contains(&optimum));
    assert_eq!(puzzle.solve_by(Method::Trips, budget).unwrap(), solution);

    let error = puzzle.solve_by(Method::Auto, budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge(Limit::Search));
    assert!(
        error.message().ends_with(&format!("of {total} min, but proved only that none beats {bound} min"))
    );
    assert_eq!(error.remedies(), [Remedy::Method(Method::Trips)]);
    assert_eq!(puzzle.proof(&solution, budget).unwrap_err().kind(), ErrorKind::TooLarge(Limit::Proof));
}

#[test]
fn the_trip_equations_take_long_times_up_to_their_limit() {
    let solve = |slowest| {
        let puzzle = Puzzle::new([7, 999_999_937, 5_000_000_011, 5_000_000_029, slowest], 3).unwrap();
        (puzzle.solve_by(Method::Trips, Budget::default()), puzzle.solve().unwrap())
    };
    let (within, direct) = solve(9_000_000_001);
    assert_eq!(within.unwrap().lower_bound, direct.total());
    assert_eq!(solve(1_000_000_000_001).0.unwrap_err().kind(), ErrorKind::TooLarge(Limit::Search));
}

#[test]
fn each_stage_reports_progress_and_can_be_stopped() {
    let stages = [(5, "pricing pairs"), (5, "matching pairs"), (8, "choosing trips")];
    for (case, stage) in stages {
        let watcher = |progress: Progress| {
            assert!(progress.done <= progress.total);
            let is_under_way = progress.stage == stage && progress.done > 50;
            if is_under_way { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let puzzle = known().swap_remove(case).0.build().unwrap();
        let error = puzzle.solve_by(Method::Auto, Budget::default().watch(&watcher)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Cancelled);
    }
}
