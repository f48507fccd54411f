//! Puzzles on paper: all the questions, then the answer key, and last the proofs.
//!
//! Each writer goes through its `items` again for each part, so that memory does not grow with the key. It fails if an
//! item cannot be made or explained, or if `out` cannot be written, so its error type must hold both.

mod html;
mod key;
mod picture;

use std::io::{self, Write};

use anstyle::Style;
pub use html::{html, html_of_own};
use key::{Entry, Said};

use super::markdown;
use super::text::{Look, STRONG, sequence};
use crate::generate::Item;
use crate::{Error, Result};

/// Plain text, with each answer on a line, and then its hint and idea.
///
/// # Errors
///
/// If an item cannot be made or explained, or `out` cannot be written.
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
        let entry = Entry::generated(made?)?;
        let idea = entry.idea()?;
        writeln!(out)?;
        let paragraphs = [
            format!("{number}. {} {}", entry.answer, entry.facts),
            entry.solution.schedule.as_ref().map(|plan| sequence(&entry.puzzle, plan)).unwrap_or_default(),
            format!("Hint: {}", idea.hint),
            format!("The idea: {}", idea.sentences.join(" ")),
        ];
        paragraphs.iter().try_for_each(|paragraph| look.paragraph(out, Style::new(), paragraph))?;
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
    writeln!(out, "\n---\n\n# Answer key\n\nMade by torchbridge from {origin}.")?;
    let entries = (1..).zip(items.map(|made| Entry::generated(made?)));
    for (number, entry) in entries.clone() {
        let entry = entry?;
        let idea = entry.idea()?;
        writeln!(out, "\n## Answer {number}\n\n**{}** {}\n", entry.answer, entry.facts)?;
        writeln!(out, "**Hint:** {}\n\n**The idea:** {}\n", idea.hint, idea.sentences.join(" "))?;
        entry
            .solution
            .schedule
            .iter()
            .try_for_each(|plan| markdown::write_schedule(out, &entry.puzzle, plan))?;
    }
    writeln!(out, "\n# {}", key::PROOFS)?;
    let mut said = Said::default();
    for (number, entry) in entries {
        let proof = entry?.proof()?;
        if let Some(argument) = said.argument(&proof) {
            writeln!(out, "\n{argument}")?;
        }
        writeln!(out, "\n## For answer {number}")?;
        markdown::write_proof(out, &said.opening(&proof), &proof)?;
    }
    Ok(())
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
        let seed = made.seed;
        origins.push(match made.level.zip(made.split) {
            Some((level, split)) => format!("level {level}, {split} split, seed {seed}"),
            None if made.is_of_lesson => format!("lesson {seed}"),
            None => format!("seed {seed}"),
        });
        origins.dedup();
    }
    Ok(origins.join("; "))
}
