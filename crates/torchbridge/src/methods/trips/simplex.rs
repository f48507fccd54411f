//! The simplex method, for a few hundred equations in numbers that are not negative.
//!
//! One column for each row is *basic*, and the others are 0. A pivot swaps a basic column for another.
//! After a row is added, *dual* pivots mend the values that it makes negative. After columns are added,
//! *primal* pivots bring in those that lower the cost. Either starts from the last answer, so takes few.
//!
//! Nothing here is trusted: if rounding leads it astray, the result is a weaker bound, never a wrong one.

use super::meter::Meter;
use crate::Result;

/// Values and entries below this count as 0.
const TINY: f64 = 1e-7;
/// The same for costs, the dearest of which should be about 1.
const TINY_COST: f64 = 1e-11;
/// The inverse gathers rounding errors, and is made afresh after this many pivots.
const FRESH_PIVOTS: usize = 400;
/// Entries of the inverse below this are only rounding errors, and are not worth the work of carrying along.
const NOISE: f64 = 1e-13;

/// What it costs to miss a row's target by 1.
#[derive(Clone, Copy)]
pub(super) struct Fines {
    pub(super) surplus: f64,
    pub(super) shortfall: f64,
}

impl Fines {
    /// For a target that may be passed for nothing.
    pub(super) fn for_shortfall(shortfall: f64) -> Self {
        Self { surplus: 0.0, shortfall }
    }
}

#[derive(Clone)]
struct Row {
    /// By rising column.
    entries: Vec<(u32, f32)>,
    target: f64,
    /// A column with nothing but a −1 in this row.
    surplus: usize,
}

#[derive(Clone, Default)]
pub(super) struct Simplex {
    rows: Vec<Row>,
    pub(super) costs: Vec<f64>,
    /// By column: what one more of it would add to the cost, once the basic columns make room.
    reduced: Vec<f64>,
    basis: Vec<usize>,
    /// The value of each basic column.
    values: Vec<f64>,
    /// For each basic column: how its value moves with each row's target.
    inverse: Vec<Vec<f64>>,
    stale_pivots: usize,
}

impl Simplex {
    /// Adds a column, whose number is the count of those before it.
    pub(super) fn add_column(&mut self, cost: f64, entries: impl IntoIterator<Item = (usize, i32)>) {
        for (row, entry) in entries {
            self.rows[row].entries.push((self.costs.len() as u32, entry as f32));
        }
        self.costs.push(cost);
        self.reduced.push(cost);
    }

    /// Adds a row, and then two columns that cost `fines`: one for passing its target and one for falling short.
    ///
    /// So there is always an answer, though perhaps a dear one.
    pub(super) fn add_row(
        &mut self,
        entries: impl IntoIterator<Item = (usize, i32)>,
        target: i32,
        fines: Fines,
    ) {
        let entries = entries.into_iter().map(|(column, entry)| (column as u32, entry as f32)).collect();
        let row = Row { entries, target: target.into(), surplus: self.costs.len() };
        let mut inverse = vec![0.0; self.rows.len()];
        let mut value = -row.target;
        for (place, &column) in self.basis.iter().enumerate() {
            if let Some(entry) = row.entry(column) {
                add_multiple(&mut inverse, entry, &self.inverse[place]);
                value += entry * self.values[place];
            }
        }
        inverse.push(-1.0);
        self.inverse.iter_mut().for_each(|older| older.push(0.0));
        self.inverse.push(inverse);
        self.values.push(value);
        self.basis.push(row.surplus);
        self.rows.push(row);
        self.add_column(fines.surplus, [(self.rows.len() - 1, -1)]);
        self.add_column(fines.shortfall, [(self.rows.len() - 1, 1)]);
    }

    /// Takes `amount` of a column out of the targets, as if it were in every answer.
    pub(super) fn take(&mut self, column: usize, amount: f64) {
        for row in &mut self.rows {
            row.target -= amount * row.entry(column).unwrap_or(0.0);
        }
    }

    /// Keeps the `first` columns, the basic ones, and the `count` that would add least to the cost. It says which.
    pub(super) fn keep_cheapest(&mut self, first: usize, count: usize) -> Vec<bool> {
        let mut others: Vec<usize> = (first..self.costs.len()).collect();
        others.sort_by(|&one, &other| self.reduced[one].total_cmp(&self.reduced[other]));
        let mut kept = vec![true; self.costs.len()];
        for &column in others.iter().skip(count) {
            kept[column] = false;
        }
        for &column in &self.basis {
            kept[column] = true;
        }
        let mut new_numbers = Vec::with_capacity(kept.len());
        let mut next = 0;
        for &is_kept in &kept {
            new_numbers.push(next);
            next += u32::from(is_kept);
        }
        for row in &mut self.rows {
            row.entries.retain(|&(column, _)| kept[column as usize]);
            for (column, _) in &mut row.entries {
                *column = new_numbers[*column as usize];
            }
        }
        for column in &mut self.basis {
            *column = new_numbers[*column] as usize;
        }
        for list in [&mut self.costs, &mut self.reduced] {
            let mut kept = kept.iter();
            list.retain(|_| kept.next() == Some(&true));
        }
        kept
    }

