//! A first schedule at full capacity: the slowest who are left go next, with as many others as the rules allow.

use super::party::Party;
use crate::{Bank, PersonId, Puzzle, Referee, Schedule};

/// The best of a few such schedules, if one beats `start`, whose last crossing serves as the shuttle.
pub(super) fn improve(party: &Party, start: Schedule) -> Schedule {
    let shuttle = start.crossings().last().map_or(Vec::new(), |last| last.people.to_vec());
    let mut best = start;
    for quarter in 0..=4 {
        if let Some(&person) = party.people.get(party.len().saturating_sub(1) * quarter / 4)
            && let Some(greedy) = schedule(party, &shuttle, party.puzzle.ticks(person))
            && greedy.ticks() < best.ticks()
        {
            best = greedy;
        }
    }
    best
}

/// A group that takes up to `escorted` has an escort who brings the torch back. For a slower one, the shuttle does.
fn schedule(party: &Party, shuttle: &[PersonId], escorted: u64) -> Option<Schedule> {
    let puzzle = &party.puzzle;
    let mut referee = Referee::new(puzzle);
    let carries = |person: &PersonId| puzzle.carries_torch(*person);
    loop {
        let near: Vec<PersonId> =
            party.people.iter().copied().filter(|&one| referee.bank(one) == Bank::Near).collect();
        if referee.cross(near.iter().copied()).is_ok() {
            return Some(referee.into_schedule());
        }
        let escort =
            |person| near.iter().copied().filter(carries).find(|&one| puzzle.rule_on([person, one]).is_ok());
        let needed: Vec<PersonId> =
            near.iter().copied().filter(|one| !carries(one)).filter_map(escort).collect();
        let free = near.iter().rev().copied().filter(|one| !needed.contains(one) && !shuttle.contains(one));
        let slowest = free.clone().next()?;
        let unescorted = filled(puzzle, vec![slowest], free.clone());
        let may_shuttle = shuttle.iter().all(carries) && unescorted.iter().any(carries);
        let crossings = match escort(slowest).filter(|_| !may_shuttle || puzzle.ticks(slowest) <= escorted) {
            Some(escort) => vec![filled(puzzle, vec![slowest, escort], free), vec![escort]],
            None => vec![shuttle.to_vec(), shuttle[..1].to_vec(), unescorted, shuttle[1..].to_vec()],
        };
        crossings.into_iter().try_for_each(|group| referee.cross(group)).ok()?;
    }
}

/// `group`, and each of `others` in turn whom the rules let join it.
fn filled(
    puzzle: &Puzzle,
    mut group: Vec<PersonId>,
    others: impl Iterator<Item = PersonId>,
) -> Vec<PersonId> {
    group.sort_unstable();
    for other in others {
        if let Err(place) = group.binary_search(&other) {
            group.insert(place, other);
            if puzzle.breach(&group).is_some_and(|breach| breach.forbids_larger_groups()) {
                group.remove(place);
            }
        }
    }
    group
}
