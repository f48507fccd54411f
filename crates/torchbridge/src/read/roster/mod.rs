//! Passes the rows of a list or a table to a builder, except those that are no person.
//!
//! A row with one other reading is left out, with a note. A row that could be either is refused.
//! `docs/puzzles.md` has the rules as a table.

mod clocks;
mod shape;

use std::ops::RangeInclusive;

use clocks::Clocks;
use shape::Shape;

use super::{Options, Reading, names, nobody, two_readings};
use crate::error::{printable, quoted};
use crate::{Error, Person, PuzzleBuilder, Result, Time, Unit, WrittenTime};

/// Among fewer, one time is too often the sum of the others by chance.
const FEWEST_SUMMED: usize = 4;
/// A spreadsheet may show sixteen places of a mean, but the last few are not to be trusted.
const TRUSTED_PLACES: usize = 12;
/// How far rounding can move a mean, in its last place: a half, and a little for the error of floats.
const ROUNDING: f64 = 0.5001;

/// How someone was written.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// Their name, or what stands in its place in a table.
    pub(super) label: Option<&'a str>,
    pub(super) time: &'a str,
}

/// A row that is the sum or the mean of those above it, and is left out if it is the last.
struct Summary {
    note: String,
    /// What it is if someone with a name follows, unless it has a summary's word.
    person: Option<Person>,
    /// The refusal if it is neither.
    doubt: Error,
}

#[derive(Default)]
pub(super) struct Roster {
    pub(super) builder: PuzzleBuilder,
    pub(super) options: Options,
    pub(super) clocks: Clocks,
    pub(super) shape: Shape,
    pub(super) notes: Vec<String>,
    summary: Option<Summary>,
    /// How many of the people have a label.
    labelled: usize,
    last_line: usize,
    /// Whether the last name was M, after which N is a person.
    follows_m: bool,
    /// The refusal of a first argument such as `n=4`, should the others have no names, or be as many as it says.
    count: Option<Error>,
}

