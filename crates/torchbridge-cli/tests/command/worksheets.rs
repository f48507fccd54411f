//! What a worksheet says. The browser's tests print it.

use crate::run::{feed, run, up_to};

#[test]
fn a_teachers_own_puzzle_goes_on_a_sheet_with_its_key() {
    let sheet = run("solve 1 2 5 10 --format html").exits(0);
    let (puzzle, key) = sheet.split_once("Answer key").unwrap();
    assert!(
        puzzle.contains("Someone takes <b>10</b> min")
            && puzzle.contains("Fox + Owl")
            && !puzzle.contains("17 min")
    );
    assert!(
        key.contains("Fastest: 17 min.")
            && key.contains("nothing beats 17 min")
            && key.contains("takes 19 min")
    );

    let odd =
        r#"{"title": "<b>&", "torch": "far", "people": [{"name": "<i>", "time": 1, "start": "far"}, 2]}"#;
    let sheet = feed("solve -f - --input-format json --format html", odd).exits(0);
    assert!(sheet.contains("<h1>&lt;b&gt;&amp;</h1>") && !sheet.contains("<i>") && !sheet.contains("<svg"));
    assert!(sheet.contains("Unless the puzzle says otherwise") && sheet.contains("<tr><th>1 ←<td><td><td>"));
    assert!(run("solve 1 2 -c 1 --format html").exits(1).contains("Impossible: the bridge holds one"));
    run(&format!("solve {} --format html", up_to(201))).refuses(3, "worksheet");
}

#[test]
fn a_sheet_mentions_only_the_rules_that_its_puzzles_have() {
    for format in ["text", "markdown", "html"] {
        let sheet = |flags| run(&format!("generate --seed 7 --format {format} {flags}")).exits(0);
        let (plain, ruled) = (sheet("--count 3"), sheet("--people 6 --tight --with weight,carriers,apart"));
        for words in ["carry the torch", "wait on a bank", "goes out", "weigh at most"] {
            assert!(!plain.contains(words) && ruled.contains(words), "{format}: {words}");
        }
    }
}

#[test]
fn a_key_gives_its_reasoning_once_and_each_answer_its_own_working() {
    for format in ["markdown", "html"] {
        for (flags, reasoning, working) in [
            ("", "take any plan", "so nothing beats"),
            ("-c 3 --people 6", "Backhouse", "So nothing beats"),
            ("--with apart", "keep a score", "Give each person some points"),
        ] {
            let sheet = run(&format!("generate --count 6 --seed 7 --format {format} {flags}")).exits(0);
            assert_eq!([reasoning, working].map(|words| sheet.matches(words).count()), [1, 6], "{flags}");
        }
    }
}
