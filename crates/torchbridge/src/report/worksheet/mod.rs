//! Puzzles on paper: all the questions, and then the answer key.
//!
//! Each writer goes through its `items` twice, so that memory does not grow with the key. It fails if an item cannot be
//! made or explained, or if `out` cannot be written, so its error type must hold both.

mod html;
mod picture;

use std::collections::HashSet;
use std::io::{self, Write};

use anstyle::Style;
pub use html::{html, html_of_one};

use super::markdown;
use super::text::{Look, STRONG, beside_naive, sequence};
use crate::generate::{Item, Kind};
use crate::solve::Reasoning;
use crate::{Budget, Error, Puzzle, Result, Time};

/// Plain text, with each answer on a line.
///
/// # Errors
///
/// If an item cannot be made, or `out` cannot be written.
pub fn text<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    look: Look,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    let origin = questions::<E>(items.clone(), |number, made| {
        look.paragraph(out, STRONG, &format!("Puzzle {number}"))?;
        look.paragraph(out, Style::new(), &made.question)?;
        writeln!(out)
    })?;
    look.paragraph(out, STRONG, &format!("Answers ({origin})"))?;
    for (made, number) in items.zip(1..) {
        let made = made?;
        let key = format!("{number}. {} {}", answer(&made), facts(&made));
        writeln!(out)?;
        look.paragraph(out, Style::new(), &key)?;
        look.paragraph(out, Style::new(), &sequence(&made.puzzle, &made.schedule))?;
    }
    Ok(())
}

/// Markdown, with each answer as a table and explained.
///
/// # Errors
///
/// If an item cannot be made or explained, or `out` cannot be written.
pub fn markdown<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    writeln!(
        out,
        "# Bridge and torch puzzles\n\nFor each puzzle, list who crosses, in order, and give the total time. If it cannot be done, say why."
    )?;
    let write = |number, made: &Item| writeln!(out, "\n## Puzzle {number}\n\n{}", made.question);
    let origin = questions::<E>(items.clone(), write)?;
    writeln!(out, "\n---\n\n# Answer key\n\nMade by `torchbridge generate` from {origin}.")?;
    let mut said = Said::default();
    for (made, number) in items.zip(1..) {
        let made = made?;
        let puzzle = &made.puzzle;
        writeln!(out, "\n## Answer {number}\n\n**{}** {}\n", answer(&made), facts(&made))?;
        markdown::write_schedule(out, puzzle, &made.schedule)?;
        let why = puzzle.explain(&puzzle.solve()?, Budget::default())?;
        writeln!(out, "\n{}", why.idea().join(" "))?;
        markdown::write_proof(out, &said.opening(why.proof(), number), why.proof())?;
    }
    Ok(())
}

/// The reasoning that a key has given, so that it gives it once.
#[derive(Default)]
struct Said {
    /// The answer that says what a table of cases means.
    cases: Option<u64>,
    /// A sentence with no number in it is true of any puzzle.
    sentences: HashSet<String>,
}

impl Said {
    /// What is new in the part of an answer's explanation that comes before any table.
    fn opening(&mut self, Reasoning { before, cases, .. }: &Reasoning, number: u64) -> String {
        if cases.is_some() {
            let first = *self.cases.get_or_insert(number);
            if first < number {
                return format!("The reasoning is that of answer {first}.");
            }
        }
        let sentences = before.iter().flat_map(|some| some.split_inclusive(". ")).map(str::trim_end);
        let is_new = |one: &&str| one.contains(char::is_numeric) || self.sentences.insert((*one).into());
        sentences.filter(is_new).collect::<Vec<_>>().join(" ")
    }
}

/// Writes each item, and gives what made them: "seed 7", or "level 5, test split, seed 7", and so on for each level.
fn questions<E: From<Error> + From<io::Error>>(
    items: impl Iterator<Item = Result<Item>>,
    mut write: impl FnMut(u64, &Item) -> io::Result<()>,
) -> Result<String, E> {
    let mut origins = Vec::new();
    for (made, number) in items.zip(1..) {
        let made = made?;
        write(number, &made)?;
        let level =
            made.level.zip(made.split).map(|(level, split)| format!("level {level}, {split} split, "));
        origins.push(format!("{}seed {}", level.unwrap_or_default(), made.seed));
        origins.dedup();
    }
    Ok(origins.join("; "))
}

fn answer(made: &Item) -> String {
    let optimum = made.puzzle.duration(made.optimum);
    match made.kind {
        Kind::Impossible => format!("Impossible in time: the fastest takes {optimum}."),
        _ => format!("{optimum}."),
    }
}

fn naive(puzzle: &Puzzle, optimum: Time) -> String {
    beside_naive(puzzle, optimum, &puzzle.naive().map(|naive| naive.total()))
}

fn facts(made: &Item) -> String {
    let plan = if made.is_one_plan {
        ", all one plan: they differ only in the order of their crossings"
    } else {
        ""
    };
    let count = made
        .optimal_schedules
        .as_ref()
        .map_or(String::new(), |count| format!(" Fastest ways across: {count}{plan}."));
    format!("{}{count} Difficulty: {}.", naive(&made.puzzle, made.optimum), made.difficulty)
}
