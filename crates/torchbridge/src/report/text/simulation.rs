//! What `simulate` prints.

use std::io::{self, Write};

use crate::explore::{Fraction, Histogram, Simulation};
use crate::{MoveSet, Puzzle, Time};
use anstyle::Style;

use super::table::{self, Align};
use super::{GOOD, Look, STRONG, gap, sequence, summary, total};
use crate::words::{commas, counted};

const BAR_WIDTH: f64 = 24.0;
/// A fraction with more characters than this tells a reader nothing.
const FRACTION_WIDTH: usize = 16;

/// The best finds, and a histogram of the totals beside the exact odds.
pub fn simulation(out: &mut impl Write, look: Look, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    writeln!(out, "{}", summary(puzzle))?;
    let trials = counted(run.trials, "random trial", "random trials");
    writeln!(out, "{trials} with {}, from seed {}.\n", run.moves, run.seed)?;
    match &run.naive {
        Ok(naive) => {
            let heading = format!("The naive plan takes {}:", total(naive.total(), puzzle.unit()));
            writeln!(out, "{}\n  {}\n", look.paint(STRONG, heading), sequence(puzzle, naive))?;
        }
        Err(foul) => writeln!(out, "The naive plan breaks a rule at {}.\n", foul.labelled())?,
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
        (Style::new(), [commas(better.trial), puzzle.duration(schedule.total()), sequence(puzzle, schedule)])
    });
    let columns = [("Trial", Align::Right), ("Total", Align::Right), ("Best so far", Align::Left)];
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
    run.best_schedules.iter().try_for_each(|best| writeln!(out, "  {}", sequence(puzzle, best)))?;
    writeln!(out)
}

fn write_histogram(out: &mut impl Write, look: Look, puzzle: &Puzzle, run: &Simulation) -> io::Result<()> {
    let mut bars = Histogram::new(puzzle, [run]).bars;
    bars.retain(|bar| !bar.outcomes(run).is_empty());
    let tallest = bars.iter().map(|bar| bar.count(run)).fold(run.dead_ends, u64::max);
    let row = |label, count: u64, exact: Option<f64>, fraction: Option<String>, marks: &str| {
        let bar = format!("{} {marks}", bar(count as f64 / tallest as f64));
        let (sample, exact) = (percent(count as f64 / run.trials as f64), exact.map(percent));
        [label, commas(count), sample, exact.unwrap_or_default(), fraction.unwrap_or_default(), bar]
    };
    let naive = run.naive.as_ref().ok().map(|naive| naive.total());
    let mut rows = Vec::new();
    for bar in bars {
        let holds = |total: Option<Time>| total.is_some_and(|total| bar.holds(total));
        let (style, marks) = match (holds(run.optimum), holds(naive)) {
            (true, true) => (GOOD, "← optimum, naive"),
            (true, false) => (GOOD, "← optimum"),
            (false, true) => (Style::new(), "← naive"),
            (false, false) => (Style::new(), ""),
        };
        let (label, fraction) = match bar.outcomes(run) {
            [alone] => (puzzle.duration(alone.total), alone.probability.as_ref().and_then(short)),
            _ => (format!("{}–{}", bar.from, puzzle.duration(bar.to)), None),
        };
        rows.push((style, row(label, bar.count(run), bar.chance(run), fraction, marks)));
    }
    if run.dead_ends > 0 {
        rows.push((Style::new(), row("dead end".into(), run.dead_ends, None, None, "")));
    }
    let [total, trials, sample, exact] =
        ["Total", "Trials", "Sample", "Exact"].map(|heading| (heading, Align::Right));
    table::write(out, look, [total, trials, sample, exact, ("", Align::Left), ("", Align::Left)], &rows)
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
