//! The tree and the graph, each cut down to what a page can hold.

use std::fmt::Display;

use serde::Serialize;
use torchbridge::explore::{Graph, GraphOptions, Leaf, MoveSet, Tree, TreeOptions};
use torchbridge::solve::{Reached, Turns};
use torchbridge::{Budget, ErrorKind, Method, Puzzle, Result, Time, draw};

use super::watch::{Crossing, crossings};
use super::{MOST_PLAYERS, TimeText, View, bits, check_people, number, reason};
use crate::refusal::{Cause, OrProblem, Refusal};

/// Enough for the whole tree of five people, two at a time.
const TREE_NODES: u64 = 12_000;
/// Enough for the whole graph of seven.
const GRAPH_NODES: u64 = 300;
const GRAPH_EDGES: usize = 3_000;
/// The library notes the turns of a search for this many.
const SEARCHED_PEOPLE: usize = 6;

/// Each of the two may be too large on its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploreData {
    optimum: Option<TimeText>,
    /// Why there is no way across, if there is none.
    reason: Option<String>,
    tree: OrProblem<TreeData>,
    graph: OrProblem<GraphData>,
    searches: OrProblem<Searches>,
}

/// Dijkstra's search and A*, on the graph of every legal move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Searches {
    graph: GraphData,
    runs: Vec<SearchRun>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SearchRun {
    /// For each turn, the position that is settled, and then those that it reaches.
    turns: Vec<Vec<Found>>,
    /// What the terms mean, which position goes next, and how a tie is broken.
    rules: Vec<String>,
    /// For each turn, why its position was next.
    sentences: Vec<String>,
    /// For each turn, the frontier after it, in order.
    frontiers: Vec<Vec<Waiting>>,
    /// The schedule that it ends with.
    path: Vec<Crossing>,
}

/// A position on the frontier, and its time so far plus any estimate.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Waiting(usize, TimeText);

/// A position, its time so far, and A*'s estimate of the rest.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Found(usize, TimeText, Option<TimeText>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TreeData {
    #[cfg_attr(test, ts(type = "MoveSet"))]
    moves: MoveSet,
    /// Set if only the schedules with this total or less are kept.
    within: Option<TimeText>,
    only_fastest: bool,
    /// Each node before its children.
    nodes: Vec<TreeNode>,
    files: Files,
}

/// Its depth, the group that crossed, the clock, whether it is on a fastest schedule, and why nothing follows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TreeNode(usize, usize, TimeText, bool, Option<Ending>);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Finished,
    DeadEnd,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GraphData {
    #[cfg_attr(test, ts(type = "MoveSet"))]
    moves: MoveSet,
    only_fastest: bool,
    /// Breadth first from the start.
    nodes: Vec<GraphNode>,
    edges: Vec<GraphEdge>,
    /// Null for the graph that searches are shown on.
    files: Option<Files>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GraphNode {
    #[cfg_attr(test, ts(type = "Position"))]
    position: usize,
    remaining: Option<TimeText>,
    optimal: bool,
    finished: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GraphEdge {
    from: usize,
    to: usize,
    #[cfg_attr(test, ts(type = "Group"))]
    group: usize,
    time: TimeText,
    optimal: bool,
}

/// A drawing's downloads, by their extensions.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Files {
    dot: OrProblem<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    mm: Option<OrProblem<String>>,
    svg: OrProblem<String>,
}

pub fn explore(puzzle: &Puzzle, budget: Budget) -> View<ExploreData> {
    check_people(puzzle, MOST_PLAYERS, "Explore")?;
    let optimum = puzzle.optimum(budget)?;
    Ok(ExploreData {
        optimum: optimum.map(Into::into),
        reason: reason(puzzle, optimum, budget)?,
        tree: tree(puzzle, optimum, budget).map_err(plainly).into(),
        graph: graph(puzzle, optimum, budget).map_err(plainly).into(),
        searches: searches(puzzle, budget).into(),
    })
}

/// The library speaks of nodes and limits, which mean nothing here.
fn plainly(refusal: Refusal) -> Refusal {
    match refusal.kind {
        Cause::TooLarge => {
            Refusal::new(refusal.kind, "there is too much to draw, even of the fastest ways alone")
                .with_help("try a puzzle with fewer people")
        }
        _ => refusal,
    }
}

fn searches(puzzle: &Puzzle, budget: Budget) -> View<Searches> {
    check_people(puzzle, SEARCHED_PEOPLE, "watching a search")?;
    let runs = [Method::Dijkstra, Method::AStar].map(|method| search_run(puzzle, method, budget));
    let runs = runs.into_iter().collect::<View<_>>()?;
    let mut options = GraphOptions::default();
    options.moves = Some(MoveSet::Any);
    Ok(Searches { graph: graph_data(&Graph::new(puzzle, options, budget)?), runs })
}

fn search_run(puzzle: &Puzzle, method: Method, budget: Budget) -> View<SearchRun> {
    let solution = puzzle.solve_by(method, budget)?;
    let found = |one: &Reached| Found(number(one.position), one.time.into(), one.estimate.map(Into::into));
    let waiting = |one: &Reached| Waiting(number(one.position), one.sum.into());
    let steps = solution.steps.iter();
    let words = Turns::of(puzzle, &solution.steps);
    Ok(SearchRun {
        turns: steps
            .clone()
            .map(|step| [&step.settled].into_iter().chain(&step.reached).map(found).collect())
            .collect(),
        rules: words.iter().flat_map(|words| words.rules.clone()).collect(),
        sentences: words.into_iter().flat_map(|words| words.turns).map(|turn| turn.sentence).collect(),
        frontiers: steps.map(|step| step.frontier.iter().map(waiting).collect()).collect(),
        path: solution.schedule.as_ref().map(crossings).unwrap_or_default(),
    })
}

/// The whole tree if it fits; else the schedules that come close to the fastest; else only the fastest.
fn tree(puzzle: &Puzzle, optimum: Option<Time>, budget: Budget) -> View<TreeData> {
    let is_too_large = |made: &Result<Tree>| {
        made.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::TooLarge(_)))
    };
    let mut options = TreeOptions::default();
    options.max_nodes = TREE_NODES;
    let mut made = Tree::new(puzzle, options, budget);
    if is_too_large(&made)
        && let Some(close) = close_total(puzzle, optimum)
    {
        options.within = Some(close);
        made = Tree::new(puzzle, options, budget);
    }
    if is_too_large(&made) && optimum.is_some() {
        options.within = None;
        options.optimal = true;
        made = Tree::new(puzzle, options, budget);
    }
    Ok(tree_data(&made?, options))
}

