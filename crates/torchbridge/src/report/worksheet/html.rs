//! The worksheet to print: the rules once, each puzzle with a picture and a grid, and the key and the proofs on pages of their own.

use std::io::{self, Write};
use std::ops::Range;

use super::key::{Entry, PROOFS, Said};
use super::picture::picture;
use super::questions;
use crate::generate::Item;
use crate::generate::question::{STANDING_RULES, in_full};
use crate::puzzle::Class;
use crate::report::text::group;
use crate::solve::{Cases, Reasoning};
use crate::space::check_people;
use crate::words::xml;
use crate::{Direction, Error, PersonId, Puzzle, Result, Schedule, Solution, limits};

const TITLE: &str = "Bridge and torch puzzles";
/// A grid of up to this many rows stands twice, side by side, for two tries.
const TRY_ROWS: usize = 14;
/// A longer grid is made of tables of at most this many rows, side by side, so that a long one can break between pages.
const TABLE_ROWS: usize = 10;
/// A section whose grid has more rows than this may not fit on one page.
const PAGE_ROWS: usize = 4 * TABLE_ROWS;

const ANY_START: &str = "It is night, and there is one torch and a narrow bridge. Unless the puzzle says otherwise, everyone starts on the near bank and must reach the far bank.";

const WHO: &str = "Who crosses";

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
    write_rules(out, TITLE, STANDING_RULES[0])?;
    let origin = questions::<E>(items.clone(), |number, item| {
        write_puzzle(out, &format!("Puzzle {number}"), &item.puzzle, Some(&item.schedule))
    })?;
    let entries = items.map(|item| Entry::generated(item?));
    write_key(out, &format!("<p>Made by torchbridge from {origin}.</p>"), entries)
}

/// The same for your own puzzles, of up to 200 people each, with their solutions as the key.
///
/// # Errors
///
/// If a puzzle has more people than that, a solution cannot be explained, or `out` cannot be written.
pub fn html_of_own<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    solved: &[(Puzzle, Solution)],
) -> Result<(), E> {
    for (puzzle, _) in solved {
        check_people(puzzle, "for a worksheet", limits::SHEET_PEOPLE)
            .map_err(|error| error.with_help("use fewer people"))?;
    }
    let has_other_starts = solved.iter().any(|(puzzle, _)| puzzle.class() == Class::General);
    let title =
        if let [(only, _)] = solved { only.title().unwrap_or("The bridge and the torch") } else { TITLE };
    write_rules(out, title, if has_other_starts { ANY_START } else { STANDING_RULES[0] })?;
    for ((puzzle, solution), number) in solved.iter().zip(1..) {
        let heading = match puzzle.title() {
            _ if solved.len() == 1 => "The puzzle".into(),
            Some(title) => format!("Puzzle {number}: {}", xml(title)),
            None => format!("Puzzle {number}"),
        };
        write_puzzle(out, &heading, puzzle, solution.schedule.as_ref())?;
    }
    write_key(out, "", solved.iter().map(|(puzzle, solution)| Ok(Entry::own(puzzle, solution))))
}

