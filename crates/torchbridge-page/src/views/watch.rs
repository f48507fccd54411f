//! The fastest schedule beside the naive one.

use serde::Serialize;
use torchbridge::solve::Cases;
use torchbridge::{Budget, Direction, Method, NoNaivePlan, Puzzle, Reason, Schedule};

use super::{MOST_PEOPLE, TimeText, View, check_people};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WatchData {
    #[cfg_attr(test, ts(type = "Status"))]
    status: String,
    fastest: PlanOrReason,
    naive: PlanOrReason,
    #[cfg_attr(test, ts(type = "\"found\" | \"none\" | \"not-searched\""))]
    naive_status: &'static str,
    within_limit: Option<WithinLimit>,
    idea: Vec<String>,
    /// The idea, and then the proof in sentences.
    explanation: Vec<String>,
    /// The proof, with any table kept as a table.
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
    let why = puzzle.explain(&solution, budget)?;
    let proof = why.proof();
    let [before, after] =
        [&proof.before, &proof.after].map(|some| some.iter().cloned().map(ProofPart::Sentence));
    let naive = puzzle.naive();
    let reason = || solution.reason.as_ref().map(Reason::labelled).unwrap_or_default();
    Ok(WatchData {
        status: solution.status.to_string(),
        fastest: plan(solution.schedule.as_ref().ok_or_else(reason)),
        naive: plan(naive.as_ref().map_err(NoNaivePlan::labelled)),
        naive_status: NoNaivePlan::status(&naive),
        within_limit: within_limit
            .map(|within| WithinLimit { people: within.people, total: within.schedule.total().into() }),
        idea: why.idea().to_vec(),
        explanation: why.to_vec(),
        proof: before.chain(proof.cases.as_ref().map(table)).chain(after).collect(),
    })
}

fn table(cases: &Cases) -> ProofPart {
    let rows = cases.rows.iter().cloned().map(|case| Case {
        trips_without: case.trips_without,
        over: case.over,
        returns: case.returns,
        at_least: case.at_least.into(),
        is_best: case.is_best,
    });
    ProofPart::Cases { headings: cases.headings.clone(), rows: rows.collect() }
}

fn plan(schedule: Result<&Schedule, String>) -> PlanOrReason {
    match schedule {
        Ok(found) => PlanOrReason::Plan(Plan { total: found.total().into(), crossings: crossings(found) }),
        Err(reason) => PlanOrReason::None { reason },
    }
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
