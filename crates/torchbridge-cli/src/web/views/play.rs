//! The tables that make a puzzle playable with no rules in the page.

use std::collections::HashMap;

use serde_json::{Value, json};
use torchbridge::{Budget, Method, Person, Puzzle, PuzzleBuilder, Referee, Remaining};

use super::{MOST_PLAYERS, View, bits, check_people, number, text};

/// The referee's ruling on every group, and the time remaining and best move from every position.
pub fn play(puzzle: &Puzzle, budget: Budget) -> View {
    check_people(puzzle, MOST_PLAYERS, "Play")?;
    let table = Remaining::new(puzzle, budget)?;
    let mut positions: Vec<_> = table.positions().collect();
    positions.sort_unstable_by_key(|&position| number(position));
    let remaining = positions.iter().map(|&position| text(table.time(position)));
    let hints = positions.iter().map(|&position| table.best_move(position).map_or(0, bits));
    let (rulings, groups) = rulings(&lined_up(puzzle)?);
    let solution = puzzle.solve_by(Method::Auto, budget)?;
    Ok(json!({
        "start": number(table.start()),
        "remaining": remaining.collect::<Vec<_>>(),
        "hints": hints.collect::<Vec<_>>(),
        "rulings": rulings,
        "groups": groups,
        "status": solution.status.to_string(),
        "reason": solution.reason,
    }))
}

/// The distinct rulings, and which of them each group gets.
fn rulings(lined_up: &Puzzle) -> (Vec<Value>, Vec<usize>) {
    let (mut rulings, mut places) = (Vec::new(), HashMap::new());
    let groups = (0..1usize << lined_up.people().len()).map(|group| {
        let mut referee = Referee::new(lined_up);
        let crossed = referee.cross(lined_up.people().filter(|person| group >> person.index() & 1 == 1));
        let ruling = crossed.map(|()| referee.elapsed()).map_err(|foul| foul.reason);
        *places.entry(ruling).or_insert_with_key(|ruling| {
            rulings.push(match ruling {
                Ok(time) => json!({ "time": time.to_string() }),
                Err(reason) => json!({ "reason": reason }),
            });
            rulings.len() - 1
        })
    });
    let groups = groups.collect();
    (rulings, groups)
}

/// The same people and rules with everyone beside the torch, so that any group can be put to the referee.
fn lined_up(puzzle: &Puzzle) -> torchbridge::Result<Puzzle> {
    let apart = puzzle.apart().iter().map(|&(one, other)| (puzzle.name(one), puzzle.name(other)));
    let mut builder = PuzzleBuilder::in_unit(puzzle.unit()).capacity(puzzle.capacity()).apart(apart);
    for id in puzzle.people() {
        let person = Person::new(puzzle.time(id)).name(puzzle.name(id));
        builder.add(
            person.weight(puzzle.weight(id).unwrap_or_default()).carries_torch(puzzle.carries_torch(id)),
        )?;
    }
    match puzzle.max_weight() {
        Some(most) => builder.max_weight(most).build(),
        None => builder.build(),
    }
}
