//! A schedule as UVa 10037 writes it: a crossing on each line, with people known by their times.

use std::fmt::Write;

use crate::check::answer::mentions::MentionResolver;
use crate::error::quoted;
use crate::{PersonId, Puzzle, Referee, Schedule};

pub(super) fn write(output: &mut String, puzzle: &Puzzle, schedule: &Schedule) {
    for crossing in schedule.crossings() {
        let slower = crossing.time;
        let faster = crossing.people.iter().map(|&person| puzzle.time(person)).min();
        let _ = match faster.filter(|_| crossing.people.len() == 2) {
            Some(faster) => writeln!(output, "{faster} {slower}"),
            None => writeln!(output, "{slower}"),
        };
    }
}

/// Replays numbered `lines` until everyone is over, and gives the first fault.
pub(super) fn replay<'a>(
    puzzle: &Puzzle,
    expected: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), String> {
    let mut resolver = MentionResolver::new(puzzle);
    let mut referee = Referee::new(puzzle);
    while !referee.is_finished() {
        let (number, line) = lines.next().ok_or("the output ends before everyone is across")?;
        let mention = |token: &str| match token.parse::<u64>() {
            Ok(time) => {
                resolver.by_time(time.into()).map_err(|_| format!("line {number}: nobody takes {time}"))
            }
            Err(_) => Err(format!("line {number}: {} is not a time", quoted(token))),
        };
        let group = line.split_ascii_whitespace().take(3).map(mention).collect::<Result<Vec<_>, _>>()?;
        let people = resolver.cross(None, &group);
        if let Err(foul) = referee.cross(people.iter().copied()) {
            return Err(format!("line {number}: crossing {}: {}", foul.step, why_refused(&referee, people)));
        }
    }
    let total = referee.elapsed().to_string();
    if total == expected { Ok(()) } else { Err(format!("the crossings take {total}, not {expected}")) }
}

/// Why `people` may not cross now, in the words of a judge that knows them only by their times.
fn why_refused(referee: &Referee, people: &[PersonId]) -> String {
    if people.len() > 2 {
        return "more than two people cross".into();
    }
    let puzzle = referee.puzzle();
    let bank = referee.torch();
    let is_there = |person| referee.bank(person) == bank;
    let missing = people.iter().copied().find(|&person| !is_there(person)).unwrap_or(people[0]);
    let time = puzzle.time(missing);
    if puzzle.people().any(|person| is_there(person) && puzzle.time(person) == time) {
        format!("only one person on the {bank} bank takes {time}")
    } else {
        format!("nobody on the {bank} bank takes {time}")
    }
}
