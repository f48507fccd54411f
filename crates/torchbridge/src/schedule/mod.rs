//! Crossings, and the referee that replays them. Nothing here knows of any solver.

mod foul;
mod referee;

pub use foul::Foul;
pub use referee::Referee;

use crate::puzzle::Ticks;
use crate::puzzle::exact::Exact;
use crate::{Bank, PersonId, Time};

/// Which way a group walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// From the near bank to the far one.
    Over,
    /// From the far bank to the near one.
    Back,
}

impl Direction {
    /// The way that leads off `bank`.
    pub fn leaving(bank: Bank) -> Self {
        match bank {
            Bank::Near => Self::Over,
            Bank::Far => Self::Back,
        }
    }

    /// `→` or `←`.
    pub fn arrow(self) -> char {
        match self {
            Self::Over => '→',
            Self::Back => '←',
        }
    }
}

/// One group's walk across the bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossing<'a> {
    /// Which way they go.
    pub direction: Direction,
    /// Who goes, in input order.
    pub people: &'a [PersonId],
    /// How long it takes.
    pub time: Time,
    /// The clock when they arrive.
    pub elapsed: Time,
}

/// Legal crossings from the start of a puzzle. Only a [`Referee`] can make one, so every solver's work is replayed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    first_bank: Bank,
    scale: u64,
    total: Ticks,
    /// Every group, one after another.
    people: Vec<PersonId>,
    sizes: Vec<u32>,
    times: Vec<u64>,
}

impl Schedule {
    /// The time that all the crossings take.
    pub fn total(&self) -> Time {
        Time(Exact::new(self.total, self.scale))
    }

    /// The crossings, in order.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing<'_>> + Clone {
        let mut torch = self.first_bank;
        let mut elapsed = 0;
        let mut rest = self.people.as_slice();
        self.sizes.iter().zip(&self.times).map(move |(&size, &ticks)| {
            let people;
            (people, rest) = rest.split_at(size as usize);
            let direction = Direction::leaving(torch);
            torch = torch.opposite();
            elapsed += Ticks::from(ticks);
            let [time, elapsed] = [ticks.into(), elapsed].map(|ticks| Time(Exact::new(ticks, self.scale)));
            Crossing { direction, people, time, elapsed }
        })
    }

    pub(crate) fn ticks(&self) -> Ticks {
        self.total
    }
}
