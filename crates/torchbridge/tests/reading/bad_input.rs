//! What a user is told about each kind of bad input. Review changes with `cargo insta review`.

use std::fmt::Write;
use std::io::{self, Read};

use torchbridge::check::Grader;
use torchbridge::error::Limit;
use torchbridge::judge::{Contest, Problem};
use torchbridge::read::Format::{Csv, Json, List, Toml};
use torchbridge::read::{self, Format};
use torchbridge::{Budget, Error, ErrorKind};

use crate::{CLASSIC, puzzle};

fn refusal(input: impl Read, format: Format) -> Option<Error> {
    read::puzzle(input, format, None).and_then(|reading| reading.builder.build()).err()
}

/// Each input with its message, its place with the fault in «», its field and its help.
pub fn report(inputs: &[&str], refuse: impl Fn(&str) -> Option<Error>) -> String {
    let mut report = String::new();
    for input in inputs {
        let error = refuse(input).unwrap_or_else(|| panic!("{input:?} was accepted"));
        let kind = if error.kind() == ErrorKind::Invalid { "" } else { " (too large)" };
        writeln!(report, "{input:?}\n  {}{kind}", error.message()).unwrap();
        if let Some(place) = error.place() {
            writeln!(report, "  line {}: {}«{}»{}", place.line, place.before, place.text, place.after)
                .unwrap();
        }
        for (label, text) in [("field", error.field()), ("help", error.help())] {
            if let Some(text) = text {
                writeln!(report, "  {label}: {text}").unwrap();
            }
        }
    }
    // Python's users see these too.
    assert!(!report.contains(" --") && !report.contains("`torchbridge"), "{report}");
    report
}

fn report_on(format: Format, inputs: &[&str]) -> String {
    report(inputs, |input| refusal(input.as_bytes(), format))
}

const BAD_LISTS: &[&str] = &[
    "",
    "# nobody\n",
    "[]",
    "1 2 five 10",
    "1 2 5x 10",
    "1 2\n-5 10",
    "1 2 1O",
    "1/0",
    "1..5",
    "1-2",
    "nan",
    "5%",
    "1:5",
    "1m90s",
    "1，000",
    "Ann 1 min to cross Bob",
    "1,5 2,5",
    "1,5\n2,5\n3",
    "1,000",
    "1,000,000 5",
    "1 000 2 000",
    "Ann 1,5",
    "Ann=1,500",
    "1h 2 5",
    "1\n2\n5s",
    "Ann=1 ann=2",
    "Ann=1\nBob\nCy=5",
    "Ann= Bob=2",
    "Ann=x Bob=2",
    "Ann 1x Bob 2",
    "Ann, Bob 2",
    "Ann -1 Bob 2",
    "Ann 1. Bob 2.5",
    "Ann=x",
    "Ann=-1",
    "Ann 1 60",
    "Ann 1 Bob",
    "=5",
    "5=1",
    "B=1 2",
    "1. Ann 5\n2. Bob 7",
    "1 Ann\n2 Bob",
    "Ann 1 (60), Bob 2 (70)",
    "Ann 1\nBob 2\nTotal 4",
    "capacity = 3\n1 2 5",
    "people = [1, 2]",
    "{\"people\": [1, 2]}",
    "[1, 2] [5, 10]",
    "Ann\u{1b}[31m=1",
    "1 2\u{0}",
    "1e999999999",
    "1e-30",
    "18446744073709551616",
    "1/4294967311 1/4294967357 1/3",
];

#[test]
fn lists() {
    let report = report_on(List, BAD_LISTS);
    insta::assert_snapshot!(report);
}

