//! A generated puzzle in English.

use crate::words::{and_list, people};
use crate::{Capacity, Puzzle};

/// The wording depends on the rules alone, never on the kind.
pub(super) fn question(puzzle: &Puzzle) -> String {
    let unit = puzzle.unit();
    let each = |fact: &dyn Fn(crate::PersonId) -> String| {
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
    if let Some(most) = puzzle.max_weight() {
        let weights = each(&|person| format!("weighs {} kg", puzzle.weight(person).unwrap_or_default()));
        sentences
            .push(format!("{weights}, and those who cross together may weigh at most {most} kg in all."));
    }
    let no_torch: Vec<_> = puzzle
        .people()
        .filter(|&person| !puzzle.carries_torch(person))
        .map(|person| puzzle.name(person))
        .collect();
    if !no_torch.is_empty() {
        sentences.push(format!(
            "{} cannot carry the torch, so every crossing must include someone else.",
            and_list(no_torch)
        ));
    }
    sentences.extend(puzzle.apart().iter().map(|&(one, other)| {
        format!(
            "{} and {} never cross together, though they may wait on the same bank.",
            puzzle.name(one),
            puzzle.name(other)
        )
    }));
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
