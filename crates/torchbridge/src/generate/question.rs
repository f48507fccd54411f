//! A generated puzzle in English.

use crate::words::{and_list, people};
use crate::{Capacity, PersonId, Puzzle, Rule};

/// The wording depends on the rules alone, never on the kind. A seed's questions are promised, so it cannot change.
pub(super) fn question(puzzle: &Puzzle) -> String {
    let unit = puzzle.unit();
    let each = |fact: &dyn Fn(PersonId) -> String| {
        and_list(puzzle.people().map(|person| format!("{} {}", puzzle.name(person), fact(person))))
    };
    let mut sentences = vec![
        format!("It is night, and {} with one torch must get from the near bank of a river to the far bank by a narrow bridge.", people(puzzle.len())),
        match puzzle.capacity() {
            Capacity::AtMost(most) => format!("The bridge holds at most {} at a time.", people(most)),
            Capacity::Unlimited => "Any number of people may be on the bridge at once.".into(),
        },
        format!("To cross in either direction, {}.", each(&|person| format!("takes {}", unit.spell(puzzle.time(person))))),
        "People who cross together walk at the pace of the slowest of them.".into(),
        "Every crossing needs the torch, which starts with them on the near bank and cannot be thrown, so someone must walk it back for the others.".into(),
        "Nobody may carry another person or stop part-way, anyone may cross more than once, and handing over the torch takes no time.".into(),
    ];
    for rule in puzzle.rules() {
        match rule {
            Rule::MaxWeight(most) => {
                let weights =
                    each(&|person| format!("weighs {} kg", puzzle.weight(person).unwrap_or_default()));
                sentences.push(format!(
                    "{weights}, and those who cross together may weigh at most {most} kg in all."
                ));
            }
            Rule::NoTorch(people) => sentences.push(format!(
                "{} cannot carry the torch, so every crossing must include someone else.",
                and_list(people.iter().map(|&person| puzzle.name(person)))
            )),
            Rule::Apart(pairs) => sentences.extend(pairs.iter().map(|&(one, other)| {
                let (one, other) = (puzzle.name(one), puzzle.name(other));
                format!("{one} and {other} never cross together, though they may wait on the same bank.")
            })),
            // These open and close the question.
            Rule::Capacity(_) | Rule::Limit(_) => {}
            // In a generated puzzle, everyone and the torch go from near to far.
            Rule::StartFar(_) | Rule::EndNear(_) | Rule::TorchFar => {}
        }
    }
    match puzzle.limit() {
        Some(limit) => sentences.extend([
            format!(
                "The torch burns for {}, and finishing at exactly that time is in time.",
                unit.spell(limit)
            ),
            "Find the fastest way to get everyone across in time, or say that it is impossible.".into(),
        ]),
        None => sentences.push("There is no time limit. Find the fastest way to get everyone across.".into()),
    }
    sentences.join(" ")
}
