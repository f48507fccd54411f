//! What each column holds, by its heading or else by its cells.

use super::columns::{self, Column, Match, check_ignorable};
use super::layout::is_time;
use super::rows::Rows;
use crate::error::quoted;
use crate::read::warn;
use crate::{Error, Result, Unit};

#[derive(Default)]
pub(super) struct Columns {
    pub(super) meanings: Vec<Option<Column>>,
    /// The unit that the heading of the times states.
    pub(super) unit: Option<Unit>,
    /// Whether that heading says minutes, seconds or `m:ss`.
    pub(super) is_below_hours: bool,
    /// What may be a unit in the heading of the weights.
    pub(super) weight_unit: String,
}

impl Columns {
    pub(super) fn from_header(rows: &Rows, matched: Match, warnings: &mut Vec<String>) -> Result<Self> {
        let mut columns = Self::default();
        for heading in rows.cells() {
            let (meaning, stated) = matched.column(heading).unzip();
            if meaning.is_some() && columns.meanings.contains(&meaning) {
                let message = format!("the column {} says the same as an earlier one", quoted(heading));
                return Err(
                    rows.blame(Error::invalid(message).with_help("remove or rename one of them"), heading)
                );
            }
            if let Some(stated) = stated.flatten() {
                columns.unit = Some(columns::unit(&stated).map_err(|error| rows.blame(error, heading))?);
            }
            if meaning == Some(Column::Time) {
                let is_short_clock = heading.matches(':').count() == 1 && heading.contains(":ss");
                columns.is_below_hours = columns.unit.map_or(is_short_clock, |unit| unit < Unit::Hours);
            }
            match meaning {
                Some(Column::Weight) => columns.weight_unit = columns::weight_unit(heading),
                Some(Column::Time) if matched == Match::Likely && !columns::is_plainly_time(heading) => {
                    warn(warnings, format!("took the column {} for the crossing times", quoted(heading)));
                }
                _ => {}
            }
            columns.meanings.push(meaning);
        }
        // Empty headings at the end are a spreadsheet's padding. A value under one is refused later.
        let last = rows.cells().enumerate().filter(|(_, heading)| !heading.is_empty()).last();
        columns.meanings.truncate(last.map_or(0, |(last, _)| last + 1));
        // The bar that starts each row of a Markdown table opens no column.
        let headings = rows
            .cells()
            .zip(&columns.meanings)
            .enumerate()
            .skip(rows.source().trim_start().starts_with('|').into());
        for (index, (heading, _)) in headings.filter(|(_, (_, meaning))| meaning.is_none()) {
            check_ignorable(heading, &columns.meanings).map_err(|error| rows.blame(error, heading))?;
            let name = if heading.is_empty() {
                format!("{}, which has no heading", index + 1)
            } else {
                quoted(heading)
            };
            warn(warnings, format!("ignored the column {name}"));
        }
        Ok(columns)
    }

    /// Takes the unit from a row of units under the header, such as `,min,kg`, and says whether this is one.
    pub(super) fn read_units(&mut self, rows: &Rows) -> bool {
        let cell = |column| {
            let index = self.meanings.iter().position(|&meaning| meaning == Some(column))?;
            Some(rows.cells().nth(index)?.trim_matches(['(', ')', '[', ']']))
        };
        let is_for_nobody = cell(Column::Name).is_none_or(|name| !name.contains(char::is_alphanumeric));
        let unit = cell(Column::Time).and_then(Unit::from_abbreviation);
        let Some(unit) = unit.filter(|&unit| is_for_nobody && self.unit.is_none_or(|stated| stated == unit))
        else {
            return false;
        };
        if let Some(word) = cell(Column::Weight).filter(|word| word.contains(char::is_alphabetic)) {
            self.weight_unit = word.into();
        }
        (self.unit, self.is_below_hours) = (Some(unit), unit < Unit::Hours);
        true
    }

    /// With no header, only a time, or a name and a time in either order, can be told apart, after any row numbers.
    pub(super) fn from_cells(rows: &Rows, is_numbered: bool) -> Result<Self> {
        let meaning =
            |cell: &str| (!cell.is_empty()).then(|| if is_time(cell) { Column::Time } else { Column::Name });
        let mut meanings: Vec<_> = rows.cells().map(meaning).skip(is_numbered.into()).collect();
        meanings.truncate(meanings.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let count = |column| meanings.iter().filter(|&&other| other == Some(column)).count();
        let message = match (count(Column::Time), count(Column::Name)) {
            (1, 0 | 1) => {
                let meanings = meanings.into_iter().map(|column| column.or(Some(Column::Name)));
                return Ok(Self {
                    meanings: is_numbered.then_some(None).into_iter().chain(meanings).collect(),
                    ..Self::default()
                });
            }
            (0, _) => {
                rows.cells().try_for_each(|heading| {
                    check_ignorable(heading, &[Some(Column::Name)])
                        .map_err(|error| rows.blame(error, heading))
                })?;
                "the table has no `time` column, and this first row has no time".to_string()
            }
            (2, 0) => {
                format!("{} could be one time with a decimal comma, or two columns", quoted(rows.source()))
            }
            _ => "with no header, there is no telling what each column holds".to_string(),
        };
        Err(rows.blame(
            Error::invalid(message).with_help("put a header such as `name,time` above the first person"),
            "",
        ))
    }
}

/// Whether a table with no header has three rows or more, and a first column that numbers them beside the times.
pub(super) fn is_numbered(text: &str, separator: u8) -> bool {
    let (mut rows, mut numbers) = (Rows::new(text, separator), Vec::new());
    while rows.advance() == Ok(true) {
        let mut cells = rows.cells();
        let number = match cells.next().map(str::parse::<usize>) {
            Some(Ok(number)) => number,
            // A comment may stand above the numbered rows, and a sum below.
            _ if !numbers.is_empty() || rows.is_comment() || rows.source().starts_with("sep=") => continue,
            _ => return false,
        };
        // `1,5` and `2,5` may be decimals.
        let has_more = cells.clone().any(is_time)
            && (separator != b',' || cells.any(|cell| !cell.is_empty() && !is_time(cell)));
        if !has_more || numbers.last().map_or(number > 1, |last| number != last + 1) {
            return false;
        }
        numbers.push(number);
    }
    numbers.len() >= 3
}
