//! Columns that line up, whatever the script of a name.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{Look, STRONG};

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    heading: &'a str,
    align: Align,
}

impl<'a> Column<'a> {
    pub(super) fn left(heading: &'a str) -> Self {
        Self { heading, align: Align::Left }
    }

    pub(super) fn right(heading: &'a str) -> Self {
        Self { heading, align: Align::Right }
    }
}

/// `Cells` is an array or a vector of strings, with one for each column.
pub(super) struct Row<Cells> {
    pub(super) style: Style,
    pub(super) cells: Cells,
}

impl<Cells> Row<Cells> {
    pub(super) fn plain(cells: Cells) -> Self {
        Self { style: Style::new(), cells }
    }
}

pub(super) fn padded(text: &str, width: usize, align: Align) -> impl Display {
    // A width in a format string may not pass 65,535, so the blanks are written out.
    let blanks = " ".repeat(width.saturating_sub(text.width()));
    fmt::from_fn(move |f| match align {
        Align::Left => write!(f, "{text}{blanks}"),
        Align::Right => write!(f, "{blanks}{text}"),
    })
}

/// Writes rows under their headings. A column with nothing in it is left out.
pub(super) fn write<'a>(
    out: &mut impl Write,
    look: Look,
    columns: impl AsRef<[Column<'a>]>,
    rows: &[Row<impl AsRef<[String]>>],
) -> io::Result<()> {
    let columns = columns.as_ref();
    let width = |(at, column): (usize, &Column)| {
        let widest = rows.iter().map(|row| row.cells.as_ref()[at].width()).max().unwrap_or(0);
        if widest == 0 { 0 } else { widest.max(column.heading.width()) }
    };
    let widths: Vec<_> = columns.iter().enumerate().map(width).collect();
    let mut write_row = |style, cells: &[String]| {
        let shown = (0..columns.len()).filter(|&at| widths[at] > 0);
        let cells: Vec<_> =
            shown.map(|at| padded(&cells[at], widths[at], columns[at].align).to_string()).collect();
        writeln!(out, "{}", look.paint(style, cells.join("  ").trim_end()))
    };
    write_row(STRONG, &columns.iter().map(|column| column.heading.to_owned()).collect::<Vec<_>>())?;
    rows.iter().try_for_each(|row| write_row(row.style, row.cells.as_ref()))
}
