//! Schedules in order of their totals, in bounded memory.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::distances::{Distance, Distances};
use crate::puzzle::Ticks;
use crate::space::Move;
use crate::{Group, Position};

/// About 80 MB, with the openings that they keep alive.
const CANDIDATES: usize = 500_000;

/// The first crossings of some schedules, shared between them.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Opening {
    before: Option<Arc<Opening>>,
    position: Position,
    walked: Distance,
    /// The least distance to the goal from this position or any before it.
    nearest: Distance,
}

impl Opening {
    fn positions(&self) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(self), |opening| opening.before.as_deref()).map(|opening| opening.position)
    }
}

/// The schedules that follow `opening` with its `rank`th most promising move, or a later one.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// No such schedule is faster.
    total: Reverse<Distance>,
    /// Among equals the newest goes first, so that one schedule is finished at a time. No two share this.
    number: u64,
    opening: Arc<Opening>,
    rank: usize,
}

/// Best-first search over openings. The distance to the goal steers it straight to each next schedule.
///
/// When the queue is full it forgets the slower half, and later starts again from the root to find them.
#[derive(Debug)]
pub(super) struct FastestFirst {
    pub(super) distances: Distances,
    within: Distance,
    queue: BinaryHeap<Candidate>,
    pushed: u64,
    room: usize,
    /// Earlier passes listed every schedule faster than this.
    listed_below: Distance,
    /// The least total that the next pass must cover, if this one has forgotten anything.
    forgotten: Option<Distance>,
}

impl FastestFirst {
    pub(super) fn new(distances: Distances, within: Ticks) -> Self {
        Self {
            forgotten: distances.to_goal(distances.remaining.start()),
            distances,
            within: Distance::up_to(within),
            queue: BinaryHeap::new(),
            pushed: 0,
            room: CANDIDATES,
            listed_below: Distance::default(),
        }
    }

    fn push(&mut self, total: Distance, opening: Arc<Opening>, rank: usize) {
        // What was listed before ties for first place, so it is passed depth first and needs no room.
        let total = total.max(self.listed_below);
        if total <= self.within && self.forgotten.is_none_or(|forgotten| total < forgotten) {
            self.pushed += 1;
            self.queue.push(Candidate { total: Reverse(total), number: self.pushed, opening, rank });
        }
    }

    fn pop(&mut self) -> Option<Candidate> {
        if self.queue.is_empty() {
            self.listed_below = self.forgotten.take()?;
            let position = self.distances.remaining.start();
            let nearest = self.distances.to_goal(position)?;
            let root = Opening { before: None, position, walked: Distance::default(), nearest };
            self.push(nearest, Arc::new(root), 0);
        }
        if self.queue.len() >= self.room {
            let mut totals: Vec<Distance> = self.queue.iter().map(|candidate| candidate.total.0).collect();
            totals.sort_unstable();
            // The next pass starts at a total that some candidate really has, so that every pass gets on.
            if let Some(&forgotten) = totals[totals.len() / 2..].iter().find(|&&total| total > totals[0]) {
                self.queue.retain(|candidate| candidate.total.0 < forgotten);
                self.forgotten = Some(forgotten);
            }
        }
        self.queue.pop()
    }

    pub(super) fn next(&mut self) -> Option<Vec<Group>> {
        loop {
            let Candidate { total: Reverse(total), opening, rank, .. } = self.pop()?;
            let path: Vec<Position> = opening.positions().collect();
            if self.distances.remaining.space.is_goal(opening.position) {
                if opening.walked < self.listed_below {
                    continue;
                }
                let groups = path.windows(2).rev().map(|pair| Group(pair[0].far.0 ^ pair[1].far.0));
                return Some(groups.collect());
            }
            // Each move, with the distances that are then walked and left.
            let onward = self.distances.onward(opening.position);
            let mut moves: Vec<(Move, Distance, Distance)> =
                onward.map(|(one, left)| (one, opening.walked + self.distances.of_move(one), left)).collect();
            moves.sort_by_key(|&(_, walked, left)| walked + left);
            if let Some(&(_, walked, left)) = moves.get(rank + 1) {
                self.push(total.max(walked + left), opening.clone(), rank + 1);
            }
            let (one, walked, left) = moves[rank];
            let position = opening.position.after(one.group);
            let visited = |position| path.contains(&position);
            if !visited(position)
                && let Some(finish) =
                    self.distances.to_goal_avoiding(position, (visited, opening.nearest), self.within, &mut 0)
            {
                let nearest = opening.nearest.min(left);
                let longer = Opening { before: Some(opening), position, walked, nearest };
                self.push(walked + finish, Arc::new(longer), 0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, Puzzle, Remaining};

    #[test]
    fn a_small_queue_lists_the_same_schedules_in_order() {
        for (times, within) in [([1, 2, 5, 10], 36), ([0, 1, 1, 3], 8), ([3, 3, 3, 3], 21)] {
            let puzzle = Puzzle::new(times, 2).unwrap();
            let listed = |room| {
                let remaining = Remaining::new(&puzzle, Budget::default()).unwrap();
                let distances = Distances::new(remaining, Budget::default()).unwrap();
                let mut search = FastestFirst { room, ..FastestFirst::new(distances, within) };
                let mut listed = Vec::new();
                while let Some(path) = search.next() {
                    assert!(search.queue.len() <= room.max(40));
                    listed.push((
                        search.distances.remaining.space.schedule(path.clone()).unwrap().ticks(),
                        path,
                    ));
                }
                assert!(listed.len() > 100 && listed.is_sorted_by_key(|&(total, _)| total));
                listed.sort();
                listed
            };
            assert_eq!(listed(3), listed(CANDIDATES));
            assert_eq!(listed(40), listed(CANDIDATES));
        }
    }
}
