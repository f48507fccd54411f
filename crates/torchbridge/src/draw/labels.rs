//! What nodes and edges say, in every format.

use super::{Numbered, numbered};
use crate::explore::{Graph, GraphEdge, GraphNode, Leaf, Tree, TreeNode};
use crate::{Bank, Group, MoveSet, Puzzle, Time};

/// What stands for an empty bank.
const NOBODY: &str = "–";
/// A list of people goes on to a new line once it is this many bytes long, in formats that have lines.
const LINE_BYTES: usize = 40;
/// In a picture, a longer name than this is cut short.
const NAME_CHARS: usize = 12;

/// A box or an arrow, in the formats that leave the layout to another program.
pub(super) enum Part {
    Node { id: usize, label: String, torch: Bank, leaf: Option<Leaf>, optimal: bool },
    Edge { from: usize, to: usize, label: String, optimal: bool },
}

/// Words a puzzle's nodes and edges.
pub(super) struct Labels<'p> {
    puzzle: &'p Puzzle,
    moves: MoveSet,
    /// Everyone's label, already escaped.
    people: Vec<String>,
    line_break: &'static str,
}

impl<'p> Labels<'p> {
    /// For a format that needs users' text escaped, and whose lines end with `line_break`.
    pub(super) fn new(
        puzzle: &'p Puzzle,
        moves: MoveSet,
        escape: fn(&str) -> String,
        line_break: &'static str,
    ) -> Self {
        let people = puzzle.people().map(|person| escape(&puzzle.label(person))).collect();
        Self { puzzle, moves, people, line_break }
    }

    /// Unescaped, with each list on one line.
    pub(super) fn plain(puzzle: &'p Puzzle, moves: MoveSet) -> Self {
        Self::new(puzzle, moves, str::to_owned, " ")
    }

    /// The same, with each long name cut short, and numbered if that could be someone else.
    pub(super) fn short(puzzle: &'p Puzzle, moves: MoveSet) -> Self {
        let mut labels = Self::plain(puzzle, moves);
        for person in puzzle.people() {
            let Some(name) = puzzle.given_name(person).filter(|name| name.chars().count() > NAME_CHARS)
            else {
                continue;
            };
            let start: String = name.chars().take_while(|&c| c != ' ').take(NAME_CHARS / 2).collect();
            let is_shared =
                puzzle.people().any(|other| other != person && puzzle.label(other).starts_with(&start));
            let number = if is_shared { format!("#{}", person.index() + 1) } else { String::new() };
            labels.people[person.index()] = format!("{start}…{number}");
        }
        labels
    }

    /// A sentence that spells out the names that were cut, if any were.
    pub(super) fn in_full(&self) -> Option<String> {
        let both = self.people.iter().zip(self.puzzle.people().map(|person| self.puzzle.label(person)));
        let cut: Vec<_> = both
            .filter(|(short, full)| *short != full)
            .map(|(short, full)| format!("{short} is {full}"))
            .collect();
        (!cut.is_empty()).then(|| format!("{}.", cut.join("; ")))
    }

    /// "1, 2".
    pub(super) fn group(&self, group: Group) -> String {
        let mut list = String::new();
        let mut line_start = 0;
        for person in group.iter() {
            if list.len() - line_start > LINE_BYTES {
                list.extend([",", self.line_break]);
                line_start = list.len();
            } else if !list.is_empty() {
                list.push_str(", ");
            }
            list.push_str(&self.people[person.index()]);
        }
        if list.is_empty() { NOBODY.into() } else { list }
    }

    /// "→ 1, 2". Nothing at the root.
    pub(super) fn crossing(&self, node: &TreeNode) -> String {
        node.direction.map_or_else(String::new, |way| format!("{} {}", way.arrow(), self.group(node.people)))
    }

    /// A finished schedule's total: "19 min" or "21 min, late".
    pub(super) fn total(&self, total: Time) -> String {
        format!("{}{}", self.puzzle.duration(total), if self.puzzle.in_time(total) { "" } else { ", late" })
    }

    /// The time at a tree's node, and what it means there.
    pub(super) fn clock(&self, node: &TreeNode) -> String {
        match node.leaf {
            Some(Leaf::Finished) if node.optimal => format!("★ {}", self.total(node.elapsed)),
            Some(Leaf::Finished) => self.total(node.elapsed),
            // Pruning can leave the root bare too, and that is no dead end.
            Some(Leaf::DeadEnd) if node.depth == 0 => "✕ no schedule".into(),
            Some(Leaf::DeadEnd) => {
                format!("✕ {} at {}", self.moves.dead_end(), self.puzzle.duration(node.elapsed))
            }
            Some(Leaf::Cut) => format!("at {} …", self.puzzle.duration(node.elapsed)),
            None if node.depth == 0 => "start".into(),
            None => format!("at {}", self.puzzle.duration(node.elapsed)),
        }
    }

    /// The lines of a tree's node: "far: 1, 2", for the bank that holds the torch, and its clock.
    pub(super) fn tree_node(&self, node: &TreeNode) -> Vec<String> {
        if node.leaf == Some(Leaf::Finished) {
            return vec![self.clock(node)];
        }
        let torch = node.position.torch();
        vec![format!("{torch}: {}", self.group(node.position.on(torch))), self.clock(node)]
    }

    /// "15 min left".
    pub(super) fn remaining(&self, node: &GraphNode) -> String {
        match node.remaining {
            _ if node.finished => "★ finished".into(),
            Some(time) => format!("{} left", self.puzzle.duration(time)),
            None if self.moves == MoveSet::Regular => "✕ no regular move finishes".into(),
            None => "✕ cannot finish".into(),
        }
    }

    /// "1, 2 (2 min)".
    pub(super) fn graph_edge(&self, edge: &GraphEdge) -> String {
        format!("{} ({})", self.group(edge.people), self.puzzle.duration(edge.time))
    }

    /// Each node of a tree, followed by the edge that leads to it.
    pub(super) fn tree_parts(&self, tree: &Tree) -> impl Iterator<Item = Part> {
        numbered(tree).flat_map(|Numbered { id, parent, node }| {
            let TreeNode { position, leaf, optimal, .. } = node;
            let label = self.tree_node(&node).join(self.line_break);
            let edge = parent.map(|from| Part::Edge { from, to: id, label: self.crossing(&node), optimal });
            [Part::Node { id, label, torch: position.torch(), leaf, optimal }].into_iter().chain(edge)
        })
    }

    /// The nodes of a graph, and then its edges.
    pub(super) fn graph_parts(&self, graph: &Graph) -> impl Iterator<Item = Part> {
        let nodes = graph.nodes.iter().enumerate().map(|(id, node)| self.graph_node(id, node));
        nodes.chain(graph.edges.iter().map(|edge| {
            let GraphEdge { from, to, optimal, .. } = *edge;
            Part::Edge { from, to, label: self.graph_edge(edge), optimal }
        }))
    }

    fn graph_node(&self, id: usize, node: &GraphNode) -> Part {
        let torch = node.position.torch();
        let bank = |bank| {
            let mark = if bank == torch { " (torch)" } else { "" };
            format!("{bank}{mark}: {}", self.group(node.position.on(bank)))
        };
        let label = [bank(Bank::Near), bank(Bank::Far), self.remaining(node)].join(self.line_break);
        let stuck = node.remaining.is_none().then_some(Leaf::DeadEnd);
        let leaf = if node.finished { Some(Leaf::Finished) } else { stuck };
        Part::Node { id, label, torch, leaf, optimal: node.optimal }
    }
}
