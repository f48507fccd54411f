//! Every way of giving people gives the right puzzle.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use torchbridge::read::Format::{Csv, Json, List, Toml, Tsv};
use torchbridge::read::{self, Format};
use torchbridge::{Puzzle, Time, Unit};

const UNNAMED: &str = "A=1 B=2 C=5 D=10 min";
const NAMED: &str = "Ann=1 Bob=2 Cy=5 Di=10 min";

fn build(bytes: impl AsRef<[u8]>, format: Format, unit: Option<Unit>) -> torchbridge::Result<Puzzle> {
    read::puzzle(bytes.as_ref(), format, unit)?.builder.build()
}

fn from_arguments(list: &str) -> torchbridge::Result<Puzzle> {
    read::arguments(list, None, false)?.builder.build()
}

fn people(puzzle: &Puzzle) -> String {
    let people = puzzle.people().map(|person| format!("{}={} ", puzzle.name(person), puzzle.time(person)));
    people.chain([puzzle.unit().to_string()]).collect()
}

fn whole(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle).unwrap()
}

/// Each text must give `expected`, however it is saved.
#[track_caller]
fn assert_all_give(format: Format, texts: &[&str], expected: &str) {
    let mut wrong = Vec::new();
    for text in texts {
        let utf16 =
            |order: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
        let mut saved: Vec<Vec<u8>> = vec![
            text.as_bytes().into(),
            format!("\u{feff}\n{text}\n\n").into(),
            format!("{text}\n").replace('\n', "\r\n").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        saved.extend((format != Toml).then(|| text.replace('\n', "\r").into()));
        let mut found =
            saved.iter().map(|bytes| build(bytes, format, None).map(|puzzle| people(&puzzle))).enumerate();
        wrong.extend(
            found
                .find(|(_, found)| found.as_deref() != Ok(expected))
                .map(|found| format!("{text:?}: {found:?}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn lists_of_times() {
    let texts = [
        "1 2 5 10",
        "1,2,5,10",
        "1, 2, 5, 10",
        "[1,2,5,10]",
        "times = [1, 2, 5, 10]",
        "{1, 2, 5, 10}",
        "(1, 2, 5, 10)",
        "1;2;5;10",
        "1\t2\n5  10",
        "1,\n2,\n5,\n10,",
        "[\n  1,\n  2,\n  5,\n  10\n]",
        "1min 2min 5min 10min",
        "1 min, 2 min, 5 min, 10 MIN",
        "1.0 2.00 5e0 1e1",
        "2/2 +2 05 10",
        "# the classic\n1 # quick\n2\n5\n10#slow",
        "\"1\",\"2\",\"5\",\"10\"",
        "1\u{a0}2 5 10",
        "1, 2, 5 and 10",
        "1, 2, 5, and 10",
        "1, 2, 5 and 10 minutes.",
        "1 min.\n2 min.\n5\n10min.",
        "1、2，5，１０。",
        "```text\n1 2 5 10\n```",
        "Time taken (min)\n1\n2\n5\n10",
        "Time\n1\n2\n5\n10",
    ];
    assert_all_give(List, &texts, UNNAMED);
}

#[test]
fn lists_of_names() {
    let texts = [
        "Ann=1 Bob=2 Cy=5 Di=10",
        "Ann:1 Bob:2 Cy:5 Di:10",
        "Ann=1,Bob=2,Cy=5,Di=10",
        "Ann 1, Bob 2, Cy 5, Di 10",
        "Ann 1\nBob: 2\nCy, 5\nDi = 10",
        "Ann\t1\nBob\t2\nCy\t5\nDi\t10",
        "Ann - 1 min\nBob – 2 min\nCy;5min\n\"Di\",10 minutes",
        "{Ann: 1, Bob: 2, Cy: 5, Di: 10}",
        "Ann 1, Bob 2, Cy 5 and Di 10",
        "- Ann: 1\n- Bob: 2\n* Cy: 5\n• Di: 10",
        "Ann 1\nBob 2\nCy 5 minutes\nDi 10",
        "Ann：1，Bob： 2，Cy＝5、Di 10",
        "Ann: 1 minute to cross\nBob: 2 minutes to cross.\nCy: 5 min to cross the bridge, Di: 10 min",
        "Name\tTime\nAnn\t1\nBob\t2\nCy\t5\nDi\t10",
        "Name   Time\nAnn    1\nBob    2\nCy     5\n**Di**  10",
        "1\tAnn\n2\tBob\n5\tCy\n10\tDi",
        "1\tAnn\t1\n2\tBob\t2\n3\tCy\t5\n4\tDi\t10",
        "#name,time\nAnn 1\nBob 2\nCy 5\nDi 10",
        "# name,time\nAnn,1\nBob,2\nCy,5\nDi,10",
        "## Hike\n\n| Name | Time |\n|:--|--:|\n| Ann | 1 |\n| Bob | 2 |\n| Cy | 5 |\n| **Di** | 10 |",
        "Name | Time\n--- | ---\nAnn | 1\nBob | 2\nCy | 5\nDi | 10",
        "| Ann | 1 |\n| Bob | 2 |\n| Cy | 5 |\n| Di | 10 |",
    ];
    assert_all_give(List, &texts, NAMED);
    let text = "Mary Ann: 2 min\nZoë, 5 minutes\nAgent 47 = 3m\nR2-D2 1min # beeps\nC#=4min";
    assert_all_give(List, &[text], "Mary Ann=2 Zoë=5 Agent 47=3 R2-D2=1 C#=4 min");
    assert_all_give(
        List,
        &["\"Ng, Al\" 1\nand = 2\n=1+2=3\n Tom van Jo 4"],
        "Ng, Al=1 and=2 =1+2=3 Tom van Jo=4 min",
    );
    assert_all_give(List, &["Ann=1 2"], "Ann=1 B=2 min");
    assert_all_give(
        List,
        &["Walker 1: 1 minute to cross\nWalker 2: 5 minutes to cross"],
        "Walker 1=1 Walker 2=5 min",
    );
    assert_all_give(List, &["Al 1 M. Li 2"], "Al=1 M. Li=2 min");
    assert_all_give(List, &["G 1 H 2"], "G=1 H=2 min");
}

#[test]
fn times_are_exact_and_in_the_smallest_unit() {
    assert_all_give(List, &["0 0.1 1/3 .5 2.5e-3"], "A=0 B=0.1 C=1/3 D=0.5 E=0.0025 min");
    assert_all_give(List, &["90s 2min 1h", "1:30 2:00 60:00", "1.5min 120 s 1 hour"], "A=90 B=120 C=3600 s");
    assert_all_give(
        List,
        &["0.000000000001818989403545856475830078125"],
        &format!("A={} min", "1/549755813888".parse::<Time>().unwrap()),
    );
    assert_all_give(List, &["1h; 30min"], "A=60 B=30 min");
    assert_all_give(
        List,
        &["18446744073709551615 9007199254740993"],
        "A=18446744073709551615 B=9007199254740993 min",
    );
    let exact = "A=0.1 B=9007199254740993.5 C=100/3 D=1000 min";
    assert_all_give(Json, &[r#"[0.1, 9007199254740993.5, "100/3", 1e3]"#], exact);
    assert_all_give(Toml, &[r#"people = [0.1, 9_007_199_254_740_993.5, "100/3", 1_000]"#], exact);
    assert_all_give(Toml, &["people = [0x10, +1.5e1]"], "A=16 B=15 min");
}

#[test]
fn a_stated_unit_holds_for_bare_numbers_and_converts_the_rest() {
    for (text, format) in [("30 2min", List), ("Time\n30\n2min", Csv), ("people = [30, '2:00']", Toml)] {
        assert_eq!(people(&build(text, format, Some(Unit::Seconds)).unwrap()), "A=30 B=120 s");
    }
    let headings = [
        "Time (s)",
        "time_s",
        "Time [sec]",
        "time in seconds",
        "Seconds",
        "Crossing time (in secs)",
        "Time / s",
    ];
    for heading in headings {
        assert_all_give(Csv, &[&format!("{heading}\n30\n2 min")], "A=30 B=120 s");
    }
    assert_all_give(Csv, &["Name,Time,Weight\n,(s),kg\n,30,60\n,2 min,70"], "A=30 B=120 s");
    assert_all_give(Csv, &["Time (m:ss)\n0:30\n2:00", "Time (hh:mm:ss)\n00:00:30\n00:02:00"], "A=30 B=120 s");
    let limited = build(r#"{"people": ["30s"], "limit": "1.5 min"}"#, Json, None).unwrap();
    assert_eq!(limited.limit(), Some(Time::from(90)));
}

#[test]
fn tables_as_spreadsheets_save_them() {
    let texts = [
        "name,time\nAnn,1\nBob,2\nCy,5\nDi,10",
        "TIME,Name\n1,Ann\n2,Bob\n5,Cy\n10,Di",
        "Name;Time\nAnn;1,0\nBob;2,00\nCy;5\nDi;10",
        "Name\tTime\nAnn\t1\nBob\t2\nCy\t5\nDi\t10",
        "\"name\", \"time\"\n\"Ann\", \"1\"\n Bob , 2 \nCy,5\nDi,10",
        "Name，Time\nAnn，1\nBob，2\nCy，5\nDi，10",
        "Name,Time taken (min),Weight\nAnn,1,60 kg\nBob,2 min.,70kg\nCy,5,80\nDi,10,90",
        "Name,Time,Time taken\nAnn,1,9\nBob,2,9\nCy,5,9\nDi,10,9",
        "```csv\nName,Time\nAnn,1\nBob,2\nCy,5\nDi,10\n```",
        "Person,Dauer (min)\nAnn,1\nBob,2\nCy,5\nDi,10",
        "Name,Walking time\nAnn,1\nBob,2\nCy,5\nDi,10",
        "sep=;\nname;time\nAnn;1\nBob;2\nCy;5\nDi;10",
        "\"Night hike, 2024\",,\nTimes,,\n,,\nname,time,\nAnn,1,\n,,\nBob,2,\nCy,5,\nDi,10,\n,,",
        ",name,time,notes\n0,Ann,1,\"quick,\nand keen\"\n1,Bob,2\n2,Cy,5,\n3,Di,10,5'9\" tall",
        "Ann,1\nBob,2\nCy,5\nDi,10",
        "1;Ann\n2;Bob\n5,0;Cy\n10;Di",
        ",Ann,1,\n,Bob,2,\n,Cy,5,\n,Di,10,",
        "# people\nAnn,1\nBob,2\n# slow ones\nCy,5\nDi,10",
    ];
    assert_all_give(Csv, &texts, NAMED);
    assert_all_give(Tsv, &texts, NAMED);
    assert_all_give(
        Csv,
        &["time\n1\n2\n5\n10", "1\n2\n5\n10", "1,2,5,10", "1;2;5;10", "1\t2\t5\t10"],
        UNNAMED,
    );
    assert_all_give(Csv, &["time\n1.125\n2.250", "1.125\n2.250"], "A=1.125 B=2.25 min");
    assert_all_give(Csv, &["Ann;jr,1\nBob,2"], "Ann;jr=1 Bob=2 min");
    let decimals =
        ["time\n1,5\n2,250", "time,notes\n\"1,5\",\n\"2,250\",", "time;notes\n1.5;\n2.250;", "1,5;\n2,25;"];
    assert_all_give(Csv, &decimals, "A=1.5 B=2.25 min");
    assert_all_give(Csv, &["name,time\n\"Ng, \"\"Al\"\"\",1\n#1 fan,2\n,4"], "Ng, \"Al\"=1 #1 fan=2 C=4 min");
}

#[test]
fn whatever_a_table_passes_over_is_named() {
    let text = "Night hike\nname,age,time,,carries torch\nAnn,30,1,x,yes\n# late\nBob,31,2,,no";
    let expected = [
        "ignored `Night hike`, above the table",
        "ignored the column `age`",
        "ignored column 4, which has no heading",
    ];
    assert_eq!(read::puzzle(text.as_bytes(), Csv, None).unwrap().warnings, expected);
    assert!(read::puzzle(&b"name,time,\nAnn,1,"[..], Csv, None).unwrap().warnings.is_empty());
}

#[test]
fn every_rule_is_read_from_each_format_that_has_it() {
    let people = r#""people":[{"name":"Ann","time":1.5,"weight":60},{"name":"Bob","time":"100/3","weight":85.5,"carries_torch":false,"start":"far","goal":"near"}]"#;
    let json = format!(
        r#"{{"title":"Night hike","source":"A book","unit":"s","capacity":"unlimited","limit":30,"max_weight":160,"apart":[["Ann","Bob"]],"torch":"far",{people}}}"#
    );
    let toml = r#"
        title = "Night hike"
        source = 'A book'
        unit = "s"
        capacity = "unlimited"
        limit = 30
        max_weight = 160
        apart = [["bob", "Ann"]]
        torch = "far"

        [[people]]
        name = "Ann"
        time = 1.5
        weight = 60
        carries_torch = true

        [[people]]
        name = "Bob"
        time = "100/3"
        weight = 85.5
        carries_torch = false
        start = "far"
        goal = "near"
    "#;
    assert_eq!(whole(&build(toml, Toml, None).unwrap()), json);
    assert_eq!(whole(&build(&json, Json, None).unwrap()), json);
    for heading in ["carries_torch", "Carries Torch", "CARRIES-TORCH", "Carries torch?"] {
        let table = format!(
            "Goal;Name;Time;Weight (kg);{heading};start\n;Ann;1,5;60;;\nNear;Bob;100/3;85,5;FALSE;far"
        );
        assert_eq!(
            whole(&build(table, Csv, None).unwrap()),
            format!(r#"{{"unit":"min","capacity":2,{people}}}"#)
        );
    }
}

#[test]
fn puzzle_files_may_be_short() {
    let json = [
        r#"{"people": [1, "2", {"time": 5}, 10.0]}"#,
        "[1, 2, 5, 10]",
        r#"{"$schema": "puzzle.schema.json", "people": [1, "2 min", 5, 10]}"#,
        r#"{"limit": null, "people": [1, 2, 5, {"name": null, "time": 10}]}"#,
    ];
    assert_all_give(Json, &json, UNNAMED);
    assert_all_give(
        Toml,
        &["people = [1, '2', { time = 5 }, 10.0]", &format!("# {}\npeople = [1, 2, 5, 10]", "[".repeat(99))],
        UNNAMED,
    );
    assert_all_give(Toml, &["people = []"], "min");
    assert_all_give(Json, &[r#"{"people": []}"#], "min");
}

#[test]
fn a_rule_finds_someone_by_a_time_that_nobody_shares() {
    let by_name = build(r#"{"people": [10, 1.5, 1, 10], "apart": [["C", "B"]]}"#, Json, None).unwrap();
    for pair in ["1, 1.5", "'60s', '3/2'", "'c', '1:30'"] {
        let by_time = build(format!("people = [10, 1.5, 1, 10]\napart = [[{pair}]]"), Toml, None).unwrap();
        assert_eq!(whole(&by_time), whole(&by_name));
    }
    let no_torch =
        |who| read::puzzle(&b"10 Bob=2 10"[..], List, None).unwrap().builder.no_torch([who]).build();
    let puzzle = no_torch("2").unwrap();
    assert_eq!(puzzle.people().map(|one| puzzle.carries_torch(one)).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(no_torch("10").unwrap_err().message(), "A and C each take 10 min");
    assert_eq!(no_torch("3").unwrap_err().message(), "nobody takes 3 min");
}

#[test]
fn the_published_schema_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/puzzle.schema.json");
    let schema = read::schema() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &schema).unwrap();
    }
    let published = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(published == schema, "run this test with UPDATE_SCHEMA=1 to rewrite {path}");
}

#[test]
fn a_header_is_found_below_any_number_of_comments_and_among_any_number_of_columns() {
    assert_all_give(
        Csv,
        &[&format!("{}name,time\nAnn,1\nBob,2", "# a note\n".repeat(500))],
        "Ann=1 Bob=2 min",
    );
    let others: String = (0..5000).map(|column| format!("c{column},")).collect();
    let wide = format!("{others}time\n{0}1\n{0}2", "7,".repeat(5000));
    assert_eq!(people(&build(wide, Csv, None).unwrap()), "A=1 B=2 min");
}

#[test]
fn a_tables_one_text_column_is_its_names_if_its_cells_differ() {
    assert_all_give(
        Csv,
        &["Age,Walker,Time\n30,Ann,1\n40,Bob,2", "Time,Wer\n1,Ann\n2,Bob"],
        "Ann=1 Bob=2 min",
    );
    let unnamed =
        ["Time,Team\n1,red\n2,Red", "Time,First,Last\n1,Ann,Lee\n2,Bob,Ng", "Time,Notes\n1,\n2,late"];
    assert_all_give(Csv, &unnamed, "A=1 B=2 min");
}

#[test]
fn a_line_of_a_generated_set_gives_its_puzzle() {
    let line = r#"{"id":"7-1","kind":"trap","puzzle":{"people":[1,2,5,10]},"question":"Go.","optimum":17}"#;
    for format in [List, Json] {
        assert_all_give(format, &[line], UNNAMED);
        assert!(
            build(format!("{line}\n{line}"), format, None)
                .unwrap_err()
                .help()
                .unwrap()
                .contains("one of its lines")
        );
    }
}

/// Puts lines below those that are read one by one, so that they take the fast path.
fn crowd(lines: &str) -> String {
    format!("{}{lines}", "7\n".repeat(70))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_time_reads_back_as_it_prints(numer: u64, denom in prop_oneof![1..1000u64, (0..64u32).prop_map(|shift| 1 << shift), 1..u64::MAX]) {
        let time: Time = format!("{numer}/{denom}").parse().unwrap();
        prop_assert_eq!(time.to_string().parse(), Ok(time));
        let (top, bottom) = time.fraction();
        prop_assert_eq!(top * u128::from(denom), bottom * u128::from(numer));
    }

    #[test]
    fn whole_numbers_of_any_length_are_read_in_any_layout(
        entries in prop::collection::vec((any::<u64>(), 0..64u32, prop::sample::select(&["\n", "\r\n", " ", "\t", " # x\n", " ; "][..])), 1..60)
    ) {
        let text: String = entries.iter().map(|(time, shift, gap)| format!(" {}{gap}", time >> shift)).collect();
        let expected = Puzzle::new([7; 70].into_iter().chain(entries.iter().map(|(time, shift, _)| time >> shift)), 2).unwrap();
        prop_assert_eq!(whole(&from_arguments(&crowd(&text)).unwrap()), whole(&expected));
    }

    #[test]
    fn a_crowds_decimals_are_those_that_json_gives(times in prop::collection::vec("(0|[1-9][0-9]{0,10})(\\.[0-9]{1,9}|\\.5|\\.00)?", 1..30)) {
        let outcome = |built: torchbridge::Result<Puzzle>| built.map(|puzzle| whole(&puzzle)).map_err(|error| error.kind());
        let json = format!("[{}{}]", "7,".repeat(70), times.join(","));
        prop_assert_eq!(outcome(from_arguments(&crowd(&times.join("\n")))), outcome(build(json, Json, None)));
    }
}
