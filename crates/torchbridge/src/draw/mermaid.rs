//! Mermaid flowcharts.

use std::fmt::Display;

use super::labels::Labels;
use super::palette::{BEST, FAR, INK, LINE, PAPER, TORCHLIGHT};
use super::{caption, check_size, numbered};
use crate::explore::{Graph, Leaf, Tree};
use crate::{Bank, Position, Puzzle, Result, limits};

const LINE_BREAK: &str = "<br>";
/// At Mermaid's usual spacing, the labels of edges that cross run into the boxes.
const ROOM_FOR_LABELS: &str = r#"%%{init: {"flowchart": {"rankSpacing": 260, "nodeSpacing": 20}}}%%"#;
const DRAWING: &str = "the Mermaid diagram";

/// The tree as a Mermaid flowchart, with the nodes and edges of [`tree_dot`](super::tree_dot).
///
/// It refuses what Mermaid would: more than 500 edges or 50,000 characters.
pub fn tree_mermaid(tree: &Tree) -> Result<impl Display> {
    let mut chart = Flowchart::new(tree.size() - 1, &caption::tree_scope(tree))?;
    let labels = Labels::new(tree.puzzle(), escape, LINE_BREAK);
    for (id, parent, node) in numbered(tree) {
        let class = class(node.position, node.optimal, node.leaf == Some(Leaf::DeadEnd));
        chart.node(id, &labels.tree_node(&node), node.leaf == Some(Leaf::Finished), class);
        if let Some(parent) = parent {
            chart.edge((parent, id), &labels.crossing(&node), node.optimal);
        }
    }
    chart.finish()
}

/// The graph as a Mermaid flowchart, with the nodes and edges of [`graph_dot`](super::graph_dot).
///
/// It refuses what Mermaid would: more than 500 edges or 50,000 characters.
pub fn graph_mermaid(puzzle: &Puzzle, graph: &Graph) -> Result<impl Display> {
    let mut chart = Flowchart::new(graph.edges.len() as u64, &caption::graph_scope(graph))?;
    chart.lines.insert(0, ROOM_FOR_LABELS.into());
    let labels = Labels::new(puzzle, escape, LINE_BREAK);
    for (id, node) in graph.nodes.iter().enumerate() {
        let class = class(node.position, node.optimal, node.remaining.is_none());
        chart.node(id, &labels.graph_node(node), node.finished, class);
    }
    for edge in &graph.edges {
        chart.edge((edge.from, edge.to), &labels.graph_edge(edge), edge.optimal);
    }
    chart.finish()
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

fn class(position: Position, optimal: bool, stuck: bool) -> &'static str {
    match position.torch() {
        _ if optimal => "best",
        _ if stuck => "stuck",
        Bank::Near => "near",
        Bank::Far => "far",
    }
}

struct Flowchart {
    lines: Vec<String>,
    edges: usize,
    optimal_edges: Vec<String>,
}

impl Flowchart {
    fn new(edges: u64, scope: &str) -> Result<Self> {
        check_size(DRAWING, "edges", edges, limits::MERMAID_EDGES)?;
        let lines = vec![
            format!("%% {scope}"),
            format!("classDef near fill:{PAPER},stroke:{LINE},color:{INK}"),
            format!("classDef far fill:{FAR},stroke:{LINE},color:{INK}"),
            format!("classDef stuck fill:{PAPER},stroke:{LINE},color:{INK},stroke-dasharray:4 3"),
            format!("classDef best fill:{TORCHLIGHT},stroke:{BEST},color:{INK},stroke-width:3px"),
        ];
        Ok(Self { lines, edges: 0, optimal_edges: Vec::new() })
    }

    fn node(&mut self, id: usize, lines: &[String], finished: bool, class: &str) {
        let (open, close) = if finished { ("([", "])") } else { ("[", "]") };
        self.lines.push(format!("n{id}{open}\"{}\"{close}:::{class}", lines.join(LINE_BREAK)));
    }

    fn edge(&mut self, (from, to): (usize, usize), label: &str, optimal: bool) {
        let arrow = if optimal { "==>" } else { "-->" };
        self.lines.push(format!("n{from} {arrow}|\"{label}\"| n{to}"));
        self.optimal_edges.extend(optimal.then(|| self.edges.to_string()));
        self.edges += 1;
    }

    fn finish(mut self) -> Result<String> {
        if !self.optimal_edges.is_empty() {
            self.lines.push(format!("linkStyle {} stroke:{BEST}", self.optimal_edges.join(",")));
        }
        let text = format!("flowchart LR\n  {}\n", self.lines.join("\n  "));
        // Mermaid counts as JavaScript does.
        check_size(DRAWING, "characters", text.encode_utf16().count() as u64, limits::MERMAID_CHARS)?;
        Ok(text)
    }
}
