//! Tables as spreadsheets save them.

use csv::StringRecord;

use super::columns::{Column, check_ignorable, column};
use super::{check_is_person, has_thousands, nobody};
use crate::error::{printable, quoted};
use crate::words::commas;
use crate::{Error, Limit, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

/// The header is looked for in this many rows.
const HEAD_ROWS: usize = 50;

/// The rows of a text, with its cells split at one separator.
struct Rows<'a> {
    text: &'a str,
    reader: csv::Reader<&'a [u8]>,
    row: StringRecord,
    count: usize,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str, separator: u8) -> Self {
        let reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self { text, reader, row: StringRecord::new(), count: 0 }
    }

    /// Moves to the next row that is not empty.
    fn advance(&mut self) -> Result<bool> {
        while self.reader.read_record(&mut self.row).map_err(|error| Error::invalid(error.to_string()))? {
            self.count += 1;
            if self.count > limits::PEOPLE + HEAD_ROWS {
                return Err(Error::too_large(
                    Limit::Input,
                    format!("there are more than {} rows", commas(limits::PEOPLE)),
                ));
            }
            // An open quote swallows the rows after it, and the CSV reader allows that.
            if self.row.as_slice().contains(['\n', '\r']) && self.source().matches('"').count() % 2 == 1 {
                return Err(self.blame(
                    Error::invalid("a quote is opened here and never closed")
                        .with_help("close it, or remove it"),
                    "\"",
                ));
            }
            if self.cells().any(|cell| !cell.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        // A space before a quote keeps the CSV reader from seeing it as one.
        self.row.iter().map(|cell| {
            let trimmed = cell.trim();
            let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            unquoted.filter(|_| cell.starts_with(' ')).unwrap_or(trimmed)
        })
    }

    /// The row as it was written.
    fn source(&self) -> &'a str {
        let start = self.row.position().map_or(0, |position| position.byte() as usize);
        self.text
            .get(start..self.reader.position().byte() as usize)
            .unwrap_or_default()
            .trim_matches(['\r', '\n'])
    }

    /// Points at `cell`, or failing that at the row.
    fn blame(&self, error: Error, cell: &str) -> Error {
        let source = self.source();
        let part =
            source.find(cell).filter(|_| !cell.is_empty()).map_or(source, |at| &source[at..at + cell.len()]);
        error.at(1, self.text, super::span_of(self.text, part))
    }

    fn is_header(&self) -> bool {
        self.cells().take(1000).any(|cell| matches!(column(cell), Some((Column::Time, _))))
    }
}

fn is_time(cell: &str) -> bool {
    cell.len() < 200 && WrittenTime::parse(&cell.trim_start_matches('-').replacen(',', ".", 1)).is_some()
}

/// The separator, and the header's place among the rows that are not empty.
fn layout(text: &str, usual: u8) -> (u8, Option<usize>) {
    let head = &text[..text.floor_char_boundary(1 << 20)];
    let header = |separator| {
        let mut rows = Rows::new(head, separator);
        let mut found: Option<(usize, bool, u8, usize)> = None;
        // A title may be a heading too, as in "Times", so the last before the people counts.
        for index in 0..HEAD_ROWS {
            if rows.advance() != Ok(true) || found.is_some() && rows.cells().any(is_time) {
                break;
            }
            if rows.is_header()
                && !rows.cells().any(is_time)
                && found.is_none_or(|(width, ..)| rows.row.len() > width)
            {
                found = Some((rows.row.len(), separator == usual, separator, index));
            }
        }
        found
    };
    match [b',', b';', b'\t', b'|'].into_iter().filter_map(header).max() {
        // With one column, a comma can only be part of a number.
        Some((1, _, _, index)) => (b';', Some(index)),
        Some((_, _, separator, index)) => (separator, Some(index)),
        None => {
            ([b'\t', b';'].into_iter().find(|&byte| head.as_bytes().contains(&byte)).unwrap_or(b','), None)
        }
    }
}

