//! What `--explain` prints.

use std::io::{self, Write};

use anstyle::Style;
use torchbridge::Puzzle;
use torchbridge::explanation::{Cases, Part};

use super::table::{self, Align};
use super::{GOOD, Look, STRONG, duration, without_column_rule};

pub fn write(out: &mut impl Write, look: Look, puzzle: &Puzzle, parts: &[Part]) -> io::Result<()> {
    if !parts.is_empty() {
        writeln!(out, "\n{}", look.paint(STRONG, "Why:"))?;
    }
    parts.iter().try_for_each(|part| match part {
        Part::Sentence(sentence) => look.paragraph(out, Style::new(), sentence),
        Part::Cases(cases) => write_cases(out, look, puzzle, cases),
    })
}

fn write_cases(out: &mut impl Write, look: Look, puzzle: &Puzzle, cases: &Cases) -> io::Result<()> {
    let rows = cases.rows.iter().map(|case| {
        let cells = [
            case.trips_without.clone(),
            case.over.clone(),
            case.returns.clone(),
            duration(puzzle, case.at_least),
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
