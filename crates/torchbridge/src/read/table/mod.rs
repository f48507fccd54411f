//! Tables, as spreadsheets save them or as they are pasted: CSV, tabs or Markdown.

mod answers;
mod columns;
mod decimals;
mod header;
mod layout;
mod rows;

pub use answers::{AnswerRow, Answers};
use columns::{Column, Match};
use decimals::DecimalMarks;
use header::Columns;
use layout::{Header, Layout, is_list_comment, is_time};
use rows::Rows;

use super::roster::{Roster, Row};
use super::{Options, Reading, lines, list, names, riddle, span_of, two_readings};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::words::commas;
use crate::{Error, Limit, Person, Result, Unit, WrittenTime, limits};

const MOST_NOTES: usize = 20;

/// Whether a text that starts with `head` is a table, and could not be a plain list.
pub(super) fn starts_like_one(head: &str) -> bool {
    // A line of a list has a time, unless it is a comment.
    let has_no_time = |line: &str| {
        !is_list_comment(line) && line.contains(char::is_alphabetic) && !line.contains(char::is_numeric)
    };
    // In a list, a name comes before its time. And three rows of times between tabs are pasted columns.
    let rows = lines(head).filter(|line| !line.trim().is_empty() && !is_list_comment(line));
    let rows: Vec<Vec<&str>> = rows.take(3).map(|row| row.split('\t').collect()).collect();
    let is_name = |cell: &str| {
        has_no_time(cell) && !cell.contains('#') && Unit::from_abbreviation(cell.trim()).is_none()
    };
    let is_full = |row: &Vec<&str>| row.len() == rows[0].len() && row.iter().all(|cell| is_time(cell));
    if let Some([first, second, ..]) = rows.first().map(Vec::as_slice)
        && (is_time(first) && is_name(second)
            || is_time(second) && pattern!(r"^\p{L}[\p{L} ]* \d+$").is_match(first)
            || rows.len() == 3 && rows.iter().all(is_full))
    {
        return true;
    }
    if !lines(head).any(|line| has_no_time(line) || line.trim_start().starts_with('|')) {
        return false;
    }
    match Layout::of(&narrow_commas(head), b'\t') {
        // Under a lone heading, `1,2` could be one person or two.
        Layout { header: Some(header), .. } => {
            header.width > 1
                || !head.contains([',', '#']) && !lines(head).any(|line| list::label(line).is_some())
        }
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

pub(super) fn read(text: &str, usual: u8, options: Options) -> Result<Reading> {
    let text = &*narrow_commas(text);
    let layout = Layout::of(text, usual);
    // One row of times is a plain list, however long. So are several, if every number is to be a person.
    let first = lines(text.trim()).next().unwrap_or_default();
    let is_list = lines(text.trim()).nth(1 + usize::from(first.parse::<u64>().is_ok())).is_none()
        || options.as_is && first.contains(char::from(layout.separator));
    if is_list && first.split([',', ';', '\t', '、']).all(|cell| is_time(cell.trim_matches([' ', '(', ')'])))
    {
        return list::read(text.as_bytes(), text, options);
    }
    if let Some(long) = lines(text).find(|line| line.len() > limits::ROW_BYTES) {
        let message = format!("a row is longer than {} bytes", commas(limits::ROW_BYTES));
        let error = Error::too_large(Limit::Input, message).with_help("put one person in each row");
        return Err(error.at(1, text, span_of(text, long)));
    }
    let has_own_header = layout.header.is_some_and(|header| header.matched == Match::Exact);
    let outcome = read_people(text, &layout, options);
    outcome.map_err(|error| if has_own_header { error } else { riddle::or(text, error) })
}

/// Refuses a row above the people that cannot just be ignored.
fn check_title(rows: &Rows, options: Options) -> Result<()> {
    let error = if rows.cells().any(is_time) {
        let help = "move people below the header, and give rules as options";
        Error::invalid("this row is above the header, but holds a number").with_help(help)
    } else if !options.as_is && !is_list_comment(rows.source()) && riddle::may_hold_rule(rows.source()) {
        two_readings("this could be a title, or hold a rule", "remove it, and give any rule as an option")
    } else {
        return Ok(());
    };
    Err(rows.blame(error, ""))
}

/// Reads what is above the people, and stops at the first of them.
fn read_head(
    rows: &mut Rows,
    header: Option<Header>,
    options: Options,
    notes: &mut Vec<String>,
) -> Result<Columns> {
    rows.require_next()?;
    let Some(header) = header else { return Columns::from_cells(rows, notes) };
    for _ in 0..header.index {
        check_title(rows, options)?;
        let title = rows.source().trim_end_matches([',', ';', '\t']);
        if !is_list_comment(title) {
            notes.push(format!("ignored {}, above the table", quoted(title)));
        }
        rows.require_next()?;
    }
    let other_time = pattern!(r"(?i)\b(start|end|finish|arrival) time|time limit").find(rows.source());
    if header.matched == Match::Likely
        && !options.as_is
        && (other_time.is_some() || header.width == 1 && names::is_sentence(rows.source()))
    {
        let message = "this could head the crossing times, or speak of another time";
        return Err(rows.blame(two_readings(message, "head the crossing times `time`"), ""));
    }
    Columns::from_header(rows, header.matched, options.as_is, notes)
}

fn read_people(text: &str, layout: &Layout, options: Options) -> Result<Reading> {
    let (mut rows, mut notes) = (Rows::new(text, layout.separator), Vec::new());
    let columns = read_head(&mut rows, layout.header, options, &mut notes)?;
    let mut roster = Roster::new(options, columns.unit);
    roster.builder.note_weight_unit(&columns.weight_unit)?;
    roster.clocks.has_hours |= columns.has_hours;
    roster.shape.is_headed = columns.width > 1 || layout.header.is_some();
    roster.notes.extend(notes.iter().take(MOST_NOTES).cloned());
    roster.notes.extend(notes.get(MOST_NOTES).map(|_| "there is more of the same".into()));
    let mut marks = DecimalMarks::new(layout.separator == b';' && text.contains(';'));
    // The refusal of the first empty cell under `carries_torch`, and whether any says yes, and no.
    let (mut blank, mut says_yes, mut says_no) = (None, false, false);
    let mut read_person = |line, rows: &Rows| {
        if let Some(extra) = rows.cells().skip(columns.width).find(|cell| !cell.is_empty()) {
            let help =
                "give the column a heading; a name with a comma needs quotes, and a decimal needs a point";
            let error = Error::invalid(format!("{} is past the last column", quoted(extra)));
            return Err(rows.blame(error.with_help(help), extra));
        }
        let (mut person, mut row) = (Person::new(0), Row { line, label: None, time: "" });
        for &(column, index) in &columns.meanings {
            let cell = rows.cell(index);
            let blame = |error| rows.blame(error, cell);
            match column {
                Column::Time => {
                    let time: WrittenTime = marks.read(cell, str::parse, blame)?;
                    (person.time, row.time) = (time.under(columns.unit.or(columns.clock_unit)), cell);
                }
                Column::CarriesTorch if cell.is_empty() && blank.is_none() => {
                    let message =
                        "this empty cell under `carries_torch` could mean yes or no, as no cell says no";
                    blank = Some(blame(two_readings(message, "write yes or no in each")));
                }
                _ if cell.is_empty() => {}
                // A column that is headed `Person` may only number them.
                Column::Name if cell.parse() == Ok(roster.len() + 1) => row.label = Some(cell),
                Column::Name => (person.name, row.label) = (Some(cell.into()), Some(cell)),
                Column::Weight => {
                    super::check_room_for_details(&roster.builder).map_err(blame)?;
                    person.weight = Some(marks.read(cell, |text| roster.builder.read_weight(text), blame)?)
                }
                Column::CarriesTorch => {
                    person.role.carries_torch = super::file::yes_or_no(cell).map_err(blame)?;
                    says_yes |= person.role.carries_torch;
                    says_no |= !person.role.carries_torch;
                }
                Column::Start => person.role.start = cell.parse().map_err(blame)?,
                Column::Goal => person.role.goal = cell.parse().map_err(blame)?,
            }
        }
        // A sum is called `Total` in the first column, which may be one of row numbers.
        let first = rows.cell(rows.first_column());
        let is_label = |first: &&str| !columns.has(Column::Name) || names::is_summary(first);
        if row.label.is_none() && columns.meanings.iter().all(|&(_, index)| index != rows.first_column()) {
            row.label = Some(first).filter(|first| !first.is_empty()).filter(is_label);
        }
        roster.add(person, row, |error| rows.blame(error, ""))
    };
    loop {
        if !rows.is_comment() {
            read_person(rows.line(), &rows)?;
        }
        if !rows.advance()? {
            break;
        }
    }
    marks.finish()?;
    blank.filter(|_| says_yes && !says_no && !options.as_is).map_or_else(|| roster.finish(), Err)
}
