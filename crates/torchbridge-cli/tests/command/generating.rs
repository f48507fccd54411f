//! `generate`, and grading what it makes.

use std::collections::BTreeSet;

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
    for flags in [
        "--kind mixed --people 6",
        "--people 7 -c 3",
        "--kind mixed --people 6 --with weight,carriers,apart",
        "--level 1",
        "--level 7",
        "--level 10",
    ] {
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
            assert!(made["question"].as_str().unwrap().contains("<answer>"));
            for field in ["optimal_schedules", "luck"] {
                assert!(if flags == "--level 10" { made[field].is_null() } else { made[field].is_string() });
            }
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
        // These sets were made when `mixed` was the default.
        let kind = if flags.contains("--kind") { "" } else { "--kind mixed" };
        for made in run(&format!("generate --seed 7 --count 3 --format jsonl {flags} {kind}")).json_lines(0) {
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
    run("generate --optimum 6").refuses(2, "no puzzle of 5 people has the optimum 6");
    run("generate --optimum 60.5").refuses(2, "not a whole number of minutes");
    run("generate --optimum 600 --max-time 30").refuses(2, "higher greatest time");
    run("generate --level 11").refuses(2, "1..=10");
    run("generate --split train").refuses(2, "--level");
    for flag in
        ["--people 5", "-c 2", "--kind trap", "--with apart", "--max-time 9", "--optimum 9", "--unique"]
    {
        run(&format!("generate --level 3 {flag}")).refuses(2, "cannot be used with");
    }
    for format in ["text", "jsonl", "markdown", "html"] {
        run(&format!("generate --level 1 --count 1000001 --format {format}"))
            .refuses(3, "the limit is 1,000,000");
    }
}

#[test]
fn a_levels_line_has_the_usual_fields_and_its_level() {
    let line = |flags: &str| run(&format!("generate --seed 7 --format jsonl {flags}")).json(0);
    let fields = |line: &Value| line.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    let (mut usual, item) = (line(""), line("--level 5"));
    assert!(usual.get("level").is_none());
    usual["level"] = json!(5);
    assert_eq!((fields(&item), &item["level"]), (fields(&usual), &usual["level"]));
    assert_eq!((&item["id"], &item), (&json!("L5-test-7-0"), &line("--level 5 --split test")));
    assert_eq!(line("--level 5 --split train")["id"], "L5-train-7-0");
    // The library's tests pin the rest of the question.
    insta::assert_snapshot!("how_to_answer", item["question"].as_str().unwrap().lines().last().unwrap());
}

#[test]
fn a_level_makes_a_worksheet_in_every_format() {
    let set = run("generate --level 8 --count 20 --seed 1 --format jsonl").json_lines(0);
    for format in ["text", "markdown", "html"] {
        let sheet = run(&format!("generate --level 8 --count 20 --seed 1 --format {format}")).exits(0);
        let (_, key) = sheet.split_once("level 8, test split, seed 1").unwrap();
        assert!(set.iter().all(|item| key.contains(&format!("{} min.", item["optimum"]))));
        assert_eq!(key.matches("Impossible in time").count(), 3);
    }
}

#[test]
fn a_setter_can_ask_for_an_optimum_and_one_plan() {
    for (optimum, minutes) in [("60", 60), ("10h", 600)] {
        let set = run(&format!("generate --optimum {optimum} --unique --count 6 --seed 1 --format jsonl"));
        for made in set.json_lines(0) {
            assert_eq!(made["optimum"], minutes);
            assert_eq!(
                feed("list --plans --count --input-format json", made["puzzle"].to_string()).out,
                "1\n"
            );
        }
    }
}

#[test]
fn plans_are_listed_and_counted() {
    assert_eq!(run("list 1 2 14 19 24 29 --count").exits(0), "8\n");
    assert_eq!(run("list 1 2 14 19 24 29 --plans --count").exits(0), "1\n");
    // Here escorting and pairing tie.
    let plans = run("list 1 4 7 10 --plans").exits(0);
    assert!(plans.starts_with("# Every fastest plan") && plans.matches("(23 min)").count() == 2, "{plans}");
}

#[test]
fn by_default_no_limit_gives_the_optimum_away() {
    let set = |flags: &str| run(&format!("generate --count 9 --seed 7 --format jsonl {flags}")).json_lines(0);
    for (loose, tight) in set("").iter().zip(set("--tight")) {
        assert!(loose["kind"] == "trap" && loose["puzzle"]["limit"].is_null());
        assert_eq!(
            (&tight["puzzle"]["limit"], &tight["puzzle"]["people"]),
            (&loose["optimum"], &loose["puzzle"]["people"])
        );
    }
    run("generate --tight --kind impossible").refuses(2, "cannot be its optimum");
}

#[test]
fn several_levels_are_each_their_own_set() {
    let set =
        |levels: &str| run(&format!("generate --level {levels} --count 3 --seed 7 --format jsonl")).exits(0);
    assert_eq!(set("1,5,10"), set("1") + &set("5") + &set("10"));
    assert!(run("generate --level 1,2 --seed 7").exits(0).contains("level 1, test split, seed 7; level 2"));
}

#[test]
fn one_puzzle_is_written_as_a_puzzle_file() {
    let flags = "generate --with weight,carriers,apart --unique --tight --seed 7";
    let item = run(&format!("{flags} --format jsonl")).json(0);
    for format in ["toml", "json"] {
        let file = run(&format!("{flags} --format {format}")).exits(0);
        let solved = feed(&format!("solve --input-format {format} --format json"), file).json(0);
        assert_eq!((&solved["total"], &solved["limit"]), (&item["optimum"], &item["optimum"]));
        run(&format!("generate --count 2 --format {format}")).refuses(2, "holds one puzzle");
    }
    assert!(run(flags).exits(0).contains("all one plan") && !run("generate").exits(0).contains("one plan"));
}
