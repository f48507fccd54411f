//! The positions that can be reached from the start, numbered, with the moves between them.

use rustc_hash::FxHashMap;

use crate::space::{Move, Space};
use crate::words::commas;
use crate::{Budget, Error, Limit, MoveSet, Position, Result};

#[derive(Debug)]
pub(super) struct Reachable {
    /// In the order found, breadth first. The start is first.
    pub(super) positions: Vec<Position>,
    /// Each move with the position that it leads to, grouped by the position that it leaves.
    pub(super) edges: Vec<(Move, u32)>,
    /// Where each position's edges end.
    ends: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) positions: usize,
    pub(super) edges: usize,
}

impl Reachable {
    /// Follows the moves of `set` that pass `keep`, up to so many positions and edges.
    pub(super) fn new(
        space: &Space,
        set: MoveSet,
        most: Size,
        budget: Budget,
        keep: impl Fn(Position, Move) -> bool,
    ) -> Result<Self> {
        let mut reachable = Self { positions: vec![space.start], edges: Vec::new(), ends: Vec::new() };
        let mut numbers = FxHashMap::from_iter([(space.start, 0)]);
        while let Some(&from) = reachable.positions.get(reachable.ends.len()) {
            let done = reachable.ends.len() as u64;
            let found = reachable.positions.len() as u64;
            budget.tick("merging positions", done, found)?;
            for one in space.moves(from, set).filter(|&one| keep(from, one)) {
                let to = from.after(one.group);
                let number = *numbers.entry(to).or_insert_with(|| {
                    reachable.positions.push(to);
                    reachable.positions.len() as u32 - 1
                });
                reachable.edges.push((one, number));
            }
            reachable.ends.push(reachable.edges.len() as u32);
            let sizes = [
                (reachable.positions.len(), most.positions, "nodes"),
                (reachable.edges.len(), most.edges, "edges"),
            ];
            if let Some((_, most, parts)) = sizes.into_iter().find(|(size, most, _)| size > most) {
                let most = commas(most);
                let message = format!("the graph has more than {most} {parts}, and the limit is {most}");
                return Err(Error::too_large(Limit::Graph, message));
            }
        }
        Ok(reachable)
    }

    /// The span of all edges that leaves position number `from`.
    pub(super) fn span(&self, from: usize) -> std::ops::Range<usize> {
        from.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[from] as usize
    }

    pub(super) fn crossings(&self) -> impl Iterator<Item = Link> {
        let leaving = |from| {
            self.edges[self.span(from)].iter().map(move |&(crossed, to)| Link {
                from,
                crossed,
                to: to as usize,
            })
        };
        (0..self.positions.len()).flat_map(leaving)
    }
}

/// A move, between the numbers of the positions that it leaves and reaches.
pub(super) struct Link {
    pub(super) from: usize,
    pub(super) crossed: Move,
    pub(super) to: usize,
}
