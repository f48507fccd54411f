//! What `check` prints for a class's answers to several puzzles.

use std::io::{self, Write};

use anstyle::Style;

use super::marks::{marked_column, on_one_line, tally, writer};
use super::table::{self, Column, Row};
use super::{Look, grounds};
use crate::check::{Judgement, Marks};
use crate::words::{and_list, commas};

/// A row for each pupil with a verdict for each puzzle, any answers that got none, and how the class did on each.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn set_marks(out: &mut impl Write, look: Look, set: &[Marks]) -> io::Result<()> {
    let Some(first) = set.first() else { return Ok(()) };
    let columns: Vec<_> = set.iter().map(|marks| marks.column).collect();
    let pupils: Vec<_> = first.answers.writers(&columns).map(|who| writer(&who)).collect();
    let names: Vec<_> = (1..=set.len()).map(|number| format!("Puzzle {number}")).collect();
    let rows = pupils.iter().enumerate().map(|(row, who)| {
        let verdicts = set.iter().map(|marks| marks.judgements[row].verdict.to_string());
        Row::plain([(row + 1).to_string(), who.clone()].into_iter().chain(verdicts).collect::<Vec<_>>())
    });
    let headings = [Column::right("No."), Column::left("Who")]
        .into_iter()
        .chain(names.iter().map(|name| Column::left(name)));
    table::write(out, look, headings.collect::<Vec<_>>(), &rows.collect::<Vec<_>>())?;
    for (name, marks) in names.iter().zip(set) {
        writeln!(out, "\n{name}. {}\n{}", marked_column(marks), tally(&marks.judgements))?;
        for ((who, one), words) in pupils.iter().zip(&marks.judgements).zip(marks.unread()) {
            if let Some(words) = words {
                writeln!(out, "  {who} wrote: {}\n    {}", on_one_line(words), grounds(&marks.puzzle, one))?;
            }
        }
    }
    writeln!(out)?;
    look.paragraph(out, Style::new().bold(), &hardest(set))
}

/// "The class found puzzle 5 hardest: 3 of 28 got it right."
pub fn hardest(set: &[Marks]) -> String {
    let is_right = |one: &&Judgement| one.verdict.is_correct() == Some(true);
    let right: Vec<_> = set.iter().map(|marks| marks.judgements.iter().filter(is_right).count()).collect();
    let fewest = right.iter().copied().min().unwrap_or(0);
    let hardest: Vec<_> =
        (1usize..).zip(&right).filter(|&(_, &right)| right == fewest).map(|(number, _)| number).collect();
    let share =
        format!("{} of {}", commas(fewest), commas(set.first().map_or(0, |marks| marks.judgements.len())));
    match hardest[..] {
        _ if hardest.len() == set.len() => {
            format!("No puzzle was harder than another: {share} got each right.")
        }
        [only] => format!("The class found puzzle {only} hardest: {share} got it right."),
        _ => format!("The class found puzzles {} hardest: {share} got each right.", and_list(hardest)),
    }
}
