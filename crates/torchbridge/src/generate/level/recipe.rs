//! What each level holds. Every item depends on all of this, so none of it may change.

use crate::dice::Dice;
use crate::generate::draft::{Draft, Weights};

pub(super) struct Recipe {
    pub(super) people: usize,
    pub(super) capacity: usize,
    /// Times are different whole minutes from 1 to this.
    pub(super) slowest: u64,
    /// The least and the greatest weight limit, if there is one.
    max_weight: Option<(u64, u64)>,
    /// How many cannot carry the torch.
    no_torch: usize,
    /// How many pairs never cross together.
    apart: usize,
}

const fn plain(people: usize, capacity: usize, slowest: u64) -> Recipe {
    Recipe { people, capacity, slowest, max_weight: None, no_torch: 0, apart: 0 }
}

/// Each level differs from every other in its people or its capacity, so no two share a puzzle.
pub(super) const RECIPES: [Recipe; 10] = [
    plain(4, 2, 99),
    plain(6, 2, 99),
    plain(7, 3, 99),
    plain(9, 4, 99),
    Recipe { no_torch: 3, apart: 3, ..plain(9, 2, 99) },
    Recipe { max_weight: Some((200, 230)), apart: 3, ..plain(10, 3, 99) },
    Recipe { max_weight: Some((200, 230)), no_torch: 4, apart: 4, ..plain(12, 3, 99) },
    Recipe { max_weight: Some((150, 160)), no_torch: 9, apart: 18, ..plain(36, 2, 200) },
    Recipe { max_weight: Some((150, 160)), no_torch: 12, apart: 24, ..plain(48, 2, 250) },
    Recipe { max_weight: Some((150, 160)), no_torch: 15, apart: 30, ..plain(60, 2, 300) },
];

/// The least and the greatest weight of a person.
const LIGHTEST: u64 = 45;
const HEAVIEST: u64 = 110;
/// The two of a pair are at most this many places apart in order of speed, where they would like to share a trip.
const PAIR_SPAN: usize = 3;

impl Recipe {
    /// Adds random house rules to these times, which are in order.
    pub(super) fn draft(&self, times: Vec<u64>, dice: &mut Dice) -> Draft {
        let mut draft = Draft::plain(self.capacity.into(), times);
        if let Some((least, most)) = self.max_weight {
            let people = (0..self.people).map(|_| dice.between(LIGHTEST, HEAVIEST)).collect();
            draft.weights = Some(Weights { people, limit: dice.between(least, most) });
        }
        draft.no_torch = some_of((0..self.people).collect(), self.no_torch, dice);
        let close_pairs = (0..self.people)
            .flat_map(|one| (one.saturating_sub(PAIR_SPAN)..one).map(move |other| (other, one)));
        draft.apart = some_of(close_pairs.collect(), self.apart, dice);
        draft
    }
}

fn some_of<T>(mut all: Vec<T>, count: usize, dice: &mut Dice) -> Vec<T> {
    dice.shuffle(&mut all);
    all.truncate(count);
    all
}
