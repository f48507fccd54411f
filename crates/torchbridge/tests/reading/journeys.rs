//! Journeys: each bridge is the puzzle that one would write by hand.

use num_rational::BigRational;
use torchbridge::error::Limit;
use torchbridge::journey::{Journey, JourneySolution};
use torchbridge::read::Format::{Json, Toml, Yaml};
use torchbridge::read::{self, Format};
use torchbridge::{Budget, ErrorKind, Status};

use crate::bad_input::report;

const THREE_BRIDGES: &str = "\
people:
  - {name: A, speed: 100}
  - {name: B, speed: 50}
  - {name: C, speed: 20}
  - {name: D, speed: 10}
bridges:
  - length: 100
  - length: 250
    people: [{name: E, speed: 2.5}]
  - length: 150
    people: [{name: F, speed: 25}, {name: G, speed: 15}]
";

fn journey(text: &str, format: Format) -> Journey {
    read::journey(text.as_bytes(), format).unwrap()
}

fn solve(text: &str, format: Format) -> JourneySolution {
    journey(text, format).solve(Budget::default()).unwrap()
}

/// "17 + 132.5 = 149.5".
fn sum(solution: &JourneySolution) -> String {
    let show = |total: Option<torchbridge::Time>| total.map_or("none".into(), |total| total.to_string());
    let totals: Vec<String> = solution.bridges.iter().map(|bridge| show(bridge.total())).collect();
    format!("{} = {}", totals.join(" + "), show(solution.total))
}

#[test]
fn the_total_is_the_exact_sum_over_the_bridges() {
    assert_eq!(sum(&solve(THREE_BRIDGES, Yaml)), "17 + 132.5 + 95.5 = 245");
    assert_eq!(sum(&solve(&THREE_BRIDGES.replace("people", "hikers"), Yaml)), "17 + 132.5 + 95.5 = 245");
    assert_eq!(sum(&solve(&format!("{THREE_BRIDGES}    leave: [e]"), Yaml)), "17 + 132.5 + 40.5 = 190");
    let toml = "people = [{speed = 3}]\n[[bridges]]\nlength = 1\n[[bridges]]\nlength = 0.1\nhikers = [{speed = 0.7}]";
    let json = r#"{"people": [{"speed": 3}], "bridges": [{"length": 1}, {"length": 0.1, "hikers": [{"speed": 0.7}]}]}"#;
    for (text, format) in [(toml, Toml), (json, Json), (json, Yaml)] {
        assert_eq!(sum(&solve(text, format)), "1/3 + 1/7 = 10/21");
    }
}

