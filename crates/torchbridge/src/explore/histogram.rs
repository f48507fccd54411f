//! Divides the totals of a simulation among bars, for the text, the picture and the page alike.

use num_integer::Integer;

use super::{Fraction, Outcome, Simulation};
use crate::puzzle::Ticks;
use crate::{Puzzle, Schedule, Time};

const MOST_BARS: Ticks = 56;

/// Bars that hold every total. The least, which is the optimum, always has one to itself.
#[derive(Debug)]
#[non_exhaustive]
pub struct Histogram {
    /// In rising order. Some may be empty.
    pub bars: Vec<Bar>,
    /// How they are set out.
    pub spacing: Spacing,
}

/// How the bars of a [`Histogram`] are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// A bar for each total, and empty ones between.
    ToScale,
    /// A bar for each total, however far apart they are.
    Listed,
    /// After the first, each bar gathers the totals in a range this long.
    Ranges(Time),
}

/// The totals from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// The least.
    pub from: Time,
    /// The greatest.
    pub to: Time,
}

impl Histogram {
    /// For every total in these runs, with the optimum and the naive plan's.
    pub fn new<'a>(puzzle: &Puzzle, runs: impl IntoIterator<Item = &'a Simulation>) -> Self {
        let totals = runs.into_iter().flat_map(|run| {
            let naive = run.naive.as_ref().ok().map(Schedule::total);
            run.totals.iter().map(|outcome| outcome.total).chain(run.optimum).chain(naive)
        });
        let mut totals: Vec<_> = totals.map(|total| puzzle.to_ticks(total)).collect();
        totals.sort();
        totals.dedup();
        Self::of(puzzle, &totals)
    }

    /// For distinct totals in rising order.
    fn of(puzzle: &Puzzle, totals: &[Ticks]) -> Self {
        let bar = |from, to| Bar { from: puzzle.to_time(from), to: puzzle.to_time(to) };
        let alone = |total| bar(total, total);
        let &[least, next, .., most] = totals else {
            return Self { bars: totals.iter().copied().map(alone).collect(), spacing: Spacing::Listed };
        };
        // Only every so many ticks can be a total.
        let step = totals.iter().fold(0, |step, total| (total - least).gcd(&step));
        if (most - least) / step < MOST_BARS {
            let bars = (0..=(most - least) / step).map(|steps| alone(least + steps * step));
            return Self { bars: bars.collect(), spacing: Spacing::ToScale };
        }
        if totals.len() as Ticks <= MOST_BARS / 2 {
            return Self { bars: totals.iter().copied().map(alone).collect(), spacing: Spacing::Listed };
        }
        let width = range_width(next, most, step, puzzle.scale().into());
        let ranges = (next / width..=most / width).map(|range| {
            let from = (range * width + least % step).max(next);
            bar(from, ((range + 1) * width + least % step - step).min(most))
        });
        let bars = [alone(least)].into_iter().chain(ranges).collect();
        Self { bars, spacing: Spacing::Ranges(puzzle.to_time(width)) }
    }

    /// The index of the bar that holds one of the totals.
    #[cfg(feature = "draw")]
    pub(crate) fn index_of(&self, total: Time) -> usize {
        self.bars.partition_point(|bar| bar.to < total)
    }
}

/// A round length for ranges that cover `least` to `most`, with `scale` ticks to the unit.
///
/// It is a whole number of steps, or some ranges would hold more totals than others and the bars would ripple.
fn range_width(least: Ticks, most: Ticks, step: Ticks, scale: Ticks) -> Ticks {
    let whole_units = (step / step.gcd(&scale)).checked_mul(scale);
    let base = whole_units.filter(|units| (most - least) / units >= MOST_BARS / 2).unwrap_or(step);
    let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| base * digit * Ticks::pow(10, power)));
    widths.find(|width| most / width - least / width < MOST_BARS - 1).unwrap_or(base)
}

impl Bar {
    /// Whether `total` is one of them.
    pub fn holds(self, total: Time) -> bool {
        (self.from..=self.to).contains(&total)
    }

    /// Those of them that the run has.
    pub fn outcomes(self, run: &Simulation) -> &[Outcome] {
        let up_to = &run.totals[..run.totals.partition_point(|outcome| outcome.total <= self.to)];
        &up_to[up_to.partition_point(|outcome| outcome.total < self.from)..]
    }

    /// How many of the run's trials ended here.
    pub fn count(self, run: &Simulation) -> u64 {
        self.outcomes(run).iter().map(|outcome| outcome.count).sum()
    }

    /// The chance of ending here, rounded, unless the exact odds are out of reach.
    pub fn chance(self, run: &Simulation) -> Option<f64> {
        run.totals.first()?.probability.as_ref()?;
        let chances = self.outcomes(run).iter().filter_map(|outcome| outcome.probability.as_ref());
        Some(chances.map(Fraction::to_f64).fold(0.0, |sum, chance| sum + chance))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn bars(totals: &[Ticks]) -> (Vec<(u128, u128)>, Spacing) {
        let Histogram { bars, spacing } = Histogram::of(&Puzzle::new([1], 2).unwrap(), totals);
        (bars.iter().map(|bar| (bar.from.fraction().0, bar.to.fraction().0)).collect(), spacing)
    }

    #[test]
    fn close_totals_keep_their_gaps_and_scattered_ones_are_listed() {
        assert_eq!(bars(&[10, 14, 16]), (vec![(10, 10), (12, 12), (14, 14), (16, 16)], Spacing::ToScale));
        assert_eq!(bars(&[10, 11, 900]), (vec![(10, 10), (11, 11), (900, 900)], Spacing::Listed));
    }

    #[test]
    fn many_totals_fall_in_round_ranges_after_the_least() {
        let (bars, spacing) = bars(&Vec::from_iter(103..396));
        assert_eq!(spacing, Spacing::Ranges(10.into()));
        assert_eq!(bars[..3], [(103, 103), (104, 109), (110, 119)]);
        assert_eq!(bars.last(), Some(&(390, 395)));
    }

    proptest! {
        #[test]
        fn every_total_is_in_one_of_a_few_bars_and_the_least_is_alone(
            totals in prop::collection::btree_set(any::<u64>(), 1..200), shift in 0..64, step in 1..u64::MAX >> 30, offset: u32,
        ) {
            let at = |total: &u64| Ticks::from(total >> shift) * Ticks::from(step) + Ticks::from(offset);
            let mut totals: Vec<_> = totals.iter().map(at).collect();
            totals.dedup();
            let (bars, _) = bars(&totals);
            prop_assert!(bars.len() as Ticks <= MOST_BARS);
            prop_assert_eq!(bars[0], (totals[0], totals[0]));
            prop_assert!(bars.windows(2).all(|pair| pair[0].1 < pair[1].0 && pair[1].0 <= pair[1].1));
            prop_assert!(totals.iter().all(|total| bars.iter().any(|(from, to)| (from..=to).contains(&total))));
        }
    }
}
