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
    after.iter().try_for_each(|sentence| look.paragraph(out, Style::new(), sentence))
}

fn write_cases(out: &mut impl Write, look: Look, puzzle: &Puzzle, cases: &Cases) -> io::Result<()> {
    let rows = cases.rows.iter().map(|case| {
        let cells = [
            case.trips_without.clone(),
            case.over.clone(),
            case.returns.clone(),
            puzzle.duration(case.at_least),
        ];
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
