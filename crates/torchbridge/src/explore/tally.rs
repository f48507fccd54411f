//! Many trials on any number of threads, with one result.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::trial::{Course, Trail};
use crate::dice::Dice;
use crate::puzzle::Ticks;
use crate::words::commas;
use crate::{Budget, Error, Group, Limit, Result, limits};

/// Each block of trials has its own dice, so it does not matter which thread takes it.
const BLOCK: u64 = 4096;
/// Totals below this are counted in an array.
const SMALL_TOTALS: usize = 4096;

/// A schedule, and the trial that first found it.
#[derive(Clone)]
pub(super) struct Find {
    pub(super) trial: u64,
    pub(super) total: Ticks,
    pub(super) path: Vec<Group>,
}

/// What some trials found.
#[derive(Default)]
pub(super) struct Tally {
    small_totals: Vec<u64>,
    large_totals: FxHashMap<Ticks, u64>,
    pub(super) dead_ends: u64,
    /// Each find that beat all before it.
    pub(super) records: Vec<Find>,
    /// The first few distinct paths with the best total, and the trial that found each. One extra shows an overflow.
    ties: FxHashMap<Vec<Group>, u64>,
}

/// A seeded run of trials.
#[derive(Clone, Copy)]
pub(super) struct Trials {
    pub(super) count: u64,
    pub(super) seed: u64,
    /// Whether to count how often each total comes up.
    pub(super) keep_totals: bool,
}

impl Trials {
    pub(super) fn run(self, course: &Course, budget: Budget) -> Result<Tally> {
        let blocks = self.count.div_ceil(BLOCK);
        let next_block = AtomicU64::new(0);
        let work = || {
            let (mut tally, mut trail) = (Tally::default(), Trail::default());
            tally.small_totals.resize(SMALL_TOTALS, 0);
            loop {
                let block = next_block.fetch_add(1, Ordering::Relaxed);
                if block >= blocks {
                    return Ok(tally);
                }
                self.run_block(block, course, &mut trail, &mut tally);
                tally
                    .check_size()
                    .and(budget.report("running trials", block * BLOCK, self.count))
                    .inspect_err(|_| {
                        next_block.store(blocks, Ordering::Relaxed);
                    })?;
            }
        };
        std::thread::scope(|scope| {
            // A thread that cannot be started only leaves more blocks for the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..blocks.min(budget.threads as u64)).map_while(spawn).collect();
            others.into_iter().fold(work(), |tally, other| {
                let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                tally?.merge(other?)
            })
        })
    }

    fn run_block(self, block: u64, course: &Course, trail: &mut Trail, tally: &mut Tally) {
        let mut dice = Dice::stream(self.seed, block);
        let mut path = Vec::new();
        let mut worth_noting = tally.worth_noting();
        for trial in block * BLOCK..self.count.min((block + 1) * BLOCK) {
            // Few paths are wanted, so it is quicker to walk those again than to record them all.
            let mut same_dice = dice.clone();
            let Some(total) = course.walk(&mut dice, trail, |_| {}) else {
                tally.dead_ends += 1;
                continue;
            };
            if total < SMALL_TOTALS as Ticks {
                tally.small_totals[total as usize] += 1;
            } else if self.keep_totals {
                *tally.large_totals.entry(total).or_default() += 1;
            }
            if total < worth_noting {
                path.clear();
                course.walk(&mut same_dice, trail, |group| path.push(group));
                tally.note(trial + 1, total, &path);
                worth_noting = tally.worth_noting();
            }
        }
    }
}

impl Tally {
    fn best(&self) -> Option<Ticks> {
        self.records.last().map(|record| record.total)
    }

    /// Totals below this are records, or ties for which there is room.
    fn worth_noting(&self) -> Ticks {
        self.best().map_or(Ticks::MAX, |best| best + Ticks::from(self.ties.len() <= limits::BEST_SCHEDULES))
    }

    fn note(&mut self, trial: u64, total: Ticks, path: &[Group]) {
        if self.best() != Some(total) {
            self.records.push(Find { trial, total, path: path.to_vec() });
            self.ties.clear();
        }
        if !self.ties.contains_key(path) {
            self.ties.insert(path.to_vec(), trial);
        }
    }

    fn check_size(&self) -> Result<()> {
        if self.large_totals.len() <= limits::DISTINCT_TOTALS {
            return Ok(());
        }
        let message =
            format!("the trials gave more than {} different totals", commas(limits::DISTINCT_TOTALS));
        Err(Error::too_large(Limit::Trials, message))
    }

    /// What one thread would have found, had it run both sets of trials in order.
    fn merge(mut self, mut other: Self) -> Result<Self> {
        if other.best().is_some_and(|best| self.best().is_none_or(|own| best < own)) {
            std::mem::swap(&mut self, &mut other);
        }
        if other.best() == self.best() {
            for (path, trial) in other.ties {
                self.ties.entry(path).and_modify(|first| *first = trial.min(*first)).or_insert(trial);
            }
        }
        self.records.extend(other.records);
        self.records.sort_by_key(|record| record.trial);
        self.records.dedup_by(|later, earlier| later.total >= earlier.total);
        self.dead_ends += other.dead_ends;
        self.small_totals.iter_mut().zip(other.small_totals).for_each(|(own, count)| *own += count);
        other
            .large_totals
            .into_iter()
            .for_each(|(total, count)| *self.large_totals.entry(total).or_default() += count);
        self.check_size().map(|()| self)
    }

    /// How often each total came up.
    pub(super) fn totals(&self) -> BTreeMap<Ticks, u64> {
        let small = (0..).zip(self.small_totals.iter().copied()).filter(|&(_, count)| count > 0);
        small.chain(self.large_totals.iter().map(|(&total, &count)| (total, count))).collect()
    }

    /// The distinct best paths in the order found, and whether there were more than are kept.
    pub(super) fn best_paths(&self) -> (Vec<&[Group]>, bool) {
        let mut ties: Vec<_> = self.ties.iter().collect();
        ties.sort_by_key(|&(_, trial)| trial);
        let paths = ties.iter().take(limits::BEST_SCHEDULES).map(|(path, _)| path.as_slice()).collect();
        (paths, ties.len() > limits::BEST_SCHEDULES)
    }
}
