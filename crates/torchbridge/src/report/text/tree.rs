//! The tree of schedules, indented.

use std::io::{self, Write};

use anstyle::Style;

use super::{GOOD, Look, group, summary};
use crate::explore::{Leaf, Tree};
use crate::words::counted;

/// The tree, indented.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn tree(out: &mut impl Write, look: Look, tree: &Tree) -> io::Result<()> {
    let puzzle = tree.puzzle();
    writeln!(out, "{}", summary(puzzle))?;
    write!(out, "{} with {}. The clock is in brackets", counted(tree.size(), "node", "nodes"), tree.moves())?;
    match tree.best() {
        Some(best) => writeln!(out, ", and ★ marks the way to {}.\n", puzzle.duration(best))?,
        None => writeln!(out, ".\n")?,
    }
    // For each ancestor below the root, whether its line goes on to a later sibling.
    let mut trunks: Vec<&str> = Vec::new();
    for node in tree.nodes() {
        let mut label = "start".to_owned();
        if let Some(direction) = node.direction {
            trunks.truncate(node.depth - 1);
            for trunk in &trunks {
                out.write_all(trunk.as_bytes())?;
            }
            let (branch, trunk) = if node.is_last_child { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            out.write_all(branch.as_bytes())?;
            trunks.push(trunk);
            label = format!("{} {}", group(puzzle, node.people.iter()), direction.arrow());
        }
        let clock = match node.leaf {
            Some(Leaf::Finished) => format!("total {}", puzzle.duration(node.elapsed)),
            Some(Leaf::DeadEnd) if node.depth == 0 => "with no schedule to show".into(),
            Some(Leaf::DeadEnd) => format!("[{}] {}", node.elapsed, tree.moves().set.dead_end()),
            Some(_) => format!("[{}] …", node.elapsed),
            None => format!("[{}]", node.elapsed),
        };
        let (style, star) = if node.optimal { (GOOD, " ★") } else { (Style::new(), "") };
        writeln!(out, "{}", look.paint(style, format_args!("{label} {clock}{star}")))?;
    }
    Ok(())
}
