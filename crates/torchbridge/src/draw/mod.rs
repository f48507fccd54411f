//! Results as DOT, FreeMind, Mermaid and SVG.
//!
//! Each function gives something to display, or refuses with [`Limit::Picture`](crate::error::Limit::Picture) before any text exists.
//! DOT and FreeMind are written as they are displayed, so they take little memory at any size.
//!
//! ```
//! use torchbridge::explore::{Tree, TreeOptions};
//! use torchbridge::{Budget, Puzzle, draw};
//!
//! let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
//! let tree = Tree::new(&puzzle, TreeOptions::default(), Budget::default())?;
//! let dot = draw::tree_dot(&tree)?.to_string();
//! assert_eq!(dot.matches(" -> ").count(), 270);
//!
//! let svg = draw::timeline_svg(&puzzle, &puzzle.solve()?)?.to_string();
//! assert!(svg.contains("17 min"));
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod caption;
mod dot;
mod labels;
mod mermaid;
mod mind_map;
mod palette;
mod svg;

pub use dot::{graph_dot, tree_dot};
pub use mermaid::{graph_mermaid, tree_mermaid};
pub use mind_map::tree_mind_map;
#[cfg(feature = "read")]
pub use svg::answer_svg;
pub use svg::{Picture, graph_svg, histogram_svg, race_svg, timeline_svg, tree_svg};

use crate::explore::{Tree, TreeNode};

/// A node of a tree, with its number in the walk and its parent's.
struct Numbered {
    id: usize,
    parent: Option<usize>,
    node: TreeNode,
}

/// Walks a tree, parents first.
fn numbered(tree: &Tree) -> impl Iterator<Item = Numbered> {
    let mut path = Vec::new();
    tree.nodes().enumerate().map(move |(id, node)| {
        path.truncate(node.depth);
        let parent = path.last().copied();
        path.push(id);
        Numbered { id, parent, node }
    })
}
