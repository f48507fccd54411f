//! The worksheet to print: the rules once, each puzzle with a picture and a grid, and the key on pages of its own.

use std::io::{self, Write};

use super::picture::picture;
use super::{Said, answer, facts, naive, questions};
use crate::generate::Item;
use crate::generate::question::{STANDING_RULES, in_full};
use crate::puzzle::Class;
use crate::report::text::{group, headline};
use crate::solve::{Cases, Explanation};
use crate::space::check_people;
use crate::words::xml;
use crate::{Budget, Direction, Error, PersonId, Puzzle, Result, Schedule, Solution, limits};

/// The grid is made of tables of at most this many rows, side by side, so that a long one can break between pages.
const TABLE_ROWS: usize = 10;
/// A section whose grid has more rows than this may not fit on one page.
const PAGE_ROWS: usize = 4 * TABLE_ROWS;

const ANY_START: &str = "It is night, and there is one torch and a narrow bridge. Unless the puzzle says otherwise, everyone starts on the near bank and must reach the far bank.";

const GRID_HEAD: &str = "<table><thead><tr><th>Step<th>Who crosses<th>Time<th>Clock<tbody>";

/// Its walkers are no people, so that it cannot be taken for the start of an answer.
const WORKED: &str = "<p>For example, if Fox takes 3 and Owl takes 7, and they go over first, write:</p>";
const WORKED_ROW: &str = "<tr><th>1 →<td>Fox + Owl<td>7<td>7</table>";

/// A page to print, with a picture and a grid for each puzzle.
///
/// # Errors
///
/// If an item cannot be made or explained, or `out` cannot be written.
pub fn html<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    write_rules(out, "Bridge and torch puzzles", STANDING_RULES[0])?;
    let origin = questions::<E>(items.clone(), |number, item| {
        write_puzzle(out, &format!("Puzzle {number}"), &item.puzzle, Some(&item.schedule))
    })?;
    writeln!(out, r#"<div class="key"><h1>Answer key</h1>"#)?;
    writeln!(out, "<p>Made by <code>torchbridge generate</code> from {origin}.</p>")?;
    let mut said = Said::default();
    for (item, number) in items.zip(1..) {
        let item = item?;
        let heading = format!("Answer {number}: {}", answer(&item));
        write_schedule(out, &heading, &item.puzzle, Some(&item.schedule))?;
        write_why(out, &item.puzzle.explain(&item.puzzle.solve()?, Budget::default())?, &mut said, number)?;
        writeln!(out, "<p>{}</p></section>", xml(&facts(&item)))?;
    }
    Ok(writeln!(out, "</div></main>\n</html>")?)
}

