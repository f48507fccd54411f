//! Dijkstra's search: spread out from one end, nearest positions first, until the other is reached.

use std::cmp::Reverse;

use super::Table;
use super::settle::Job;
use super::steps::{Searched, follow, is_followed};
use crate::puzzle::{Class, Ticks};
use crate::space::{Group, Position, Space};
use crate::{Budget, Result};

/// Searches from the start, as a textbook does.
pub(crate) fn fastest(space: &Space, budget: Budget) -> Result<Searched> {
    if is_followed(space) {
        space.check_searchable(budget)?;
        return Ok(follow(space, |_| None));
    }
    fastest_from_start(space, budget)
}

fn fastest_from_start(space: &Space, budget: Budget) -> Result<Searched> {
    let table = Table::new(space, Job::ToGoal, budget)?;
    let goal = space.goals().into_iter().filter_map(|goal| Some((table.get(goal)?, goal))).min();
    let path = goal.and_then(|(_, goal)| table.fastest_path(space, goal));
    let path = path.map(|backwards| backwards.into_iter().rev().collect());
    Ok(Searched { path, settled: table.settled, steps: Vec::new() })
}

/// Searches from both ends at once where one search can serve as both, and otherwise from the start.
pub(crate) fn fastest_from_both_ends(space: &Space, budget: Budget) -> Result<Searched> {
    if space.puzzle.class() == Class::General {
        return fastest_from_start(space, budget);
    }
    let table = Table::new(space, Job::Halfway, budget)?;
    let path = table.middle.and_then(|middle| {
        let [before, after] = [middle.mirrored(), middle].map(|from| table.fastest_path(space, from));
        Some(without_loops(space.start, before?.into_iter().rev().chain(after?)))
    });
    Ok(Searched { path, settled: table.settled, steps: Vec::new() })
}

/// With times of 0, two halves of a fastest path can cross.
fn without_loops(start: Position, groups: impl Iterator<Item = Group>) -> Vec<Group> {
    let mut path = Vec::new();
    let mut visited = vec![start];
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
        let ticks = table.get(position).filter(|&ticks| ticks <= limit)?;
        Some((Reverse(space.arrived(position)), ticks, position))
    });
    let best = reached.min().map_or(space.start, |(_, _, position)| position);
    let mut path = table.fastest_path(space, best).unwrap_or_default();
    path.reverse();
    Ok((path, space.arrived(best)))
}
