//! Monte Carlo, beside the exact odds.

use num_traits::Zero;

use super::odds;
use super::sweep::Fraction;
use super::tally::Trials;
use crate::dispatch::Search;
use crate::{Budget, MoveSet, MovesUsed, NoNaivePlan, Puzzle, Result, Schedule, Time};

/// How to run a simulation. Start from the default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SimulationOptions {
    /// By default, regular moves if they hold an optimum, and otherwise any.
    pub moves: Option<MoveSet>,
    /// The number of random walks. The default is a million.
    pub trials: u64,
    /// The same seed gives the same result on every platform and any number of threads.
    pub seed: u64,
}

impl SimulationOptions {
    /// Sets [`moves`](#structfield.moves).
    #[must_use]
    pub fn moves(self, moves: impl Into<Option<MoveSet>>) -> Self {
        Self { moves: moves.into(), ..self }
    }

    /// Sets [`trials`](#structfield.trials).
    #[must_use]
    pub fn trials(self, trials: u64) -> Self {
        Self { trials, ..self }
    }

    /// Sets [`seed`](#structfield.seed).
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

impl Default for SimulationOptions {
    fn default() -> Self {
        Self { moves: None, trials: 1_000_000, seed: 0 }
    }
}

/// A trial that was faster than every one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Improvement {
    /// Which trial, counting from 1.
    pub trial: u64,
    /// What it found.
    pub schedule: Schedule,
}

/// One total that a walk can end with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The total.
    pub total: Time,
    /// How many trials ended with it.
    pub count: u64,
    /// Its exact probability, unless that is out of reach.
    pub probability: Option<Fraction>,
}

/// What blind luck achieves: walks that pick each crossing evenly among the moves.
///
/// ```
/// use torchbridge::explore::{Simulation, SimulationOptions};
/// use torchbridge::{Budget, Puzzle, Time};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let simulation = Simulation::new(&puzzle, SimulationOptions::default(), Budget::default())?;
/// assert_eq!(simulation.best_schedules[0].total(), Time::from(17));
/// assert_eq!(simulation.expected_trials.unwrap().to_string(), "54");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// The move set.
    pub moves: MovesUsed,
    /// The number of walks.
    pub trials: u64,
    /// The seed.
    pub seed: u64,
    /// The least total, or `None` if the puzzle is impossible.
    pub optimum: Option<Time>,
    /// The naive plan, or why there is none.
    pub naive: Result<Schedule, NoNaivePlan>,
    /// The first trial to finish, and each that beat all before it.
    pub improvements: Vec<Improvement>,
    /// The distinct schedules found with the best total, in the order found, up to 100.
    pub best_schedules: Vec<Schedule>,
    /// Whether more of those were found than are kept.
    pub best_schedules_capped: bool,
    /// Every total that came up or, where the odds are exact, could have. Fastest first.
    pub totals: Vec<Outcome>,
    /// How many walks ran out of moves.
    pub dead_ends: u64,
    /// The exact mean number of trials to a first optimal schedule, unless that is out of reach or never happens.
    pub expected_trials: Option<Fraction>,
}

impl Simulation {
    /// Runs the trials, on as many threads as the budget allows.
    ///
    /// # Errors
    ///
    /// If there are no trials, the puzzle or the run is past a size limit, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, options: SimulationOptions, budget: Budget) -> Result<Self> {
        let mut search = Search::new(puzzle, budget);
        search.space()?;
        let moves = search.choose(options.moves)?;
        let optimum = search.optimum()?;
        let space = &search.take_space()?;
        drop(search);
        let trials = Trials { count: options.trials, seed: options.seed, keep_totals: true };
        let tally = trials.run(space, moves.set, budget)?;

        let odds = if moves.set == MoveSet::Regular { odds::exact(space, budget)? } else { None };
        let probability =
            |total| odds.as_ref().map(|odds| Fraction(odds.get(&total).cloned().unwrap_or_else(Zero::zero)));
        let mut counts = tally.totals();
        for &total in odds.iter().flat_map(|odds| odds.keys()) {
            counts.entry(total).or_default();
        }
        let outcome =
            |(total, count)| Outcome { total: puzzle.to_time(total), count, probability: probability(total) };

        let improvements = tally.records.iter().map(|record| {
            Ok(Improvement { trial: record.trial, schedule: space.schedule(record.path.iter().copied())? })
        });
        let (best_paths, best_schedules_capped) = tally.best_paths();
        let best_schedules = best_paths.iter().map(|path| space.schedule(path.iter().copied()));
        Ok(Self {
            moves,
            trials: options.trials,
            seed: options.seed,
            optimum: optimum.map(|ticks| puzzle.to_time(ticks)),
            naive: puzzle.naive(),
            improvements: improvements.collect::<Result<_>>()?,
            best_schedules: best_schedules.collect::<Result<_>>()?,
            best_schedules_capped,
            totals: counts.into_iter().map(outcome).collect(),
            dead_ends: tally.dead_ends,
            expected_trials: optimum.and_then(probability).and_then(|chance| chance.inverse()),
        })
    }
}

/// The first of the fastest schedules that some random walks find, and their move set.
pub(crate) fn best_of_trials(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    budget: Budget,
) -> Result<(Option<Schedule>, MoveSet)> {
    let mut search = Search::new(puzzle, budget);
    search.space()?;
    let set = search.choose(None)?.set;
    let space = search.take_space()?;
    let mut tally = Trials { count, seed, keep_totals: false }.run(&space, set, budget)?;
    Ok((tally.records.pop().map(|record| space.schedule(record.path)).transpose()?, set))
}
