//! The JSON routes: a name and a body in, a result out. None keeps state or touches a file.

use serde::Deserialize;
use serde_json::json;
use torchbridge::generate::PuzzleSet;
use torchbridge::{Budget, read};
use torchbridge_report::order::{self, KindName, Rule};

use super::document::one_file;
use super::refusal::{Cause, Refusal};
use super::views::{self, View};

/// Answers `POST /api/{route}`.
pub fn answer(route: &str, body: &[u8], seed: u64, budget: Budget) -> View {
    let puzzle = || read::json(&read::text(body)?);
    match route {
        "puzzle" => views::puzzle(&puzzle()?),
        "play" => views::play(&puzzle()?, budget),
        "watch" => views::watch(&puzzle()?, budget),
        "explore" => views::explore(&puzzle()?, budget),
        "chance" => views::chance(&puzzle()?, seed, budget),
        "page" => Ok(json!({ "html": one_file(&puzzle()?, budget)? })),
        "generate" => generate(serde_json::from_slice(body)?, seed, budget),
        _ => Err(Refusal::new(Cause::NotFound, "there is no such route")),
    }
}

/// What to generate.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    people: usize,
    capacity: usize,
    kind: KindName,
    #[serde(default)]
    with: Vec<Rule>,
}

fn generate(order: Order, seed: u64, budget: Budget) -> View {
    let mut options = order::options(order.kind, &order.with);
    (options.people, options.capacity, options.seed) = (order.people, order.capacity.into(), seed);
    let made = PuzzleSet::new(options, budget)?.puzzles().next();
    views::puzzle(&made.ok_or_else(|| Refusal::new(Cause::Internal, "no puzzle was made"))??.puzzle)
}
