//! The tree with equal positions merged.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::count::free_loops;
use super::distances::{Distances, could_loop};
use super::reachable::{Link, Reachable, Size};
use super::tree::visit;
use super::walk::{Lookahead, Pruning};
use crate::dispatch::Search;
use crate::{Budget, ErrorKind, Group, Limit, MoveSet, MovesUsed, Position, Puzzle, Result, Time, limits};

/// Which part of the graph to take. Start from the default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GraphOptions {
    /// By default, regular moves if they hold an optimum, and otherwise any.
    pub moves: Option<MoveSet>,
    /// Keep only the shortest paths.
    pub optimal: bool,
    /// Refuse a graph with more nodes than this. The default is 100,000.
    pub max_nodes: u64,
}

impl GraphOptions {
    /// Sets [`moves`](#structfield.moves).
    #[must_use]
    pub fn moves(self, moves: impl Into<Option<MoveSet>>) -> Self {
        Self { moves: moves.into(), ..self }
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

impl Default for GraphOptions {
    fn default() -> Self {
        Self { moves: None, optimal: false, max_nodes: 100_000 }
    }
}

/// A position in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GraphNode {
    /// Where everyone is.
    pub position: Position,
    /// The least time to the goal within the move set, or `None` if it is out of reach.
    pub remaining: Option<Time>,
    /// Whether a fastest schedule of the move set passes through.
    pub optimal: bool,
    /// Whether everyone is on their goal bank.
    pub finished: bool,
}

/// A crossing in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GraphEdge {
    /// The index of the node that it leaves.
    pub from: usize,
    /// The index of the node that it reaches.
    pub to: usize,
    /// Who crosses.
    pub people: Group,
    /// How long they take.
    pub time: Time,
    /// Whether a fastest schedule of the move set makes this crossing.
    pub optimal: bool,
}

/// Every position that can be reached, and the crossings between them.
///
/// ```
/// use torchbridge::explore::{Graph, GraphOptions};
/// use torchbridge::{Budget, Puzzle};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let graph = Graph::new(&puzzle, GraphOptions::default(), Budget::default())?;
/// assert_eq!((graph.nodes.len(), graph.edges.len()), (22, 48));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graph {
    /// The move set.
    pub moves: MovesUsed,
    /// The positions, breadth first from the start.
    pub nodes: Vec<GraphNode>,
    /// The crossings, in the order of the nodes that they leave.
    pub edges: Vec<GraphEdge>,
    /// Whether only the shortest paths were kept.
    pub only_fastest: bool,
}

impl Graph {
    /// Builds the graph, and refuses one past `options.max_nodes`.
    ///
    /// # Errors
    ///
    /// If the graph has more than `max_nodes`, the puzzle is past the search limit, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, options: GraphOptions, budget: Budget) -> Result<Self> {
        let most = Size {
            positions: options.max_nodes.try_into().unwrap_or(usize::MAX),
            edges: limits::GRAPH_EDGES,
        };
        let mut search = Search::new(puzzle, budget);
        // Regular moves give the smaller graph, so if that is too large there is no need to search.
        if let Some(set) = search.smallest_set(options.moves).filter(|_| !options.optimal) {
            Reachable::new(search.space()?, set, most, budget, |_, _| true)?;
        }
        let moves = search.choose(options.moves)?;
        let distances = Arc::new(Distances::new(search.into_remaining(moves.set)?, budget)?);
        let remaining = &distances.remaining;
        let optimal = optimal_crossings(&distances, most, budget)?;
        let is_optimal = |from, group| optimal.contains(&(from, group));
        let reachable = Reachable::new(&remaining.space, moves.set, most, budget, |from, one| {
            !options.optimal || is_optimal(from, one.group)
        })?;

        let node = |&position| GraphNode {
            position,
            remaining: remaining.time(position),
            optimal: position == remaining.start() && remaining.best().is_some(),
            finished: remaining.space.is_goal(position),
        };
        let mut nodes: Vec<GraphNode> = reachable.positions.iter().map(node).collect();
        let mut edges = Vec::with_capacity(reachable.edges.len());
        for Link { from, crossed: one, to } in reachable.crossings() {
            let time = puzzle.to_time(one.ticks.into());
            let optimal = is_optimal(nodes[from].position, one.group);
            nodes[to].optimal |= optimal;
            edges.push(GraphEdge { from, to, people: one.group, time, optimal });
        }
        Ok(Self { moves, nodes, edges, only_fastest: options.optimal })
    }
}

/// Each position and group such that some fastest schedule sends that group from there.
fn optimal_crossings(
    distances: &Arc<Distances>,
    most: Size,
    budget: Budget,
) -> Result<FxHashSet<(Position, Group)>> {
    let remaining = &distances.remaining;
    if !could_loop(remaining, 0) {
        let loses_nothing = |from, one| remaining.table.loses_nothing(from, one);
        let reachable = Reachable::new(&remaining.space, remaining.set, most, budget, loses_nothing)?;
        return Ok(reachable
            .crossings()
            .map(|link| (reachable.positions[link.from], link.crossed.group))
            .collect());
    }
    // A free crossing loses nothing even where it only closes a loop, so the schedules themselves must say.
    let lookahead = &Lookahead::ToGoal(distances.clone());
    let pruning = Pruning { within: Some(remaining.best().unwrap_or(0)), depth: None };
    let mut crossings = FxHashSet::default();
    let walked = visit(lookahead, pruning, limits::WALKED_SCHEDULES, budget, |_, step| {
        crossings.insert((step.position.after(step.crossed.group), step.crossed.group));
    });
    match walked {
        Err(error) if error.kind() == ErrorKind::TooLarge(Limit::Tree) => Err(free_loops()),
        walked => walked.map(|_| crossings),
    }
}
