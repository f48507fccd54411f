//! The worksheet to print: the rules once, each puzzle with a picture and a grid, and the key on pages of its own.

use std::fmt::Display;
use std::io::{self, Write};

use torchbridge::explanation::{Cases, Part};
use torchbridge::generate::Item;
use torchbridge::words::and_list;
use torchbridge::{Bank, Budget, Capacity, Direction, PersonId, Puzzle, Rule};

use super::picture::picture;
use super::{Set, answer, facts};
use crate::{Error, text};

/// The grid is made of tables of at most this many rows, side by side, so that a long one can break between pages.
const TABLE_ROWS: usize = 10;

const RULES: &str = "<ul>
<li>It is night. Everyone starts on the near bank with one torch, and must reach the far bank by a narrow bridge.</li>
<li>Each person has their own time, the same both ways. People who cross together walk at the pace of the slowest.</li>
<li>Every crossing needs the torch. It cannot be thrown, so someone who can carry it must walk it back for the others.</li>
<li>Nobody may carry another person or stop part-way. Anyone may cross more than once, and handing over the torch takes no time.</li>
<li>Where the torch burns for a set time, finishing at exactly that time is in time.</li>
</ul>
<p><b>Find the fastest way to get everyone across, or say why it cannot be done in time.</b> You may not need every row.</p>";

pub fn write_html(out: &mut impl Write, set: &Set) -> Result<(), Error> {
    writeln!(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(out, "<title>Bridge and torch puzzles</title>\n<style>\n{}</style>", include_str!("sheet.css"))?;
    writeln!(
        out,
        r#"<main><header><h1>Bridge and torch puzzles</h1><p>Name <span class="blank"></span></p></header>"#
    )?;
    writeln!(out, "{RULES}")?;
    for (item, number) in set.items()?.zip(1..) {
        write_puzzle(out, &item?, number)?;
    }
    writeln!(out, r#"<div class="key"><h1>Answer key</h1>"#)?;
    writeln!(out, "<p>Made by <code>torchbridge generate</code> from {}.</p>", set.origin())?;
    for (item, number) in set.items()?.zip(1..) {
        write_answer(out, &item?, number)?;
    }
    Ok(writeln!(out, "</div></main>\n</html>")?)
}

fn write_puzzle(out: &mut impl Write, item: &Item, number: u64) -> io::Result<()> {
    let (puzzle, long) = (&item.puzzle, long_class(item));
    writeln!(out, r#"<section class="puzzle{long}"><div class="facts">{}"#, picture(puzzle))?;
    writeln!(out, "<h2>Puzzle {number}</h2>\n<ul>")?;
    for rule in puzzle.rules() {
        writeln!(out, "<li>{}</li>", escaped(rule_in_full(&rule, puzzle)))?;
    }
    writeln!(out, "</ul>\n<ul class=\"people\">")?;
    for person in puzzle.people() {
        let (name, time) = (escaped(puzzle.name(person)), text::duration(puzzle, puzzle.time(person)));
        let weight = puzzle.weight(person).map_or(String::new(), |weight| format!(", {weight} kg"));
        writeln!(out, "<li><b>{name}</b> {time}{weight}</li>")?;
    }
    writeln!(out, "</ul></div>")?;
    write_grid(out, rows(item))?;
    let (blank, unit) = (r#"<span class="blank"></span>"#, puzzle.unit());
    writeln!(out, r#"<p class="result">Fastest total: {blank} {unit}</p></section>"#)
}

/// A rule with nobody left out of its list, and in the kilograms that generated people weigh.
fn rule_in_full(rule: &Rule, puzzle: &Puzzle) -> String {
    let names = |people: &[PersonId]| and_list(people.iter().map(|&person| puzzle.name(person)));
    match rule {
        Rule::MaxWeight(most) => format!("Those who cross together may weigh at most {most} kg in all."),
        Rule::NoTorch(people) => format!("{} cannot carry the torch.", names(people)),
        Rule::Apart(pairs) => {
            let pairs: Vec<String> = pairs.iter().map(|&(one, other)| names(&[one, other])).collect();
            format!("Never on the bridge together: {}.", pairs.join("; "))
        }
        _ => rule.sentence(puzzle),
    }
}

/// Enough for the naive plan and for the fastest, with some to spare so that the grid gives nothing away.
fn rows(item: &Item) -> usize {
    let people = item.puzzle.people().len();
    let seats = if let Capacity::AtMost(seats) = item.puzzle.capacity() { seats } else { people };
    let trips = people.saturating_sub(1).div_ceil(seats.max(2) - 1);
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

fn write_answer(out: &mut impl Write, item: &Item, number: u64) -> Result<(), Error> {
    let long = long_class(item);
    writeln!(out, r#"<section class="answer{long}"><h2>Answer {number}: {}</h2>"#, answer(item))?;
    writeln!(out, "<ol class=\"schedule\">")?;
    for crossing in item.schedule.crossings() {
        let who = escaped(text::group(&item.puzzle, crossing.people.iter().copied()));
        writeln!(
            out,
            "<li>{who} {} {}, clock {}</li>",
            crossing.direction.arrow(),
            text::duration(&item.puzzle, crossing.time),
            crossing.elapsed
        )?;
    }
    writeln!(out, "</ol>\n<div>")?;
    for part in item.puzzle.explanation(&item.puzzle.solve()?, Budget::default())? {
        match part {
            Part::Sentence(sentence) => writeln!(out, "{}", escaped(sentence))?,
            Part::Cases(cases) => write_cases(out, &cases)?,
        }
    }
    Ok(writeln!(out, "</div>\n<p>{}</p></section>", facts(item))?)
}

fn write_cases(out: &mut impl Write, cases: &Cases) -> io::Result<()> {
    let headings = cases.headings.each_ref().map(escaped).join("<th>");
    writeln!(out, "<table class=\"cases\"><tr><th>{headings}")?;
    for case in &cases.rows {
        let cells = [&case.trips_without, &case.over, &case.returns, &case.at_least.to_string()].map(escaped);
        writeln!(out, "<tr{}><td>{}", if case.is_best { " class=\"best\"" } else { "" }, cells.join("<td>"))?;
    }
    writeln!(out, "</table>")
}

fn escaped(text: impl Display) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;")
}
