//! Why nothing is faster.

use std::io::{self, Write};

use anstyle::Style;

use super::table::{self, Column, Row};
use super::{GOOD, Look, STRONG, without_column_rule};
use crate::Puzzle;
use crate::solve::{Cases, Explanation};

pub(super) fn write(out: &mut impl Write, look: Look, puzzle: &Puzzle, why: &Explanation) -> io::Result<()> {
    let (before, cases, after) = why.with_table();
    writeln!(out, "\n{}", look.paint(STRONG, "Why:"))?;
    for sentence in before {
        look.paragraph(out, Style::new(), sentence)?;
    }
    if let Some(cases) = cases {
        write_cases(out, look, puzzle, cases)?;
    }
    for sentence in after.iter().map(String::as_str).chain(where_to_find_prices(why)) {
        look.paragraph(out, Style::new(), sentence)?;
    }
    Ok(())
}

/// How the command gives the prices that an explanation leaves out, if it does.
pub fn where_to_find_prices(why: &Explanation) -> Option<&'static str> {
    let sentence =
        "The command `torchbridge solve --proof FILE` writes a proof by prices that anyone can check.";
    why.leaves_out_prices().then_some(sentence)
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
