//! The JSON routes: a name and a body in, a result out. None keeps state or touches a file.

use serde::{Deserialize, Serialize};
use torchbridge::generate::{GenerateOptions, LevelSet, PuzzleSet, Split};
use torchbridge::{Budget, read};

use super::document::one_file;
use super::refusal::{Cause, Refusal};
use super::views::{self, PuzzleData, View, check, form, lesson, marks, open};

/// The largest search that a request may start: 20 people two at a time, in some tens of megabytes.
pub const SEARCH_MOVES: u64 = 250_000_000;

/// Answers `POST /api/{route}`, in JSON.
///
/// # Errors
///
/// If there is no such route, `body` is not what the route takes, or the work is too large for the page or `budget`.
pub fn answer(route: &str, body: &[u8], seed: u64, budget: Budget) -> Result<String, Refusal> {
    let puzzle = || read::json(&read::text(body)?);
    match route {
        "puzzle" => json(views::puzzle(&puzzle()?)?),
        "form" => json(form::form(&read::text(body)?)?),
        "open" => json(open::open(&serde_json::from_slice(body)?)?),
        "play" => json(views::play(&puzzle()?, budget)?),
        "watch" => json(views::watch(&puzzle()?, budget)?),
        "explore" => json(views::explore(&puzzle()?, budget)?),
        "chance" => json(views::chance(&puzzle()?, seed, budget)?),
        "check" => json(check::check(&serde_json::from_slice(body)?, budget)?),
        "marks" => json(marks::marks(&serde_json::from_slice(body)?, budget)?),
        "lesson" => json(lesson::lesson(&serde_json::from_slice(body)?, budget)?),
        "page" => json(OneFile { html: one_file(&puzzle()?, budget)? }),
        "generate" => json(generate(serde_json::from_slice(body)?, seed, budget)?),
        "level" => json(level(serde_json::from_slice(body)?, seed, budget)?),
        _ => Err(Refusal::new(Cause::NotFound, "there is no such route")),
    }
}

/// Each route's reply.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[expect(dead_code, reason = "only its TypeScript is used")]
pub struct Routes {
    puzzle: PuzzleData,
    form: form::FormVerdict,
    open: open::Opened,
    play: views::PlayData,
    watch: views::WatchData,
    explore: views::ExploreData,
    chance: views::ChanceData,
    check: check::CheckData,
    marks: marks::MarksData,
    lesson: lesson::LessonData,
    page: OneFile,
    generate: PuzzleData,
    level: PuzzleData,
}

fn json(reply: impl Serialize) -> Result<String, Refusal> {
    Ok(serde_json::to_string(&reply)?)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OneFile {
    html: String,
}

/// What to generate.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    people: usize,
    capacity: usize,
    kind: String,
    #[serde(default)]
    with: Vec<Rule>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Rule {
    Weight,
    Carriers,
    Apart,
}

fn generate(order: Order, seed: u64, budget: Budget) -> View<PuzzleData> {
    let mut options = GenerateOptions::default();
    options.kind = (order.kind != "mixed").then(|| order.kind.parse()).transpose()?;
    options.weight = order.with.contains(&Rule::Weight);
    options.carriers = order.with.contains(&Rule::Carriers);
    options.apart = order.with.contains(&Rule::Apart);
    options.people = order.people;
    options.capacity = order.capacity.into();
    options.seed = seed;
    let Some(made) = PuzzleSet::new(options, budget)?.puzzles().next() else {
        return Err(Refusal::new(Cause::Internal, "no puzzle was made"));
    };
    views::puzzle(&made?.puzzle)
}

/// Which level to make a puzzle of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelOrder {
    level: u8,
}

fn level(order: LevelOrder, seed: u64, budget: Budget) -> View<PuzzleData> {
    // Links get published, and a puzzle that has been is no use in a test.
    views::puzzle(&LevelSet::new(order.level, Split::Train, seed)?.item(0, budget)?.puzzle)
}