#[test]
fn rules_hold_on_every_bridge_unless_it_has_its_own() {
    let text = "
unit: s
capacity: 3
max_weight: 200
limit: 2 min
apart: [[A, C]]
people: [{speed: 10, weight: 50}, {speed: 5, weight: 60, carries_torch: false}]
bridges:
  - {length: 10}
  - {length: 20, capacity: 2, max_weight: 150, people: [{speed: 4, weight: 70}]}
  - {length: 40, leave: [A]}
";
    let (a, b, c) = (r#""name":"A","#, r#""name":"B","#, r#""name":"C","#);
    let slow = r#""weight":60,"carries_torch":false"#;
    let expected = [
        format!(
            r#""capacity":3,"max_weight":200,"people":[{{{a}"time":1,"weight":50}},{{{b}"time":2,{slow}}}]"#
        ),
        format!(
            r#""capacity":2,"max_weight":150,"apart":[["A","C"]],"people":[{{{a}"time":2,"weight":50}},{{{b}"time":4,{slow}}},{{{c}"time":5,"weight":70}}]"#
        ),
        format!(
            r#""capacity":3,"max_weight":200,"people":[{{{b}"time":8,{slow}}},{{{c}"time":10,"weight":70}}]"#
        ),
    ];
    let journey = journey(text, Yaml);
    let puzzles: Vec<_> =
        journey.bridges().iter().map(|bridge| serde_json::to_string(&bridge.puzzle).unwrap()).collect();
    assert_eq!(puzzles, expected.map(|keys| format!(r#"{{"unit":"s",{keys}}}"#)));
    assert_eq!(journey.limit(), Some(120.into()));
}

#[test]
fn the_limit_is_for_the_whole_journey() {
    for (limit, status) in [("245", Status::Optimal), ("244.9", Status::OverLimit), ("1", Status::OverLimit)]
    {
        let solution = solve(&format!("limit: {limit}\n{THREE_BRIDGES}"), Yaml);
        assert_eq!((solution.status, solution.total), (status, Some(245.into())));
        assert!(solution.bridges.iter().all(|bridge| bridge.status == Status::Optimal));
    }
}

#[test]
fn one_impossible_bridge_makes_the_journey_impossible() {
    let solution = solve(&THREE_BRIDGES.replace("length: 250", "length: 250\n    capacity: 1"), Yaml);
    assert_eq!((solution.status, sum(&solution).as_str()), (Status::Impossible, "17 + none + 95.5 = none"));
}

/// The least total two at a time, in fractions of any size.
fn exact_optimum(mut times: Vec<BigRational>) -> BigRational {
    times.sort();
    let mut totals = vec![times[0].clone(), times[1].clone()];
    for (last, time) in times.iter().enumerate().skip(2) {
        let escorted = &totals[last - 1] + &times[0] + time;
        totals.push(escorted.min(&totals[last - 2] + &times[0] + time + &times[1] + &times[1]));
    }
    totals.pop().unwrap()
}

#[test]
fn times_that_do_not_fit_together_give_a_rounded_total_within_its_bound() {
    let exact =
        |time: torchbridge::Time| BigRational::new(time.fraction().0.into(), time.fraction().1.into());
    for people in [30, 200, 2000] {
        let tenths = || (0..people).map(|index: u64| 11 + index * index % 887);
        let hikers: Vec<_> =
            tenths().map(|speed| format!("{{speed: {}.{}}}", speed / 10, speed % 10)).collect();
        let text = format!("people: [{}]\nbridges: [{{length: 100}}, {{length: 275}}]", hikers.join(", "));
        let optimum = |length: u64| {
            exact_optimum(
                tenths().map(|speed| BigRational::new((10 * length).into(), speed.into())).collect(),
            )
        };
        let solution = solve(&text, Yaml);
        let total = solution.total.unwrap();
        let error = solution.max_error.unwrap();
        assert_eq!((solution.status, error.to_string().as_str()), (Status::Optimal, "0.000000001"));
        assert!(total.to_string().split_once('.').unwrap().1.len() <= 9, "{total}");
        assert!(
            (exact(total) - exact(error)..=exact(total) + exact(error))
                .contains(&(optimum(100) + optimum(275)))
        );
        let too_close = journey(&text, Yaml).with_limit(total).unwrap().solve(Budget::default());
        assert_eq!(too_close.unwrap_err().kind(), ErrorKind::TooLarge(Limit::Precision));
    }
    assert_eq!(solve(THREE_BRIDGES, Yaml).max_error, None);
}

#[test]
fn rounded_times_suit_the_methods_for_house_rules() {
    let hikers: Vec<_> = (0..26).map(|index| format!("{{speed: 4.{index:02}7}}")).collect();
    for capacity in [2, 3] {
        let text = format!(
            "capacity: {capacity}\napart: [[Y, Z]]\npeople: [{}]\nbridges: [{{length: 100}}]",
            hikers.join(", ")
        );
        let solution = solve(&text, Yaml);
        assert!(
            solution.status == Status::Optimal && solution.max_error.unwrap().to_f64() < 1e-8,
            "{solution:?}"
        );
    }
}

#[test]
fn times_that_fit_together_are_rounded_if_the_totals_of_a_search_would_not() {
    let hikers =
        ["3.07", "3.11", "3.13", "3.17", "3.31", "3.37", "3.47"].map(|speed| format!("{{speed: {speed}}}"));
    let text =
        |rules| format!("capacity: 3\n{rules}people: [{}]\nbridges: [{{length: 100}}]", hikers.join(", "));
    assert!(solve(&text(""), Yaml).max_error.is_none());
    let solution = solve(&text("min_group: 2\n"), Yaml);
    assert!(
        solution.status == Status::Optimal && solution.max_error.unwrap().to_f64() < 1e-8,
        "{solution:?}"
    );
}

#[test]
fn mistakes_are_shown_at_their_line() {
    let inputs = [
        "",
        "people: [1, 2]",
        "people: [{speed: 1}]\nbridges: []",
        "bridges: [{length: 1}]",
        "people:\n- {speed: 0}\nbridges: [{length: 1}]",
        "people:\n- {speed: -1}\nbridges: [{length: 1}]",
        "people:\n- {time: 1}\nbridges: [{length: 1}]",
        "people:\n- 5\nbridges: [{length: 1}]",
        "people: [{speed: 1}]\nhikers: [{speed: 2}]\nbridges: [{length: 1}]",
        "people: [{speed: 1}]\nbridges:\n- lenght: 1",
        "people: [{speed: 1}]\nbridges:\n- name: Rope",
        "people: [{speed: 1}]\nbridges:\n- length: 100 ft",
        "people: [{speed: 1}]\nbridges:\n- length: 1\n  limit: 5",
        "people: [{speed: 1}]\nbridges:\n- length: 1\n  leave: [Z]",
        "people: [{speed: 1}]\nbridges:\n- length: 1\n  leave: [B]\n- length: 1\n  people: [{speed: 2}]",
        "people: [{name: Al, speed: 1}]\nbridges:\n- length: 1\n  people: [{name: al, speed: 2}]",
        "people: [{speed: 1}]\napart: [[A, Z]]\nbridges: [{length: 1}]",
        "people: [{speed: 1}]\nbridges:\n- length: 1\n- length: 1\n  max_weight: 9",
        "people: [{speed: 1e-19}]\nbridges: [{length: 1000}]",
    ];
    insta::assert_snapshot!(report(&inputs, |input| read::journey(input.as_bytes(), Yaml).err()));
}

#[test]
fn too_many_bridges_are_refused() {
    let text = format!(r#"{{"people": [{{"speed": 1}}], "bridges": [{}{{}}]}}"#, "{},".repeat(10_000));
    assert_eq!(read::journey(text.as_bytes(), Json).unwrap_err().kind(), ErrorKind::TooLarge(Limit::Input));
}
