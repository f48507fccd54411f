//! The time from each position to the end, and the best move that follows from it.
//!
//! A move loses nothing if its time, plus the time left after it, is the time left before it. The best move is the
//! first of those, and following best moves gives a fastest schedule.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::cell::Cell;
use super::settle::{Job, Times, settle};
use crate::puzzle::Ticks;
use crate::puzzle::exact::too_fine;
use crate::space::{Group, Move, MoveSet, Position, Space};
use crate::{Budget, Result};

/// The least time from each position to the end, which is the goal unless the search set out from the start.
#[derive(Debug)]
pub(crate) struct Table {
    cells: Cells,
    /// How many positions the search settled.
    pub(crate) settled: u64,
    /// Where a search from both ends met.
    pub(super) middle: Option<Position>,
    ends_at_start: bool,
    /// By position, the fewest moves up to and including one that gets on, or 0 if that has not been needed.
    free_moves: Mutex<Vec<u32>>,
}

/// Totals nearly always fit 32 bits, which halves the memory of the table and of the queue.
#[derive(Debug)]
enum Cells {
    Narrow(Vec<u32>),
    Wide(Vec<u64>),
}

/// With slower moves than this, a narrow table would too often be wasted work.
const NARROW_MOVE: u64 = 1 << 25;

impl Table {
    /// The time to the goal from every position.
    pub(crate) fn to_goal(space: &Space, set: MoveSet, budget: Budget) -> Result<Self> {
        Self::new(space, Job::Everywhere(set), budget)
    }

    pub(super) fn new(space: &Space, job: Job, budget: Budget) -> Result<Self> {
        space.check_searchable(budget)?;
        if space.slowest_move() <= NARROW_MOVE
            && let Some(times) = settle(space, job, budget)?
        {
            return Ok(Self::of(job, times, Cells::Narrow));
        }
        let times = settle(space, job, budget)?.ok_or_else(|| too_fine("for a search, the totals are"))?;
        Ok(Self::of(job, times, Cells::Wide))
    }

    fn of<C>(job: Job, Times { cells, settled, meeting }: Times<C>, wrap: fn(Vec<C>) -> Cells) -> Self {
        Self {
            cells: wrap(cells),
            settled,
            middle: meeting.map(|meeting| meeting.position),
            ends_at_start: job.is_from_start(),
            free_moves: Mutex::default(),
        }
    }

    #[inline]
    pub(crate) fn get(&self, position: Position) -> Option<Ticks> {
        match &self.cells {
            Cells::Narrow(cells) => cells[position.index()].ticks(),
            Cells::Wide(cells) => cells[position.index()].ticks(),
        }
    }

    /// The groups of a fastest way from `from` to the end, under any moves.
    pub(crate) fn fastest_path(&self, space: &Space, from: Position) -> Option<Vec<Group>> {
        let mut path = Vec::new();
        let mut at = from;
        while !self.is_end(space, at) {
            let group = self.best_move(space, at)?;
            path.push(group);
            at = at.after(group);
        }
        Some(path)
    }

    /// Who crosses first on that way. There is nobody at the end, or where it is out of reach.
    ///
    /// Times of 0 make moves that are free, and a path could wander among them for ever without losing anything.
    /// So where only free moves lose nothing, the best is the one with the fewest still to come.
    pub(crate) fn best_move(&self, space: &Space, from: Position) -> Option<Group> {
        if self.is_end(space, from) {
            return None;
        }
        if let Some(one) = self.onward_move(space, from) {
            return Some(one.group);
        }
        let mut free_moves = self.free_moves.lock().unwrap_or_else(PoisonError::into_inner);
        free_moves.resize(space.positions(), 0);
        if free_moves[from.index()] == 0 {
            self.count_free_moves(space, from, &mut free_moves);
        }
        self.free_steps(space, from).min_by_key(|&group| free_moves[from.after(group).index()])
    }

    fn is_end(&self, space: &Space, position: Position) -> bool {
        if self.ends_at_start { position == space.start } else { space.is_goal(position) }
    }

    #[inline]
    pub(crate) fn loses_nothing(&self, from: Position, one: Move) -> bool {
        let there = self.get(from.after(one.group));
        there.is_some_and(|there| Some(there + Ticks::from(one.ticks)) == self.get(from))
    }

    /// The first move that loses nothing and gets on: it takes time, or reaches the end.
    fn onward_move(&self, space: &Space, from: Position) -> Option<Move> {
        let mut lossless = space.all_moves(from).filter(|&one| self.loses_nothing(from, one));
        lossless.find(|one| one.ticks > 0 || self.is_end(space, from.after(one.group)))
    }

    /// The moves that lose nothing and do not get on.
    fn free_steps(&self, space: &Space, from: Position) -> impl Iterator<Item = Group> {
        let free = space.all_moves(from).filter(move |&one| one.ticks == 0 && self.loses_nothing(from, one));
        free.map(|one| one.group).filter(move |&group| !self.is_end(space, from.after(group)))
    }

    /// Fills in `free_moves` for every position that free moves join to `from`.
    fn count_free_moves(&self, space: &Space, from: Position, free_moves: &mut [u32]) {
        const UNCOUNTED: u32 = u32::MAX;
        let mut unvisited = vec![from.index() as u32];
        let mut counted = VecDeque::new();
        free_moves[from.index()] = UNCOUNTED;
        while let Some(index) = unvisited.pop() {
            let at = space.position_at(index as usize);
            if self.onward_move(space, at).is_some() {
                free_moves[at.index()] = 1;
                counted.push_back(index);
            }
            for next in self.free_steps(space, at).map(|group| at.after(group).index()) {
                if free_moves[next] == 0 {
                    free_moves[next] = UNCOUNTED;
                    unvisited.push(next as u32);
                }
            }
        }
        // Any move can be walked backwards, so the count spreads outwards from where a move gets on.
        while let Some(index) = counted.pop_front() {
            let at = space.position_at(index as usize);
            for next in self.free_steps(space, at).map(|group| at.after(group).index()) {
                if free_moves[next] == UNCOUNTED {
                    free_moves[next] = free_moves[at.index()] + 1;
                    counted.push_back(next as u32);
                }
            }
        }
    }
}