#[test]
fn tables() {
    let report = report_on(
        Csv,
        &[
            "",
            "name,time\n",
            "name,speed\nAnn,1",
            "name,tiem\nAnn,1",
            "Name,Zeit\nAnn,1",
            "name,time,wieght\nAnn,1,60",
            "name,time,torch\nAnn,1,no",
            "name,time,Time (s)\nAnn,1,60",
            "name,time,unit\nAnn,1,s",
            "name,Time (days)\nAnn,1",
            "name,time\nAnn,1\nBob,\nCy,5",
            "name,time\nAnn,1\nBob\n",
            "name,time\nAnn,-1",
            "name,time\nAnn x,x",
            "name,time\nAnn,#DIV/0!",
            "name,time\nAnn,1\nANN,2",
            "name,time\nAnn,1,5",
            "name,time\nNg, Al,1",
            "name,time\nAnn,\"1,500\"",
            "name;time\nAnn;1.500",
            "name\ttime\nAnn\t1,5\nBob\t1.500",
            "name;time\nAnn;1.234,5",
            "name,time\nAnn,1\nTotal,1",
            "name,time\n\"Ann,1\nBob,2",
            "name,time,notes\nAnn,1,\"quick\nBob,2,\"slow\nCy,5,",
            "name,time\nAnn,1\nname,time\nBob,2",
            "name,time\n7,1",
            "Cy,5\nname,time\nAnn,1",
            "name,time\nAnn,1 s\nBob,2",
            "time,weight\n1,60kg\n2,150 lb",
            "time,weight\n1,9 stone",
            "time,carries_torch\n1,maybe",
            "time,start\n1,left",
            "Ann,1,60\nBob,2,85",
            "1,5\n2,5",
            "Night hike\nAnn,1\nBob,2",
            "name,time\r\nAnn,1\r\n\r\nBob,x\r\n",
            "name,time\rAnn,1\rBob,x",
        ],
    );
    insta::assert_snapshot!(report);
}

#[test]
fn what_pasting_leaves_in_a_puzzle_file_is_named() {
    for (text, format) in [("people = [1]", Toml), ("{\"people\": [1]}", Json)] {
        for (pasted, cause) in
            [(text.replace(' ', "\u{a0}"), "no-break space"), (format!("```\n{text}\n```"), "```")]
        {
            assert!(refusal(pasted.as_bytes(), format).unwrap().help().unwrap().contains(cause), "{pasted}");
        }
    }
}

#[test]
fn toml() {
    let report = report_on(
        Toml,
        &[
            "",
            "capacity = 2",
            "people = [1, 2",
            "people = [1/3]",
            "people = [90s]",
            "people = 4",
            "people = [[1, 2]]",
            "people = [1, -2]",
            "people = [inf]",
            "people = [true]",
            "people = [1]\npeople = [2]",
            "people = [1]\ncapcity = 3",
            "people = [1]\ncolour = 'red'",
            "People = [1]",
            "people = [1]\ncapacity = 0",
            "people = [1]\ncapacity = 2.5",
            "people = [1]\nunit = 'days'",
            "people = [1]\nlimit = 'soon'",
            "people = [1]\ntorch = 'left'",
            "[people]\nAnn = 1",
            "[[people]]\nname = 'Ann'",
            "[[people]]\ntime = 1\nwieght = 60",
            "[[people]]\ntime = 1\n\ncapacity = 3",
            "[[people]]\nname = 'Ann'\ntime = 1\n[[people]]\nname = 'ann'\ntime = 2",
            "people = [1, 2]\nmax_weight = 100",
            "people = [1, 2]\napart = ['A', 'B']",
            "people = [1, 2, 3]\napart = [['A', 'B', 'C']]",
            "people = [1, 2]\napart = [['A', 'Z']]",
            "people = [1, 2]\napart = [['A', 'a']]",
            "people = [1e400]",
        ],
    );
    insta::assert_snapshot!(report);
}

#[test]
fn json() {
    let report = report_on(
        Json,
        &[
            " ",
            "{}",
            "5",
            "null",
            "1 2 5 10",
            "{\"people\": [1, 2,]}",
            "{people: [1]}",
            "{\n  \"people\": [1, 2]\n",
            "// mine\n[1]",
            "[1]\n[2]",
            "[1, null]",
            "{\"people\": null}",
            "{\"people\": {\"Ann\": 1}}",
            "{\"people\": [1], \"people\": [2]}",
            "{\"people\": [1], \"maxWeight\": 9}",
            "{\"id\": 1, \"puzzle\": {\"people\": [-1]}}",
            "[{\"name\": \"Zoë\", \"time\": \"fast\"}]",
            "[{\"name\": 7, \"time\": 1}]",
            "[{\"name\": \"\", \"time\": 1}]",
            "[{\"name\": \"\\u001b[2J\", \"time\": 1}]",
            "[{\"name\": \"\\ud800\", \"time\": 1}]",
            "[{\"time\": 1, \"carries_torch\": 2}]",
            "[1, \"2 h\"]",
            "{\"people\": [1], \"title\": [\"x\"]}",
            "{\"people\": [1], \"limit\": 1e99}",
        ],
    );
    insta::assert_snapshot!(report);
}

