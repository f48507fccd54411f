//! What `simulate` prints.

use std::io::{self, Write};

use anstyle::Style;

use super::table::{self, Column, Row};
use super::{GOOD, Look, STRONG, gap, sequence, summary, total};
use crate::explore::{Bar, Fraction, Histogram, Simulation};
use crate::words::{commas, counted};
use crate::{MoveSet, Puzzle};

/// The characters of the longest bar, which leaves room for the numbers in a terminal.
const BAR_WIDTH: f64 = 24.0;
/// A fraction with more characters than this tells a reader nothing.
const FRACTION_WIDTH: usize = 16;

/// The best finds, and a histogram of the totals beside the exact odds.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn simulation(out: &mut impl Write, look: Look, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    writeln!(out, "{}", summary(puzzle))?;
    let trials = counted(run.trials, "random trial", "random trials");
    writeln!(out, "{trials} with {}, from seed {}.\n", run.moves, run.seed)?;
    match &run.naive {
        Ok(naive) => {
            let heading = format!("The naive plan takes {}:", total(naive.total(), puzzle.unit()));
            writeln!(out, "{}\n  {}\n", look.paint(STRONG, heading), sequence(puzzle, naive))?;
        }
        Err(why) => writeln!(out, "{}\n", crate::words::sentence(&why.labelled()))?,
    }
    write_finds(out, look, puzzle, run)?;
    write_histogram(out, look, puzzle, run)?;
    let odds = match (&run.expected_trials, run.optimum) {
        (Some(mean), _) => format!("Expected trials to an optimal schedule: {}.", roughly(mean)),
        (None, None) => "No trial can finish, because the puzzle is impossible.".into(),
        _ if run.moves.misses_optimum => "No trial with these moves can be optimal.".into(),
        _ if run.moves.set == MoveSet::Any => {
            "The exact odds can be worked out only for regular moves.".into()
        }
        _ => "The exact odds are out of reach for a puzzle of this size.".into(),
    };
    writeln!(out, "\n{}", look.paint(STRONG, odds))
}

fn write_finds(out: &mut impl Write, look: Look, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    let Some(best) = run.best_schedules.first().map(|best| best.total()) else {
        return writeln!(out, "No trial finished.\n");
    };
    let rows = run.improvements.iter().map(|better| {
        let schedule = &better.schedule;
        Row::plain([commas(better.trial), puzzle.duration(schedule.total()), sequence(puzzle, schedule)])
    });
    let columns = [Column::right("Trial"), Column::right("Total"), Column::left("Best so far")];
    table::write(out, look, columns, &rows.collect::<Vec<_>>())?;

    let rank = match run.optimum.filter(|&optimum| optimum < best) {
        Some(optimum) => {
            format!("{} more than the optimum of {}", gap(puzzle, best, optimum), puzzle.duration(optimum))
        }
        None => "the optimum".into(),
    };
    let ways = counted(run.best_schedules.len(), "way", "ways");
    let ways =
        if run.best_schedules_capped { format!("more than {ways}, of which these came first") } else { ways };
    let heading = format!("The best found is {}, {rank}, in {ways}:", total(best, puzzle.unit()));
    writeln!(out, "\n{}", look.paint(STRONG, heading))?;
    for schedule in &run.best_schedules {
        writeln!(out, "  {}", sequence(puzzle, schedule))?;
    }
    writeln!(out)
}

fn write_histogram(out: &mut impl Write, look: Look, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    let mut bars = Histogram::new(puzzle, [run]).bars;
    bars.retain(|bar| !bar.outcomes(run).is_empty());
    let tallest = bars.iter().map(|bar| bar.count(run)).fold(run.dead_ends, u64::max);
    let mut rows: Vec<_> =
        bars.into_iter().map(|bar| Tally::of(bar, puzzle, run).row(run, tallest)).collect();
    if run.dead_ends > 0 {
        let dead_ends = Tally { label: "dead end".into(), count: run.dead_ends, ..Tally::default() };
        rows.push(dead_ends.row(run, tallest));
    }
    let [total, trials, sample, exact] = ["Total", "Trials", "Sample", "Exact"].map(Column::right);
    table::write(out, look, [total, trials, sample, exact, Column::left(""), Column::left("")], &rows)
}

/// What one row of the histogram shows.
#[derive(Default)]
struct Tally {
    label: String,
    count: u64,
    chance: Option<f64>,
    /// The exact chance of a lone total, if it is short enough to read.
    fraction: Option<String>,
    has_optimum: bool,
    has_naive: bool,
}

impl Tally {
    fn of(bar: Bar, puzzle: &Puzzle, run: &Simulation) -> Self {
        let (label, fraction) = match bar.outcomes(run) {
            [alone] => (puzzle.duration(alone.total), alone.probability.as_ref().and_then(short)),
            _ => (format!("{}–{}", bar.from, puzzle.duration(bar.to)), None),
        };
        Self {
            label,
            count: bar.count(run),
            chance: bar.chance(run),
            fraction,
            has_optimum: run.optimum.is_some_and(|optimum| bar.holds(optimum)),
            has_naive: run.naive.as_ref().is_ok_and(|naive| bar.holds(naive.total())),
        }
    }

    /// `tallest` is the count that fills a bar.
    fn row(self, run: &Simulation, tallest: u64) -> Row<[String; 6]> {
        let marks = match (self.has_optimum, self.has_naive) {
            (true, true) => "← optimum, naive",
            (true, false) => "← optimum",
            (false, true) => "← naive",
            (false, false) => "",
        };
        let cells = [
            self.label,
            commas(self.count),
            percent(self.count as f64 / run.trials as f64),
            self.chance.map(percent).unwrap_or_default(),
            self.fraction.unwrap_or_default(),
            format!("{} {marks}", bar(self.count as f64 / tallest as f64)),
        ];
        Row { style: if self.has_optimum { GOOD } else { Style::new() }, cells }
    }
}

fn bar(share: f64) -> String {
    let eighths = (share * BAR_WIDTH * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn percent(share: f64) -> String {
    match 100.0 * share {
        tiny if tiny > 0.0 && tiny < 0.0001 => format!("{tiny:.1e}%"),
        small if small > 0.0 && small < 0.01 => format!("{small:.4}%"),
        usual => format!("{usual:.2}%"),
    }
}

fn short(fraction: &Fraction) -> Option<String> {
    Some(fraction.to_string()).filter(|text| text.len() <= FRACTION_WIDTH)
}

/// "54", "about 40.5 (81/2)", "about 1.2e20".
fn roughly(fraction: &Fraction) -> String {
    let value = fraction.to_f64();
    let rounded = match value {
        ..1e3 => format!("{value:.1}"),
        ..1e15 => commas(value.round() as u64),
        _ => format!("{value:.1e}"),
    };
    match short(fraction) {
        Some(whole) if !whole.contains('/') => whole.parse::<u64>().map_or(whole, commas),
        Some(exact) => format!("about {rounded} ({exact})"),
        None => format!("about {rounded}"),
    }
}
