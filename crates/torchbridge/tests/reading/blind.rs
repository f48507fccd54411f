//! Replies that language models wrote, in their own manner and in that of twelve-year-olds, with no sight of the grammar.
//!
//! `cargo test -p torchbridge --test reading blind -- --nocapture` prints the shares in `docs/checking.md`.

use std::collections::BTreeMap;

use serde::Deserialize;
use torchbridge::check::{Grader, Judgement, Notation, Verdict};
use torchbridge::{Budget, Person, Puzzle, Time};

#[derive(Deserialize)]
struct Reply {
    style: String,
    /// As on the command line: `Ann=1 Bob=2` or `1 2`.
    people: String,
    capacity: usize,
    text: String,
    /// A verdict, or "none" for a reply with no schedule.
    verdict: String,
    total: Option<u64>,
}

impl Reply {
    fn puzzle(&self) -> Puzzle {
        let mut builder = Puzzle::builder();
        for entry in self.people.split(' ') {
            let (name, time) = entry.split_once('=').map_or((None, entry), |(name, time)| (Some(name), time));
            let person = Person::new(time.parse::<u64>().unwrap());
            builder.add(if let Some(name) = name { person.name(name) } else { person }).unwrap();
        }
        builder.capacity(self.capacity).build().unwrap()
    }
}

#[derive(Default)]
struct Share {
    read: usize,
    of: usize,
}

/// For each style and kind of answer, how many are read. None may be misread.
fn shares(file: &str) -> BTreeMap<String, Share> {
    let mut shares = BTreeMap::<_, Share>::new();
    for line in file.lines() {
        let reply: Reply = serde_json::from_str(line).unwrap();
        let puzzle = reply.puzzle();
        let text = &reply.text;
        let mut count = |kind: &str, judgement: &Judgement| {
            let is_read = !matches!(judgement.verdict, Verdict::Unreadable | Verdict::Undecided);
            let share = shares.entry(format!("{}, {kind}", reply.style)).or_default();
            share.read += usize::from(is_read);
            share.of += 1;
            is_read
        };
        let schedule =
            Grader::default().notation(Notation::Prose).judge(&puzzle, text, Budget::default()).unwrap();
        let kind = match &*reply.verdict {
            "optimal" | "slower" => "whole schedules",
            "none" => "no schedule",
            _ => "failing schedules",
        };
        if count(kind, &schedule) {
            assert_eq!(schedule.verdict.to_string(), reply.verdict, "{text}");
            assert!(schedule.claimed.is_none() || schedule.claimed == reply.total.map(Time::from), "{text}");
        }
        let total = Grader::default()
            .notation(Notation::Prose)
            .total_only(true)
            .judge(&puzzle, text, Budget::default())
            .unwrap();
        if count(if reply.total.is_some() { "totals" } else { "no total" }, &total) {
            assert_eq!(total.total, reply.total.map(Time::from), "{text}");
        }
    }
    shares.retain(|kind, _| !kind.contains(", no "));
    shares
}

#[test]
fn none_is_misread_and_most_whole_schedules_of_chat_models_are_read() {
    for (name, file) in [
        ("seen while the words were chosen", include_str!("data/replies-seen.jsonl")),
        ("held out", include_str!("data/replies-held-out.jsonl")),
    ] {
        let shares = shares(file);
        println!("{name}:");
        for (kind, Share { read, of }) in &shares {
            println!("  {kind}: {read} of {of}, {}%", (200 * read + of) / (2 * of));
        }
        for Share { read, of } in [&shares["chat, whole schedules"], &shares["chat, totals"]] {
            assert!(3 * read >= 2 * of, "{name}: {read} of {of}");
        }
    }
}
