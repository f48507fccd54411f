//! A small search, step by step, for a learner to follow.

use rustc_hash::FxHashMap;

use crate::puzzle::Ticks;
use crate::space::{Group, MoveSet, Position, Space};
use crate::{Time, limits};

/// A position that a search has found a way to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// Where everyone is.
    pub position: Position,
    /// The least time from the start that is known so far.
    pub time: Time,
    /// For A*, a time that no way of finishing from here can beat.
    pub estimate: Option<Time>,
}

/// One turn of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchStep {
    /// The position that was taken from the frontier.
    pub settled: Reached,
    /// Those that it gave a first or a quicker way to, which are now on the frontier.
    pub reached: Vec<Reached>,
}

/// What a search found.
pub(crate) struct Searched {
    /// A fastest path, if there is one.
    pub(crate) path: Option<Vec<Group>>,
    pub(crate) settled: u64,
    pub(crate) steps: Vec<SearchStep>,
}

/// Whether a search notes the order in which it settles positions.
pub(super) fn is_followed(space: &Space) -> bool {
    space.puzzle.len() <= limits::STEPS_SHOWN_PEOPLE
}

/// The steps of a search from the start that settled positions in this `order`.
pub(super) fn steps(
    space: &Space,
    order: &[Position],
    estimate: impl Fn(Position) -> Option<Ticks>,
) -> Vec<SearchStep> {
    let to_time = |ticks| space.puzzle.to_time(ticks);
    let at = |position, ticks| Reached {
        position,
        time: to_time(ticks),
        estimate: estimate(position).map(to_time),
    };
    let mut known = FxHashMap::from_iter([(space.start, 0)]);
    let mut steps = Vec::with_capacity(order.len());
    for &position in order {
        let ticks = known[&position];
        let mut reached = Vec::new();
        for one in space.moves(position, MoveSet::Any).filter(|_| !space.is_goal(position)) {
            let next = position.after(one.group);
            let via = ticks + Ticks::from(one.ticks);
            if known.get(&next).is_none_or(|&before| via < before) {
                known.insert(next, via);
                reached.push(at(next, via));
            }
        }
        steps.push(SearchStep { settled: at(position, ticks), reached });
    }
    steps
}
