//! The idea, a search's turns, and why nothing is faster.

use std::io::{self, Write};

use anstyle::Style;

use super::table::{self, Column, Row};
use super::{GOOD, Look, STRONG, without_column_rule};
use crate::Puzzle;
use crate::solve::{Cases, Explanation, Reasoning, Turns};

pub(super) fn write(out: &mut impl Write, look: Look, puzzle: &Puzzle, why: &Explanation) -> io::Result<()> {
    write_section(out, look, "The idea:", why.idea())?;
    if let Some(turns) = why.turns() {
        write_section(out, look, "The search:", &turns.rules)?;
        write_turns(out, look, turns)?;
    }
    if !why.proof().is_empty() {
        write_proof(out, look, puzzle, why.proof())?;
    }
    Ok(())
}

fn write_section(out: &mut impl Write, look: Look, heading: &str, sentences: &[String]) -> io::Result<()> {
    writeln!(out, "\n{}", look.paint(STRONG, heading))?;
    sentences.iter().try_for_each(|sentence| look.paragraph(out, Style::new(), sentence))
}

fn write_proof(out: &mut impl Write, look: Look, puzzle: &Puzzle, proof: &Reasoning) -> io::Result<()> {
    write_section(out, look, "The proof:", &proof.before)?;
    if let Some(cases) = &proof.cases {
        write_cases(out, look, puzzle, cases)?;
    }
    proof.after.iter().try_for_each(|sentence| look.paragraph(out, Style::new(), sentence))
}

fn write_turns(out: &mut impl Write, look: Look, turns: &Turns) -> io::Result<()> {
    let rows = turns.turns.iter().zip(1usize..).map(|(turn, number)| {
        let settled = turn.settled;
        let cells = [
            number.to_string(),
            turn.near.clone(),
            turn.far.clone(),
            settled.time.to_string(),
            settled.estimate.unwrap_or_default().to_string(),
            settled.sum.to_string(),
            turn.came_from.clone(),
            turn.tie.clone(),
        ];
        Row::plain(cells.map(|cell| without_column_rule(&cell)))
    });
    let [number, so_far, estimate, sum] = ["Turn", "So far", "Estimate", "Sum"].map(Column::right);
    let [near, far, from, tie] = ["Near bank", "Far bank", "From", "Tie"].map(Column::left);
    writeln!(out)?;
    table::write(out, look, [number, near, far, so_far, estimate, sum, from, tie], &rows.collect::<Vec<_>>())
}

fn write_cases(out: &mut impl Write, look: Look, puzzle: &Puzzle, cases: &Cases) -> io::Result<()> {
    let rows = cases.rows.iter().cloned().map(|case| {
        let cells = [case.trips_without, case.over, case.returns, puzzle.duration(case.at_least)];
        Row { style: if case.is_best { GOOD } else { Style::new() }, cells }
    });
    let [without, over, returns, at_least] =
        cases.headings.each_ref().map(|heading| without_column_rule(heading));
    let columns =
        [Column::left(&without), Column::left(&over), Column::left(&returns), Column::right(&at_least)];
    writeln!(out)?;
    table::write(out, look, columns, &rows.collect::<Vec<_>>())?;
    writeln!(out)
}
