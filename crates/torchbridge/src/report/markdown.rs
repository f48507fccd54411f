//! Results as Markdown, for a blog or a handout.

use std::io::{self, Write};

use super::text::{beside_naive, group, headline, summary};
use crate::solve::{Cases, Explanation, Reasoning};
use crate::{Direction, Method, NoNaivePlan, Puzzle, Schedule, Solution, Time};

/// The puzzle, the schedule as a table, how it compares with the naive plan, and then any idea and proof.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn solution(
    out: &mut impl Write,
    puzzle: &Puzzle,
    solution: &Solution,
    naive: &Result<Time, NoNaivePlan>,
    explanation: Option<&Explanation>,
) -> io::Result<()> {
    writeln!(out, "{}\n", as_text(&summary(puzzle)))?;
    let schedule = solution.schedule.as_ref().filter(|schedule| schedule.crossings().len() > 0);
    if let Some(schedule) = schedule {
        write_schedule(out, puzzle, schedule)?;
        writeln!(out)?;
    }
    writeln!(out, "**{}**", as_text(&headline(puzzle, solution)))?;
    if let Some(schedule) = schedule.filter(|_| solution.method != Method::Naive) {
        writeln!(out, "{}", as_text(&beside_naive(puzzle, schedule.total(), naive)))?;
    }
    let Some(why) = explanation else { return Ok(()) };
    writeln!(out, "\n## The idea\n\n{}", as_text(&why.idea().join(" ")))?;
    if let Some(turns) = why.turns() {
        writeln!(out, "\n## The search\n\n{}\n", as_text(&turns.rules.join(" ")))?;
        turns.turns.iter().try_for_each(|turn| writeln!(out, "- {}", as_text(&turn.sentence)))?;
    }
    if !why.proof().is_empty() {
        writeln!(out, "\n## The proof")?;
        write_proof(out, &why.proof().before.join(" "), why.proof())?;
    }
    Ok(())
}

pub(super) fn write_schedule(out: &mut impl Write, puzzle: &Puzzle, schedule: &Schedule) -> io::Result<()> {
    writeln!(out, "| Step | Who | Way | Time | Clock |\n| ---: | --- | --- | ---: | ---: |")?;
    for (crossing, step) in schedule.crossings().zip(1u64..) {
        let who = as_text(&group(puzzle, crossing.people.iter().copied()));
        let way = if crossing.direction == Direction::Over { "over →" } else { "← back" };
        writeln!(out, "| {step} | {who} | {way} | {} | {} |", crossing.time, crossing.elapsed)?;
    }
    Ok(())
}

/// `opening` stands in for the sentences before the table.
pub(super) fn write_proof(out: &mut impl Write, opening: &str, proof: &Reasoning) -> io::Result<()> {
    if !opening.is_empty() {
        writeln!(out, "\n{}", as_text(opening))?;
    }
    if let Some(cases) = &proof.cases {
        write_cases(out, cases)?;
    }
    if !proof.after.is_empty() {
        writeln!(out, "\n{}", as_text(&proof.after.join(" ")))?;
    }
    Ok(())
}

fn write_cases(out: &mut impl Write, cases: &Cases) -> io::Result<()> {
    let headings = cases.headings.each_ref().map(|heading| as_text(heading));
    writeln!(out, "\n| {} |\n| --- | --- | --- | ---: |", headings.join(" | "))?;
    for case in &cases.rows {
        writeln!(out, "| {} | {} | {} | {} |", case.trips_without, case.over, case.returns, case.at_least)?;
    }
    Ok(())
}

/// One line, with a backslash before whatever could be markup. A name may open a paragraph, so that includes lists.
pub(super) fn as_text(line: &str) -> String {
    let digits = line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut text = String::with_capacity(line.len());
    for (at, c) in line.char_indices() {
        let opens_list = at == digits && "-+.)".contains(c) && line[at + 1..].starts_with(' ');
        if opens_list || "\\`*_[]<>|&~#$".contains(c) {
            text.push('\\');
        }
        text.push(c);
    }
    text
}
