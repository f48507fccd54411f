//! What `compare` prints.

use std::io::{self, Write};

use anstyle::Style;

use super::solution::{effort, headline};
use super::table::{self, Column, Row};
use super::{Look, STRONG, summary};
use crate::report::comparison::Run;
use crate::{ErrorKind, Method, Puzzle};

/// A table of methods side by side, and what they settle.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn comparison(out: &mut impl Write, look: Look, puzzle: &Puzzle, runs: &[Run]) -> io::Result<()> {
    writeln!(out, "{}\n", summary(puzzle))?;
    let rows: Vec<_> = runs.iter().map(|run| Row::plain(cells(puzzle, run))).collect();
    let [method, proved, work, notes] = ["Method", "Proved", "Work", "Notes"].map(Column::left);
    let [total, time] = ["Total", "Time"].map(Column::right);
    table::write(out, look, [method, total, proved, work, time, notes], &rows)?;
    writeln!(out)?;
    for run in runs {
        let footnote = match (&run.outcome, run.method) {
            (Err(error), _) if error.kind() == ErrorKind::Cancelled => {
                format!("it gave up after {:.1?}; on its own, it runs to the end", run.took)
            }
            (Err(error), _) => error.message().into(),
            (_, Method::Random { seed, .. }) => format!("the seed is {seed}"),
            _ => continue,
        };
        look.paragraph(out, Style::new(), &format!("{}: {footnote}.", run.method))?;
    }
    let conclusion = Run::settled(runs)
        .map_or("No exact method settled this puzzle.".into(), |solution| headline(puzzle, solution));
    writeln!(out, "\n{}", look.paint(STRONG, conclusion))
}

fn cells(puzzle: &Puzzle, run: &Run) -> [String; 6] {
    let method = run.method.to_string();
    let blank = String::new;
    let Some(solution) = run.solution() else {
        return [method, "–".into(), blank(), blank(), blank(), run.status().replace('-', " ")];
    };
    let (total, proved) = match solution.total() {
        Some(total) => (super::total(total, puzzle.unit()), if run.is_proved() { "yes" } else { "no" }),
        None => ("impossible".into(), ""),
    };
    let remark = match run.method {
        Method::Random { .. } | Method::Exhaustive | Method::Dijkstra | Method::AStar => {
            format!("{} moves", solution.moves)
        }
        _ => blank(),
    };
    [method, total, proved.into(), effort(solution), format!("{:.1?}", run.took), remark]
}
