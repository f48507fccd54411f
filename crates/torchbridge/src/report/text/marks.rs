//! What `check` prints for a class.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::table::{self, Align};
use super::{Look, grounds, style_of, summary};
use crate::check::Judgement;
use crate::error::printable;
use crate::read::Answers;
use crate::words::{commas, counted, shortened};
use crate::{Puzzle, Time};

/// A row for each of `answers`, with its judgement, and then how many had each verdict.
pub fn marks(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    answers: &Answers,
    judgements: &[Judgement],
) -> io::Result<()> {
    let number = |time: Option<Time>| time.map(|time| time.to_string()).unwrap_or_default();
    let rows = answers.writers().zip(judgements).zip(1..).map(|((who, one), place): (_, u64)| {
        let (who, verdict) = (printable(&shortened(&who, 40)), one.verdict.to_string());
        let cells =
            [place.to_string(), who, verdict, number(one.total), number(one.claimed), grounds(puzzle, one)];
        (style_of(one.verdict), cells)
    });
    let [place, total, claimed] = ["No.", "Total", "Claimed"].map(|name| (name, Align::Right));
    let [who, verdict, reason] = ["Who", "Verdict", "Reason"].map(|name| (name, Align::Left));
    writeln!(out, "{}\n", summary(puzzle))?;
    table::write(out, look, [place, who, verdict, total, claimed, reason], &rows.collect::<Vec<_>>())?;
    writeln!(out, "\n{}", tally(judgements))
}

/// "3 answers: 2 optimal, 1 slower."
pub fn tally(judgements: &[Judgement]) -> String {
    let mut counts = BTreeMap::new();
    judgements.iter().for_each(|one| *counts.entry(one.verdict).or_insert(0u64) += 1);
    let counts: Vec<_> =
        counts.iter().map(|(verdict, count)| format!("{} {verdict}", commas(count))).collect();
    format!("{}: {}.", counted(judgements.len(), "answer", "answers"), counts.join(", "))
}
