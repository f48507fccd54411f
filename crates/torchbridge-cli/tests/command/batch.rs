//! `batch`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::run::{command, feed, run};

const CLASSIC: &str = r#""puzzle": {"people": [1, 2, 5, 10]}"#;

#[test]
fn a_line_is_solved_or_graded_and_scored() {
    let answers = [
        json!([["A", "B"], ["A"], ["C", "D"], ["B"], ["A", "B"]]),
        json!("Let me think.\n<answer>AB, A, AC, A, AD</answer>"),
        json!("impossible"),
        json!("no idea"),
        json!(null),
        json!(10),
    ];
    let graded = answers.map(|answer| format!("{{{CLASSIC}, \"answer\": {answer}, \"model\": 1}}\n"));
    let ran = feed("batch", format!("{{\"id\": \"x\", {CLASSIC}}}\n{}", graded.concat()));
    assert!(
        ran.err.starts_with("7 lines, mean score 0.3157, 16.6% correct\n") && ran.err.contains("unreadable"),
        "{ran:?}"
    );
    let lines = ran.json_lines(0);
    assert!(lines[0]["id"] == "x" && lines[0]["status"] == "optimal" && lines[0]["total"] == 17);
    let verdicts: Vec<_> = lines[1..]
        .iter()
        .map(|line| (line["verdict"].as_str().unwrap(), line["score"].as_f64().unwrap()))
        .collect();
    assert_eq!(verdicts[..3], [("optimal", 1.0), ("slower", 17.0 / 19.0), ("wrongly-impossible", 0.0)]);
    assert_eq!(verdicts[3..], [("unreadable", 0.0); 3]);
    assert_eq!(feed("batch --strict", &graded[1]).json(0)["verdict"], "unreadable");
}

#[test]
fn prose_and_totals_are_read_only_with_their_flags() {
    let graded = |flags: &str, answer: Value| {
        feed(&format!("batch {flags}"), format!("{{{CLASSIC}, \"answer\": {answer}}}")).json(0)
    };
    let reply = json!("Here comes the trick.\nANSWER: AB, A, CD, B, AB");
    let (plain, prose) = (graded("", reply.clone()), graded("--prose", reply));
    assert!(plain["verdict"] == "unreadable" && plain["correct"] == false && plain["read"].is_null());
    assert!(prose["correct"] == true && prose["read"] == json!({"form": "prose", "lines": [2, 2]}));
    assert_eq!(graded("", json!("AB, A, AC, A, AD"))["correct"], false);

    let (right, wrong) = (graded("--total-only", json!(17)), graded("--total-only", json!("19 min")));
    assert!(right["verdict"] == "right-total" && right["score"] == 1.0 && right["correct"] == true);
    assert!(wrong["verdict"] == "wrong-total" && wrong["score"] == 0.0 && wrong["total"] == 19);
    assert!(graded("", json!(17))["reason"].as_str().unwrap().ends_with("use --total-only"));
    feed("batch --prose --strict", "").refuses(2, "--strict");
}

#[test]
fn with_thinking_a_reply_has_no_answer_until_its_thinking_ends() {
    let verdict = |flags: &str, answer: &str| {
        let line = format!("{{{CLASSIC}, \"answer\": {}}}", json!(answer));
        feed(&format!("batch {flags}"), line).json(0)["verdict"].clone()
    };
    let draft = "Maybe <answer>AB, A, CD, B, AB</answer>, but let me";
    assert_eq!([verdict("", draft), verdict("--thinking", draft)], ["optimal", "unreadable"]);
    assert_eq!(verdict("--thinking", &format!("{draft}</think>AB, A, AC, A, AD")), "slower");
    assert_eq!(verdict("--thinking", "<think>Hm.</think>AB, A, CD, B, AB"), "optimal");
}

#[test]
fn an_echo_of_the_question_earns_nothing() {
    for set in ["--count 60", "--level 2 --count 60", "--level 5 --count 60"] {
        let mut items = run(&format!("generate {set} --format jsonl")).json_lines(0);
        items.iter_mut().for_each(|item| item["answer"] = item["question"].clone());
        let echoes: String = items.iter().map(|item| format!("{item}\n")).collect();
        for flags in ["--prose", "--prose --total-only", "--strict"] {
            let graded = feed(&format!("batch {flags}"), &echoes).json_lines(0);
            assert!(graded.len() == 60 && graded.iter().all(|line| line["score"] == 0.0), "{set} {flags}");
        }
    }
}

