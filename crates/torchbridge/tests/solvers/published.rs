//! Puzzles with known answers. Each case in the two JSON files names its source or its point.

use serde::Deserialize;
use serde_json::value::RawValue;
use torchbridge::error::Limit;
use torchbridge::explore::{Count, ListOptions, Listing};
use torchbridge::{Budget, Capacity, ErrorKind, Method, Puzzle, Time, read};

#[derive(Deserialize)]
struct Cases {
    cases: Vec<Case>,
    #[serde(default, rename = "oeis_A078476_optimum_for_times_1_to_n")]
    one_to_n: Vec<u64>,
}

#[derive(Deserialize)]
struct Case {
    puzzle: Box<RawValue>,
    optimum: Option<Box<RawValue>>,
    optimal_schedules: String,
}

fn published() -> Cases {
    serde_json::from_str(include_str!("published.json")).unwrap()
}

#[test]
fn every_exact_method_gives_the_known_optimum_and_count() {
    let house: Cases = serde_json::from_str(include_str!("house-rules.json")).unwrap();
    let cases: Vec<_> = published().cases.into_iter().chain(house.cases).collect();
    assert_eq!(cases.len(), 36);
    for Case { puzzle: text, optimum, optimal_schedules } in cases {
        let puzzle = read::json(text.get()).unwrap();
        let budget = Budget::default();
        let optimum: Option<Time> = optimum.map(|optimum| optimum.get().parse().unwrap());
        assert_eq!(puzzle.optimum(budget).unwrap(), optimum, "{text}");
        for method in [Method::Auto, Method::Dijkstra, Method::AStar] {
            assert_eq!(puzzle.solve_by(method, budget).unwrap().total(), optimum, "{method} on {text}");
        }
        let options = ListOptions::default();
        assert_eq!(Count::new(&puzzle, options, budget).unwrap().to_string(), optimal_schedules, "{text}");
        assert_eq!(
            Listing::new(&puzzle, options, budget).unwrap().count().to_string(),
            optimal_schedules,
            "{text}"
        );
    }
}

#[test]
fn times_one_to_n_follow_oeis_a078476() {
    let totals = (1..=56).map(|people| Puzzle::new(1..=people, 2).unwrap().solve().unwrap().total().unwrap());
    assert!(totals.eq(published().one_to_n.into_iter().map(Time::from)));
}

#[test]
fn the_edges_of_the_rules() {
    let total = |times: &[u64], capacity: Capacity| {
        Puzzle::new(times.to_vec(), capacity).unwrap().solve().unwrap().total().map(|total| total.to_string())
    };
    assert_eq!(total(&[], 1.into()).unwrap(), "0");
    assert_eq!(total(&[7], 1.into()).unwrap(), "7");
    assert_eq!(total(&[0, 0], 1.into()), None);
    assert_eq!(total(&[0, 0, 0, 9], 2.into()).unwrap(), "9");
    assert_eq!(total(&[3, 1, 2], usize::MAX.into()).unwrap(), "3");
    assert_eq!(total(&[3, 1, 2], Capacity::Unlimited).unwrap(), "3");
}

#[test]
fn totals_past_64_bits_are_exact_in_every_method() {
    for (capacity, crossings) in [(2, 7), (3, 3)] {
        let puzzle = Puzzle::new([u64::MAX; 5], capacity).unwrap();
        for method in [Method::Auto, Method::Dijkstra, Method::AStar, Method::Exhaustive, Method::Naive] {
            match puzzle.solve_by(method, Budget::default()) {
                Ok(solution) => {
                    assert_eq!(solution.total().unwrap().fraction(), (crossings * u128::from(u64::MAX), 1))
                }
                Err(error) => {
                    assert_ne!(method, Method::Auto);
                    assert_eq!(error.kind(), ErrorKind::TooLarge(Limit::Precision));
                }
            }
        }
    }
}

#[test]
fn with_equal_times_every_regular_schedule_is_optimal() {
    let (puzzle, mut options) = (Puzzle::new([3; 16], 2).unwrap(), ListOptions::default());
    let optimal = Count::new(&puzzle, options, Budget::default()).unwrap();
    options = options.all();
    assert_eq!(optimal, Count::new(&puzzle, options, Budget::default()).unwrap());
}

#[test]
fn a_thousand_people_have_their_schedules_counted_by_the_formula() {
    use num_bigint::BigUint;
    let options = ListOptions::default().all();
    let count = Count::new(&Puzzle::new(1..=1000, 2).unwrap(), options, Budget::default()).unwrap();
    let factorial = |n: u32| (1..=n).map(BigUint::from).product::<BigUint>();
    assert_eq!(count.to_string(), ((factorial(1000) * factorial(999).pow(2)) >> 999u32).to_string());
}
