//! A generated set for people: all the questions, and then the answer key.
//!
//! Each writer goes through its `items` twice, so that memory does not grow with the key. It fails if an item cannot be
//! made or explained, or if `out` cannot be written, so its error type must hold both.

mod html;
mod picture;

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
    let mut origin = String::new();
    for (made, number) in items.clone().zip(1..) {
        let made = made?;
        look.paragraph(out, STRONG, &format!("Puzzle {number}"))?;
        look.paragraph(out, Style::new(), &made.question)?;
        writeln!(out)?;
        origin = origin_of(&made);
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
    let mut origin = String::new();
    for (made, number) in items.clone().zip(1..) {
        let made = made?;
        writeln!(out, "\n## Puzzle {number}\n\n{}", made.question)?;
        origin = origin_of(&made);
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

/// "seed 7", or "level 5, test split, seed 7".
fn origin_of(made: &Item) -> String {
    let level = made.level.zip(made.split).map(|(level, split)| format!("level {level}, {split} split, "));
    format!("{}seed {}", level.unwrap_or_default(), made.seed)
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
    let count = made
        .optimal_schedules
        .as_ref()
        .map_or(String::new(), |count| format!(" Fastest schedules: {count}."));
    format!(
        "The naive plan, in which the fastest escorts everyone, {naive}.{count} Difficulty: {}.",
        made.difficulty
    )
}
