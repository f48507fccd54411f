//! A small search as a textbook has it, turn by turn, for a learner to follow.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::puzzle::Ticks;
use crate::space::{Group, MoveSet, Position, Space};
use crate::{Bank, Time, limits};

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
    /// The time so far plus any estimate. The least goes first.
    pub sum: Time,
    /// The turn that found this way, counting from 1, and who crossed. The start has none.
    pub came_by: Option<(usize, Group)>,
    /// The time that was known before, if this way is quicker than an earlier one.
    pub improves_on: Option<Time>,
}

/// The tests that decide between positions with equal sums, in the order that they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// More people are on their goal bank.
    MorePeople,
    /// The first person in the puzzle whose bank differs is on their goal bank.
    EarlierPerson,
    /// The torch is on the near bank.
    TorchNear,
}

/// Other positions on the frontier had the same sum as the one that was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tie {
    /// How many.
    pub others: usize,
    /// What put it before the next of them.
    pub broken_by: TieBreak,
}

/// One turn of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchStep {
    /// The position that was taken from the frontier.
    pub settled: Reached,
    /// Any tie that it won.
    pub tie: Option<Tie>,
    /// Those that it gave a first or a quicker way to.
    pub reached: Vec<Reached>,
    /// The frontier after this turn, with the position that would be settled next in front.
    pub frontier: Vec<Reached>,
}

/// What a search found.
pub(crate) struct Searched {
    /// A fastest path, if there is one.
    pub(crate) path: Option<Vec<Group>>,
    pub(crate) settled: u64,
    pub(crate) steps: Vec<SearchStep>,
}

/// Whether a search is small enough to follow.
pub(super) fn is_followed(space: &Space) -> bool {
    space.puzzle.len() <= limits::STEPS_SHOWN_PEOPLE
}

/// A position's place on the frontier. The least goes first, and the fields after the sum are the [`TieBreak`]s.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    sum: Time,
    arrived: Reverse<usize>,
    /// A bit for each who has not arrived, with the first person's highest.
    astray: u64,
    is_torch_far: bool,
}

impl Place {
    fn of(space: &Space, one: &Reached) -> Self {
        Self {
            sum: one.sum,
            arrived: Reverse(space.arrived(one.position)),
            astray: (one.position.far.0 ^ space.goal.0).reverse_bits(),
            is_torch_far: one.position.torch == Bank::Far,
        }
    }
}

/// The tie between `settled` and the rest of the frontier, which is in order.
fn tie(space: &Space, settled: &Reached, frontier: &[Reached]) -> Option<Tie> {
    let others = frontier.iter().take_while(|other| other.sum == settled.sum).count();
    let [winner, next] = [settled, frontier[..others].first()?].map(|one| Place::of(space, one));
    let broken_by = if winner.arrived != next.arrived {
        TieBreak::MorePeople
    } else if winner.astray != next.astray {
        TieBreak::EarlierPerson
    } else {
        TieBreak::TorchNear
    };
    Some(Tie { others, broken_by })
}

/// Searches from the start. With no `estimate` it is Dijkstra's search, and with one it is A*.
pub(super) fn follow(space: &Space, estimate: impl Fn(Position) -> Option<Ticks>) -> Searched {
    let to_time = |ticks| space.puzzle.to_time(ticks);
    let reach = |position, ticks| Reached {
        position,
        time: to_time(ticks),
        estimate: estimate(position).map(to_time),
        sum: to_time(ticks + estimate(position).unwrap_or(0)),
        came_by: None,
        improves_on: None,
    };
    let mut known = FxHashMap::from_iter([(space.start, 0)]);
    let mut frontier = vec![reach(space.start, 0)];
    let mut steps = Vec::new();
    let mut is_done = false;
    while !is_done && !frontier.is_empty() {
        let settled = frontier.remove(0);
        let tie = tie(space, &settled, &frontier);
        let mut reached = Vec::new();
        for one in space.moves(settled.position, MoveSet::Any) {
            let next = settled.position.after(one.group);
            let via = known[&settled.position] + Ticks::from(one.ticks);
            if known.get(&next).is_none_or(|&before| via < before) {
                let improves_on = known.insert(next, via).map(to_time);
                let came_by = Some((steps.len() + 1, one.group));
                reached.push(Reached { came_by, improves_on, ..reach(next, via) });
                frontier.retain(|other| other.position != next);
            }
        }
        frontier.extend(&reached);
        frontier.sort_by_key(|one| Place::of(space, one));
        is_done = space.is_goal(settled.position);
        steps.push(SearchStep { settled, tie, reached, frontier: frontier.clone() });
    }
    Searched { path: is_done.then(|| path_to_last(&steps)), settled: steps.len() as u64, steps }
}

fn path_to_last(steps: &[SearchStep]) -> Vec<Group> {
    let last = steps.last().and_then(|step| step.settled.came_by);
    let backwards = std::iter::successors(last, |&(turn, _)| steps[turn - 1].settled.came_by);
    let mut path: Vec<_> = backwards.map(|(_, group)| group).collect();
    path.reverse();
    path
}
