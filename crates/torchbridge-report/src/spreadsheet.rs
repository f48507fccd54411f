//! Results as CSV.

use std::io::{self, Write};

use torchbridge::explore::Simulation;
use torchbridge::{Puzzle, Schedule};

pub fn schedule(out: impl Write, puzzle: &Puzzle, schedule: Option<&Schedule>) -> io::Result<()> {
    let rows = schedule.into_iter().flat_map(Schedule::crossings).zip(1u64..).map(|(crossing, step)| {
        let names: Vec<_> = crossing.people.iter().map(|&person| puzzle.name(person)).collect();
        [
            step.to_string(),
            crossing.direction.to_string(),
            as_text(names.join(" + ")),
            crossing.time.to_string(),
            crossing.elapsed.to_string(),
            puzzle.unit().to_string(),
        ]
    });
    write(out, ["step", "direction", "people", "time", "elapsed", "unit"], rows)
}

pub fn simulation(out: impl Write, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    let row = |total: String, count: u64, exact: Option<&torchbridge::explore::Fraction>| {
        [
            total,
            count.to_string(),
            exact.map(ToString::to_string).unwrap_or_default(),
            // A spreadsheet takes 1/54 for a date, so it gets a number too.
            exact.map(|exact| exact.to_f64().to_string()).unwrap_or_default(),
            puzzle.unit().to_string(),
            run.moves.set.to_string(),
            run.seed.to_string(),
        ]
    };
    let totals = run.totals.iter().map(|one| row(one.total.to_string(), one.count, one.probability.as_ref()));
    let dead_ends = (run.dead_ends > 0).then(|| row("dead end".into(), run.dead_ends, None));
    let header = ["total", "count", "probability", "probability_decimal", "unit", "moves", "seed"];
    write(out, header, totals.chain(dead_ends))
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

fn write<const N: usize>(
    out: impl Write,
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in [header.map(String::from)].into_iter().chain(rows) {
        // The crate's own conversion hides the kind of error, and with it a closed pipe.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}
