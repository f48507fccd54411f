//! A class's answers, as a form or a spreadsheet exports them.

use std::cmp::Reverse;

use super::rows::Rows;
use crate::error::quoted;
use crate::pattern::pattern;
use crate::{Error, Result};

/// So many rows show what parts the cells, and which row has the headings.
const FIRST_ROWS: usize = 20;

/// A table of pupils and their answers. [`Grader::mark`](crate::check::Grader::mark) marks one of its columns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answers {
    /// The first row, after any title.
    pub headings: Vec<String>,
    /// The others.
    pub rows: Vec<AnswerRow>,
    /// What parts the cells: a comma, a semicolon or a tab.
    pub separator: u8,
}

/// One pupil's row.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AnswerRow {
    /// A cell for every heading.
    pub cells: Vec<String>,
    /// Whether it had more cells than that, so that its answer may be split. The last cell holds the rest.
    pub overflows: bool,
}

impl Answers {
    pub(in crate::read) fn new(text: &str) -> Result<Self> {
        let layouts = [b'\t', b';', b','].map(|separator| Layout::of(text, separator));
        let Layout { separator, titles, .. } =
            layouts.into_iter().max_by_key(Layout::fit).unwrap_or_default();
        let mut rows = Rows::new(text, separator);
        for _ in 0..=titles {
            rows.advance()?;
        }
        let headings: Vec<String> = rows.cells().map(Into::into).collect();
        let mut answers = Self { headings, rows: Vec::new(), separator };
        while rows.advance()? {
            answers.rows.push(answers.row(&rows));
        }
        if answers.rows.is_empty() {
            return Err(Error::invalid("there are no answers under the headings"));
        }
        Ok(answers)
    }

    fn row(&self, rows: &Rows) -> AnswerRow {
        let width = self.headings.len();
        let mut cells: Vec<String> = (0..width).map(|at| rows.cell(at).into()).collect();
        let overflows = rows.cells().skip(width).any(|cell| !cell.is_empty());
        if overflows && let Some(last) = cells.last_mut() {
            let rest: Vec<_> = rows.cells().skip(width - 1).collect();
            *last = rest.join(&char::from(self.separator).to_string());
        }
        AnswerRow { cells, overflows }
    }

    /// The column with this heading, in any letter case, or else with this number, counting from 1.
    ///
    /// # Errors
    ///
    /// If there is none, or several have the heading.
    pub fn column(&self, wanted: &str) -> Result<usize> {
        let wanted = wanted.trim();
        let numbered = wanted.parse().ok().filter(|number| (1..=self.headings.len()).contains(number));
        match (&self.headed(|heading| heading.to_lowercase() == wanted.to_lowercase())[..], numbered) {
            (&[only], _) => Ok(only),
            ([], Some(number)) => Ok(number - 1),
            ([], None) => Err(self.refusal(format!("no column is headed {}", quoted(wanted)))),
            _ => Err(self.refusal(format!("several columns are headed {}: give its number", quoted(wanted)))),
        }
    }

    /// The columns that are headed `Answer`, `Your answer` or `Response`, with or without a number.
    pub(crate) fn headed_as_answers(&self) -> Vec<usize> {
        self.headed(is_answer_heading)
    }

    /// Whether a column is headed like `Puzzle 6`, and has nothing in it.
    pub(crate) fn is_empty_under_a_puzzle(&self, column: usize) -> bool {
        pattern!(r"(?i)^puzzle ?\d+[:?]?$").is_match(&self.headings[column])
            && self.cells(column).all(str::is_empty)
    }

    /// Whether those of these columns whose headings start like `Answer 3` have rising numbers.
    pub(crate) fn are_numbered_in_turn(&self, columns: &[usize]) -> bool {
        let number = |&at: &usize| {
            pattern!(r"^(?:\p{L}+ ?){1,2}(\d+)").captures(&self.headings[at])?[1].parse::<u32>().ok()
        };
        columns.iter().filter_map(number).is_sorted()
    }

    fn headed(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.headings.len()).filter(|&at| is_wanted(&self.headings[at])).collect()
    }

    /// An error that lists the headings, to choose from.
    pub(crate) fn refusal(&self, message: impl AsRef<str>) -> Error {
        const MOST_LISTED: usize = 50;
        let listed = self.headings.iter().zip(1..).take(MOST_LISTED);
        let listed: Vec<_> =
            listed.map(|(heading, number)| format!("{number} {}", quoted(heading))).collect();
        let more = if self.headings.len() > MOST_LISTED { ", …" } else { "" };
        Error::invalid(message).with_help(format!("the columns are {}{more}", listed.join(", ")))
    }

    /// Each row's cell in a `column`.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cells.get(column).map_or("", String::as_str))
    }

    /// Whose each row is: its cells under a heading such as "First name", or else all but those that are `marked`.
    pub fn writers(&self, marked: &[usize]) -> impl Iterator<Item = String> + use<'_> {
        let mut columns = self.headed(is_name_heading);
        if columns.iter().all(|at| marked.contains(at)) {
            columns = (0..self.headings.len()).collect();
        }
        columns.retain(|at| !marked.contains(at));
        let writer =
            move |row: &AnswerRow| columns.iter().map(|&at| &*row.cells[at]).collect::<Vec<_>>().join(" ");
        self.rows.iter().map(writer)
    }
}

/// A quiz scores the name as it does a question, and a question may have the word too.
fn is_name_heading(heading: &str) -> bool {
    pattern!(r"(?i)^(\S+ ){0,3}\w*name\b.{0,12}$").is_match(heading)
        && !pattern!(r"(?i)\b(score|points|feedback)\b").is_match(heading)
}

fn is_answer_heading(heading: &str) -> bool {
    pattern!(r"(?i)^((your )?answer|response)( ?\d+)?[:?]?$").is_match(heading)
}

/// How the first rows look if one separator parts their cells.
#[derive(Clone, Copy, Default)]
struct Layout {
    separator: u8,
    /// How many rows come before the headings.
    titles: usize,
    has_answer_heading: bool,
    width: usize,
    /// How many rows have as many cells as the headings do.
    even_rows: usize,
    /// How many have more.
    long_rows: usize,
}

impl Layout {
    fn of(text: &str, separator: u8) -> Self {
        let mut rows = Rows::new(text, separator);
        let next =
            || (rows.advance() == Ok(true)).then(|| rows.cells().map(String::from).collect::<Vec<_>>());
        let first: Vec<_> = std::iter::from_fn(next).take(FIRST_ROWS).collect();
        let headed = first.iter().position(|row| row.iter().any(|cell| is_answer_heading(cell)));
        // A title fills one cell.
        let parted = first.iter().position(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1);
        let titles = headed.or(parted).unwrap_or(0);
        let width = first.get(titles).map_or(0, Vec::len);
        let widths = || first.iter().skip(titles + 1).map(Vec::len);
        Self {
            separator,
            titles,
            has_answer_heading: headed.is_some(),
            width,
            even_rows: widths().filter(|&cells| cells == width).count(),
            long_rows: widths().filter(|&cells| cells > width).count(),
        }
    }

    /// Greater for a likelier layout. Headings and answers hold commas and semicolons too, but not evenly.
    fn fit(&self) -> impl Ord + use<> {
        let is_table = self.width > 1 && self.even_rows > 0;
        (
            self.has_answer_heading,
            is_table,
            Reverse(self.long_rows),
            Reverse(self.titles),
            self.even_rows,
            self.width,
        )
    }
}
