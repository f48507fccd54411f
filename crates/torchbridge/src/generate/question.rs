//! A puzzle that was made to order, in English.

use crate::words::and_list;
use crate::{PersonId, Puzzle};

/// What holds in every generated puzzle.
pub(crate) const STANDING_RULES: [&str; 4] = [
    "It is night. Everyone starts on the near bank with one torch, and must reach the far bank by a narrow bridge.",
    "Each person has their own time, the same both ways. People who cross together walk at the pace of the slowest.",
    "Every crossing needs the torch, and someone who can carry it. It cannot be thrown, so someone must walk it back for the others.",
    "Nobody may carry another person or stop part-way. Anyone may cross more than once or share a bank, and handing over the torch takes no time.",
];

/// The wording depends on the rules alone, never on the kind.
pub(super) fn question(puzzle: &Puzzle) -> String {
    let each = |fact: &dyn Fn(PersonId) -> String| {
        and_list(puzzle.people().map(|person| format!("{} {}", puzzle.name(person), fact(person))))
    };
    let mut sentences = STANDING_RULES.map(String::from).to_vec();
    let takes = each(&|person| format!("takes {}", puzzle.unit().spell(puzzle.time(person))));
    sentences.push(format!("To cross, {takes}."));
    if puzzle.max_weight().is_some() {
        let weighs = each(&|person| format!("weighs {}", puzzle.weight(person).unwrap_or_default()));
        sentences.push(format!("In kilograms, {weighs}."));
    }
    sentences.extend(puzzle.rules().iter().map(|rule| rule.sentence(puzzle)));
    let task = match puzzle.limit() {
        Some(_) => {
            "Finishing just as the torch goes out is in time. Find the fastest way to get everyone across in time, or say that it is impossible."
        }
        None => "There is no time limit. Find the fastest way to get everyone across.",
    };
    format!("{} {task}", sentences.join(" "))
}
