//! How far the goal is from each position, for walks that may not revisit one.
//!
//! Normally the distance is the time left. But a time of 0 makes crossings that are free, and then the time left is
//! the same all over a wide area, and says nothing of the way out. So in such a puzzle, of two ways that take the same
//! time, the one with fewer crossings counts as shorter.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::ops::Add;

use rustc_hash::FxHashSet;

use crate::puzzle::Ticks;
use crate::space::Move;
use crate::{Budget, MoveSet, Position, Remaining, Result};

/// A time and then, to break ties, a number of crossings.
///
/// A search has under 2^32 positions, so a way through them fits: its crossings in 32 bits, and its time in 96.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance(u128);

impl Distance {
    fn new(ticks: Ticks, crossings: u32) -> Self {
        Self(ticks.min(Ticks::MAX >> u32::BITS) << u32::BITS | u128::from(crossings))
    }

    /// The greatest distance that takes no longer than `ticks`.
    pub(super) fn up_to(ticks: Ticks) -> Self {
        Self::new(ticks, u32::MAX)
    }

    pub(super) fn ticks(self) -> Ticks {
        self.0 >> u32::BITS
    }
}

impl Add for Distance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

#[derive(Debug)]
pub(super) struct Distances {
    pub(super) remaining: Remaining,
    /// By position, the fewest crossings of any fastest way to the goal. It is empty unless some loop is free.
    crossings: Vec<u32>,
}

impl Distances {
    pub(super) fn new(remaining: Remaining, budget: Budget) -> Result<Self> {
        let crossings =
            if could_loop(&remaining, 0) { fewest_crossings(&remaining, budget)? } else { Vec::new() };
        Ok(Self { remaining, crossings })
    }

    pub(super) fn has_free_loops(&self) -> bool {
        !self.crossings.is_empty()
    }

    #[inline]
    pub(super) fn of_move(&self, one: Move) -> Distance {
        Distance::new(one.ticks.into(), self.has_free_loops().into())
    }

    /// The distance to the goal, if revisits were allowed.
    #[inline]
    pub(super) fn to_goal(&self, from: Position) -> Option<Distance> {
        let ticks = self.remaining.ticks(from)?;
        Some(Distance::new(ticks, self.crossings.get(from.index()).copied().unwrap_or(0)))
    }

    /// Each move from `position` that leaves the goal in reach, with the distance that is then left.
    pub(super) fn onward(&self, position: Position) -> impl Iterator<Item = (Move, Distance)> {
        let moves = self.remaining.space.moves(position, self.remaining.set);
        moves.filter_map(move |one| Some((one, self.to_goal(position.after(one.group))?)))
    }

    /// Whether more than `most` schedules take at most `within` and get nearer to the goal with every crossing.
    ///
    /// Those cannot revisit a position, so they can be counted together, and often that saves walking all the others.
    pub(super) fn surely_more_schedules_than(&self, most: u64, within: Ticks) -> bool {
        let start = self.remaining.start();
        // How many openings reach each position at each time, with the nearest to the goal first.
        let mut openings = BTreeMap::from_iter(self.to_goal(start).map(|left| ((left, start, 0), 1u64)));
        let mut at_least = 1u64;
        while let Some(((here, at, elapsed), ways)) = openings.pop_last() {
            let mut branches = 0u64;
            for (one, left) in self.onward(at) {
                let elapsed = elapsed + Ticks::from(one.ticks);
                if left < here && elapsed + left.ticks() <= within {
                    *openings.entry((left, at.after(one.group), elapsed)).or_default() += ways;
                    branches += 1;
                }
            }
            // Every opening leads to a schedule, so each branch after its first is one more.
            at_least += ways * branches.saturating_sub(1);
            if branches > 0 && at_least > most {
                return true;
            }
        }
        false
    }

    /// The distance to the goal without entering a `visited` position, unless it is more than `most`.
    ///
    /// `nearest` is the least distance to the goal from any of those. A shortest way from nearer still cannot meet
    /// them, which settles nearly every call at once. The rest are searches, which add their moves to `work`.
    pub(super) fn to_goal_avoiding(
        &self,
        from: Position,
        (visited, nearest): (impl Fn(Position) -> bool, Distance),
        most: Distance,
        work: &mut u64,
    ) -> Option<Distance> {
        let direct = self.to_goal(from).filter(|&direct| direct <= most)?;
        if self.remaining.set == MoveSet::Regular || direct < nearest {
            return Some(direct);
        }
        let mut queue = BinaryHeap::from([Reverse((direct, direct, from, Distance::default()))]);
        let mut settled = FxHashSet::default();
        while let Some(Reverse((total, left, at, walked))) = queue.pop() {
            if left < nearest || self.remaining.space.is_goal(at) {
                return Some(total);
            }
            if settled.insert(at) {
                for (one, left) in self.onward(at) {
                    let next = at.after(one.group);
                    let walked = walked + self.of_move(one);
                    *work += 1;
                    if walked + left <= most && !visited(next) && !settled.contains(&next) {
                        queue.push(Reverse((walked + left, left, next, walked)));
                    }
                }
            }
        }
        None
    }
}

/// Whether a schedule that is `slack` slower than the best could go round a loop.
pub(super) fn could_loop(remaining: &Remaining, slack: Ticks) -> bool {
    remaining.set == MoveSet::Any
        && remaining.space.quickest_move().is_some_and(|ticks| 2 * Ticks::from(ticks) <= slack)
}

/// Breadth first from the goal, along the moves that lose no time. Any move can be walked backwards.
fn fewest_crossings(remaining: &Remaining, budget: Budget) -> Result<Vec<u32>> {
    let space = &remaining.space;
    let mut crossings = vec![u32::MAX; space.positions()];
    let mut waiting = VecDeque::from(space.goals().map(|goal| goal.index() as u32));
    waiting.iter().for_each(|&goal| crossings[goal as usize] = 0);
    for done in 0.. {
        let Some(at) = waiting.pop_front().map(|index| space.position_at(index as usize)) else { break };
        budget.tick("counting crossings", done, space.positions() as u64)?;
        for one in space.all_moves(at) {
            let before = at.after(one.group);
            if crossings[before.index()] == u32::MAX && remaining.table.loses_nothing(before, one) {
                crossings[before.index()] = crossings[at.index()] + 1;
                waiting.push_back(before.index() as u32);
            }
        }
    }
    Ok(crossings)
}
