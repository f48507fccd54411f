//! Trees and graphs.

use pyo3::prelude::*;
use torchbridge::explore::{Graph, GraphOptions, Tree, TreeOptions};
use torchbridge::{draw, read};

use crate::reading::time_in;
use crate::work::{Error, run};

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Dot,
    MindMap,
    Mermaid,
}

impl Format {
    fn named(name: &str) -> PyResult<Self> {
        match name {
            "svg" => Ok(Self::Svg),
            "dot" => Ok(Self::Dot),
            "mm" => Ok(Self::MindMap),
            "mermaid" => Ok(Self::Mermaid),
            _ => {
                Err(Error::new_err((format!("there is no format {name:?}"), "write svg, dot, mm or mermaid")))
            }
        }
    }
}

#[pyfunction]
pub fn tree(
    py: Python,
    puzzle: &str,
    format: &str,
    optimal: bool,
    moves: Option<&str>,
    within: Option<&str>,
    depth: Option<usize>,
) -> PyResult<String> {
    let format = Format::named(format)?;
    run(py, |budget| {
        let (puzzle, mut options) = (read::json(puzzle)?, TreeOptions::default());
        (options.optimal, options.moves, options.depth) =
            (optimal, moves.map(str::parse).transpose()?, depth);
        options.within = time_in(&puzzle, within)?;
        let tree = Tree::new(&puzzle, options, budget)?;
        Ok(match format {
            Format::Svg => draw::tree_svg(&tree)?.to_string(),
            Format::Dot => draw::tree_dot(&tree)?.to_string(),
            Format::MindMap => draw::tree_mind_map(&tree)?.to_string(),
            Format::Mermaid => draw::tree_mermaid(&tree)?.to_string(),
        })
    })
}

#[pyfunction]
pub fn graph(py: Python, puzzle: &str, format: &str, optimal: bool, moves: Option<&str>) -> PyResult<String> {
    let drawn: fn(&_, &_) -> _ = match Format::named(format)? {
        Format::Svg => |puzzle, graph| Ok(draw::graph_svg(puzzle, graph)?.to_string()),
        Format::Dot => |puzzle, graph| Ok(draw::graph_dot(puzzle, graph)?.to_string()),
        Format::Mermaid => |puzzle, graph| Ok(draw::graph_mermaid(puzzle, graph)?.to_string()),
        // A mind map cannot join branches, and the graph unfolded is the tree.
        Format::MindMap => return tree(py, puzzle, format, optimal, moves, None, None),
    };
    run(py, |budget| {
        let (puzzle, mut options) = (read::json(puzzle)?, GraphOptions::default());
        (options.optimal, options.moves) = (optimal, moves.map(str::parse).transpose()?);
        drawn(&puzzle, &Graph::new(&puzzle, options, budget)?)
    })
}
