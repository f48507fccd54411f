//! A generated set for people: all the questions, and then the answer key.

mod html;
mod picture;
mod set;

use std::io::Write;

use anstyle::Style;
pub use html::write_html;
pub use set::Set;
use torchbridge::generate::{Item, Kind};
use torchbridge::{Budget, Direction};

use crate::Error;
use crate::text::{self, Look, STRONG};

// Each writer goes through the set twice, so that memory does not grow with the key.

pub fn write_text(out: &mut impl Write, look: Look, set: &Set) -> Result<(), Error> {
    for (made, number) in set.items()?.zip(1..) {
        look.paragraph(out, STRONG, &format!("Puzzle {number}"))?;
        look.paragraph(out, Style::new(), &made?.question)?;
        writeln!(out)?;
    }
    look.paragraph(out, STRONG, &format!("Answers ({})", set.origin()))?;
    for (made, number) in set.items()?.zip(1..) {
        let made = made?;
        let key = format!("{number}. {} {}", answer(&made), facts(&made));
        writeln!(out)?;
        look.paragraph(out, Style::new(), &key)?;
        look.paragraph(out, Style::new(), &text::sequence(&made.puzzle, &made.schedule))?;
    }
    Ok(())
}

pub fn write_markdown(out: &mut impl Write, set: &Set) -> Result<(), Error> {
    writeln!(
        out,
        "# Bridge and torch puzzles\n\nFor each puzzle, list who crosses, in order, and give the total time. If it cannot be done, say why."
    )?;
    for (made, number) in set.items()?.zip(1..) {
        writeln!(out, "\n## Puzzle {number}\n\n{}", made?.question)?;
    }
    writeln!(out, "\n---\n\n# Answer key\n\nMade by `torchbridge generate` from {}.", set.origin())?;
    for (made, number) in set.items()?.zip(1..) {
        let made = made?;
        let puzzle = &made.puzzle;
        writeln!(out, "\n## Answer {number}\n\n**{}** {}\n", answer(&made), facts(&made))?;
        writeln!(out, "| Step | Who | Way | Time | Clock |\n| ---: | --- | --- | ---: | ---: |")?;
        for (crossing, step) in made.schedule.crossings().zip(1..) {
            let who = text::group(puzzle, crossing.people.iter().copied());
            let way = if crossing.direction == Direction::Over { "over →" } else { "← back" };
            writeln!(out, "| {step} | {who} | {way} | {} | {} |", crossing.time, crossing.elapsed)?;
        }
        writeln!(out, "\n{}", puzzle.explain(&puzzle.solve()?, Budget::default())?.join(" "))?;
    }
    Ok(())
}

fn answer(made: &Item) -> String {
    let optimum = text::duration(&made.puzzle, made.optimum);
    match made.kind {
        Kind::Impossible => format!("Impossible in time: the fastest takes {optimum}."),
        _ => format!("{optimum}."),
    }
}

fn facts(made: &Item) -> String {
    let naive = match made.naive {
        None => "breaks a rule".into(),
        Some(naive) if naive == made.optimum => "takes just as long".into(),
        Some(naive) => format!("takes {}", text::duration(&made.puzzle, naive)),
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
