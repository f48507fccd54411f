//! A schedule as a table, in Markdown or with tabs: which of its columns say who crosses, and which way.

use super::lexer::Lexer;
use super::tokens::Token;
use super::vocabulary::{COUNTERS, Word};
use crate::pattern::pattern;

const MOST_COLUMNS: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Read,
    /// It is about the clock or the banks.
    PassedOver,
    Unknown,
}

pub(super) struct Table {
    separator: char,
    columns: Vec<Column>,
    /// Whether the next row is the header.
    is_at_header: bool,
}

fn split(row: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).splitn(MOST_COLUMNS + 1, separator).map(str::trim)
}

fn column(heading: &str) -> Column {
    let passed_over = pattern!(
        r"(?i)^\W*$|\b(step|no|times?|total|elapsed|duration|cost|cumulative|clock|min|mins|minutes|seconds|left|right|near|far|side|bank|start|end|remaining|waiting|state|torch|flashlight)\b"
    );
    let read = pattern!(
        r"(?i)\b(action|move|movement|cross(ing|es|ers)|who|people|person|group|direction|way|description|pair|walkers|travell?ers)\b"
    );
    if passed_over.is_match(heading) {
        Column::PassedOver
    } else if read.is_match(heading) && !pattern!(r"(?i)return|back").is_match(heading) {
        Column::Read
    } else {
        Column::Unknown
    }
}

impl Table {
    /// The table that starts with `row`, if that is a header, or has one cell that is plainly people.
    pub(super) fn new(lexer: &Lexer, row: &str) -> Option<Self> {
        let separator = ['|', '\t'].into_iter().find(|&separator| row.contains(separator))?;
        let cells: Vec<_> = split(row, separator).take(MOST_COLUMNS).collect();
        let mut columns = Vec::new();
        let mut named = 0;
        let mut groups = 0;
        for cell in &cells {
            let mut tokens = Vec::new();
            lexer.tokens(cell, &mut tokens).ok()?;
            let is_about_time = tokens.iter().any(|token| token.is(Word::Time) || token.text == "=");
            let has_name = tokens.iter().any(|token| token.is_person() && !token.is_number());
            let is_group =
                has_name || tokens.iter().filter(|token| token.is_number()).count() > 1 && !is_about_time;
            named += usize::from(has_name);
            groups += usize::from(is_group);
            let is_read = is_group || tokens.iter().any(Token::is_mark);
            columns.push(if is_read { Column::Read } else { Column::PassedOver });
        }
        let is_at_header =
            named == 0 && !row.contains(char::is_numeric) || row.starts_with('|') && groups != 1;
        if is_at_header {
            columns = cells.iter().map(|heading| column(heading)).collect();
            // "Move" heads the numbers if another column has the people.
            if COUNTERS.contains(&&*cells[0].to_lowercase())
                && columns.len() > 1
                && columns[1..].iter().any(|&other| other != Column::PassedOver)
            {
                columns[0] = Column::PassedOver;
            }
        }
        // A tab may only be space, and a bar may be in a name or between two notes.
        let is_step = groups == 1 && cells.len() > 2 && !cells[0].ends_with(['.', ')']) && !row.contains('“');
        let is_table =
            row.starts_with('|') || if is_at_header { columns.contains(&Column::Read) } else { is_step };
        is_table.then_some(Self { separator, columns, is_at_header })
    }

    pub(super) fn has_row(&self, row: &str) -> bool {
        row.contains(self.separator)
    }

    /// The cells of `row` that are read, and those under unknown headings. If it has too many or few, all are unknown.
    pub(super) fn cells<'a>(&mut self, row: &'a str) -> (Vec<&'a str>, Vec<&'a str>) {
        let cells = split(row, self.separator);
        let under = |wanted| {
            let filled = cells
                .clone()
                .zip(&self.columns)
                .filter(|(cell, _)| !cell.trim_matches([':', '-']).is_empty());
            filled.filter_map(|(cell, &column)| (column == wanted).then_some(cell)).collect()
        };
        let count = cells.clone().count();
        if std::mem::take(&mut self.is_at_header) && !row.contains(char::is_numeric) {
            (Vec::new(), Vec::new())
        } else if count == self.columns.len() || count < self.columns.len() && self.separator == '\t' {
            (under(Column::Read), under(Column::Unknown))
        } else {
            (Vec::new(), cells.collect())
        }
    }
}
