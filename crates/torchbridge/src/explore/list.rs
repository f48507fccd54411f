//! Schedules one at a time, each once.

use super::distances::{Distances, could_loop};
use super::fastest_first::FastestFirst;
use super::plans::{self, Plans};
use super::walk::{Leaf, Lookahead, Pruning, Walk};
use crate::dispatch::Search;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::{Budget, Group, MoveSet, MovesUsed, Puzzle, Remaining, Result, Schedule, Time};

/// Which schedules to list or count. The default is the optimal ones.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ListOptions {
    pub(crate) selection: Selection,
    pub(crate) within: Option<Time>,
    pub(crate) plans: bool,
    moves: Option<MoveSet>,
    /// Whether the default is regular moves if they hold an optimum, and not any moves.
    prefers_regular: bool,
}

/// How many schedules are wanted, and in which order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Selection {
    /// The optimal ones, or all up to a given total, fastest first.
    #[default]
    Fastest,
    Best(u64),
    InTreeOrder,
}

impl ListOptions {
    /// Takes every schedule, in the order of the tree, in place of any [`best`](Self::best).
    ///
    /// The default then becomes regular moves, if they hold an optimum.
    pub fn all(self) -> Self {
        Self { selection: Selection::InTreeOrder, prefers_regular: true, ..self }
    }

    /// Takes this many of the fastest schedules, in order, in place of [`all`](Self::all).
    pub fn best(self, count: u64) -> Self {
        Self { selection: Selection::Best(count), ..self }
    }

    /// Leaves out the schedules that take longer than `total`. Alone, it takes all the others, fastest first.
    pub fn within(self, total: impl Into<Option<Time>>) -> Self {
        Self { within: total.into(), ..self }
    }

    /// Takes just one of the schedules that differ only in the order of their crossings. They come fastest first.
    pub fn plans(self, plans: bool) -> Self {
        Self { plans, ..self }
    }

    /// Sets the move set. The default is any moves.
    pub fn moves(self, moves: impl Into<Option<MoveSet>>) -> Self {
        Self { moves: moves.into(), ..self }
    }

    /// The most schedules that are wanted.
    pub(crate) fn most(&self) -> Option<u64> {
        match self.selection {
            Selection::Best(count) => Some(count),
            Selection::Fastest | Selection::InTreeOrder => None,
        }
    }

    pub(crate) fn only_optimal(&self) -> bool {
        self.within.is_none() && self.selection == Selection::Fastest
    }

    /// Whether a schedule of any total may be listed.
    pub(super) fn is_unbounded(&self) -> bool {
        self.within.is_none() && !self.only_optimal()
    }

    pub(super) fn greatest_total(&self, remaining: &Remaining) -> Ticks {
        match self.within {
            Some(within) => remaining.space.puzzle.to_ticks(within),
            None if self.only_optimal() => remaining.best().unwrap_or(0),
            None => Ticks::MAX,
        }
    }

    pub(super) fn find_plans(&self, remaining: Remaining, budget: Budget) -> Result<Plans> {
        let within = self.greatest_total(&remaining);
        plans::fastest(remaining, within, self.most().unwrap_or(u64::MAX), budget)
    }

    pub(super) fn choose_moves(&self, search: &mut Search) -> Result<MovesUsed> {
        search.choose(self.moves.or((!self.prefers_regular).then_some(MoveSet::Any)))
    }
}

/// A lazy list of distinct schedules.
///
/// ```
/// use torchbridge::explore::{ListOptions, Listing};
/// use torchbridge::{Budget, Puzzle};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let listing = Listing::new(&puzzle, ListOptions::default().best(3), Budget::default())?;
/// let totals: Vec<_> = listing.map(|schedule| schedule.total().to_string()).collect();
/// assert_eq!(totals, ["17", "17", "19"]);
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Debug)]
pub struct Listing {
    moves: MovesUsed,
    order: Order,
    wanted: u64,
}

#[derive(Debug)]
enum Order {
    OfTheTree(Lookahead, Walk),
    FastestFirst(FastestFirst),
    Plans(Space, std::vec::IntoIter<Vec<Group>>),
}

impl Listing {
    /// Does the search that the list needs. Each schedule then comes quickly.
    ///
    /// # Errors
    ///
    /// If the puzzle is past the search limit, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, options: ListOptions, budget: Budget) -> Result<Self> {
        let mut search = Search::new(puzzle, budget);
        let moves = options.choose_moves(&mut search)?;
        let walk = |lookahead, within| {
            let walk = Walk::new(&lookahead, Pruning { within, depth: None });
            Order::OfTheTree(lookahead, walk)
        };
        let is_plain_regular = moves.set == MoveSet::Regular && !puzzle.has_house_rules();
        let in_tree_order = options.selection == Selection::InTreeOrder;
        let order = if options.plans {
            let plans = options.find_plans(search.into_remaining(moves.set)?, budget)?;
            Order::Plans(Space::new(puzzle)?, Vec::from_iter(plans.into_values()).into_iter())
        } else if in_tree_order && options.is_unbounded() && is_plain_regular {
            // These have no dead ends to steer round, so they need no search.
            walk(Lookahead::MovesOnly(search.take_space()?, moves.set), None)
        } else {
            let remaining = search.into_remaining(moves.set)?;
            let within = options.greatest_total(&remaining);
            // With free loops, optimal schedules differ greatly in length, and the queue puts the short ones first.
            if in_tree_order || options.only_optimal() && !could_loop(&remaining, 0) {
                walk(Lookahead::to_goal(remaining, budget)?, Some(within))
            } else {
                Order::FastestFirst(FastestFirst::new(Distances::new(remaining, budget)?, within))
            }
        };
        Ok(Self { moves, order, wanted: options.most().unwrap_or(u64::MAX) })
    }

    /// The move set.
    pub fn moves(&self) -> MovesUsed {
        self.moves
    }
}

impl Iterator for Listing {
    type Item = Schedule;

    fn next(&mut self) -> Option<Schedule> {
        self.wanted = self.wanted.checked_sub(1)?;
        let replayed = match &mut self.order {
            Order::OfTheTree(lookahead, walk) => {
                while walk.next(lookahead)?.leaf != Some(Leaf::Finished) {}
                lookahead.space().schedule(walk.groups())
            }
            Order::FastestFirst(queue) => {
                let path = queue.next()?;
                queue.distances.remaining.space.schedule(path)
            }
            Order::Plans(space, paths) => space.schedule(paths.next()?),
        };
        Some(replayed.expect("the move generator and the referee ask the same rules"))
    }
}
