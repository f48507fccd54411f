//! Schedules, one to a line.

use std::io::{self, Write};

use super::sequence;
use crate::explore::ListOptions;
use crate::words::counted;
use crate::{MovesUsed, Puzzle, Schedule};

/// A heading that says what was asked for, and then a line for each of the `schedules`.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn listing(
    out: &mut impl Write,
    puzzle: &Puzzle,
    options: ListOptions,
    moves: MovesUsed,
    schedules: impl Iterator<Item = Schedule>,
) -> io::Result<()> {
    let noun = if options.plans { "plan" } else { "schedule" };
    let which = match options.most() {
        Some(best) => {
            format!("The {}", counted(best, &format!("fastest {noun}"), &format!("fastest {noun}s")))
        }
        None if !options.only_optimal() => format!("Every {noun}"),
        None => format!("Every fastest {noun}"),
    };
    let within = options.within.map(|within| format!(" within {}", puzzle.duration(within)));
    writeln!(out, "# {which}{}, with {moves}", within.unwrap_or_default())?;
    for (schedule, number) in schedules.zip(1u64..) {
        let total = puzzle.duration(schedule.total());
        let late = if puzzle.in_time(schedule.total()) { "" } else { ", late" };
        writeln!(out, "Schedule {number} ({total}{late}): {}", sequence(puzzle, &schedule))?;
    }
    Ok(())
}
