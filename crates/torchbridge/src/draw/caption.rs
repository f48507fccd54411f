//! The sentences that say what a drawing is of.

use crate::words::{people, short_list};
use crate::{Bank, Capacity, MoveSet, MovesUsed, PersonId, Puzzle};

/// Who crosses, and under which rules.
pub(super) fn puzzle(puzzle: &Puzzle) -> String {
    let unit = puzzle.unit();
    let timed = |person| match puzzle.given_name(person) {
        Some(name) => format!("{name} ({})", puzzle.time(person)),
        None => puzzle.time(person).to_string(),
    };
    let at_once = match puzzle.capacity() {
        Capacity::AtMost(most) => format!("The bridge holds {most}."),
        Capacity::Unlimited => "The bridge holds any number.".into(),
    };
    let mut sentences = vec![match puzzle.len() {
        0 => "Nobody is there.".into(),
        1..=7 => format!("Times in {unit}: {}.", short_list(puzzle.people().map(timed))),
        all => format!("There are {}.", people(all)),
    }];
    sentences.push(at_once);
    sentences.extend(puzzle.limit().map(|limit| format!("The torch burns for {limit} {unit}.")));
    if !puzzle.is_plain() {
        sentences.extend(house_rules(puzzle));
    }
    sentences.join(" ")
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
        MoveSet::Any => "Any legal move, never returning to a position.",
    };
    let warning = if moves.misses_optimum { " These moves hold no optimal schedule." } else { "" };
    format!("{set}{warning}")
}

/// Breaks `text` at spaces into lines no wider than `most`. A longer word gets a line to itself.
pub(super) fn wrap(text: &str, most: f64, width: impl Fn(&str) -> f64) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for word_end in text.match_indices(' ').map(|(space, _)| space).chain([text.len()]) {
        if end > start && width(&text[start..word_end]) > most {
            lines.push(&text[start..end]);
            start = end + 1;
        }
        end = word_end;
    }
    lines.push(&text[start..]);
    lines
}
