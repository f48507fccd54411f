//! The rows of a table, with the place of each cell.

use csv::StringRecord;

use crate::text::{line_ends, span_of};
use crate::{Error, Result, limits};

/// A header and a title are rows too, so the limit on people leaves room for them.
const SPARE_ROWS: usize = 50;

/// The rows of a text, with its cells split at one separator.
pub(super) struct Rows<'a> {
    text: &'a str,
    separator: char,
    reader: csv::Reader<&'a [u8]>,
    row: StringRecord,
    count: usize,
    /// The last line whose number was asked for, so that no line end is counted twice.
    line: usize,
    /// Where in the text it starts.
    line_start: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let reader =
            builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        Self {
            text,
            separator: separator.into(),
            reader,
            row: StringRecord::new(),
            count: 0,
            line: 1,
            line_start: 0,
        }
    }

    /// Moves to the next row that is not empty.
    pub(super) fn advance(&mut self) -> Result<bool> {
        while self.reader.read_record(&mut self.row).map_err(|error| Error::invalid(error.to_string()))? {
            self.count += 1;
            if self.count > limits::PEOPLE + SPARE_ROWS {
                let help = "remove some, starting with any empty ones";
                return Err(Error::too_many(limits::PEOPLE, "rows").with_help(help));
            }
            if let Some(quote) = self.stray_quote() {
                let error = Error::invalid("a quote is opened here and not closed at the end of its cell");
                return Err(error.with_help("close it, or remove it").at(1, self.text, quote..quote + 1));
            }
            if self.cells().any(|cell| !cell.is_empty()) && !self.is_border() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The same, where there must be one.
    pub(super) fn require_next(&mut self) -> Result<()> {
        if self.advance()? { Ok(()) } else { Err(crate::read::nobody()) }
    }

    /// Whether the row only lays the table out: `sep=;`, or in Markdown `|---|:-:|` or the fence round a block of code.
    fn is_border(&self) -> bool {
        self.separator == '|' && self.row.as_slice().chars().all(|c| "-:=+ ".contains(c))
            || self.row.len() == 1 && self.source().starts_with("```")
            || self.row[0].starts_with("sep=") && self.source().len() <= "sep=;".len()
    }

    /// This row and those after it, to look ahead in. Call [`Self::advance`] first.
    pub(super) fn again(&self) -> Self {
        Self::new(&self.text[span_of(self.text, self.source()).start..], self.separator as u8)
    }

    /// Moves to the next row that is no comment, if there is one that can be read.
    pub(super) fn look_ahead(&mut self) -> bool {
        while self.advance() == Ok(true) {
            if !self.is_comment() {
                return true;
            }
        }
        false
    }

    /// The bar that starts each row of a Markdown table opens no column.
    pub(super) fn first_column(&self) -> usize {
        usize::from(self.separator == '|' && self.source().trim_start().starts_with('|'))
    }

    /// The line that the row starts on. The CSV reader's own count misses lone carriage returns.
    pub(super) fn line(&mut self) -> usize {
        let start = span_of(self.text, self.source()).start;
        self.line += line_ends(&self.text[self.line_start..start]).count();
        self.line_start = start;
        self.line
    }

    /// Where a quote opens that has swallowed the rows after it, which the CSV reader allows.
    fn stray_quote(&self) -> Option<usize> {
        memchr::memchr2(b'\n', b'\r', self.row.as_slice().as_bytes())?;
        let mut pieces = self.source().split('"').skip(1);
        while let Some(inside) = pieces.next() {
            let is_closed = pieces.next().is_some_and(|after| {
                after.trim_start_matches(' ').chars().next().is_none_or(|next| next == self.separator)
            });
            if !is_closed {
                return Some(span_of(self.text, inside).start - 1);
            }
        }
        None
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.row.len()).map(|index| self.cell(index))
    }

    pub(super) fn width(&self) -> usize {
        self.row.len()
    }

    /// Past the end of the row, a cell is empty.
    pub(super) fn cell(&self, index: usize) -> &str {
        let cell = self.row.get(index).unwrap_or_default();
        let trimmed = cell.trim();
        // A space before a quote keeps the CSV reader from seeing it as one.
        let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let unbolded = || trimmed.strip_prefix("**")?.strip_suffix("**").filter(|_| self.separator == '|');
        unquoted.filter(|_| cell.starts_with(' ')).or_else(unbolded).unwrap_or(trimmed)
    }

    pub(super) fn is_comment(&self) -> bool {
        self.cells().next().is_some_and(|first| first.starts_with('#'))
            && self.source().starts_with('#')
            && self.cells().skip(1).all(str::is_empty)
    }

    /// The row as it was written.
    pub(super) fn source(&self) -> &'a str {
        let start = self.row.position().map_or(0, |position| position.byte() as usize);
        let source = self.text.get(start..self.reader.position().byte() as usize);
        source.unwrap_or_default().trim_matches(['\r', '\n'])
    }

    /// Points at `cell`, if it is one of [`Self::cells`] and not empty, or else at the row.
    pub(super) fn blame(&self, error: Error, cell: &str) -> Error {
        let mut rest = self.source();
        let found = self.cells().filter(|other| !other.is_empty()).find_map(|other| {
            let written;
            (written, rest) = rest[rest.find(other)?..].split_at(other.len());
            std::ptr::eq(other, cell).then_some(written)
        });
        error.at(1, self.text, span_of(self.text, found.unwrap_or(self.source())))
    }
}
