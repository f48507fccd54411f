//! The least time still needed from every position.

use super::Table;
use crate::puzzle::Ticks;
use crate::space::{Group, Move, MoveSet, Position, Space};
use crate::{Budget, Puzzle, Result, Time};

/// The least time still needed from every position, for hints and for finding where time was lost.
///
/// ```
/// use torchbridge::{Budget, Puzzle, Referee, Remaining, Time};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let (mut referee, remaining) = (Referee::new(&puzzle), Remaining::new(&puzzle, Budget::default())?);
/// assert_eq!(remaining.time(remaining.start()), Some(Time::from(17)));
/// while let Some(hint) = referee.position().and_then(|at| remaining.best_move(at)) {
///     referee.cross(hint.iter())?;
/// }
/// assert_eq!(referee.elapsed(), Time::from(17));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Debug)]
pub struct Remaining {
    pub(crate) space: Space,
    pub(crate) set: MoveSet,
    pub(crate) table: Table,
}

impl Remaining {
    /// Searches every position, under any legal moves.
    ///
    /// # Errors
    ///
    /// If the people, the moves or the totals are too much for a search, or the budget's watcher stops it.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Result<Self> {
        let space = Space::searchable(puzzle)?;
        let set = MoveSet::Any;
        Ok(Self { table: Table::to_goal(&space, set, budget)?, space, set })
    }

    /// Where the puzzle starts.
    pub fn start(&self) -> Position {
        self.space.start
    }

    /// Every position, whether or not it can be reached.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.space.positions()).map(|index| self.space.position_at(index))
    }

    /// The least time from one of this puzzle's positions to the goal, or `None` if it is out of reach.
    pub fn time(&self, position: Position) -> Option<Time> {
        if !self.space.has(position) {
            return None;
        }
        self.ticks(position).map(|ticks| self.space.puzzle.to_time(ticks))
    }

    /// Who crosses first on a fastest way from one of this puzzle's positions to the goal.
    pub fn best_move(&self, position: Position) -> Option<Group> {
        if !self.space.has(position) {
            return None;
        }
        self.table.best_move(&self.space, position)
    }

    pub(crate) fn fastest_path(&self, from: Position) -> Option<Vec<Group>> {
        self.table.fastest_path(&self.space, from)
    }

    #[inline]
    pub(crate) fn ticks(&self, position: Position) -> Option<Ticks> {
        self.table.get(position)
    }

    /// The least total within the move set.
    pub(crate) fn best(&self) -> Option<Ticks> {
        self.ticks(self.space.start)
    }

    /// Each move from `position` that leaves the goal in reach, with the least time from `position` if it is made.
    pub(crate) fn onward(&self, position: Position) -> impl Iterator<Item = (Move, Ticks)> {
        let moves = self.space.moves(position, self.set);
        moves.filter_map(move |one| {
            Some((one, Ticks::from(one.ticks) + self.ticks(position.after(one.group))?))
        })
    }
}
