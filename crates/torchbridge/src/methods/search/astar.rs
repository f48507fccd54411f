//! A* search: try first the positions whose time so far, plus the least that finishing could take, is least.
//!
//! Since that estimate is never too high, the first way to reach the goal is the fastest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::steps::{Searched, follow, is_followed};
use crate::puzzle::Ticks;
use crate::puzzle::exact::too_fine;
use crate::space::{Group, MoveSet, Position, Space, check_people};
use crate::{Budget, PersonId, Result, limits};

/// A time that no way of finishing can beat.
struct Bound<'a> {
    space: &'a Space,
    slowest_first: Vec<PersonId>,
    quickest_move: Ticks,
}

impl Bound<'_> {
    fn at(&self, position: Position) -> Ticks {
        let wrong = position.far.0 ^ self.space.goal.0;
        if wrong == 0 {
            return 0;
        }
        let seats = self.space.puzzle.seats();
        let [here, there] =
            [position.torch, position.torch.opposite()].map(|bank| Group(position.on(bank).0 & wrong));
        let (out_trips, out_cost) = self.full_trips(here, seats);
        let (home_trips, home_cost) = self.full_trips(there, seats);
        // Trips alternate, starting from the torch, and each return undoes at least one seat of a trip out.
        let rounds = |people: usize| people.div_ceil(seats.max(2) - 1);
        let homes = home_trips.max(rounds(there.len().saturating_sub(here.len())));
        let outs = out_trips.max(homes).max(rounds(here.len().saturating_sub(there.len() + 1)));
        let homes = homes.max(outs.saturating_sub(1));
        out_cost + home_cost + (outs - out_trips + homes - home_trips) as Ticks * self.quickest_move
    }

    /// The fewest trips that can take `group`, and their least cost: slowest together, every seat filled.
    fn full_trips(&self, group: Group, seats: usize) -> (usize, Ticks) {
        let pacemakers = self.slowest_first.iter().filter(|&&person| group.contains(person)).step_by(seats);
        let cost = pacemakers.map(|&person| Ticks::from(self.space.puzzle.ticks(person))).sum();
        (group.len().div_ceil(seats), cost)
    }
}

pub(crate) fn fastest(space: &Space, budget: Budget) -> Result<Searched> {
    check_people(&space.puzzle, "to be searched by A*", limits::ASTAR_PEOPLE)?;
    space.check_searchable(budget)?;
    let mut slowest_first = space.puzzle.by_speed();
    slowest_first.reverse();
    let bound = Bound { space, slowest_first, quickest_move: space.quickest_move().unwrap_or(0).into() };
    if is_followed(space) {
        return Ok(follow(space, |at| Some(bound.at(at))));
    }
    let mut elapsed = vec![u64::MAX; space.positions()];
    let mut came_by = vec![0u32; space.positions()];
    elapsed[space.start.index()] = 0;
    // Among equal estimates, the position furthest along goes first.
    let mut queue = BinaryHeap::from([(Reverse(0), 0, space.start.index() as u32)]);
    let mut settled = 0;
    let mut goal = None;
    while let Some((_, ticks, index)) = queue.pop() {
        if ticks > elapsed[index as usize] {
            continue;
        }
        budget.tick("searching", settled, space.positions() as u64)?;
        settled += 1;
        let at = space.position_at(index as usize);
        if space.is_goal(at) {
            goal = Some(at);
            break;
        }
        for one in space.moves(at, MoveSet::Any) {
            let next = at.after(one.group);
            let via = fit(Ticks::from(ticks) + Ticks::from(one.ticks))?;
            if via < elapsed[next.index()] {
                elapsed[next.index()] = via;
                came_by[next.index()] = one.group.0 as u32;
                queue.push((Reverse(fit(Ticks::from(via) + bound.at(next))?), via, next.index() as u32));
            }
        }
    }
    let path = goal.map(|goal| path_to(space, goal, &came_by));
    Ok(Searched { path, settled, steps: Vec::new() })
}

/// A total in 64 bits, whose greatest value is kept for a position that is not reached.
#[inline]
fn fit(ticks: Ticks) -> Result<u64> {
    match u64::try_from(ticks) {
        Ok(ticks) if ticks < u64::MAX => Ok(ticks),
        _ => Err(too_fine("for a search, the totals are")),
    }
}

/// The groups that lead from the start to `goal`, given the group that each position was reached by.
fn path_to(space: &Space, goal: Position, came_by: &[u32]) -> Vec<Group> {
    let mut path = Vec::new();
    let mut at = goal;
    while at != space.start {
        let group = Group(came_by[at.index()].into());
        path.push(group);
        at = at.after(group);
    }
    path.reverse();
    path
}