impl Roster {
    /// `stated` is the unit that the text gives.
    pub(super) fn new(options: Options, stated: Option<Unit>) -> Self {
        let builder = super::builder(options.unit.or(stated));
        Self { builder, options, clocks: Clocks::new(stated.or(options.unit)), ..Self::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.builder.len()
    }

    /// Whether someone so far has no name. A row that may be a summary does not count.
    pub(super) fn has_unnamed(&self) -> bool {
        self.labelled < self.len()
    }

    /// Adds someone. `at` points an error at their row.
    pub(super) fn add(&mut self, person: Person, row: Row, at: impl Fn(Error) -> Error) -> Result<()> {
        if let Some(Summary { person, doubt, .. }) = self.summary.take() {
            match person {
                Some(person) if row.label.is_some() => self.builder.add(person)?,
                _ => return Err(doubt),
            };
        }
        if !self.options.as_is {
            self.clocks.check(row.time, person.time, &at);
            self.summary = self.check(&person, row, &at)?;
            if self.summary.is_some() {
                return Ok(());
            }
        }
        self.shape.add(row.line, 1, row.label.is_some(), person.time.unit.is_some());
        self.labelled += usize::from(row.label.is_some());
        self.last_line = row.line;
        self.builder.add(person).map(drop).map_err(at)
    }

    /// Adds unnamed people from `lines`, whose times have `places` decimal places. See [`PuzzleBuilder::add_decimals`].
    pub(super) fn add_crowd(
        &mut self,
        times: &mut [u64],
        places: u32,
        lines: RangeInclusive<usize>,
    ) -> Result<bool> {
        // The first row with no name may be a summary.
        if self.summary.is_some() || self.labelled == self.len() && self.labelled > 0 {
            return Ok(false);
        }
        let added = self.builder.add_decimals(times, places)?;
        if added && !times.is_empty() {
            self.shape.add(*lines.start(), times.len(), false, false);
            self.last_line = *lines.end();
        }
        Ok(added)
    }

    /// Refuses a row whose label is no name, unless it could be a summary.
    fn check(&mut self, person: &Person, row: Row, at: impl Fn(Error) -> Error) -> Result<Option<Summary>> {
        let label = row.label.unwrap_or_default();
        let is_count = label.eq_ignore_ascii_case("n") && !self.follows_m && !self.options.is_arguments;
        self.follows_m = label.eq_ignore_ascii_case("m");
        let text = || quoted(format!("{label} {}", row.time).trim_start());
        let doubt =
            |other: &str, help| at(two_readings(format!("{} could be a person, or {other}", text()), help));
        if self.options.is_arguments && self.len() == 0 && label.eq_ignore_ascii_case("n") {
            self.count = Some(doubt("a count", "remove it, as the people are counted for you"));
        }
        let is_summary = names::is_summary(label);
        if !is_summary
            && person.name.is_some()
            && (is_count || names::is_rule(label) || names::is_sentence(label))
        {
            let help = "give a rule as an option or in a puzzle file, and remove a count or a result";
            return Err(doubt("a rule, a count or a result", help));
        }
        if !is_summary && (row.label.is_some() || self.labelled < self.len()) {
            return Ok(None);
        }
        let doubt = || doubt("a sum or a mean", "if it is a sum or a mean, remove it");
        match self.figure(person.time) {
            Some(figure) => Ok(Some(Summary {
                note: format!("line {}: left out {}, as the {figure} of the other times", row.line, text()),
                person: (!is_summary).then(|| person.clone()),
                doubt: doubt(),
            })),
            None if is_summary => Err(doubt()),
            None => Ok(None),
        }
    }

    /// Whether `time` is the "sum" or the "mean" of everyone's so far.
    fn figure(&self, time: WrittenTime) -> Option<&'static str> {
        let times = self.builder.times();
        let people = self.len();
        if people < 2 || self.options.is_arguments {
            return None;
        }
        let time = time.in_unit(self.builder.unit()).ok()?;
        let sum = Time(times.exact(times.ticks.iter().map(u128::from).sum()));
        if time == sum {
            return Some("sum");
        }
        // A spreadsheet rounds a mean to the places that it shows.
        let rounding = match time.to_string().split_once('.') {
            Some((_, places)) => ROUNDING / 10f64.powi(places.len().min(TRUSTED_PLACES) as i32),
            None => 0.0,
        };
        let mean = sum.to_f64() / people as f64;
        ((mean - time.to_f64()).abs() <= rounding).then_some("mean")
    }

    fn first_counts_the_rest(&self) -> bool {
        let times = self.builder.times();
        self.len() > 2 && u128::from(times.ticks.get(0)) == u128::from(times.scale) * (self.len() as u128 - 1)
    }

    /// Refuses a last person whose time is the sum of the others.
    fn check_last(&self) -> Result<()> {
        let times = self.builder.times();
        let last = times.ticks.get(self.len() - 1);
        let mut others = times.ticks.iter().take(self.len() - 1);
        let remainder = others.try_fold(last, |rest, ticks| rest.checked_sub(ticks).filter(|_| ticks < last));
        if self.len() <= FEWEST_SUMMED || remainder != Some(0) {
            return Ok(());
        }
        let message = format!(
            "the last time, {}, could be a person's, or the sum of the others",
            times.exact(last.into())
        );
        Err(two_readings(message, "if it is the sum, remove it").on_line(self.last_line))
    }

    pub(super) fn finish(mut self) -> Result<Reading> {
        if self.len() == 0 {
            return Err(nobody());
        }
        if let Some(count) = self.count.take()
            && (self.has_unnamed() || self.first_counts_the_rest())
        {
            return Err(count);
        }
        self.clocks.finish()?;
        if let Some(summary) = self.summary.take() {
            self.notes.push(summary.note);
        } else if self.options.as_is || self.options.is_arguments {
            // Neither holds a count or a sum.
        } else if let Some(line) = self.shape.check(self.builder.times())? {
            self.builder.drop_count();
            self.notes
                .push(format!("line {line}: left out `{}`, as the count of the times after it", self.len()));
        } else {
            self.check_last()?;
        }
        Ok(Reading {
            builder: self.builder,
            warnings: self.notes.iter().map(|note| printable(note)).collect(),
        })
    }
}