/// Every answer, and then the proofs. It ends the document.
fn write_key<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    origin: &str,
    entries: impl Iterator<Item = Result<Entry>> + Clone,
) -> Result<(), E> {
    writeln!(out, r#"<div class="key"><h1>Answer key</h1>{origin}"#)?;
    for (entry, number) in entries.clone().zip(1..) {
        write_answer::<E>(out, &entry?, number)?;
    }
    let mut said = Said::default();
    let mut heading = Some(PROOFS);
    for (entry, number) in entries.zip(1..) {
        let proof = entry?.proof()?;
        if proof.is_empty() {
            continue;
        }
        if let Some(heading) = heading.take() {
            writeln!(out, r#"<h1 class="proofs">{heading}</h1>"#)?;
        }
        write_proof(out, &proof, &mut said, number)?;
    }
    Ok(writeln!(out, "</div></main>\n</html>")?)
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
    writeln!(out, r#"<div class="grid worked">{WORKED}{}{WORKED_ROW}</div>"#, table_head(WHO))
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
    match rows(puzzle, key) {
        rows @ ..=TRY_ROWS => write_two_tries(out, puzzle, rows)?,
        rows => write_long_grid(out, puzzle, rows)?,
    }
    // This goes by the kind of rules alone, so it gives nothing away.
    let may_fail = puzzle.limit().is_some() || puzzle.has_house_rules() || puzzle.seats() == 1;
    let or_why = if may_fail { ". If it cannot be done, say why." } else { "" };
    writeln!(
        out,
        r#"<p class="result">Fastest total: <span class="blank"></span> {}{or_why}</p>"#,
        puzzle.unit()
    )?;
    if let Some(source) = puzzle.source() {
        writeln!(out, "<p>Source: {}</p>", xml(source))?;
    }
    writeln!(out, "</section>")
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
    (2 * trips).max(key.map_or(0, |key| key.crossings().len()) + 1) + 1
}

/// Marks a section that may break between pages.
fn long_class(puzzle: &Puzzle, key: Option<&Schedule>) -> &'static str {
    if rows(puzzle, key) > PAGE_ROWS { " long" } else { "" }
}

fn write_two_tries(out: &mut impl Write, puzzle: &Puzzle, rows: usize) -> io::Result<()> {
    writeln!(out, "<div class=\"grid\">")?;
    for heading in ["First try: who crosses", "Second try: who crosses"] {
        write_table(out, puzzle, heading, 0..rows)?;
    }
    writeln!(out, "</div>")
}

fn write_long_grid(out: &mut impl Write, puzzle: &Puzzle, rows: usize) -> io::Result<()> {
    let tables = 2 * rows.div_ceil(2 * TABLE_ROWS);
    let each = rows.div_ceil(tables);
    writeln!(out, "<div class=\"grid\">")?;
    for table in 0..tables {
        write_table(out, puzzle, WHO, table * each..(table + 1) * each)?;
    }
    writeln!(out, "</div>")
}

fn table_head(who: &str) -> String {
    format!("<table><thead><tr><th>Step<th>{who}<th>Time<th>Clock<tbody>")
}

fn write_table(out: &mut impl Write, puzzle: &Puzzle, who: &str, rows: Range<usize>) -> io::Result<()> {
    writeln!(out, "{}", table_head(who))?;
    for row in rows {
        let way = Direction::leaving(if row % 2 == 0 { puzzle.torch() } else { puzzle.torch().opposite() });
        writeln!(out, "<tr><th>{} {}<td><td><td>", row + 1, way.arrow())?;
    }
    writeln!(out, "</table>")
}

fn write_answer<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    entry: &Entry,
    number: u64,
) -> Result<(), E> {
    let Entry { puzzle, solution, answer, facts } = entry;
    let plan = solution.schedule.as_ref();
    let idea = entry.idea()?;
    writeln!(
        out,
        r#"<section class="answer{}"><h2>Answer {number}: {}</h2>"#,
        long_class(puzzle, plan),
        xml(answer)
    )?;
    writeln!(out, "<p><b>Hint to read out:</b> {}</p>", xml(&idea.hint))?;
    writeln!(out, "<p><b>The idea:</b> {}</p>", xml(&idea.sentences.join(" ")))?;
    writeln!(out, "<ol class=\"schedule\">")?;
    for crossing in plan.into_iter().flat_map(Schedule::crossings) {
        let who = xml(&group(puzzle, crossing.people.iter().copied()));
        let time = puzzle.duration(crossing.time);
        writeln!(out, "<li>{who} {} {time}, clock {}</li>", crossing.direction.arrow(), crossing.elapsed)?;
    }
    Ok(writeln!(out, "</ol>\n<p>{}</p></section>", xml(facts))?)
}

fn write_proof(out: &mut impl Write, proof: &Reasoning, said: &mut Said, number: u64) -> io::Result<()> {
    if let Some(argument) = said.argument(proof) {
        writeln!(out, "<p>{argument}</p>")?;
    }
    writeln!(out, r#"<section class="proof"><h2>For answer {number}</h2>{}"#, xml(&said.opening(proof)))?;
    if let Some(cases) = &proof.cases {
        write_cases(out, cases)?;
    }
    writeln!(out, "{}</section>", xml(&proof.after.join("\n")))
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
