//! Graphviz's DOT language.

use std::fmt::{self, Display};

use super::labels::Labels;
use super::palette::{BEST, FAR, INK, LINE, PAPER, TORCHLIGHT};
use super::{caption, numbered};
use crate::explore::{Graph, Leaf, Tree};
use crate::{Bank, MoveSet, Position, Puzzle, Result};

/// Long lists need these: Graphviz cannot read 16 KB of label in one piece.
const LINE_BREAK: &str = "\\n";

/// The tree for Graphviz: a node is the bank that holds the torch, an edge is who crosses, and a leaf is a total.
///
/// Node `n0` is the root, and the rest are numbered in the order of [`Tree::nodes`].
pub fn tree_dot(tree: &Tree) -> Result<impl Display> {
    let labels = Labels::new(tree.puzzle(), escape, LINE_BREAK);
    Ok(fmt::from_fn(move |f| {
        open(f, tree.puzzle(), caption::tree_scope(tree), 0.4)?;
        for (id, parent, node) in numbered(tree) {
            let kind = match node.leaf {
                Some(Leaf::Finished) => Kind::Finished,
                Some(Leaf::DeadEnd) => Kind::Stuck,
                _ => Kind::Underway(node.position),
            };
            write_node(f, id, &labels.tree_node(&node), kind, node.optimal)?;
            if let Some(parent) = parent {
                write!(f, "  n{parent} -> n{id} [label=\"{}\"", labels.crossing(&node))?;
                close(f, node.optimal)?;
            }
        }
        f.write_str("}\n")
    }))
}

/// The graph for Graphviz, with the time remaining on each position and the shortest paths in bold.
///
/// Node `n3` is `graph.nodes[3]`.
pub fn graph_dot(puzzle: &Puzzle, graph: &Graph) -> Result<impl Display> {
    let labels = Labels::new(puzzle, escape, LINE_BREAK);
    Ok(fmt::from_fn(move |f| {
        open(f, puzzle, caption::graph_scope(graph), 1.0)?;
        for (id, node) in graph.nodes.iter().enumerate() {
            let kind = match node.remaining {
                _ if node.finished => Kind::Finished,
                None => Kind::Stuck,
                Some(_) => Kind::Underway(node.position),
            };
            write_node(f, id, &labels.graph_node(node), kind, node.optimal)?;
        }
        for edge in &graph.edges {
            write!(f, "  n{} -> n{} [label=\"{}\"", edge.from, edge.to, labels.graph_edge(edge))?;
            // Left to itself, Graphviz strings a graph with loops out along one long path.
            if graph.moves.set == MoveSet::Any && edge.to < edge.from {
                f.write_str(", constraint=false")?;
            }
            close(f, edge.optimal)?;
        }
        f.write_str("}\n")
    }))
}

enum Kind {
    Underway(Position),
    Finished,
    Stuck,
}

/// Graphviz reads backslash codes and HTML entities inside quotes.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

fn open(f: &mut fmt::Formatter, puzzle: &Puzzle, scope: String, inches_apart: f64) -> fmt::Result {
    let title = puzzle.title().map(String::from);
    let lines = title.into_iter().chain(caption::puzzle(puzzle)).chain([scope]);
    let heading: Vec<_> = lines.map(|line| escape(&line)).collect();
    writeln!(f, "digraph torchbridge {{")?;
    writeln!(f, "  graph [label=\"{}\", labelloc=t, fontname=Helvetica];", heading.join(LINE_BREAK))?;
    writeln!(f, "  graph [rankdir=LR, nodesep=0.12, ranksep={inches_apart}];")?;
    writeln!(f, "  node [shape=box, style=filled, fillcolor=\"{PAPER}\", color=\"{LINE}\", height=0.3];")?;
    writeln!(f, "  node [fontname=Helvetica, fontsize=12, fontcolor=\"{INK}\"];")?;
    writeln!(
        f,
        "  edge [fontname=Helvetica, fontsize=12, fontcolor=\"{INK}\", color=\"{LINE}\", arrowsize=0.7];"
    )
}

fn write_node(f: &mut fmt::Formatter, id: usize, lines: &[String], kind: Kind, optimal: bool) -> fmt::Result {
    write!(f, "  n{id} [label=\"{}\"", lines.join(LINE_BREAK))?;
    match kind {
        Kind::Underway(position) if position.torch() == Bank::Far => write!(f, ", fillcolor=\"{FAR}\"")?,
        Kind::Underway(_) => {}
        Kind::Finished if optimal => write!(f, ", style=\"filled,rounded\", fillcolor=\"{TORCHLIGHT}\"")?,
        Kind::Finished => f.write_str(", style=rounded")?,
        Kind::Stuck => f.write_str(", style=dashed")?,
    }
    close(f, optimal)
}

fn close(f: &mut fmt::Formatter, optimal: bool) -> fmt::Result {
    if optimal {
        write!(f, ", color=\"{BEST}\", penwidth=3, fontname=\"Helvetica-Bold\"")?;
    }
    f.write_str("];\n")
}
