//! The people of a list or a table, and the rows among them that may be something else.
//!
//! Nothing in `Summe,18` says that it is no person. The rest of the file does: 18 is the sum of the times
//! above it. So everyone is first taken for a person, and the whole is then weighed:
//!
//! | Module | Evidence |
//! | --- | --- |
//! | `numbering` | A first number that counts the rest, or a column that runs 1, 2, 3 |
//! | `figures` | A time that is the sum or the mean of the others, or their answer |
//! | `looks` | A row that is written unlike the others |
//! | `labels` | A name in the puzzle's own words |
//!
//! A row is left out only if two kinds of evidence agree. With less, it stays a person, since it may be one.
//! Either way a warning says so.

mod edges;
mod figures;
mod labels;
mod looks;
mod numbering;

use super::{nobody, warn};
use crate::error::quoted;
use crate::{Error, Person, PersonId, PuzzleBuilder, Result};

/// At least this many rows are remembered from each end, where rules and sums stand.
const REMEMBERED: usize = 64;

/// How someone was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Written {
    pub(super) line: usize,
    /// In a list, the mark before the time, such as `=` or a tab. Spaces are no mark.
    pub(super) mark: Option<char>,
    /// In a table, a bit for each cell that holds a number.
    pub(super) numbers: u64,
}

#[derive(Clone, Copy)]
struct Row {
    person: usize,
    written: Written,
    has_unit: bool,
}

pub(super) struct Roster<'w> {
    pub(super) builder: PuzzleBuilder,
    pub(super) warnings: &'w mut Vec<String>,
    /// Whether the times may start with their count. Under a heading, or as arguments, they do not.
    pub(super) may_be_counted: bool,
    /// The first rows and the last, in order.
    rows: Vec<Row>,
    /// How many came by [`Self::add_crowd`].
    crowd: usize,
    /// Those whose names are not people's, each with the refusal that follows unless they are left out.
    refusals: Vec<(usize, Error)>,
    /// Those whose names hold a word that rules have.
    worded: Vec<Row>,
}

impl<'w> Roster<'w> {
    pub(super) fn new(builder: PuzzleBuilder, warnings: &'w mut Vec<String>) -> Self {
        Self {
            builder,
            warnings,
            may_be_counted: true,
            rows: Vec::new(),
            crowd: 0,
            refusals: Vec::new(),
            worded: Vec::new(),
        }
    }

    /// Adds someone. `at_name` points an error at their name.
    pub(super) fn add(
        &mut self,
        person: Person,
        written: Written,
        at_name: impl Fn(Error) -> Error,
    ) -> Result<()> {
        let row = Row { person: self.builder.len(), written, has_unit: person.time.unit.is_some() };
        let worded = person.name.as_deref().filter(|name| labels::has_our_word(name));
        let (is_worded, refusal) = (worded.is_some(), worded.and_then(labels::refusal).map(at_name));
        if let Err(error) = self.builder.add(person) {
            return Err(self.first_refusal().or(refusal).unwrap_or(error));
        }
        self.remember(row);
        match refusal {
            Some(refusal) if self.refusals.len() == REMEMBERED => {
                return Err(self.first_refusal().unwrap_or(refusal));
            }
            Some(refusal) => self.refusals.push((row.person, refusal)),
            None if is_worded && self.worded.len() < REMEMBERED => self.worded.push(row),
            None => {}
        }
        Ok(())
    }

    /// Adds unnamed people from `line` on, whose times have `places` decimal places. See [`PuzzleBuilder::add_decimals`].
    pub(super) fn add_crowd(&mut self, times: &mut [u64], places: u32, line: usize) -> Result<bool> {
        let person = self.builder.len();
        let added = self.builder.add_decimals(times, places)?;
        if added && !times.is_empty() {
            self.crowd += times.len();
            self.remember(Row { person, written: Written { line, ..Written::default() }, has_unit: false });
        }
        Ok(added)
    }

    fn remember(&mut self, row: Row) {
        if self.rows.len() == 4 * REMEMBERED {
            self.rows.drain(REMEMBERED..3 * REMEMBERED);
        }
        self.rows.push(row);
    }

    fn first_refusal(&self) -> Option<Error> {
        self.refusals.first().map(|(_, refusal)| refusal.clone())
    }

    /// Weighs the evidence, and gives those who remain.
    pub(super) fn finish(self) -> Result<PuzzleBuilder> {
        if self.len() == 0 {
            return Err(nobody());
        }
        if let Some(finding) = numbering::find(&self) {
            warn(self.warnings, finding.warning);
            return match finding.left_out {
                Some(is_left_out) => self.builder.without(is_left_out),
                None => Ok(self.builder),
            };
        }
        let mut doubts = edges::doubts(&self);
        let left_out: Vec<usize> =
            doubts.iter().filter(|doubt| doubt.is_settled).map(|doubt| doubt.row.person).collect();
        if let Some((_, refusal)) = self.refusals.iter().find(|(person, _)| !left_out.contains(person)) {
            return Err(refusal.clone());
        }
        let worded =
            self.worded.iter().map(|&row| Doubt { row, is_settled: false, could_be: labels::DOUBT.into() });
        // If everyone is Unit 1, Unit 2 and so on, the word sets nobody apart.
        if self.worded.len() < self.len().min(REMEMBERED) {
            doubts.extend(worded);
        }
        doubts.sort_by_key(|doubt| doubt.row.person);
        doubts.dedup_by_key(|doubt| doubt.row.person);
        for warning in doubts.iter().map(|doubt| self.describe(doubt)).collect::<Vec<_>>() {
            warn(self.warnings, warning);
        }
        if left_out.is_empty() {
            Ok(self.builder)
        } else {
            self.builder.without(|person| left_out.contains(&person))
        }
    }

    fn describe(&self, Doubt { row, is_settled, could_be }: &Doubt) -> String {
        let time = self.builder.time(row.person);
        let text = quoted(&self.name(row.person).map_or(time.to_string(), |name| format!("{name} {time}")));
        let line = row.written.line;
        if *is_settled {
            format!(
                "line {line}: left out {text}, as {could_be}; if it is a person, give the people in a TOML or JSON file"
            )
        } else {
            format!("line {line}: took {text} for a person, but it could be {could_be}; if so, remove it")
        }
    }

    fn len(&self) -> usize {
        self.builder.len()
    }

    fn ticks(&self, person: usize) -> u64 {
        self.builder.times().ticks.get(person)
    }

    /// Someone's time, if it could count something.
    fn as_count(&self, person: usize) -> Option<usize> {
        let (ticks, scale) = (self.ticks(person), self.builder.times().scale);
        (ticks / scale).try_into().ok().filter(|_| ticks.is_multiple_of(scale))
    }

    fn name(&self, person: usize) -> Option<&str> {
        self.builder.given_name(PersonId::new(person))
    }

    fn row(&self, person: usize) -> Option<Row> {
        self.rows.binary_search_by_key(&person, |row| row.person).ok().map(|index| self.rows[index])
    }

    /// How many lines on from the person before them someone is.
    fn lines_down(&self, person: usize) -> Option<usize> {
        Some(self.row(person)?.written.line - self.row(person.checked_sub(1)?)?.written.line)
    }

    /// Whether someone is known to have a line to themselves.
    fn is_alone(&self, person: usize) -> bool {
        let starts_line = |person| person == 0 || person == self.len() || self.lines_down(person) > Some(0);
        starts_line(person) && starts_line(person + 1)
    }
}

/// A row that may be no person.
struct Doubt {
    row: Row,
    /// Its other reading.
    could_be: String,
    /// Whether the evidence leaves only that reading.
    is_settled: bool,
}
