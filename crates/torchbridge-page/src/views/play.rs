//! The tables that make a puzzle playable with no rules in the page.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use serde::Serialize;
use torchbridge::{Budget, Method, Person, Position, Puzzle, PuzzleBuilder, Referee, Remaining, Time};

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
    rulings: Vec<RulingData>,
    /// By group: a place in `rulings`.
    groups: Vec<usize>,
    #[cfg_attr(test, ts(type = "Status"))]
    status: String,
    reason: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Ruling"))]
#[serde(untagged)]
enum RulingData {
    Allowed { time: TimeText },
    Forbidden { reason: String },
}

/// A group's time, or why it may not cross.
type Ruling = Result<Time, String>;

/// The referee's ruling on every group, and the time remaining and best move from every position.
pub fn play(puzzle: &Puzzle, budget: Budget) -> View<PlayData> {
    check_people(puzzle, MOST_PLAYERS, "Play")?;
    let table = Remaining::new(puzzle, budget)?;
    let mut positions: Vec<_> = table.positions().collect();
    positions.sort_unstable_by_key(|&position| number(position));
    let remaining: Vec<_> = positions.iter().map(|&position| table.time(position)).collect();
    let rulings = rulings(&lined_up(puzzle)?);
    let (distinct, groups) = distinct(&rulings);
    let solution = puzzle.solve_by(Method::Auto, budget)?;
    Ok(PlayData {
        start: number(table.start()),
        hints: hints(puzzle, &positions, &remaining, &rulings),
        remaining: remaining.into_iter().map(|time| time.map(Into::into)).collect(),
        rulings: distinct,
        groups,
        status: solution.status.to_string(),
        reason: solution.reason,
    })
}

/// The first group of a fastest way on from each position, or 0 if there is none.
///
/// Working back from the goal picks the way with the fewest crossings. Where times are 0, a move that
/// merely loses nothing could lead hint after hint round a loop.
fn hints(
    puzzle: &Puzzle,
    positions: &[Position],
    remaining: &[Option<Time>],
    rulings: &[Ruling],
) -> Vec<usize> {
    let is_goal = |at: &Position| puzzle.people().all(|person| at.on(puzzle.goal(person)).contains(person));
    let mut hints: Vec<Option<usize>> = positions.iter().map(|at| is_goal(at).then_some(0)).collect();
    let mut queue: VecDeque<usize> = (0..hints.len()).filter(|&at| hints[at].is_some()).collect();
    while let Some(to) = queue.pop_front() {
        let by_torch = bits(positions[to].on(positions[to].torch()));
        for group in successors(Some(by_torch), |group| Some(group.checked_sub(1)? & by_torch)) {
            let from = to ^ (group << 1 | 1);
            if let (None, Ok(time), Some(left)) = (hints[from], &rulings[group], remaining[to])
                && time.checked_add(left) == remaining[from]
            {
                hints[from] = Some(group);
                queue.push_back(from);
            }
        }
    }
    hints.into_iter().map(Option::unwrap_or_default).collect()
}

fn rulings(lined_up: &Puzzle) -> Vec<Ruling> {
    let ruling = |group: usize| {
        let mut referee = Referee::new(lined_up);
        let crossed = referee.cross(lined_up.people().filter(|person| group >> person.index() & 1 == 1));
        crossed.map(|()| referee.elapsed()).map_err(|foul| foul.reason)
    };
    (0..1 << lined_up.people().len()).map(ruling).collect()
}

/// Each ruling once, and the place among them of each group's.
fn distinct(rulings: &[Ruling]) -> (Vec<RulingData>, Vec<usize>) {
    let (mut distinct, mut places) = (Vec::new(), HashMap::new());
    let groups = rulings.iter().map(|ruling| {
        *places.entry(ruling).or_insert_with(|| {
            distinct.push(match ruling {
                Ok(time) => RulingData::Allowed { time: (*time).into() },
                Err(reason) => RulingData::Forbidden { reason: reason.clone() },
            });
            distinct.len() - 1
        })
    });
    let groups = groups.collect();
    (distinct, groups)
}

/// The same people and rules with everyone beside the torch, so that any group can be put to the referee.
fn lined_up(puzzle: &Puzzle) -> torchbridge::Result<Puzzle> {
    let apart = puzzle.apart().iter().map(|&(one, other)| (puzzle.name(one), puzzle.name(other)));
    let mut builder = PuzzleBuilder::in_unit(puzzle.unit()).capacity(puzzle.capacity()).apart(apart);
    for id in puzzle.people() {
        let person = Person::new(puzzle.time(id)).name(puzzle.name(id));
        builder.add(
            person.weight(puzzle.weight(id).unwrap_or_default()).carries_torch(puzzle.carries_torch(id)),
        )?;
    }
    match puzzle.max_weight() {
        Some(most) => builder.max_weight(most).build(),
        None => builder.build(),
    }
}
