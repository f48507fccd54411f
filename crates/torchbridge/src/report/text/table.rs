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
    columns: [(&str, Align); N],
    rows: &[(Style, [String; N])],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        let widest = rows.iter().map(|(_, row)| row[column].width()).max().unwrap_or(0);
        if widest == 0 { 0 } else { widest.max(columns[column].0.width()) }
    });
    let headings = (STRONG, columns.map(|(heading, _)| heading.to_owned()));
    for (style, row) in [&headings].into_iter().chain(rows) {
        let shown = (0..N).filter(|&column| widths[column] > 0);
        let cells: Vec<_> = shown.map(|at| padded(&row[at], widths[at], columns[at].1).to_string()).collect();
        writeln!(out, "{}", look.paint(*style, cells.join("  ").trim_end()))?;
    }
    Ok(())
}
