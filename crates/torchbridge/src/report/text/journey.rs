//! What `journey` prints.

use std::io::{self, Write};

use crate::journey::{Bridge, Journey, JourneySolution};
use crate::words::{counted, short_list};
use crate::{Puzzle, Status};

use super::{BAD, GOOD, Look, STRONG, beside_limit, headline, schedule_table, summary};

/// Each bridge's schedule, and the whole journey's total.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn journey(
    out: &mut impl Write,
    look: Look,
    journey: &Journey,
    solved: &JourneySolution,
) -> io::Result<()> {
    let title = journey.title().map(|title| format!("{title} — ")).unwrap_or_default();
    writeln!(out, "Journey: {title}{}\n", counted(journey.bridges().len(), "bridge", "bridges"))?;
    let mut before = None;
    for (index, (bridge, solution)) in journey.bridges().iter().zip(&solved.bridges).enumerate() {
        let puzzle = &bridge.puzzle;
        let changes = before.replace(puzzle).map(|before| changes(before, puzzle)).unwrap_or_default();
        let heading = format!("Bridge {}, length {}{changes}", called(index, bridge), bridge.length);
        look.paragraph(out, STRONG, &heading)?;
        writeln!(out, "{}", summary(puzzle))?;
        if let Some(step) = bridge.rounding {
            writeln!(out, "Its times are rounded down, by less than {step} {} each.", puzzle.unit())?;
        }
        writeln!(out)?;
        if let Some(schedule) = &solution.schedule {
            schedule_table::write_with_banks(out, look, puzzle, schedule)?;
            writeln!(out)?;
        }
        writeln!(out, "{}\n", headline(puzzle, solution))?;
    }
    let is_in_time = solved.total.is_some_and(|total| journey.in_time(total));
    look.paragraph(out, if is_in_time { GOOD } else { BAD }, &journey_headline(journey, solved))
}

/// A journey's result in one sentence.
pub fn journey_headline(journey: &Journey, solved: &JourneySolution) -> String {
    let Some(total) = solved.total else {
        let bridges = journey.bridges().iter().zip(&solved.bridges).enumerate();
        let mut reasons = bridges.filter_map(|(index, (bridge, solution))| {
            Some(format!("bridge {}: {}", called(index, bridge), solution.reason.as_ref()?))
        });
        return format!("The journey is impossible at {}.", reasons.next().unwrap_or_default());
    };
    let show = |time| super::total(time, journey.unit());
    let took = show(total) + &beside_limit(total, journey.limit(), show);
    let rounded = |error| format!(" That total is rounded, and within {} of the true one.", show(error));
    let rounded = solved.max_error.map(rounded).unwrap_or_default();
    match solved.status {
        Status::Optimal => format!("The fastest journey takes {took}.{rounded}"),
        Status::OverLimit => format!("Not in time: the fastest journey takes {took}.{rounded}"),
        _ => format!("This journey takes {took}.{rounded} That does not prove it the fastest."),
    }
}

/// "2", or "2 (Rope bridge)".
fn called(index: usize, bridge: &Bridge) -> String {
    let name = bridge.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    format!("{}{name}", index + 1)
}

/// "; E leaves; F and G join".
fn changes(before: &Puzzle, now: &Puzzle) -> String {
    let only_in = |one: &Puzzle, other: &Puzzle, verb: &str| {
        let names: Vec<_> =
            one.people().map(|person| one.name(person)).filter(|name| other.find(name).is_none()).collect();
        match names.len() {
            0 => String::new(),
            1 => format!("; {} {verb}s", names[0]),
            _ => format!("; {} {verb}", short_list(names.iter())),
        }
    };
    only_in(before, now, "leave") + &only_in(now, before, "join")
}
