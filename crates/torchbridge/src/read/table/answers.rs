//! A class's answers, as a form or a spreadsheet exports them.

use super::rows::Rows;
use crate::pattern::pattern;
use crate::{Error, Result};

/// A table with a column of answers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answers {
    /// The first row.
    pub headings: Vec<String>,
    /// The others, each with a cell for every heading.
    pub rows: Vec<Vec<String>>,
    column: usize,
}

impl Answers {
    pub(in crate::read) fn new(text: &str) -> Result<Self> {
        // Headings seldom hold a tab or a semicolon, but may hold commas.
        let headed = |separator| {
            let mut rows = Rows::new(text, separator);
            rows.advance().map(|_| rows)
        };
        let parted = [b'\t', b';'].into_iter().flat_map(headed).find(|rows| rows.width() > 1);
        let mut rows = parted.map_or_else(|| headed(b','), Ok)?;
        let headings: Vec<String> = rows.cells().map(Into::into).collect();
        let column = answer_column(&headings).map_err(|error| rows.blame(error, ""))?;
        let mut answers = Self { headings, rows: Vec::new(), column };
        let width = answers.headings.len();
        while rows.advance()? {
            // Judging the first of them would judge a fragment.
            if rows.cells().skip(width).any(|cell| !cell.is_empty()) {
                let error = Error::invalid("this row has more cells than there are headings");
                return Err(rows.blame(error.with_help("put the answer in double quotes"), ""));
            }
            answers.rows.push((0..width).map(|at| rows.cell(at).into()).collect());
        }
        if answers.rows.is_empty() {
            Err(Error::invalid("there are no answers under the headings"))
        } else {
            Ok(answers)
        }
    }

    /// Each row's answer.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|row| row[self.column].as_str())
    }

    /// Whose each row is: its cells under a heading with "name" in it, or else all its other cells.
    pub fn writers(&self) -> impl Iterator<Item = String> {
        let others = (0..self.headings.len()).filter(|&at| at != self.column);
        let names: Vec<_> =
            others.clone().filter(|&at| self.headings[at].to_lowercase().contains("name")).collect();
        let columns = if names.is_empty() { others.collect() } else { names };
        self.rows
            .iter()
            .map(move |row| columns.iter().map(|&at| row[at].as_str()).collect::<Vec<_>>().join(" "))
    }
}

/// The one heading that is `answer`, or else the one that has that word.
fn answer_column(headings: &[String]) -> Result<usize> {
    for wanted in [pattern!("(?i)^answer$"), pattern!(r"(?i)\banswers?\b")] {
        match (0..headings.len()).filter(|&at| wanted.is_match(&headings[at])).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(only),
            _ => {
                let error = Error::invalid("more than one column could hold the answers");
                return Err(error.with_help("head only one of them `answer`"));
            }
        }
    }
    let help = "put that heading above the answers, in the first row";
    Err(Error::invalid("no column is headed `answer`").with_help(help))
}
