//! The sentences that say what a drawing is of.

use crate::explore::{Graph, Tree};
use crate::words::{SHORT_LIST, people, short_list};
use crate::{MoveSet, MovesUsed, PersonId, Puzzle, Rule};

/// A longer list of times would be cut short, so a larger party is only counted.
const LISTED_PEOPLE: usize = SHORT_LIST + 1;

/// "Ann (1 min)", or "1 min" for someone who is called by their time.
pub(super) fn person(puzzle: &Puzzle, person: PersonId) -> String {
    let label = puzzle.label(person);
    let takes = puzzle.time(person);
    if label == takes.to_string() {
        puzzle.duration(takes)
    } else {
        format!("{label} ({})", puzzle.duration(takes))
    }
}

/// Sentences on who crosses, and under which rules.
pub(super) fn puzzle(puzzle: &Puzzle) -> Vec<String> {
    let mut sentences = vec![match puzzle.len() {
        0 => "Nobody is there.".into(),
        1..=LISTED_PEOPLE => {
            format!("Crossing times: {}.", short_list(puzzle.people().map(|one| person(puzzle, one))))
        }
        all => format!("There are {}.", people(all)),
    }];
    for rule in puzzle.rules() {
        sentences.push(rule.sentence_listing(SHORT_LIST, puzzle));
        if let Rule::MaxWeight(_) = rule {
            let weights = puzzle.people().map(|person| puzzle.weight(person).unwrap_or_default());
            sentences.push(format!("They weigh {}.", short_list(weights)));
        }
    }
    sentences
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

/// Which schedules a tree holds. If it is pruned it says so, or it would pass for the whole.
pub(super) fn tree_scope(tree: &Tree) -> String {
    let part = match tree.within().filter(|_| tree.best().is_some()) {
        None => return moves(tree.moves()),
        within if within == tree.best() => "the fastest schedules".into(),
        Some(within) => format!("schedules of {} or less", tree.puzzle().duration(within)),
    };
    format!("Part of the tree: only {part}. {}", moves(tree.moves()))
}

/// The same for a graph.
pub(super) fn graph_scope(graph: &Graph) -> String {
    let part = if graph.only_fastest { "Part of the graph: only the shortest paths. " } else { "" };
    format!("{part}{}", moves(graph.moves))
}

/// Qualifies a finding that holds only within the move set.
pub(super) fn with_moves(finding: &str, moves: MovesUsed) -> String {
    if moves.misses_optimum { format!("{finding}, with {} moves only", moves.set) } else { finding.into() }
}
