//! `solve` and `compare`, and the flags that give a puzzle.

use serde_json::json;

use crate::run::{feed, run, run_in, up_to};

#[test]
fn json_has_the_documented_fields() {
    let solved = run("solve 1 2 --format json").json(0);
    let expected = json!({
        "status": "optimal", "total": 2, "lower_bound": 2, "unit": "min", "in_time": true, "reason": null, "naive": 2, "naive_status": "found",
        "method": "direct", "moves": "any", "capacity": 2, "limit": null,
        "people": [{"name": "A", "time": 1}, {"name": "B", "time": 2}],
        "crossings": [{"direction": "over", "people": ["A", "B"], "time": 2, "elapsed": 2}],
    });
    assert_eq!(solved, expected);
}

#[test]
fn times_keep_every_digit_in_json() {
    let out = run("solve 0.1 0.2 0.30000000000000001 --format json").exits(0);
    assert!(out.contains(r#""total":0.60000000000000001,"#), "{out}");
    assert_eq!(run("solve 100/3 --format json").json(0)["total"], "100/3");
    let out = run(&format!("solve {0} {0} {0} --format json", u64::MAX)).exits(0);
    assert!(out.contains(&format!(r#""total":{},"#, 3 * u128::from(u64::MAX))), "{out}");
}

#[test]
fn every_way_of_typing_the_people_gives_the_same_total() {
    for line in [
        "1 2 5 10",
        "1,2,5,10",
        "1, 2, 5, 10",
        "'[1,2,5,10]'",
        "{1, 2, 5, 10}",
        "'1 2 5 10'",
        "Ann=1 Bob=2 'Mary Ann=5' Di:10",
        "'Ann 1' 'Bob 2' 'Cy 5' 'Di 10'",
        "1min 2min 5min 10min",
        "1 min 2 min 5 min 10 min",
        "60s 2 5 10:00 --unit min",
    ] {
        assert_eq!(run(&format!("{line} --total")).exits(0), "17\n", "{line}");
    }
    for line in ["solve --total", "solve --total -", "solve --total -f -"] {
        assert_eq!(feed(line, "1 2\n5 10\n").exits(0), "17\n");
    }
    assert_eq!(feed("solve --total -f - --input-format json", r#"{"people": []}"#).exits(0), "0\n");
}

#[test]
fn flags_replace_what_the_file_says() {
    let folder = tempfile::tempdir().unwrap();
    let text = "capacity = 4\nlimit = 5\napart = [[\"A\", \"B\"]]\npeople = [1, 2, 5, 10]";
    std::fs::write(folder.path().join("hike.TOML"), text).unwrap();
    assert_eq!(run_in(&folder, "solve -f hike.TOML --total").exits(1), "20\n");
    assert_eq!(run_in(&folder, "solve -f hike.TOML --total -c 2 --limit 19 --apart c,D").exits(0), "19\n");
    run_in(&folder, "solve -f hike.TOML --apart A,Z").refuses(2, "--apart: nobody is called `Z`");
    run_in(&folder, "solve -f hike.TOML --max-weight 9").refuses(2, "hike.TOML, at people.0.weight: ");
    run_in(&folder, "solve hike.TOML").refuses(2, "-f hike.TOML");
}

#[test]
fn a_rule_in_a_list_is_not_taken_for_a_person() {
    for rule in ["Torch: 17", "Bridge capacity: 2", "Weight limit = 90"] {
        feed("solve", format!("Ann 1\nBob 2\n{rule}\n")).refuses(2, "could be a person, or a rule");
    }
    assert_eq!(run("solve --total Max=1 Bridget=2 'The Edge=3'").exits(0), "6\n");
}

#[test]
fn people_have_one_name_throughout_a_message() {
    let illegal = run("check 10 5 2 1 --schedule '1+2, 1, 5+10, 1'").exits(1);
    assert!(illegal.ends_with("crossing 4: 1 is on the near bank.\n"), "{illegal}");
    let json = run("check 10 5 2 1 --schedule '1+2, 1, 5+10, 1' --format json").json(1);
    assert_eq!(json["reason"], "crossing 4: D is on the near bank");
    for line in [
        "solve 1 2 5 10 --apart A,B --explain",
        "solve 1 2 5 10 --max-weight 9 --weights 1,1,1,10 --explain",
        "solve 1 2 5 10 --no-torch B --apart B,A --apart B,C --apart B,D",
        "compare 1 2 5 10 --apart A,B",
        "simulate 1 2 5 10 --apart A,B --trials 10",
        "check 1 2 5 10 --apart A,B --schedule 1+2",
        "check 1 2 5 10 --schedule 1+2",
    ] {
        let text = run(line).out;
        assert!(
            text.contains("Puzzle: ") && !text.split_whitespace().any(|word| ["B", "C", "D"].contains(&word)),
            "{text}"
        );
    }
    assert!(run("check A=1 B=2 --schedule A,B").exits(0).ends_with("nothing is faster.\n"));
}

#[test]
fn each_house_rule_has_its_flag() {
    for (flags, total) in [
        ("--max-weight 110 --weights 40,50,60,100", "23\n"),
        ("--no-torch A", "21\n"),
        ("--no-torch C --no-torch D", "19\n"),
        ("--apart D,A --apart D,B --apart D,C", "23\n"),
        ("-c unlimited", "10\n"),
    ] {
        assert_eq!(run(&format!("solve 1 2 5 10 --total {flags}")).exits(0), total, "{flags}");
    }
    run("solve 1 2 --total --torch far").refuses(1, "the torch starts on the far bank");
}

#[test]
fn a_missed_limit_keeps_the_schedule_and_says_what_can_be_done() {
    let late = run("solve 1 2 5 10 --limit 16 --format json").json(1);
    assert_eq!(
        [&late["status"], &late["total"], &late["in_time"]],
        [&json!("over-limit"), &json!(17), &json!(false)]
    );
    assert_eq!([&late["within_limit"]["people"], &late["within_limit"]["total"]], [3, 8]);
    assert_eq!(run("solve 1 2 5 10 --limit 1020s --format json").json(0)["in_time"], true);
    let naive = run("solve 1 2 5 10 --limit 17 --method naive --format json").json(1);
    assert_eq!([&naive["status"], &naive["in_time"]], [&json!("feasible"), &json!(false)]);
}

#[test]
fn an_impossible_puzzle_exits_1_in_every_format() {
    let impossible = run("solve 1 2 -c 1 --format json").json(1);
    assert!(
        impossible["status"] == "impossible"
            && impossible["total"].is_null()
            && impossible["reason"].is_string()
    );
    assert_eq!(run("solve 1 2 -c 1 --format csv").exits(1).lines().count(), 1);
    assert!(run("solve 1 2 -c 1").exits(1).contains("Impossible: "));
    run("solve 1 2 -c 1 --total").refuses(1, "Impossible: ");
}

#[test]
fn each_method_is_a_real_run() {
    for (method, status, total) in [
        ("matching", "optimal", 17),
        ("trips", "optimal", 17),
        ("dijkstra", "optimal", 17),
        ("astar", "optimal", 17),
        ("exhaustive", "optimal", 17),
        ("naive", "feasible", 19),
    ] {
        let solved = run(&format!("solve 1 2 5 10 --method {method} --format json")).json(0);
        assert!(
            solved["method"] == method && solved["status"] == status && solved["total"] == total,
            "{solved}"
        );
    }
    let first_trial = run("simulate 1 2 5 10 --trials 1 --seed 5 --format json").json(0);
    let random = run("solve 1 2 5 10 --method random --trials 1 --seed 5 --format json").json(0);
    assert_eq!(
        (&random["crossings"], &random["seed"]),
        (&first_trial["improvements"][0]["crossings"], &json!("5"))
    );
    assert_eq!(run("solve 1 2 5 10 --method naive --no-torch A --total").exits(0), "21\n");
    run("solve 1 2 5 10 --method naive --weights 40,50,60,100 --max-weight 110")
        .refuses(1, "there is no naive plan");
}

#[test]
fn a_total_that_is_no_decimal_also_shows_about_how_much_it_is() {
    assert!(run("solve 100/3 100/7 20").exits(0).contains("Fastest: 1420/21 min (about 67.62)."));
    assert!(run("check 1/300 --schedule A").exits(0).contains("it takes 1/300 min (about 0.00333), and"));
    assert!(run("solve 0.5 1.25").exits(0).contains("Fastest: 1.25 min."));
}

#[test]
fn the_proof_has_its_table_and_the_report_still_reads_back() {
    let report = run("solve 1 2 5 10 --explain").exits(0);
    let rows: Vec<_> =
        report.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for row in ["0 10 + 5 + 2 1 + 1 19 min", "1 10 + 2 + 2 2 + 1 17 min", "2 or more 10 + 2 + 2 2 + 2 18 min"]
    {
        assert!(rows.iter().any(|line| line == row), "{report}");
    }
    let checked = run(&format!("check 1 2 5 10 --schedule {}", shlex::try_quote(&report).unwrap())).exits(0);
    assert!(checked.contains("optimal: "), "{checked}");
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for name in ["=1+2", "+cmd", "-cmd", "@SUM(A1)"] {
        let puzzle = json!({"people": [{"name": name, "time": 1}, {"name": "a, \"b\"", "time": 2}]});
        let out = feed("solve --input-format json --format csv", puzzle.to_string()).exits(0);
        let row = csv::Reader::from_reader(out.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!(row, vec!["1", "over", &format!("'{name} + a, \"b\""), "2", "2", "min", "2", "2"]);
    }
}

#[test]
fn a_spreadsheet_gets_each_fraction_as_a_decimal_too() {
    assert_eq!(
        run("solve 1/3 1/2 3/4 --format csv").exits(0).lines().take(3).collect::<Vec<_>>(),
        [
            "step,direction,people,time,elapsed,unit,time_decimal,elapsed_decimal",
            "1,over,A + B,0.5,0.5,min,0.5,0.5",
            "2,back,A,1/3,5/6,min,0.3333333333333333,0.8333333333333334",
        ]
    );
    let odds = run("simulate 1/3 --trials 1 --seed 1 --format csv").exits(0);
    assert!(odds.ends_with("seed,total_decimal\n1/3,1,1,1,min,regular,1,0.3333333333333333\n"), "{odds}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let name =
        json!({"title": "\u{1b}]0;x\u{7}", "people": [{"name": "A\u{1b}[2J\u{9b}", "time": 1}]}).to_string();
    for ran in [
        feed("solve --input-format json", &name),
        run("solve 'A\u{1b}[2J=1'"),
        run("solve 1 2 --no-torch '\u{1b}[2J'"),
        run("solve 1 2 --apart '\u{1b}[2J'"),
        run("solve -f '\u{1b}[2J\u{7}'"),
        run("check 1 2 --schedule '\u{1b}[2J\u{7}'"),
    ] {
        assert!(!(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn bad_usage_exits_2_and_says_what_to_write() {
    for (line, words) in [
        ("solve", "no people"),
        ("solve 1 -2", "negative"),
        ("solve 1,5 2,5", "write `1.5` or `1, 5`"),
        ("solve 1 2 -c 0", "--capacity"),
        ("solve 1 2 --limit soon", "--limit"),
        ("solve 1 2 --max-weight 90", "A has no weight"),
        ("solve 1 2 --max-weight 90 --weights 50", "1 weight for 2 people"),
        ("solve 1 2 --apart A", "--apart Ann,Bob"),
        ("solve 1 2 --no-torch Zed", "the names are A and B"),
        ("solve 1 2 --seed 3", "--method random"),
        ("solve -f missing.csv", "cannot read missing.csv"),
        ("slove 1 2 5 10", "did you mean `solve`?"),
        ("draw 1 2 5 10", "there is no command `draw`"),
        ("-c 3 tree 1 2 5 10", "the command must come first"),
        ("simulate 1 2 --trials 0", "1 or more"),
    ] {
        run(line).refuses(2, words);
    }
}

#[test]
fn a_job_past_a_limit_exits_3_with_a_way_forward() {
    for line in [
        "solve 1e999999999".into(),
        "solve 1 2 --limit 1e999999999".into(),
        "simulate 1 2 --trials 1e99".into(),
        "generate --count 1e9".into(),
        "generate --people 500".into(),
        format!("solve {} --no-torch A --method dijkstra", up_to(25)),
        format!("solve {} --no-torch P1", up_to(3001)),
        format!("solve {} --no-torch P1 -c 12", up_to(201)),
        format!("solve {} --min-group 2 -c 3", up_to(25)),
        "solve 1 2 5 --min-group 2 -c 3 --proof unwritten.json".into(),
        format!("solve {} --method exhaustive", up_to(9)),
        format!("check {} --no-torch P1 --schedule impossible", up_to(3001)),
        format!("list {}", up_to(30)),
        format!("tree {}", up_to(7)),
        format!("tree {}", up_to(1000)),
        format!("graph {}", up_to(20)),
        format!("simulate {}", up_to(100)),
        "tree 1 2 5 10 --max-nodes 270".into(),
        "graph 1 2 5 10 --max-nodes 21".into(),
    ] {
        run(&line).refuses(3, "help: ");
    }
}

#[test]
fn advice_for_too_many_people_is_not_a_lower_capacity() {
    let ran = run(&format!("solve {} --min-group 2 -c 3", up_to(25)));
    assert!(ran.err.contains("use at most 24 people") && !ran.err.contains("capacity"), "{ran:?}");
}

#[test]
fn the_least_group_and_trust_are_flags_and_keys() {
    assert_eq!(run("solve 1 1 1 1 100 100 100 -c 3 --min-group 2 --total").exits(0), "108\n");
    assert_eq!(
        run("solve 7 13 19 -c unlimited --trusts A:B --trusts 13:19 --trusts C:A --total").exits(0),
        "19\n"
    );
    let file = "people: [{name: Ann, time: 1, trusts: []}, {time: 2, trusts: [Ann, C]}, 5, 10]";
    assert_eq!(feed("solve --input-format yaml --total", file).exits(0), "33\n");
    assert_eq!(feed("solve --input-format yaml --total --trusts D:C", file).exits(0), "17\n");
    run("solve 1 2 --trusts A").refuses(2, "one colon");
    run("solve 1 2 --trusts A:A").refuses(2, "--trusts: `A` is on their own list");
    feed("solve --input-format csv", "name,time,trusts\nAnn,1,Bob\nBob,2,\n")
        .refuses(2, "a table cannot hold");
    let journey = "{capacity: 3, people: [{speed: 1, trusts: [B]}, {speed: 2}, {speed: 4}], bridges: [{length: 4, min_group: 3}, {length: 4, leave: [B]}]}";
    assert!(feed("journey --input-format yaml", journey).exits(1).contains("Impossible"));
}

#[test]
fn a_proof_never_replaces_the_result_or_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("puzzle.json"), "[1, 2, 5, 10]").unwrap();
    run_in(&folder, "solve 1 2 5 10 --proof a.json -o ./a.json").refuses(2, "one place");
    run_in(&folder, "solve -f puzzle.json --proof puzzle.json").refuses(2, "reads the same file");
    assert_eq!(run_in(&folder, "solve -f puzzle.json --proof a.json --total").exits(0), "17\n");
    assert!(std::fs::read_to_string(folder.path().join("a.json")).unwrap().contains("\"total\":17"));
}

#[test]
fn a_crowd_is_shown_as_counts() {
    let out = feed("solve -c 3", up_to(1000)).exits(0);
    let last_row = out.lines().rfind(|line| line.contains('│')).unwrap();
    assert_eq!(last_row.split('│').skip(2).map(str::trim).collect::<Vec<_>>(), ["0", "1000"]);
    assert!(out.lines().all(|line| line.chars().count() < 110));
}

#[test]
fn compare_has_a_row_for_every_method_even_one_that_cannot_run() {
    let rows = |line: &str| {
        let compared = run(&format!("compare {line} --seed 1 --format json")).json(0);
        let row = |row: &serde_json::Value| {
            format!("{} {} {} {}", row["method"], row["status"], row["total"], row["proved"])
        };
        compared["methods"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| row(one).replace('"', ""))
            .collect::<Vec<_>>()
    };
    let classic = ["naive feasible 19 false", "random feasible 17 false", "exhaustive optimal 17 true"];
    assert_eq!(rows("1 2 5 10")[..3], classic);
    assert_eq!(
        rows("1 2 5 10")[3..],
        [
            "dijkstra optimal 17 true",
            "astar optimal 17 true",
            "direct optimal 17 true",
            "matching optimal 17 true",
            "trips optimal 17 true"
        ]
    );
    assert_eq!(rows("1 2 5 10 --no-torch A")[5], "direct not-applicable null false");
    assert_eq!(
        rows(&up_to(30))[3..],
        [
            "dijkstra too-large null false",
            "astar too-large null false",
            "direct optimal 310 true",
            "matching optimal 310 true",
            "trips optimal 310 true"
        ]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_proof_and_its_result_are_written_together_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    crate::run::shell(&folder, "torchbridge solve 1 2 5 10 --proof p.json > p.json").refuses(2, "one place");
    std::fs::write(folder.path().join("p.json"), "old").unwrap();
    crate::run::shell(&folder, "torchbridge solve 1 2 5 10 --proof p.json -o /dev/full --format text")
        .refuses(2, "cannot write");
    assert_eq!(std::fs::read_to_string(folder.path().join("p.json")).unwrap(), "old");
}

#[test]
fn an_explanation_opens_with_the_idea_and_a_search_adds_its_turns() {
    let explained = |flags| run(&format!("solve 1 2 5 10 --explain --format json {flags}")).json(0);
    let plain = explained("");
    let idea = plain["idea"].as_array().unwrap();
    assert!(plain["explanation"].as_array().unwrap().starts_with(idea) && plain.get("turns").is_none());
    assert_eq!(
        explained("--method astar")["turns"][1],
        json!({
            "turn": 2, "near": ["C", "D"], "far": ["A", "B"], "torch": "far", "elapsed": 2, "estimate": 13, "sum": 15,
            "from": 1, "people": ["A", "B"], "tie": {"others": 1, "broken_by": "earlier-person"},
        })
    );
    assert!(
        explained("--method dijkstra")["turns"].as_array().unwrap().iter().all(|turn| turn["estimate"] == 0)
    );
}
