//! A generated set for people: all the questions, and then the answer key.
//!
//! Each writer goes through its `items` twice, so that memory does not grow with the key. It fails if an item cannot be
//! made or explained, or if `out` cannot be written, so its error type must hold both.

mod html;
mod picture;

use std::fmt;
use std::io::{self, Write};

use anstyle::Style;
pub use html::html;

use super::text::{Look, STRONG, group, sequence};
use crate::generate::{Item, Kind};
use crate::{Budget, Direction, Error, Result};

/// Plain text, with each answer on a line.
pub fn text<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    look: Look,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    let mut origin = Origin::default();
    for (made, number) in items.clone().zip(1..) {
        let made = made?;
        look.paragraph(out, STRONG, &format!("Puzzle {number}"))?;
        look.paragraph(out, Style::new(), &made.question)?;
        writeln!(out)?;
        origin.add(&made);
    }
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
pub fn markdown<E: From<Error> + From<io::Error>>(
    out: &mut impl Write,
    items: impl Iterator<Item = Result<Item>> + Clone,
) -> Result<(), E> {
    writeln!(
        out,
        "# Bridge and torch puzzles\n\nFor each puzzle, list who crosses, in order, and give the total time. If it cannot be done, say why."
    )?;
    let mut origin = Origin::default();
    for (made, number) in items.clone().zip(1..) {
        let made = made?;
        writeln!(out, "\n## Puzzle {number}\n\n{}", made.question)?;
        origin.add(&made);
    }
    writeln!(out, "\n---\n\n# Answer key\n\nMade by `torchbridge generate` from {origin}.")?;
    for (made, number) in items.zip(1..) {
        let made = made?;
        let puzzle = &made.puzzle;
        writeln!(out, "\n## Answer {number}\n\n**{}** {}\n", answer(&made), facts(&made))?;
        writeln!(out, "| Step | Who | Way | Time | Clock |\n| ---: | --- | --- | ---: | ---: |")?;
        for (crossing, step) in made.schedule.crossings().zip(1..) {
            let who = group(puzzle, crossing.people.iter().copied());
            let way = if crossing.direction == Direction::Over { "over →" } else { "← back" };
            writeln!(out, "| {step} | {who} | {way} | {} | {} |", crossing.time, crossing.elapsed)?;
        }
        writeln!(out, "\n{}", puzzle.explain(&puzzle.solve()?, Budget::default())?.join(" "))?;
    }
    Ok(())
}

/// What made some items: "seed 7", or "level 5, test split, seed 7", and so on for each level.
#[derive(Default)]
struct Origin(Vec<String>);

impl Origin {
    fn add(&mut self, made: &Item) {
        let level =
            made.level.zip(made.split).map(|(level, split)| format!("level {level}, {split} split, "));
        self.0.push(format!("{}seed {}", level.unwrap_or_default(), made.seed));
        self.0.dedup();
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.join("; "))
    }
}

fn answer(made: &Item) -> String {
    let optimum = made.puzzle.duration(made.optimum);
    match made.kind {
        Kind::Impossible => format!("Impossible in time: the fastest takes {optimum}."),
        _ => format!("{optimum}."),
    }
}

fn facts(made: &Item) -> String {
    let naive = match made.naive {
        None => "breaks a rule".into(),
        Some(naive) if naive == made.optimum => "takes just as long".into(),
        Some(naive) => format!("takes {}", made.puzzle.duration(naive)),
    };
    let plan = if made.is_one_plan {
        ", all one plan: they differ only in the order of their crossings"
    } else {
        ""
    };
    let count = made
        .optimal_schedules
        .as_ref()
        .map_or(String::new(), |count| format!(" Fastest schedules: {count}{plan}."));
    format!(
        "The naive plan, in which the fastest escorts everyone, {naive}.{count} Difficulty: {}.",
        made.difficulty
    )
}
