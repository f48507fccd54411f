//! Graphviz's DOT language.

use std::fmt::{self, Display};

use super::caption;
use super::labels::{Labels, Part};
use super::palette::{BEST, FAR, INK, LINE, PAPER, TORCHLIGHT};
use crate::explore::{Graph, Leaf, Tree};
use crate::{Bank, MoveSet, Puzzle, Result};

/// Long lists need these: Graphviz cannot read 16 KB of label in one piece.
const LINE_BREAK: &str = "\\n";
/// The inches between columns. A graph needs more, as its edges cross and have longer labels.
const TREE_SPACING: f64 = 0.4;
const GRAPH_SPACING: f64 = 1.0;

/// The tree for Graphviz: a node is the bank that holds the torch, an edge is who crosses, and a leaf is a total.
///
/// Node `n0` is the root, and the rest are numbered in the order of [`Tree::nodes`].
///
/// # Errors
///
/// None: DOT has no limit of its own. It gives a `Result` as every drawing does.
pub fn tree_dot(tree: &Tree) -> Result<impl Display> {
    let labels = Labels::new(tree.puzzle(), tree.moves().set, escape, LINE_BREAK);
    Ok(fmt::from_fn(move |f| {
        open(f, tree.puzzle(), caption::tree_scope(tree), TREE_SPACING)?;
        write_body(f, labels.tree_parts(tree), tree.moves().set)
    }))
}

/// The graph for Graphviz, with the time remaining on each position and the shortest paths in bold.
///
/// Node `n3` is `graph.nodes[3]`.
///
/// # Errors
///
/// None: DOT has no limit of its own. It gives a `Result` as every drawing does.
pub fn graph_dot(puzzle: &Puzzle, graph: &Graph) -> Result<impl Display> {
    let labels = Labels::new(puzzle, graph.moves.set, escape, LINE_BREAK);
    Ok(fmt::from_fn(move |f| {
        open(f, puzzle, caption::graph_scope(graph), GRAPH_SPACING)?;
        write_body(f, labels.graph_parts(graph), graph.moves.set)
    }))
}

/// Graphviz reads backslash codes and HTML entities inside quotes.
fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

fn open(f: &mut fmt::Formatter, puzzle: &Puzzle, scope: String, inches_apart: f64) -> fmt::Result {
    let mut heading = Vec::new();
    if let Some(title) = puzzle.title() {
        heading.push(escape(title));
    }
    heading.extend(caption::puzzle(puzzle).iter().map(|sentence| escape(sentence)));
    heading.push(escape(&scope));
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

fn write_body(f: &mut fmt::Formatter, parts: impl Iterator<Item = Part>, moves: MoveSet) -> fmt::Result {
    for part in parts {
        match &part {
            Part::Node { id, label, .. } => write!(f, "  n{id} [label=\"{label}\"")?,
            Part::Edge { from, to, label, .. } => write!(f, "  n{from} -> n{to} [label=\"{label}\"")?,
        }
        match part {
            Part::Node { leaf: Some(Leaf::Finished), optimal: true, .. } => {
                write!(f, ", style=\"filled,rounded\", fillcolor=\"{TORCHLIGHT}\"")?;
            }
            Part::Node { leaf: Some(Leaf::Finished), .. } => f.write_str(", style=rounded")?,
            Part::Node { leaf: Some(Leaf::DeadEnd), .. } => f.write_str(", style=dashed")?,
            Part::Node { torch: Bank::Far, .. } => write!(f, ", fillcolor=\"{FAR}\"")?,
            // Left to itself, Graphviz strings a graph with loops out along one long path.
            Part::Edge { from, to, .. } if moves == MoveSet::Any && to < from => {
                f.write_str(", constraint=false")?;
            }
            _ => {}
        }
        if let Part::Node { optimal: true, .. } | Part::Edge { optimal: true, .. } = part {
            write!(f, ", color=\"{BEST}\", penwidth=3, fontname=\"Helvetica-Bold\"")?;
        }
        f.write_str("];\n")?;
    }
    f.write_str("}\n")
}
