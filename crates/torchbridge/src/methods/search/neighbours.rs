//! The moves into each position, laid out for the innermost loop of a search.

use super::cell::Cell;
use crate::puzzle::Ticks;
use crate::space::{Group, Move, MoveSet, Ones, Position, Space};
use crate::{Bank, limits};

/// Sixty-four of a space's moves.
struct Word<C> {
    /// Each move's group and time.
    moves: [(u32, C); 64],
    /// A bit for each move that can lead back, over, and over with the last people.
    allowed: [u64; 3],
}

pub(super) struct Neighbours<'a, C> {
    space: &'a Space,
    words: Vec<Word<C>>,
    /// The indexes of the moves that are left, slowest last, once any has been dropped.
    by_time: Option<Vec<usize>>,
}

impl<'a, C: Cell> Neighbours<'a, C> {
    /// The space must be within the search limit, and its moves' times must fit a cell.
    pub(super) fn new(space: &'a Space, set: MoveSet) -> Self {
        let word = |moves: &[Move]| {
            let mut word = Word { moves: [(0, C::zero()); 64], allowed: [0; 3] };
            for (bit, one) in moves.iter().enumerate() {
                word.moves[bit] = (one.group.0 as u32, C::from(one.ticks).unwrap_or_else(C::max_value));
                let alone = one.group.0.is_power_of_two();
                for (allowed, regular) in word.allowed.iter_mut().zip([alone, !alone, true]) {
                    *allowed |= u64::from(regular || set == MoveSet::Any) << bit;
                }
            }
            word
        };
        Self { space, words: space.moves.chunks(64).map(word).collect(), by_time: None }
    }

    /// Gives `visit` the index of each position with a move into `position`, and that move's time.
    #[inline]
    pub(super) fn for_each(&self, position: Position, mut visit: impl FnMut(usize, C)) {
        let way = match position.torch {
            Bank::Near => 0,
            Bank::Far => 1 + usize::from(position.near.is_empty()),
        };
        // Every neighbour has the torch on the other bank, and differs by the group.
        let across = position.after(Group::default()).index();
        let present = position.on(position.torch).0.to_le_bytes();
        let width = self.words.len();
        // Fewer people have fewer rows, and to use one twice changes nothing.
        const { assert!(limits::SEARCH_PEOPLE <= 3 * 8) };
        let Some(last) = self.space.rows.len().checked_sub(1) else { return };
        let row = |eight: usize| &self.space.rows[eight][usize::from(present[eight]) * width..][..width];
        let (low, middle, high) = (row(0), row(last.min(1)), row(last));
        for (index, word) in self.words.iter().enumerate() {
            for bit in Ones(low[index] & middle[index] & high[index] & word.allowed[way]) {
                let (group, ticks) = word.moves[bit];
                visit(across ^ group as usize, ticks);
            }
        }
    }

    pub(super) fn keep_quicker_than(&mut self, ticks: Ticks) {
        let moves = &self.space.moves;
        let by_time = self.by_time.get_or_insert_with(|| {
            let mut indexes: Vec<usize> = (0..moves.len()).collect();
            indexes.sort_unstable_by_key(|&index| moves[index].ticks);
            indexes
        });
        while let Some(index) = by_time.pop_if(|index| Ticks::from(moves[*index].ticks) >= ticks) {
            for allowed in &mut self.words[index / 64].allowed {
                *allowed &= !(1 << (index % 64));
            }
        }
    }
}
