//! `check --answers`.

use serde_json::Value;

use crate::run::{feed, run_in};

const MARK: &str = "check 1 2 5 10 --answers -";
const FORM: &str = "Timestamp,Your name,Your answer\r\n\
    9:00,Zoë,\"1 and 2 cross\r\n1 returns\r\n5 and 10 cross\r\n2 returns\r\n1 and 2 cross\r\nTotal: 16 minutes\"\r\n\
    9:01,=1+2,\"-> 1+2, <- 1\"\r\n\
    9:02,Cy\u{1b}[31m\r\n";

#[test]
fn the_csv_keeps_every_column_as_text_and_adds_the_marks() {
    let out = feed(&format!("{MARK} --format csv"), FORM).exits(0);
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(out.as_bytes()).into_records();
    let rows: Vec<Vec<String>> = rows.map(|row| row.unwrap().iter().map(Into::into).collect()).collect();
    assert_eq!(rows[0], ["Timestamp", "Your name", "Your answer", "verdict", "total", "claimed", "reason"]);
    assert!(rows[1][2].starts_with("1 and 2 cross\r\n1 returns") && rows[1][6].contains("you wrote 16"));
    assert_eq!(rows[1][3..6], ["optimal", "17", "16"]);
    assert_eq!(rows[2][1..6], ["'=1+2", "'-> 1+2, <- 1", "unfinished", "3", ""]);
    assert_eq!((rows.len(), rows[3][3].as_str()), (4, "unreadable"));
}

#[test]
fn the_table_names_each_pupil_and_drives_no_terminal() {
    let table = feed(MARK, FORM).exits(0);
    assert!(table.contains("  1  Zoë ") && !table.contains('\u{1b}') && !table.contains("9:00"), "{table}");
    assert!(table.ends_with("3 answers: 1 optimal, 1 unfinished, 1 unreadable.\n"), "{table}");
    let totals = feed(&format!("{MARK} --total-only --format json"), "answer\n17\n19 min\n").json(0);
    assert!(totals[0]["verdict"] == "right-total" && totals[1]["verdict"] == "wrong-total");
}

#[test]
fn a_file_gives_the_same_marks_however_it_was_saved() {
    let clean = "name,answer\nZoë,\"AB, A, CD, B, AB\"\nTom,\"```\nAB, A\n```\"\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16,
        "Name;ANSWER\nZoë;AB, A, CD, B, AB\n;\nTom;AB, A\n".into(),
        "sep=;\nanswer;name\nAB, A, CD, B, AB;Zoë\nAB, A;Tom".into(),
        "Name, in full\tAnswer, please, here\nZoë\tAB, A, CD, B, AB\nTom\tAB, A\n".into(),
    ];
    let marks = |file: &[u8]| feed(MARK, file).exits(0).split_once("\n\n").unwrap().1.to_owned();
    let expected = marks(clean.as_bytes());
    assert!(expected.ends_with("2 answers: 1 optimal, 1 unfinished.\n"), "{expected}");
    others.iter().for_each(|file| assert_eq!(marks(file), expected));
    assert!(feed(MARK, "answer\n\"```\nAB, A\n```\"\n").exits(0).ends_with("1 answer: 1 unfinished.\n"));
}

#[test]
fn a_file_that_could_be_marked_wrongly_is_refused() {
    for (file, words) in [
        ("name,answer\nAnn,\"AB, A\nBob,AB\n", "a quote is opened here"),
        ("name,reply\nAnn,AB\n", "the columns are 1 `name`, 2 `reply`"),
        ("answer 1,answer 2\nAB,A\n", "`answer 1` and `answer 2` could each hold the answers"),
        ("name,answer\n", "there are no answers"),
        ("PK\u{3}\u{4}\0\0", "not a text file"),
    ] {
        feed(MARK, file).refuses(2, words);
    }
}

/// `need` is `read`, `refused`, or `right or refused`.
#[test]
fn exports_of_forms_and_quizzes_are_marked_in_the_right_column() {
    for line in include_str!("classes.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [file, text, need, flags] =
            ["file", "text", "need", "flags"].map(|key| case[key].as_str().unwrap());
        let ran = feed(&format!("{MARK} --format json {flags}"), text);
        if need == "refused" || need == "right or refused" && ran.code != 0 {
            ran.refuses(2, "--column");
            continue;
        }
        assert!(ran.err.contains("Marked column "), "{file}: {ran:?}");
        let verdicts: Value =
            ran.json(0).as_array().unwrap().iter().map(|one| one["verdict"].clone()).collect();
        assert_eq!(verdicts, case["verdicts"], "{file}");
    }
}

#[test]
fn a_column_is_chosen_by_its_heading_or_its_number() {
    let file = "Name,Try,Try,Best\nIsla,AB,\"AB, A\",17\n";
    assert!(feed(&format!("{MARK} --column best"), file).exits(0).contains("Marked column 4, `Best`"));
    assert!(feed(&format!("{MARK} --column 3"), file).exits(0).contains("Isla  unfinished      3"));
    feed(&format!("{MARK} --column Try"), file).refuses(2, "several columns are headed `Try`");
    feed(&format!("{MARK} --column 5"), file).refuses(2, "no column is headed `5`");
}

#[test]
fn an_unreadable_answer_is_shown_in_the_pupil_s_own_words() {
    let table = feed(MARK, "Name,Name [Score],Answer\nIsla,0 / 1,\"the quick ones\ngo first\"\n").exits(0);
    assert!(
        table.contains("Isla  unreadable") && table.contains("they wrote: the quick ones / go first"),
        "{table}"
    );
}

#[test]
fn a_file_of_marks_opens_in_excel() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("class.csv"), "Name;Answer;Total;total 2\nZoë;AB;2;\n").unwrap();
    run_in(&folder, "check 1 2.5 --answers class.csv -o marks.csv").exits(0);
    let marks = std::fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let expected =
        "\u{feff}Name;Answer;Total;total 2;verdict;total 3;claimed;reason\nZoë;AB;2;;optimal;2,5;;";
    assert!(marks.starts_with(expected), "{marks}");
}