/// The same for any one puzzle of up to 200 people, with `solution` as its key.
///
/// # Errors
///
/// If the puzzle has more people than that, its solution cannot be explained, or `out` cannot be written.
pub fn html_of_one<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    puzzle: &Puzzle,
    solution: &Solution,
) -> Result<(), E> {
    check_people(puzzle, "for a worksheet", limits::SHEET_PEOPLE)
        .map_err(|error| error.with_help("use fewer people"))?;
    let start = if puzzle.class() == Class::General { ANY_START } else { STANDING_RULES[0] };
    write_rules(out, puzzle.title().unwrap_or("The bridge and the torch"), start)?;
    write_puzzle(out, "The puzzle", puzzle, solution.schedule.as_ref())?;
    if let Some(source) = puzzle.source() {
        writeln!(out, "<p>Source: {}</p>", xml(source))?;
    }
    writeln!(out, r#"<div class="key"><h1>Answer key</h1>"#)?;
    write_schedule(out, &headline(puzzle, solution), puzzle, solution.schedule.as_ref())?;
    if let Some(total) = solution.total() {
        write_why(out, &puzzle.explain(solution, Budget::default())?, &mut Said::default(), 1)?;
        writeln!(out, "<p>{}</p>", xml(&naive(puzzle, total)))?;
    }
    Ok(writeln!(out, "</section></div></main>\n</html>")?)
}

fn write_rules(out: &mut impl Write, title: &str, start: &str) -> io::Result<()> {
    let title = xml(title);
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(out, "<title>{title}</title>\n<style>\n{}</style>", include_str!("sheet.css"))?;
    writeln!(out, r#"<main><header><h1>{title}</h1><p>Name <span class="blank"></span></p></header>"#)?;
    writeln!(out, "<ul>\n<li>{start}\n<li>{}\n</ul>", STANDING_RULES[1..].join("\n<li>"))?;
    writeln!(
        out,
        "<p><b>Find the fastest way to get everyone across.</b> The clock adds up the times. You may not need every row.</p>"
    )?;
    writeln!(out, r#"<div class="grid worked">{WORKED}{GRID_HEAD}{WORKED_ROW}</div>"#)
}

fn write_puzzle(
    out: &mut impl Write,
    heading: &str,
    puzzle: &Puzzle,
    key: Option<&Schedule>,
) -> io::Result<()> {
    writeln!(out, r#"<section class="puzzle{}"><div class="facts">"#, long_class(puzzle, key))?;
    // The picture has everyone on the near bank.
    if puzzle.class() != Class::General {
        write!(out, "{}", picture(puzzle))?;
    }
    writeln!(out, "<h2>{heading}</h2>\n<ul>")?;
    for rule in puzzle.rules() {
        writeln!(out, "<li>{}</li>", xml(&in_full(rule, puzzle)))?;
    }
    writeln!(out, "</ul>\n<ul class=\"people\">")?;
    for person in puzzle.people() {
        write_person(out, puzzle, person)?;
    }
    writeln!(out, "</ul></div>")?;
    write_grid(out, puzzle, rows(puzzle, key))?;
    // This goes by the kind of rules alone, so it gives nothing away.
    let may_fail = puzzle.limit().is_some() || puzzle.has_house_rules() || puzzle.seats() == 1;
    let or_why = if may_fail { ". If it cannot be done, say why." } else { "" };
    writeln!(
        out,
        r#"<p class="result">Fastest total: <span class="blank"></span> {}{or_why}</p></section>"#,
        puzzle.unit()
    )
}

fn write_person(out: &mut impl Write, puzzle: &Puzzle, person: PersonId) -> io::Result<()> {
    let label = xml(&puzzle.label(person));
    let time = puzzle.duration(puzzle.time(person));
    let weight = match puzzle.weight(person) {
        Some(weight) if puzzle.max_weight().is_some() => format!(", weighs {weight}"),
        _ => String::new(),
    };
    // Someone with no name may go by their time.
    match time.strip_prefix(&label).filter(|unit| unit.starts_with(' ')) {
        Some(unit) => writeln!(out, "<li>Someone takes <b>{label}</b>{unit}{weight}</li>"),
        None => writeln!(out, "<li><b>{label}</b> takes {time}{weight}</li>"),
    }
}

/// Enough for the naive plan and for the fastest, with some to spare so that the grid gives nothing away.
fn rows(puzzle: &Puzzle, key: Option<&Schedule>) -> usize {
    let trips = puzzle.len().saturating_sub(1).div_ceil(puzzle.seats().max(2) - 1);
    (2 * trips).max(key.map_or(0, |key| key.crossings().len()) + 1) + 2
}

/// Marks a section that may break between pages.
fn long_class(puzzle: &Puzzle, key: Option<&Schedule>) -> &'static str {
    if rows(puzzle, key) > PAGE_ROWS { " long" } else { "" }
}

fn write_grid(out: &mut impl Write, puzzle: &Puzzle, rows: usize) -> io::Result<()> {
    let tables = 2 * rows.div_ceil(2 * TABLE_ROWS);
    let each = rows.div_ceil(tables);
    writeln!(out, "<div class=\"grid\">")?;
    for table in 0..tables {
        writeln!(out, "{GRID_HEAD}")?;
        for row in table * each..(table + 1) * each {
            let way =
                Direction::leaving(if row % 2 == 0 { puzzle.torch() } else { puzzle.torch().opposite() });
            writeln!(out, "<tr><th>{} {}<td><td><td>", row + 1, way.arrow())?;
        }
        writeln!(out, "</table>")?;
    }
    writeln!(out, "</div>")
}

/// Opens an answer's section.
fn write_schedule(
    out: &mut impl Write,
    heading: &str,
    puzzle: &Puzzle,
    key: Option<&Schedule>,
) -> io::Result<()> {
    writeln!(out, r#"<section class="answer{}"><h2>{}</h2>"#, long_class(puzzle, key), xml(heading))?;
    writeln!(out, "<ol class=\"schedule\">")?;
    for crossing in key.into_iter().flat_map(Schedule::crossings) {
        let who = xml(&group(puzzle, crossing.people.iter().copied()));
        let time = puzzle.duration(crossing.time);
        writeln!(out, "<li>{who} {} {time}, clock {}</li>", crossing.direction.arrow(), crossing.elapsed)?;
    }
    writeln!(out, "</ol>")
}

fn write_why(out: &mut impl Write, why: &Explanation, said: &mut Said, number: u64) -> io::Result<()> {
    let proof = why.proof();
    writeln!(out, "<p>{}</p>", xml(&why.idea().join(" ")))?;
    writeln!(out, "<div>{}", xml(&said.opening(proof, number)))?;
    if let Some(cases) = &proof.cases {
        write_cases(out, cases)?;
    }
    writeln!(out, "{}</div>", xml(&proof.after.join("\n")))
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
