//! A schedule as a Markdown table: which of its columns say who crosses, and which way.

use super::tokens::{Fault, Lexer, Token, fault};
use super::vocabulary::{COUNTERS, Word};

/// A column whose heading has one of these words is about the clock or the banks, and is passed over.
const PASSED_OVER: &str = "step,no,time,total,elapsed,duration,cost,cumulative,clock,min,mins,minutes,seconds,\
                           left,right,near,far,side,bank,start,end,remaining,state,torch,flashlight";
const READ: &str = "action,move,movement,crossing,crosses,crossers,who,people,person,group,direction,description,\
                    pair,walkers,travelers,travellers";

const MOST_COLUMNS: usize = 50;

/// Whether each column is read.
pub(super) struct Table(Vec<bool>);

pub(super) fn cells(row: &str) -> impl Iterator<Item = &str> {
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|').map(str::trim)
}

fn words(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ")
}

fn has(heading: &str, known: &str) -> bool {
    words(heading).split(' ').any(|word| known.split(',').any(|known| known == word))
}

fn is_counter(heading: &str) -> bool {
    words(heading).split_whitespace().all(|word| COUNTERS.contains(&word))
}

impl Table {
    pub(super) fn from_header(header: &str) -> Result<Self, Fault<'_>> {
        let is_known = |heading| has(heading, PASSED_OVER) || has(heading, READ) || is_counter(heading);
        let is_odd = |&(column, heading): &(usize, _)| {
            column == MOST_COLUMNS || str::len(heading) > 200 || !is_known(heading)
        };
        match cells(header).enumerate().find(is_odd) {
            Some((_, heading)) => {
                Err(fault(heading, "is not a heading such as Step, People, Direction or Time"))
            }
            None => Ok(Self::with_headings(header)),
        }
    }

    fn with_headings(header: &str) -> Self {
        let mut columns: Vec<_> =
            cells(header).map(|heading| has(heading, READ) && !has(heading, PASSED_OVER)).collect();
        // "Move" heads the numbers if another column has the people.
        if cells(header).next().is_some_and(is_counter) && columns[1..].contains(&true) {
            columns[0] = false;
        }
        Self(columns)
    }

    /// A table with no header. One cell of its first row must be plainly people, and the rest marks or times.
    pub(super) fn from_first_row(lexer: &Lexer, row: &str) -> Option<Self> {
        let (mut columns, mut groups) = (Vec::new(), 0);
        for cell in cells(row) {
            let mut tokens = Vec::new();
            lexer.tokens(cell, &mut tokens).ok().filter(|()| columns.len() < MOST_COLUMNS)?;
            let is_about_time = tokens.iter().any(|token| token.is(Word::Note) || token.text == "=");
            let is_group = tokens.iter().any(|token| token.is_person() && !token.is_number())
                || tokens.iter().filter(|token| token.is_number()).count() > 1 && !is_about_time;
            groups += usize::from(is_group);
            columns.push(is_group || tokens.iter().any(Token::is_mark));
        }
        (groups == 1).then_some(Self(columns))
    }

    /// In prose, any heading will do, and its column is passed over unless it is one that we read.
    pub(super) fn in_prose(lexer: &Lexer, first_row: &str) -> Self {
        // A column of returns beside one of crossings puts two crossings in a row.
        if cells(first_row).any(|heading| has(heading, "return,returns,returner,back")) {
            return Self(Vec::new());
        }
        Self::from_first_row(lexer, first_row).unwrap_or_else(|| Self::with_headings(first_row))
    }

    /// The cells of `row` that are read, in order.
    pub(super) fn cells<'a>(&self, row: &'a str) -> Result<Vec<&'a str>, Fault<'a>> {
        if cells(row).count() != self.0.len() {
            return Err(fault(row, "does not have a cell for each heading"));
        }
        Ok(cells(row).zip(&self.0).filter_map(|(cell, &read)| read.then_some(cell)).collect())
    }
}