#[test]
fn text_in_an_old_encoding_is_refused_at_its_line() {
    for format in [List, Csv, Toml, Json, Format::Yaml] {
        let error = refusal(&b"\n\nZo\xeb,1\n"[..], format).unwrap();
        assert_eq!((error.message(), error.place().unwrap().line), ("this is not UTF-8 text", 3));
    }
}

#[test]
fn a_workbook_is_refused_without_its_bytes() {
    for bytes in [&b"PK\x03\x04\x14\0\x06\0\n\x08\0\xb5U0#\xf4"[..], b"PK\x03\x04\x14\0\xb5U0#\n"] {
        for format in [List, Csv, Toml, Json, Format::Yaml] {
            let error = refusal(bytes, format).unwrap();
            assert_eq!((error.message(), error.place()), ("this is not a text file", None));
        }
    }
}

#[track_caller]
fn assert_too_large(error: Option<Error>, limit: Limit) {
    let error = error.unwrap();
    assert_eq!(error.kind(), ErrorKind::TooLarge(limit), "{error}");
    assert!(error.help().is_some(), "{error}");
}

#[test]
fn deep_nesting_is_too_large() {
    let (open, close) = ("[".repeat(100_000), "]".repeat(100_000));
    let dotted = "a.".repeat(100_000);
    for nest in [open.clone(), format!("{open}{close}"), "{\"a\":".repeat(100_000)] {
        assert_too_large(refusal(nest.as_bytes(), Json), Limit::Input);
        for answer in [nest.clone(), format!("<answer>{nest}</answer>"), format!("AB\n{nest}")] {
            assert_too_large(
                Grader::default().judge(&puzzle(CLASSIC), &answer, Budget::default()).err(),
                Limit::Input,
            );
        }
    }
    for toml in [
        format!("people = {open}"),
        format!("people = ['\"', {open}{close}]"),
        format!("{dotted}a = 1"),
        format!("[{dotted}a]"),
    ] {
        assert_too_large(refusal(toml.as_bytes(), Toml), Limit::Input);
    }
}

#[test]
fn a_number_that_cannot_be_held_is_too_large() {
    for number in [
        "1e999999999999",
        "1e-999999999",
        &"9".repeat(50),
        &"9".repeat(5000),
        &format!("0.{}", "3".repeat(5000)),
    ] {
        let texts = [
            (number.into(), List),
            (format!("time\n{number}"), Csv),
            (format!("[{number}]"), Json),
            (format!("people = [{number}]"), Toml),
        ];
        for (text, format) in texts {
            let error = refusal(text.as_bytes(), format).unwrap();
            assert!(
                matches!(error.kind(), ErrorKind::TooLarge(_)) && error.help().is_some(),
                "{format:?}: {error}"
            );
        }
    }
    assert_too_large(Contest::read(Problem::SafePassage, "1 99999999999999999999").err(), Limit::Precision);
}

#[test]
fn long_texts_are_too_large() {
    let long = "x".repeat(2001);
    assert_too_large(refusal(format!("{}=1", &long[..201]).as_bytes(), List), Limit::Input);
    assert_too_large(refusal(format!("title = '{long}'\npeople = []").as_bytes(), Toml), Limit::Input);
    assert_too_large(refusal(b"name,time\n".chain(io::repeat(b',').take(2 << 20)), Csv), Limit::Input);
    assert_too_large(refusal(io::repeat(b'\n'), List), Limit::Input);
    assert_too_large(refusal(io::repeat(b' '), Toml), Limit::Input);
    assert_too_large(refusal(format!("people = [{}]", "{},".repeat(500_000)).as_bytes(), Toml), Limit::Input);
    let crowd = "1,\n".repeat(2_000_000);
    assert_too_large(refusal(format!("time,weight\n{crowd}1,60").as_bytes(), Csv), Limit::Input);
    assert_too_large(refusal(format!(r#"[{crowd}{{"time": 1}}]"#).as_bytes(), Json), Limit::Input);
    assert_too_large(Contest::read(Problem::Poj1700, "1 30000000 1").err(), Limit::Input);
}
