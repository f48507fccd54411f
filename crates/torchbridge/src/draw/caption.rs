//! The sentences that say what a drawing is of.

use crate::words::{people, short_list};
use crate::{Bank, Capacity, MoveSet, MovesUsed, PersonId, Puzzle, Time};

/// "17 min".
pub(super) fn time(puzzle: &Puzzle, time: Time) -> String {
    format!("{time} {}", puzzle.unit())
}

/// "Ann (1 min)", or "1 min" for someone who is called by their time.
pub(super) fn person(puzzle: &Puzzle, person: PersonId) -> String {
    let (label, takes) = (puzzle.label(person), puzzle.time(person));
    if label == takes.to_string() {
        time(puzzle, takes)
    } else {
        format!("{label} ({})", time(puzzle, takes))
    }
}

/// Sentences on who crosses, and under which rules.
pub(super) fn puzzle(puzzle: &Puzzle) -> Vec<String> {
    let at_once = match puzzle.capacity() {
        Capacity::AtMost(most) => format!("The bridge holds {most}."),
        Capacity::Unlimited => "The bridge holds any number.".into(),
    };
    let mut sentences = vec![match puzzle.len() {
        0 => "Nobody is there.".into(),
        1..=7 => format!("Crossing times: {}.", short_list(puzzle.people().map(|one| person(puzzle, one)))),
        all => format!("There are {}.", people(all)),
    }];
    sentences.push(at_once);
    sentences.extend(puzzle.limit().map(|limit| format!("The torch burns for {}.", time(puzzle, limit))));
    if !puzzle.is_plain() {
        sentences.extend(house_rules(puzzle));
    }
    sentences
}

fn house_rules(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let those = |rule: &str, applies: &dyn Fn(PersonId) -> bool| {
        let people: Vec<_> = puzzle.people().filter(|&person| applies(person)).collect();
        let list = short_list(people.iter().map(|&person| puzzle.label(person)));
        (!people.is_empty()).then(|| format!("{rule}: {list}."))
    };
    let weights = puzzle.people().map(|person| puzzle.weight(person).unwrap_or_default());
    let pairs = puzzle
        .apart()
        .iter()
        .map(|&(one, other)| format!("{} with {}", puzzle.label(one), puzzle.label(other)));
    [
        puzzle
            .max_weight()
            .map(|most| format!("A group may weigh {most}; they weigh {}.", short_list(weights))),
        (!puzzle.apart().is_empty()).then(|| format!("Never together: {}.", short_list(pairs))),
        those("Cannot carry the torch", &|person| !puzzle.carries_torch(person)),
        those("Starting on the far bank", &|person| puzzle.start(person) == Bank::Far),
        those("Ending on the near bank", &|person| puzzle.goal(person) == Bank::Near),
        (puzzle.torch() == Bank::Far).then(|| "The torch starts on the far bank.".into()),
    ]
    .into_iter()
    .flatten()
}

/// Which crossings were considered. It holds no user's text.
pub(super) fn moves(moves: MovesUsed) -> String {
    let set = match moves.set {
        MoveSet::Regular => "Regular moves: two or more over, one back.",
        MoveSet::Any => "Any legal move, but no schedule revisits a position.",
    };
    let warning = if moves.misses_optimum { " These moves hold no optimal schedule." } else { "" };
    format!("{set}{warning}")
}

/// Qualifies a finding that holds only within the move set.
pub(super) fn with_moves(finding: &str, moves: MovesUsed) -> String {
    if moves.misses_optimum { format!("{finding}, with {} moves only", moves.set) } else { finding.into() }
}
