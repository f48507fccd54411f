//! Replays a written schedule, and finds where it lost time.

use super::answer::Found;
use super::{Judgement, Listed, Verdict, late, within_limits};
use crate::dispatch::Search;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::short_list;
use crate::{Budget, Crossing, Error, Group, MoveSet, PersonId, Puzzle, Reason, Referee, Result, Time};

/// What one crossing cost, beyond the best that could have been done there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// How much it raised the best total still reachable.
    pub lost: Time,
    /// A group that would have lost nothing, if this crossing lost something.
    pub better: Option<Group>,
}

/// A schedule that fails where a step may have been missed is only a fragment, and gives that doubt instead.
pub(super) fn judge(puzzle: &Puzzle, found: &Found, optimum: Option<Ticks>) -> Result<(Listed, Judgement)> {
    let written = found.written.as_ref().map_err(Error::clone)?;
    let mut referee = Referee::new(puzzle);
    let foul = written
        .crossings()
        .try_for_each(|(direction, group)| referee.cross_going(direction, group.iter().copied()))
        .err();
    let astray: Vec<PersonId> =
        puzzle.people().filter(|&person| referee.bank(person) != puzzle.goal(person)).collect();
    let schedule = referee.into_schedule();
    let step = foul.as_ref().map(|foul| foul.step);
    let (verdict, reason) = match foul {
        Some(foul) => (Verdict::Illegal, Some(Reason::new(puzzle, move |_, naming| foul.worded(naming)))),
        None if !astray.is_empty() => (Verdict::Unfinished, Some(not_across(puzzle, astray))),
        None if !puzzle.in_time(schedule.total()) => {
            (Verdict::OverLimit, late(puzzle, "it", schedule.total()))
        }
        None if optimum == Some(schedule.ticks()) => (Verdict::Optimal, None),
        None if optimum.is_some() => (Verdict::Slower, None),
        None => (Verdict::Legal, None),
    };
    if let (Verdict::Illegal | Verdict::Unfinished, Some(doubt)) = (verdict, &found.doubt) {
        return Err(doubt.clone());
    }
    let total = step.is_none().then(|| schedule.total());
    let optimum = optimum.map(|best| puzzle.to_time(best));
    let judgement =
        Judgement { total, optimum, step, reason, schedule: Some(schedule), ..Judgement::bare(verdict) };
    Ok((Listed { lines: found.lines, verdict, total }, judgement))
}

fn not_across(puzzle: &Puzzle, people: Vec<PersonId>) -> Reason {
    Reason::new(puzzle, move |puzzle, naming| {
        let names = short_list(people.iter().map(|&person| naming(puzzle, person)));
        format!("{names} {} still on the wrong bank", if people.len() == 1 { "is" } else { "are" })
    })
}

/// What each crossing lost, unless the puzzle is impossible or past the search limit.
pub(super) fn losses(
    puzzle: &Puzzle,
    of: &Judgement,
    search: Search,
    budget: Budget,
) -> Result<Option<Vec<Loss>>> {
    let (Some(schedule), Some(optimum)) = (&of.schedule, of.optimum) else { return Ok(None) };
    if matches!(of.verdict, Verdict::Optimal | Verdict::OverLimit) && schedule.total() == optimum {
        let searchable = Space::searchable(puzzle).and_then(|space| space.check_searchable(budget));
        return Ok(searchable.ok().map(|_| vec![Loss::default(); schedule.crossings().len()]));
    }
    let Some(remaining) = within_limits(search.into_remaining(MoveSet::Any))? else { return Ok(None) };
    let mut at = remaining.start();
    let loss = |crossing: Crossing| {
        let from = at;
        at = at.after(Group::of(crossing.people.iter().copied()));
        let lost =
            Ticks::from(puzzle.pace(crossing.people)) + remaining.ticks(at)? - remaining.ticks(from)?;
        Some(Loss {
            lost: puzzle.to_time(lost),
            better: (lost > 0).then(|| remaining.best_move(from)).flatten(),
        })
    };
    Ok(schedule.crossings().map(loss).collect())
}