pub(super) fn read(
    text: &str,
    usual: u8,
    unit: Option<Unit>,
    warnings: &mut Vec<String>,
) -> Result<PuzzleBuilder> {
    let (separator, header) = layout(text, usual);
    let first_line = text.trim_start().split(['\r', '\n']).next().unwrap_or_default();
    if header.is_none()
        && first_line.len() >= text.trim().len()
        && first_line.split(char::from(separator)).all(|cell| is_time(cell.trim()))
        && (separator == b',' || !text.contains(','))
    {
        // One row of times is a plain list, however long.
        return super::list::read(text.as_bytes(), unit);
    }
    if let Some(long) = text.split(['\r', '\n']).find(|line| line.len() > limits::ROW_BYTES) {
        let message = format!("a row is longer than {} bytes", commas(limits::ROW_BYTES));
        return Err(Error::too_large(Limit::Input, message).with_help("put one person in each row").at(
            1,
            text,
            super::span_of(text, long),
        ));
    }
    let mut rows = Rows::new(text, separator);
    let mut more = rows.advance()?;
    if more && rows.source().starts_with("sep=") && header.is_none() {
        more = rows.advance()?;
    }
    if !more {
        return Err(nobody());
    }
    let (columns, stated) = match header {
        Some(header) => {
            for _ in 0..header {
                skip_title(&rows, warnings)?;
                rows.advance()?;
            }
            let heading = read_header(&rows, warnings)?;
            more = rows.advance()?;
            heading
        }
        None => (guess_columns(&rows)?, None),
    };
    let mut builder = super::builder(unit.or(stated));
    let mut marks = DecimalMarks::new(separator);
    while more {
        if rows.source().starts_with('#') && rows.cells().skip(1).all(str::is_empty) {
            warn(warnings, format!("ignored the comment {}", quoted(rows.source())));
        } else {
            let person = read_person(&rows, &columns, &mut marks)?;
            builder.add(person).map_err(|error| rows.blame(error, ""))?;
        }
        more = rows.advance()?;
    }
    marks.finish()?;
    if builder.len() == 0 { Err(nobody()) } else { Ok(builder) }
}

fn warn(warnings: &mut Vec<String>, warning: String) {
    const MOST: usize = 1000;
    match warnings.len() {
        ..MOST => warnings.push(printable(&warning)),
        MOST => warnings.push("ignored more in the same way".into()),
        _ => {}
    }
}

fn skip_title(rows: &Rows, warnings: &mut Vec<String>) -> Result<()> {
    if rows.cells().any(is_time) {
        let help = "move people below the header, and give rules as options";
        return Err(rows
            .blame(Error::invalid("this row is above the header, but holds a number").with_help(help), ""));
    }
    if !rows.source().starts_with("sep=") {
        warn(
            warnings,
            format!("ignored {}, above the header", quoted(rows.source().trim_end_matches([',', ';', '\t']))),
        );
    }
    Ok(())
}

fn read_header(rows: &Rows, warnings: &mut Vec<String>) -> Result<(Vec<Option<Column>>, Option<Unit>)> {
    let (mut columns, mut unit) = (Vec::new(), None);
    for heading in rows.cells() {
        let (meaning, stated) = column(heading).unzip();
        if meaning.is_some() && columns.contains(&meaning) {
            let message = format!("the column {} says the same as an earlier one", quoted(heading));
            return Err(
                rows.blame(Error::invalid(message).with_help("remove or rename one of them"), heading)
            );
        }
        if let Some(stated) = stated.flatten() {
            unit = Some(stated.parse().map_err(|error| rows.blame(error, heading))?);
        }
        columns.push(meaning);
    }
    // Empty headings at the end are a spreadsheet's padding. A value under one is refused later.
    let width = rows
        .cells()
        .enumerate()
        .filter(|(_, heading)| !heading.is_empty())
        .last()
        .map_or(0, |(last, _)| last + 1);
    columns.truncate(width);
    for (index, heading) in
        rows.cells().enumerate().take(width).filter(|&(index, _)| columns[index].is_none())
    {
        check_ignorable(heading, &columns).map_err(|error| rows.blame(error, heading))?;
        let name =
            if heading.is_empty() { format!("{}, which has no heading", index + 1) } else { quoted(heading) };
        warn(warnings, format!("ignored the column {name}"));
    }
    Ok((columns, unit))
}

