//! The tables that make a puzzle playable with no rules in the page.

use std::collections::HashMap;

use serde::Serialize;
use torchbridge::{Budget, Method, Puzzle, Remaining};

use super::{MOST_PLAYERS, TimeText, View, bits, check_people, number};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayData {
    #[cfg_attr(test, ts(type = "Position"))]
    start: usize,
    /// By position. Null where the goal is out of reach.
    remaining: Vec<Option<TimeText>>,
    /// By position. 0 at the goal, and where it is out of reach.
    #[cfg_attr(test, ts(type = "Group[]"))]
    hints: Vec<usize>,
    rulings: Vec<Ruling>,
    /// By group: a place in `rulings`.
    groups: Vec<usize>,
    #[cfg_attr(test, ts(type = "Status"))]
    status: String,
    reason: Option<String>,
}

/// A group's time, or why it may not cross.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Ruling {
    Allowed { time: TimeText },
    Forbidden { reason: String },
}

/// The referee's ruling on every group, and the time remaining and best move from every position.
pub fn play(puzzle: &Puzzle, budget: Budget) -> View<PlayData> {
    check_people(puzzle, MOST_PLAYERS, "Play")?;
    let table = Remaining::new(puzzle, budget)?;
    let mut positions: Vec<_> = table.positions().collect();
    positions.sort_unstable_by_key(|&position| number(position));
    let rulings = Rulings::new(puzzle);
    let solution = puzzle.solve_by(Method::Auto, budget)?;
    Ok(PlayData {
        start: number(table.start()),
        remaining: positions.iter().map(|&position| table.time(position).map(Into::into)).collect(),
        hints: positions.iter().map(|&position| table.best_move(position).map_or(0, bits)).collect(),
        rulings: rulings.distinct,
        groups: rulings.by_group,
        status: solution.status.to_string(),
        reason: solution.reason.map(|reason| reason.labelled()),
    })
}

/// The ruling on every group. Most are alike, so each is sent once.
struct Rulings {
    distinct: Vec<Ruling>,
    /// A place in `distinct`.
    by_group: Vec<usize>,
}

impl Rulings {
    fn new(puzzle: &Puzzle) -> Self {
        let mut distinct = Vec::new();
        let mut places = HashMap::new();
        let place_of = |group| {
            *places.entry(ruling_on(puzzle, group)).or_insert_with_key(|ruling| {
                distinct.push(ruling.clone());
                distinct.len() - 1
            })
        };
        let by_group = (0..1 << puzzle.people().len()).map(place_of).collect();
        Self { distinct, by_group }
    }
}

/// `group` has a bit for each member.
fn ruling_on(puzzle: &Puzzle, group: usize) -> Ruling {
    match puzzle.rule_on(puzzle.people().filter(|person| group >> person.index() & 1 == 1)) {
        Ok(time) => Ruling::Allowed { time: time.into() },
        Err(foul) => Ruling::Forbidden { reason: foul.reason.labelled() },
    }
}
