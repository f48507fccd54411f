//! A schedule as a Markdown table: which of its columns say who crosses, and which way.

use super::tokens::{Fault, fault};
use super::vocabulary::COUNTERS;

/// A column whose heading has one of these words is about the clock or the banks, and is passed over.
const PASSED_OVER: &str = "step,no,time,total,elapsed,duration,cost,cumulative,clock,min,mins,minutes,seconds,\
                           left,right,near,far,side,bank,start,end,remaining,state,torch,flashlight";
const READ: &str =
    "action,move,movement,crossing,crosses,crossers,who,people,person,group,direction,description";

/// Whether each column is read.
pub(super) struct Table(Vec<bool>);

fn split(row: &str) -> impl Iterator<Item = &str> {
    let row = &row['|'.len_utf8()..];
    row.strip_suffix('|').unwrap_or(row).split('|').map(str::trim)
}

impl Table {
    pub(super) fn new(header: &str) -> Result<Self, Fault<'_>> {
        let words = |heading: &str| heading.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ");
        let has = |heading: &str, known: &str| {
            words(heading).split(' ').any(|word| known.split(',').any(|known| known == word))
        };
        let is_counter =
            |heading: &str| words(heading).split_whitespace().all(|word| COUNTERS.contains(&word));
        let mut columns = Vec::new();
        for heading in split(header) {
            let is_known = has(heading, PASSED_OVER) || has(heading, READ) || is_counter(heading);
            if !is_known || heading.len() > 200 || columns.len() == 50 {
                return Err(fault(heading, "is not a heading such as Step, People, Direction or Time"));
            }
            columns.push(has(heading, READ) && !has(heading, PASSED_OVER));
        }
        // "Move" heads the numbers if another column has the people.
        if split(header).next().is_some_and(is_counter) && columns[1..].contains(&true) {
            columns[0] = false;
        }
        Ok(Self(columns))
    }

    /// The cells of `row` that are read, in order.
    pub(super) fn cells<'a>(&self, row: &'a str) -> Result<Vec<&'a str>, Fault<'a>> {
        if split(row).count() != self.0.len() {
            return Err(fault(row, "does not have a cell for each heading"));
        }
        Ok(split(row).zip(&self.0).filter_map(|(cell, &read)| read.then_some(cell)).collect())
    }
}
