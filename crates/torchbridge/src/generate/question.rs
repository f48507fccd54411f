//! A puzzle that was made to order, in English.

use crate::words::and_list;
use crate::{PersonId, Puzzle, Rule};

/// What holds in every generated puzzle.
pub(crate) const STANDING_RULES: [&str; 4] = [
    "It is night. Everyone starts on the near bank with one torch, and must reach the far bank by a narrow bridge.",
    "Each person has their own time, the same both ways. People who cross together walk at the pace of the slowest.",
    "Every crossing needs the torch. It cannot be thrown, so someone must walk it back for the others.",
    "Nobody may carry another person or stop part-way. Anyone may cross more than once, and handing over the torch takes no time.",
];

/// A rule's sentence, and the answer to what a careful reader would ask about it.
pub(crate) fn in_full(rule: &Rule, puzzle: &Puzzle) -> String {
    let more = match rule {
        Rule::Limit(_) => " Finishing just as it goes out is in time.",
        Rule::NoTorch(_) => " Every crossing needs someone who can.",
        Rule::Apart(_) => " They may wait on a bank together.",
        _ => "",
    };
    rule.sentence_listing(usize::MAX, puzzle) + more
}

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
    // The limit comes last, beside the task that speaks of it.
    let (limit, others): (Vec<_>, Vec<_>) =
        puzzle.rules().iter().partition(|rule| matches!(rule, Rule::Limit(_)));
    sentences.extend(others.iter().chain(&limit).map(|rule| in_full(rule, puzzle)));
    let task = match puzzle.limit() {
        Some(_) => "Find the fastest way to get everyone across in time, or say that it is impossible.",
        None => "There is no time limit. Find the fastest way to get everyone across.",
    };
    format!("{} {task}", sentences.join(" "))
}
