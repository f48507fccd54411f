//! The loop of Dijkstra's search, which nearly all of a search's time is spent in.
//!
//! Of the positions reached so far, the one with the least time cannot be reached any sooner, so its time is
//! *settled*. Its neighbours are then reached by way of it, and the next least is settled.

use std::cmp::Reverse;

use radix_heap::RadixHeapMap;

use super::cell::Cell;
use super::neighbours::Neighbours;
use crate::puzzle::Ticks;
use crate::space::{MoveSet, Position, Space};
use crate::{Budget, Result};

/// Where a search starts from, and how far it goes.
#[derive(Clone, Copy)]
pub(super) enum Job {
    /// From the goal to every position.
    Everywhere(MoveSet),
    /// From the goal, until it meets its own mirror image. Everyone must go one way.
    ///
    /// Swapping the banks then turns the goal into the start, and keeps every move legal. So the time
    /// from the start to a position is the time from its image to the goal, and one search serves as two.
    Halfway,
    /// From the start, as far as the goal.
    ToGoal,
    /// From the start, as far as this time.
    FromStart(Ticks),
}

impl Job {
    pub(super) fn is_from_start(self) -> bool {
        matches!(self, Self::ToGoal | Self::FromStart(_))
    }
}

/// The times that a search has found.
pub(super) struct Times<C> {
    /// By position. Past where the search stopped, these are only upper bounds.
    pub(super) cells: Vec<C>,
    pub(super) settled: u64,
    /// For [`Job::Halfway`], the best meeting so far.
    pub(super) meeting: Option<Meeting>,
}

/// Where a search met its mirror image.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// The total of the path through it.
    total: Ticks,
    pub(super) position: Position,
}

/// Searches a space that is within the limits. It gives `None` if a time outgrows its cell.
pub(super) fn settle<C: Cell>(space: &Space, job: Job, budget: Budget) -> Result<Option<Times<C>>> {
    let Some(slowest) = C::from(space.slowest_move()) else { return Ok(None) };
    let set = if let Job::Everywhere(set) = job { set } else { MoveSet::Any };
    let sources = if job.is_from_start() { &[space.start][..] } else { &space.goals() };
    let mut times = Times::unreached(space);
    let mut queue = RadixHeapMap::new();
    for source in sources {
        times.cells[source.index()] = C::zero();
        queue.push(Reverse(C::zero()), source.index() as u32);
    }
    let mut neighbours = Neighbours::new(space, set);
    let last = space.positions() - 1;
    while let Some((Reverse(ticks), index)) = queue.pop() {
        let cells = &mut times.cells[..=last];
        if ticks > cells[index as usize] {
            continue;
        }
        budget.tick("searching", times.settled, space.positions() as u64)?;
        times.settled += 1;
        if ticks.saturating_add(slowest) == C::max_value() {
            return Ok(None);
        }
        let position = space.position_at(index as usize);
        neighbours.for_each(position, |neighbour, crossing| {
            // The sum is checked above, and the mask only spares a check of the index.
            let cell = &mut cells[neighbour & last];
            let via = ticks.wrapping_add(&crossing);
            if via < *cell {
                *cell = via;
                queue.push(Reverse(via), neighbour as u32);
            }
        });
        let done = match job {
            Job::Everywhere(_) => false,
            Job::ToGoal => space.is_goal(position),
            Job::FromStart(limit) => ticks.into() > limit,
            Job::Halfway => times.meet(position, &mut neighbours),
        };
        if done {
            break;
        }
    }
    Ok(Some(times))
}

impl<C: Cell> Times<C> {
    fn unreached(space: &Space) -> Self {
        Self { cells: vec![C::max_value(); space.positions()], settled: 0, meeting: None }
    }

    /// Notes the path through a position just settled, and says whether the best so far is the fastest.
    ///
    /// A fastest path has a move with at most half its total on either side. Once the search is past
    /// half, it has settled one end of that move and the image of the other, and so has seen the path.
    /// That needs the move only from the end that is settled first, so twice the time there, plus the
    /// move's, is within the total. The same holds for each move on the way to either end.
    fn meet(&mut self, position: Position, neighbours: &mut Neighbours<C>) -> bool {
        let after: Ticks = self.cells[position.index()].into();
        if let Some(total) = self.cells[position.mirrored().index()].ticks().map(|before| before + after)
            && self.meeting.is_none_or(|best| total < best.total)
        {
            self.meeting = Some(Meeting { total, position });
        }
        let Some(best) = self.meeting else { return false };
        let spare = best.total.saturating_sub(2 * after);
        neighbours.keep_quicker_than(spare);
        spare == 0
    }
}
