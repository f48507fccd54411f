//! The worksheet to print: the rules once, each puzzle with a picture and a grid, and the key on pages of its own.

use std::io::{self, Write};

use super::picture::picture;
use super::{Origin, answer, facts};
use crate::generate::Item;
use crate::generate::question::STANDING_RULES;
use crate::report::text::group;
use crate::solve::{Cases, Explanation};
use crate::words::xml;
use crate::{Bank, Budget, Direction, Error, Result};

/// The grid is made of tables of at most this many rows, side by side, so that a long one can break between pages.
const TABLE_ROWS: usize = 10;

const TASK: &str = "<li>Where the torch burns for a set time, finishing at exactly that time is in time.</li>
</ul>
<p><b>Find the fastest way to get everyone across, or say why it cannot be done in time.</b> You may not need every row.</p>";

/// A page to print, with a picture and a grid for each puzzle.
pub fn html<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(out, "<title>Bridge and torch puzzles</title>\n<style>\n{}</style>", include_str!("sheet.css"))?;
    writeln!(
        out,
        r#"<main><header><h1>Bridge and torch puzzles</h1><p>Name <span class="blank"></span></p></header>"#
    )?;
    writeln!(out, "<ul>\n<li>{}</li>\n{TASK}", STANDING_RULES.join("</li>\n<li>"))?;
    let mut origin = Origin::default();
    for (item, number) in items.clone().zip(1..) {
        let item = item?;
        write_puzzle(out, &item, number)?;
        origin.add(&item);
    }
    writeln!(out, r#"<div class="key"><h1>Answer key</h1>"#)?;
    writeln!(out, "<p>Made by <code>torchbridge generate</code> from {origin}.</p>")?;
    for (item, number) in items.zip(1..) {
        let item = item?;
        write_answer(out, &item, number, &item.puzzle.explain(&item.puzzle.solve()?, Budget::default())?)?;
    }
    Ok(writeln!(out, "</div></main>\n</html>")?)
}

fn write_puzzle(out: &mut impl Write, item: &Item, number: u64) -> io::Result<()> {
    let (puzzle, long) = (&item.puzzle, long_class(item));
    writeln!(out, r#"<section class="puzzle{long}"><div class="facts">{}"#, picture(puzzle))?;
    writeln!(out, "<h2>Puzzle {number}</h2>\n<ul>")?;
    for rule in puzzle.rules() {
        writeln!(out, "<li>{}</li>", xml(&rule.sentence(puzzle)))?;
    }
    writeln!(out, "</ul>\n<ul class=\"people\">")?;
    for person in puzzle.people() {
        let (name, time) = (xml(&puzzle.name(person)), puzzle.duration(puzzle.time(person)));
        let weight = puzzle.weight(person).map_or(String::new(), |weight| format!(", {weight} kg"));
        writeln!(out, "<li><b>{name}</b> {time}{weight}</li>")?;
    }
    writeln!(out, "</ul></div>")?;
    write_grid(out, rows(item))?;
    let (blank, unit) = (r#"<span class="blank"></span>"#, puzzle.unit());
    writeln!(out, r#"<p class="result">Fastest total: {blank} {unit}</p></section>"#)
}

/// Enough for the naive plan and for the fastest, with some to spare so that the grid gives nothing away.
fn rows(item: &Item) -> usize {
    let trips = item.puzzle.len().saturating_sub(1).div_ceil(item.puzzle.seats().max(2) - 1);
    (2 * trips).max(item.schedule.crossings().len() + 1) + 2
}

/// Marks a section that may break between pages.
fn long_class(item: &Item) -> &'static str {
    if rows(item) > 4 * TABLE_ROWS { " long" } else { "" }
}

fn write_grid(out: &mut impl Write, rows: usize) -> io::Result<()> {
    let tables = 2 * rows.div_ceil(2 * TABLE_ROWS);
    let each = rows.div_ceil(tables);
    writeln!(out, "<div class=\"grid\">")?;
    for table in 0..tables {
        writeln!(out, "<table><thead><tr><th>Step<th>Who crosses<th>Time<th>Clock<tbody>")?;
        for row in table * each..(table + 1) * each {
            let way = Direction::leaving(if row % 2 == 0 { Bank::Near } else { Bank::Far });
            writeln!(out, "<tr><th>{} {}<td><td><td>", row + 1, way.arrow())?;
        }
        writeln!(out, "</table>")?;
    }
    writeln!(out, "</div>")
}

fn write_answer(out: &mut impl Write, item: &Item, number: u64, why: &Explanation) -> io::Result<()> {
    let long = long_class(item);
    writeln!(out, r#"<section class="answer{long}"><h2>Answer {number}: {}</h2>"#, answer(item))?;
    writeln!(out, "<ol class=\"schedule\">")?;
    for crossing in item.schedule.crossings() {
        let who = xml(&group(&item.puzzle, crossing.people.iter().copied()));
        writeln!(
            out,
            "<li>{who} {} {}, clock {}</li>",
            crossing.direction.arrow(),
            item.puzzle.duration(crossing.time),
            crossing.elapsed
        )?;
    }
    writeln!(out, "</ol>\n<div>")?;
    let (before, cases, after) = why.with_table();
    writeln!(out, "{}", xml(&before.join("\n")))?;
    cases.map_or(Ok(()), |cases| write_cases(out, cases))?;
    writeln!(out, "{}</div>\n<p>{}</p></section>", xml(&after.join("\n")), facts(item))
}

fn write_cases(out: &mut impl Write, cases: &Cases) -> io::Result<()> {
    let headings = cases.headings.each_ref().map(|heading| xml(heading)).join("<th>");
    writeln!(out, "<table class=\"cases\"><tr><th>{headings}")?;
    for case in &cases.rows {
        let cells = [&case.trips_without, &case.over, &case.returns, &case.at_least.to_string()]
            .map(|cell| xml(cell));
        writeln!(out, "<tr{}><td>{}", if case.is_best { " class=\"best\"" } else { "" }, cells.join("<td>"))?;
    }
    writeln!(out, "</table>")
}
