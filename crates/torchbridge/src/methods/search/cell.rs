//! The whole numbers that a search keeps its times in.

use num_traits::{PrimInt, WrappingAdd};
use radix_heap::Radix;

use crate::puzzle::Ticks;

/// A position's time. The largest value stands for one that is not reached.
pub(super) trait Cell: PrimInt + WrappingAdd + Radix + Into<Ticks> {
    fn ticks(self) -> Option<Ticks> {
        (self != Self::max_value()).then(|| self.into())
    }
}

impl Cell for u32 {}
impl Cell for u64 {}
