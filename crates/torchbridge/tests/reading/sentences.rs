//! A list of short sentences is read. A riddle never is, and brings a proposal instead.

use torchbridge::error::{Proposal, Remedy};
use torchbridge::read::{self, Format};

#[test]
fn short_sentences_give_the_right_names() {
    let texts = [
        "Ann takes 1 minute, Mary Jo takes 2 minutes and Agent 47 takes 5 minutes.",
        "- Ann takes 1 minute to cross,\n- Mary Jo needs only 2 minutes, and\n- Agent 47 takes 5 minutes.",
        "Ann can cross the bridge in 1 minute, Mary Jo in 2, and Agent 47 in 5.",
        "It takes Ann 1 minute to get across. Mary Jo crosses in 2 min. Agent 47 will take 5 min.",
        "Ann (1 min), Mary Jo (2), Agent 47 (5 min).",
        "Times: Ann=1 min, Mary Jo=2 min, Agent 47=5 min.",
        "Crossing times:\n1. Ann takes 1 minute\n2. Mary Jo takes 2 minutes\n3. Agent 47 takes 5 minutes",
        "Hiker\tTime\nAnn\t1\nMary Jo\t2\nAgent 47\t5",
    ];
    for text in texts {
        let reading = read::puzzle(text.as_bytes(), Format::List, None)
            .unwrap_or_else(|error| panic!("{text}: {error}"));
        let puzzle = reading.builder.build().unwrap();
        let people: Vec<_> =
            puzzle.people().map(|one| format!("{}={}", puzzle.name(one), puzzle.time(one))).collect();
        assert_eq!(
            (people.join(" "), reading.warnings),
            ("Ann=1 Mary Jo=2 Agent 47=5".into(), vec![]),
            "{text}"
        );
    }
}

/// "Ann Bob: 1 2 min, 2 at once, limit 15".
fn proposal(text: &str, format: Format) -> String {
    let error =
        read::puzzle(text.as_bytes(), format, None).err().unwrap_or_else(|| panic!("{text} was read"));
    assert!(error.message().contains("a riddle in words"), "{text}: {error}");
    let Some(Remedy::Riddle(Proposal { names, times, unit, capacity, limit, .. })) = error.remedies().first()
    else {
        return "none".into();
    };
    let times: Vec<_> = times.iter().map(ToString::to_string).collect();
    let capacity = capacity.map(|most| format!(", {most} at once")).unwrap_or_default();
    let limit = limit.map(|limit| format!(", limit {limit}")).unwrap_or_default();
    format!("{}: {} {unit}{capacity}{limit}", names.join("/"), times.join(" "))
}

#[test]
fn a_sentence_about_something_else_makes_a_riddle() {
    let endings = [
        ("The torch lasts 17 minutes.", "Ann/Bob: 1 2 min, limit 17"),
        ("The wolves will be here in 17 minutes", "Ann/Bob: 1 2 min, limit 17"),
        ("Wolves arrive in 17 minutes", "Ann/Bob: 1 2 min, limit 17"),
        ("You have 17 minutes", "Ann/Bob: 1 2 min, limit 17"),
        ("Dawn is 17 minutes away.", "Ann/Bob: 1 2 min, limit 17"),
        ("Ann will not walk with Bob.", "Ann/Bob: 1 2 min"),
        ("The boat holds three. Cy takes 5 minutes.", "Ann/Bob/Cy: 1 2 5 min, 3 at once"),
        ("So does Cy. Di takes 2.5 minutes.", "Ann/Bob/Di: 1 2 2.5 min"),
        ("Finish under 1 hour 10 minutes", "Ann/Bob: 1 2 min, limit 70"),
        ("Cy and Di 5 minutes", "none"),
        ("Cy and Di take 5 minutes", "none"),
    ];
    for (ending, expected) in endings {
        assert_eq!(
            proposal(&format!("Ann takes 1 minute.\nBob takes 2 minutes.\n{ending}"), Format::List),
            expected,
            "{ending}"
        );
    }
}

#[test]
fn the_usual_wordings_bring_the_right_proposal() {
    let mut wrong = Vec::new();
    for case in include_str!("data/riddles.txt").split("\n\n\n") {
        let (text, expected) = case.trim().rsplit_once("\n=> ").unwrap();
        for format in [Format::List, Format::Csv, Format::Yaml] {
            wrong.extend(
                Some(proposal(text, format))
                    .filter(|found| found != expected)
                    .map(|found| format!("{text}\n{found}")),
            );
        }
    }
    wrong.dedup();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}
