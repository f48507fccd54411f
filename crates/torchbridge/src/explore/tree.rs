//! The tree of schedules.

use super::count::plain_regular;
use super::walk::{Leaf, Lookahead, Pruning, Step, Walk};
use crate::dispatch::Search;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::commas;
use crate::{
    Budget, Direction, Error, Group, Limit, MoveSet, MovesUsed, Position, Puzzle, Result, Schedule, Time,
    limits,
};

/// Which part of the tree to take. Start from the default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TreeOptions {
    /// By default, regular moves if they hold an optimum, and otherwise any.
    pub moves: Option<MoveSet>,
    /// Keep only the schedules with this total or less.
    pub within: Option<Time>,
    /// Stop after this many crossings.
    pub depth: Option<usize>,
    /// Keep only the fastest schedules of the move set.
    pub optimal: bool,
    /// Refuse a tree with more nodes than this. The default is a million.
    pub max_nodes: u64,
}

impl TreeOptions {
    /// Sets [`moves`](#structfield.moves).
    #[must_use]
    pub fn moves(self, moves: impl Into<Option<MoveSet>>) -> Self {
        Self { moves: moves.into(), ..self }
    }

    /// Sets [`within`](#structfield.within).
    #[must_use]
    pub fn within(self, within: impl Into<Option<Time>>) -> Self {
        Self { within: within.into(), ..self }
    }

    /// Sets [`depth`](#structfield.depth).
    #[must_use]
    pub fn depth(self, depth: impl Into<Option<usize>>) -> Self {
        Self { depth: depth.into(), ..self }
    }

    /// Sets [`optimal`](#structfield.optimal).
    #[must_use]
    pub fn optimal(self, optimal: bool) -> Self {
        Self { optimal, ..self }
    }

    /// Sets [`max_nodes`](#structfield.max_nodes).
    #[must_use]
    pub fn max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }
}

impl Default for TreeOptions {
    fn default() -> Self {
        Self { moves: None, within: None, depth: None, optimal: false, max_nodes: 1_000_000 }
    }
}

/// A node of a [`Tree`]: a position, and the crossing that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeNode {
    /// The crossings from the root to here.
    pub depth: usize,
    /// Which way the last crossing went. `None` at the root.
    pub direction: Option<Direction>,
    /// Who crossed.
    pub people: Group,
    /// How long they took.
    pub time: Time,
    /// The clock now.
    pub elapsed: Time,
    /// Where everyone is now.
    pub position: Position,
    /// Whether this lies on a fastest schedule of the move set.
    pub optimal: bool,
    /// Whether no sibling follows.
    pub is_last_child: bool,
    /// Why there are no children, if there are none.
    pub leaf: Option<Leaf>,
}

/// Every schedule, sharing their first crossings. It is sized when made, and walked lazily.
///
/// ```
/// use torchbridge::explore::{Leaf, Tree, TreeOptions};
/// use torchbridge::{Budget, Puzzle};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let tree = Tree::new(&puzzle, TreeOptions::default(), Budget::default())?;
/// assert_eq!(tree.size(), 271);
/// assert_eq!(tree.nodes().filter(|node| node.leaf == Some(Leaf::Finished) && node.optimal).count(), 2);
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Debug)]
pub struct Tree {
    lookahead: Lookahead,
    pruning: Pruning,
    moves: MovesUsed,
    best: Option<Ticks>,
    size: u64,
}

impl Tree {
    /// Sizes the tree, and refuses one past `options.max_nodes`.
    ///
    /// # Errors
    ///
    /// If the tree has more than `max_nodes`, the puzzle is past the search limit, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, options: TreeOptions, budget: Budget) -> Result<Self> {
        let most = options.max_nodes.min(limits::TREE_NODES);
        let mut search = Search::new(puzzle, budget);
        let mut pruning = Pruning { within: None, depth: options.depth };
        // Regular moves give the smaller tree, so if that is too large there is no need to search.
        let counted = match search.smallest_set(options.moves) {
            Some(set) if options.within.is_none() && !options.optimal => {
                Some((set, size_without_search(puzzle, set, pruning, most, budget)?))
            }
            _ => None,
        };
        let moves = search.choose(options.moves)?;
        let remaining = search.into_remaining(moves.set)?;
        let best = remaining.best();
        let optimal = options.optimal.then(|| best.unwrap_or(0));
        pruning.within =
            options.within.map(|within| puzzle.to_ticks(within)).into_iter().chain(optimal).min();
        let lookahead = Lookahead::to_goal(remaining, budget)?;
        let size = match counted {
            Some((set, size)) if set == moves.set => size,
            _ => visit(&lookahead, pruning, most, budget, |_, _| {})?,
        };
        Ok(Self { lookahead, pruning, moves, best, size })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.lookahead.space().puzzle
    }

    /// The move set.
    pub fn moves(&self) -> MovesUsed {
        self.moves
    }

    /// The least total of the move set, whether or not pruning kept it.
    pub fn best(&self) -> Option<Time> {
        self.best.map(|ticks| self.puzzle().to_time(ticks))
    }

    /// The total past which schedules were pruned.
    #[cfg(feature = "draw")]
    pub(crate) fn within(&self) -> Option<Time> {
        self.pruning.within.map(|ticks| self.puzzle().to_time(ticks))
    }

    /// The number of nodes, the root included.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Walks the tree, each node before its children. Memory grows only with its depth.
    pub fn nodes(&self) -> impl Iterator<Item = TreeNode> {
        let mut walk = Walk::new(&self.lookahead, self.pruning);
        std::iter::from_fn(move || walk.next(&self.lookahead)).map(|step| self.node(step))
    }

    fn node(&self, step: Step) -> TreeNode {
        TreeNode {
            depth: step.depth,
            direction: (step.depth > 0).then(|| Direction::leaving(step.position.torch().opposite())),
            people: step.crossed.group,
            time: self.puzzle().to_time(step.crossed.ticks.into()),
            elapsed: self.puzzle().to_time(step.elapsed),
            position: step.position,
            optimal: step.optimal,
            is_last_child: step.is_last_child,
            leaf: step.leaf,
        }
    }
}

