//! What `solve` prints.

use std::io::{self, Write};

use anstyle::Style;

use super::{BAD, GOOD, Look, STRONG, beside_limit, gap, schedule_table, sequence, summary};
use crate::solve::{Explanation, WithinLimit};
use crate::words::{commas, counted, people, sentence};
use crate::{Method, NoNaivePlan, Puzzle, Reason, Solution, Status, Time};

/// A longer partial schedule is left to the JSON.
const SPELLED_OUT: usize = 60;

/// The schedule as a table, beside the naive plan's total, and then any explanation.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn solution(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    solution: &Solution,
    naive: &Result<Time, NoNaivePlan>,
    explanation: Option<&Explanation>,
) -> io::Result<()> {
    writeln!(out, "{}\n", summary(puzzle))?;
    let Some(schedule) = &solution.schedule else {
        writeln!(out, "{}", look.paint(BAD, headline(puzzle, solution)))?;
        // Without a search's steps, the explanation would only say that again.
        if let Some(why) = explanation
            && !solution.steps.is_empty()
        {
            super::explanation::write(out, look, puzzle, why)?;
        }
        return Ok(());
    };
    schedule_table::write_with_banks(out, look, puzzle, schedule)?;
    writeln!(out)?;
    let total = schedule.total();
    let style = match solution.status {
        _ if !puzzle.in_time(total) => BAD,
        Status::Optimal => GOOD,
        _ => STRONG,
    };
    look.paragraph(out, style, &headline(puzzle, solution))?;
    let remarks = [
        solution.within_limit.as_ref().map(|within| within_limit(puzzle, within)),
        (solution.method != Method::Naive && schedule.crossings().len() > 0)
            .then(|| beside_naive(puzzle, total, naive)),
        work(solution),
    ];
    for remark in remarks.iter().flatten() {
        look.paragraph(out, Style::new(), remark)?;
    }
    if let Some(why) = explanation {
        super::explanation::write(out, look, puzzle, why)?;
    }
    Ok(())
}

/// A solution in one sentence.
pub fn headline(puzzle: &Puzzle, solution: &Solution) -> String {
    let Some(total) = solution.total() else {
        let reason = solution.reason.as_ref().map(Reason::labelled).unwrap_or_default();
        return format!("Impossible: {reason}.");
    };
    let took = super::total(total, puzzle.unit());
    let limit = beside_limit(total, puzzle.limit(), |time| puzzle.duration(time));
    let found = format!("Found by the {} method: {took}{limit}.", solution.method);
    match (solution.status, solution.lower_bound) {
        (Status::Optimal, _) => format!("Fastest: {took}{limit}."),
        (Status::OverLimit, _) => format!("Not in time: the fastest takes {took}{limit}."),
        (_, Some(bound)) => {
            let least = puzzle.duration(bound);
            let gap = gap(puzzle, total, bound);
            format!("{found} Nothing beats {least}, so this is within {gap} of the fastest.")
        }
        _ => format!("{found} This does not prove it the fastest."),
    }
}

fn within_limit(puzzle: &Puzzle, WithinLimit { people: arrived, schedule, .. }: &WithinLimit) -> String {
    let all = people(puzzle.len());
    let most = format!("By the limit, at most {} of the {all} can be on their goal bank", commas(arrived));
    let took = puzzle.duration(schedule.total());
    match schedule.crossings().map(|crossing| crossing.people.len()).sum() {
        0 if *arrived == 0 => "Nobody can reach their goal bank by the limit.".into(),
        0 => format!("{most}, as at the start."),
        1..=SPELLED_OUT => format!("{most}, after {took}: {}", sequence(puzzle, schedule)),
        _ => format!("{most}, after {took}; the JSON gives that schedule."),
    }
}

pub(crate) fn beside_naive(puzzle: &Puzzle, total: Time, naive: &Result<Time, NoNaivePlan>) -> String {
    let outcome = match naive {
        Err(why) => return sentence(&why.labelled()),
        Ok(naive) if *naive == total => "takes just as long".into(),
        Ok(naive) => {
            let side = if *naive > total { "more" } else { "less" };
            let took = super::total(*naive, puzzle.unit());
            format!("takes {took}, which is {} {side}", gap(puzzle, *naive, total))
        }
    };
    let what = if puzzle.has_house_rules() {
        "the torch always comes straight back"
    } else {
        "the fastest escorts everyone"
    };
    format!("The naive plan, in which {what}, {outcome}.")
}

fn work(solution: &Solution) -> Option<String> {
    let work = effort(solution);
    let moves = solution.moves;
    match solution.method {
        Method::Matching => {
            Some("No way of pairing people up saves more time, which proves it the fastest.".into())
        }
        Method::Trips if solution.work > 0 => Some(format!("The trip equations were solved in {work}.")),
        Method::Dijkstra => Some(format!("A shortest-path search over any legal moves settled {work}.")),
        Method::AStar => Some(format!("The A* search over any legal moves settled {work}.")),
        Method::Exhaustive => Some(format!("The whole tree of {moves} moves has {work}.")),
        Method::Random { seed, .. } => {
            Some(format!("It is the best of {work} with {moves} moves, from seed {seed}."))
        }
        _ => None,
    }
}

/// What a method's work is counted in.
pub(crate) struct WorkUnit {
    one: &'static str,
    pub(crate) many: &'static str,
}

pub(crate) fn work_unit(method: Method) -> WorkUnit {
    match method {
        Method::Dijkstra | Method::AStar => WorkUnit { one: "position", many: "positions" },
        Method::Trips => WorkUnit { one: "part", many: "parts" },
        Method::Exhaustive => WorkUnit { one: "node", many: "nodes" },
        Method::Random { .. } => WorkUnit { one: "trial", many: "trials" },
        _ => WorkUnit { one: "crossing", many: "crossings" },
    }
}

/// "30 positions".
pub(super) fn effort(solution: &Solution) -> String {
    let WorkUnit { one, many } = work_unit(solution.method);
    counted(solution.work, one, many)
}
