//! A text with one reading is read, and one with two is refused.

use std::fmt::Write;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use torchbridge::error::Remedy;
use torchbridge::read::{self, Format, Reading};
use torchbridge::{Result, Unit};

use Source::{Arguments, Csv, Json, List, Toml, Tsv, Yaml};

/// Where a text comes from: a file in some format, or the command's arguments.
#[derive(Clone, Copy, Debug)]
enum Source {
    Arguments,
    List,
    Csv,
    Tsv,
    Toml,
    Json,
    Yaml,
}

impl Source {
    fn read(self, bytes: &[u8], unit: Option<Unit>, as_is: bool) -> Result<Reading> {
        let format = match self {
            Arguments => return read::arguments(str::from_utf8(bytes).unwrap(), unit, as_is),
            List => Format::List,
            Csv => Format::Csv,
            Tsv => Format::Tsv,
            Toml => Format::Toml,
            Json => Format::Json,
            Yaml => Format::Yaml,
        };
        if as_is { read::puzzle_as_is(bytes, format, unit) } else { read::puzzle(bytes, format, unit) }
    }
}

const TABLE: &str = "Name,Time\nAnn,1\nBob,2\nCy,5\nDi,10\n";
const NAMED: &str = "Ann 1\nBob 2\nCy 5\nDi 10\n";
const CLASSIC: &str = "1 2 5 10";

/// The times that were read, and the notes.
fn outcome(reading: Result<Reading>) -> Result<(String, Vec<String>)> {
    let Reading { builder, warnings, .. } = reading?;
    let puzzle = builder.build()?;
    let times: Vec<_> = puzzle.people().map(|person| puzzle.time(person).to_string()).collect();
    Ok((times.join(" "), warnings))
}

fn reading(format: Source, text: &str) -> Result<(String, Vec<String>)> {
    outcome(format.read(text.as_bytes(), None, false))
}

