//! The four ways to take people over and have the torch back again, what each costs, and their order.
//!
//! People are known here by rank, fastest first.

use std::cmp::Reverse;

use super::Cost;
use crate::{Foul, PersonId, Puzzle, Referee, Schedule};

/// A few crossings that leave one or two more people on the far bank, and everything else as it was.
///
/// Below, P and Q are the shuttle.
#[derive(Clone, Copy, Debug)]
pub(super) enum Errand {
    /// The two go over, and the escort comes back.
    Escorted { person: usize, escort: usize },
    /// P and Q over, P back, the person over, Q back.
    Alone(usize),
    /// P and Q over, P back, the two over, Q back.
    Together(usize, usize),
    /// P and Q over, P back, one person and their escort over, Q back, the other two over, both escorts back.
    Relay { people: [usize; 2], escorts: [usize; 2] },
}

/// When an errand is run, so that no escort is taken over while still needed. The earliest is listed first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// It takes people who cannot carry the torch, and so escort nobody.
    NoCarriers,
    /// An escort's own escort is no slower than any carrier whom they take, so the slowest pairs go first.
    EscortedCarrier { slower: Reverse<usize>, faster: Reverse<usize> },
    /// It needs no escort but the shuttle, who cross last.
    ByShuttle,
}

/// The people of a puzzle that can be solved.
pub(super) struct Party<'p> {
    puzzle: &'p Puzzle,
    people: Vec<PersonId>,
    times: Vec<Cost>,
    /// Those who can carry the torch, fastest first.
    pub(super) carriers: Vec<usize>,
    /// For each person, the fastest carrier who may cross with them.
    pub(super) escorts: Vec<Option<usize>>,
    /// Those who cross last: the shuttle or, if there is only one carrier, that carrier and a companion.
    last: [usize; 2],
}

impl<'p> Party<'p> {
    /// `None` if the puzzle is impossible.
    pub(super) fn new(puzzle: &'p Puzzle) -> Option<Self> {
        let people = puzzle.by_speed();
        let times = people.iter().map(|&person| puzzle.ticks(person).into()).collect();
        let everyone = 0..people.len();
        let carriers = everyone.clone().filter(|&rank| puzzle.breach(&[people[rank]]).is_none()).collect();
        let mut party = Self { puzzle, people, times, carriers, escorts: Vec::new(), last: [0; 2] };
        party.escorts = everyone.clone().map(|person| party.possible_escorts(person).next()).collect();
        if everyone.clone().any(|person| !party.carries(person) && party.escorts[person].is_none()) {
            return None;
        }
        party.last = match party.carriers[..] {
            [only] => [only, everyone.rev().find(|&person| person != only)?],
            _ => {
                let pairs = party.carriers.iter().filter_map(|&one| Some([one, party.escorts[one]?]));
                pairs.min_by_key(|&pair| party.ferrying(pair))?
            }
        };
        Some(party)
    }

    pub(super) fn len(&self) -> usize {
        self.people.len()
    }

    pub(super) fn time(&self, person: usize) -> Cost {
        self.times[person]
    }

    pub(super) fn carries(&self, person: usize) -> bool {
        self.carriers.binary_search(&person).is_ok()
    }

    pub(super) fn may_pair(&self, one: usize, other: usize) -> bool {
        let (one, other) = (self.people[one], self.people[other]);
        one != other && self.puzzle.breach(&[one.min(other), one.max(other)]).is_none()
    }

    /// The carriers who may cross with `person`, fastest first.
    pub(super) fn possible_escorts(&self, person: usize) -> impl Iterator<Item = usize> {
        self.carriers.iter().copied().filter(move |&carrier| self.may_pair(person, carrier))
    }

    /// Those who need an errand, slowest first.
    pub(super) fn passengers(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).rev().filter(|person| !self.last.contains(person))
    }

    fn pace(&self, one: usize, other: usize) -> Cost {
        self.puzzle.pace(&[self.people[one], self.people[other]]).into()
    }

    /// What it costs for two to go over together and come back one at a time.
    fn ferrying(&self, [one, other]: [usize; 2]) -> Cost {
        self.pace(one, other) + self.time(one) + self.time(other)
    }

    /// What the shuttle adds to an errand. With only one carrier, everyone is escorted and none needs it.
    pub(super) fn shuttle(&self) -> Cost {
        self.ferrying(self.last)
    }

    pub(super) fn cost(&self, errand: Errand) -> Cost {
        match errand {
            Errand::Escorted { person, escort } => self.pace(person, escort) + self.time(escort),
            Errand::Alone(person) => self.shuttle() + self.time(person),
            Errand::Together(one, other) => self.shuttle() + self.pace(one, other),
            Errand::Relay { people: [x, y], escorts: [a, b] } => {
                self.shuttle() + self.pace(a, x) + self.pace(b, y) + self.pace(a, b)
            }
        }
    }

    /// The cheapest errand that takes over `person` and nobody else.
    pub(super) fn own_errand(&self, person: usize) -> Errand {
        let alone = Errand::Alone(person);
        match self.escorts[person].map(|escort| Errand::Escorted { person, escort }) {
            Some(escorted) if !self.carries(person) || self.cost(escorted) <= self.cost(alone) => escorted,
            _ => alone,
        }
    }

    pub(super) fn together(&self, one: usize, other: usize) -> Option<Errand> {
        self.may_pair(one, other).then_some(Errand::Together(one, other))
    }

    fn turn(&self, errand: Errand) -> Turn {
        match errand {
            Errand::Relay { .. } => Turn::NoCarriers,
            Errand::Escorted { person, .. } if !self.carries(person) => Turn::NoCarriers,
            Errand::Escorted { person, escort } => Turn::EscortedCarrier {
                slower: Reverse(person.max(escort)),
                faster: Reverse(person.min(escort)),
            },
            Errand::Together(..) | Errand::Alone(_) => Turn::ByShuttle,
        }
    }

    /// Orders the errands, and replays them.
    pub(super) fn schedule(&self, mut errands: Vec<Errand>) -> Result<Schedule, Foul> {
        errands.sort_by_key(|&errand| self.turn(errand));
        // Two who would escort each other cannot. They were left unmatched, so together costs just the same.
        errands.dedup_by(|later, earlier| match (*later, *earlier) {
            (Errand::Escorted { person, escort }, Errand::Escorted { person: other, escort: back })
                if (person, escort) == (back, other) =>
            {
                *earlier = Errand::Together(person, escort);
                true
            }
            _ => false,
        });
        let [p, q] = [self.last[0].min(self.last[1]), self.last[0].max(self.last[1])];
        let mut referee = Referee::new(self.puzzle);
        let mut cross = |groups: &[&[usize]]| {
            groups.iter().try_for_each(|group| referee.cross(group.iter().map(|&rank| self.people[rank])))
        };
        for errand in errands {
            match errand {
                Errand::Escorted { person, escort } => cross(&[&[person, escort], &[escort]]),
                Errand::Alone(person) => cross(&[&[p, q], &[p], &[person], &[q]]),
                Errand::Together(one, other) => cross(&[&[p, q], &[p], &[one, other], &[q]]),
                Errand::Relay { people: [x, y], escorts: [a, b] } => {
                    cross(&[&[p, q], &[p], &[a, x], &[q], &[b, y], &[a, b]])
                }
            }?;
        }
        cross(&[&[p, q]])?;
        Ok(referee.into_schedule())
    }
}
