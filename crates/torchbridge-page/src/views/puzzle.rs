//! The people and rules, with nothing solved.

use serde::Serialize;
use torchbridge::report::text;
use torchbridge::{Bank, PersonId, Puzzle};

use super::{MOST_PEOPLE, MOST_PLAYERS, TimeText, View, check_people};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Puzzle"))]
pub struct PuzzleData {
    /// The puzzle file, as JSON text.
    pub(super) file: String,
    title: Option<String>,
    source: Option<String>,
    unit: String,
    capacity: String,
    limit: Option<TimeText>,
    max_weight: Option<String>,
    min_group: usize,
    apart: Vec<[usize; 2]>,
    #[cfg_attr(test, ts(type = "Bank"))]
    torch: Bank,
    people: Vec<Person>,
    /// Each rule as a sentence, starting with the capacity.
    rules: Vec<String>,
    plain: bool,
    playable: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Person {
    name: String,
    /// False where the name is only a letter that stands in for one.
    named: bool,
    label: String,
    /// What to call them in an answer, so that it is read back.
    written: String,
    time: TimeText,
    weight: Option<String>,
    carries_torch: bool,
    trusts: Option<Vec<usize>>,
    #[cfg_attr(test, ts(type = "Bank"))]
    start: Bank,
    #[cfg_attr(test, ts(type = "Bank"))]
    goal: Bank,
}

/// What every view needs to know, and the puzzle file that links carry.
pub fn puzzle(puzzle: &Puzzle) -> View<PuzzleData> {
    check_people(puzzle, MOST_PEOPLE, "the page").map_err(|refusal| match puzzle.has_house_rules() {
        false => refusal.with_help("the solve command takes far more"),
        // Under house rules, it would refuse too.
        true => refusal,
    })?;
    Ok(PuzzleData {
        file: serde_json::to_string(puzzle)?,
        title: puzzle.title().map(Into::into),
        source: puzzle.source().map(Into::into),
        unit: puzzle.unit().to_string(),
        capacity: puzzle.capacity().to_string(),
        limit: puzzle.limit().map(Into::into),
        max_weight: puzzle.max_weight().map(|most| most.to_string()),
        min_group: puzzle.min_group(),
        apart: puzzle.apart().iter().map(|(one, other)| [one.index(), other.index()]).collect(),
        torch: puzzle.torch(),
        people: puzzle.people().map(|id| person(puzzle, id)).collect(),
        rules: puzzle.rules().iter().map(|rule| rule.sentence(puzzle)).collect(),
        plain: !puzzle.has_house_rules(),
        playable: puzzle.people().len() <= MOST_PLAYERS,
    })
}

fn person(puzzle: &Puzzle, id: PersonId) -> Person {
    let name = puzzle.name(id);
    let label = puzzle.label(id);
    Person {
        named: name == label,
        name: name.into(),
        label: label.into(),
        written: text::written_name(puzzle, id),
        time: puzzle.time(id).into(),
        weight: puzzle.weight(id).map(|weight| weight.to_string()),
        carries_torch: puzzle.carries_torch(id),
        trusts: puzzle.trusts(id).map(|all| all.iter().map(|one| one.index()).collect()),
        start: puzzle.start(id),
        goal: puzzle.goal(id),
    }
}
