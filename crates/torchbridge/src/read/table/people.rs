//! The people of a table, one to a row.

use super::columns::Column;
use super::decimals::DecimalMarks;
use super::header::Columns;
use super::rows::Rows;
use crate::error::quoted;
use crate::read::roster::{Roster, Row};
use crate::read::{Reading, check_room_for_details, file, names, two_readings};
use crate::{Error, Person, Result, WrittenTime};

/// A table whose columns are known, and what its rows have held so far.
pub(super) struct Table {
    columns: Columns,
    roster: Roster,
    marks: DecimalMarks,
    carriers: Carriers,
}

impl Table {
    pub(super) fn new(columns: Columns, roster: Roster, marks: DecimalMarks) -> Self {
        Self { columns, roster, marks, carriers: Carriers::default() }
    }

    /// Reads the row that `rows` is at, and all those after it.
    pub(super) fn read(mut self, mut rows: Rows) -> Result<Reading> {
        loop {
            if !rows.is_comment() {
                self.read_person(rows.line(), &rows)?;
            }
            if !rows.advance()? {
                break;
            }
        }
        self.marks.finish()?;
        if !self.roster.options.as_is {
            self.carriers.finish()?;
        }
        self.roster.finish()
    }

    fn read_person(&mut self, line: usize, rows: &Rows) -> Result<()> {
        self.check_width(rows)?;
        let mut person = Person::new(0);
        let mut row = Row { line, label: None, time: "" };
        for &(column, index) in &self.columns.meanings {
            let cell = rows.cell(index);
            let blame = |error| rows.blame(error, cell);
            match column {
                Column::Time => {
                    let time: WrittenTime = self.marks.read(cell, str::parse, blame)?;
                    person.time = time.under(self.columns.unit.or(self.columns.clock_unit));
                    row.time = cell;
                }
                Column::CarriesTorch if cell.is_empty() => self.carriers.note_blank(blame),
                _ if cell.is_empty() => {}
                // A column that is headed `Person` may only number them.
                Column::Name if cell.parse() == Ok(self.roster.len() + 1) => row.label = Some(cell),
                Column::Name => {
                    person.name = Some(cell.into());
                    row.label = Some(cell);
                }
                Column::Weight => {
                    let builder = &mut self.roster.builder;
                    check_room_for_details(builder).map_err(blame)?;
                    person.weight = Some(self.marks.read(cell, |text| builder.read_weight(text), blame)?);
                }
                Column::CarriesTorch => {
                    person.role.carries_torch = self.carriers.read(cell).map_err(blame)?
                }
                Column::Start => person.role.start = cell.parse().map_err(blame)?,
                Column::Goal => person.role.goal = cell.parse().map_err(blame)?,
            }
        }
        if row.label.is_none() {
            row.label = self.label_in_first_column(rows);
        }
        self.roster.add(person, row, |error| rows.blame(error, ""))
    }

    /// Refuses a cell past the last column.
    fn check_width(&self, rows: &Rows) -> Result<()> {
        let Some(extra) = rows.cells().skip(self.columns.width).find(|cell| !cell.is_empty()) else {
            return Ok(());
        };
        let help = "give the column a heading; a name with a comma needs quotes, and a decimal needs a point";
        let error = Error::invalid(format!("{} is past the last column", quoted(extra)));
        Err(rows.blame(error.with_help(help), extra))
    }

    /// A sum is called `Total` in the first column, which may be one of row numbers.
    fn label_in_first_column<'r>(&self, rows: &'r Rows) -> Option<&'r str> {
        let first = rows.first_column();
        if self.columns.meanings.iter().any(|&(_, index)| index == first) {
            return None;
        }
        let cell = rows.cell(first);
        let is_label = !cell.is_empty() && (!self.columns.has(Column::Name) || names::is_summary(cell));
        is_label.then_some(cell)
    }
}

/// The cells under `carries_torch`. An empty one means yes, but may be meant as no if the others only say yes.
#[derive(Default)]
struct Carriers {
    /// The refusal of the first empty cell.
    blank: Option<Error>,
    says_yes: bool,
    says_no: bool,
}

impl Carriers {
    fn read(&mut self, cell: &str) -> Result<bool> {
        let carries_torch = file::yes_or_no(cell)?;
        self.says_yes |= carries_torch;
        self.says_no |= !carries_torch;
        Ok(carries_torch)
    }

    fn note_blank(&mut self, blame: impl Fn(Error) -> Error) {
        if self.blank.is_none() {
            let message = "this empty cell under `carries_torch` could mean yes or no, as no cell says no";
            self.blank = Some(blame(two_readings(message, "write yes or no in each")));
        }
    }

    fn finish(self) -> Result<()> {
        match self.blank {
            Some(doubt) if self.says_yes && !self.says_no => Err(doubt),
            _ => Ok(()),
        }
    }
}
