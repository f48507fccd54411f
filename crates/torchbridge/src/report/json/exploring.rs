//! The results of `list`, `graph`, `simulate` and `tree`.

use std::io::{self, Write};

use serde::Serialize;

use super::object::{List, Text, object};
use super::schedule::{names, timed};
use crate::explore::{Graph, Leaf, Simulation, Tree};
use crate::{Bank, MoveSet, Puzzle, Schedule};

/// One schedule of a listing.
pub fn schedule(puzzle: &Puzzle, schedule: &Schedule, moves: MoveSet) -> impl Serialize {
    object().and(timed(puzzle, schedule)).with("unit", puzzle.unit()).with("moves", moves)
}

/// The nodes and edges of a graph.
pub fn graph(puzzle: &Puzzle, graph: &Graph) -> impl Serialize {
    let nodes = graph.nodes.iter().enumerate().map(|(id, node)| {
        object()
            .with("id", id)
            .with("far", names(puzzle, node.position.on(Bank::Far).iter()))
            .with("torch", node.position.torch())
            .with("remaining", node.remaining)
            .with("optimal", node.optimal)
    });
    let edges = graph.edges.iter().map(|edge| {
        object()
            .with("from", edge.from)
            .with("to", edge.to)
            .with("people", names(puzzle, edge.people.iter()))
            .with("time", edge.time)
            .with("optimal", edge.optimal)
    });
    object()
        .with("unit", puzzle.unit())
        .with("moves", graph.moves.set)
        .with("nodes", List(nodes))
        .with("edges", List(edges))
}

/// A simulation, with the exact odds.
pub fn simulation(puzzle: &Puzzle, run: &Simulation) -> impl Serialize {
    let timed = |schedule| timed(puzzle, schedule);
    let improvements =
        run.improvements.iter().map(move |one| object().with("trial", one.trial).and(timed(&one.schedule)));
    let totals = run.totals.iter().map(|one| {
        let probability = one.probability.as_ref().map(Text);
        object().with("total", one.total).with("count", one.count).with("probability", probability)
    });
    object()
        .with("trials", run.trials)
        .with("seed", Text(run.seed))
        .with("unit", puzzle.unit())
        .with("moves", run.moves.set)
        .with("optimum", run.optimum)
        .with("naive", run.naive.as_ref().ok().map(timed))
        .with("naive_status", crate::NoNaivePlan::status(&run.naive))
        .with("improvements", List(improvements))
        .with("best_schedules", List(run.best_schedules.iter().map(timed)))
        .with("best_schedules_capped", run.best_schedules_capped)
        .with("totals", List(totals))
        .with("dead_ends", run.dead_ends)
        .with("expected_trials", run.expected_trials.as_ref().map(Text))
}

/// Writes a tree and a line end. It nests the nodes itself, as they can be too many to hold and too deep for recursion.
///
/// # Errors
///
/// If `out` cannot be written.
pub fn write_tree(out: &mut impl Write, tree: &Tree) -> io::Result<()> {
    let puzzle = tree.puzzle();
    // How many nodes still have their list of children open.
    let mut open = 0;
    let mut fields = Vec::new();
    for node in tree.nodes() {
        if node.depth < open {
            write!(out, "{},", "]}".repeat(open - node.depth))?;
        }
        let is_root = node.depth == 0;
        let leaf = node.leaf.map(|leaf| match leaf {
            Leaf::Finished => "finished",
            Leaf::DeadEnd => "dead-end",
            _ => "cut",
        });
        let node_alone = object()
            .with_some("unit", is_root.then_some(puzzle.unit()))
            .with_some("moves", is_root.then_some(tree.moves().set))
            .with("direction", node.direction)
            .with("people", names(puzzle, node.people.iter()))
            .with("elapsed", node.elapsed)
            .with("optimal", node.optimal)
            .with_some("leaf", leaf);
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
