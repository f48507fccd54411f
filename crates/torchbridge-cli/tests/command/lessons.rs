//! A lesson, or a teacher's own set, from its sheet to its marks.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{feed, run, run_in};

/// A folder with a lesson, and a class's answers under headings that `heading` makes of each number.
fn class(heading: impl Fn(usize) -> String) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "generate --lesson --seed 7 -o lesson.jsonl").exits(0);
    let items = run("generate --lesson --seed 7 --format jsonl").json_lines(0);
    let plan = |item: &Value, method| {
        let line = format!("solve -f - --input-format json --method {method}");
        let solved = feed(&format!("{line} --format json"), item["puzzle"].to_string()).json(0);
        let names = |one: &Value| {
            one["people"]
                .as_array()
                .unwrap()
                .iter()
                .map(|name| name.as_str().unwrap())
                .collect::<Vec<_>>()
                .join(" + ")
        };
        solved["crossings"].as_array().unwrap().iter().map(names).collect::<Vec<_>>().join("; ")
    };
    let mut file = csv::Writer::from_path(folder.path().join("class.csv")).unwrap();
    file.write_record(["Name".into()].into_iter().chain((1..=6).map(heading))).unwrap();
    for (name, method) in [("Priya", "auto"), ("Tom", "naive"), ("Zed", "auto")] {
        let mut answers: Vec<_> = items.iter().map(|item| plan(item, method)).collect();
        if name == "Zed" {
            answers[4] = "no idea, sorry".into();
        }
        file.write_record([name.into()].into_iter().chain(answers)).unwrap();
    }
    folder
}

#[test]
fn a_lesson_is_marked_in_one_run() {
    for heading in ["Response", "How did you do puzzle"] {
        let folder = class(|number| format!("{heading} {number}"));
        let text = run_in(&folder, "check -f lesson.jsonl --answers class.csv").exits(0);
        assert!(text.ends_with("The class found puzzle 5 hardest: 1 of 3 got it right.\n"), "{text}");
        assert!(
            text.contains("Zed wrote: no idea, sorry")
                && text.contains(&format!("Puzzle 6. Marked column 7, `{heading} 6`"))
        );

        let marks = run_in(&folder, "check -f lesson.jsonl --answers class.csv --format csv").exits(0);
        let rows: Vec<std::collections::HashMap<String, String>> =
            csv::Reader::from_reader(marks.as_bytes()).deserialize().map(Result::unwrap).collect();
        let toms: Vec<_> = (1..=6).map(|number| rows[1][&format!("verdict {number}")].as_str()).collect();
        assert_eq!(
            (rows.len(), &toms[..]),
            (3, &["optimal", "slower", "optimal", "slower", "slower", "slower"][..])
        );
    }
}

#[test]
fn there_must_be_a_column_for_each_puzzle() {
    let folder = class(|number| if number == 6 { "Last one".into() } else { format!("Answer {number}") });
    let check = |flags| run_in(&folder, &format!("check -f lesson.jsonl --answers class.csv {flags}"));
    check("").refuses(2, "the set has 6 puzzles, and 5 columns could hold answers");
    check("--column 2").refuses(2, "1 column is given for 6 puzzles");
    let chosen =
        check("--format json --column 2 --column 3 --column 4 --column 5 --column 6 --column 'last one'");
    assert_eq!(chosen.json(0)[5][1]["verdict"], "slower");
}

#[test]
fn columns_out_of_order_are_refused_and_an_unreached_puzzle_is_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("set.jsonl"), "{\"people\": [1, 2, 5]}\n{\"people\": [1, 3, 6]}").unwrap();
    let check = |class: &str| {
        fs::write(folder.path().join("class.csv"), class).unwrap();
        run_in(&folder, "check -f set.jsonl --answers class.csv --format json")
    };
    check("Name,Answer 2,Answer 1\nTom,AB; A; AC,AB; A; AC").refuses(2, "not numbered in the order");
    let marks = check("Name,Puzzle 1,Puzzle 2\nTom,AB; A; AC,\nZed,AC; A; AB,").json(0);
    assert_eq!([&marks[0][0]["verdict"], &marks[1][0]["reason"]], ["optimal", "there is no answer"]);
}

#[test]
fn any_set_goes_on_a_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let sheet_of = |set: &str| {
        fs::write(folder.path().join("set.jsonl"), set).unwrap();
        run_in(&folder, "solve -f set.jsonl --format html")
    };
    let lesson = sheet_of(&run("generate --lesson --seed 7 --format jsonl").exits(0)).exits(0);
    for (words, times) in [("Second try", 6), ("Hint to read out", 6), ("The idea", 6), ("take any plan", 1)]
    {
        assert_eq!(lesson.matches(words).count(), times, "{words}");
    }
    assert!(lesson.rfind("The idea") < lesson.find("take any plan"));

    let own = "\u{feff}{\"title\": \"<Hike>\", \"people\": [1, 2, 5, 10]}\r\n\r\n{\"people\": [1, 2], \"capacity\": 1}\r\n";
    let sheet = sheet_of(own).exits(0);
    assert!(sheet.contains("Puzzle 1: &lt;Hike&gt;") && sheet.contains("Answer 2: Impossible"));
    run_in(&folder, "solve -f set.jsonl").refuses(2, "is a set of puzzles, not one");
    sheet_of("{\"people\": [1]}\n\n{\"people\": [\"x\"]}").refuses(2, "set.jsonl, line 3");
    sheet_of("{\"people\": [1]}\n{\"people\": [1, 2], \"apart\": [[\"A\", \"Z\"]]}")
        .refuses(2, "set.jsonl, line 2");
    sheet_of(&"{\"people\": [1]}\n".repeat(1001)).refuses(3, "1,000");
}

#[test]
fn short_help_leaves_the_rare_flags_to_the_long() {
    let [short, long] = ["-h", "--help"].map(|flag| run(flag).exits(0));
    assert!(["generate", "--explain", "--capacity", "--output"].iter().all(|word| short.contains(word)));
    assert!(
        ["--threads", "--as-is", "--trusts", "--seed"]
            .iter()
            .all(|word| long.contains(word) && !short.contains(word))
    );
}