#[test]
fn a_bad_line_costs_only_that_line() {
    let bad: [&[u8]; 7] = [
        b"not json",
        br#"[1, {"people": [1]}]"#,
        br#"{"id": 5}"#,
        br#"{"id": 6, "puzzle": {"people": [1, -2]}}"#,
        br#"{"id": 7, "puzzle": {"people": [1e99999]}}"#,
        b"{\"id\": \"\xff\"}",
        br#"{"id": 8, "puzzle": {"people": [1"#,
    ];
    let good = format!("\r\n\n{{{CLASSIC}}}\r\n");
    let lines = feed("batch", bad.map(|line| [line, good.as_bytes()].concat()).concat()).json_lines(2);
    assert_eq!(lines.len(), 14);
    for (index, pair) in lines.chunks(2).enumerate() {
        assert!(
            pair[0]["line"] == 3 * index + 1 && pair[0]["error"].is_string() && pair[1]["total"] == 17,
            "{pair:?}"
        );
    }
    assert!(lines[6]["id"] == 6 && lines[6]["error"].as_str().unwrap().starts_with("puzzle.people.1"));
}

#[test]
fn a_line_that_is_too_long_is_skipped() {
    let lines =
        feed("batch", format!("{{\"id\": \"{}\"}}\n{{{CLASSIC}}}", "x".repeat(65 << 20))).json_lines(2);
    assert!(lines[0]["error"] == "the line is longer than 64 MiB" && lines[1]["total"] == 17);
}

#[test]
fn ids_come_back_as_written() {
    for id in ["12345678901234567890123", "1.10", r#"{"a":[1]}"#, r#""\u001b""#] {
        assert!(
            feed("batch", format!("{{\"id\":{id},{CLASSIC}}}"))
                .exits(0)
                .starts_with(&format!("{{\"id\":{id},"))
        );
    }
}

#[test]
fn an_answer_cut_off_inside_a_character_is_still_graded() {
    let line = format!(r#"{{{CLASSIC}, "answer": "<answer>AB, A, CD, B, AB</answer> \ud83d"}}"#);
    assert_eq!(feed("batch", line).json(0)["verdict"], "optimal");
}

#[test]
fn files_with_a_byte_order_mark_are_read() {
    let text = format!("\u{feff}{{{CLASSIC}}}\r\n");
    assert_eq!(feed("batch", &text).json(0)["total"], 17);
    assert_eq!(
        feed("batch", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).json(0)["total"],
        17
    );
}

#[test]
fn order_is_kept_on_any_number_of_threads() {
    let input: String =
        (1..=20_000).map(|id| format!("{}\n", json!({"id": id, "puzzle": {"people": [id, 0]}}))).collect();
    let lines = feed("batch --threads 5", &input).json_lines(0);
    assert_eq!(lines.len(), 20_000);
    assert!(lines.iter().zip(1..).all(|(line, id)| line["id"] == id && line["total"] == id));
    assert_eq!(feed("batch --threads 1", &input).json_lines(0), lines);
}

#[test]
fn each_line_is_answered_while_the_input_stays_open() {
    let mut child = command("batch").spawn().unwrap();
    let (mut input, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for id in 0..3 {
        // The start of the next line must not hold this one's reply back.
        write!(input, "{}\"id\": {id}, {CLASSIC}}}\n{{", if id == 0 { "{" } else { "" }).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap()["id"], id);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn by_copies_its_keys_and_sums_up_each_group() {
    let line = |level: u32, model: &str, answer: &str| {
        format!(
            r#"{{"level": {level}, "model": "{model}", "score": 9, "puzzle": [1, 2, 5, 10], "answer": "{answer}"}}"#
        ) + "\n"
    };
    let lines = [
        line(10, "m", "AB, A, CD, B, AB").repeat(8),
        line(10, "m", "eh?").repeat(2),
        line(2, r"\u001b[2J", "AB, A, AC, A, AD"),
    ];
    let ran = feed("batch --by level,model,score", lines.concat() + "{\"level\": 2}\n");
    let rows: Vec<String> =
        ran.err.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    // Wilson's interval for 8 of 10 is 49.0% to 94.3%.
    let expected = [
        r"2 \u{1b}[2J 9 1 0.0% 0.0–79.3% 0.8947 0 0 0",
        "2 null null 1 – – – 0 0 1",
        "10 m 9 10 80.0% 49.0–94.3% 0.8000 2 0 0",
    ];
    assert_eq!(rows[rows.len() - 3..], expected);
    let replies = ran.json_lines(2);
    assert_eq!(
        (&replies[0]["level"], &replies[0]["model"], &replies[0]["score"]),
        (&10.into(), &"m".into(), &1.0.into())
    );
    assert!(replies[11]["level"] == 2 && replies[11]["error"].is_string());
}

#[test]
fn lines_may_be_grouped_by_their_verdict() {
    let lines = ["AB, A, CD, B, AB", "AB"].map(|answer| format!("{{{CLASSIC}, \"answer\": \"{answer}\"}}\n"));
    let summary = feed("batch --by verdict", lines.concat()).err;
    assert!(
        summary.contains("\noptimal ") && summary.contains("\nunfinished ") && !summary.contains("null"),
        "{summary}"
    );
}
