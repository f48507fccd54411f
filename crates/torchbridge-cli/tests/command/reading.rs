//! Files as people save them, their warnings, and journeys.

use serde_json::json;

use crate::run::{feed, run, run_in};

const JOURNEY: &str = "
people: [{name: Ann, speed: 100}, {name: Bob, speed: 50}]
bridges:
  - {length: 100}
  - {name: Rope, length: 250, leave: [Bob], people: [{name: Cy, speed: 20}]}
";

#[test]
fn a_doubt_reaches_the_user_from_every_command_that_reads_a_puzzle() {
    let commands =
        ["solve", "list", "tree", "graph", "simulate --trials 9", "compare", "page", "check --schedule 1+2"];
    for command in commands {
        let ran = feed(&format!("{command} -f -"), "Ann 1\nBob 2\nSumme 3\n");
        assert!(
            ran.err.starts_with("warning: line 3: took `Summe 3` for a person"),
            "{command}: {}",
            ran.err
        );
    }
}

#[test]
fn a_first_number_may_be_a_count_in_a_file_but_not_among_arguments() {
    let (typed, piped) = (run("solve --total 4 1 2 5 10"), feed("solve --total", "4 1 2 5 10"));
    assert_eq!((&*typed.out, &*typed.err, &*piped.out), ("22\n", "", "22\n"));
    assert!(piped.err.contains("could be the count"), "{piped:?}");
}

#[test]
fn yaml_goes_by_its_extension_or_by_the_flag() {
    let (folder, yaml) = (tempfile::tempdir().unwrap(), "capacity: 3\npeople: [1, 2, 5, 10]\n");
    for name in ["hike.yaml", "hike.YML"] {
        std::fs::write(folder.path().join(name), yaml).unwrap();
        assert_eq!(run_in(&folder, &format!("solve --total -f {name}")).exits(0), "13\n");
    }
    assert_eq!(feed("solve --total --input-format yaml", yaml).exits(0), "13\n");
}

#[test]
fn weights_may_have_a_unit_if_it_is_the_same_throughout() {
    let table = "Time,Weight (lb)\n1,60\n2,70 lbs\n";
    assert_eq!(feed("solve --total --max-weight 130lb", table).exits(0), "2\n");
    feed("solve --max-weight '130 kg'", table).refuses(2, "--max-weight: this weight is in `kg`");
}

#[test]
fn a_journeys_bridges_have_the_fields_of_solve() {
    let bridges = [("Ann=1 Bob=2", json!(null), 100), ("Ann=2.5 Cy=12.5", json!("Rope"), 250)].map(
        |(people, name, length)| {
            let mut solved = run(&format!("solve {people} --format json")).json(0);
            (solved["name"], solved["length"]) = (name, length.into());
            solved
        },
    );
    let late = feed("journey --format json --limit 14", JOURNEY).json(1);
    assert_eq!(late, json!({"status": "over-limit", "total": 14.5, "unit": "min", "bridges": bridges}));
}

#[test]
fn a_journey_ends_as_solve_does() {
    assert_eq!(feed("journey --total --limit 14.5", JOURNEY).exits(0), "14.5\n");
    let text = feed("journey --limit 14", JOURNEY).exits(1);
    assert!(text.contains("Bridge 2 (Rope), length 250; Bob leaves; Cy joins"), "{text}");
    assert!(text.ends_with("takes 14.5 min, 0.5 min over the limit of 14 min.\n"), "{text}");
    let narrow = JOURNEY.replace("name: Rope", "name: Rope, capacity: 1");
    feed("journey --total", &narrow).refuses(1, "impossible at bridge 2 (Rope)");
    feed("journey", JOURNEY.replace("speed: 20", "speed: 0")).refuses(2, "line 5: at a speed of 0");
    feed("solve --input-format yaml", JOURNEY).refuses(2, "torchbridge journey");
    feed("solve", JOURNEY).refuses(2, "torchbridge journey");
}
