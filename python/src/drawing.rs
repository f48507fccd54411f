//! Trees and graphs.

use pyo3::prelude::*;
use torchbridge::explore::{Graph, GraphOptions, Tree, TreeOptions};
use torchbridge::{draw, read};

use crate::reading::{parse, time_in};
use crate::work::{Error, run};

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
    let drawn: fn(&_) -> _ = match format {
        "svg" => |tree| Ok(draw::tree_svg(tree)?.to_string()),
        "dot" => |tree| Ok(draw::tree_dot(tree)?.to_string()),
        "mm" => |tree| Ok(draw::tree_mind_map(tree)?.to_string()),
        "mermaid" => |tree| Ok(draw::tree_mermaid(tree)?.to_string()),
        _ => {
            return Err(Error::new_err((
                format!("there is no format {format:?}"),
                "write svg, dot, mm or mermaid",
            )));
        }
    };
    run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        let options = TreeOptions::default()
            .optimal(optimal)
            .moves(parse(moves)?)
            .depth(depth)
            .within(time_in(&puzzle, within)?);
        drawn(&Tree::new(&puzzle, options, budget)?)
    })
}

#[pyfunction]
pub fn graph(py: Python, puzzle: &str, format: &str, optimal: bool, moves: Option<&str>) -> PyResult<String> {
    let drawn: fn(&_, &_) -> _ = match format {
        "svg" => |puzzle, graph| Ok(draw::graph_svg(puzzle, graph)?.to_string()),
        "dot" => |puzzle, graph| Ok(draw::graph_dot(puzzle, graph)?.to_string()),
        "mermaid" => |puzzle, graph| Ok(draw::graph_mermaid(puzzle, graph)?.to_string()),
        // A mind map cannot join branches, and the graph unfolded is the tree.
        _ => return tree(py, puzzle, format, optimal, moves, None, None),
    };
    run(py, |budget| {
        let puzzle = read::json(puzzle)?;
        let options = GraphOptions::default().optimal(optimal).moves(parse(moves)?);
        drawn(&puzzle, &Graph::new(&puzzle, options, budget)?)
    })
}
