//! Seeded chance that is the same on every platform and in every release.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// PCG's stream is fixed by its authors. `rand`'s ways of drawing from a range are not, so those are here.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The `index`th of many independent streams from one seed.
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        let Self(mut seeds) = Self::new(seed);
        seeds.advance(2 * u128::from(index));
        Self(Pcg64Mcg::from_rng(&mut seeds))
    }

    /// A number from 0 to `bound - 1`, each exactly as likely, by Lemire's multiply-and-reject.
    #[inline]
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.several([bound])[0]
    }

    /// A number below each of `bounds`, whose product must fit 64 bits. They are the digits of one below that product.
    #[inline]
    pub(crate) fn several<const N: usize>(&mut self, bounds: [u64; N]) -> [u64; N] {
        let product = bounds.into_iter().fold(1, u64::wrapping_mul);
        loop {
            let mut fraction = self.0.next_u64();
            let digits = bounds.map(|bound| {
                let wide = u128::from(fraction) * u128::from(bound);
                fraction = wide as u64;
                (wide >> 64) as u64
            });
            if fraction >= product || fraction >= product.wrapping_neg() % product {
                return digits;
            }
        }
    }

    /// A number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.below(high - low + 1)
    }

    /// One of `items`, which must not be empty.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
