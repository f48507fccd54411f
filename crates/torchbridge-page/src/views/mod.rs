//! What the library computes for each view of the page. `page/types.d.ts` gives the shapes.
//!
//! Every time is a string, since a browser would round a JSON number.

mod chance;
mod explore;
mod play;
mod puzzle;
mod watch;

pub use chance::chance;
pub use explore::explore;
pub use play::play;
pub use puzzle::puzzle;
use serde_json::Value;
use torchbridge::{Bank, Group, Position, Puzzle};
pub use watch::watch;

use super::refusal::{Cause, Refusal};

/// A view's data, or why there is none.
pub type View = Result<Value, Refusal>;

/// The whole puzzle travels in the page's address, and its whole schedule in one reply.
const MOST_PEOPLE: usize = 10_000;
/// Play holds every position and every group, so each person more doubles it.
const MOST_PLAYERS: usize = 14;

fn check_people(puzzle: &Puzzle, most: usize, what: &str) -> Result<(), Refusal> {
    let people = puzzle.people().len();
    if people <= most {
        return Ok(());
    }
    Err(Refusal::new(
        Cause::TooLarge,
        format!("{what} takes up to {most} people, and this puzzle has {people}"),
    ))
}

/// A bit for each member, by place in the input.
fn bits(group: Group) -> usize {
    group.iter().map(|person| 1 << person.index()).sum()
}

/// Twice the bits of those on the far bank, plus one if the torch is there.
fn number(position: Position) -> usize {
    bits(position.on(Bank::Far)) << 1 | usize::from(position.torch() == Bank::Far)
}

fn text(value: Option<impl ToString>) -> Value {
    value.map(|value| value.to_string()).into()
}
