//! What `journey` prints.

use std::cmp::Ordering;
use std::io::{self, Write};

use torchbridge::journey::{Bridge, Journey, JourneySolution};
use torchbridge::words::{about, short_list};
use torchbridge::{Puzzle, Status, Time};

use super::{BAD, GOOD, Look, STRONG, counted, schedule_table, solution, summary};

pub fn write(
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
        look.paragraph(
            out,
            STRONG,
            &format!("Bridge {}, length {}{changes}", called(index, bridge), bridge.length),
        )?;
        writeln!(out, "{}", summary(puzzle))?;
        if let Some(step) = bridge.rounding {
            writeln!(out, "Its times are rounded down, by less than {step} {} each.", puzzle.unit())?;
        }
        writeln!(out)?;
        if let Some(schedule) = &solution.schedule {
            schedule_table::write_with_banks(out, look, puzzle, schedule)?;
            writeln!(out)?;
        }
        writeln!(out, "{}\n", solution::headline(puzzle, solution))?;
    }
    let is_in_time = solved.total.is_some_and(|total| journey.in_time(total));
    look.paragraph(out, if is_in_time { GOOD } else { BAD }, &headline(journey, solved))
}

/// The result in one sentence.
pub fn headline(journey: &Journey, solved: &JourneySolution) -> String {
    let Some(total) = solved.total else {
        let bridges = journey.bridges().iter().zip(&solved.bridges).enumerate();
        let mut reasons = bridges.filter_map(|(index, (bridge, solution))| {
            Some(format!("bridge {}: {}", called(index, bridge), solution.reason.as_ref()?))
        });
        return format!("The journey is impossible at {}.", reasons.next().unwrap_or_default());
    };
    let show = |time: Time| {
        let about = about(time).map(|near| format!(" (about {near})")).unwrap_or_default();
        format!("{time} {}{about}", journey.unit())
    };
    let limit = journey.limit().map(|limit| {
        let gap =
            total.max(limit).checked_sub(total.min(limit)).map(|gap| show(gap) + " ").unwrap_or_default();
        match total.cmp(&limit) {
            Ordering::Less => format!(", {gap}inside the limit of {}", show(limit)),
            Ordering::Equal => ", exactly the limit".into(),
            Ordering::Greater => format!(", {gap}over the limit of {}", show(limit)),
        }
    });
    let took = show(total) + &limit.unwrap_or_default();
    let rounded = solved
        .max_error
        .map(|error| format!(" That total is rounded, and within {} of the true one.", show(error)));
    let rounded = rounded.unwrap_or_default();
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
