//! What release 0.1.0 did, it still does: its flags, exit codes, JSON, routes, seeds, and the files and links made with it.
//!
//! Each line of the `.jsonl` files here is a request and what that release's binary replied. They are never edited.

#[expect(dead_code, reason = "shared with the tests of the server, which use the rest")]
#[path = "../common/client.rs"]
mod client;
#[expect(dead_code, reason = "shared with the tests of the command, which use the rest")]
#[path = "../command/run.rs"]
mod run;

use std::mem::discriminant;

use serde_json::{Value, json};

/// Fields whose shape is promised but whose values are not.
const MAY_CHANGE: [&[&str]; 4] = [
    // Wording and drawings. A level's questions have snapshots of their own.
    &["reason", "explanation", "question", "rules", "message", "help", "html", "files"],
    // A choice among equally good schedules.
    &["crossings", "solution", "hints"],
    // How the answer was found.
    &["method", "methods"],
    // How a histogram is divided.
    &["bars", "bar_width", "counts"],
];

/// Release 0.3.0 changed the traps of a seed under house rules.
const REMADE: [&str; 1] =
    ["generate --kind mixed --count 3 --with weight,carriers,apart --seed 7 --format jsonl"];

/// Where `new` lacks something that `old` had. Added fields are no fault.
fn fault(old: &Value, new: &Value, shape_only: bool) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(key, old)| {
            // A naive plan is now found under house rules that once left it null.
            let shape_only = shape_only
                || key == "naive" && old.is_null()
                || MAY_CHANGE.iter().any(|keys| keys.contains(&key.as_str()));
            let fault = new.get(key).map_or(Some(" is gone".into()), |new| fault(old, new, shape_only));
            fault.map(|fault| format!(".{key}{fault}"))
        }),
        (Value::Array(old), Value::Array(new)) if shape_only => {
            let unmatched = old.iter().find(|old| new.iter().all(|new| fault(old, new, true).is_some()));
            unmatched.map(|old| format!(" has nothing like {old}"))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            let mut pairs = old.iter().zip(new).enumerate();
            pairs.find_map(|(at, (old, new))| fault(old, new, false).map(|fault| format!(".{at}{fault}")))
        }
        _ if old == new || shape_only && (old.is_null() || discriminant(old) == discriminant(new)) => None,
        _ => Some(format!(" was {old}, and is {new}")),
    }
}

/// Replays each request of `recording`, and compares the replies.
fn replay(recording: &str, reply_to: impl Fn(&Value) -> Value) {
    let mut faults = Vec::new();
    for line in recording.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if REMADE.contains(&text(&case["request"], "run")) {
            continue;
        }
        let found = fault(&case["reply"], &reply_to(&case["request"]), false);
        faults
            .extend(found.map(|fault| format!("{:.300}\n  reply{fault:.600}", case["request"].to_string())));
    }
    assert!(!recording.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

fn text<'a>(request: &'a Value, key: &str) -> &'a str {
    request[key].as_str().unwrap_or_default()
}

#[test]
fn commands_give_the_same_exit_codes_and_data() {
    replay(include_str!("commands.jsonl"), |request| {
        let ran = run::feed(text(request, "run"), text(request, "input"));
        let lines: Vec<Value> = ran.out.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
        json!({ "exit": ran.code, "json": lines, "text": ran.out })
    });
}

#[test]
fn commands_keep_their_flags() {
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        let help = run::run(&format!("{command} --help")).exits(0);
        let words: Vec<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(&flag), "`{command}` has lost {flag}");
        }
    }
}

#[test]
fn routes_give_the_same_statuses_and_data() {
    let server = client::Server::start(&[]);
    replay(include_str!("routes.jsonl"), |request| {
        let (status, json) = server.post(text(request, "route"), text(request, "body"));
        json!({ "status": status, "json": json })
    });
}

/// The browser's tests open the links themselves.
#[test]
fn the_puzzles_in_links_are_read_whole() {
    let server = client::Server::start(&[]);
    replay(include_str!("links.jsonl"), |request| {
        let file = text(request, "file");
        json!({ "puzzle": server.view("puzzle", file), "total": server.view("watch", file)["fastest"]["total"] })
    });
}

#[test]
fn a_lost_or_changed_field_is_noticed() {
    let old = json!({ "total": 17, "reason": "old words", "crossings": [{ "time": 2 }] });
    for (new, expected) in [
        (json!({ "total": 17, "reason": "new words", "crossings": [{ "time": 1, "more": 0 }] }), None),
        (
            json!({ "total": 18, "reason": "", "crossings": [{ "time": 2 }] }),
            Some(".total was 17, and is 18"),
        ),
        (json!({ "total": 17, "crossings": [{ "time": 2 }] }), Some(".reason is gone")),
        (
            json!({ "total": 17, "reason": "", "crossings": [{ "time": "2" }] }),
            Some(r#".crossings has nothing like {"time":2}"#),
        ),
    ] {
        assert_eq!(fault(&old, &new, false).as_deref(), expected);
    }
}
