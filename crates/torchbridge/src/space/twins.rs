//! People whom nothing in the puzzle tells apart.

use super::{Group, Position};
use crate::Puzzle;

/// Each set of interchangeable people, as its first member, its first two, and so on.
pub(crate) struct Twins(Vec<Vec<u64>>);

impl Twins {
    /// The puzzle must be small enough to walk.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let mut people: Vec<_> = puzzle.people().collect();
        let traits = |&person: &_| (puzzle.ticks(person), puzzle.role(person));
        people.sort_by_key(traits);
        let sets = people.chunk_by(|one, other| traits(one) == traits(other));
        let sets = sets.filter(|set| set.len() > 1 && puzzle.are_interchangeable(set));
        let firsts =
            |set: &[_]| (0..=set.len()).map(|count| Group::of(set[..count].iter().copied()).0).collect();
        Self(sets.map(firsts).collect())
    }

    /// The one position that stands for all that differ from this one only by swapping twins.
    #[inline]
    pub(crate) fn standard(&self, position: Position) -> Position {
        let mut swapped = 0;
        for firsts in &self.0 {
            let far = position.far.0 & firsts[firsts.len() - 1];
            swapped |= far ^ firsts[far.count_ones() as usize];
        }
        Position { torch: position.torch, ..position.after(Group(swapped)) }
    }
}
