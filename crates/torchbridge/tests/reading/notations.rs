//! Schedules as people and language models write them, and texts that must not be guessed at.

use std::fmt::Write;

use serde_json::Value;
use torchbridge::check::{Grader, Notation, Verdict};
use torchbridge::explore::{ListOptions, Listing};
use torchbridge::report::text;
use torchbridge::{Budget, Person, Puzzle};

use crate::{CLASSIC, judge, puzzle};

const NAMED: &str = r#"[{"name": "Ann", "time": 1}, {"name": "Mary Ann", "time": 2},
                        {"name": "Zoë", "time": 5}, {"name": "O'Neil Jr.", "time": 10}]"#;

/// The crossings that were read, by input position, or the reason that they were not all taken.
fn reading(puzzle: &Puzzle, answer: &str) -> String {
    let judgement = judge(puzzle, answer);
    let letter = |person: &torchbridge::PersonId| char::from(b'A' + person.index() as u8);
    match judgement.schedule.filter(|_| judgement.step.is_none()) {
        Some(schedule) => {
            let groups = schedule.crossings().map(|crossing| crossing.people.iter().map(letter).collect());
            groups.collect::<Vec<String>>().join(" ")
        }
        None => format!(
            "{}: {}",
            judgement.verdict,
            judgement.reason.map(|why| why.to_string()).unwrap_or_default()
        ),
    }
}

/// The answers in a data file, which a line of `====` parts.
fn answers(file: &str) -> impl Iterator<Item = &str> {
    file.split("\n====\n").map(str::trim_end)
}

