//! Many trials on any number of threads, with one result.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::trial::{TrialMoves, Visits};
use crate::dice::Dice;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::commas;
use crate::{Budget, Error, Group, Limit, MoveSet, Result, limits};

/// Each block of trials has its own dice, so it does not matter which thread takes it.
const BLOCK: u64 = 4096;
/// Totals below this are counted in an array.
const SMALL_TOTALS: usize = 4096;

/// A schedule, and the trial that first found it.
#[derive(Clone)]
pub(super) struct Record {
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
    /// Each schedule that beat all before it.
    pub(super) records: Vec<Record>,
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
    pub(super) fn run(self, space: &Space, set: MoveSet, budget: Budget) -> Result<Tally> {
        if self.count == 0 {
            return Err(Error::invalid("there must be at least one trial"));
        }
        Limit::Trials.check("the run", self.count, "trials", limits::TRIALS)?;
        let moves = &TrialMoves::new(space, set, self.count, budget)?;
        let next_block = AtomicU64::new(0);
        let work = || self.take_blocks(moves, &next_block, budget);
        std::thread::scope(|scope| {
            // A thread that cannot be started only leaves more blocks for the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.blocks().min(budget.threads as u64)).map_while(spawn).collect();
            let mut tally = work();
            for other in others {
                let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                tally = tally.and_then(|tally| tally.merge(other?));
            }
            tally
        })
    }

    fn blocks(self) -> u64 {
        self.count.div_ceil(BLOCK)
    }

    /// The numbers of a block's trials, counting from 1.
    fn trials_of(self, block: u64) -> Range<u64> {
        block * BLOCK + 1..self.count.min((block + 1) * BLOCK) + 1
    }

    /// One thread's work: the next block, until there is none.
    fn take_blocks(self, moves: &TrialMoves, next_block: &AtomicU64, budget: Budget) -> Result<Tally> {
        let mut tally = Tally { small_totals: vec![0; SMALL_TOTALS], ..Tally::default() };
        let mut visits = Visits::default();
        let mut whole_walks = vec![WholeWalk::default(); moves.whole_walks().unwrap_or(0)];
        loop {
            let block = next_block.fetch_add(1, Ordering::Relaxed);
            if block >= self.blocks() {
                break;
            }
            if whole_walks.is_empty() {
                self.walk_block(block, moves, &mut visits, &mut tally);
            } else {
                self.draw_block(block, moves, &mut whole_walks, &mut tally);
            }
            let go_on = tally.check_size().and(budget.report("running trials", block * BLOCK, self.count));
            go_on.inspect_err(|_| next_block.store(self.blocks(), Ordering::Relaxed))?;
        }
        for walk in whole_walks.iter().filter(|walk| walk.trials > 0) {
            tally.count(walk.total, walk.trials, self.keep_totals);
        }
        Ok(tally)
    }

    fn walk_block(self, block: u64, moves: &TrialMoves, visits: &mut Visits, tally: &mut Tally) {
        let mut dice = Dice::stream(self.seed, block);
        let mut worth_noting = tally.worth_noting();
        for trial in self.trials_of(block) {
            // Few paths are wanted, so it is quicker to walk those again than to record them all.
            let same_dice = dice.clone();
            let total = moves.walk(&mut dice, visits, |_| {});
            tally.count(total, 1, self.keep_totals);
            if total.is_some_and(|total| total < worth_noting) {
                tally.retrace(trial, moves, same_dice, visits);
                worth_noting = tally.worth_noting();
            }
        }
    }

    /// Where one draw decides a whole walk, each needs walking only when it is first drawn.
    fn draw_block(self, block: u64, moves: &TrialMoves, walks: &mut [WholeWalk], tally: &mut Tally) {
        let mut dice = Dice::stream(self.seed, block);
        for trial in self.trials_of(block) {
            let same_dice = dice.clone();
            let walk = &mut walks[dice.below(walks.len() as u64) as usize];
            walk.trials += 1;
            if walk.trials == 1 {
                walk.total = tally.retrace(trial, moves, same_dice, &mut Visits::default());
            }
        }
    }
}

/// How many trials took one particular walk, and its total, which is `None` for a dead end.
#[derive(Clone, Default)]
struct WholeWalk {
    trials: u64,
    total: Option<Ticks>,
}

impl Tally {
    #[inline]
    fn count(&mut self, total: Option<Ticks>, trials: u64, keep_totals: bool) {
        match total {
            None => self.dead_ends += trials,
            Some(total) if total < SMALL_TOTALS as Ticks => self.small_totals[total as usize] += trials,
            Some(total) if keep_totals => *self.large_totals.entry(total).or_default() += trials,
            Some(_) => {}
        }
    }

    fn best(&self) -> Option<Ticks> {
        self.records.last().map(|record| record.total)
    }

    /// Totals below this are records, or ties for which there is room.
    fn worth_noting(&self) -> Ticks {
        self.best().map_or(Ticks::MAX, |best| best + Ticks::from(self.ties.len() <= limits::BEST_SCHEDULES))
    }

    /// Walks a trial from its dice, keeps its path if that is a record or a new tie, and gives its total.
    #[cold]
    fn retrace(
        &mut self,
        trial: u64,
        moves: &TrialMoves,
        mut dice: Dice,
        visits: &mut Visits,
    ) -> Option<Ticks> {
        let mut path = Vec::with_capacity(self.records.last().map_or(0, |record| record.path.len()));
        let total = moves.walk(&mut dice, visits, |group| path.push(group))?;
        if total < self.worth_noting() {
            if self.best() != Some(total) {
                self.records.push(Record { trial, total, path: path.clone() });
                self.ties.clear();
            }
            self.ties.entry(path).or_insert(trial);
        }
        Some(total)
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
        for (total, count) in other.large_totals {
            *self.large_totals.entry(total).or_default() += count;
        }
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
