//! `generate`, and grading what it makes.

use serde_json::{Value, json};

use crate::run::{feed, run};

fn verdicts(set: &[Value], answer: impl Fn(&Value) -> Value) -> Vec<String> {
    let line = |made: &Value| {
        let mut line = made.clone();
        line["answer"] = answer(made);
        format!("{line}\n")
    };
    let graded = feed("batch --strict", set.iter().map(line).collect::<String>()).json_lines(0);
    graded.iter().map(|line| line["verdict"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn model_answers_grade_as_right_and_damaged_ones_do_not() {
    for flags in ["--people 6", "--people 7 -c 3", "--people 6 --with weight,carriers,apart"] {
        let set = run(&format!("generate --count 30 --seed 2 --format jsonl {flags}")).json_lines(0);
        let right = verdicts(&set, |made| {
            json!(format!("So:\n<answer>{}</answer>", made["solution"].as_str().unwrap()))
        });
        let cut_short = verdicts(&set, |made| {
            match serde_json::from_str::<Vec<Value>>(made["solution"].as_str().unwrap()) {
                Ok(groups) => json!(groups[..groups.len() - 1]),
                Err(_) => json!([]),
            }
        });
        let gives_up = verdicts(&set, |_| json!("impossible"));
        assert_eq!(right.len(), 30);
        for (index, made) in set.iter().enumerate() {
            let expected = match made["kind"].as_str().unwrap() {
                "impossible" => ["rightly-impossible", "unfinished", "rightly-impossible"],
                _ => ["optimal", "unfinished", "wrongly-impossible"],
            };
            assert_eq!([&right[index], &cut_short[index], &gives_up[index]], expected);
            assert!(
                made["question"].as_str().unwrap().contains("<answer>")
                    && made["optimal_schedules"].is_string()
            );
        }
    }
}

/// Users store seeds, so this must never change.
#[test]
fn a_seed_gives_the_same_puzzles_in_every_release() {
    let mut pinned = String::new();
    for flags in [
        "",
        "--kind trap --people 4",
        "--kind plain --people 7 -c 3 --max-time 99",
        "--kind impossible --people 4 --max-time 5",
        "--with weight",
        "--with carriers,apart --people 6 -c 3",
    ] {
        pinned += &format!("generate {flags}\n");
        for made in run(&format!("generate --seed 7 --count 3 --format jsonl {flags}")).json_lines(0) {
            pinned += &format!("{} {} {} {}\n", made["id"], made["kind"], made["optimum"], made["puzzle"]);
        }
    }
    insta::assert_snapshot!(pinned);
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_key() {
    let sheet = run("generate --seed 3 --count 4 --kind trap --format markdown").exits(0);
    let (questions, key) = sheet.split_once("# Answer key").unwrap();
    for made in run("generate --seed 3 --count 4 --kind trap --format jsonl").json_lines(0) {
        assert!(questions.contains(made["question"].as_str().unwrap().lines().next().unwrap()));
        assert!(key.contains(&format!("**{} min.**", made["optimum"])));
    }
    assert!(!questions.contains("naive") && key.matches("nothing beats").count() == 4);
}

#[test]
fn a_request_that_cannot_be_met_writes_nothing() {
    run("generate --people 3 --kind trap").refuses(2, "no trap for 3 people");
    run("generate --people 4 --max-time 3 --count 1000").refuses(2, "help: ");
    run("generate -c 1").refuses(2, "capacity 1");
}
