//! A line of `generate`.

use serde::Serialize;
use torchbridge::explore::{Count, Fraction};
use torchbridge::generate::{Difficulty, Generated, Kind};
use torchbridge::{Puzzle, Time, Unit};

use super::Text;
use super::schedule::Names;

/// The same for every puzzle, so that it gives nothing away.
const HOW_TO_ANSWER: &str = "End your reply with your answer between <answer> and </answer>. \
    Write it as a JSON array of the crossings in order, returns included, each an array of the names of those who cross, \
    in this form: [[\"Name1\",\"Name2\"],[\"Name1\"],[\"Name1\",\"Name3\"]]. \
    If it cannot be done, write the one word impossible there instead.";

#[derive(Serialize)]
pub struct GeneratedLine<'a> {
    id: &'a str,
    kind: Text<Kind>,
    puzzle: &'a Puzzle,
    question: String,
    optimum: Time,
    naive: Option<Time>,
    unit: Unit,
    optimal_schedules: Text<&'a Count>,
    solution: String,
    difficulty: Text<Difficulty>,
    luck: Text<&'a Fraction>,
    seed: Text<u64>,
}

impl<'a> GeneratedLine<'a> {
    pub fn new(made: &'a Generated, seed: u64) -> serde_json::Result<Self> {
        let groups = made.schedule.crossings().map(|crossing| Names::People(&made.puzzle, crossing.people));
        Ok(Self {
            id: &made.id,
            kind: Text(made.kind),
            puzzle: &made.puzzle,
            question: format!("{}\n\n{HOW_TO_ANSWER}", made.question),
            optimum: made.optimum,
            naive: made.naive,
            unit: made.puzzle.unit(),
            optimal_schedules: Text(&made.optimal_schedules),
            solution: match made.kind {
                Kind::Impossible => "impossible".into(),
                _ => serde_json::to_string(&groups.collect::<Vec<_>>())?,
            },
            difficulty: Text(made.difficulty),
            luck: Text(&made.luck),
            seed: Text(seed),
        })
    }
}
