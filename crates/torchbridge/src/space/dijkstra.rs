//! Dijkstra's search, over a dense table of every position.

use std::cmp::Reverse;

use radix_heap::RadixHeapMap;
use rustc_hash::FxHashSet;

use super::{Group, MoveSet, Position, Space};
use crate::puzzle::Ticks;
use crate::puzzle::exact::too_fine;
use crate::{Budget, Result};

const UNREACHED: u64 = u64::MAX;

/// The least time from each position to the nearest of some targets.
#[derive(Debug)]
pub(crate) struct Table {
    ticks: Vec<u64>,
    /// How many positions the search settled.
    pub(crate) settled: u64,
}

impl Table {
    /// The time to the goal from every position.
    pub(crate) fn to_goal(space: &Space, set: MoveSet, budget: Budget) -> Result<Self> {
        Self::new(space, set, &space.goals(), budget, |_, _| false)
    }

    /// The time from the start to every position that is within `limit`. Later ones are only upper bounds.
    ///
    /// Any legal crossing can be walked backwards, so this is also the time *to* the start.
    pub(crate) fn from_start(space: &Space, limit: Ticks, budget: Budget) -> Result<Self> {
        Self::new(space, MoveSet::Any, &[space.start], budget, |_, ticks| Ticks::from(ticks) > limit)
    }

    /// Searches outwards from `targets`, until `stop` says so of a position and its time.
    fn new(
        space: &Space,
        set: MoveSet,
        targets: &[Position],
        budget: Budget,
        stop: impl Fn(Position, u64) -> bool,
    ) -> Result<Self> {
        space.check_searchable(budget)?;
        let slowest = space.moves.iter().map(|one| one.ticks).max().unwrap_or(0);
        let mut table = Self { ticks: vec![UNREACHED; space.positions()], settled: 0 };
        let mut queue = RadixHeapMap::new();
        for target in targets {
            table.ticks[target.index()] = 0;
            queue.push(Reverse(0), target.index() as u32);
        }
        while let Some((Reverse(ticks), index)) = queue.pop() {
            if ticks > table.ticks[index as usize] {
                continue;
            }
            budget.tick("searching", table.settled, space.positions() as u64)?;
            table.settled += 1;
            let position = space.position_at(index as usize);
            if stop(position, ticks) {
                break;
            }
            if ticks.saturating_add(slowest) == UNREACHED {
                return Err(too_fine("for a search, the totals are"));
            }
            // Every neighbour has the torch on the other bank, and differs by the group.
            let across = position.after(Group::default()).index();
            let cells = table.ticks.as_mut_slice();
            space.arrivals(position, set).for_each(|one| {
                let (neighbour, via) = (across ^ one.group.0 as usize, ticks.wrapping_add(one.ticks));
                if via < cells[neighbour] {
                    cells[neighbour] = via;
                    queue.push(Reverse(via), neighbour as u32);
                }
            });
        }
        Ok(table)
    }

    #[inline]
    pub(crate) fn get(&self, position: Position) -> Option<Ticks> {
        Some(self.ticks[position.index()]).filter(|&ticks| ticks != UNREACHED).map(Ticks::from)
    }

    /// The groups of a fastest way from `from` to a position that `is_target`, under any moves.
    ///
    /// It backtracks because times of 0 make loops that cost nothing.
    pub(crate) fn descend(
        &self,
        space: &Space,
        from: Position,
        is_target: impl Fn(Position) -> bool,
    ) -> Option<Vec<Group>> {
        let (mut path, mut at) = (Vec::new(), from);
        let mut seen = FxHashSet::from_iter([from]);
        while !is_target(at) {
            let here = self.get(at)?;
            let onward = space.arrivals(at, MoveSet::Any).find(|one| {
                let next = at.after(one.group);
                self.get(next).is_some_and(|there| there + Ticks::from(one.ticks) == here)
                    && seen.insert(next)
            });
            match onward {
                Some(one) => {
                    path.push(one.group);
                    at = at.after(one.group);
                }
                None => at = at.after(path.pop()?),
            }
        }
        Some(path)
    }
}

/// A fastest path, if there is one, and the positions settled to find it.
pub(crate) fn fastest(space: &Space, budget: Budget) -> Result<(Option<Vec<Group>>, u64)> {
    let table =
        Table::new(space, MoveSet::Any, &space.goals(), budget, |position, _| position == space.start)?;
    Ok((table.descend(space, space.start, |position| space.is_goal(position)), table.settled))
}

/// A fastest path that puts as many people on their goal bank as is possible by `limit`.
pub(crate) fn furthest(space: &Space, limit: Ticks, budget: Budget) -> Result<(Vec<Group>, usize)> {
    let table = Table::from_start(space, limit, budget)?;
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