    /// Makes `wanted` the basic columns, as far as they are independent.
    pub(super) fn set_basis(&mut self, wanted: &[usize], meter: &mut Meter) -> Result<()> {
        for (place, row) in self.rows.iter().enumerate() {
            self.basis[place] = row.surplus;
            self.inverse[place].fill(0.0);
            self.inverse[place][place] = -1.0;
        }
        let mut is_taken: Vec<bool> = self.basis.iter().map(|column| wanted.contains(column)).collect();
        let missing: Vec<usize> =
            wanted.iter().copied().filter(|column| !self.basis.contains(column)).collect();
        for column in missing {
            let rates = self.rates(column);
            let free = (0..rates.len()).filter(|&place| !is_taken[place] && rates[place].abs() > TINY);
            if let Some(place) = free.max_by(|&one, &other| rates[one].abs().total_cmp(&rates[other].abs())) {
                is_taken[place] = true;
                self.swap(place, column, &rates, meter)?;
            }
        }
        self.stale_pivots = 0;
        Ok(())
    }

    /// Finds the cheapest values, or stops short if that takes very many pivots.
    pub(super) fn solve(&mut self, meter: &mut Meter) -> Result<()> {
        for _ in 0..self.rows.len() {
            if self.stale_pivots >= FRESH_PIVOTS {
                self.set_basis(&self.basis.clone(), meter)?;
            }
            self.recompute(meter)?;
            if meter.is_spent() {
                break;
            } else if self.most_negative().is_some() {
                self.mend(FRESH_PIVOTS, f64::INFINITY, meter)?;
            } else if self.reduced.iter().any(|&reduced| reduced < -TINY_COST) {
                self.improve(meter)?;
            } else {
                return Ok(());
            }
        }
        self.recompute(meter)
    }

    pub(super) fn cost(&self) -> f64 {
        self.basic().map(|(column, value)| self.costs[column] * value).sum()
    }

    /// The basic columns, with their values.
    pub(super) fn basic(&self) -> impl Iterator<Item = (usize, f64)> {
        self.basis.iter().copied().zip(self.values.iter().copied())
    }

    /// For each row: how the cost moves with its target. `cost` may give a column another cost than its own.
    pub(super) fn prices(&self, cost: impl Fn(usize, f64) -> f64) -> Vec<f64> {
        let mut prices = vec![0.0; self.rows.len()];
        for (&column, inverse) in self.basis.iter().zip(&self.inverse) {
            add_multiple(&mut prices, cost(column, self.costs[column]), inverse);
        }
        prices
    }

    /// The work in copying this, or in going through it once.
    pub(super) fn size(&self) -> usize {
        self.rows.iter().map(|row| row.entries.len() + self.rows.len()).sum()
    }

    fn recompute(&mut self, meter: &mut Meter) -> Result<()> {
        for (value, inverse) in self.values.iter_mut().zip(&self.inverse) {
            *value = inverse.iter().zip(&self.rows).map(|(entry, row)| entry * row.target).sum();
        }
        self.reduced = self.combine(&self.prices(|_, cost| cost), meter)?;
        for (reduced, cost) in self.reduced.iter_mut().zip(&self.costs) {
            *reduced = cost - *reduced;
        }
        for &column in &self.basis {
            self.reduced[column] = 0.0;
        }
        meter.spend(2 * self.rows.len().pow(2))
    }

    /// Dual pivots, until no value is negative or the cost has risen to `enough`.
    pub(super) fn mend(&mut self, most_pivots: usize, enough: f64, meter: &mut Meter) -> Result<()> {
        for _ in 0..most_pivots {
            let Some(place) = self.most_negative().filter(|_| self.cost() < enough) else { break };
            let row = self.combine(&self.inverse[place], meter)?;
            let ratios = row.iter().zip(&self.reduced).map(|(&entry, &reduced)| (reduced, -entry));
            let Some(column) = first_to_zero(ratios, TINY_COST / 2.0) else { break };
            self.reduced[column] = self.reduced[column].max(0.0);
            self.pivot(place, column, &row, &self.rates(column), meter)?;
        }
        Ok(())
    }

