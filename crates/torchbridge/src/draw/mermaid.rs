//! Mermaid flowcharts.

use std::fmt::Display;

use super::caption;
use super::labels::{Labels, Part};
use super::palette::{BEST, FAR, INK, LINE, PAPER, TORCHLIGHT};
use crate::explore::{Graph, Leaf, Tree};
use crate::{Limit, Puzzle, Result, limits};

const LINE_BREAK: &str = "<br>";
/// At Mermaid's usual spacing, the labels of edges that cross run into the boxes.
const ROOM_FOR_LABELS: &str = r#"%%{init: {"flowchart": {"rankSpacing": 260, "nodeSpacing": 20}}}%%"#;
const DRAWING: &str = "the Mermaid diagram";

/// The tree as a Mermaid flowchart, with the nodes and edges of [`tree_dot`](super::tree_dot).
///
/// # Errors
///
/// It refuses what Mermaid would: more than 500 edges or 50,000 characters.
pub fn tree_mermaid(tree: &Tree) -> Result<impl Display> {
    Limit::Picture.check(DRAWING, tree.size() - 1, "edges", limits::MERMAID_EDGES)?;
    let labels = Labels::new(tree.puzzle(), tree.moves().set, escape, LINE_BREAK);
    flowchart(vec![format!("%% {}", caption::tree_scope(tree))], labels.tree_parts(tree))
}

/// The graph as a Mermaid flowchart, with the nodes and edges of [`graph_dot`](super::graph_dot).
///
/// # Errors
///
/// It refuses what Mermaid would: more than 500 edges or 50,000 characters.
pub fn graph_mermaid(puzzle: &Puzzle, graph: &Graph) -> Result<impl Display> {
    Limit::Picture.check(DRAWING, graph.edges.len() as u64, "edges", limits::MERMAID_EDGES)?;
    let head = vec![ROOM_FOR_LABELS.into(), format!("%% {}", caption::graph_scope(graph))];
    flowchart(head, Labels::new(puzzle, graph.moves.set, escape, LINE_BREAK).graph_parts(graph))
}

/// Mermaid reads a label as HTML and as Markdown, so all punctuation that could mean anything becomes a code.
fn escape(text: &str) -> String {
    /// These mean something even inside a label, so an empty tag follows their first character.
    const COMMANDS: [&str; 6] = ["\\n", "$$", ":fa-", "\u{fb02}°", "¶ß", "direction "];
    /// Version 13 shows most other tags as text.
    const EMPTY_TAG: &str = "<b></b>";
    let mut escaped = String::new();
    for (index, c) in text.char_indices() {
        let is_decimal_point = c == '.' && text[index + 1..].starts_with(|next: char| next.is_ascii_digit());
        if c.is_ascii_punctuation() && c != '/' && !is_decimal_point {
            escaped += &format!("#{};", u32::from(c));
        } else {
            escaped.push(c);
        }
        if COMMANDS.iter().any(|command| text[index..].starts_with(command)) {
            escaped += EMPTY_TAG;
        }
    }
    escaped
}

/// The whole text, which opens with `lines`.
fn flowchart(mut lines: Vec<String>, parts: impl Iterator<Item = Part>) -> Result<String> {
    lines.extend([
        format!("classDef near fill:{PAPER},stroke:{LINE},color:{INK}"),
        format!("classDef far fill:{FAR},stroke:{LINE},color:{INK}"),
        format!("classDef stuck fill:{PAPER},stroke:{LINE},color:{INK},stroke-dasharray:4 3"),
        format!("classDef best fill:{TORCHLIGHT},stroke:{BEST},color:{INK},stroke-width:3px"),
    ]);
    let mut edges = 0_usize;
    let mut optimal_edges = Vec::new();
    for part in parts {
        match part {
            Part::Node { id, label, torch, leaf, optimal } => {
                let (open, close) = if leaf == Some(Leaf::Finished) { ("([", "])") } else { ("[", "]") };
                let class = match leaf {
                    _ if optimal => "best".into(),
                    Some(Leaf::DeadEnd) => "stuck".into(),
                    _ => torch.to_string(),
                };
                lines.push(format!("n{id}{open}\"{label}\"{close}:::{class}"));
            }
            Part::Edge { from, to, label, optimal } => {
                let arrow = if optimal { "==>" } else { "-->" };
                lines.push(format!("n{from} {arrow}|\"{label}\"| n{to}"));
                if optimal {
                    optimal_edges.push(edges.to_string());
                }
                edges += 1;
            }
        }
    }
    if !optimal_edges.is_empty() {
        lines.push(format!("linkStyle {} stroke:{BEST}", optimal_edges.join(",")));
    }
    let text = format!("flowchart LR\n  {}\n", lines.join("\n  "));
    // Mermaid counts as JavaScript does.
    Limit::Picture.check(DRAWING, text.encode_utf16().count() as u64, "characters", limits::MERMAID_CHARS)?;
    Ok(text)
}
