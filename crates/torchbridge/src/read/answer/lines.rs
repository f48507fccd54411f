//! A written schedule line by line: list markers, headings, and the prose around `solve`'s table.

use super::Answer;
use super::grammar::{Statement, parse_line};
use super::markdown::Table;
use super::tokens::{COLUMN_RULE, Fault, Lexer, Token, fault};
use super::transcript::Transcript;
use super::vocabulary::COUNTERS;
use crate::read::span_of;
use crate::{Error, Puzzle, Result};

struct Reader<'p, 'a> {
    lexer: Lexer<'p>,
    tokens: Vec<Token<'a>>,
    transcript: Transcript<'p, 'a>,
    /// The number on the last numbered line.
    counter: Option<u64>,
    /// Whether a line has started with "Schedule 1", as those of `list` do.
    labelled: bool,
    table: Option<Table>,
}

pub(super) fn read(puzzle: &Puzzle, text: &str) -> Result<Answer> {
    let lines = || crate::read::lines(text).map(str::trim).filter(|line| !line.is_empty());
    let is_table_head =
        |line: &str| line.starts_with("#") && line.contains("Crossing") && line.contains(COLUMN_RULE);
    let is_report = lines().take(12).any(is_table_head);
    let mut reader = Reader {
        lexer: Lexer::new(puzzle),
        tokens: Vec::new(),
        transcript: Transcript::new(puzzle),
        counter: None,
        labelled: false,
        table: None,
    };
    let is_prose = |line: &str| {
        line.starts_with('#') || line.starts_with("Puzzle: ") || is_report && !line.contains(COLUMN_RULE)
    };
    let mut said = lines().filter(|line| !is_prose(line));
    if said
        .next()
        .and_then(|line| line.strip_prefix("Impossible: "))
        .is_some_and(|why| !why.contains(['→', '←']) && !reader.is_crossing(why))
        && said.all(|line| line.starts_with("Why: "))
    {
        return Ok(Answer::Impossible);
    }
    // Crossings alternate, so `>` on every line marks a quotation and is no arrow.
    let is_quotation = lines().nth(1).is_some() && lines().all(|line| line == ">" || line.starts_with("> "));
    let place = |(error, part): Fault| error.at(1, text, span_of(text, part));
    for line in lines() {
        let line = if is_quotation { line[1..].trim_start() } else { line };
        let heading = line.trim_start_matches('#').trim_start();
        reader.transcript.count_line().map_err(|error| place((error, line)))?;
        match line {
            _ if is_frame(line) => Ok(()),
            _ if !is_prose(line) || !is_report && numbered(heading).is_some() => reader.read_line(heading),
            _ if !reader.is_crossing(heading) => Ok(()),
            _ if is_report => Err(fault(line, "is a crossing outside the table")),
            _ => Err(fault(line, "could be a comment or a crossing")),
        }
        .map_err(place)?;
    }
    if reader.transcript.is_empty() && !is_report && !reader.labelled {
        return Err(place((Error::invalid("there is no crossing in it"), text)));
    }
    reader.transcript.finish()
}

/// Whether a line only opens or closes a block of code, or a list that runs over several lines.
pub(super) fn is_frame(line: &str) -> bool {
    let languages = ["", "json", "text", "txt", "plaintext", "python", "markdown"];
    line == "["
        || line == "]"
        || line.strip_prefix("```").is_some_and(|rest| languages.contains(&rest.trim()))
}

