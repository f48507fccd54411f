//! The fastest schedule beside the naive one.

use serde_json::{Value, json};
use torchbridge::{Budget, Method, Puzzle, Schedule};

use super::{MOST_PEOPLE, View, check_people};

/// Both schedules, or why there is none, and the explanation.
pub fn watch(puzzle: &Puzzle, budget: Budget) -> View {
    check_people(puzzle, MOST_PEOPLE, "the page")?;
    let solution = puzzle.solve_by(Method::Auto, budget)?;
    let within_limit = solution
        .within_limit
        .as_ref()
        .map(|within| json!({ "people": within.people, "total": within.schedule.total().to_string() }));
    Ok(json!({
        "status": solution.status.to_string(),
        "fastest": solution.schedule.as_ref().map_or_else(|| json!({ "reason": solution.reason }), plan),
        "naive": puzzle.naive().map_or_else(|foul| json!({ "reason": foul.to_string() }), |naive| plan(&naive)),
        "within_limit": within_limit,
        "explanation": puzzle.explain(&solution, budget)?,
    }))
}

fn plan(schedule: &Schedule) -> Value {
    let crossings = schedule.crossings().map(|crossing| {
        json!({
            "direction": crossing.direction,
            "people": crossing.people.iter().map(|person| person.index()).collect::<Vec<_>>(),
            "time": crossing.time.to_string(),
            "elapsed": crossing.elapsed.to_string(),
        })
    });
    json!({ "total": schedule.total().to_string(), "crossings": crossings.collect::<Vec<_>>() })
}
