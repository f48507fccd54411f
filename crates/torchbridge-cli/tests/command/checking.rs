//! `check` and `judge`.

use serde_json::{Value, json};

use crate::run::{feed, run, run_in, up_to};

#[test]
fn each_verdict_has_its_exit_code() {
    for (flags, verdict, code) in [
        ("--schedule 'AB, A, CD, B, AB'", "optimal", 0),
        ("--schedule 'AB, A, AC, A, AD'", "slower", 0),
        ("--schedule impossible --limit 16", "rightly-impossible", 0),
        ("--schedule 'AB, A, AC, A, AD' --limit 17", "over-limit", 1),
        ("--schedule 'AB, A'", "unfinished", 1),
        ("--schedule 'AB, C'", "illegal", 1),
        ("--schedule impossible", "wrongly-impossible", 1),
        ("--schedule 'Easy! The order is AB, A, CD, B, AB.'", "optimal", 0),
        ("--schedule '17 minutes' --total-only", "right-total", 0),
        ("--schedule 19 --total-only", "wrong-total", 1),
        ("--schedule 'AB, A, CD, B, AB. No, wait.'", "undecided", 2),
        ("--schedule 17", "unreadable", 2),
        ("--schedule 'they swim'", "unreadable", 2),
        ("--schedule 'AB, A, CD, B, AB' --strict", "unreadable", 2),
    ] {
        assert_eq!(run(&format!("check 1 2 5 10 {flags} --format json")).json(code)["verdict"], verdict);
        assert!(run(&format!("check 1 2 5 10 {flags}")).exits(code).contains(&format!("{verdict}: ")));
    }
}

/// `totals` are those of the schedules that must be listed.
#[test]
fn answers_as_people_write_them_get_an_allowed_verdict() {
    for line in include_str!("verdicts.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [people, flags, text] = ["people", "flags", "text"].map(|key| case[key].as_str().unwrap());
        let judged: Value =
            serde_json::from_str(&feed(&format!("check {people} {flags} --format json"), text).out).unwrap();
        let totals: Value =
            judged["schedules"].as_array().unwrap().iter().map(|one| one["total"].clone()).collect();
        assert!(case["allowed"].as_array().unwrap().contains(&judged["verdict"]), "{text}: {judged}");
        assert!(case["totals"].is_null() || case["totals"] == totals, "{text}: {judged}");
        assert!(case["claimed"].is_null() || case["claimed"] == judged["claimed"], "{text}: {judged}");
    }
}

#[test]
fn each_schedule_is_listed_and_a_wrong_sum_is_pointed_out() {
    let reply = "First try: AB, A, AC, A, AD.\nNot AB, C.\n\nBetter: AB, A, CD, B, AB.\nTotal: 16 minutes";
    let text = feed("check 1 2 5 10", reply).exits(0);
    assert!(text.contains("2 plans:\n  line 1: slower, 19 min\n  line 4: optimal, 17 min\n"), "{text}");
    assert!(text.contains("you wrote 16, but it takes 17"), "{text}");
    let judged = feed("check 1 2 5 10 --format json", reply).json(0);
    assert_eq!(judged["schedules"][0], json!({"lines": [1, 1], "verdict": "slower", "total": 19}));
    assert_eq!((&judged["claimed"], &judged["total"]), (&json!(16), &json!(17)));
}

#[test]
fn people_may_be_numbered_by_their_place() {
    let by_place = "1 2 ->; 1 <-; 3 4 ->; 2 <-; 1 2 ->";
    let refusal = feed("check 1 2 5 10", by_place).exits(2);
    assert!(refusal.contains("nobody takes 3 min; if people are numbered by their place, use --numbered"));
    for answer in [by_place, "[[1,2],[1],[3,4],[2],[1,2]]"] {
        assert_eq!(feed("check 1 2 5 10 --numbered --format json", answer).json(0)["total"], 17);
    }
    assert!(
        feed("check 1 2 5 10 --numbered", "1 2 ->; 1 <-; 5 10 ->").exits(2).contains("nobody is number 5")
    );
    let line = json!({"puzzle": {"people": [1, 2, 5, 10]}, "answer": by_place}).to_string();
    assert_eq!(feed("batch --numbered", line).json(0)["verdict"], "optimal");
}

#[test]
fn plain_batch_names_prose_for_a_reply_with_no_answer_block() {
    let reason = |answer: &str| {
        let line = json!({"puzzle": {"people": [1, 2, 5, 10]}, "answer": answer}).to_string();
        feed("batch", line).json(0)["reason"].to_string()
    };
    let hint = reason("Gladly! AB, A, CD, B, AB");
    assert!(hint.contains("has no <answer> block") && hint.contains("--prose"), "{hint}");
    assert!(!reason("<answer>Gladly!</answer>").contains("--prose"));
}

#[test]
fn json_says_where_time_was_lost_and_which_step_is_illegal() {
    let slower = feed("check 1 2 5 10 --format json", "AB, A, AC, A, AD").json(0);
    assert_eq!((&slower["total"], &slower["optimum"]), (&json!(19), &json!(17)));
    let third = json!({"direction": "over", "people": ["A", "C"], "time": 5, "elapsed": 8, "lost": 2, "better": ["C", "D"]});
    assert_eq!(slower["crossings"][2], third);
    let illegal = feed("check 1 2 5 10 --format json", "AB, A, CD, A").json(1);
    assert!(illegal["step"] == 4 && illegal["reason"] == "crossing 4: A is on the near bank");
}

