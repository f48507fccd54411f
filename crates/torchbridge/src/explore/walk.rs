//! The one lazy, depth-first walk over schedules.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::distances::{Distance, Distances};
use crate::puzzle::Ticks;
use crate::space::{Move, Space};
use crate::words::commas;
use crate::{Budget, Error, Group, Limit, MoveSet, Position, Remaining, Result, limits};

/// Why a node of a tree has no children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Leaf {
    /// Everyone is on their goal bank.
    Finished,
    /// No move is left.
    DeadEnd,
    /// The tree goes on below the depth that was asked for.
    Cut,
}

/// What a walk knows about the way ahead.
#[derive(Debug)]
pub(super) enum Lookahead {
    /// Only the moves. The walk cannot prune, or tell what is optimal.
    MovesOnly(Space, MoveSet),
    /// How far the goal is from everywhere.
    ToGoal(Arc<Distances>),
}

impl Lookahead {
    pub(super) fn to_goal(remaining: Remaining, budget: Budget) -> Result<Self> {
        Ok(Self::ToGoal(Distances::new(remaining, budget)?.into()))
    }

    pub(super) fn space(&self) -> &Space {
        match self {
            Self::MovesOnly(space, _) => space,
            Self::ToGoal(distances) => &distances.remaining.space,
        }
    }

    /// Whether it is quick to see that a walk would meet more than `most` schedules.
    pub(super) fn surely_more_schedules_than(&self, most: u64, pruning: Pruning) -> bool {
        match (self, pruning) {
            (Self::ToGoal(distances), Pruning { within: Some(within), depth: None }) => {
                distances.surely_more_schedules_than(most, within)
            }
            _ => false,
        }
    }

    fn set(&self) -> MoveSet {
        match self {
            Self::MovesOnly(_, set) => *set,
            Self::ToGoal(distances) => distances.remaining.set,
        }
    }
}

/// Where a walk stops short.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pruning {
    /// Keep only what lies on a schedule with this total or less.
    pub(super) within: Option<Ticks>,
    pub(super) depth: Option<usize>,
}

/// A node, and the crossing that led to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) depth: usize,
    pub(super) crossed: Move,
    pub(super) position: Position,
    pub(super) elapsed: Ticks,
    pub(super) optimal: bool,
    pub(super) is_last_child: bool,
    pub(super) leaf: Option<Leaf>,
    /// The least distance to the goal from this node or any before it.
    nearest: Distance,
}

/// The state of a walk. It is apart from its lookahead so that a listing can own both.
#[derive(Debug)]
pub(super) struct Walk {
    pruning: Pruning,
    /// The nodes yet to visit, next one last.
    pending: Vec<Step>,
    /// From the root to the latest node.
    path: Vec<Step>,
    /// The positions on the path. Regular moves cannot revisit one, and leave this empty.
    visited: FxHashSet<Position>,
    /// The moves tried in searching for ways round those positions.
    work: u64,
}

impl Walk {
    pub(super) fn new(lookahead: &Lookahead, pruning: Pruning) -> Self {
        let shortest = match lookahead {
            Lookahead::MovesOnly(..) => None,
            Lookahead::ToGoal(distances) => distances.to_goal(lookahead.space().start),
        };
        let root = Step {
            depth: 0,
            crossed: Move { group: Group::default(), ticks: 0 },
            position: lookahead.space().start,
            elapsed: 0,
            optimal: shortest.is_some_and(|best| pruning.within.is_none_or(|within| best.ticks() <= within)),
            is_last_child: true,
            leaf: None,
            nearest: shortest.unwrap_or(Distance::up_to(Ticks::MAX)),
        };
        Self { pruning, pending: vec![root], path: Vec::new(), visited: FxHashSet::default(), work: 0 }
    }

    /// From the root to the latest node.
    pub(super) fn path(&self) -> &[Step] {
        &self.path
    }

