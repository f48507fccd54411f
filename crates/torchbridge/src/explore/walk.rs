//! The one lazy, depth-first walk over schedules.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::puzzle::Ticks;
use crate::space::{Move, Space};
use crate::{Group, MoveSet, Position, Remaining};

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
pub(crate) enum Ground<'p> {
    /// Only the moves. The walk cannot prune, or tell what is optimal.
    Blind(Space<'p>, MoveSet),
    Mapped(Arc<Remaining<'p>>),
}

impl<'p> Ground<'p> {
    pub(crate) fn space(&self) -> &Space<'p> {
        match self {
            Self::Blind(space, _) => space,
            Self::Mapped(remaining) => &remaining.space,
        }
    }

    fn set(&self) -> MoveSet {
        match self {
            Self::Blind(_, set) => *set,
            Self::Mapped(remaining) => remaining.set,
        }
    }
}

/// Where a walk stops short.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pruning {
    /// Keep only what lies on a schedule with this total or less.
    pub(crate) within: Option<Ticks>,
    pub(crate) depth: Option<usize>,
}

/// A node, and the crossing that led to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) depth: usize,
    pub(crate) crossed: Move,
    pub(crate) position: Position,
    pub(crate) elapsed: Ticks,
    pub(crate) optimal: bool,
    pub(crate) is_last_child: bool,
    pub(crate) leaf: Option<Leaf>,
    /// The least time remaining at this node or any before it.
    floor: Ticks,
}

/// The state of a walk. It is apart from its ground so that a listing can own both.
#[derive(Debug)]
pub(crate) struct Walk {
    pruning: Pruning,
    /// The nodes yet to visit, next one last.
    pending: Vec<Step>,
    /// From the root to the latest node.
    path: Vec<Step>,
    /// The positions on the path. Regular moves cannot revisit one, and leave this empty.
    visited: FxHashSet<Position>,
}

impl Walk {
    pub(crate) fn new(ground: &Ground, pruning: Pruning) -> Self {
        let best = match ground {
            Ground::Blind(..) => None,
            Ground::Mapped(remaining) => remaining.best(),
        };
        let root = Step {
            depth: 0,
            crossed: Move { group: Group::default(), ticks: 0 },
            position: ground.space().start,
            elapsed: 0,
            optimal: best.is_some_and(|best| pruning.within.is_none_or(|within| best <= within)),
            is_last_child: true,
            leaf: None,
            floor: best.unwrap_or(Ticks::MAX),
        };
        Self { pruning, pending: vec![root], path: Vec::new(), visited: FxHashSet::default() }
    }

    /// The groups that led to the latest node.
    pub(crate) fn groups(&self) -> impl Iterator<Item = Group> {
        self.path.iter().skip(1).map(|step| step.crossed.group)
    }

    /// The nodes that are known and not yet visited.
    pub(crate) fn waiting(&self) -> u64 {
        self.pending.len() as u64
    }

    /// The next node, parents before children.
    pub(crate) fn next(&mut self, ground: &Ground) -> Option<Step> {
        let mut step = self.pending.pop()?;
        if ground.set() == MoveSet::Any {
            for left in &self.path[step.depth..] {
                self.visited.remove(&left.position);
            }
            self.visited.insert(step.position);
        }
        self.path.truncate(step.depth);
        self.path.push(step);

        let mut pending = std::mem::take(&mut self.pending);
        let parent = step;
        let children = || {
            ground
                .space()
                .moves(parent.position, ground.set())
                .filter_map(|one| self.child(ground, &parent, one))
        };
        if ground.space().is_goal(step.position) {
            step.leaf = Some(Leaf::Finished);
        } else if self.pruning.depth == Some(step.depth) {
            step.leaf = Some(if children().next().is_some() { Leaf::Cut } else { Leaf::DeadEnd });
        } else {
            let first = pending.len();
            children().for_each(|child| pending.push(child));
            pending[first..].reverse();
            match pending.get_mut(first) {
                Some(last_child) => last_child.is_last_child = true,
                None => step.leaf = Some(Leaf::DeadEnd),
            }
        }
        self.pending = pending;
        Some(step)
    }

    #[inline]
    fn child(&self, ground: &Ground, parent: &Step, crossed: Move) -> Option<Step> {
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
        let Ground::Mapped(remaining) = ground else { return Some(child) };
        let direct = remaining.ticks(position);
        // The table ignores the ban on revisits, so it only says when the real finish is worth finding.
        let of_interest = self.pruning.within.or(remaining.best());
        let total = direct.filter(|direct| Some(elapsed + direct) <= of_interest).and_then(|_| {
            let finish =
                remaining.finish_avoiding(position, parent.floor, |other| self.visited.contains(&other));
            finish.map(|finish| elapsed + finish)
        });
        child.floor = direct.map_or(parent.floor, |direct| direct.min(parent.floor));
        child.optimal = total.is_some() && total == remaining.best();
        self.pruning.within.is_none_or(|within| total.is_some_and(|total| total <= within)).then_some(child)
    }
}