/// Close is as good as the naive plan or, where that says nothing, at most one slow crossing behind.
fn close_total(puzzle: &Puzzle, optimum: Option<Time>) -> Option<Time> {
    let naive = puzzle.naive().ok().map(|naive| naive.total()).filter(|&naive| Some(naive) != optimum);
    let slowest = puzzle.people().map(|person| puzzle.time(person)).max();
    naive.or_else(|| optimum?.checked_add(slowest?))
}

fn tree_data(tree: &Tree, options: TreeOptions) -> TreeData {
    let nodes = tree.nodes().map(|node| {
        let ending =
            node.leaf.map(|leaf| if leaf == Leaf::Finished { Ending::Finished } else { Ending::DeadEnd });
        TreeNode(node.depth, bits(node.people), node.elapsed.into(), node.optimal, ending)
    });
    TreeData {
        moves: tree.moves().set,
        within: options.within.map(Into::into),
        only_fastest: options.optimal,
        nodes: nodes.collect(),
        files: Files {
            dot: file(draw::tree_dot(tree)),
            mm: Some(file(draw::tree_mind_map(tree))),
            svg: file(draw::tree_svg(tree)),
        },
    }
}

/// The whole graph if it fits, and else only its shortest paths.
fn graph(puzzle: &Puzzle, optimum: Option<Time>, budget: Budget) -> View<GraphData> {
    let cut = |optimal| {
        let mut options = GraphOptions::default();
        options.optimal = optimal;
        options.max_nodes = GRAPH_NODES;
        let graph = Graph::new(puzzle, options, budget)?;
        if graph.edges.len() > GRAPH_EDGES {
            return Err(Refusal::new(Cause::TooLarge, "the graph has too many crossings"));
        }
        Ok(graph)
    };
    let graph = match cut(false) {
        Err(_) if optimum.is_some() => cut(true)?,
        whole => whole?,
    };
    let dot = file(draw::graph_dot(puzzle, &graph));
    let svg = file(draw::graph_svg(puzzle, &graph));
    Ok(GraphData { files: Some(Files { dot, mm: None, svg }), ..graph_data(&graph) })
}

fn graph_data(graph: &Graph) -> GraphData {
    let nodes = graph.nodes.iter().map(|node| GraphNode {
        position: number(node.position),
        remaining: node.remaining.map(Into::into),
        optimal: node.optimal,
        finished: node.finished,
    });
    let edges = graph.edges.iter().map(|edge| GraphEdge {
        from: edge.from,
        to: edge.to,
        group: bits(edge.people),
        time: edge.time.into(),
        optimal: edge.optimal,
    });
    GraphData {
        moves: graph.moves.set,
        only_fastest: graph.only_fastest,
        nodes: nodes.collect(),
        edges: edges.collect(),
        files: None,
    }
}

fn file(drawing: Result<impl Display>) -> OrProblem<String> {
    drawing.map(|drawing| drawing.to_string()).into()
}
