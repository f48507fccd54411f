//! The people and rules, with nothing solved.

use serde_json::json;
use torchbridge::Puzzle;

use super::{MOST_PEOPLE, MOST_PLAYERS, View, check_people, text};

/// What every view needs to know, and the puzzle file that links carry.
pub fn puzzle(puzzle: &Puzzle) -> View {
    check_people(puzzle, MOST_PEOPLE, "the page")
        .map_err(|refusal| refusal.with_help("`torchbridge solve` takes millions"))?;
    let people = puzzle.people().map(|person| {
        let (name, label) = (puzzle.name(person), puzzle.label(person));
        json!({
            "name": name,
            "named": name == label,
            "label": label,
            "time": puzzle.time(person).to_string(),
            "weight": text(puzzle.weight(person)),
            "carries_torch": puzzle.carries_torch(person),
            "start": puzzle.start(person),
            "goal": puzzle.goal(person),
        })
    });
    let apart = puzzle.apart().iter().map(|(one, other)| [one.index(), other.index()]);
    Ok(json!({
        "file": serde_json::to_string(puzzle)?,
        "title": puzzle.title(),
        "source": puzzle.source(),
        "unit": puzzle.unit(),
        "capacity": puzzle.capacity().to_string(),
        "limit": text(puzzle.limit()),
        "max_weight": text(puzzle.max_weight()),
        "apart": apart.collect::<Vec<_>>(),
        "torch": puzzle.torch(),
        "people": people.collect::<Vec<_>>(),
        "plain": puzzle.is_plain(),
        "playable": puzzle.people().len() <= MOST_PLAYERS,
    }))
}
