//! The tree and the graph, each cut down to what a page can hold.

use std::fmt::Display;

use serde_json::{Value, json};
use torchbridge::explore::{Graph, GraphOptions, Leaf, Tree, TreeOptions};
use torchbridge::{Budget, ErrorKind, Puzzle, Result, draw};

use super::{MOST_PLAYERS, View, bits, check_people, number, text};
use crate::refusal::{Cause, Refusal};

/// Enough for the whole tree of five people, two at a time.
const TREE_NODES: u64 = 12_000;
/// Enough for the whole graph of seven.
const GRAPH_NODES: u64 = 300;
const GRAPH_EDGES: usize = 3_000;

/// Each of the two may be too large on its own.
pub fn explore(puzzle: &Puzzle, budget: Budget) -> View {
    check_people(puzzle, MOST_PLAYERS, "Explore")?;
    let [tree, graph] = [tree(puzzle, budget), graph(puzzle, budget)]
        .map(|view| view.unwrap_or_else(|refusal| refusal.to_json()));
    Ok(json!({ "tree": tree, "graph": graph }))
}

/// The whole tree if it fits; else the schedules that come close to the fastest; else only the fastest.
fn tree(puzzle: &Puzzle, budget: Budget) -> View {
    let optimum = puzzle.optimum(budget)?;
    let naive = puzzle.naive().ok().map(|naive| naive.total()).filter(|&naive| Some(naive) != optimum);
    // Close is as good as the naive plan or, where that says nothing, at most one slow crossing behind.
    let slowest = puzzle.people().map(|person| puzzle.time(person)).max();
    let close = naive.or_else(|| optimum?.checked_add(slowest?));
    let cut = |within, optimal| {
        let mut options = TreeOptions::default();
        (options.within, options.optimal, options.max_nodes) = (within, optimal, TREE_NODES);
        Tree::new(puzzle, options, budget).map(|tree| (tree, options))
    };
    let mut made = cut(None, false);
    if is_too_large(&made) && close.is_some() {
        made = cut(close, false);
    }
    if is_too_large(&made) && optimum.is_some() {
        made = cut(None, true);
    }
    let (tree, options) =
        made.map_err(|error| Refusal::from(error).with_help("`torchbridge tree` writes larger ones"))?;
    let nodes = tree.nodes().map(|node| {
        let leaf = node.leaf.map(|leaf| if leaf == Leaf::Finished { "finished" } else { "dead-end" });
        json!([node.depth, bits(node.people), node.elapsed.to_string(), node.optimal, leaf])
    });
    Ok(json!({
        "moves": tree.moves().set,
        "within": text(options.within),
        "only_fastest": options.optimal,
        "nodes": nodes.collect::<Vec<_>>(),
        "files": {
            "dot": file(draw::tree_dot(&tree)),
            "mm": file(draw::tree_mind_map(&tree)),
            "svg": file(draw::tree_svg(&tree)),
        },
    }))
}

/// The whole graph if it fits, and else only its shortest paths.
fn graph(puzzle: &Puzzle, budget: Budget) -> View {
    const HELP: &str = "`torchbridge graph` writes larger ones";
    let cut = |optimal| {
        let mut options = GraphOptions::default();
        (options.optimal, options.max_nodes) = (optimal, GRAPH_NODES);
        let graph =
            Graph::new(puzzle, options, budget).map_err(|error| Refusal::from(error).with_help(HELP))?;
        if graph.edges.len() > GRAPH_EDGES {
            let message =
                format!("the graph has {} crossings, and the limit is {GRAPH_EDGES}", graph.edges.len());
            return Err(Refusal::new(Cause::TooLarge, message).with_help(HELP));
        }
        Ok((graph, optimal))
    };
    let (graph, only_fastest) = match cut(false) {
        Err(_) if puzzle.optimum(budget)?.is_some() => cut(true)?,
        whole => whole?,
    };
    let nodes = graph.nodes.iter().map(|node| {
        json!({
            "position": number(node.position),
            "remaining": text(node.remaining),
            "optimal": node.optimal,
            "finished": node.finished,
        })
    });
    let edges = graph.edges.iter().map(|edge| {
        json!({
            "from": edge.from,
            "to": edge.to,
            "group": bits(edge.people),
            "time": edge.time.to_string(),
            "optimal": edge.optimal,
        })
    });
    Ok(json!({
        "moves": graph.moves.set,
        "only_fastest": only_fastest,
        "nodes": nodes.collect::<Vec<_>>(),
        "edges": edges.collect::<Vec<_>>(),
        "files": { "dot": file(draw::graph_dot(puzzle, &graph)), "svg": file(draw::graph_svg(puzzle, &graph)) },
    }))
}

fn is_too_large<T>(result: &Result<T>) -> bool {
    result.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::TooLarge(_)))
}

fn file(drawing: Result<impl Display>) -> Value {
    drawing.map_or_else(|error| Refusal::from(error).to_json(), |drawing| drawing.to_string().into())
}
