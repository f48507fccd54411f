//! Results as CSV. A spreadsheet takes 1/3 for a date, so each column that may hold a fraction has a decimal twin.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::text::grounds;
use crate::check::Marks;
use crate::explore::{Fraction, Simulation};
use crate::read::Answers;
use crate::{Puzzle, Schedule, Time};

/// A row for each crossing.
///
/// # Errors
///
/// If `out` cannot be written.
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
            decimal(crossing.time),
            decimal(crossing.elapsed),
        ]
    });
    let header =
        ["step", "direction", "people", "time", "elapsed", "unit", "time_decimal", "elapsed_decimal"];
    write(out, b',', header.map(String::from), rows)
}

/// A row for each total that the trials gave, or could give.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn simulation(out: impl Write, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    let row = |total: Option<Time>, count: u64, exact: Option<&Fraction>| {
        [
            total.map_or("dead end".into(), |total| total.to_string()),
            count.to_string(),
            exact.map(ToString::to_string).unwrap_or_default(),
            exact.map(|exact| exact.to_f64().to_string()).unwrap_or_default(),
            puzzle.unit().to_string(),
            run.moves.set.to_string(),
            run.seed.to_string(),
            total.map(decimal).unwrap_or_default(),
        ]
    };
    let totals = run.totals.iter().map(|one| row(Some(one.total), one.count, one.probability.as_ref()));
    let dead_ends = (run.dead_ends > 0).then(|| row(None, run.dead_ends, None));
    let header =
        ["total", "count", "probability", "probability_decimal", "unit", "moves", "seed", "total_decimal"];
    write(out, b',', header.map(String::from), totals.chain(dead_ends))
}

/// Excel reads a CSV file as UTF-8 only if it starts with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Every column of the answers, and then each one's verdict, total, claimed total and reason, with the answers' separator.
///
/// For several puzzles those four are numbered, and stand once for each.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn marks(out: impl Write, set: &[Marks]) -> io::Result<()> {
    let Some(Answers { headings, rows, separator }) = set.first().map(|marks| marks.answers) else {
        return Ok(());
    };
    // Where semicolons part the cells, a comma marks decimals.
    let number = |time| if *separator == b';' { decimal(time).replace('.', ",") } else { decimal(time) };
    let rows = rows.iter().enumerate().map(|(at, row)| {
        let added = set.iter().flat_map(|marks| {
            let one = &marks.judgements[at];
            let [total, claimed] = [one.total, one.claimed].map(|time| time.map(number).unwrap_or_default());
            [one.verdict.to_string(), total, claimed, grounds(&marks.puzzle, one)]
        });
        row.cells.iter().cloned().chain(added).map(as_text).collect()
    });
    let added = (1..=set.len()).flat_map(|puzzle| {
        let numbered = |word: &str| if set.len() == 1 { word.into() } else { format!("{word} {puzzle}") };
        ["verdict", "total", "claimed", "reason"].map(numbered)
    });
    let headings: Vec<_> = headings.iter().cloned().chain(added).collect();
    write(out, *separator, distinct(headings.iter().map(String::as_str)), rows)
}

/// The headings, with a number after each that is already taken: `total`, `total 2`.
fn distinct<'h>(headings: impl Iterator<Item = &'h str>) -> Vec<String> {
    let mut uses = FxHashMap::<String, usize>::default();
    let mut names = Vec::new();
    for heading in headings {
        let mut name = heading.to_owned();
        while !heading.is_empty() && uses.contains_key(&name.to_lowercase()) {
            let count = uses.entry(heading.to_lowercase()).or_insert(1);
            *count += 1;
            name = format!("{heading} {count}");
        }
        uses.insert(name.to_lowercase(), 1);
        names.push(as_text(name));
    }
    names
}

/// The time itself where it is a decimal, and otherwise the nearest that a spreadsheet can hold.
fn decimal(time: Time) -> String {
    if time.0.is_decimal() { time.to_string() } else { time.to_f64().to_string() }
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

fn write<Row: IntoIterator<Item = String>>(
    out: impl Write,
    separator: u8,
    header: Row,
    rows: impl Iterator<Item = Row>,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(out);
    for row in [header].into_iter().chain(rows) {
        // The crate's own conversion hides the kind of error, and with it a closed pipe.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}
