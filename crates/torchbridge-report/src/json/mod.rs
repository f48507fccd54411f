//! Results as JSON. `docs/commands.md` gives the shapes.

mod object;

use std::io::{self, Write};

use object::{Fields, List, Object};
pub use object::{Text, object};
use serde::Serialize;
use torchbridge::check::{Judgement, Loss};
use torchbridge::explore::{Graph, Leaf, Simulation, Tree};
use torchbridge::{Bank, Group, MoveSet, PersonId, Puzzle, Schedule, Solution, Time};

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub fn names(puzzle: &Puzzle, people: impl Iterator<Item = PersonId> + Clone) -> impl Serialize {
    List(move || people.clone().map(|person| puzzle.name(person)))
}

fn group(puzzle: &Puzzle, group: Group) -> impl Serialize {
    names(puzzle, group.iter())
}

fn each_crossing(puzzle: &Puzzle, schedule: Option<&Schedule>) -> impl Iterator<Item = Object<impl Fields>> {
    schedule.into_iter().flat_map(Schedule::crossings).map(|crossing| {
        object()
            .field("direction", crossing.direction)
            .field("people", names(puzzle, crossing.people.iter().copied()))
            .field("time", crossing.time)
            .field("elapsed", crossing.elapsed)
    })
}

fn crossings(puzzle: &Puzzle, schedule: Option<&Schedule>) -> impl Serialize {
    List(move || each_crossing(puzzle, schedule))
}

/// `{"total", "crossings"}`.
fn schedule(puzzle: &Puzzle, schedule: &Schedule) -> Object<impl Fields> {
    object().field("total", schedule.total()).field("crossings", crossings(puzzle, Some(schedule)))
}

/// A line of `list`.
pub fn listed(puzzle: &Puzzle, listed: &Schedule, moves: MoveSet) -> impl Serialize {
    schedule(puzzle, listed).field("unit", puzzle.unit()).field("moves", moves)
}

/// The result of `solve`. `naive` is the naive plan's total, unless it breaks a rule.
pub fn solution(puzzle: &Puzzle, solution: &Solution, naive: Option<Time>) -> Object<impl Fields> {
    let person = |person| object().field("name", puzzle.name(person)).field("time", puzzle.time(person));
    let within_limit = solution
        .within_limit
        .as_ref()
        .map(|within| object().field("people", within.people).and(schedule(puzzle, &within.schedule)));
    object()
        .field("status", Text(solution.status))
        .field("total", solution.total())
        .field("unit", puzzle.unit())
        .field("in_time", solution.total().is_some_and(|total| puzzle.in_time(total)))
        .field("reason", solution.reason.as_deref())
        .field("naive", naive)
        .field("method", Text(solution.method))
        .field("moves", solution.moves)
        .field("capacity", puzzle.capacity())
        .field("limit", puzzle.limit())
        .field("people", List(move || puzzle.people().map(person)))
        .field("crossings", crossings(puzzle, solution.schedule.as_ref()))
        .optional("within_limit", within_limit)
}

/// The result of `check`.
pub fn judgement(puzzle: &Puzzle, judgement: &Judgement) -> Object<impl Fields> {
    let crossings = List(move || {
        each_crossing(puzzle, judgement.schedule.as_ref()).enumerate().map(|(index, crossing)| {
            let loss: Option<&Loss> = judgement.losses.as_ref().and_then(|losses| losses.get(index));
            crossing
                .field("lost", loss.map(|loss| loss.lost))
                .field("better", loss.and_then(|loss| loss.better).map(|better| group(puzzle, better)))
        })
    });
    object()
        .field("verdict", Text(judgement.verdict))
        .field("total", judgement.total)
        .field("optimum", judgement.optimum)
        .field("unit", puzzle.unit())
        .field("moves", MoveSet::Any)
        .field("step", judgement.step)
        .field("reason", judgement.reason.as_deref())
        .field("crossings", crossings)
}

pub fn graph(puzzle: &Puzzle, graph: &Graph) -> impl Serialize {
    let nodes = List(move || {
        graph.nodes.iter().enumerate().map(|(id, node)| {
            object()
                .field("id", id)
                .field("far", group(puzzle, node.position.on(Bank::Far)))
                .field("torch", node.position.torch())
                .field("remaining", node.remaining)
                .field("optimal", node.optimal)
        })
    });
    let edges = List(move || {
        graph.edges.iter().map(|edge| {
            object()
                .field("from", edge.from)
                .field("to", edge.to)
                .field("people", group(puzzle, edge.people))
                .field("time", edge.time)
                .field("optimal", edge.optimal)
        })
    });
    object()
        .field("unit", puzzle.unit())
        .field("moves", graph.moves.set)
        .field("nodes", nodes)
        .field("edges", edges)
}

pub fn simulation(puzzle: &Puzzle, run: &Simulation) -> impl Serialize {
    let improvements = List(move || {
        let each = run.improvements.iter();
        each.map(|better| object().field("trial", better.trial).and(schedule(puzzle, &better.schedule)))
    });
    let totals = List(move || {
        let each = run.totals.iter();
        each.map(|one| {
            object()
                .field("total", one.total)
                .field("count", one.count)
                .field("probability", one.probability.as_ref().map(Text))
        })
    });
    object()
        .field("trials", run.trials)
        .field("seed", Text(run.seed))
        .field("unit", puzzle.unit())
        .field("moves", run.moves.set)
        .field("optimum", run.optimum)
        .field("naive", run.naive.as_ref().ok().map(|naive| schedule(puzzle, naive)))
        .field("improvements", improvements)
        .field("best_schedules", List(move || run.best_schedules.iter().map(|best| schedule(puzzle, best))))
        .field("best_schedules_capped", run.best_schedules_capped)
        .field("totals", totals)
        .field("dead_ends", run.dead_ends)
        .field("expected_trials", run.expected_trials.as_ref().map(Text))
}

/// Nests the nodes by hand, because a tree can be too large to hold and too deep for recursion.
pub fn write_tree(out: &mut impl Write, tree: &Tree) -> io::Result<()> {
    let (puzzle, mut open, mut fields) = (tree.puzzle(), 0, Vec::new());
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
            .optional("unit", is_root.then_some(puzzle.unit()))
            .optional("moves", is_root.then_some(tree.moves().set))
            .field("direction", node.direction)
            .field("people", group(puzzle, node.people))
            .field("elapsed", node.elapsed)
            .field("optimal", node.optimal)
            .optional("leaf", leaf);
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