/// With no header, only a time, or a name and a time in either order, can be told apart.
fn guess_columns(rows: &Rows) -> Result<Vec<Option<Column>>> {
    let meaning =
        |cell: &str| (!cell.is_empty()).then(|| if is_time(cell) { Column::Time } else { Column::Name });
    let mut columns: Vec<_> = rows.cells().map(meaning).collect();
    columns.truncate(columns.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    let count = |column| columns.iter().filter(|&&other| other == Some(column)).count();
    let message = match (count(Column::Time), count(Column::Name)) {
        (1, 0 | 1) => return Ok(columns.into_iter().map(|column| column.or(Some(Column::Name))).collect()),
        (0, _) => {
            rows.cells().try_for_each(|heading| {
                check_ignorable(heading, &[Some(Column::Name)]).map_err(|error| rows.blame(error, heading))
            })?;
            "the table has no `time` column, and this first row has no time".to_string()
        }
        (2, 0) => format!("{} could be one time with a decimal comma, or two columns", quoted(rows.source())),
        _ => "with no header, there is no telling what each column holds".to_string(),
    };
    Err(rows
        .blame(Error::invalid(message).with_help("start the table with a header such as `name,time`"), ""))
}

fn read_person(rows: &Rows, columns: &[Option<Column>], marks: &mut DecimalMarks) -> Result<Person> {
    if let Some(extra) = rows.cells().skip(columns.len()).find(|cell| !cell.is_empty()) {
        let help = "give the column a heading; a name with a comma needs quotes, and a decimal needs a point";
        return Err(rows.blame(
            Error::invalid(format!("{} is past the last column", quoted(extra))).with_help(help),
            extra,
        ));
    }
    let mut person = Person::new(0);
    for (column, cell) in columns.iter().zip(rows.cells().chain(std::iter::repeat(""))) {
        let blame = |error| rows.blame(error, cell);
        person = match column {
            Some(Column::Time) => Person { time: marks.read(cell, blame)?, ..person },
            _ if cell.is_empty() => person,
            Some(Column::Name) => check_is_person(cell).map(|()| person.name(cell)).map_err(blame)?,
            Some(Column::Weight) => person.weight(marks.read::<Weight>(cell, blame)?),
            Some(Column::CarriesTorch) => person.carries_torch(super::file::yes_or_no(cell).map_err(blame)?),
            Some(Column::Start) => person.start(cell.parse().map_err(blame)?),
            Some(Column::Goal) => person.goal(cell.parse().map_err(blame)?),
            None => person,
        };
    }
    Ok(person)
}

/// Whether the comma and the point mark decimals in this table, or may mark thousands.
struct DecimalMarks([Mark; 2]);

struct Mark {
    mark: char,
    /// Whether some number, such as `1,5`, shows that it marks decimals.
    proved: bool,
    /// The first number, such as `1,500`, that was read as a decimal on trust.
    doubt: Option<Error>,
}

impl DecimalMarks {
    fn new(separator: u8) -> Self {
        Self([(',', false), ('.', separator != b';')].map(|(mark, proved)| Mark {
            mark,
            proved,
            doubt: None,
        }))
    }

    fn read<T: std::str::FromStr<Err = Error>>(
        &mut self,
        cell: &str,
        blame: impl Fn(Error) -> Error,
    ) -> Result<T> {
        let number = cell.trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace());
        if number.matches([',', '.']).count() > 1
            && number.starts_with(|c: char| c.is_ascii_digit())
            && !number.contains('/')
        {
            let message = format!("{} has more than one comma or point", quoted(cell));
            return Err(blame(
                Error::invalid(message).with_help("write the number with no thousands separators"),
            ));
        }
        for Mark { mark, proved, doubt } in self.0.iter_mut().filter(|mark| number.contains(mark.mark)) {
            if !has_thousands(number, *mark) {
                *proved = true;
            } else if doubt.is_none() && !*proved {
                let (whole, decimal) = (number.replace(*mark, ""), number.replace(*mark, "."));
                let message = format!("{} could be {whole} or {decimal}", quoted(number));
                *doubt =
                    Some(blame(Error::invalid(message).with_help(format!("write `{whole}` or `{number}0`"))));
            }
        }
        let with_point = cell.contains(',').then(|| cell.replace(',', ".").parse().ok()).flatten();
        with_point.map_or_else(|| cell.parse().map_err(blame), Ok)
    }

    fn finish(self) -> Result<()> {
        self.0.into_iter().find_map(|mark| mark.doubt.filter(|_| !mark.proved)).map_or(Ok(()), Err)
    }
}
