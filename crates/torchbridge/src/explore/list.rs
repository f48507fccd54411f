//! Schedules one at a time, each once.

use super::fastest_first::FastestFirst;
use super::walk::{Ground, Leaf, Pruning, Walk};
use crate::dispatch::Search;
use crate::puzzle::Ticks;
use crate::{Budget, MoveSet, MovesUsed, Puzzle, Result, Schedule, Time};

/// Which schedules to list or count. The default is the optimal ones. Start from it and set fields.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// By default any, but with `all`, regular moves if they hold an optimum.
    pub moves: Option<MoveSet>,
    /// Every schedule with this total or less, fastest first.
    pub within: Option<Time>,
    /// This many of the fastest schedules, in order.
    pub best: Option<u64>,
    /// Every schedule, in the order of the tree.
    pub all: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Optimal,
    Within(Ticks),
    All,
}

impl ListOptions {
    pub(super) fn scope(&self, puzzle: &Puzzle) -> Scope {
        match self.within {
            Some(within) => Scope::Within(puzzle.to_ticks(within)),
            None if self.all || self.best.is_some() => Scope::All,
            None => Scope::Optimal,
        }
    }

    pub(super) fn choose_moves(&self, search: &mut Search) -> Result<MovesUsed> {
        search.choose(self.moves.or((!self.all).then_some(MoveSet::Any)))
    }
}

/// A lazy list of distinct schedules.
///
/// ```
/// use torchbridge::explore::{ListOptions, Listing};
/// use torchbridge::{Budget, Puzzle};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let mut options = ListOptions::default();
/// options.best = Some(3);
/// let listing = Listing::new(&puzzle, options, Budget::default())?;
/// let totals: Vec<_> = listing.map(|schedule| schedule.total().to_string()).collect();
/// assert_eq!(totals, ["17", "17", "19"]);
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Debug)]
pub struct Listing<'p> {
    moves: MovesUsed,
    order: Order<'p>,
    wanted: u64,
}

#[derive(Debug)]
enum Order<'p> {
    OfTheTree(Ground<'p>, Walk),
    FastestFirst(FastestFirst<'p>),
}

impl<'p> Listing<'p> {
    /// Does the search that the list needs. Each schedule then comes quickly.
    pub fn new(puzzle: &'p Puzzle, options: ListOptions, budget: Budget) -> Result<Self> {
        let mut search = Search::new(puzzle, budget);
        let moves = options.choose_moves(&mut search)?;
        let walk = |ground, within| {
            let walk = Walk::new(&ground, Pruning { within, depth: None });
            Order::OfTheTree(ground, walk)
        };
        let scope = options.scope(puzzle);
        let in_tree_order = options.all && options.best.is_none();
        let order =
            if in_tree_order && scope == Scope::All && moves.set == MoveSet::Regular && puzzle.is_plain() {
                // These have no dead ends to steer round, so they need no search.
                walk(Ground::Blind(search.take_space()?, moves.set), None)
            } else {
                let remaining = search.into_remaining(moves.set)?;
                let within = match scope {
                    Scope::Optimal => remaining.best().unwrap_or(0),
                    Scope::Within(within) => within,
                    Scope::All => Ticks::MAX,
                };
                if in_tree_order || scope == Scope::Optimal {
                    walk(Ground::Mapped(remaining.into()), Some(within))
                } else {
                    Order::FastestFirst(FastestFirst::new(remaining, within))
                }
            };
        Ok(Self { moves, order, wanted: options.best.unwrap_or(u64::MAX) })
    }

    /// The move set.
    pub fn moves(&self) -> MovesUsed {
        self.moves
    }
}

impl Iterator for Listing<'_> {
    type Item = Schedule;

    fn next(&mut self) -> Option<Schedule> {
        self.wanted = self.wanted.checked_sub(1)?;
        let replayed = match &mut self.order {
            Order::OfTheTree(ground, walk) => {
                while walk.next(ground)?.leaf != Some(Leaf::Finished) {}
                ground.space().schedule(walk.groups())
            }
            Order::FastestFirst(queue) => {
                let path = queue.next()?;
                queue.remaining.space.schedule(path)
            }
        };
        Some(replayed.expect("the move generator and the referee ask the same rules"))
    }
}
