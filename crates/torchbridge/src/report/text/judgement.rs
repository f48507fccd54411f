//! What `check` prints.

use std::io::{self, Write};

use super::schedule_table::Steps;
use super::{BAD, FAINT, Look, gap, group, style_of, summary};
use crate::check::{Judgement, Loss, Verdict};
use crate::words::counted;
use crate::{Puzzle, Reason, Schedule, Time};

/// The schedules that were found, where the answer lost time, and the verdict.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn judgement(out: &mut impl Write, look: Look, puzzle: &Puzzle, judgement: &Judgement) -> io::Result<()> {
    writeln!(out, "{}", summary(puzzle))?;
    if let Some(read) = judgement.read {
        writeln!(out, "Read from {}", lines(read.lines))?;
    }
    writeln!(out)?;
    if judgement.has_other_schedules() {
        writeln!(out, "The text has {}:", counted(judgement.schedules.len(), "plan", "plans"))?;
        for listed in &judgement.schedules {
            let total = listed.total.map(|total| format!(", {}", puzzle.duration(total))).unwrap_or_default();
            writeln!(out, "  {}: {}{total}", lines(listed.lines), listed.verdict)?;
        }
        writeln!(out)?;
    }
    if let Some(schedule) = judgement.schedule.as_ref().filter(|schedule| schedule.crossings().len() > 0) {
        write_losses(out, look, puzzle, schedule, judgement.losses.as_deref().unwrap_or_default())?;
        writeln!(out)?;
    }
    let style = style_of(judgement.verdict);
    look.paragraph(out, style, &format!("{}: {}.", judgement.verdict, grounds(puzzle, judgement)))?;
    if judgement.verdict == Verdict::Slower && judgement.losses.is_none() {
        let excuse = "The puzzle is too large to search for the crossings that lost the time.";
        look.paragraph(out, FAINT, excuse)?;
    }
    Ok(())
}

/// The schedule as a table, with a better group beside each crossing that lost time.
fn write_losses(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    schedule: &Schedule,
    losses: &[Loss],
) -> io::Result<()> {
    let steps = Steps::new(puzzle, schedule, look);
    let any_lost = losses.iter().any(|loss| loss.lost > Time::default());
    steps.write_heading(out, if any_lost { "Lost" } else { "" })?;
    // A space keeps the column's rule on a row that lost nothing.
    let blank = if any_lost { " " } else { "" };
    steps.write_rows(out, |index, crossing| {
        let Some(&Loss { lost, better: Some(better), .. }) = losses.get(index) else { return blank.into() };
        let lost = look.paint(BAD, puzzle.duration(lost));
        format!("{lost}; better: {} {}", group(puzzle, better.iter()), crossing.direction.arrow())
    })
}

fn lines([first, last]: [usize; 2]) -> String {
    if first == last { format!("line {first}") } else { format!("lines {first}–{last}") }
}

/// The sentence that follows the verdict.
pub fn grounds(puzzle: &Puzzle, judgement: &Judgement) -> String {
    let show = |time| super::total(time, puzzle.unit());
    let reason = judgement.reason.as_ref().map(Reason::labelled).unwrap_or_default();
    let grounds = match (judgement.verdict, judgement.total, judgement.optimum) {
        (Verdict::Optimal, Some(total), _) => format!("it takes {}, and nothing is faster", show(total)),
        (Verdict::Slower, Some(total), Some(best)) => {
            let more = gap(puzzle, total, best);
            format!("it takes {}, which is {more} more than the fastest, {}", show(total), show(best))
        }
        (Verdict::Legal, Some(total), _) => {
            let took = show(total);
            format!("it takes {took}, but the puzzle is too large to tell whether anything is faster")
        }
        (Verdict::RightTotal, Some(total), _) => format!("the fastest plan takes {}", show(total)),
        (Verdict::WrongTotal, Some(total), _) => format!("it says {}, but {reason}", show(total)),
        (Verdict::OverLimit, _, Some(best)) => format!("{reason}; the fastest takes {}", show(best)),
        _ => reason,
    };
    match judgement.claimed.zip(judgement.total).filter(|(claimed, total)| claimed != total) {
        Some((claimed, total)) => format!("{grounds}; you wrote {claimed}, but it takes {total}"),
        None => grounds,
    }
}
