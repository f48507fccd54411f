//! The exact odds of each total, beside simulations of growing size.

use serde::Serialize;
use torchbridge::explore::{self, Histogram, MoveSet, Simulation, SimulationOptions, Spacing};
use torchbridge::{Budget, Puzzle, Result, Time};

use super::{MOST_PLAYERS, TimeText, View, check_people, reason};

/// Few enough trials to be ragged, and then enough to settle on the odds.
const FIRST_RUN: u64 = 100;
const LATER_RUNS: [u64; 3] = [1_000, 10_000, 1_000_000];
/// Trials times positions, which allows a million walks for up to ten people.
const REGULAR_WALKING: u64 = 2_500_000_000;
/// The same under `any`, where one walk can wander through most of the positions.
const WANDERING: u64 = 50_000_000;
/// The moves of the largest playable search, which also caps the work on the exact odds.
const WORK: u64 = 10_000_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChanceData {
    #[cfg_attr(test, ts(type = "MoveSet"))]
    moves: MoveSet,
    seed: String,
    optimum: Option<TimeText>,
    /// Why there is no way across, if there is none.
    reason: Option<String>,
    naive: Option<TimeText>,
    /// The chance of a total no worse than the naive plan's.
    naive_or_better: Option<f64>,
    /// The chance of a total within the limit.
    in_time: Option<f64>,
    expected_trials: Option<String>,
    /// The length of the ranges, or the least gap between totals that have a bar each.
    bar_width: f64,
    /// Whether bars that are equally far apart in `place` are so in time too, the first aside.
    to_scale: bool,
    /// In rising order. The optimum has the first to itself.
    bars: Vec<Bar>,
    runs: Vec<Run>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bar {
    from: TimeText,
    to: TimeText,
    middle: f64,
    /// Its place along the axis. Empty bars are left out, so some places are skipped.
    place: usize,
    /// Null where the exact odds are out of reach.
    share: Option<f64>,
    /// The exact fraction, for a bar with one total.
    probability: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Run {
    trials: u64,
    /// By bar.
    counts: Vec<u64>,
    naive_or_better: Option<u64>,
    in_time: Option<u64>,
    dead_ends: u64,
    best: Option<BestWalk>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BestWalk {
    trial: u64,
    total: TimeText,
}

/// A histogram whose bars serve every run.
pub fn chance(puzzle: &Puzzle, seed: u64, budget: Budget) -> View<ChanceData> {
    check_people(puzzle, MOST_PLAYERS, "Chance")?;
    let first = simulate(puzzle, FIRST_RUN, seed, budget.search_moves(WORK))?;
    let later = later_runs(puzzle, first.moves.set, seed, budget)?;
    let runs: Vec<&Simulation> = [&first].into_iter().chain(&later).collect();

    let histogram = Histogram::new(puzzle, runs.iter().copied());
    let naive = first.naive.as_ref().ok().map(|naive| naive.total());
    let is_needed = |bar: explore::Bar| {
        first.optimum.is_some_and(|optimum| bar.holds(optimum))
            || naive.is_some_and(|naive| bar.holds(naive))
            || runs.iter().any(|run| !bar.outcomes(run).is_empty())
    };
    let bars: Vec<_> =
        histogram.bars.iter().copied().enumerate().filter(|&(_, bar)| is_needed(bar)).collect();
    let up_to = |to| explore::Bar { from: Time::default(), to };
    let up_to_naive = naive.map(up_to);
    let up_to_limit = puzzle.limit().map(up_to);
    let run = |run: &&Simulation| Run {
        trials: run.trials,
        counts: bars.iter().map(|(_, bar)| bar.count(run)).collect(),
        naive_or_better: up_to_naive.map(|totals| totals.count(run)),
        in_time: up_to_limit.map(|totals| totals.count(run)),
        dead_ends: run.dead_ends,
        best: (run.improvements.last())
            .map(|best| BestWalk { trial: best.trial, total: best.schedule.total().into() }),
    };
    Ok(ChanceData {
        moves: first.moves.set,
        seed: seed.to_string(),
        optimum: first.optimum.map(Into::into),
        reason: reason(puzzle, first.optimum, budget)?,
        naive: naive.map(Into::into),
        naive_or_better: up_to_naive.and_then(|totals| totals.chance(&first)),
        in_time: up_to_limit.and_then(|totals| totals.chance(&first)),
        expected_trials: first.expected_trials.as_ref().map(ToString::to_string),
        bar_width: bar_width(&histogram),
        to_scale: histogram.spacing != Spacing::Listed,
        bars: bars.iter().map(|&(place, totals)| bar(place, totals, &first)).collect(),
        runs: runs.iter().map(run).collect(),
    })
}

fn simulate(puzzle: &Puzzle, trials: u64, seed: u64, budget: Budget) -> Result<Simulation> {
    let mut options = SimulationOptions::default();
    options.trials = trials;
    options.seed = seed;
    Simulation::new(puzzle, options, budget)
}

/// The longer runs that are quick enough with these `moves`.
fn later_runs(puzzle: &Puzzle, moves: MoveSet, seed: u64, budget: Budget) -> Result<Vec<Simulation>> {
    let most = if moves == MoveSet::Regular { REGULAR_WALKING } else { WANDERING };
    let positions: u64 = 2 << puzzle.people().len();
    let run = |trials, work| simulate(puzzle, trials, seed, budget.search_moves(work));
    LATER_RUNS
        .into_iter()
        .filter(|trials| trials * positions <= most)
        // Allowing no work skips the odds, which are known by now. Only house rules need a search again.
        .map(|trials| run(trials, 0).or_else(|_| run(trials, WORK)))
        .collect()
}

fn bar_width(Histogram { bars, spacing, .. }: &Histogram) -> f64 {
    if let Spacing::Ranges(width) = spacing {
        return width.to_f64();
    }
    let gaps = bars.windows(2).filter_map(|pair| pair[1].from.checked_sub(pair[0].from));
    gaps.min().map_or(1.0, Time::to_f64)
}

fn bar(place: usize, totals: explore::Bar, with_odds: &Simulation) -> Bar {
    let only = totals.outcomes(with_odds).first().filter(|_| totals.from == totals.to);
    Bar {
        from: totals.from.into(),
        to: totals.to.into(),
        middle: totals.from.to_f64().midpoint(totals.to.to_f64()),
        place,
        share: totals.chance(with_odds),
        probability: only.and_then(|only| only.probability.as_ref()).map(ToString::to_string),
    }
}
