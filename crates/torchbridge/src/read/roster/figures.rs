//! What a spreadsheet or an author works out from the times, and writes beside them.

use std::ops::Range;

use num_integer::Integer;

use super::{Roster, labels};
use crate::{Budget, Puzzle};

/// Nobody writes the answer under a longer list.
const MOST_SOLVED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figure {
    Sum,
    Mean,
    Answer,
    Count,
    Median,
    Slowest,
    Fastest,
}

impl Figure {
    const ALL: [Self; 7] =
        [Self::Sum, Self::Mean, Self::Answer, Self::Count, Self::Median, Self::Slowest, Self::Fastest];

    pub(super) fn reading(self) -> &'static str {
        match self {
            Self::Sum => "the sum of the other times",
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
        matches!(self, Self::Sum | Self::Mean | Self::Answer | Self::Median)
    }

    pub(super) fn is_called(self, name: &str) -> bool {
        let words: &[&str] = match self {
            Self::Sum => &["sum", "total", "totals"],
            Self::Mean => &["mean", "average"],
            Self::Answer => &["answer", "total"],
            Self::Count => &["count", "people"],
            Self::Median => &["median"],
            Self::Slowest => &["slowest", "max", "maximum"],
            Self::Fastest => &["fastest", "min", "minimum"],
        };
        labels::has_any(name, words)
    }
}

/// The figures of a run of people, in ticks.
pub(super) struct Figures<'r> {
    roster: &'r Roster<'r>,
    pub(super) people: Range<usize>,
    sum: u128,
    fastest: u64,
    slowest: u64,
    /// The least total, two at a time.
    answer: Option<u128>,
}

impl<'r> Figures<'r> {
    pub(super) fn of(roster: &'r Roster<'r>, people: Range<usize>) -> Self {
        let ticks = || people.clone().map(|person| roster.ticks(person));
        let solve = || Puzzle::new(ticks(), 2).ok()?.optimum(Budget::default()).ok()?;
        Self {
            roster,
            sum: ticks().map(u128::from).sum(),
            fastest: ticks().min().unwrap_or(0),
            slowest: ticks().max().unwrap_or(0),
            answer: (3..=MOST_SOLVED)
                .contains(&people.len())
                .then(solve)
                .flatten()
                .map(|total| total.fraction().0),
            people,
        }
    }

    /// Each figure that this person's time equals, the most telling first.
    pub(super) fn equal_to(&self, person: usize) -> impl Iterator<Item = Figure> {
        let ticks = self.roster.ticks(person);
        Figure::ALL.into_iter().filter(move |figure| match figure {
            Figure::Sum => self.sum == ticks.into() && ticks > self.slowest,
            Figure::Mean => self.fastest < self.slowest && self.is_mean(person),
            Figure::Answer => self.answer == Some(ticks.into()) && ticks > self.slowest,
            Figure::Count => self.roster.as_count(person) == Some(self.people.len()),
            Figure::Median => self.is_finer(person) && self.is_median(ticks),
            Figure::Slowest => ticks == self.slowest,
            Figure::Fastest => ticks == self.fastest,
        })
    }

    /// Whether the time is the mean exactly or, with more decimal places than the others, when rounded.
    fn is_mean(&self, person: usize) -> bool {
        let (count, scale) = (self.people.len() as u128, self.roster.builder.times().scale);
        let miss = (u128::from(self.roster.ticks(person)) * count).abs_diff(self.sum);
        let time = self.roster.builder.time(person).to_string();
        let is_rounded = |(_, places): (&str, &str)| {
            // A spreadsheet's sixteenth digit is not to be trusted.
            miss as f64 / count as f64 / scale as f64 <= 0.5001 / 10f64.powi(places.len().min(12) as i32)
        };
        miss == 0 || time.split_once('.').is_some_and(is_rounded) && self.is_finer(person)
    }

    fn is_median(&self, ticks: u64) -> bool {
        let mut sorted: Vec<u64> = self.people.clone().map(|other| self.roster.ticks(other)).collect();
        sorted.sort_unstable();
        u128::from(sorted[(sorted.len() - 1) / 2]) + u128::from(sorted[sorted.len() / 2])
            == 2 * u128::from(ticks)
    }

    /// Whether the time is more finely divided than any of these, as 4.5 is among whole numbers.
    pub(super) fn is_finer(&self, person: usize) -> bool {
        let scale = self.roster.builder.times().scale;
        let step = self.people.clone().fold(scale, |step, other| step.gcd(&self.roster.ticks(other)));
        !self.roster.ticks(person).is_multiple_of(step)
    }

    /// Whether the time is long enough for all of these to cross in.
    pub(super) fn could_be_limit(&self, person: usize) -> bool {
        self.answer.is_some_and(|answer| answer <= self.roster.ticks(person).into())
    }

    /// Whether these run from fast to slow, and the person before or after them does not fit that order.
    pub(super) fn is_out_of_order(&self, person: usize) -> bool {
        let ticks = self.roster.ticks(person);
        let misfits = if person < self.people.start { ticks > self.fastest } else { ticks < self.slowest };
        misfits
            && self.people.len() >= 3
            && self.people.clone().map(|other| self.roster.ticks(other)).is_sorted()
    }
}
