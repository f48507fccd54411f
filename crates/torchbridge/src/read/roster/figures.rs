//! What a spreadsheet or an author works out from the times, and writes beside them.

use std::ops::Range;

use num_integer::Integer;

use super::Roster;
use crate::{Budget, Puzzle};

/// Nobody writes the answer or the median under a longer list.
const MOST_SOLVED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    Sum,
    /// Half the sum, as a grand total is when subtotals stand among the rows.
    HalfSum,
    Mean,
    Answer,
    Count,
    Median,
    Slowest,
    Fastest,
}

impl Figure {
    const ALL: [Self; 8] = [
        Self::Sum,
        Self::HalfSum,
        Self::Mean,
        Self::Answer,
        Self::Count,
        Self::Median,
        Self::Slowest,
        Self::Fastest,
    ];

    pub(super) fn reading(self) -> &'static str {
        match self {
            Self::Sum => "the sum of the other times",
            Self::HalfSum => "the sum of subtotals that stand among the people",
            Self::Mean => "the mean of the other times",
            Self::Answer => "the answer for the others",
            Self::Count => "the count of the others",
            Self::Median => "the median of the other times",
            Self::Slowest => "the slowest of the other times",
            Self::Fastest => "the fastest of the other times",
        }
    }

    /// Whether a person's time seldom equals it by chance.
    pub(super) fn is_telling(self) -> bool {
        matches!(self, Self::Sum | Self::HalfSum | Self::Mean | Self::Answer | Self::Median)
    }

    pub(super) fn is_extreme(self) -> bool {
        matches!(self, Self::Slowest | Self::Fastest)
    }

    /// What it is called in English.
    pub(super) fn words(self) -> &'static [&'static str] {
        match self {
            Self::Sum => &["sum", "total", "totals"],
            Self::HalfSum => &[],
            Self::Mean => &["mean", "average"],
            Self::Answer => &["answer", "total"],
            Self::Count => &["count", "people"],
            Self::Median => &["median"],
            Self::Slowest => &["slowest", "max", "maximum"],
            Self::Fastest => &["fastest", "min", "minimum"],
        }
    }
}

/// The figures of a run of people, in ticks.
pub(super) struct Figures<'r> {
    roster: &'r Roster<'r>,
    pub(super) people: Range<usize>,
    sum: u128,
    fastest: u64,
    slowest: u64,
    /// The coarsest step that measures every time and the unit.
    step: u64,
}

impl<'r> Figures<'r> {
    pub(super) fn of(roster: &'r Roster<'r>, people: Range<usize>) -> Self {
        let (start, step) = (people.start, roster.builder.times().scale);
        let mut figures = Self { roster, people: start..start, sum: 0, fastest: u64::MAX, slowest: 0, step };
        people.for_each(|_| figures.take_next());
        figures
    }

    /// Takes in the person after these.
    pub(super) fn take_next(&mut self) {
        let ticks = self.roster.ticks(self.people.end);
        self.people.end += 1;
        self.sum += u128::from(ticks);
        (self.fastest, self.slowest) = (self.fastest.min(ticks), self.slowest.max(ticks));
        if self.step > 1 && !ticks.is_multiple_of(self.step) {
            self.step = self.step.gcd(&ticks);
        }
    }

    fn ticks(&self) -> impl Iterator<Item = u64> {
        self.people.clone().map(|person| self.roster.ticks(person))
    }

    /// Each figure that this person's time equals, the most telling first.
    pub(super) fn equal_to(&self, person: usize) -> impl Iterator<Item = Figure> {
        let (ticks, count) = (self.roster.ticks(person), self.people.len());
        let (is_slowest, is_finer) = (ticks > self.slowest, self.is_finer(person));
        Figure::ALL.into_iter().filter(move |figure| match figure {
            Figure::Sum => is_slowest && self.is_sum(person),
            Figure::HalfSum => {
                is_slowest
                    && count >= 6
                    && self.roster.name(person).is_some()
                    && self.sum == 2 * u128::from(ticks)
            }
            Figure::Mean if is_finer => self.is_near_mean(person),
            Figure::Mean => self.fastest < self.slowest && self.sum == u128::from(ticks) * count as u128,
            Figure::Answer => is_slowest && self.answer() == Some(ticks.into()),
            Figure::Count => self.roster.as_count(person) == Some(count),
            Figure::Median => is_finer && count <= MOST_SOLVED && self.is_median(ticks),
            Figure::Slowest => ticks == self.slowest,
            Figure::Fastest => ticks == self.fastest,
        })
    }

    /// The least total, two at a time.
    fn answer(&self) -> Option<u128> {
        let puzzle = (3..=MOST_SOLVED).contains(&self.people.len()).then(|| Puzzle::new(self.ticks(), 2))?;
        Some(puzzle.ok()?.optimum(Budget::default()).ok()??.fraction().0)
    }

    /// Half the last decimal place of someone's time, in ticks: how far rounding may have moved it.
    fn rounding(&self, person: usize) -> f64 {
        let time = self.roster.builder.time(person).to_string();
        // A spreadsheet's last few digits of sixteen are not to be trusted.
        let places = time.split_once('.').map_or(0, |(_, places)| places.len().min(12));
        0.5001 * self.roster.builder.times().scale as f64 / 10f64.powi(places as i32)
    }

    /// A spreadsheet rounds each decimal that it shows, so the sum that it shows may be off in its last place.
    fn is_sum(&self, person: usize) -> bool {
        let miss = self.sum.abs_diff(self.roster.ticks(person).into());
        let has_places =
            self.roster.as_count(person).is_none() && self.step < self.roster.builder.times().scale;
        miss == 0
            || has_places && miss as f64 <= self.rounding(person) * (self.people.len() as f64).sqrt().max(2.0)
    }

    /// Whether the mean could have been rounded to this person's time.
    pub(super) fn is_near_mean(&self, person: usize) -> bool {
        let count = self.people.len();
        let miss = self.sum.abs_diff(u128::from(self.roster.ticks(person)) * count as u128);
        self.fastest < self.slowest && miss as f64 / count as f64 <= self.rounding(person)
    }

    fn is_median(&self, ticks: u64) -> bool {
        let mut sorted: Vec<u128> = self.ticks().map(u128::from).collect();
        sorted.sort_unstable();
        sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2] == 2 * u128::from(ticks)
    }

    /// Whether the time is more finely divided than any of these, as 4.5 is among whole numbers.
    pub(super) fn is_finer(&self, person: usize) -> bool {
        !self.roster.ticks(person).is_multiple_of(self.step)
    }

    /// Whether the time is long enough for all of these to cross in.
    pub(super) fn could_be_limit(&self, person: usize) -> bool {
        let ticks = self.roster.ticks(person);
        ticks > self.slowest && self.answer().is_some_and(|answer| answer <= ticks.into())
    }

    /// Whether these run from fast to slow, and the person before or after them does not fit that order.
    pub(super) fn is_out_of_order(&self, person: usize) -> bool {
        let ticks = self.roster.ticks(person);
        let misfits = if person < self.people.start { ticks > self.fastest } else { ticks < self.slowest };
        misfits && self.people.len() >= 3 && self.ticks().is_sorted()
    }
}
