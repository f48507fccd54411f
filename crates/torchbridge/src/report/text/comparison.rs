//! What `compare` prints.

use std::io::{self, Write};

use crate::{ErrorKind, Method, Puzzle};
use anstyle::Style;

use super::solution::{effort, headline};
use super::table::{self, Align};
use super::{Look, STRONG, summary};
use crate::report::comparison::Run;

/// A table of methods side by side, and what they settle.
pub fn comparison(out: &mut impl Write, look: Look, puzzle: &Puzzle, runs: &[Run]) -> io::Result<()> {
    writeln!(out, "{}\n", summary(puzzle))?;
    let rows: Vec<_> = runs.iter().map(|run| (Style::new(), row(puzzle, run))).collect();
    let [method, proved, work, notes] = ["Method", "Proved", "Work", "Notes"].map(|name| (name, Align::Left));
    let [total, time] = ["Total", "Time"].map(|name| (name, Align::Right));
    table::write(out, look, [method, total, proved, work, time, notes], &rows)?;
    writeln!(out)?;
    for run in runs {
        let footnote = match (&run.outcome, run.method) {
            (Err(error), method) if error.kind() == ErrorKind::Cancelled => {
                format!("it gave up after {:.1?}; `solve --method {method}` runs to the end", run.took)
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

fn row(puzzle: &Puzzle, run: &Run) -> [String; 6] {
    let (method, blank) = (run.method.to_string(), String::new);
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
