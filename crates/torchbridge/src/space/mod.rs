//! Positions, and the moves between them.

mod position;
mod twins;

use std::ops::Range;

pub(crate) use position::Ones;
pub use position::{Group, MoveSet, MovesUsed, Position};
pub(crate) use twins::Twins;

use crate::words::{commas, people};
use crate::{Bank, Budget, Error, Foul, Limit, Puzzle, Referee, Result, Schedule, limits};

/// A group that may cross, and how long it takes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) group: Group,
    pub(crate) ticks: u64,
}

/// Every group that the rules allow, indexed so that those standing by the torch are quick to find.
#[derive(Debug)]
pub(crate) struct Space {
    pub(crate) puzzle: Puzzle,
    pub(crate) start: Position,
    /// Who ends on the far bank.
    pub(crate) goal: Group,
    /// Smallest groups first, then in input order.
    pub(crate) moves: Vec<Move>,
    /// How many of `moves` are one person alone.
    singles: usize,
    /// For each eight people and each subset of them: a row of bits, one for each move that needs no other of the eight.
    pub(crate) rows: Vec<Vec<u64>>,
}

impl Space {
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self> {
        check_people(puzzle, "to be walked move by move", limits::WALK_PEOPLE)?;
        let start = Position::new(puzzle, |person| puzzle.start(person), puzzle.torch());
        let goal = Group::of(puzzle.people().filter(|&person| puzzle.goal(person) == Bank::Far));
        let moves = legal_moves(puzzle)?;
        let singles = moves.partition_point(|one| one.group.len() == 1);
        let rows = (0..puzzle.len())
            .step_by(8)
            .map(|first| rows(&moves, first..puzzle.len().min(first + 8)))
            .collect();
        Ok(Self { puzzle: puzzle.clone(), start, goal, moves, singles, rows })
    }

    /// Like `new`, but refuses more people than a search can take.
    pub(crate) fn searchable(puzzle: &Puzzle) -> Result<Self> {
        check_search_people(puzzle)?;
        Self::new(puzzle)
    }

    pub(crate) fn is_goal(&self, position: Position) -> bool {
        position.far == self.goal
    }

    /// Whether `position` has this puzzle's people.
    pub(crate) fn has(&self, position: Position) -> bool {
        position == self.position(position.far, position.torch)
    }

    /// The goal, with the torch on either bank.
    pub(crate) fn goals(&self) -> [Position; 2] {
        [Bank::Near, Bank::Far].map(|torch| self.position(self.goal, torch))
    }

    /// How many people are on their goal bank.
    pub(crate) fn arrived(&self, position: Position) -> usize {
        self.puzzle.len() - Group(position.far.0 ^ self.goal.0).len()
    }

    pub(crate) fn position(&self, far: Group, torch: Bank) -> Position {
        Position { far, near: Group(self.start.far.0 ^ self.start.near.0 ^ far.0), torch }
    }

    /// The inverse of [`Position::index`].
    pub(crate) fn position_at(&self, index: usize) -> Position {
        let half = self.positions() / 2;
        self.position(Group((index & (half - 1)) as u64), if index < half { Bank::Near } else { Bank::Far })
    }

    /// The number of positions, for puzzles within the search limit.
    pub(crate) fn positions(&self) -> usize {
        2 << self.puzzle.len()
    }

    /// The moves from all positions together, or a refusal if a search may not take on so many.
    pub(crate) fn check_searchable(&self, budget: Budget) -> Result<u64> {
        check_search_people(&self.puzzle)?;
        let moves: u64 = self.moves.iter().map(|one| (self.positions() >> one.group.len()) as u64).sum();
        Limit::Search.check("the search", moves, "moves", budget.moves)?;
        Ok(moves)
    }

    /// The time of the quickest group: half of what the quickest loop takes.
    pub(crate) fn quickest_move(&self) -> Option<u64> {
        self.moves.iter().map(|one| one.ticks).min()
    }

    pub(crate) fn slowest_move(&self) -> u64 {
        self.moves.iter().map(|one| one.ticks).max().unwrap_or(0)
    }

    /// The moves that `set` allows from `position`. There are none from the goal.
    #[inline]
    pub(crate) fn moves(&self, position: Position, set: MoveSet) -> impl Iterator<Item = Move> + Clone {
        self.moves_in(position, self.leaving(position, set))
    }

    /// Every legal move from `position`, even if it is the goal.
    pub(crate) fn all_moves(&self, position: Position) -> impl Iterator<Item = Move> {
        self.moves_in(position, 0..self.moves.len())
    }