    /// Primal pivots, until no column lowers the cost. Columns are weighed by Harris's Devex rule.
    fn improve(&mut self, meter: &mut Meter) -> Result<()> {
        // Many values are 0, and pivots among those could go round for ever. So each is nudged by its own amount.
        for (place, value) in self.values.iter_mut().enumerate() {
            *value += TINY * (10 + place * 37 % 101) as f64;
        }
        let mut weights = vec![1.0; self.costs.len()];
        for _ in 0..FRESH_PIVOTS {
            let useful = self.reduced.iter().enumerate().filter(|&(_, &reduced)| reduced < -TINY_COST);
            let scores = useful.map(|(column, reduced)| (column, reduced * reduced / weights[column]));
            let Some(column) = best(scores) else { break };
            let rates = self.rates(column);
            let falling = self.values.iter().copied().zip(rates.iter().copied());
            let Some(place) = first_to_zero(falling, TINY / 100.0) else { break };
            let row = self.combine(&self.inverse[place], meter)?;
            let entering = weights[column] / (rates[place] * rates[place]);
            for (weight, entry) in weights.iter_mut().zip(&row) {
                *weight = f64::max(*weight, entry * entry * entering);
            }
            self.values[place] = self.values[place].max(0.0);
            self.pivot(place, column, &row, &rates, meter)?;
        }
        Ok(())
    }

    /// The place of the negative value that is furthest from being mended.
    fn most_negative(&self) -> Option<usize> {
        let negative = self.values.iter().enumerate().filter(|&(_, &value)| value < -TINY);
        let length = |place: usize| self.inverse[place].iter().map(|entry| entry * entry).sum::<f64>();
        best(negative.map(|(place, value)| (place, value * value / length(place))))
    }

    /// The sum of these multiples of the rows, by column.
    fn combine(&self, multiples: &[f64], meter: &mut Meter) -> Result<Vec<f64>> {
        let mut sum = vec![0.0; self.costs.len()];
        let mut work = 6 * sum.len();
        for (row, &multiple) in self.rows.iter().zip(multiples).filter(|&(_, &multiple)| multiple != 0.0) {
            work += 2 * row.entries.len();
            for &(column, entry) in &row.entries {
                sum[column as usize] += multiple * f64::from(entry);
            }
        }
        meter.spend(work)?;
        Ok(sum)
    }

    /// How fast each basic value falls as `column` rises.
    fn rates(&self, column: usize) -> Vec<f64> {
        let entries: Vec<(usize, f64)> =
            (0..).zip(&self.rows).filter_map(|(index, row)| Some((index, row.entry(column)?))).collect();
        let rate = |inverse: &Vec<f64>| entries.iter().map(|&(row, entry)| inverse[row] * entry).sum();
        self.inverse.iter().map(rate).collect()
    }

    fn pivot(
        &mut self,
        place: usize,
        column: usize,
        row: &[f64],
        rates: &[f64],
        meter: &mut Meter,
    ) -> Result<()> {
        let value = self.values[place] / rates[place];
        let reduced = self.reduced[column] / rates[place];
        add_multiple(&mut self.values, -value, rates);
        add_multiple(&mut self.reduced, -reduced, row);
        self.values[place] = value;
        self.reduced[column] = 0.0;
        self.stale_pivots += 1;
        self.swap(place, column, rates, meter)
    }

    /// Makes `column` basic in place of another, and brings the inverse up to date.
    fn swap(&mut self, place: usize, column: usize, rates: &[f64], meter: &mut Meter) -> Result<()> {
        let is_noise = |number: f64| number.abs() < NOISE;
        let scaled = |&entry: &f64| if is_noise(entry) { 0.0 } else { entry / rates[place] };
        let own: Vec<f64> = self.inverse[place].iter().map(scaled).collect();
        let mut work = 40 * own.len();
        for (inverse, &rate) in self.inverse.iter_mut().zip(rates).filter(|&(_, &rate)| !is_noise(rate)) {
            add_multiple(inverse, -rate, &own);
            work += own.len();
        }
        self.inverse[place] = own;
        self.basis[place] = column;
        meter.spend(work)
    }
}

impl Row {
    fn entry(&self, column: usize) -> Option<f64> {
        let place = self.entries.binary_search_by_key(&(column as u32), |&(column, _)| column).ok()?;
        Some(self.entries[place].1.into())
    }
}

fn add_multiple(sum: &mut [f64], multiple: f64, of: &[f64]) {
    for (sum, entry) in sum.iter_mut().zip(of) {
        *sum += multiple * entry;
    }
}

fn best(scores: impl Iterator<Item = (usize, f64)>) -> Option<usize> {
    scores.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

/// Of some amounts and the rates at which they fall, which reaches 0 first.
///
/// Among those that nearly tie it takes the greatest rate, since dividing by a small one magnifies errors.
fn first_to_zero(falling: impl Iterator<Item = (f64, f64)>, tolerance: f64) -> Option<usize> {
    let mut latest = f64::INFINITY;
    let mut close = Vec::new();
    for (index, (amount, rate)) in falling.enumerate() {
        if amount <= latest * rate && rate > TINY {
            latest = latest.min((amount.max(0.0) + tolerance) / rate);
            close.push((index, amount, rate));
        }
    }
    let close = close.into_iter().filter(|&(_, amount, rate)| amount <= latest * rate);
    best(close.map(|(index, _, rate)| (index, rate)))
}
