//! A line of `generate`.

use serde::Serialize;

use super::object::{Text, object};
use super::schedule::groups;
use crate::NoNaivePlan;
use crate::generate::{Item, Kind};

/// The same for every puzzle, so that it gives nothing away. It is part of each level's questions.
const HOW_TO_ANSWER: &str = "End your reply with your answer between <answer> and </answer>. \
    Write it as a JSON array of the crossings in order, returns included, each an array of the names of those who cross, \
    in this form: [[\"Name1\",\"Name2\"],[\"Name1\"],[\"Name1\",\"Name3\"]]. \
    If it cannot be done, write the one word impossible there instead.";

/// A line of a generated set. Its question also says how to answer.
pub fn item(made: &Item) -> impl Serialize {
    let solution = match made.kind {
        Kind::Impossible => "impossible".into(),
        _ => serde_json::json!(groups(&made.puzzle, &made.schedule)).to_string(),
    };
    object()
        .with("id", &made.id)
        .with("kind", Text(made.kind))
        .with("puzzle", &made.puzzle)
        .with("question", format!("{}\n\n{HOW_TO_ANSWER}", made.question))
        .with("optimum", made.optimum)
        .with("naive", made.naive.as_ref().ok())
        .with("naive_status", NoNaivePlan::status(&made.naive))
        .with("unit", made.puzzle.unit())
        .with("optimal_schedules", made.optimal_schedules.as_ref().map(Text))
        .with("solution", solution)
        .with("difficulty", Text(made.difficulty))
        .with("luck", made.luck.as_ref().map(Text))
        .with("seed", Text(made.seed))
        .with_some("level", made.level)
}
