//! Tables, as spreadsheets save them or as they are pasted: CSV, tabs or Markdown.

mod columns;
mod decimals;
mod habits;
mod header;
mod layout;
mod rows;

use columns::Column;
use decimals::DecimalMarks;
use habits::Habits;
use header::Columns;
use layout::{Layout, is_list_comment, is_time};
use rows::Rows;

use super::roster::{Roster, Written};
use super::{lines, list, nobody, span_of, warn};
use crate::error::quoted;
use crate::words::commas;
use crate::{Error, Limit, Person, PuzzleBuilder, Result, Unit, WrittenTime, limits};

/// Whether a text that starts with `head` is a table, and could not be a plain list.
pub(super) fn starts_like_one(head: &str) -> bool {
    // A line of a list has a time, unless it is a comment.
    let has_no_time = |line: &str| {
        !is_list_comment(line) && line.contains(char::is_alphabetic) && !line.contains(char::is_numeric)
    };
    // In a list, a name comes before its time.
    let mut cells = lines(head.trim_start()).next().unwrap_or_default().split('\t');
    if cells.next().is_some_and(is_time)
        && cells.next().is_some_and(|cell| {
            has_no_time(cell) && !cell.contains('#') && Unit::from_abbreviation(cell.trim()).is_none()
        })
    {
        return true;
    }
    if !lines(head).any(|line| has_no_time(line) || line.trim_start().starts_with('|')) {
        return false;
    }
    match Layout::of(&narrow_commas(head), b'\t') {
        // Under a lone heading, `1,2` could be one person or two.
        Layout { header: Some(header), .. } => header.width > 1 || !head.contains([',', '#']),
        Layout { header: None, separator } => separator == b'|',
    }
}

/// The text with plain commas, if it has only full-width ones between its cells.
fn narrow_commas(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains('，') && !text.contains([',', ';', '\t', '|']) {
        text.replace('，', ",").into()
    } else {
        text.into()
    }
}

pub(super) fn read(
    text: &str,
    usual: u8,
    unit: Option<Unit>,
    warnings: &mut Vec<String>,
) -> Result<PuzzleBuilder> {
    let text = &*narrow_commas(text);
    let layout = Layout::of(text, usual);
    let first_line = lines(text.trim_start()).next().unwrap_or_default();
    if layout.header.is_none()
        && first_line.len() >= text.trim().len()
        && first_line.split([char::from(layout.separator), '、']).all(|cell| is_time(cell.trim()))
        && (layout.separator == b',' || !text.contains([',', '|']))
    {
        // One row of times is a plain list, however long.
        return list::read(text.as_bytes(), Roster::new(super::builder(unit), warnings));
    }
    if let Some(long) = lines(text).find(|line| line.len() > limits::ROW_BYTES) {
        let message = format!("a row is longer than {} bytes", commas(limits::ROW_BYTES));
        let error = Error::too_large(Limit::Input, message).with_help("put one person in each row");
        return Err(error.at(1, text, span_of(text, long)));
    }
    let mut rows = Rows::new(text, layout.separator);
    let columns = read_head(text, &layout, &mut rows, warnings)?;
    let mut builder = super::builder(super::settle_unit(unit, columns.unit, warnings));
    builder.note_weight_unit(&columns.weight_unit)?;
    let mut roster = Roster::new(builder, warnings);
    roster.may_be_counted = columns.meanings.len() == 1 && layout.header.is_none();
    let marks = DecimalMarks::new(layout.separator == b';' && text.contains(';'));
    Table { rows, columns, marks, roster }.read_people()
}

/// Reads what is above the people, and leaves `rows` at the first of them.
fn read_head(text: &str, layout: &Layout, rows: &mut Rows, warnings: &mut Vec<String>) -> Result<Columns> {
    let advance = |rows: &mut Rows| if rows.advance()? { Ok(()) } else { Err(nobody()) };
    advance(rows)?;
    let Some(header) = layout.header else {
        while rows.source().starts_with("sep=") || rows.is_comment() {
            skip_title(rows, warnings)?;
            advance(rows)?;
        }
        let is_numbered = header::is_numbered(text, layout.separator);
        if is_numbered {
            warn(warnings, "ignored the first column, which numbers the rows".into());
        }
        return Columns::from_cells(rows, is_numbered);
    };
    for _ in 0..header.index {
        skip_title(rows, warnings)?;
        advance(rows)?;
    }
    let mut columns = Columns::from_header(rows, header.matched, warnings)?;
    advance(rows)?;
    if columns.read_units(rows) {
        advance(rows)?;
    }
    Ok(columns)
}

