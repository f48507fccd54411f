//! What each column holds, by its heading or else by its cells.

use std::collections::HashSet;

use super::columns::{self, Column, Heading, Match, check_ignorable};
use super::layout::is_time;
use super::rows::Rows;
use crate::error::{Remedy, quoted};
use crate::puzzle::names::one_line;
use crate::read::two_readings;
use crate::{Error, Result, Unit, limits};

/// Fewer rows could start with 1 and 2 by chance.
const FEWEST_NUMBERED_ROWS: usize = 3;

#[derive(Default)]
pub(super) struct Columns {
    /// Each column that is read, with its place.
    pub(super) meanings: Vec<(Column, usize)>,
    pub(super) width: usize,
    /// The unit that the heading of the times states.
    pub(super) unit: Option<Unit>,
    /// Minutes, if that heading says `m:ss`.
    pub(super) clock_unit: Option<Unit>,
    /// Whether it says `h:mm:ss`.
    pub(super) has_hours: bool,
    /// What may be a unit in the heading of the weights.
    pub(super) weight_unit: String,
}

impl Columns {
    fn place(&self, column: Column) -> Option<usize> {
        self.meanings.iter().find(|(meaning, _)| *meaning == column).map(|&(_, index)| index)
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    pub(super) fn from_header(
        rows: &mut Rows,
        matched: Match,
        as_is: bool,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        // Empty headings at the end are a spreadsheet's padding. A value under one is refused later.
        let last = rows.cells().enumerate().filter(|(_, heading)| !heading.is_empty()).last();
        let mut columns = Self { width: last.map_or(0, |(last, _)| last + 1), ..Self::default() };
        let mut others = Vec::new();
        for (index, heading) in rows.cells().enumerate().take(columns.width).skip(rows.first_column()) {
            match matched.heading(heading) {
                Some(meaning) => {
                    columns
                        .add(index, heading, meaning, as_is)
                        .map_err(|error| rows.blame(error, heading))?;
                }
                None => others.push(index),
            }
        }
        for heading in others.iter().map(|&index| rows.cell(index)) {
            columns.check_other(heading, as_is).map_err(|error| rows.blame(error, heading))?;
        }
        if !columns.has(Column::Name)
            && let Some(names) = column_of_names(rows, &others)
        {
            columns.meanings.push((Column::Name, others.remove(names)));
        }
        notes.extend(others.iter().map(|&index| match rows.cell(index) {
            "" => format!("ignored column {}, which has no heading", index + 1),
            heading => format!("ignored the column {}", quoted(heading)),
        }));
        rows.require_next()?;
        columns.with_units(rows)
    }

    /// Adds the column at `index`, and notes the units that its heading states.
    fn add(&mut self, index: usize, heading: &str, meaning: Heading, as_is: bool) -> Result<()> {
        let Heading { column, stated_unit } = meaning;
        if self.has(column) {
            let message = format!("the column {} says the same as an earlier one", quoted(heading));
            return Err(Error::invalid(message).with_help("remove or rename one of them"));
        }
        match stated_unit.as_deref() {
            Some("h:mm" | "hh:mm") => self.unit = Some(Unit::Hours),
            Some(unit) => match unit.parse() {
                Ok(unit) => self.unit = Some(unit),
                Err(_) if as_is => {}
                Err(error) => return Err(Error::with_remedy(error, Remedy::AsIs)),
            },
            None => {}
        }
        match column {
            Column::Weight => self.weight_unit = columns::weight_unit(heading),
            Column::Time if heading.matches(':').count() > 1 => self.has_hours = true,
            Column::Time if heading.to_lowercase().contains(":ss") => self.clock_unit = Some(Unit::Minutes),
            _ => {}
        }
        self.meanings.push((column, index));
        Ok(())
    }

    /// Refuses a heading with no meaning, if its column cannot just be ignored.
    fn check_other(&self, heading: &str, as_is: bool) -> Result<()> {
        check_ignorable(heading, |column| self.has(column))?;
        if !as_is && columns::is_only_a_unit(heading) {
            let message =
                format!("the column {} could hold a part of each time, or something else", quoted(heading));
            return Err(two_readings(message, "put each time in one cell, such as 1:30 or 1m30s"));
        }
        Ok(())
    }

    /// Takes the units from a row such as `,min,kg`, if that is what `rows` is at, and moves past it.
    fn with_units(mut self, rows: &mut Rows) -> Result<Self> {
        let cell = |column| Some(rows.cell(self.place(column)?).trim_matches(['(', ')', '[', ']']));
        let is_for_nobody = cell(Column::Name).is_none_or(|name| !name.contains(char::is_alphanumeric));
        let unit = cell(Column::Time).and_then(Unit::from_abbreviation);
        if unit.is_none() || !is_for_nobody || self.unit.is_some() && self.unit != unit {
            return Ok(self);
        }
        if let Some(word) = cell(Column::Weight).filter(|word| word.contains(char::is_alphabetic)) {
            self.weight_unit = word.into();
        }
        rows.require_next()?;
        Ok(Self { unit, ..self })
    }

    /// With no header, only a time, or a name and a time in either order, can be told apart, after any row numbers.
    pub(super) fn from_cells(rows: &mut Rows, notes: &mut Vec<String>) -> Result<Self> {
        while rows.is_comment() {
            rows.require_next()?;
        }
        let is_numbered = is_numbered(rows.again());
        if is_numbered {
            notes.push("ignored the first column, which numbers the rows".into());
        }
        let cells = rows.cells().enumerate().skip(rows.first_column() + usize::from(is_numbered));
        let (times, texts): (Vec<_>, Vec<_>) =
            cells.clone().filter(|(_, cell)| !cell.is_empty()).partition(|(_, cell)| is_time(cell));
        let help = "put a header such as `name,time` above the first person";
        let error = match (&times[..], &texts[..]) {
            (&[(time, _)], [] | [_]) => {
                // The first person may have no name.
                let name = texts.first().copied().or(cells.take_while(|&(index, _)| index < time).last());
                return Ok(Self::of_name_and_time(name.map(|(index, _)| index), time));
            }
            ([], _) => {
                for heading in rows.cells() {
                    check_ignorable(heading, |column| column != Column::Time)
                        .map_err(|error| rows.blame(error, heading))?;
                }
                Error::invalid("the table has no `time` column, and this first row has no time")
                    .with_help("head the column of times `time`")
            }
            ([_, _], []) if rows.source().contains(',') => Error::invalid(format!(
                "{} could be one time with a decimal comma, or two columns",
                quoted(rows.source())
            ))
            .with_help(help),
            (_, []) => two_readings("each row could be several people, or one person's time and more", help),
            _ => Error::invalid("with no header, there is no telling what each column holds").with_help(help),
        };
        Err(rows.blame(error, ""))
    }

    fn of_name_and_time(name: Option<usize>, time: usize) -> Self {
        let mut meanings = Vec::new();
        if let Some(name) = name {
            meanings.push((Column::Name, name));
        }
        meanings.push((Column::Time, time));
        Self { meanings, width: 1 + time.max(name.unwrap_or(0)), ..Self::default() }
    }
}

/// Which of the `others` below a header holds names: the only one with text, if its cells differ.
fn column_of_names(header: &Rows, others: &[usize]) -> Option<usize> {
    let mut rows = header.again();
    if others.is_empty() || rows.advance().is_err() {
        return None;
    }
    let mut found = None;
    let mut names = HashSet::new();
    let mut count = 0;
    while rows.look_ahead() {
        count += 1;
        let cells = others.iter().take_while(|&&index| index < rows.width()).map(|&index| rows.cell(index));
        for (place, cell) in
            cells.enumerate().filter(|(_, cell)| cell.contains(char::is_alphabetic) && !is_time(cell))
        {
            let name = one_line("name", cell, limits::NAME_CHARS).ok()?.to_lowercase();
            if *found.get_or_insert(place) != place
                || !names.insert(name)
                || names.len() > limits::NAMED_PEOPLE
            {
                return None;
            }
        }
    }
    // One word among numbers is the label of a sum, and one beside empty cells is a remark.
    found.filter(|_| 2 * names.len() > count)
}

/// Whether there are three rows or more, and a first column that numbers them beside the times.
fn is_numbered(mut rows: Rows) -> bool {
    let mut first = None;
    let mut count = 0;
    let mut decimals = Vec::new();
    while rows.look_ahead() {
        let mut cells = rows.cells().skip(rows.first_column());
        // A sum may stand below the numbered rows.
        let Some(Ok(number)) = cells.next().map(str::parse::<usize>) else { break };
        if number != *first.get_or_insert(number.min(1)) + count || !cells.any(is_time) {
            return false;
        }
        if let Some((_, rest)) = rows.source().split_once(',')
            && rest.parse::<u64>().is_ok()
        {
            decimals.push(rest);
        }
        count += 1;
    }
    // `1,5`, `2,5` and `3,5` may be decimals. A spreadsheet writes those to the same places, or with no closing zeros.
    let are_decimals = decimals.len() == count
        && (decimals.iter().all(|places| places.len() == decimals[0].len())
            || decimals.iter().all(|places| !places.ends_with('0')));
    count >= FEWEST_NUMBERED_ROWS && !are_decimals && !rows.look_ahead()
}
