//! Divides the totals of a histogram among its bars.

use num_integer::Integer;

use crate::puzzle::Ticks;

const MOST_SLOTS: Ticks = 56;

/// The places along a histogram's axis.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Slots {
    /// The least total of each.
    pub(super) starts: Vec<Ticks>,
    pub(super) spacing: Spacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    /// A slot for each total, and empty ones between.
    ToScale,
    /// A slot for each total, however far apart they are.
    Listed,
    /// Each slot gathers the totals in a range this long.
    Ranges(Ticks),
}

impl Slots {
    /// For distinct totals in rising order, in a puzzle with `scale` ticks to its unit.
    pub(super) fn new(totals: &[Ticks], scale: u64) -> Self {
        let (Some(&least), Some(&most)) = (totals.first(), totals.last()) else {
            return Self { starts: Vec::new(), spacing: Spacing::ToScale };
        };
        let step = totals.iter().fold(0, |step, total| (total - least).gcd(&step)).max(1);
        let every = |width, first| (0..=(most - first) / width).map(|slot| first + slot * width).collect();
        if (most - least) / step < MOST_SLOTS {
            return Self { starts: every(step, least), spacing: Spacing::ToScale };
        }
        if totals.len() as Ticks <= MOST_SLOTS / 2 {
            return Self { starts: totals.to_vec(), spacing: Spacing::Listed };
        }
        // A range is a whole number of steps, or some would hold more totals than others and the bars would ripple.
        let whole_units = (step / step.gcd(&scale.into())).checked_mul(scale.into());
        let base = whole_units.filter(|units| (most - least) / units >= MOST_SLOTS / 2).unwrap_or(step);
        let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| base * digit * Ticks::pow(10, power)));
        let width = widths.find(|width| most / width - least / width < MOST_SLOTS).unwrap_or(base);
        Self { starts: every(width, least / width * width), spacing: Spacing::Ranges(width) }
    }

    /// The slot of one of the totals.
    pub(super) fn of(&self, total: Ticks) -> usize {
        self.starts.partition_point(|&start| start <= total) - 1
    }

    /// Where along the axis one of the totals lies, in slots.
    pub(super) fn place(&self, total: Ticks) -> f64 {
        let slot = self.of(total);
        match self.spacing {
            Spacing::Ranges(width) => slot as f64 + (total - self.starts[slot]) as f64 / width as f64,
            _ => slot as f64 + 0.5,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn close_totals_keep_their_gaps_and_scattered_ones_are_listed() {
        assert_eq!(
            Slots::new(&[10, 14, 16], 1),
            Slots { starts: vec![10, 12, 14, 16], spacing: Spacing::ToScale }
        );
        assert_eq!(
            Slots::new(&[10, 11, 900], 1),
            Slots { starts: vec![10, 11, 900], spacing: Spacing::Listed }
        );
    }

    #[test]
    fn many_totals_fall_in_round_ranges() {
        let slots = Slots::new(&Vec::from_iter(103..400), 1);
        assert_eq!((slots.starts[0], slots.spacing), (100, Spacing::Ranges(10)));
        assert_eq!(slots.place(115), 1.5);
        assert_eq!([103, 109, 110, 399].map(|total| slots.of(total)), [0, 0, 1, 29]);
    }

    proptest! {
        #[test]
        fn every_total_has_one_of_a_few_slots(
            totals in prop::collection::btree_set(any::<u64>(), 1..200), shift in 0..64, step in 1..u64::MAX >> 30, scale in 1..u64::MAX,
        ) {
            let mut totals: Vec<_> = totals.iter().map(|total| Ticks::from(total >> shift) * Ticks::from(step)).collect();
            totals.dedup();
            let slots = Slots::new(&totals, scale);
            prop_assert!(slots.starts.len() as Ticks <= MOST_SLOTS);
            let width = if let Spacing::Ranges(width) = slots.spacing { width } else { 1 };
            prop_assert!(totals.iter().all(|&total| total - slots.starts[slots.of(total)] < width));
        }
    }
}
