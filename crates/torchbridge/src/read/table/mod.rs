//! Tables, as spreadsheets save them or as they are pasted: CSV, tabs or Markdown.

mod answers;
mod columns;
mod decimals;
mod header;
mod layout;
mod people;
mod rows;

pub use answers::{AnswerRow, Answers};
use columns::Match;
use decimals::DecimalMarks;
use header::Columns;
use layout::{Header, Layout, is_list_comment, is_time};
use people::Table;
use rows::Rows;

use super::roster::Roster;
use super::{Options, Reading, lines, list, names, riddle, span_of, two_readings};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::words::commas;
use crate::{Error, Limit, Result, Unit, limits};

/// More notes on what was ignored would bury the result.
const MOST_NOTES: usize = 20;
/// So many rows of nothing but times between tabs are pasted columns, and no list.
const PASTED_ROWS: usize = 3;

/// Whether a text that starts with `head` is a table, and could not be a plain list.
pub(super) fn starts_like_one(head: &str) -> bool {
    if starts_with_pasted_cells(head) {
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

/// A line of a list has a time, unless it is a comment.
fn has_no_time(line: &str) -> bool {
    !is_list_comment(line) && line.contains(char::is_alphabetic) && !line.contains(char::is_numeric)
}

/// Whether the first rows have cells between tabs that no list would have.
fn starts_with_pasted_cells(head: &str) -> bool {
    let rows = lines(head).filter(|line| !line.trim().is_empty() && !is_list_comment(line));
    let rows: Vec<Vec<&str>> = rows.take(PASTED_ROWS).map(|row| row.split('\t').collect()).collect();
    let Some([first, second, ..]) = rows.first().map(Vec::as_slice) else { return false };
    let is_name = |cell: &str| {
        has_no_time(cell) && !cell.contains('#') && Unit::from_abbreviation(cell.trim()).is_none()
    };
    let is_numbered_name = |cell: &str| pattern!(r"^\p{L}[\p{L} ]* \d+$").is_match(cell);
    let is_full = |row: &Vec<&str>| row.len() == rows[0].len() && row.iter().all(|cell| is_time(cell));
    // In a list, a name comes before its time.
    is_time(first) && is_name(second)
        || is_time(second) && is_numbered_name(first)
        || rows.len() == PASTED_ROWS && rows.iter().all(is_full)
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
    if is_plain_list(text, layout.separator, options) {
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

/// One row of times is a plain list, however long. So are several, if every number is to be a person.
fn is_plain_list(text: &str, separator: u8, options: Options) -> bool {
    let first = lines(text.trim()).next().unwrap_or_default();
    let may_be_count = first.parse::<u64>().is_ok();
    let has_one_row = lines(text.trim()).nth(1 + usize::from(may_be_count)).is_none();
    let is_all_people = options.as_is && first.contains(char::from(separator));
    (has_one_row || is_all_people)
        && first.split([',', ';', '\t', '、']).all(|cell| is_time(cell.trim_matches([' ', '(', ')'])))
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
    let mut rows = Rows::new(text, layout.separator);
    let mut notes = Vec::new();
    let columns = read_head(&mut rows, layout.header, options, &mut notes)?;
    let mut roster = Roster::new(options, columns.unit);
    roster.builder.note_weight_unit(&columns.weight_unit)?;
    roster.clocks.has_hours |= columns.has_hours;
    roster.shape.is_headed = columns.width > 1 || layout.header.is_some();
    if notes.len() > MOST_NOTES {
        notes.truncate(MOST_NOTES);
        notes.push("there is more of the same".into());
    }
    roster.notes = notes;
    let marks = DecimalMarks::new(layout.separator == b';' && text.contains(';'));
    Table::new(columns, roster, marks).read(rows)
}
