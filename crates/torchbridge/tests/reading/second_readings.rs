//! A row that is no person is left out or pointed at, and an honest file is read without a word.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use torchbridge::read::Format::{Arguments, Csv, List, Tsv, Yaml};
use torchbridge::read::{self, Format};

const TABLE: &str = "Name,Time\nAnn,1\nBob,2\nCy,5\nDi,10\n";
const NAMED: &str = "Ann 1\nBob 2\nCy 5\nDi 10\n";
const CLASSIC: &str = "1 2 5 10";

/// The times that are read, and the warnings.
fn reading(format: Format, text: &str) -> (String, Vec<String>) {
    let reading =
        read::puzzle(text.as_bytes(), format, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let puzzle = reading.builder.build().unwrap();
    let times: Vec<_> = puzzle.people().map(|person| puzzle.time(person).to_string()).collect();
    (times.join(" "), reading.warnings)
}

/// Each text gives its times and a warning with its words, or none if there are no words, whatever its line ends.
#[track_caller]
fn assert_each(cases: &[(Format, &str, &str, &str)]) {
    let mut wrong = String::new();
    for &(format, text, expected, words) in cases {
        for end in ["\n", "\r\n", "\r"] {
            let (times, warnings) = reading(format, &text.replace('\n', end));
            let is_told = if words.is_empty() {
                warnings.is_empty()
            } else {
                warnings.iter().any(|told| told.contains(words))
            };
            if times != expected || !is_told {
                writeln!(wrong, "{text:?} with {end:?} gave {times} and {warnings:?}").unwrap();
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
fn a_summary_is_left_out_when_its_number_and_its_label_agree() {
    assert_each(&[
        (Csv, &table(",18"), CLASSIC, "line 6: left out `18`, as the sum"),
        (Csv, &table(",\nTotal:,18"), CLASSIC, "line 7: left out `Total: 18`, as the sum"),
        (Csv, &table("Gesamt:,18"), CLASSIC, "left out `Gesamt: 18`"),
        (Csv, &table("Mean,4.5"), CLASSIC, "left out `Mean 4.5`, as the mean"),
        (Csv, &table(",4.5"), CLASSIC, "as the mean"),
        (Csv, &table("Count,4\nSum,18\nAverage,4.5"), CLASSIC, "line 6: left out `Count 4`"),
        (Csv, &table("Total time,17"), CLASSIC, "as the answer"),
        (Csv, "Name,Time\nTOTAL,18\nAnn,1\nBob,2\nCy,5\nDi,10", CLASSIC, "line 2: left out"),
        (Csv, "No,Name,Time\n1,Ann,1\n2,Bob,2\n3,Cy,5\n4,Di,10\nTotal,,18", CLASSIC, "left out `18`"),
        (Csv, "Name;Time\nAnn;1\nBob;2\nCy;4\n;2,33", "1 2 4", "as the mean"),
        (Csv, "Name,Time\nAnn,0:30\nBob,1:00\nCy,2:00\nTotal,3:30", "30 60 120", "as the sum"),
        (List, "|Name|Time|\n|-|-|\n|Ann|1|\n|Bob|2|\n|**Total**|**3**|", "1 2", "line 5: left out"),
        (List, &list("", "Total 18"), CLASSIC, "as the sum"),
        (List, &list("", "18"), CLASSIC, "as the sum"),
        (List, &list("", "Answer: 17"), CLASSIC, "as the answer"),
        (List, &list("", "expected = 17"), CLASSIC, "as the answer"),
        (Yaml, "Ann: 1\nBob: 2\nCy: 5\nDi: 10\ntotal: 18", CLASSIC, "line 5: left out"),
    ]);
}

#[test]
fn a_summary_that_could_be_a_person_stays_with_a_warning() {
    assert_each(&[
        (
            Csv,
            &table("Summe,18"),
            "1 2 5 10 18",
            "line 6: took `Summe 18` for a person, but it could be the sum",
        ),
        (Csv, &table("合计,18"), "1 2 5 10 18", "the sum"),
        (Csv, &table("Moyenne,4.5"), "1 2 5 10 4.5", "the mean"),
        (Csv, &table("Summe,18\nMittel,4.5\nStdAbw,4.04"), "1 2 5 10 18 4.5 4.04", "line 8: took `StdAbw"),
        (Csv, &table("Count Dracula,4"), "1 2 5 10 4", "the count"),
        (Csv, &table("Avg,5"), "1 2 5 10 5", "the mean"),
        (Csv, &table("Std,4.04"), "1 2 5 10 4.04", "took `Std 4.04`"),
        (Csv, "Ann,5\nBob,5\nMean,5", "5 5 5", "took `Mean 5`"),
        (Csv, "Ann,1.3\nBob,2.4\nCy,5.4\nSumme,9.2", "1.3 2.4 5.4 9.2", "the sum"),
        (Csv, "Ann,1\nBob,2\nSumme,3\nMittel,1.5", "1 2 3 1.5", "line 3: took `Summe 3`"),
        (Csv, "Al,1\nBo,2\nRot,3\nCy,5\nDi,10\nBlau,15\nAlle,18", "1 2 3 5 10 15 18", "subtotals"),
        (Csv, &table("Summe,18\nAnzahl,4"), "1 2 5 10 18 4", "line 7: took `Anzahl 4`"),
        (List, "Ann 1, Bob 2, Cy 5, Summe 8", "1 2 5 8", "the sum"),
        (Csv, "1,2,5,10,18", "1 2 5 10 18", "the sum"),
        (Csv, &table("Max,10"), "1 2 5 10 10", "the slowest"),
        (Csv, &table("Mediana,3.5"), "1 2 5 10 3.5", "the median"),
        (Csv, &table("Anzahl,4"), "1 2 5 10 4", "the count"),
        (Csv, &table("Lösung,17"), "1 2 5 10 17", "the answer"),
        (Csv, "Name,Time\nAnn,1\nBob,2\nCy,3", "1 2 3", "line 4: took `Cy 3`"),
        (Csv, "Name,Time\nAnn,1\nBob,2\n,3", "1 2 3", "the sum"),
        (Csv, "Time\n1\n2\n5\n10\n18", "1 2 5 10 18", "the sum"),
        (List, "1\n2\n5\n10\n18", "1 2 5 10 18", "line 5: took `18`"),
    ]);
}

#[test]
fn a_rule_or_a_count_is_known_by_how_it_is_written() {
    assert_each(&[
        (List, &list("n=4\n", ""), CLASSIC, "line 1: left out `n 4`, as the count"),
        (List, &list("4\n", ""), CLASSIC, "as the count"),
        (List, "n = 4\n1 2 5 10", CLASSIC, "as the count"),
        (List, &list("k=4\n", ""), "4 1 2 5 10", "took `k 4`"),
        (List, &list("N=4\n", ""), "4 1 2 5 10", "could be the count"),
        (List, &list("n=4\nk=2\n", ""), "2 1 2 5 10", "line 2: took `k 2`"),
        (List, &list("Zeitlimit 30\n", ""), "30 1 2 5 10", "the time limit"),
        (List, &list("Budget 30\n", ""), "30 1 2 5 10", "the time limit"),
        (List, &list("", "\nFrist 20"), "1 2 5 10 20", "line 6: took `Frist 20`"),
        (List, &list("Kapazität 2\n", ""), "2 1 2 5 10", "took `Kapazität 2`"),
        (List, &list("", "Frist: 15"), "1 2 5 10 15", "took `Frist 15`"),
        (List, &list("", "Max 30"), "1 2 5 10 30", "the time limit"),
        (List, "A=1\nB=2\nC=5\nD=10\nT=15", "1 2 5 10 15", "took `T 15`"),
        (List, "t1=1 t2=2 t3=5 t4=10 k=2", "1 2 5 10 2", "took `k 2`"),
        (List, &list("", "Seats = 3"), "1 2 5 10 3", "took `Seats 3`"),
        (List, &list("", "The torch lasts 15 minutes"), "1 2 5 10 15", "took `The torch lasts 15`"),
        (List, "Ann 1\nBob 2 or 3\nCy 5\nDi 10", "1 2 3 5 10", "line 2: took `or 3`"),
        (List, "1 2 5 10\n17", "1 2 5 10 17", "the answer"),
        (List, "30\n1 2 5 10", "30 1 2 5 10", "the time limit"),
        (Arguments, "1 2 5 10 cap=3", "1 2 5 10 3", "took `cap 3`"),
        (Yaml, "length: 100\nA: 100\nB: 50\nC: 20\nD: 10", "100 100 50 20 10", "line 1: took `length 100`"),
    ]);
    for rule in [
        "Total-Time 30",
        "max_time 30",
        "maxTime: 30",
        "Torch life: 15",
        "Total: 19",
        "capacity=4",
        "max people 4",
    ] {
        let error = read::puzzle(list(&format!("{rule}\n"), "").as_bytes(), List, None).unwrap_err();
        assert!(
            error.to_string().starts_with("line 1") && error.message().contains("not look like a person"),
            "{error}"
        );
    }
}

#[test]
fn counts_and_row_numbers_are_found() {
    assert_each(&[
        (List, "4\n1 2 5 10", CLASSIC, "line 1: took `4` for the count"),
        (List, "4 1 2 5 10", "4 1 2 5 10", "`4` could be the count of the 4 people"),
        (List, "# case 1\n4\n1\n2\n5\n10", "4 1 2 5 10", "line 2: took every number"),
        (Csv, "4\n1\n2\n5\n10", "4 1 2 5 10", "could be the count"),
        (List, "1\n\n4\n1\n2\n5\n10", "1 4 1 2 5 10", "could count cases"),
        (List, "2\n4\n1 2 5 10\n1\n7", "2 4 1 2 5 10 1 7", "could count cases"),
        (List, "4, 1, 2, 5, 10", "4 1 2 5 10", "could be the count"),
        (List, "4\n1 2 5 10\n0", "4 1 2 5 10 0", "could count the people"),
        (List, "4 1 2 5 10\n17", "4 1 2 5 10 17", "the rest of its line"),
        (List, "3 2 100\n1 2 5", "3 2 100 1 2 5", "could count the people"),
        (List, "1 2 3 4\n1 2 5 10", "1 2 3 4 1 2 5 10", "could number the times"),
        (List, "1\t1\n2\t2\n3\t5\n\t8", "1 1 2 2 3 5 8", "could be one person"),
        (List, "4 2\n1 2 5 10", "4 2 1 2 5 10", "could count the people"),
        (List, "100 3\n24 60\n10 40\n18 50", "100 3 24 60 10 40 18 50", "could be one person"),
        (List, "1\t1\n2\t2\n3\t5\n4\t10", CLASSIC, "runs from 1 to 4, for row numbers"),
        (List, "0\t1\n1\t2\n2\t5\n3\t10", CLASSIC, "runs from 0 to 3"),
        (List, "1 1\n2 2\n3 5\n4 10", "1 1 2 2 3 5 4 10", "could be row numbers"),
        (List, "1 - 1 min\n2 - 2 min\n3 - 5 min", "1 1 2 2 3 5", "could be row numbers"),
        (List, "1\t60\n2\t70\n5\t80\n10\t90", "1 60 2 70 5 80 10 90", "could be one person"),
        (Tsv, "1\t1\n2\t2\n3\t5\n4\t10", CLASSIC, "numbers the rows"),
        (Csv, "1,Ann,1\n2,Bob,2\n3,Cy,5\n4,Di,10", CLASSIC, "numbers the rows"),
    ]);
}

#[test]
fn the_parts_of_a_time_join_when_they_touch_or_follow_a_name() {
    assert_each(&[
        (List, "1h30min 2h", "90 120", ""),
        (List, "1m30s, 2m, 5m", "90 120 300", ""),
        (List, "1h30 1h05m30s", "5400 3930", ""),
        (List, "Ann 1h 30min\nBob: 2 hours and 15 minutes", "90 135", ""),
        (List, "Ann=1min 30s Bob=2min", "90 120", ""),
        (Csv, "Time\n1h 30min\n2h", "90 120", ""),
        (List, "1h; 30min", "60 30", ""),
        (List, "2h, 1h, 30min", "120 60 30", ""),
        (List, "1 hr, 30 min\n2 hr", "60 30 120", "took `1 hr, 30 min` for two"),
        (List, "30s 1min 90s", "30 60 90", ""),
        (
            List,
            "1h 30min\n2h",
            "60 30 120",
            "line 1: took `1h 30min` for two people, but it could be one time; write `1h30min`",
        ),
        (Arguments, "1min 30s 2min", "60 30 120", "`1min30s`"),
        (List, "2 min\n1 min 30", "2 1 30", "line 2: took `1 min 30` for two"),
        (List, "1 1/2\n4", "1 0.5 4", "write `1.5`"),
    ]);
}

#[test]
fn a_clock_is_read_in_the_unit_that_is_stated() {
    assert_each(&[
        (Csv, "Name,Hours\nAnn,1:30\nBob,2:00", "1.5 2", ""),
        (Csv, "Name,Time (h:mm)\nAnn,1:30\nBob,2:00", "1.5 2", ""),
        (Csv, "Name,Hours\nAnn,1:30:00\nBob,2", "1.5 2", ""),
        (Csv, "Name,Minutes\nAnn,1:30\nBob,2:00", "1.5 2", ""),
        (Yaml, "unit: h\npeople: [1:30, 2]", "1.5 2", ""),
        (List, "1:30 h, 0:45h", "90 45", ""),
        (List, "1:30 min, 2:00 min", "90 120", ""),
        (List, "# in hours\n1:30", "90", "line 2: took `1:30`"),
        (List, "2h\n1:30", "7200 90", "line 2: took `1:30` for minutes and seconds"),
        (Csv, "Time\n2h\n1:30", "7200 90", "line 3: took `1:30` for minutes and seconds"),
        (Csv, "Time (m:ss)\n01:30:00\n02:00:00", "5400 7200", "line 2: took `01:30:00`"),
        (Csv, "Time (min)\n01:30:00\n02:00:00", "90 120", "line 2: took `01:30:00`"),
        (List, "1, 2, 5 and 10 seconds", CLASSIC, "took the unit of `10 seconds` for the times before it"),
    ]);
}

#[test]
fn honest_files_get_no_warning() {
    let cases = [
        (Arguments, "4 1 2 5 10"),
        (Arguments, "A=1 B=2 C=5 D=8"),
        (List, "1 2 3"),
        (List, "3, 5, 9, 10"),
        (List, "1 2 5 8"),
        (List, "Walker 1: 1\nWalker 2: 2\nWalker 3: 3"),
        (List, "Al 3\nBo 6\nCy 6\nDi 8\nEd 8\nFi 23"),
        (List, "1\n2\n5\n10\n20"),
        (List, "Unit 1: 3\nUnit 2: 5\nUnit 3: 9"),
        (List, "A 1\nB 2\nC 5\nD 10"),
        (List, "[3, 1, 2, 5]"),
        (List, "1\n2\n5\n10"),
        (List, "1\n3\n6\n8\n12"),
        (List, "10\n5\n2\n1"),
        (List, "5\n5\n5\n5"),
        (List, "1\n2\n3\n5\n8\n13"),
        (List, "Ann=1 2 5 10"),
        (List, "Tom 1\nAnn 2\nDad 5\nGrandma 10"),
        (List, "me 1\nassistant 2\njanitor 5\nprofessor 10"),
        (List, "Ann 1\nMary Ann: 2\nZoë, 5\n- Agent 47 = 10"),
        (Csv, "Name,Time\nBuzz,5\nWoody,10\nRex,20\nHamm,25"),
        (Csv, "Name,Time\nMin,2\nAnn,1\nSummer,5\nMax,30"),
        (Csv, "Name,Time\nAnn,1\nBob,2\nCy,5\nMax Burns,10"),
        (Csv, "Name,Time\nAnn,3\nBob,5\nCy,9\nDi,10"),
        (Csv, "Name,Time\nAnn,1\n,2\nCy,5\nDi,10"),
        (Csv, "Time\n3\n5\n9\n10"),
    ];
    for (format, text) in cases {
        assert_eq!(reading(format, text).1, [""; 0], "{text:?}");
    }
}

#[test]
fn a_crowd_is_weighed_too() {
    let times = || (0..12_000u64).map(|index| 100 + index * index % 997);
    let join = |gap: &str| times().map(|time| time.to_string()).collect::<Vec<_>>().join(gap);
    let (all, sum) = (join(" "), times().sum::<u64>());
    let numbered: String = times().zip(1..).map(|(time, row)| format!("{row}\t{time}\n")).collect();
    let named: String = times().zip(1..).map(|(time, row)| format!("P{row},{time}\n")).collect();
    assert_each(&[
        (List, &join("\n"), &all, ""),
        (List, &format!("12000\n{all}\n"), &all, "for the count"),
        (List, &format!("12000\n{}", join("\n")), &format!("12000 {all}"), "could be the count"),
        (List, &format!("{}\n{sum}\n", join("\n")), &format!("{all} {sum}"), "line 12001: took"),
        (List, &numbered, &all, "from 1 to 12000"),
        (Csv, &format!("{named},{sum}"), &all, "line 12001: left out"),
    ]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Whatever a sum is called, it is pointed at. People who are written alike are never left out.
    #[test]
    fn a_sum_never_passes_in_silence(times in prop::collection::vec(1..50u64, 2..12), label in "[A-Z][a-z]{5}") {
        let rows: String = times.iter().zip('A'..).map(|(time, name)| format!("{name},{time}\n")).collect();
        let all: Vec<_> = times.iter().map(u64::to_string).collect();
        prop_assert_eq!(reading(Csv, &rows).0, all.join(" "));
        let (_, warnings) = reading(Csv, &format!("{rows}{label},{}", times.iter().sum::<u64>()));
        let line = format!("line {}:", times.len() + 1);
        prop_assert!(warnings.iter().any(|warning| warning.starts_with(&line)), "{warnings:?}");
    }
}
