//! Reasons that a puzzle is impossible which can be seen without a search, at any size.

use crate::{Bank, PersonId, Puzzle};

/// Why `puzzle` is impossible, in its own terms. `None` proves nothing.
pub(super) fn obstacle(puzzle: &Puzzle) -> Option<String> {
    let must_cross = puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person));
    let to_move = must_cross.clone().take(2).count();
    if to_move == 0 {
        return None;
    }
    if puzzle.seats() == 1 && to_move > 1 && must_cross.clone().all(|person| puzzle.goal(person) == Bank::Far)
    {
        return Some(
            "the bridge holds one person, so each one who goes over means one who must bring the torch back"
                .into(),
        );
    }
    if puzzle.is_plain() {
        return None;
    }
    let alone = |person| puzzle.breach(&[person]).filter(|breach| !breach.may_mend());
    if let Some((person, breach)) = must_cross.clone().find_map(|person| Some((person, alone(person)?))) {
        return Some(breach.describe(puzzle, &[person]));
    }
    let mut carriers: Vec<PersonId> =
        puzzle.people().filter(|&person| puzzle.carries_torch(person)).collect();
    if carriers.is_empty() {
        return Some("nobody can carry the torch".into());
    }
    let torch = puzzle.torch();
    if !carriers.iter().any(|&person| puzzle.start(person) == torch) {
        let deserted = puzzle.people().all(|person| puzzle.start(person) != torch);
        let problem = if deserted { "nobody is there" } else { "nobody there can carry it" };
        return Some(format!("the torch starts on the {torch} bank, and {problem}"));
    }
    // Lightest first, so that the first carrier tried nearly always settles it.
    carriers.sort_by_key(|&person| puzzle.weight(person));
    let has_escort = |person: PersonId| {
        carriers.iter().any(|&carrier| puzzle.breach(&[person.min(carrier), person.max(carrier)]).is_none())
    };
    let stranded =
        must_cross.into_iter().find(|&person| !puzzle.carries_torch(person) && !has_escort(person))?;
    Some(format!("{} cannot carry the torch, and may not cross with anyone who can", puzzle.name(stranded)))
}