#[test]
fn past_the_search_limit_a_schedule_is_only_legal() {
    let escorted: Vec<_> = (3..=3001).map(|person| format!(r#"["P2"], ["P2", "P{person}"]"#)).collect();
    let judged = feed(
        &format!("check {} --no-torch P1 --format json", up_to(3001)),
        format!(r#"[["P1", "P2"], {}]"#, escorted.join(", ")),
    )
    .json(0);
    assert!(
        judged["verdict"] == "legal"
            && judged["optimum"].is_null()
            && judged["crossings"][0]["lost"].is_null()
    );
}

fn odd_puzzles() -> Vec<Value> {
    let named = |names: &[&str]| {
        let people: Vec<_> =
            names.iter().zip([1, 2, 5, 10]).map(|(name, time)| json!({"name": name, "time": time})).collect();
        json!({"people": people, "title": "A + B →"})
    };
    vec![
        json!({"people": [1, 2, 5, 10]}),
        json!({"people": []}),
        json!({"people": [7]}),
        json!({"people": [0, 1, 1, 4, 4, 4], "capacity": 3}),
        json!({"people": [0.5, "1/3", 2.25, "100/3"], "unit": "s"}),
        json!({"people": [1, 2, 5, 10], "limit": 16}),
        json!({"people": [1, 2, 5, 10], "limit": 1}),
        json!({"people": [1, 2], "capacity": 1}),
        json!({"people": [2, 2, 2, {"time": 2, "carries_torch": false}], "apart": [["A", "B"]]}),
        json!({"torch": "far", "people": [{"time": 1, "start": "far", "goal": "near"}, 2, 5]}),
        json!({"people": (0..150).map(|person| person % 40).collect::<Vec<_>>(), "capacity": 4, "limit": 200}),
        named(&["Mary Ann", "Mary", "Ann", "Zoë"]),
        named(&["=1+2", "<html>", "C:\\new \"x\"", "🦊"]),
        named(&["and", "back", "A + B", "impossible"]),
        named(&["<think>", "</think>", "a|b", "Row"]),
        named(&["a│b", "</answer>", "<answer>", "x → y; z"]),
        named(&["Fastest", "Puzzle", "Why", "Schedule 1"]),
        named(&["“q”", "#1", "1st", "O'Neil"]),
    ]
}

#[test]
fn whatever_is_printed_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in odd_puzzles() {
        std::fs::write(folder.path().join("p.json"), puzzle.to_string()).unwrap();
        let verdict = match run_in(&folder, "solve -f p.json --format json -o -").out {
            out if out.contains(r#""status":"impossible""#) => "rightly-impossible",
            out if out.contains(r#""status":"over-limit""#) => "over-limit",
            _ => "optimal",
        };
        let listable = verdict != "rightly-impossible" && puzzle["people"].as_array().unwrap().len() < 20;
        let commands = [
            "solve",
            "solve --explain",
            "solve --format json",
            "list --best 1",
            "list --best 1 --format jsonl",
        ];
        for command in &commands[..if listable { 5 } else { 3 }] {
            let printed = run_in(&folder, &format!("{command} -f p.json")).out;
            std::fs::write(folder.path().join("answer"), &printed).unwrap();
            let judged = run_in(&folder, "check -f p.json --schedule-file answer --format json").out;
            assert!(judged.starts_with(&format!(r#"{{"verdict":"{verdict}""#)), "{printed}\n{judged}");
        }
    }
}

#[test]
fn two_things_cannot_share_standard_input() {
    feed("check -f -", "1 2").refuses(2, "--schedule");
    feed("judge poj1700 --check -", "1 1 1").refuses(2, "-f FILE");
}

#[test]
fn each_judge_answers_its_sample_and_checks_an_output() {
    let folder = tempfile::tempdir().unwrap();
    for (format, input, output) in [
        ("bridging-the-gap", "4 6\n1 2 10 5\n", "10\n"),
        ("uva10037", "1\n\n4\n1\n2\n5\n10\n", "17\n1 2\n1\n5 10\n2\n1 2\n"),
        ("poj1700", "1\n4\n1 2 5 10\n", "17\n"),
        ("safe-passage", "5 12 1 3 8 6\n", "29\n"),
        ("soldiers", "5\n43\n12 13 15 20 50\n", "3 40\n"),
        ("bridge", "3\n1\n2\n5\n", "8\n1 2\n1\n1 5\n"),
        ("leetcode3594", "3\n2\n3\n[2,5,8]\n[1.0,1.5,0.75]\n", "14.5\n"),
    ] {
        assert_eq!(feed(&format!("judge {format}"), input).exits(0), output);
        for (name, text) in [("in", input), ("right", output), ("wrong", &format!("1{output}"))] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        assert_eq!(run_in(&folder, &format!("judge {format} -f in --check right")).exits(0), "accepted\n");
        assert!(
            run_in(&folder, &format!("judge {format} -f in --check wrong"))
                .exits(1)
                .starts_with("wrong answer: ")
        );
    }
}
