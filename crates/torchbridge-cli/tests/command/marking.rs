//! `check --answers`.

use crate::run::feed;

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
    let expected = feed(MARK, clean).exits(0);
    assert!(expected.ends_with("2 answers: 1 optimal, 1 unfinished.\n"), "{expected}");
    others.iter().for_each(|file| assert_eq!(feed(MARK, file).exits(0), expected));
    assert!(feed(MARK, "answer\n\"```\nAB, A\n```\"\n").exits(0).ends_with("1 answer: 1 unfinished.\n"));
}

#[test]
fn a_file_that_could_be_marked_wrongly_is_refused() {
    for (file, words) in [
        ("name,answer\nAnn,AB, A, CD, B, AB\n", "line 2: this row has more cells than there are headings"),
        ("name,answer\nAnn,\"AB, A\nBob,AB\n", "a quote is opened here"),
        ("name,reply\nAnn,AB\n", "no column is headed `answer`"),
        ("answer 1,answer 2\nAB,A\n", "more than one column"),
        ("name,answer\n", "there are no answers"),
        ("PK\u{3}\u{4}\0\0", "not a text file"),
    ] {
        feed(MARK, file).refuses(2, words);
    }
}
