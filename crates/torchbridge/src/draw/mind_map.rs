//! FreeMind's `.mm` format, as FreeMind and Freeplane read it.

use std::fmt::{self, Display};

use super::caption;
use super::labels::Labels;
use super::palette::{BEST, INK, LINE, MUTED, TORCHLIGHT};
use crate::Result;
use crate::explore::{Leaf, Tree, TreeNode};
use crate::words::xml;

/// The tree as a mind map: a node is who crosses, and a leaf has its total.
///
/// The fastest branches are marked and open, and the rest are folded.
///
/// # Errors
///
/// None: a mind map has no limit of its own. It gives a `Result` as every drawing does.
pub fn tree_mind_map(tree: &Tree) -> Result<impl Display> {
    let labels = Labels::plain(tree.puzzle(), tree.moves().set);
    Ok(fmt::from_fn(move |f| {
        // Both readers pick the dialect from these first bytes, so there is no XML declaration.
        f.write_str("<map version=\"0.9.0\">\n")?;
        let mut open = 0;
        for (id, node) in tree.nodes().enumerate() {
            f.write_str(&"</node>\n".repeat(open - node.depth))?;
            open = node.depth + 1;
            open_node(f, id, &node, &text(tree, &labels, &node))?;
        }
        writeln!(f, "{}</map>", "</node>\n".repeat(open))
    }))
}

/// Freeplane runs a text that starts with `=` and renders one that starts with `<html>`, so our own words lead.
fn text(tree: &Tree, labels: &Labels, node: &TreeNode) -> String {
    let (lead, gap) = if node.depth == 0 {
        let title = tree.puzzle().title().map_or_else(String::new, |title| format!(": {title}"));
        let puzzle = caption::puzzle(tree.puzzle()).join("\n");
        (format!("Start{title}\n{puzzle}\n{}", caption::tree_scope(tree)), "\n")
    } else {
        (labels.crossing(node), " · ")
    };
    match node.leaf {
        Some(Leaf::Finished) => format!("{lead}{gap}total {}", labels.total(node.elapsed)),
        Some(_) => format!("{lead}{gap}{}", labels.clock(node)),
        None => lead,
    }
}

fn open_node(f: &mut fmt::Formatter, id: usize, node: &TreeNode, text: &str) -> fmt::Result {
    write!(f, "<node ID=\"n{id}\" TEXT=\"")?;
    write_attribute(f, text)?;
    let colour = if node.leaf == Some(Leaf::DeadEnd) { MUTED } else { INK };
    write!(f, "\" COLOR=\"{colour}\"")?;
    if node.leaf.is_none() {
        // Stated even when false: Freeplane folds a map that never mentions it.
        write!(f, " FOLDED=\"{}\"", !node.optimal && node.depth > 0)?;
    }
    if node.depth == 1 {
        f.write_str(" POSITION=\"right\"")?;
    }
    if node.depth == 0 {
        return f.write_str(">\n");
    }
    if !node.optimal {
        // Edges are inherited, so each must shed its parent's emphasis.
        return writeln!(f, "><edge COLOR=\"{LINE}\" WIDTH=\"thin\"/>");
    }
    write!(f, " BACKGROUND_COLOR=\"{TORCHLIGHT}\"><edge COLOR=\"{BEST}\" WIDTH=\"4\"/>")?;
    let tick = if node.leaf == Some(Leaf::Finished) { "<icon BUILTIN=\"button_ok\"/>" } else { "" };
    writeln!(f, "<font NAME=\"SansSerif\" SIZE=\"12\" BOLD=\"true\"/>{tick}")
}

/// FreeMind reads in the platform's charset, so references are safest, but both readers cut them to 16 bits.
fn write_attribute(f: &mut fmt::Formatter, text: &str) -> fmt::Result {
    xml(text).chars().try_for_each(|c| match c {
        '\n' | '\u{80}'..='\u{ffff}' => write!(f, "&#x{:x};", u32::from(c)),
        _ => fmt::Write::write_char(f, c),
    })
}
