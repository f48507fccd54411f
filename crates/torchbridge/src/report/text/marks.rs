//! What `check` prints for a class.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::table::{self, Column, Row};
use super::{Look, grounds, style_of, summary};
use crate::Time;
use crate::check::{Judgement, Marks, Verdict};
use crate::error::{printable, quoted};
use crate::text::lines;
use crate::words::{commas, counted, shortened};

/// Longer names and answers are cut short. The CSV has them whole.
const NAME_BYTES: usize = 40;
const ANSWER_BYTES: usize = 400;

/// A row for each pupil, with the words of any answer that got no verdict, and then how many had each verdict.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn marks(out: &mut impl Write, look: Look, marks: &Marks) -> io::Result<()> {
    let puzzle = &marks.puzzle;
    let number = |time: Option<Time>| time.map(|time| time.to_string()).unwrap_or_default();
    let pupils = marks.answers.writers(&[marks.column]).zip(&marks.judgements).zip(marks.unread());
    let mut rows = Vec::new();
    for (((who, one), unread), place) in pupils.zip(1u64..) {
        let cells = [
            place.to_string(),
            writer(&who),
            one.verdict.to_string(),
            number(one.total),
            number(one.claimed),
            grounds(puzzle, one),
        ];
        rows.push(Row { style: style_of(one.verdict), cells });
        if let Some(words) = unread {
            let blank = String::new;
            let wrote = format!("they wrote: {}", on_one_line(words));
            rows.push(Row::plain([blank(), blank(), blank(), blank(), blank(), wrote]));
        }
    }
    let [place, total, claimed] = ["No.", "Total", "Claimed"].map(Column::right);
    let [who, verdict, reason] = ["Who", "Verdict", "Reason"].map(Column::left);
    writeln!(out, "{}\n{}\n", summary(puzzle), marked_column(marks))?;
    table::write(out, look, [place, who, verdict, total, claimed, reason], &rows)?;
    writeln!(out, "\n{}", tally(&marks.judgements))
}

pub(super) fn writer(who: &str) -> String {
    printable(&shortened(who, NAME_BYTES))
}

pub(super) fn on_one_line(words: &str) -> String {
    let lines: Vec<_> = lines(words).map(str::trim).filter(|line| !line.is_empty()).collect();
    printable(&shortened(&lines.join(" / "), ANSWER_BYTES))
}

/// "Marked column 2, `Your answer`".
pub fn marked_column(marks: &Marks) -> String {
    format!("Marked column {}, {}", marks.column + 1, quoted(marks.heading()))
}

/// "3 answers: 2 optimal, 1 slower."
pub fn tally(judgements: &[Judgement]) -> String {
    tally_by(judgements, |verdict| verdict.to_string())
}

/// The same for a pupil to read: "3 answers: 2 fastest, 1 slower."
pub fn tally_in_words(judgements: &[Judgement]) -> String {
    tally_by(judgements, |verdict| verdict.in_words().into())
}

fn tally_by(judgements: &[Judgement], name: fn(Verdict) -> String) -> String {
    let mut counts = BTreeMap::new();
    for judgement in judgements {
        *counts.entry(judgement.verdict).or_insert(0u64) += 1;
    }
    let counts: Vec<_> =
        counts.iter().map(|(&verdict, count)| format!("{} {}", commas(count), name(verdict))).collect();
    format!("{}: {}.", counted(judgements.len(), "answer", "answers"), counts.join(", "))
}
