//! Why nothing is faster.

use std::io::{self, Write};

use crate::Puzzle;
use crate::solve::{Cases, Explanation};
use anstyle::Style;

use super::table::{self, Align};
use super::{GOOD, Look, STRONG, without_column_rule};

pub(super) fn write(out: &mut impl Write, look: Look, puzzle: &Puzzle, why: &Explanation) -> io::Result<()> {
    let (before, cases, after) = why.with_table();
    writeln!(out, "\n{}", look.paint(STRONG, "Why:"))?;
    before.iter().try_for_each(|sentence| look.paragraph(out, Style::new(), sentence))?;
    cases.map_or(Ok(()), |cases| write_cases(out, look, puzzle, cases))?;
    let mut after = after.iter().map(String::as_str).chain(where_to_find_prices(why));
    after.try_for_each(|sentence| look.paragraph(out, Style::new(), sentence))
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
        (if case.is_best { GOOD } else { Style::new() }, cells)
    });
    let [without, over, returns, at_least] =
        cases.headings.each_ref().map(|heading| without_column_rule(heading));
    let columns =
        [(&*without, Align::Left), (&over, Align::Left), (&returns, Align::Left), (&at_least, Align::Right)];
    writeln!(out)?;
    table::write(out, look, columns, &rows.collect::<Vec<_>>())?;
    writeln!(out)
}