    /// The groups that led to the latest node.
    pub(super) fn groups(&self) -> impl Iterator<Item = Group> {
        self.path.iter().skip(1).map(|step| step.crossed.group)
    }

    /// The nodes that are known and not yet visited.
    pub(super) fn waiting(&self) -> u64 {
        self.pending.len() as u64
    }

    /// Refuses to go on with a walk that is spending its time on getting out of its own way.
    pub(super) fn check_work(&self) -> Result<()> {
        if self.work <= limits::DETOUR_MOVES {
            return Ok(());
        }
        let message = format!(
            "these schedules can wander in so many loops that to walk them passes the limit of {} moves",
            commas(limits::DETOUR_MOVES)
        );
        Err(Error::too_large(Limit::Schedules, message).with_help("use regular moves"))
    }

    /// The next node, parents before children.
    pub(super) fn next(&mut self, lookahead: &Lookahead) -> Option<Step> {
        self.next_where(lookahead, |_| true)
    }

    /// The next node whose path from the root is `wanted`. The others are left out, with all that is below them.
    pub(super) fn next_where(
        &mut self,
        lookahead: &Lookahead,
        mut wanted: impl FnMut(&[Step]) -> bool,
    ) -> Option<Step> {
        let mut step = loop {
            let step = self.pending.pop()?;
            if lookahead.set() == MoveSet::Any {
                for left in &self.path[step.depth..] {
                    self.visited.remove(&left.position);
                }
                self.visited.insert(step.position);
            }
            self.path.truncate(step.depth);
            self.path.push(step);
            if wanted(&self.path) {
                break step;
            }
        };

        let parent = step;
        let first = self.pending.len();
        let mut moves = lookahead.space().moves(parent.position, lookahead.set());
        if lookahead.space().is_goal(step.position) {
            step.leaf = Some(Leaf::Finished);
        } else if self.pruning.depth == Some(step.depth) {
            let goes_on = moves.any(|one| self.child(lookahead, &parent, one).is_some());
            step.leaf = Some(if goes_on { Leaf::Cut } else { Leaf::DeadEnd });
        } else {
            moves.for_each(|one| {
                let child = self.child(lookahead, &parent, one);
                self.pending.extend(child);
            });
            let children = &mut self.pending[first..];
            if let Lookahead::ToGoal(distances) = lookahead
                && distances.has_free_loops()
            {
                // In the usual order, the first schedule would take in nearly every free crossing.
                children.sort_by_key(|child| {
                    distances.to_goal(child.position).map(|left| distances.of_move(child.crossed) + left)
                });
            }
            children.reverse();
            match children.first_mut() {
                Some(last_child) => last_child.is_last_child = true,
                None => step.leaf = Some(Leaf::DeadEnd),
            }
        }
        Some(step)
    }

    #[inline]
    fn child(&mut self, lookahead: &Lookahead, parent: &Step, crossed: Move) -> Option<Step> {
        let position = parent.position.after(crossed.group);
        if self.visited.contains(&position) {
            return None;
        }
        let elapsed = parent.elapsed + Ticks::from(crossed.ticks);
        let mut child = Step {
            depth: parent.depth + 1,
            crossed,
            position,
            elapsed,
            optimal: false,
            is_last_child: false,
            ..*parent
        };
        let Lookahead::ToGoal(distances) = lookahead else { return Some(child) };
        let best = distances.remaining.best();
        let time_left = self.pruning.within.or(best).and_then(|of_interest| of_interest.checked_sub(elapsed));
        let total = time_left.and_then(|time_left| {
            let avoid = (|other| self.visited.contains(&other), parent.nearest);
            let finish =
                distances.to_goal_avoiding(position, avoid, Distance::up_to(time_left), &mut self.work)?;
            Some(elapsed + finish.ticks())
        });
        child.nearest = distances.to_goal(position).map_or(parent.nearest, |left| left.min(parent.nearest));
        child.optimal = total.is_some() && total == best;
        (self.pruning.within.is_none() || total.is_some()).then_some(child)
    }
}
