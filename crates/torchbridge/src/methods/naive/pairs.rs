//! The naive plan when two cross at a time, as a least spanning tree.
//!
//! Everyone but one is taken over by an escort, who comes straight back, and who must be taken over later. So the
//! escorts form a tree, in which those who cannot cross alone are leaves. Give each pair the length of its crossing
//! plus both its members' times. A plan's total is then its tree's length less everyone's times, whoever goes last.

use crate::puzzle::Ticks;
use crate::{PersonId, Puzzle};

/// Someone, and who takes them over.
#[derive(Clone, Copy)]
struct Escorted {
    person: PersonId,
    escort: PersonId,
}

/// The groups that cross in turn, or `None` if there is no naive plan.
pub(super) fn groups(puzzle: &Puzzle) -> Option<Vec<Vec<PersonId>>> {
    let (escorts, others): (Vec<_>, Vec<_>) =
        puzzle.by_speed().into_iter().partition(|&person| puzzle.breach(&[person]).is_none());
    let mut tree = least_tree(puzzle, &escorts)?;
    for person in others {
        // The escorts are in order of speed, so the first who may go is the best.
        let escort = *escorts.iter().find(|&&escort| length(puzzle, person, escort).is_some())?;
        tree.push(Escorted { person, escort });
    }
    Some(in_order(puzzle, tree))
}

/// A pair's length in the tree, if they may cross together.
fn length(puzzle: &Puzzle, one: PersonId, other: PersonId) -> Option<Ticks> {
    let pair = [one.min(other), one.max(other)];
    let times = [puzzle.pace(&pair), puzzle.ticks(one), puzzle.ticks(other)];
    puzzle.breach(&pair).is_none().then(|| times.into_iter().map(Ticks::from).sum())
}

/// Prim's method, from the first of `people`. It gives `None` if they cannot all be joined.
fn least_tree(puzzle: &Puzzle, people: &[PersonId]) -> Option<Vec<Escorted>> {
    struct Outside {
        person: PersonId,
        /// The shortest pair that joins them to the tree, and its other member.
        link: Option<(Ticks, PersonId)>,
    }
    let (&first, rest) = people.split_first()?;
    let mut outside: Vec<_> = rest.iter().map(|&person| Outside { person, link: None }).collect();
    let mut newest = first;
    let mut tree = Vec::new();
    while !outside.is_empty() {
        for one in &mut outside {
            let by_newest = length(puzzle, one.person, newest).map(|length| (length, newest));
            one.link = one.link.into_iter().chain(by_newest).min();
        }
        let links = outside.iter().enumerate().filter_map(|(place, one)| Some((one.link?, place)));
        let ((_, escort), place) = links.min()?;
        newest = outside.remove(place).person;
        tree.push(Escorted { person: newest, escort });
    }
    Some(tree)
}

/// The quickest go first, but nobody before all those whom they escort.
fn in_order(puzzle: &Puzzle, mut tree: Vec<Escorted>) -> Vec<Vec<PersonId>> {
    tree.sort_by_key(|one| puzzle.ticks(one.person));
    let mut still_to_escort = vec![0; puzzle.len()];
    for one in &tree {
        still_to_escort[one.escort.index()] += 1;
    }
    let mut groups = Vec::new();
    while let Some(place) = tree.iter().position(|one| still_to_escort[one.person.index()] == 0) {
        let Escorted { person, escort } = tree.remove(place);
        still_to_escort[escort.index()] -= 1;
        groups.push(vec![person, escort]);
        if !tree.is_empty() {
            groups.push(vec![escort]);
        }
    }
    groups
}
