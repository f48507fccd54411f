//! A program written against release 0.1.0, which uses each of its public items. It must compile and pass unchanged.
//!
//! Types are spelled out so that a changed signature fails to compile. Wording and ties may change, so neither is tested.

mod exploring;
mod solving;
mod traits;

use torchbridge::{Puzzle, Time};

fn classic() -> Puzzle {
    Puzzle::new([1, 2, 5, 10], 2).unwrap()
}

fn time(whole: u64) -> Time {
    Time::from(whole)
}
