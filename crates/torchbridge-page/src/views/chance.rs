//! The exact odds of each total, beside simulations of growing size.

use serde::Serialize;
use torchbridge::explore::{Fraction, Outcome, Simulation, SimulationOptions};
use torchbridge::{Budget, MoveSet, Puzzle, Time};

use super::{MOST_PLAYERS, TimeText, View, check_people};

/// Few enough trials to be ragged, and then enough to settle on the odds.
const FIRST_RUN: u64 = 100;
const LATER_RUNS: [u64; 3] = [1_000, 10_000, 1_000_000];
/// Trials times positions, which allows a million walks for up to ten people.
const REGULAR_WALKING: u64 = 2_500_000_000;
/// The same under `any`, where one walk can wander through most of the positions.
const WANDERING: u64 = 50_000_000;
/// The moves of the largest playable search, which also caps the work on the exact odds.
const WORK: u64 = 10_000_000;
const MOST_BARS: usize = 80;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChanceData {
    #[cfg_attr(test, ts(type = "MoveSet"))]
    moves: MoveSet,
    seed: String,
    optimum: Option<TimeText>,
    naive: Option<TimeText>,
    /// The chance of a total no worse than the naive plan's.
    naive_or_better: Option<f64>,
    expected_trials: Option<String>,
    bar_width: f64,
    bars: Vec<Bar>,
    runs: Vec<Run>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Bar {
    from: TimeText,
    to: TimeText,
    middle: f64,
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
    let run = |trials, work| {
        let mut options = SimulationOptions::default();
        (options.trials, options.seed) = (trials, seed);
        Simulation::new(puzzle, options, budget.search_moves(work))
    };
    let first = run(FIRST_RUN, WORK)?;
    let most = if first.moves.set == MoveSet::Regular { REGULAR_WALKING } else { WANDERING };
    let is_quick = |&trials: &u64| trials << (puzzle.people().len() + 1) <= most;
    // Allowing no work skips the odds, which are known by now. Only house rules need a search again.
    let rerun = |trials| run(trials, 0).or_else(|_| run(trials, WORK));
    let later = LATER_RUNS.into_iter().filter(is_quick).map(rerun).collect::<Result<Vec<_>, _>>()?;
    let runs: Vec<&Simulation> = [&first].into_iter().chain(&later).collect();

    // The odds name every total. Without them the last run does, since with one seed it repeats the others.
    let has_odds = first.totals.iter().any(|outcome| outcome.probability.is_some());
    let bars = Bars::new(&later.last().filter(|_| !has_odds).unwrap_or(&first).totals);
    let naive = first.naive.as_ref().ok().map(|naive| naive.total());
    let run = |run: &&Simulation| {
        let best = run.improvements.last();
        Run {
            trials: run.trials,
            counts: bars.each().map(|bar| count(run, bar)).collect(),
            naive_or_better: naive.map(|naive| count(run, (Time::default(), naive))),
            dead_ends: run.dead_ends,
            best: best.map(|best| BestWalk { trial: best.trial, total: best.schedule.total().into() }),
        }
    };
    Ok(ChanceData {
        moves: first.moves.set,
        seed: seed.to_string(),
        optimum: first.optimum.map(Into::into),
        naive: naive.map(Into::into),
        naive_or_better: naive
            .filter(|_| has_odds)
            .and_then(|naive| share(within(&first, (Time::default(), naive)))),
        expected_trials: first.expected_trials.as_ref().map(ToString::to_string),
        bar_width: bars.width,
        bars: bars.groups.iter().map(|&(middle, outcomes)| bar(middle, outcomes)).collect(),
        runs: runs.iter().map(run).collect(),
    })
}

/// Totals gathered into bars of one width.
struct Bars<'a> {
    width: f64,
    /// Each bar's middle, and its totals, of which there is at least one.
    groups: Vec<(f64, &'a [Outcome])>,
}

impl<'a> Bars<'a> {
    /// A bar for each total if they can be told apart, and otherwise for each equal stretch.
    fn new(totals: &'a [Outcome]) -> Self {
        let at = |outcome: &Outcome| outcome.total.to_f64();
        let (least, most) = (totals.first().map_or(0.0, at), totals.last().map_or(0.0, at));
        let gap = totals.windows(2).map(|pair| at(&pair[1]) - at(&pair[0])).reduce(f64::min);
        // Totals that differ can still round to the same number.
        let gap = gap.map_or(1.0, |gap| gap.max(most * f64::EPSILON));
        // A whole number of gaps, so that evenly spaced totals fill each bar alike.
        let gaps = ((most - least) / gap / MOST_BARS as f64).ceil().max(1.0);
        let width = gaps * gap;
        if gaps == 1.0 {
            return Self { width, groups: totals.chunks(1).map(|one| (at(&one[0]), one)).collect() };
        }
        let left = least - gap / 2.0;
        let place = |outcome: &Outcome| ((at(outcome) - left) / width).floor();
        let groups = totals.chunk_by(|one, next| place(one) == place(next));
        Self { width, groups: groups.map(|group| (left + (place(&group[0]) + 0.5) * width, group)).collect() }
    }

    fn each(&self) -> impl Iterator<Item = (Time, Time)> {
        self.groups.iter().map(|(_, outcomes)| ends(outcomes))
    }
}

fn ends(outcomes: &[Outcome]) -> (Time, Time) {
    (outcomes[0].total, outcomes[outcomes.len() - 1].total)
}

fn within(run: &Simulation, (from, to): (Time, Time)) -> &[Outcome] {
    let up_to = &run.totals[..run.totals.partition_point(|outcome| outcome.total <= to)];
    &up_to[up_to.partition_point(|outcome| outcome.total < from)..]
}

fn count(run: &Simulation, totals: (Time, Time)) -> u64 {
    within(run, totals).iter().map(|one| one.count).sum()
}

/// The chance of any of these totals, rounded, unless the exact odds are out of reach.
fn share(outcomes: &[Outcome]) -> Option<f64> {
    outcomes.iter().map(|one| one.probability.as_ref().map(Fraction::to_f64)).sum()
}

fn bar(middle: f64, outcomes: &[Outcome]) -> Bar {
    let (from, to) = ends(outcomes);
    Bar {
        from: from.into(),
        to: to.into(),
        middle,
        share: share(outcomes),
        probability: outcomes[0].probability.as_ref().filter(|_| from == to).map(ToString::to_string),
    }
}
