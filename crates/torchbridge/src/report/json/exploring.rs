//! The results of `list`, `graph`, `simulate` and `tree`.

use std::io::{self, Write};

use crate::explore::{Fraction, Graph, Leaf, Simulation, Tree};
use crate::{Bank, Direction, MoveSet, Puzzle, Schedule, Time, Unit};
use serde::Serialize;

use super::Text;
use super::schedule::{Names, Timed};

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    schedule: Timed<'a>,
    unit: Unit,
    moves: MoveSet,
}

/// One schedule of a listing.
pub fn schedule<'a>(puzzle: &'a Puzzle, schedule: &'a Schedule, moves: MoveSet) -> impl Serialize {
    Listed { schedule: Timed::new(puzzle, schedule), unit: puzzle.unit(), moves }
}

#[derive(Serialize)]
struct Graphed<'a> {
    unit: Unit,
    moves: MoveSet,
    nodes: Vec<GraphNode<'a>>,
    edges: Vec<GraphEdge<'a>>,
}

#[derive(Serialize)]
struct GraphNode<'a> {
    id: usize,
    far: Names<'a>,
    torch: Bank,
    remaining: Option<Time>,
    optimal: bool,
}

#[derive(Serialize)]
struct GraphEdge<'a> {
    from: usize,
    to: usize,
    people: Names<'a>,
    time: Time,
    optimal: bool,
}

/// The nodes and edges of a graph.
pub fn graph(puzzle: &Puzzle, graph: &Graph) -> impl Serialize {
    let nodes = graph.nodes.iter().enumerate().map(|(id, node)| GraphNode {
        id,
        far: Names::Group(puzzle, node.position.on(Bank::Far)),
        torch: node.position.torch(),
        remaining: node.remaining,
        optimal: node.optimal,
    });
    let edges = graph.edges.iter().map(|edge| GraphEdge {
        from: edge.from,
        to: edge.to,
        people: Names::Group(puzzle, edge.people),
        time: edge.time,
        optimal: edge.optimal,
    });
    Graphed { unit: puzzle.unit(), moves: graph.moves.set, nodes: nodes.collect(), edges: edges.collect() }
}

#[derive(Serialize)]
struct Simulated<'a> {
    trials: u64,
    seed: Text<u64>,
    unit: Unit,
    moves: MoveSet,
    optimum: Option<Time>,
    naive: Option<Timed<'a>>,
    improvements: Vec<Improvement<'a>>,
    best_schedules: Vec<Timed<'a>>,
    best_schedules_capped: bool,
    totals: Vec<Outcome<'a>>,
    dead_ends: u64,
    expected_trials: Option<Text<&'a Fraction>>,
}

#[derive(Serialize)]
struct Improvement<'a> {
    trial: u64,
    #[serde(flatten)]
    schedule: Timed<'a>,
}

#[derive(Serialize)]
struct Outcome<'a> {
    total: Time,
    count: u64,
    probability: Option<Text<&'a Fraction>>,
}

/// A simulation, with the exact odds.
pub fn simulation<'a>(puzzle: &'a Puzzle, run: &'a Simulation) -> impl Serialize {
    let timed = |schedule| Timed::new(puzzle, schedule);
    let improvements =
        run.improvements.iter().map(|one| Improvement { trial: one.trial, schedule: timed(&one.schedule) });
    let totals = run.totals.iter().map(|one| Outcome {
        total: one.total,
        count: one.count,
        probability: one.probability.as_ref().map(Text),
    });
    Simulated {
        trials: run.trials,
        seed: Text(run.seed),
        unit: puzzle.unit(),
        moves: run.moves.set,
        optimum: run.optimum,
        naive: run.naive.as_ref().ok().map(timed),
        improvements: improvements.collect(),
        best_schedules: run.best_schedules.iter().map(timed).collect(),
        best_schedules_capped: run.best_schedules_capped,
        totals: totals.collect(),
        dead_ends: run.dead_ends,
        expected_trials: run.expected_trials.as_ref().map(Text),
    }
}

/// A node without its `children`. Only the root has `unit` and `moves`.
#[derive(Serialize)]
struct TreeNode<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<Unit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<MoveSet>,
    direction: Option<Direction>,
    people: Names<'a>,
    elapsed: Time,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaf: Option<&'static str>,
}

/// Writes a tree and a line end. It nests the nodes itself, as they can be too many to hold and too deep for recursion.
pub fn write_tree(out: &mut impl Write, tree: &Tree) -> io::Result<()> {
    let (puzzle, mut open, mut fields) = (tree.puzzle(), 0, Vec::new());
    for node in tree.nodes() {
        if node.depth < open {
            write!(out, "{},", "]}".repeat(open - node.depth))?;
        }
        let is_root = node.depth == 0;
        let node_alone = TreeNode {
            unit: is_root.then_some(puzzle.unit()),
            moves: is_root.then_some(tree.moves().set),
            direction: node.direction,
            people: Names::Group(puzzle, node.people),
            elapsed: node.elapsed,
            optimal: node.optimal,
            leaf: node.leaf.map(|leaf| match leaf {
                Leaf::Finished => "finished",
                Leaf::DeadEnd => "dead-end",
                _ => "cut",
            }),
        };
        fields.clear();
        serde_json::to_writer(&mut fields, &node_alone)?;
        // The object stays open for its children.
        fields.pop();
        out.write_all(&fields)?;
        out.write_all(br#","children":["#)?;
        open = node.depth + 1;
    }
    writeln!(out, "{}", "]}".repeat(open))
}