fn too_many_nodes(size: &str, most: u64) -> Error {
    Error::too_large(Limit::Tree, format!("the tree has {size} nodes, and the limit is {}", commas(most)))
}

/// The size of a tree that is pruned only by depth: by formula where there is one.
fn size_without_search(
    puzzle: &Puzzle,
    set: MoveSet,
    pruning: Pruning,
    most: u64,
    budget: Budget,
) -> Result<u64> {
    let by_formula =
        set == MoveSet::Regular && !puzzle.has_house_rules() && puzzle.seats() > 1 && pruning.depth.is_none();
    if by_formula && puzzle.len() <= limits::WALK_PEOPLE {
        let nodes = plain_regular(puzzle, 1, budget)?;
        return u64::try_from(&nodes)
            .ok()
            .filter(|&nodes| nodes <= most)
            .ok_or_else(|| too_many_nodes(&commas(nodes), most));
    }
    visit(&Lookahead::MovesOnly(Space::new(puzzle)?, set), pruning, most, budget, |_, _| {})
}

/// Walks a tree of up to `most` nodes, and counts them.
pub(super) fn visit(
    lookahead: &Lookahead,
    pruning: Pruning,
    most: u64,
    budget: Budget,
    mut see: impl FnMut(&Walk, Step),
) -> Result<u64> {
    let too_many = || Err(too_many_nodes(&format!("more than {}", commas(most)), most));
    if lookahead.surely_more_schedules_than(most, pruning) {
        return too_many();
    }
    let mut walk = Walk::new(lookahead, pruning);
    let mut size = 0;
    while let Some(step) = walk.next(lookahead) {
        budget.tick("walking the tree", size, most)?;
        walk.check_work()?;
        size += 1;
        if size + walk.waiting() > most {
            return too_many();
        }
        if walk.waiting() > limits::WAITING_NODES {
            let message =
                format!("the tree has more than {} branches off one path", commas(limits::WAITING_NODES));
            return Err(Error::too_large(Limit::Tree, message));
        }
        see(&walk, step);
    }
    Ok(size)
}

/// What a walk of the whole tree finds.
pub(crate) struct LeastLeaf {
    pub(crate) schedule: Option<Schedule>,
    pub(crate) nodes: u64,
    pub(crate) moves: MoveSet,
}

/// Walks the whole tree with no pruning at all.
pub(crate) fn least_leaf(puzzle: &Puzzle, budget: Budget) -> Result<LeastLeaf> {
    let mut search = Search::new(puzzle, budget);
    let most = limits::TREE_NODES.min(budget.moves);
    let whole = Pruning::default();
    let size = (!puzzle.has_house_rules())
        .then(|| size_without_search(puzzle, MoveSet::Regular, whole, most, budget))
        .transpose()?;
    let set = search.choose(None)?.set;
    let lookahead = Lookahead::MovesOnly(search.take_space()?, set);
    let mut best: Option<(Ticks, Vec<Group>)> = None;
    // Where the size is known only by walking, a lower limit keeps the refusal quick.
    let most = if size.is_some() { most } else { most.min(limits::UNSIZED_TREE_NODES) };
    let nodes = visit(&lookahead, whole, most, budget, |walk, step| {
        if step.leaf == Some(Leaf::Finished) && best.as_ref().is_none_or(|(total, _)| step.elapsed < *total) {
            best = Some((step.elapsed, walk.groups().collect()));
        }
    })?;
    let schedule = best.map(|(_, path)| lookahead.space().schedule(path)).transpose()?;
    Ok(LeastLeaf { schedule, nodes, moves: set })
}
