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

pub(super) struct Row<const N: usize> {
    pub(super) style: Style,
    pub(super) cells: [String; N],
}

impl<const N: usize> Row<N> {
    pub(super) fn plain(cells: [String; N]) -> Self {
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
pub(super) fn write<const N: usize>(
    out: &mut impl Write,
    look: Look,
    columns: [Column; N],
    rows: &[Row<N>],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0);
        if widest == 0 { 0 } else { widest.max(columns[column].heading.width()) }
    });
    let headings = Row { style: STRONG, cells: columns.map(|column| column.heading.to_owned()) };
    for row in [&headings].into_iter().chain(rows) {
        let shown = (0..N).filter(|&column| widths[column] > 0);
        let cells: Vec<_> =
            shown.map(|at| padded(&row.cells[at], widths[at], columns[at].align).to_string()).collect();
        writeln!(out, "{}", look.paint(row.style, cells.join("  ").trim_end()))?;
    }
    Ok(())
}