    /// One of `moves(position, set)`: `choose` gets their number, if there are any, and gives an index.
    pub(crate) fn pick(
        &self,
        position: Position,
        set: MoveSet,
        choose: impl FnOnce(u64) -> u64,
    ) -> Option<Move> {
        let mut words = self.words(position, self.leaving(position, set));
        let count: u64 = words.clone().map(|(_, bits)| u64::from(bits.count_ones())).sum();
        if count == 0 {
            return None;
        }
        let mut index = choose(count) as usize;
        words.find_map(|(first, bits)| match index.checked_sub(bits.count_ones() as usize) {
            Some(rest) => {
                index = rest;
                None
            }
            None => Ones(bits).nth(index).map(|bit| self.moves[first + bit]),
        })
    }

    fn leaving(&self, position: Position, set: MoveSet) -> Range<usize> {
        match set {
            _ if self.is_goal(position) => 0..0,
            MoveSet::Any => 0..self.moves.len(),
            MoveSet::Regular if position.torch == Bank::Far || position.near.len() == 1 => 0..self.singles,
            MoveSet::Regular => self.singles..self.moves.len(),
        }
    }

    #[inline]
    fn moves_in(&self, position: Position, range: Range<usize>) -> impl Iterator<Item = Move> + Clone {
        self.words(position, range)
            .flat_map(move |(first, bits)| Ones(bits).map(move |bit| self.moves[first + bit]))
    }

    /// The moves in `range` whose people all stand by the torch, 64 at a time: the first's index, and a bit for each.
    #[inline]
    fn words(&self, position: Position, range: Range<usize>) -> impl Iterator<Item = (usize, u64)> + Clone {
        let present = position.on(position.torch).0.to_le_bytes();
        let width = self.moves.len().div_ceil(64);
        (range.start / 64..range.end.div_ceil(64)).map(move |word| {
            let first = word * 64;
            let wanted = (u64::MAX << range.start.saturating_sub(first))
                & (u64::MAX >> (first + 64).saturating_sub(range.end));
            let rows = self.rows.iter().zip(present);
            (first, rows.fold(wanted, |bits, (rows, subset)| bits & rows[usize::from(subset) * width + word]))
        })
    }

    /// Has the referee replay a path.
    pub(crate) fn schedule(&self, path: impl IntoIterator<Item = Group>) -> Result<Schedule> {
        let mut referee = Referee::new(&self.puzzle);
        for group in path {
            // With times of 0, a fastest path can pass through the goal and come back to it.
            if referee.is_finished() {
                break;
            }
            referee.cross(group.iter()).map_err(Foul::into_bug)?;
        }
        Ok(referee.into_schedule())
    }
}

pub(crate) fn check_search_people(puzzle: &Puzzle) -> Result<()> {
    check_people(puzzle, "to be searched", limits::SEARCH_PEOPLE)
}

/// Refuses more than `most` people, as too many for a `purpose`.
pub(crate) fn check_people(puzzle: &Puzzle, purpose: &str, most: usize) -> Result<()> {
    if puzzle.len() <= most {
        return Ok(());
    }
    let given = people(puzzle.len());
    let most = commas(most);
    let help = format!("use at most {most} people; without house rules, solving and checking take millions");
    let message = format!("{given} are too many {purpose}: the limit is {most}");
    Err(Error::too_large(Limit::Search, message).with_help(help))
}

/// Grows groups one person at a time, giving up on those that no newcomer could make legal.
fn legal_moves(puzzle: &Puzzle) -> Result<Vec<Move>> {
    let mut moves = Vec::new();
    let mut members = Vec::new();
    let mut growing = vec![Group::default()];
    let mut next = 0;
    while let Some(&smaller) = growing.get(next).filter(|group| group.len() < puzzle.seats()) {
        next += 1;
        for newcomer in (64 - smaller.0.leading_zeros() as usize)..puzzle.len() {
            let group = Group(smaller.0 | 1 << newcomer);
            members.clear();
            members.extend(group.iter());
            match puzzle.breach(&members) {
                None => moves.push(Move { group, ticks: puzzle.pace(&members) }),
                Some(breach) if !breach.forbids_larger_groups() => {}
                Some(_) => continue,
            }
            growing.push(group);
        }
        if growing.len() > limits::GROUPS {
            let message = format!("more than {} different groups fit on the bridge", commas(limits::GROUPS));
            return Err(Error::too_large(Limit::Search, message));
        }
    }
    Ok(moves)
}

/// For each subset of `people`, the moves that need none of the rest of them.
fn rows(moves: &[Move], people: Range<usize>) -> Vec<u64> {
    let width = moves.len().div_ceil(64);
    let everyone = (1usize << people.len()) - 1;
    let mut rows = vec![u64::MAX; (everyone + 1) * width];
    for (place, person) in people.enumerate() {
        for (word, moves) in moves.chunks(64).enumerate() {
            let needing = moves.iter().rev().fold(0, |bits, one| bits << 1 | (one.group.0 >> person & 1));
            for subset in (0..=everyone).filter(|subset| subset >> place & 1 == 0) {
                rows[subset * width + word] &= !needing;
            }
        }
    }
    rows
}
