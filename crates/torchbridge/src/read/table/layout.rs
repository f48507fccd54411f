//! What parts the cells of a table, and which row is its header.

use super::columns::{Column, Match};
use super::rows::Rows;
use crate::WrittenTime;
use crate::read::names;

/// No header is looked for below this many rows that hold a time.
const ROWS_ABOVE_HEADER: usize = 50;
/// The layout is judged from this much of a text, since each separator is tried in turn.
const SAMPLE_BYTES: usize = 1 << 20;
/// No time is written this long, so such a cell need not be parsed.
const TIME_BYTES: usize = 200;

pub(super) struct Layout {
    pub(super) separator: u8,
    pub(super) header: Option<Header>,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// Its place among the rows that are not empty.
    pub(super) index: usize,
    pub(super) width: usize,
    pub(super) matched: Match,
}

pub(super) fn is_time(cell: &str) -> bool {
    cell.len() < TIME_BYTES
        && WrittenTime::parse(&cell.trim_start_matches('-').replacen(',', ".", 1)).is_some()
}

/// Whether a list would pass over `line`. A lone `#` may head a table's row numbers instead.
pub(super) fn is_list_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with([',', ';', '\t']))
}

impl Layout {
    pub(super) fn of(text: &str, usual: u8) -> Self {
        let head = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
        let widest = |matched| {
            [b',', b';', b'\t', b'|']
                .into_iter()
                .filter_map(|separator| Some((separator, header(head, separator, matched)?)))
                .max_by_key(|&(separator, header)| (header.width, separator == usual, separator))
        };
        let Some((separator, header)) = widest(Match::Exact).or_else(|| widest(Match::Likely)) else {
            let separator = [b'\t', b';', b'|'].into_iter().find(|&separator| parts_a_time(head, separator));
            return Self { separator: separator.unwrap_or(b','), header: None };
        };
        // With one column, a comma can only be part of a number.
        Self { separator: if header.width == 1 { b';' } else { separator }, header: Some(header) }
    }
}

fn header(head: &str, separator: u8, matched: Match) -> Option<Header> {
    let mut rows = Rows::new(head, separator);
    let mut found = None;
    let mut most_known = 0;
    let mut people = 0;
    for index in 0.. {
        if rows.advance() != Ok(true) {
            break;
        }
        if rows.cells().any(is_time) {
            people += 1;
            if found.is_some() || matched == Match::Likely || people == ROWS_ABOVE_HEADER {
                break;
            }
            continue;
        }
        let known: Vec<_> =
            rows.cells().filter_map(|cell| matched.heading(cell)).map(|heading| heading.column).collect();
        let is_header = known.contains(&Column::Time) && (matched == Match::Exact || !is_remark(&rows));
        // A title may be a heading too, as in "Times", so the last and fullest before the people counts.
        if is_header && known.len() >= most_known {
            most_known = known.len();
            found = Some(Header { index, width: rows.width(), matched });
        }
    }
    found
}

/// A title that is padded to the table's width, a sentence or a comment may speak of time too.
fn is_remark(rows: &Rows) -> bool {
    let is_padded = rows.width() > 1 && rows.cells().filter(|cell| !cell.is_empty()).count() == 1;
    let is_sentence = rows.source().ends_with('.') && names::is_sentence(rows.source());
    is_padded || is_sentence || is_list_comment(rows.source())
}

/// Whether the first row that `separator` parts has a time of its own.
fn parts_a_time(head: &str, separator: u8) -> bool {
    let mut rows = Rows::new(head, separator);
    while rows.look_ahead() {
        if rows.cells().nth(1).is_some() {
            return rows.cells().any(is_time);
        }
    }
    false
}
