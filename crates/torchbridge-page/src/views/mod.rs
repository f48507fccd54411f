//! What the library computes for each view of the page. `page/replies.d.ts` is generated from these structs.

mod chance;
pub mod check;
mod explore;
pub mod form;
pub mod lesson;
pub mod marks;
pub mod open;
mod play;
mod puzzle;
mod watch;

pub use chance::{ChanceData, chance};
pub use explore::{ExploreData, explore};
pub use play::{PlayData, play};
pub use puzzle::{PuzzleData, puzzle};
use serde::Serialize;
use torchbridge::explore::{Group, Position};
use torchbridge::{Bank, Budget, Method, Puzzle, Time};
pub use watch::{WatchData, watch};

use super::refusal::{Cause, Refusal};

/// A view's data, or why there is none.
pub type View<T> = Result<T, Refusal>;

/// An exact time as the library prints it: "17", "1.5" or "100/3". A browser would round a JSON number.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Time"))]
pub struct TimeText(String);

impl From<Time> for TimeText {
    fn from(time: Time) -> Self {
        Self(time.to_string())
    }
}

/// The whole puzzle travels in the page's address, and its whole schedule in one reply.
const MOST_PEOPLE: usize = 10_000;
/// Play holds every position and every group, so each person more doubles it.
const MOST_PLAYERS: usize = 14;

fn check_people(puzzle: &Puzzle, most: usize, what: &str) -> Result<(), Refusal> {
    let people = puzzle.people().len();
    if people > most {
        let message = format!("{what} takes up to {most} people, and this puzzle has {people}");
        return Err(Refusal::new(Cause::TooLarge, message));
    }
    Ok(())
}

/// Why there is no way across, for a puzzle whose least total is known.
fn reason(puzzle: &Puzzle, optimum: Option<Time>, budget: Budget) -> View<Option<String>> {
    Ok(match optimum {
        Some(_) => None,
        None => puzzle.solve_by(Method::Auto, budget)?.reason.map(|reason| reason.labelled()),
    })
}

/// A bit for each member, by place in the input.
fn bits(group: Group) -> usize {
    group.iter().map(|person| 1 << person.index()).sum()
}

/// Twice the bits of those on the far bank, plus one if the torch is there.
fn number(position: Position) -> usize {
    bits(position.on(Bank::Far)) << 1 | usize::from(position.torch() == Bank::Far)
}
