//! What `solve` prints.

use std::cmp::Ordering;
use std::io::{self, Write};

use anstyle::Style;
use torchbridge::explanation::Part;
use torchbridge::{Foul, Method, Puzzle, Solution, Status, Time, WithinLimit};

use super::{BAD, GOOD, Look, STRONG, counted, duration, gap, number, schedule_table, sequence, summary};

/// A longer partial schedule is left to the JSON.
const SPELLED_OUT: usize = 60;

pub fn write(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    solution: &Solution,
    naive: &Result<Time, Foul>,
    explanation: &[Part],
) -> io::Result<()> {
    writeln!(out, "{}\n", summary(puzzle))?;
    let Some(schedule) = &solution.schedule else {
        return writeln!(out, "{}", look.paint(BAD, headline(puzzle, solution)));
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
    remarks.iter().flatten().try_for_each(|remark| look.paragraph(out, Style::new(), remark))?;
    super::explanation::write(out, look, puzzle, explanation)
}

/// The result in one sentence.
pub fn headline(puzzle: &Puzzle, solution: &Solution) -> String {
    let Some(total) = solution.total() else {
        return format!("Impossible: {}.", solution.labelled_reason(puzzle).unwrap_or_default());
    };
    let took = super::total(puzzle, total);
    let limit = puzzle.limit().map(|limit| {
        let (gap, shown) = (gap(puzzle, total, limit), duration(puzzle, limit));
        match total.cmp(&limit) {
            Ordering::Less => format!(", {gap} inside the limit of {shown}"),
            Ordering::Equal => ", exactly the limit".into(),
            Ordering::Greater => format!(", {gap} over the limit of {shown}"),
        }
    });
    let limit = limit.unwrap_or_default();
    match (solution.status, solution.lower_bound) {
        (Status::Optimal, _) => format!("Fastest: {took}{limit}."),
        (Status::OverLimit, _) => format!("Not in time: the fastest takes {took}{limit}."),
        (_, Some(bound)) => format!(
            "Found by the {} method: {took}{limit}. Nothing beats {}, so this is within {} of the fastest.",
            solution.method,
            duration(puzzle, bound),
            gap(puzzle, total, bound)
        ),
        _ => format!(
            "Found by the {} method: {took}{limit}. This does not prove it the fastest.",
            solution.method
        ),
    }
}

fn within_limit(puzzle: &Puzzle, WithinLimit { people, schedule, .. }: &WithinLimit) -> String {
    let most = format!(
        "By the limit, at most {} of the {} can be on their goal bank",
        number(*people),
        counted(puzzle.people().len(), "person", "people")
    );
    let took = duration(puzzle, schedule.total());
    match schedule.crossings().map(|crossing| crossing.people.len()).sum() {
        0 if *people == 0 => "Nobody can reach their goal bank by the limit.".into(),
        0 => format!("{most}, as at the start."),
        1..=SPELLED_OUT => format!("{most}, after {took}: {}", sequence(puzzle, schedule)),
        _ => format!("{most}, after {took}; --format json gives that schedule."),
    }
}

fn beside_naive(puzzle: &Puzzle, total: Time, naive: &Result<Time, Foul>) -> String {
    let outcome = match naive {
        Err(foul) => format!("breaks a rule at {}", foul.labelled(puzzle)),
        Ok(naive) if *naive == total => "takes just as long".into(),
        Ok(naive) => {
            let side = if *naive > total { "more" } else { "less" };
            format!("takes {}, which is {} {side}", super::total(puzzle, *naive), gap(puzzle, *naive, total))
        }
    };
    format!("The naive plan, in which the fastest escorts everyone, {outcome}.")
}

fn work(solution: &Solution) -> Option<String> {
    let (work, moves) = (effort(solution), solution.moves);
    match solution.method {
        Method::Matching => {
            Some("A weighted matching of who crosses with whom proves it the fastest.".into())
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

/// What a method's work is counted in, for one and for many.
pub fn work_unit(method: Method) -> (&'static str, &'static str) {
    match method {
        Method::Dijkstra | Method::AStar => ("position", "positions"),
        Method::Trips => ("part", "parts"),
        Method::Exhaustive => ("node", "nodes"),
        Method::Random { .. } => ("trial", "trials"),
        _ => ("crossing", "crossings"),
    }
}

/// "30 positions".
pub fn effort(solution: &Solution) -> String {
    let (one, many) = work_unit(solution.method);
    counted(solution.work, one, many)
}