/// The number of a crossing at the start of `text`, as in `1.`, `2)` or `Step 3:`, and what follows it.
pub(super) fn numbered(text: &str) -> Option<(u64, &str)> {
    let is_emphasis = |c: char| c == '*' || c == '_';
    let text = text.trim_start_matches(is_emphasis);
    let counter = COUNTERS
        .iter()
        .find(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let text = counter.map_or(text, |word| text[word.len()..].trim_start());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after = text[digits..].trim_start_matches(is_emphasis);
    let unpunctuated = after.is_empty() || after.starts_with(" (");
    let rest = after
        .strip_prefix(['.', ')', ':'])
        .or_else(|| counter.and([" -", " –", " —"].iter().find_map(|dash| after.strip_prefix(dash))))
        .or_else(|| counter.and(unpunctuated.then_some(after)))?
        .trim_start_matches(is_emphasis);
    // `1.` with nothing after it is a person, and `1.5` is a time.
    let follows = rest.starts_with(|c: char| !c.is_ascii_digit()) || counter.is_some();
    follows.then_some((text[..digits].parse().ok()?, rest.trim_start()))
}

impl<'a> Reader<'_, 'a> {
    /// Whether a line that would be skipped as prose is plainly a crossing.
    fn is_crossing(&mut self, line: &'a str) -> bool {
        let line = numbered(line.trim()).map_or(line, |(_, rest)| rest);
        let mut marked = false;
        let mut see = |statement: Statement| {
            marked |= matches!(statement, Statement::Crossing(clause) if clause.marked);
            Ok(())
        };
        self.tokens.clear();
        self.lexer.tokens(line, &mut self.tokens).and_then(|()| parse_line(&self.tokens, &mut see)).is_ok()
            && marked
    }

    /// A `|` in a name or a comment makes no row.
    fn is_row(&mut self, line: &'a str) -> bool {
        self.tokens.clear();
        line.starts_with('|')
            || line.contains('|')
                && self.lexer.tokens(line, &mut self.tokens).is_err_and(|(_, at)| {
                    at == "|" || self.table.is_some() || Table::from_header(line).is_ok()
                })
    }

    /// Gives the cells to read in the first row, which are none if it is a header.
    fn start_table(&mut self, row: &'a str) -> Result<Vec<&'a str>, Fault<'a>> {
        let (table, is_header) = match Table::from_header(row) {
            Ok(table) => (table, true),
            Err(no_header) => (Table::from_first_row(&self.lexer, row).ok_or(no_header)?, false),
        };
        let table = self.table.insert(table);
        if is_header { Ok(Vec::new()) } else { table.cells(row) }
    }

    fn read_line(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        if self.is_row(line) {
            let cells = match &self.table {
                Some(table) => table.cells(line)?,
                None => self.start_table(line)?,
            };
            return self.read_crossings(cells);
        }
        self.table = None;
        let mut rest = ["- ", "* ", "+ ", "• "]
            .iter()
            .find_map(|bullet| line.strip_prefix(bullet))
            .unwrap_or(line)
            .trim_start();
        let label =
            rest.strip_prefix("Schedule ").filter(|after| after.starts_with(|c: char| c.is_ascii_digit()));
        if let Some((_, crossings)) = label.and_then(|after| after.split_once("):")) {
            if std::mem::replace(&mut self.labelled, true) {
                return Err(fault(
                    &rest[..rest.len() - crossings.len()],
                    "starts a second schedule: give one at a time",
                ));
            }
            rest = if crossings.trim() == "nobody crosses" { "" } else { crossings };
        }
        let Some((number, after)) = numbered(rest) else { return self.read_crossings([rest]) };
        // Markdown allows every item to be numbered 1.
        let in_order = self.counter.map_or(number <= 1 && self.transcript.is_empty(), |last| {
            number.checked_sub(last) == Some(1) || (last, number) == (1, 1)
        });
        if !in_order {
            return Err(fault(
                rest[..rest.len() - after.len()].trim_end(),
                "could be a person or the number of a crossing, and as a number it is out of order",
            ));
        }
        (self.counter, rest) = (Some(number), after);
        // The numbering may go on along the line.
        let is_row = rest.contains(COLUMN_RULE);
        while !is_row && let Some((before, after)) = self.split_at_next_number(rest) {
            self.read_crossings([before])?;
            (self.counter, rest) = (self.counter.map(|last| last + 1), after);
        }
        self.read_crossings([rest])
    }

    fn split_at_next_number(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let wanted = self.counter? + 1;
        text.match_indices(' ').find_map(|(at, _)| {
            // After `+`, "and" or an opening bracket, a number and a full stop are a person or a duration.
            let ends_crossing = text[..at].ends_with(|c: char| ".;,)".contains(c) || c.is_uppercase());
            let (number, after) = ends_crossing.then(|| numbered(&text[at + 1..]))??;
            (number == wanted && !after.is_empty()).then_some((&text[..at], after))
        })
    }

    fn read_crossings(&mut self, pieces: impl IntoIterator<Item = &'a str>) -> Result<(), Fault<'a>> {
        self.tokens.clear();
        pieces.into_iter().try_for_each(|piece| self.lexer.tokens(piece, &mut self.tokens))?;
        parse_line(&self.tokens, &mut |statement| self.transcript.add(statement))
    }
}
