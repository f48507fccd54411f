//! The exact odds of each total, and two quick ways to see that they are out of reach.
//!
//! Both count less work than the sweep would do, so no odds that it could give are lost.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_rational::Ratio;
use rustc_hash::FxHashMap;

use super::sweep::{Measure, Sweep};
use crate::puzzle::Ticks;
use crate::space::{Space, Twins};
use crate::{Budget, ErrorKind, MoveSet, Position, Puzzle, Result, limits};

pub(super) type Odds = BTreeMap<Ticks, Ratio<BigUint>>;

/// The odds under regular moves, unless they are out of reach.
pub(super) fn exact(space: &Space, budget: Budget) -> Result<Option<Odds>> {
    let most_work = limits::ODDS_WORK.min(budget.moves);
    if least_moves(&space.puzzle) > most_work as f64 || rehearsal_passes(space, most_work, budget)? {
        return Ok(None);
    }
    let sweep = Sweep {
        space,
        set: MoveSet::Regular,
        measure: Measure::Chance,
        most_work,
        most_states: limits::ODDS_STATES,
    };
    match sweep.run(budget, |_, clock| Some(clock)) {
        Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
        odds => Ok(odds.ok()),
    }
}

/// Moves that a sweep must try. Under plain rules, full groups can leave any people at all on the far bank.
fn least_moves(puzzle: &Puzzle) -> f64 {
    if puzzle.has_house_rules() || puzzle.seats() < 2 {
        return 0.0;
    }
    // How many ways there are to have so many people over, where twins count as one.
    let mut ways = vec![1.0];
    for twins in puzzle.by_speed().chunk_by(|&one, &other| puzzle.ticks(one) == puzzle.ticks(other)) {
        let with_twins =
            |over: usize| ways.iter().take(over + 1).skip(over.saturating_sub(twins.len())).sum();
        ways = (0..ways.len() + twins.len()).map(with_twins).collect();
    }
    let pairs = |near: usize| (near * near.saturating_sub(1) / 2) as f64;
    let each_return = (0..puzzle.len()).step_by(puzzle.seats() - 1);
    each_return.map(|over| ways[over] * pairs(puzzle.len() - over)).sum()
}

/// Whether the sweep would pass its limits, by a rehearsal that keeps only which clocks occur at each position.
fn rehearsal_passes(space: &Space, most_work: u64, budget: Budget) -> Result<bool> {
    let twins = Twins::new(&space.puzzle);
    let start = Clocks::at_zero(space.puzzle.len());
    let mut layer = FxHashMap::from_iter([(space.start, start.clone())]);
    let mut work = 0;
    while !layer.is_empty() {
        layer.retain(|&position, _| !space.is_goal(position));
        let moves = |position| space.moves(position, MoveSet::Regular);
        work += layer
            .iter()
            .map(|(&position, clocks)| moves(position).count() as u64 * clocks.len())
            .sum::<u64>();
        if work > most_work {
            return Ok(true);
        }
        let mut next = FxHashMap::<Position, Clocks>::default();
        for (done, (&position, clocks)) in (0..).zip(&layer) {
            budget.tick("counting", done, layer.len() as u64)?;
            for one in moves(position) {
                let there = next.entry(twins.standard(position.after(one.group)));
                there.or_insert_with(|| start.emptied()).add(clocks, one.ticks);
            }
            // Each position is a state, and has a clock that is another.
            if 2 * next.len() > limits::ODDS_STATES {
                return Ok(true);
            }
        }
        if next.values().map(|clocks| 1 + clocks.len()).sum::<u64>() > limits::ODDS_STATES as u64 {
            return Ok(true);
        }
        layer = next;
    }
    Ok(false)
}

/// Clock readings as bits on a dial. Those that are a whole turn apart share a bit, so they are never overcounted.
#[derive(Clone)]
struct Clocks(Box<[u64]>);

impl Clocks {
    /// Enough to show that the fewest people whose odds can be out of reach have too many readings.
    const MOST_WORDS: usize = 64;
    /// The words of a dial, times the sets of people, are at most this.
    const ALL_WORDS: usize = 1 << 18;

    fn at_zero(people: usize) -> Self {
        let words = Self::ALL_WORDS.unbounded_shr(people as u32).clamp(1, Self::MOST_WORDS);
        Self((0..words).map(|word| u64::from(word == 0)).collect())
    }

    fn emptied(&self) -> Self {
        Self(vec![0; self.0.len()].into())
    }

    fn len(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Adds each reading of `earlier`, so many `ticks` later.
    fn add(&mut self, earlier: &Self, ticks: u64) {
        // The number of words is a power of two.
        let last = self.0.len() - 1;
        let whole_words = (ticks / 64) as usize & last;
        let bits = (ticks % 64) as u32;
        for (at, &word) in earlier.0.iter().enumerate().filter(|(_, word)| **word != 0) {
            self.0[(at + whole_words) & last] |= word << bits;
            self.0[(at + whole_words + 1) & last] |= word.unbounded_shr(64 - bits);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn no_odds_are_given_up_that_the_sweep_could_give() {
        let mut dice = Dice::stream(17, 0);
        let mut given_up = 0;
        for _ in 0..300 {
            let slowest = [3, 40, 100_000][dice.below(3) as usize];
            let times: Vec<_> = (0..2 + dice.below(6)).map(|_| dice.below(slowest)).collect();
            let puzzle = Puzzle::new(times, 2 + dice.below(3) as usize).unwrap();
            let space = &Space::new(&puzzle).unwrap();
            let most_work = 1 + dice.below(3000);
            let sweep = Sweep {
                space,
                set: MoveSet::Regular,
                measure: Measure::Chance,
                most_work,
                most_states: usize::MAX,
            };
            let odds = exact(space, Budget::default().search_moves(most_work)).unwrap();
            assert_eq!(odds, sweep.run(Budget::default(), |_, clock| Some(clock)).ok(), "{puzzle:?}");
            given_up += usize::from(rehearsal_passes(space, most_work, Budget::default()).unwrap());
        }
        assert!((50..250).contains(&given_up), "{given_up}");
    }
}
