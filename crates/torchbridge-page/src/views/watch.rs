//! The fastest schedule beside the naive one.

use serde::Serialize;
use torchbridge::explanation::Part;
use torchbridge::{Budget, Direction, Method, Puzzle, Schedule};

use super::{MOST_PEOPLE, TimeText, View, check_people};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchData {
    #[cfg_attr(test, ts(type = "Status"))]
    status: String,
    fastest: PlanOrReason,
    naive: PlanOrReason,
    within_limit: Option<WithinLimit>,
    explanation: Vec<String>,
    /// The same, with any table kept as a table.
    proof: Vec<ProofPart>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum ProofPart {
    Sentence(String),
    Cases { headings: [String; 4], rows: Vec<Case> },
}

/// A row of a proof by cases.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Case {
    trips_without: String,
    over: String,
    returns: String,
    at_least: TimeText,
    is_best: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum PlanOrReason {
    Plan(Plan),
    None { reason: String },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Plan {
    total: TimeText,
    crossings: Vec<Crossing>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Crossing {
    #[cfg_attr(test, ts(type = "Direction"))]
    direction: Direction,
    people: Vec<usize>,
    time: TimeText,
    elapsed: TimeText,
}

/// The most who can make it in time, when not all can.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WithinLimit {
    people: usize,
    total: TimeText,
}

/// Both schedules, or why there is none, and the explanation.
pub fn watch(puzzle: &Puzzle, budget: Budget) -> View<WatchData> {
    check_people(puzzle, MOST_PEOPLE, "the page")?;
    let solution = puzzle.solve_by(Method::Auto, budget)?;
    let within_limit = solution.within_limit.as_ref();
    let parts = puzzle.explanation(&solution, budget)?;
    Ok(WatchData {
        status: solution.status.to_string(),
        fastest: match &solution.schedule {
            Some(fastest) => plan(fastest),
            None => PlanOrReason::None { reason: solution.labelled_reason(puzzle).unwrap_or_default() },
        },
        naive: match puzzle.naive() {
            Ok(naive) => plan(&naive),
            Err(foul) => PlanOrReason::None { reason: foul.labelled(puzzle).to_string() },
        },
        within_limit: within_limit
            .map(|within| WithinLimit { people: within.people, total: within.schedule.total().into() }),
        explanation: parts.iter().flat_map(|part| part.sentences(puzzle)).collect(),
        proof: parts.into_iter().map(proof_part).collect(),
    })
}

fn proof_part(part: Part) -> ProofPart {
    match part {
        Part::Sentence(sentence) => ProofPart::Sentence(sentence),
        Part::Cases(cases) => {
            let rows = cases.rows.into_iter().map(|case| Case {
                trips_without: case.trips_without,
                over: case.over,
                returns: case.returns,
                at_least: case.at_least.into(),
                is_best: case.is_best,
            });
            ProofPart::Cases { headings: cases.headings, rows: rows.collect() }
        }
    }
}

fn plan(schedule: &Schedule) -> PlanOrReason {
    PlanOrReason::Plan(Plan { total: schedule.total().into(), crossings: crossings(schedule) })
}

pub(super) fn crossings(schedule: &Schedule) -> Vec<Crossing> {
    let crossings = schedule.crossings().map(|crossing| Crossing {
        direction: crossing.direction,
        people: crossing.people.iter().map(|person| person.index()).collect(),
        time: crossing.time.into(),
        elapsed: crossing.elapsed.into(),
    });
    crossings.collect()
}
