//! A line of `generate`.

use crate::explore::{Count, Fraction};
use crate::generate::{Difficulty, Item, Kind};
use crate::{Puzzle, Time, Unit};
use serde::Serialize;

use super::Text;
use super::schedule::Names;

/// The same for every puzzle, so that it gives nothing away. It is part of each level's questions.
const HOW_TO_ANSWER: &str = "End your reply with your answer between <answer> and </answer>. \
    Write it as a JSON array of the crossings in order, returns included, each an array of the names of those who cross, \
    in this form: [[\"Name1\",\"Name2\"],[\"Name1\"],[\"Name1\",\"Name3\"]]. \
    If it cannot be done, write the one word impossible there instead.";

#[derive(Serialize)]
struct GeneratedLine<'a> {
    id: &'a str,
    kind: Text<Kind>,
    puzzle: &'a Puzzle,
    question: String,
    optimum: Time,
    naive: Option<Time>,
    unit: Unit,
    optimal_schedules: Option<Text<&'a Count>>,
    solution: String,
    difficulty: Text<Difficulty>,
    luck: Option<Text<&'a Fraction>>,
    seed: Text<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
}

/// A line of a generated set. Its question also says how to answer.
pub fn item(made: &Item) -> impl Serialize {
    let groups = made.schedule.crossings().map(|crossing| Names::People(&made.puzzle, crossing.people));
    GeneratedLine {
        id: &made.id,
        kind: Text(made.kind),
        puzzle: &made.puzzle,
        question: format!("{}\n\n{HOW_TO_ANSWER}", made.question),
        optimum: made.optimum,
        naive: made.naive,
        unit: made.puzzle.unit(),
        optimal_schedules: made.optimal_schedules.as_ref().map(Text),
        solution: match made.kind {
            Kind::Impossible => "impossible".into(),
            _ => serde_json::json!(groups.collect::<Vec<_>>()).to_string(),
        },
        difficulty: Text(made.difficulty),
        luck: made.luck.as_ref().map(Text),
        seed: Text(made.seed),
        level: made.level,
    }
}
