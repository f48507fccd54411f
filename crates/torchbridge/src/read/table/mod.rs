//! Tables as spreadsheets save them.

mod columns;
mod decimals;
mod rows;

use columns::{Column, check_ignorable, column};
use decimals::DecimalMarks;
use rows::Rows;

use super::{check_is_person, lines, nobody, span_of};
use crate::error::{printable, quoted};
use crate::words::commas;
use crate::{Error, Limit, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

/// The header is looked for in this many rows.
const HEAD_ROWS: usize = 50;

fn is_time(cell: &str) -> bool {
    cell.len() < 200 && WrittenTime::parse(&cell.trim_start_matches('-').replacen(',', ".", 1)).is_some()
}

/// The separator, and the header's place among the rows that are not empty.
fn layout(text: &str, usual: u8) -> (u8, Option<usize>) {
    let head = &text[..text.floor_char_boundary(1 << 20)];
    let header = |separator| {
        let mut rows = Rows::new(head, separator);
        let mut found: Option<(usize, usize, usize)> = None;
        // A title may be a heading too, as in "Times", so the last and fullest before the people counts.
        for index in 0..HEAD_ROWS {
            if rows.advance() != Ok(true) || found.is_some() && rows.cells().any(is_time) {
                break;
            }
            let known: Vec<_> =
                rows.cells().take(1000).filter_map(column).map(|(column, _)| column).collect();
            if known.contains(&Column::Time) && !rows.cells().any(is_time) {
                found = found.max(Some((known.len(), index, rows.cells().count())));
            }
        }
        found.map(|(_, index, width)| (width, separator == usual, separator, index))
    };
    match [b',', b';', b'\t', b'|'].into_iter().filter_map(header).max() {
        // With one column, a comma can only be part of a number.
        Some((1, _, _, index)) => (b';', Some(index)),
        Some((_, _, separator, index)) => (separator, Some(index)),
        None => {
            ([b'\t', b';'].into_iter().find(|&separator| parts_a_time(head, separator)).unwrap_or(b','), None)
        }
    }
}

/// Whether the first row that `separator` parts has a time of its own.
fn parts_a_time(head: &str, separator: u8) -> bool {
    let mut rows = Rows::new(head, separator);
    while rows.advance() == Ok(true) {
        if rows.cells().nth(1).is_some() && !rows.is_comment() && !rows.source().starts_with("sep=") {
            return rows.cells().any(is_time);
        }
    }
    false
}

pub(super) fn read(
    text: &str,
    usual: u8,
    unit: Option<Unit>,
    warnings: &mut Vec<String>,
) -> Result<PuzzleBuilder> {
    let (separator, header) = layout(text, usual);
    let first_line = lines(text.trim_start()).next().unwrap_or_default();
    if header.is_none()
        && first_line.len() >= text.trim().len()
        && first_line.split(char::from(separator)).all(|cell| is_time(cell.trim()))
        && (separator == b',' || !text.contains(','))
    {
        // One row of times is a plain list, however long.
        return super::list::read(text.as_bytes(), unit);
    }
    if let Some(long) = lines(text).find(|line| line.len() > limits::ROW_BYTES) {
        let message = format!("a row is longer than {} bytes", commas(limits::ROW_BYTES));
        return Err(Error::too_large(Limit::Input, message).with_help("put one person in each row").at(
            1,
            text,
            span_of(text, long),
        ));
    }
    let mut rows = Rows::new(text, separator);
    let mut more = rows.advance()?;
    while more && header.is_none() && (rows.source().starts_with("sep=") || rows.is_comment()) {
        skip_title(&rows, warnings)?;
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
    let mut builder = super::builder(super::settle_unit(unit, stated, warnings));
    let mut marks = DecimalMarks::new(separator == b';' && text.contains(';'));
    let torch_column = columns.iter().position(|&column| column == Some(Column::CarriesTorch));
    // With only "yes" and blanks, the blanks may have been meant as "no".
    let (mut says_yes, mut says_nothing, mut says_no) = (false, false, false);
    while more {
        if rows.is_comment() {
            warn(warnings, format!("ignored the comment {}", quoted(rows.source())));
        } else {
            let person = read_person(&rows, &columns, &mut marks)?;
            match torch_column.and_then(|index| rows.cells().nth(index)).unwrap_or_default() {
                "" => says_nothing = true,
                _ if person.role.carries_torch => says_yes = true,
                _ => says_no = true,
            }
            if person.weight.is_some() {
                super::check_room_for_details(&builder).map_err(|error| rows.blame(error, ""))?;
            }
            builder.add(person).map_err(|error| rows.blame(error, ""))?;
        }
        more = rows.advance()?;
    }
    marks.finish()?;
    if says_yes && says_nothing && !says_no {
        warn(
            warnings,
            "took each empty cell under `carries_torch` as yes, so everyone can carry the torch".into(),
        );
    }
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
            format!("ignored {}, above the table", quoted(rows.source().trim_end_matches([',', ';', '\t']))),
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
            unit = Some(columns::unit(&stated).map_err(|error| rows.blame(error, heading))?);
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
    Err(rows.blame(
        Error::invalid(message).with_help("put a header such as `name,time` above the first person"),
        "",
    ))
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
