//! Files as people save them, their notes, and journeys.

use serde_json::{Value, json};

use crate::run::{feed, run, run_in};

const JOURNEY: &str = "
people: [{name: Ann, speed: 100}, {name: Bob, speed: 50}]
bridges:
  - {length: 100}
  - {name: Rope, length: 250, leave: [Bob], people: [{name: Cy, speed: 20}]}
";

/// `need` is `read`, `quiet` (with nothing on standard error too), `refused`, or `right or refused`.
#[test]
fn files_as_people_save_them_are_read_rightly_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    for line in include_str!("inputs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [file, text, need, flags] =
            ["file", "text", "need", "flags"].map(|key| case[key].as_str().unwrap_or_default());
        std::fs::write(folder.path().join(file), text).unwrap();
        let ran = run_in(&folder, &format!("solve --format json -f {file} {flags}"));
        assert!(!ran.err.contains("could") || ran.code == 2, "{file}: {ran:?}");
        let if_any = case["suggests_if_any"].as_u64().filter(|_| ran.err.contains("`torchbridge "));
        if let Some(total) = case["suggests"].as_u64().or(if_any) {
            let command = ran.err.split_once("`torchbridge ").unwrap().1.trim_end().trim_end_matches('`');
            assert_eq!(run(&format!("{command} --total")).exits(0), format!("{total}\n"));
        }
        if need == "refused" || need == "right or refused" && ran.code != 0 {
            ran.refuses(2, "help: ");
            continue;
        }
        assert!(need != "quiet" || ran.err.is_empty(), "{file}: {ran:?}");
        let solved = ran.json(0);
        let names: Vec<_> =
            solved["people"].as_array().unwrap().iter().map(|person| &person["name"]).collect();
        let found = json!({ "total": solved["total"], "people": names.len(), "names": names });
        assert!(
            ["total", "people", "names"].iter().all(|key| case[key].is_null() || case[key] == found[key]),
            "{file}: {found}"
        );
    }
}

#[test]
fn notes_refusals_and_as_is_reach_every_command_that_reads_a_puzzle() {
    let commands =
        ["solve", "list", "tree", "graph", "simulate --trials 9", "compare", "page", "check --schedule 1+2"];
    for command in commands {
        let ran = feed(&format!("{command} -f -"), "Ann 1\nBob 2\nSumme 3\n");
        assert!(ran.err.starts_with("note: line 3: left out `Summe 3`"), "{command}: {}", ran.err);
        feed(&format!("{command} -f -"), "Ann 1\nSumme 2\n").refuses(2, "add --as-is");
        feed(&format!("{command} -f - --as-is"), "Ann 1\nSumme 2\n").exits(0);
    }
}

#[test]
fn a_first_number_may_be_a_count_in_a_file_but_not_among_arguments() {
    assert_eq!(run("solve --total 4 1 2 5 10").exits(0), "22\n");
    assert_eq!(run("solve --total K=1 L=2 N=3").exits(0), "6\n");
    run("solve n=4 1 2 5 10").refuses(2, "a count");
    run("solve n=2 Ann=1 Bob=2").refuses(2, "a count");
    feed("solve --total", "4 1 2 5 10").refuses(2, "torchbridge judge");
}

#[cfg(unix)]
#[test]
fn a_riddles_command_is_safe_to_paste_into_a_shell() {
    let riddle = "The bridge holds 3 people. O'Neil takes 10 seconds, Mary Ann 20 seconds and Zoë $(false) 50 seconds.";
    let refusal = feed("solve", riddle).err;
    let command = refusal.split('`').nth(1).unwrap();
    let solved = crate::run::shell(".", &format!("{command} --format json")).json(0);
    let people = json!([{"name": "O'Neil", "time": 10}, {"name": "Mary Ann", "time": 20}, {"name": "Zoë", "time": 50}]);
    assert_eq!((&solved["people"], &solved["capacity"], &solved["unit"]), (&people, &json!(3), &json!("s")));
}

#[test]
fn a_clock_in_a_flag_is_in_hours_if_the_puzzle_is() {
    assert_eq!(run("solve 1h 1.5h --limit 1:30 --format json").json(0)["limit"], 1.5);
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
    assert_eq!(
        late,
        json!({"status": "over-limit", "total": 14.5, "rounded": false, "max_error": null, "unit": "min", "bridges": bridges})
    );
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

#[test]
fn an_unclear_riddle_gets_its_times_and_the_form_of_a_command() {
    let riddle = "Ann takes 1 minute and Bob takes 2 minutes. Something wicked comes in 17 minutes.";
    let ran = feed("solve", riddle);
    assert!(
        ran.err.contains("1 minute, 2 minutes and 17 minutes") && !ran.err.contains("--as-is"),
        "{ran:?}"
    );
    ran.refuses(2, "torchbridge solve NAME=TIME");
}
