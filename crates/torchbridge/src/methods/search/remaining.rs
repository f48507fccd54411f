//! The least time still needed from every position.

use super::Table;
use crate::puzzle::Ticks;
use crate::space::{Group, Move, MoveSet, Position, Space};
use crate::{Budget, Puzzle, Result, Time};

/// The least time still needed from every position: what hints and post-mortems are made of.
///
/// ```
/// use torchbridge::{Budget, Puzzle, Remaining, Time};
///
/// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
/// let remaining = Remaining::new(&puzzle, Budget::default())?;
/// assert_eq!(remaining.time(remaining.start()), Some(Time::from(17)));
/// let hint = remaining.best_move(remaining.start()).unwrap();
/// assert_eq!(hint.iter().map(|person| puzzle.name(person)).collect::<String>(), "AB");
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Debug)]
pub struct Remaining<'p> {
    pub(crate) space: Space<'p>,
    pub(crate) set: MoveSet,
    pub(crate) table: Table,
}

impl<'p> Remaining<'p> {
    /// Searches every position, under any legal moves.
    pub fn new(puzzle: &'p Puzzle, budget: Budget) -> Result<Self> {
        let (space, set) = (Space::searchable(puzzle)?, MoveSet::Any);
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
        self.ticks(position).map(|ticks| self.space.puzzle.to_time(ticks))
    }

    /// Who crosses first on a fastest way from one of this puzzle's positions to the goal.
    pub fn best_move(&self, position: Position) -> Option<Group> {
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
