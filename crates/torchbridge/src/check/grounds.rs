//! The facts that a verdict's reason is worded from.

use crate::dispatch::Obstacle;
use crate::puzzle::Naming;
use crate::words::short_list;
use crate::{Foul, PersonId, Puzzle, Time};

pub(super) enum Grounds {
    Foul(Foul),
    /// Those who are not on their goal bank.
    Astray(Vec<PersonId>),
    /// The answer's total, which is past the limit.
    Late(Time),
    /// The optimum, which is past the limit.
    FastestIsLate(Time),
    /// The optimum, which is in time.
    Possible(Time),
    /// The optimum, which is not the total that was given.
    Optimum(Time),
    /// A total, given where a schedule was wanted.
    OnlyTotal {
        total: Time,
        line: usize,
    },
    Obstacle(Obstacle),
    /// Why there is no answer to judge, which may quote the writer's own words.
    Open(String),
}

impl Grounds {
    pub(super) fn describe(&self, puzzle: &Puzzle, naming: Naming) -> String {
        let (unit, limit) = (puzzle.unit(), puzzle.limit().unwrap_or_default());
        match self {
            Self::Foul(foul) => foul.worded(naming),
            Self::Astray(people) => {
                let names = short_list(people.iter().map(|&person| naming(puzzle, person)));
                let verb = if people.len() == 1 { "is" } else { "are" };
                format!("{names} {verb} not yet on their goal bank")
            }
            Self::Late(total) => format!("it takes {total} {unit}, and the limit is {limit} {unit}"),
            Self::FastestIsLate(best) => {
                format!("the fastest schedule takes {best} {unit}, and the limit is {limit} {unit}")
            }
            Self::Possible(best) => format!("it can be done in {best} {unit}"),
            Self::Optimum(best) => format!("the fastest schedule takes {best} {unit}"),
            Self::OnlyTotal { total, line } => {
                format!("line {line}: {total} {unit} is only a total, and no schedule")
            }
            Self::Obstacle(obstacle) => obstacle.describe(puzzle, naming),
            Self::Open(message) => message.clone(),
        }
    }
}
