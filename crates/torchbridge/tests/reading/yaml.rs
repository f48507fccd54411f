//! YAML: the same puzzles as JSON, its flat forms, and its limits.

use torchbridge::error::Limit;
use torchbridge::read::Format::{Json, Yaml};
use torchbridge::read::{self, Format};
use torchbridge::{ErrorKind, Result};

use crate::bad_input::report;

fn as_json(text: &str, format: Format) -> Result<String> {
    Ok(serde_json::to_string(&read::puzzle(text.as_bytes(), format, None)?.builder.build()?).unwrap())
}

#[track_caller]
fn assert_same(yaml: &str, json: &str) {
    for saved in [yaml.into(), format!("\u{feff}{}\r\n", yaml.replace('\n', "\r\n"))] {
        assert_eq!(as_json(&saved, Yaml), Ok(as_json(json, Json).unwrap()), "{saved}");
    }
}

#[test]
fn every_key_is_read_and_numbers_are_exact() {
    let yaml = "\
# yaml-language-server: $schema=puzzle.schema.json
---
title: >
  Night
  hike
unit: s
capacity: unlimited
limit: 1:30
max_weight: 160 kg
torch: far
source: ~
apart:
  - [No, 'null']
people:
  - name: No
    time: 9007199254740993.1
    weight: 60
  - {name: 'null', time: 100/3, weight: 85.5, carries_torch: no, start: far, goal: near}
...
";
    let json = r#"{"title": "Night hike", "unit": "s", "capacity": "unlimited", "limit": 90, "max_weight": 160,
        "torch": "far", "apart": [["No", "null"]], "people": [{"name": "No", "time": 9007199254740993.1, "weight": 60},
        {"name": "null", "time": "100/3", "weight": 85.5, "carries_torch": false, "start": "far", "goal": "near"}]}"#;
    assert_same(yaml, json);
    assert_same(json, json);
}

#[test]
fn aliases_and_merge_keys_are_written_out() {
    assert_same("people: [&slow 10, 1, *slow]", "[10, 1, 10]");
    assert_same(
        "people:\n- &ann {name: Ann, time: 1, weight: 60}\n- {<<: *ann, name: Bob}",
        r#"[{"name": "Ann", "time": 1, "weight": 60}, {"name": "Bob", "time": 1, "weight": 60}]"#,
    );
    assert_same(
        "people:\n- &a {time: 1}\n- &b {time: 2, weight: 60}\n- {<<: [*a, *b], name: !!str null}",
        r#"[1, {"time": 2, "weight": 60}, {"name": "null", "time": 1, "weight": 60}]"#,
    );
}

#[test]
fn a_file_may_hold_only_people() {
    for yaml in ["- 1\n- 2\n- 5", "[1, 2, 5]", "1 2 5", "1\n2\n5", "1, 2, 5"] {
        assert_same(yaml, "[1, 2, 5]");
    }
    let named = [
        "Ann: 1\nNo: 2 min",
        "---\n\"Ann\": 1 # quick\nNo: '2'",
        "{Ann: 1, No: 2}",
        "- Ann: 1\n- No: 2",
        "- Ann 1\n- No 2",
        "Ann:1\nNo:2",
        "Ann: 1, No: 2",
    ];
    for yaml in named {
        assert_same(yaml, r#"[{"name": "Ann", "time": 1}, {"name": "No", "time": 2}]"#);
    }
}

#[test]
fn mistakes_are_shown_at_their_line() {
    let inputs = [
        "# nobody",
        "people: [1, 2",
        "people:\n  - 1\n - 2",
        "people:\n\t- 1",
        "title: Zoë’s — hike\npeople:\n  - {name: Zoë, time: soon}",
        "people:\r\n  - 1\r\n  - -2\r\n",
        "people:\n  - name: Ann\n    wieght: 60\n    time: 1",
        "people:\n  - name: Ann\n    time:",
        "people: [1]\npeople: [2]",
        "people: [.inf]",
        "title:\u{a0}Hike\npeople: [1]",
        "people: [1,000, 2]",
        "peple: [1, 2]",
        "capacity: 3\nAnn: 1\nBob: 2",
        "Ann: 1\nBob:\nCy: 5",
        "Ann: 1\nann: 2",
        "- time: 1\n wieght: 60",
        "Ann: 1\n---\nBob: 2",
        "people: !include others.yaml",
        "people: [*who]",
        "people: &all [*all]",
        "```yaml\npeople: [1]\n```",
        "people: [{speed: 1}]\nbridges: [{length: 1}]",
    ];
    insta::assert_snapshot!(report(&inputs, |input| as_json(input, Yaml).err()));
}

#[test]
fn size_nesting_and_aliases_have_limits() {
    let doubling: String =
        (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    let chain: String = (1..100).map(|level| format!("a{level}: &a{level} [*a{}]\n", level - 1)).collect();
    let texts = [
        ("#".repeat((12 << 20) + 1), "12 MiB"),
        ("[".repeat(100_000), "nested"),
        (format!("people: {}{}", "[".repeat(70), "]".repeat(70)), "nested"),
        ("- ".repeat(100_000), "nested"),
        (format!("a0: &a0 1\n{doubling}"), "aliases"),
        (format!("a0: &a0 1\n{chain}"), "nested"),
    ];
    for (text, words) in texts {
        let error = as_json(&text, Yaml).unwrap_err();
        assert!(
            error.kind() == ErrorKind::TooLarge(Limit::Input) && error.message().contains(words),
            "{error}"
        );
    }
}