fn assert_all_read<'a>(json: &str, answers: impl IntoIterator<Item = &'a str>, expected: &str) {
    let puzzle = puzzle(json);
    let readings = answers.into_iter().map(|answer| (answer, reading(&puzzle, answer)));
    let wrong: Vec<_> = readings.filter(|(_, reading)| !reading.starts_with(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_reference_cases_get_their_verdicts() {
    let file: Value = serde_json::from_str(include_str!("data/schedules.json")).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 21);
    for case in cases {
        let judgement = judge(&puzzle(&case["puzzle"].to_string()), case["schedule"].as_str().unwrap());
        assert_eq!(judgement.verdict.to_string(), case["verdict"], "{case}: {judgement:?}");
        assert_eq!(serde_json::to_value(judgement.total).unwrap(), case["total"], "{case}");
        assert_eq!(serde_json::to_value(judgement.step).unwrap(), case["step"], "{case}");
    }
}

#[test]
fn every_notation_gives_the_same_crossings() {
    assert_all_read(CLASSIC, answers(include_str!("data/readable.txt")), "AB A CD B AB");
}

#[test]
fn line_ends_and_indents_do_not_matter() {
    let changed: Vec<_> = answers(include_str!("data/readable.txt"))
        .flat_map(|answer| ["\r\n", "\r", "  \n\n\t"].map(|end| format!("\n{}\n", answer.replace('\n', end))))
        .collect();
    assert_all_read(CLASSIC, changed.iter().map(String::as_str), "AB A CD B AB");
}

#[test]
fn doubtful_text_is_unreadable_and_says_why() {
    let puzzle = puzzle(CLASSIC);
    let mut report = String::new();
    for answer in answers(include_str!("data/unreadable.txt")).chain(["", " \n"]) {
        let reading = reading(&puzzle, answer);
        assert!(reading.starts_with("unreadable: line "), "{answer:?} was read as {reading}");
        writeln!(report, "{answer:?}\n  {}", &reading["unreadable: ".len()..]).unwrap();
    }
    insta::assert_snapshot!(report);
}

#[test]
fn names_may_have_spaces_accents_and_any_case() {
    let answers = [
        "Ann and Mary Ann cross. Ann returns. Zoë and O'Neil Jr. cross. Mary Ann returns. Mary Ann takes Ann across.",
        "ann+MARY ANN ->; ANN <-; zoe\u{308} + o'neil jr. ->; mary ann <-; Ann + Mary Ann ->",
        "Ann (1) and Mary Ann (2) cross, 2 minutes, Ann returns, 1 minute\n\"Zoë\" and “O'Neil Jr.” cross\n2 back\n1 2 over",
        r#"[["ann","Mary Ann"],["Ann"],["Zo\u00eb","O'Neil Jr."],[2],[1,"2"]]"#,
    ];
    assert_all_read(NAMED, answers, "AB A CD B AB");
    assert_all_read(NAMED, ["Ann and Mary cross", "A and B cross", "Ann 2 ->", "Ann takes 2."], "unreadable");
}

#[test]
fn a_name_that_looks_like_a_group_or_a_label_needs_its_quotes() {
    let people = r#"[{"name": "Al", "time": 1}, {"name": "Al + Bo", "time": 2}, {"name": "Bo", "time": 3},
                     4, 4, {"name": "4D", "time": 5}]"#;
    assert_all_read(people, ["Al + Bo →; Al ←; “Al + Bo” + 4D →; 4D ←; “4D” →"], "AC A BD D F");
}

#[test]
fn an_arrow_is_a_direction_unless_every_one_leads_to_a_duration() {
    let wrong_way = [
        "AB ->; A ->",
        "AB -> 2; A ->",
        "AB -> 2; A <- 1; CD -> 10; B -> 2",
        "AB go over -> 2; CD go over -> 10",
    ];
    assert_all_read(CLASSIC, wrong_way, "illegal");
    assert_all_read(CLASSIC, ["(A,2) and (B,2) cross", "A, B | C, D | ->"], "unreadable");
}

#[test]
fn a_name_comes_before_the_rarer_verbs() {
    let people =
        r#"[{"name": "Row", "time": 1}, {"name": "River", "time": 2}, {"name": "Guide", "time": 5}]"#;
    assert_all_read(people, ["Row and River cross. Row rows back. Row guides Guide."], "AB A AC");
}

#[test]
fn people_may_go_by_fractions_and_units() {
    let answers = ["1/3 0.5\n1/3\n1.5 2\n1/2\n1/3 0.5", "20s 30s; 20s; 90s 2min; 0:30; 20s 30s"];
    assert_all_read(r#"["1/3", 0.5, 1.5, 2]"#, answers, "AB A CD B AB");
}

#[test]
fn wider_bridges_take_lists_of_people() {
    let answers = [
        "A, B and C cross. A returns. A, D, and E cross.",
        "A crosses with B and C, A returns, A takes D and E across",
        "ABC, A, ADE",
        "1,2,3 -> 3\n1 <- 1\n1,4,5 -> 5",
    ];
    assert_all_read(r#"{"people": [1, 2, 3, 4, 5], "capacity": 3}"#, answers, "ABC A ADE");
}

#[test]
fn equal_times_need_names_only_if_the_rules_tell_them_apart() {
    assert_all_read("[1, 1, 2]", ["1A + 2 →; 1A ←; 1A + 1B →", "1 2; 1; 1 1"], "AC A AB");
    assert_all_read("[1, 1, 2]", ["A + 2 ->; 1 <-", "1A + 2 ->; 1 <-"], "unreadable");
    assert_all_read("[1, 1, 2]", ["1 2; 1 1"], "illegal: crossing 2");
    for ruled in [
        r#"{"people": [1, 1, 2], "apart": [["A", "C"]]}"#,
        r#"[1, {"time": 1, "carries_torch": false}, 2]"#,
        r#"{"max_weight": 9, "people": [{"time": 1, "weight": 4}, {"time": 1, "weight": 5}, {"time": 2, "weight": 4}]}"#,
    ] {
        assert_all_read(ruled, ["1 2; 1; 1 1"], "unreadable: line 1: A and B each take 1 min");
    }
    assert_all_read(r#"{"people": [1, 1, 2], "apart": [["A", "B"]]}"#, ["1 2; 2; 1 2"], "AC C BC");
}

#[test]
fn impossible_is_a_whole_answer() {
    let answers = [
        "impossible",
        "\"impossible\"",
        "**Impossible.**",
        "Answer: it is not possible",
        "There is no solution.\nThe minimum total time is 20 minutes.",
        "```\nIMPOSSIBLE\n```",
        "Puzzle: 4 people\nImpossible: the bridge holds one",
        r#"{"status": "impossible", "total": null, "crossings": []}"#,
    ];
    assert_all_read(r#"{"people": [1, 3, 5, 10], "limit": 17}"#, answers, "rightly-impossible");
}

#[test]
fn the_strict_notation_reads_nothing_else() {
    let puzzle = puzzle(CLASSIC);
    let verdict = |answer| {
        Grader::default()
            .notation(Notation::Strict)
            .judge(&puzzle, answer, Budget::default())
            .unwrap()
            .verdict
    };
    assert_eq!(verdict(r#" [["A","B"], ["A"], ["C","D"], ["B"], ["b","a"]] "#), Verdict::Optimal);
    assert_eq!(verdict("<answer>[]</answer> or <ANSWER>\n[[\"A\"]]\n</ANSWER> done"), Verdict::Unfinished);
    assert_eq!(verdict("Hmm. <answer> impossible </answer>"), Verdict::WronglyImpossible);
    assert_eq!(verdict("[[]]"), Verdict::Illegal);
    for loose in [
        "AB, A, CD, B, AB",
        "Impossible.",
        "[[A,B]]",
        r#"[["A"],"B"]"#,
        r#"[["A"],{"people":["A"]}]"#,
        r#"[["AB"]]"#,
        r#"{"crossings": []}"#,
    ] {
        assert_eq!(verdict(loose), Verdict::Unreadable, "{loose}");
    }
}

/// Names that could be taken for some other part of an answer.
const ODD_NAMES: &[&str] = &[
    "back",
    "And",
    "The",
    "Min",
    "a",
    "T",
    "Step 2",
    "1st",
    "+",
    "->",
    "#1",
    "A+B",
    "=1+2",
    "<answer>",
    "+ “",
    "Bo →",
    "5 + Bo",
    "x <answer>(",
    "</ANSWER>",
    "Ann: 1",
    "C:\\new \"x\"",
    "🙂",
    "x”y",
    "a│b",
    "| x",
    "impossible",
    "No Solution",
    "So Far",
    "Bo Bo",
    "Bo2",
    "2 min",
    "1:30",
    "Schedule 1",
    "Puzzle: x",
    "(x",
    "```",
    "*x*",
    "İ",
    "ß",
    "Everyone is across",
    "Return trip",
];

#[test]
fn any_name_reads_back_as_it_is_mentioned() {
    for &name in ODD_NAMES {
        let mut builder = Puzzle::builder();
        builder.add(Person::new(1).name(name)).unwrap();
        builder.add(Person::new(2).name("Bo")).unwrap();
        builder.add(Person::new(5)).unwrap();
        let puzzle = builder.build().unwrap();
        let mut listed = Vec::new();
        let listing = Listing::new(&puzzle, ListOptions::default(), Budget::default()).unwrap();
        text::listing(&mut listed, &puzzle, ListOptions::default(), listing.moves(), listing.take(1))
            .unwrap();
        let listed = String::from_utf8(listed).unwrap();
        let (odd, _) = listed.split_once("): ").unwrap().1.split_once(" + Bo →").unwrap();
        for end in ["; ", "\n"] {
            let answer = [format!("{odd} + Bo →"), format!("{odd} ←"), format!("5 + {odd} →")].join(end);
            assert_eq!(reading(&puzzle, &answer), "AB A AC", "{answer}");
        }
    }
}
