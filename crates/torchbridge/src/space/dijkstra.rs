//! Dijkstra's search, over a dense table of every position.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::flood::{Cell, Flood, Job, flood};
use super::{Group, MoveSet, Position, Space};
use crate::puzzle::Ticks;
use crate::puzzle::exact::too_fine;
use crate::{Budget, Result};

/// The least time from each position to the goal, or to the start.
#[derive(Debug)]
pub(crate) struct Table {
    cells: Cells,
    /// How many positions the search settled.
    pub(crate) settled: u64,
    /// Where a search from both ends met.
    middle: Option<Position>,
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

    fn new(space: &Space, job: Job, budget: Budget) -> Result<Self> {
        space.check_searchable(budget)?;
        if space.slowest_move() <= NARROW_MOVE
            && let Some(flood) = flood(space, job, budget)?
        {
            return Ok(Self::of(flood, Cells::Narrow));
        }
        let flood = flood(space, job, budget)?.ok_or_else(|| too_fine("for a search, the totals are"))?;
        Ok(Self::of(flood, Cells::Wide))
    }

    fn of<C>(Flood { cells, settled, meeting }: Flood<C>, wrap: fn(Vec<C>) -> Cells) -> Self {
        Self { cells: wrap(cells), settled, middle: meeting.map(|(_, middle)| middle) }
    }

    #[inline]
    pub(crate) fn get(&self, position: Position) -> Option<Ticks> {
        match &self.cells {
            Cells::Narrow(cells) => cells[position.index()].ticks(),
            Cells::Wide(cells) => cells[position.index()].ticks(),
        }
    }

    /// The groups of a fastest way from `from` to a position that `is_target`, under any moves.
    pub(crate) fn descend(
        &self,
        space: &Space,
        from: Position,
        is_target: impl Fn(Position) -> bool,
    ) -> Option<Vec<Group>> {
        let (mut path, mut at) = (Vec::new(), from);
        while !is_target(at) {
            for group in self.step_down(space, at, &is_target)? {
                path.push(group);
                at = at.after(group);
            }
        }
        Some(path)
    }

    /// The fewest moves of a fastest way that end at a target, or with a move that takes time.
    ///
    /// That is one move, unless times of 0 make moves that cost nothing, among which a path could wander.
    fn step_down(
        &self,
        space: &Space,
        from: Position,
        is_target: impl Fn(Position) -> bool,
    ) -> Option<Vec<Group>> {
        let here = self.get(from)?;
        let (mut at, mut waiting, mut came_by) = (from, VecDeque::new(), Vec::<u32>::new());
        loop {
            for one in space.moves_in(at, 0..space.moves.len()) {
                let next = at.after(one.group);
                if self.get(next).is_none_or(|there| there + Ticks::from(one.ticks) != here) {
                    continue;
                }
                if one.ticks > 0 || is_target(next) {
                    let mut groups = vec![one.group];
                    while at != from {
                        let group = Group(u64::from(came_by[at.index()]));
                        groups.push(group);
                        at = at.after(group);
                    }
                    groups.reverse();
                    return Some(groups);
                }
                came_by.resize(space.positions(), 0);
                if came_by[next.index()] == 0 && next != from {
                    came_by[next.index()] = one.group.0 as u32;
                    waiting.push_back(next.index() as u32);
                }
            }
            at = space.position_at(waiting.pop_front()? as usize);
        }
    }
}

/// A fastest path, if there is one, and the positions settled to find it.
pub(crate) fn fastest(space: &Space, budget: Budget) -> Result<(Option<Vec<Group>>, u64)> {
    let table = Table::new(space, Job::ToStart, budget)?;
    Ok((table.descend(space, space.start, |position| space.is_goal(position)), table.settled))
}

/// The same, searching from both ends at once where one search can serve as both.
pub(crate) fn fastest_from_both_ends(space: &Space, budget: Budget) -> Result<(Option<Vec<Group>>, u64)> {
    if !space.puzzle.is_one_way() {
        return fastest(space, budget);
    }
    let table = Table::new(space, Job::Halfway, budget)?;
    let path = table.middle.and_then(|middle| {
        let [before, after] =
            [middle.mirrored(), middle].map(|from| table.descend(space, from, |at| space.is_goal(at)));
        Some(without_loops(space.start, before?.into_iter().rev().chain(after?)))
    });
    Ok((path, table.settled))
}

/// With times of 0, two halves of a fastest path can cross.
fn without_loops(start: Position, groups: impl Iterator<Item = Group>) -> Vec<Group> {
    let (mut path, mut visited) = (Vec::new(), vec![start]);
    for group in groups {
        let next = visited[path.len()].after(group);
        path.push(group);
        path.truncate(visited.iter().position(|&earlier| earlier == next).unwrap_or(path.len()));
        visited.truncate(path.len());
        visited.push(next);
    }
    path
}

/// A fastest path that puts as many people on their goal bank as is possible by `limit`.
pub(crate) fn furthest(space: &Space, limit: Ticks, budget: Budget) -> Result<(Vec<Group>, usize)> {
    // Any legal crossing can be walked backwards, so the time from the start is also the time to it.
    let table = Table::new(space, Job::FromStart(limit), budget)?;
    let reached = (0..space.positions()).map(|index| space.position_at(index)).filter_map(|position| {
        Some((
            Reverse(space.arrived(position)),
            table.get(position).filter(|&ticks| ticks <= limit)?,
            position,
        ))
    });
    let best = reached.min().map_or(space.start, |(_, _, position)| position);
    let mut path = table.descend(space, best, |position| position == space.start).unwrap_or_default();
    path.reverse();
    Ok((path, space.arrived(best)))
}
