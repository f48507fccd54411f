//! A whole number for each person, in half the memory when all fit 32 bits.

/// For a crowd, getting fresh memory from the system takes as long as reading the times into it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Column {
    low_halves: Vec<u32>,
    /// Ends after the last that is not zero.
    high_halves: Vec<u32>,
}

impl Column {
    pub(crate) fn len(&self) -> usize {
        self.low_halves.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> u64 {
        let high = self.high_halves.get(index).copied().unwrap_or(0);
        u64::from(high) << u32::BITS | u64::from(self.low_halves[index])
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = u64> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The numbers, if all fit 32 bits.
    pub(crate) fn narrow(&self) -> Option<&[u32]> {
        self.high_halves.is_empty().then_some(&self.low_halves)
    }

    pub(crate) fn extend(&mut self, numbers: &[u64]) {
        if numbers.iter().fold(0, |bits, number| bits | number) >> u32::BITS != 0 {
            let wide = numbers.iter().rposition(|number| number >> u32::BITS != 0).map_or(0, |last| last + 1);
            self.high_halves.resize(self.len(), 0);
            self.high_halves.extend(numbers[..wide].iter().map(|number| (number >> u32::BITS) as u32));
        }
        self.low_halves.extend(numbers.iter().map(|&number| number as u32));
    }
}

impl FromIterator<u64> for Column {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        let mut column = Self::default();
        numbers.into_iter().for_each(|number| column.extend(&[number]));
        column
    }
}