/// Each text gives its times and a note with its words, or none if there are no words, whatever its line ends.
#[track_caller]
fn assert_read(cases: &[(Source, &str, &str, &str)]) {
    let mut wrong = String::new();
    for &(format, text, expected, words) in cases {
        let is_right = |(times, notes): &(String, Vec<String>)| {
            times == expected && notes.concat().contains(words) && notes.is_empty() == words.is_empty()
        };
        let mut found = ["\n", "\r\n", "\r"].into_iter().map(|end| reading(format, &text.replace('\n', end)));
        if let Some(found) = found.find(|found| !found.as_ref().is_ok_and(is_right)) {
            writeln!(wrong, "{:.200} gave {:.400}", format!("{text:?}"), format!("{found:?}")).unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

/// Each text is refused with these words, and gives these times when it is taken as it is.
#[track_caller]
fn assert_refused(cases: &[(Source, &str, &str, &str)]) {
    let mut wrong = String::new();
    for &(format, text, words, as_is) in cases {
        for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
            let found = reading(format, &text);
            let whole = outcome(format.read(text.as_bytes(), None, true));
            let is_refused = found.as_ref().is_err_and(|error| {
                error.to_string().contains(words) && error.remedies().contains(&Remedy::AsIs)
            });
            if !is_refused || whole.as_ref().map(|(times, _)| &**times) != Ok(as_is) {
                writeln!(
                    wrong,
                    "{:.200} gave {:.400}",
                    format!("{text:?}"),
                    format!("{found:?} and {whole:?}")
                )
                .unwrap();
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

fn table(last_rows: &str) -> String {
    [TABLE, last_rows].concat()
}

fn list(first_lines: &str, last_lines: &str) -> String {
    [first_lines, NAMED, last_lines].concat()
}

#[test]
fn a_last_sum_or_mean_is_left_out_if_it_has_no_name_or_says_so() {
    assert_read(&[
        (Csv, &table(",18"), CLASSIC, "line 6: left out `18`, as the sum"),
        (Csv, &table(",\nTotal:,18"), CLASSIC, "line 7: left out `Total: 18`, as the sum"),
        (Csv, &table("Summe,18"), CLASSIC, "left out `Summe 18`"),
        (Csv, &table("合计,18"), CLASSIC, "as the sum"),
        (Csv, &table("ИТОГО,18"), CLASSIC, "as the sum"),
        (Csv, &table("Grand total time,18"), CLASSIC, "as the sum"),
        (Csv, &table("Moyenne,4.5"), CLASSIC, "as the mean"),
        (Csv, &table(",4.5"), CLASSIC, "as the mean"),
        (Csv, "No,Name,Time\n1,Ann,1\n2,Bob,2\n3,Cy,5\n4,Di,10\nTotal,,18", CLASSIC, "left out `Total 18`"),
        (Csv, "No,Time\n1,1\n2,2\n3,5\nTotal,8", "1 2 5", "line 5: left out"),
        (Csv, "Walker,Time\nAnn,1\nBob,2\n,3", "1 2", "line 4: left out"),
        (Csv, "Name;Time\nAnn;1\nBob;2\nCy;4\n;2,33", "1 2 4", "as the mean"),
        (Csv, "Name,Time\nAnn,0:30\nBob,1:00\nCy,2:00\nTotal,3:30", "30 60 120", "as the sum"),
        (List, "|Name|Time|\n|-|-|\n|Ann|1|\n|Bob|2|\n|**Total**|**3**|", "1 2", "line 5: left out"),
        (List, "1\t1\n2\t2\n3\t5\n\t8", "1 2 5", "line 4: left out"),
        (List, &list("", "Total 18"), CLASSIC, "as the sum"),
        (List, &list("", "18"), CLASSIC, "as the sum"),
        (Yaml, "Ann: 1\nBob: 2\nCy: 5\nDi: 10\ntotal: 18", CLASSIC, "line 5: left out"),
    ]);
}

#[test]
fn any_other_summary_is_refused() {
    assert_refused(&[
        (Csv, &table("Total,17"), "line 6: `Total 17` could be a person, or a sum", "1 2 5 10 17"),
        (Csv, &table("Avg,5"), "a mean", "1 2 5 10 5"),
        (Csv, &table("Sum,18\nAverage,4.5"), "line 6: `Sum 18`", "1 2 5 10 18 4.5"),
        (Csv, &table(",18\n,4.5"), "line 6: `18`", "1 2 5 10 18 4.5"),
        (Csv, "Name,Time\nTOTAL,3\nAnn,1\nBob,2", "line 2", "3 1 2"),
        (Csv, "Al,1\nBo,2\nSubtotal,3\nCy,5", "line 3", "1 2 3 5"),
        (Csv, &table("Kokku,18"), "line 6: the last time, 18, could be", "1 2 5 10 18"),
        (Csv, "Time\n1\n2\n5\n10\n18", "line 6", "1 2 5 10 18"),
        (List, "1 2 5 10 18", "the sum of the others", "1 2 5 10 18"),
        (Arguments, "Ann=1 Bob=2 Total=3", "`Total 3`", "1 2 3"),
    ]);
}

#[test]
fn a_name_with_a_word_of_the_rules_is_refused() {
    let names = [
        "Bridge length",
        "Min group",
        "TotalTime",
        "Answer:",
        "n =",
        "N",
        "max_time",
        "Torch-life",
        "CAPACITY",
        "Count Dracula",
    ];
    for name in names {
        assert_refused(&[(List, &list(&format!("{name} 30\n"), ""), "line 1", "30 1 2 5 10")]);
    }
    assert_refused(&[
        (Arguments, "1 2 5 10 cap=3", "`cap 3` could be a person, or a rule", "1 2 5 10 3"),
        (Yaml, "length: 100\nA: 100\nB: 50", "line 1: `length 100`", "100 100 50"),
        (Csv, &table("The wolves will be here in,17"), "line 6", "1 2 5 10 17"),
        (Csv, &format!("Three at a time\n{TABLE}"), "line 1: this could be a title, or hold a rule", CLASSIC),
        (Csv, &format!("Time limit: 15,\n{TABLE}"), "a title", CLASSIC),
        (Csv, "30,sec\n2,min", "line 1", "30 2"),
        (Csv, "Name,Start time\nAnn,9", "another time", "9"),
        (Csv, &format!("Times in seconds\n{TABLE}"), "a title", CLASSIC),
        (Csv, "time,carries_torch\n1,yes\n2,", "line 3: this empty cell", "1 2"),
    ]);
}

#[test]
fn a_count_is_left_out_only_above_a_single_line() {
    assert_read(&[
        (Csv, "4\n1,2,5,10", CLASSIC, "line 1: left out `4`"),
        (List, "4\n1 2 5 10", CLASSIC, "line 1: left out `4`, as the count"),
        (List, "# case 1\n2\n\n5, 10\n", "5 10", "line 2: left out `2`"),
    ]);
    let contests = [
        "4 1 2 5 10",
        "4\n1\n2\n5\n10",
        "3\n5\n8\n12",
        "4\n1 2\n5 10",
        "4 2\n1 2 10 5",
        "4 2\n1\n2\n10\n5",
        "3 2 100\n1 2 5",
        "1\n4\n1 2 5 10",
        "2\n4\n1 2 5 10\n1\n7",
        "4\n1 2 5 10\n0",
        "1\n\n4\n1\n2\n5\n10",
        "1\n\n3\n5\n8\n12",
    ];
    for text in contests {
        let all = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_refused(&[(List, text, "line 1: every number could be a time, or", &all)]);
        assert_eq!(reading(List, text).unwrap_err().remedies()[0], Remedy::Contest);
    }
    assert_refused(&[
        (Csv, "4\n1\n2\n5\n10", "could count", "4 1 2 5 10"),
        (List, &list("4\n", ""), "could count", "4 1 2 5 10"),
    ]);
}

#[test]
fn row_numbers_are_passed_over_and_other_columns_refused() {
    assert_read(&[
        (List, "1\t1\n2\t2\n3\t5\n4\t10", CLASSIC, "numbers the rows"),
        (List, "0\t1\n1\t2\n2\t5\n3\t10", CLASSIC, "numbers the rows"),
        (Tsv, "1\t1\n2\t2\n3\t5\n4\t10", CLASSIC, "numbers the rows"),
        (Csv, "1,1\n2,2\n3,5\n4,10", CLASSIC, "numbers the rows"),
        (Csv, "1,Ann,1\n2,Bob,2\n3,Cy,5\n4,Di,10", CLASSIC, "numbers the rows"),
        (Csv, "Person,Time\n1,1\n2,2\n3,5\n4,10", CLASSIC, ""),
        (List, "1 Ann 1\n2 Bob 2\n3 Cy 5\n4 Di 10", CLASSIC, ""),
        (List, "1 Ann=1\n2 Bob=2\n3 Cy=5\n4 Di=10", CLASSIC, ""),
        (List, "1. Ann: 1 min\n2. Bob: 2 min\n3) Cy 5 min\n4. Di = 10 min", CLASSIC, ""),
        (Csv, "Time,Age\n1,30\n2,40\n3,50", "1 2 3", "ignored the column `Age`"),
    ]);
    assert_refused(&[
        (List, "1 1\n2 2\n3 5\n4 10", "each line could be two people", "1 1 2 2 3 5 4 10"),
        (List, "1 60\n2 70\n5 80", "line 1", "1 60 2 70 5 80"),
        (List, "1\t60\n2\t70\n5\t80", "each row could be several people", "1 60 2 70 5 80"),
        (List, "1\t60\t9\n2\t70\t9\n5\t80\t9", "each row", "1 60 9 2 70 9 5 80 9"),
    ]);
    assert!(reading(Csv, "1,5\n2,5\n3,25").unwrap_err().message().contains("decimal comma"));
}

#[test]
fn the_parts_of_a_time_join_after_a_name_or_alone_on_a_line() {
    assert_read(&[
        (List, "1h30min 2h", "90 120", ""),
        (List, "1m30s, 2m, 5m", "90 120 300", ""),
        (List, "1h 30min\n2h", "90 120", ""),
        (List, "1 h 5 min 30 s\n1 min 30", "3930 90", ""),
        (List, "1 1/2\n4", "1.5 4", ""),
        (List, "Ann 1h 30min\nBob: 2 hours and 15 minutes", "90 135", ""),
        (List, "Ann=1min 30s Bob=2min", "90 120", ""),
        (List, "Ann 2 1/2 min, Bob 3 min", "2.5 3", ""),
        (Csv, "Time\n1h 30min\n2 1/2 h", "90 150", ""),
        (List, "1h; 30min", "60 30", ""),
        (List, "1h, 30min", "60 30", ""),
        (List, "2h, 1h, 30min", "120 60 30", ""),
        (List, "30s 1min 90s", "30 60 90", ""),
        (List, "1/3 1/2 3/4", "1/3 0.5 0.75", ""),
    ]);
    assert_refused(&[
        (List, "1h 30min 2h", "`1h 30min` could be one time", "60 30 120"),
        (List, "1 hr, 30 min\n2 hr", "`1 hr, 30 min`", "60 30 120"),
        (Arguments, "2min 1min 30s", "`1min 30s`", "120 60 30"),
        (Arguments, "1h 30min", "one time", "60 30"),
        (List, "1 1/2 4", "`1 1/2`", "1 0.5 4"),
        (List, "(1, 3, 8, 10; 20)", "this semicolon", "1 3 8 10 20"),
        (Csv, "1,3,8,10;20", "this semicolon", "1 3 8 10 20"),
    ]);
}

#[test]
fn a_clock_that_a_spreadsheet_may_have_changed_is_refused() {
    assert_read(&[
        (Csv, "Name,Hours\nAnn,1:30\nBob,25:30:00", "1.5 25.5", ""),
        (Csv, "Name,Time (h:mm)\nAnn,1:30\nBob,2:00", "1.5 2", ""),
        (Csv, "Time (hh:mm:ss)\n01:30:00\n02:00:00", "5400 7200", ""),
        (Csv, "Name,Minutes\nAnn,1:30\nBob,2h", "1.5 120", ""),
        (Csv, "Time\n00:01:00\n00:02:00", "60 120", ""),
        (Csv, "Time\n01:30:00\n02:00:05", "5400 7205", ""),
        (Yaml, "unit: h\npeople: [1:30, 2]", "1.5 2", ""),
        (Yaml, "people: ['1:30:00', '2:00']", "5400 120", ""),
        (List, "1:30 h, 0:45h", "90 45", ""),
        (List, "1:30 min, 2:00 min", "90 120", ""),
    ]);
    assert_refused(&[
        (
            Csv,
            "Time\n00:45:00\n01:30:00",
            "line 3: `01:30:00` could be 1 min 30 s, or 1 h 30 min",
            "2700 5400",
        ),
        (Csv, "Time\n01:30:00.000", "line 2", "5400"),
        (Csv, "Time (m:ss)\n01:30:00\n02:00:00", "line 2", "5400 7200"),
        (Csv, "Time (min)\n1:30\n25:30:00", "line 3", "1.5 1530"),
        (List, "Ann 1:30:00\nBob 2:00:00", "line 1", "5400 7200"),
        (Yaml, "Ann: 1:30:00\nBob: 2:00:00", "line 1", "5400 7200"),
        (List, "# in hours\n1:30", "line 2: `1:30`", "90"),
        (List, "2h\n1:30", "line 2: `1:30`", "7200 90"),
    ]);
    for (format, text) in
        [(Csv, "Name,Time\nAnn,01:30:00 AM"), (Csv, "Ann,12:30:00 PM"), (List, "Ann 01:30:00 AM")]
    {
        assert!(reading(format, text).unwrap_err().message().contains("a spreadsheet makes"), "{text}");
    }
}

#[test]
fn a_stated_unit_is_converted_to_the_one_asked_for() {
    let in_unit = |unit, format: Source, text: &str| format.read(text.as_bytes(), Some(unit), false);
    let cases = [
        (Csv, "Time (s)\n60\n120"),
        (Csv, "Name,Time\n,s\nAnn,60\nBob,120"),
        (List, "Times (s): 60 120"),
        (List, "Times in seconds:\n60\n120"),
        (List, "60 and 120 seconds"),
        (Toml, "unit = 's'\npeople = [60, 120]"),
        (Json, r#"{"unit": "s", "people": ["1:00", 120]}"#),
        (Yaml, "unit: s\npeople: [60, {time: 120}]"),
    ];
    for (format, text) in cases {
        assert_eq!(outcome(in_unit(Unit::Minutes, format, text)), Ok(("1 2".into(), vec![])), "{text}");
    }
    let rules = "unit = 's'\nlimit = 600\napart = [[1, 60]]\npeople = [1, 60, 3600]";
    let puzzle = in_unit(Unit::Minutes, Toml, rules).unwrap().builder.build().unwrap();
    assert_eq!(
        (puzzle.limit(), puzzle.apart()[0].0.index(), puzzle.apart()[0].1.index()),
        (Some(10.into()), 0, 1)
    );
    assert!(
        in_unit(Unit::Seconds, Arguments, "30 2 min").unwrap_err().message().contains("only of the last")
    );

    for (format, text) in
        [(List, "1:30 2:00"), (Csv, "Time\n01:30:00\n02:00:00"), (Toml, "people = ['1:30', '2:00']")]
    {
        assert_eq!(outcome(in_unit(Unit::Hours, format, text)).unwrap().0, "1.5 2", "{text}");
    }
    assert_eq!(outcome(in_unit(Unit::Hours, Csv, "Time (m:ss)\n30:00")).unwrap().0, "0.5");
}

#[test]
fn anything_else_is_a_person_in_silence() {
    let cases = [
        (Arguments, "4 1 2 5 10"),
        (Arguments, "1 2 5 10 18"),
        (Arguments, "Ann=1 Bob=2 3"),
        (List, "1 2 3"),
        (List, "3 5 8 12"),
        (List, "3, 3, 9, 10"),
        (List, "1\n2\n5\n8"),
        (List, "1\n2\n5\n10"),
        (List, "1\n2\n10\n5"),
        (List, "1\n\n2\n\n5\n\n10"),
        (List, "1\n3\n6\n8\n12"),
        (List, "1 2\n5 10"),
        (List, "0 0 0 0 0"),
        (List, "Ann, 1; Bob, 2"),
        (List, "Times: 4 1 2 5 10"),
        (List, "Agent 47\t7\nAnn\t1"),
        (List, "L 1\nM 2\nN 5"),
        (List, "Max 1\nBridget 2\nAgent 47: 5\nThe Edge 10"),
        (List, "me 1\nlab assistant 2\nthe old janitor 5\nLudwig van Beethoven 10"),
        (Csv, "Name,Time\nAnn,1\nBob,2\nCy,3"),
        (Csv, "Name,Time\nMin,2\nWill,1\nSummer,5\nMax Burns,30"),
        (Csv, "Name,Time\nAnn,1\nBob,2\n,3\nDi,10"),
        (Csv, "Time\n3\n9\n5\n10"),
        (Json, r#"[4, 1, 2, 5, {"name": "Total", "time": 12}]"#),
    ];
    for (format, text) in cases {
        assert_eq!(reading(format, text).map(|(_, notes)| notes), Ok(vec![]), "{text:?}");
    }
}

#[test]
fn a_crowd_has_the_same_rules() {
    let times = || (0..12_000u64).map(|index| 100 + index * index % 997);
    let join = |gap: &str| times().map(|time| time.to_string()).collect::<Vec<_>>().join(gap);
    let all = join(" ");
    let sum = times().sum::<u64>();
    let rows = |row: fn((u64, u64)) -> String| times().zip(1..).map(row).collect::<String>();
    assert_read(&[
        (List, &join("\n"), &all, ""),
        (List, &format!("12000\n{all}\n"), &all, "as the count"),
        (List, &rows(|(time, row)| format!("{row}\t{time}\n")), &all, "numbers the rows"),
        (
            Csv,
            &format!("{},{sum}", rows(|(time, row)| format!("P{row},{time}\n"))),
            &all,
            "line 12001: left out",
        ),
        (
            List,
            &format!("{}{sum}", rows(|(time, row)| format!("P{row} {time}\n"))),
            &all,
            "line 12001: left out",
        ),
    ]);
    assert_refused(&[
        (List, &format!("12000\n{}", join("\n")), "could count", &format!("12000 {all}")),
        (List, &format!("{}\n{sum}\n\n", join("\n")), "line 12001: the last time", &format!("{all} {sum}")),
    ]);
}

/// Files of 2 to 12 named people, in each layout, line end and encoding.
#[test]
fn honest_files_are_read_alike_and_in_silence_however_they_are_saved() {
    let names = "Ann,Bob,Cy,Di,Max,Min,Will,May,Summer,Bridget,Grandma,Dad,Zoë,José,李明,Mary Ann,Jean-Luc,O'Neil,\
        McCoy,The Edge,Dr. Watson,old man,van Gogh,Иван,Tim,Timo,Sumi,Capri,Noor,Ngozi";
    let layouts = [
        (Csv, "Name,Time\n", ","),
        (Csv, "Walker;Minutes\n", ";"),
        (Csv, "", ","),
        (Tsv, "name\ttime\n", "\t"),
        (List, "Name | Time\n", " | "),
        (List, "", " "),
        (List, "", "="),
        (List, "", " takes "),
        (Yaml, "", ": "),
    ];
    let mut dice = Pcg64::seed_from_u64(18);
    let mut refused = 0;
    let mut below = |bound: usize| dice.next_u64() as usize % bound;
    for _ in 0..1000 {
        let mut names: Vec<_> = names.split(',').collect();
        let slowest = [10, 20, 60][below(3)];
        let mut times: Vec<_> = (0..2 + below(11)).map(|_| 1 + below(slowest)).collect();
        if below(2) == 0 {
            times.sort_unstable();
        }
        let people: Vec<_> = times.iter().map(|time| (names.swap_remove(below(names.len())), time)).collect();
        let found = layouts.map(|(format, header, gap)| {
            let rows: String = people.iter().map(|(name, time)| format!("{name}{gap}{time}\n")).collect();
            let text = format!("{header}{rows}").replace('\n', ["\n", "\r\n", "\r"][below(3)]);
            let bytes = match below(3) {
                0 => text.into_bytes(),
                1 => format!("\u{feff}{text}").into_bytes(),
                _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            };
            outcome(format.read(&bytes, None, false)).ok()
        });
        let expected = (times.iter().map(usize::to_string).collect::<Vec<_>>().join(" "), vec![]);
        assert!(found.iter().all(|one| *one == found[0]), "{people:?}: {found:?}");
        assert!(found[0].as_ref().is_none_or(|one| *one == expected), "{people:?}: {found:?}");
        refused += usize::from(found[0].is_none());
    }
    assert!(refused < 10, "{refused} were refused");
}
