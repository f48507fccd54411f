//! The naive plan of plain rules: the fastest escorts the others, and always comes back.

use crate::puzzle::Breach;
use crate::{Foul, Puzzle, Referee, Schedule};

/// That schedule, or the first rule that it breaks.
///
/// Groups are formed from the slowest down, and cross fastest group first.
pub(crate) fn schedule(puzzle: &Puzzle) -> Result<Schedule, Foul> {
    let mut referee = Referee::new(puzzle);
    if referee.is_finished() {
        return Ok(referee.into_schedule());
    }
    if let Some(apart) = puzzle.people().find(|&person| puzzle.start(person) != puzzle.torch()) {
        return Err(Foul::new(puzzle, 1, Breach::NaiveStart(apart), vec![apart]));
    }
    let mut others = puzzle.by_speed();
    let mut fastest = others.iter().take_while(|&&person| puzzle.ticks(person) == puzzle.ticks(others[0]));
    let place = fastest.position(|&person| puzzle.carries_torch(person)).unwrap_or(0);
    let escort = others.remove(place);
    let mut groups = others.rchunks((puzzle.seats() - 1).max(1)).rev();
    let first = groups.next().unwrap_or_default();
    referee.cross(first.iter().copied().chain([escort]))?;
    for group in groups {
        referee.cross([escort])?;
        referee.cross(group.iter().copied().chain([escort]))?;
    }
    match puzzle.people().find(|&person| referee.bank(person) != puzzle.goal(person)) {
        None => Ok(referee.into_schedule()),
        Some(astray) => {
            let last = referee.schedule().crossings().len();
            Err(Foul::new(puzzle, last, Breach::NaiveEnd(astray), vec![astray]))
        }
    }
}
