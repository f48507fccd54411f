//! Numbers in a table, where a comma or a point may mark decimals or thousands.

use crate::error::quoted;
use crate::read::has_thousands;
use crate::{Error, Result};

/// Whether the comma and the point mark decimals in this table, or may mark thousands.
pub(super) struct DecimalMarks {
    marks: [Mark; 2],
    /// Spreadsheets use semicolons where the comma marks decimals.
    has_semicolons: bool,
}

struct Mark {
    mark: char,
    /// Whether some number, such as `1,5`, shows that it marks decimals.
    proved: bool,
    /// The first number, such as `1,500`, that was read as a decimal on trust.
    doubt: Option<Error>,
}

impl DecimalMarks {
    pub(super) fn new(has_semicolons: bool) -> Self {
        Self { marks: [',', '.'].map(|mark| Mark { mark, proved: false, doubt: None }), has_semicolons }
    }

    pub(super) fn read<T>(
        &mut self,
        cell: &str,
        mut parse: impl FnMut(&str) -> Result<T>,
        blame: impl Fn(Error) -> Error,
    ) -> Result<T> {
        let number =
            cell.split(|c: char| c.is_alphabetic() && c != 'e' && c != 'E').next().unwrap_or(cell).trim_end();
        if number.matches([',', '.']).count() > 1
            && number.starts_with(|c: char| c.is_ascii_digit())
            && !number.contains('/')
        {
            let message = format!("{} has more than one comma or point", quoted(cell));
            return Err(blame(
                Error::invalid(message).with_help("write the number with no thousands separators"),
            ));
        }
        for Mark { mark, proved, doubt } in self.marks.iter_mut().filter(|mark| number.contains(mark.mark)) {
            if !has_thousands(number, *mark) {
                *proved = true;
            } else if doubt.is_none() && !*proved {
                *doubt = Some(blame(two_readings(number, *mark)));
            }
        }
        if cell.contains(',')
            && let Ok(value) = parse(&cell.replace(',', "."))
        {
            return Ok(value);
        }
        parse(cell).map_err(blame)
    }

    pub(super) fn finish(self) -> Result<()> {
        let [comma, mut point] = self.marks;
        point.proved |= !self.has_semicolons && !comma.proved;
        for mark in [comma, point] {
            if !mark.proved
                && let Some(doubt) = mark.doubt
            {
                return Err(doubt);
            }
        }
        Ok(())
    }
}

fn two_readings(number: &str, mark: char) -> Error {
    let whole = number.replace(mark, "");
    // Any number of decimal places but three is clear.
    let decimal = match number.trim_end_matches('0') {
        short if short.len() < number.len() => short.trim_end_matches(mark).to_string(),
        _ => format!("{number}0"),
    };
    let message = format!("{} could be {whole} or {}", quoted(number), decimal.replace(mark, "."));
    Error::invalid(message).with_help(format!("write `{whole}` or `{decimal}`"))
}