fn skip_title(rows: &Rows, warnings: &mut Vec<String>) -> Result<()> {
    if rows.cells().any(is_time) {
        let help = "move people below the header, and give rules as options";
        return Err(rows
            .blame(Error::invalid("this row is above the header, but holds a number").with_help(help), ""));
    }
    if !rows.source().starts_with("sep=") {
        let title = quoted(rows.source().trim_end_matches([',', ';', '\t']));
        warn(warnings, format!("ignored {title}, above the table"));
    }
    Ok(())
}

struct Table<'a, 'w> {
    rows: Rows<'a>,
    columns: Columns,
    marks: DecimalMarks,
    roster: Roster<'w>,
}

impl Table<'_, '_> {
    fn read_people(mut self) -> Result<PuzzleBuilder> {
        let mut habits = Habits::default();
        loop {
            if self.rows.is_comment() {
                warn(self.roster.warnings, format!("ignored the comment {}", quoted(self.rows.source())));
            } else {
                let line = self.rows.line();
                let person = self.read_person(line, &mut habits)?;
                self.add(line, person)?;
            }
            if !self.rows.advance()? {
                break;
            }
        }
        self.marks.finish()?;
        habits
            .doubts(&self.columns, self.roster.builder.unit())
            .for_each(|doubt| warn(self.roster.warnings, doubt));
        self.roster.finish()
    }

    fn add(&mut self, line: usize, person: Person) -> Result<()> {
        let rows = &self.rows;
        if person.weight.is_some() {
            super::check_room_for_details(&self.roster.builder).map_err(|error| rows.blame(error, ""))?;
        }
        let name = self.columns.meanings.iter().position(|&column| column == Some(Column::Name));
        let at_name = |error| rows.blame(error, name.and_then(|index| rows.cells().nth(index)).unwrap_or(""));
        let written = Written { line, numbers: rows.numbers(), ..Written::default() };
        self.roster.add(person, written, at_name).map_err(|error| rows.blame(error, ""))
    }

    fn read_person(&mut self, line: usize, habits: &mut Habits) -> Result<Person> {
        let Self { rows, columns: Columns { meanings, unit, .. }, marks, roster } = self;
        if let Some(extra) = rows.cells().skip(meanings.len()).find(|cell| !cell.is_empty()) {
            let help =
                "give the column a heading; a name with a comma needs quotes, and a decimal needs a point";
            let error = Error::invalid(format!("{} is past the last column", quoted(extra)));
            return Err(rows.blame(error.with_help(help), extra));
        }
        let mut person = Person::new(0);
        for (column, cell) in meanings.iter().zip(rows.cells().chain(std::iter::repeat(""))) {
            let blame = |error| rows.blame(error, cell);
            match column {
                Some(Column::Time) => {
                    person.time = marks.read(cell, |text| WrittenTime::under(*unit, text), blame)?;
                    habits.note_time(line, cell, person.time);
                }
                Some(Column::CarriesTorch) if cell.is_empty() => habits.says_nothing = true,
                _ if cell.is_empty() => {}
                Some(Column::Name) => person.name = Some(cell.into()),
                Some(Column::Weight) => {
                    person.weight = Some(marks.read(cell, |text| roster.builder.read_weight(text), blame)?)
                }
                Some(Column::CarriesTorch) => {
                    person.role.carries_torch = super::file::yes_or_no(cell).map_err(blame)?;
                    habits.says_yes |= person.role.carries_torch;
                    habits.says_no |= !person.role.carries_torch;
                }
                Some(Column::Start) => person.role.start = cell.parse().map_err(blame)?,
                Some(Column::Goal) => person.role.goal = cell.parse().map_err(blame)?,
                None => {}
            }
        }
        Ok(person)
    }
}
