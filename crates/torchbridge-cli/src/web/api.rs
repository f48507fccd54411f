//! The JSON routes: a name and a body in, a result out. None keeps state or touches a file.

use serde::Deserialize;
use serde_json::json;
use torchbridge::generate::{GenerateOptions, Kind, PuzzleSet};
use torchbridge::{Budget, read};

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
    kind: OrderKind,
    #[serde(default)]
    with: Vec<HouseRule>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OrderKind {
    Trap,
    Plain,
    Impossible,
    Mixed,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum HouseRule {
    Weight,
    Carriers,
    Apart,
}

fn generate(order: Order, seed: u64, budget: Budget) -> View {
    let mut options = GenerateOptions::default();
    (options.people, options.capacity, options.seed) = (order.people, order.capacity.into(), seed);
    [options.weight, options.carriers, options.apart] =
        [HouseRule::Weight, HouseRule::Carriers, HouseRule::Apart].map(|rule| order.with.contains(&rule));
    options.kind = match order.kind {
        OrderKind::Trap => Some(Kind::Trap),
        OrderKind::Plain => Some(Kind::Plain),
        OrderKind::Impossible => Some(Kind::Impossible),
        OrderKind::Mixed => None,
    };
    let made = PuzzleSet::new(options, budget)?.puzzles().next();
    views::puzzle(&made.ok_or_else(|| Refusal::new(Cause::Internal, "no puzzle was made"))??.puzzle)
}
