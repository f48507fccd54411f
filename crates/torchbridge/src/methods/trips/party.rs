//! The people of a one-way puzzle, and its rules in the form that the walk needs. People are known by rank, fastest first.

use num_integer::Integer;

use super::Steps;
use super::conditions::Trip;
use crate::puzzle::Ticks;
use crate::{Direction, PersonId, Puzzle, limits};

pub(crate) type Rank = u8;

const _: () = assert!(limits::TRIPS_PEOPLE <= Rank::MAX as usize);

#[derive(Clone, Debug)]
pub(crate) struct Party {
    pub(crate) puzzle: Puzzle,
    pub(crate) people: Vec<PersonId>,
    pub(crate) times: Vec<Steps>,
    /// The ticks in a step.
    pub(crate) step: Ticks,
    /// All 0 without a weight limit.
    pub(super) weights: Vec<u128>,
    pub(super) most_weight: u128,
    pub(super) carries: Vec<bool>,
    /// Who each person is kept apart from.
    pub(super) avoids: Vec<Vec<Rank>>,
}

impl Party {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut avoids = vec![Vec::new(); puzzle.len()];
        for &(one, other) in puzzle.apart() {
            avoids[one.index()].push(other);
            avoids[other.index()].push(one);
        }
        // Ties go by the rules, so that the order of the input plays no part.
        let mut people: Vec<PersonId> = puzzle.people().collect();
        people.sort_by_key(|&one| {
            (puzzle.ticks(one), !puzzle.carries_torch(one), puzzle.load(one), avoids[one.index()].len())
        });
        let mut ranks = vec![0; people.len()];
        for (rank, person) in (0..).zip(&people) {
            ranks[person.index()] = rank;
        }
        let ranked = |people: &[PersonId]| people.iter().map(|person| ranks[person.index()]).collect();
        let step = people.iter().fold(0, |step: u64, &person| step.gcd(&puzzle.ticks(person))).max(1);
        let weights: Vec<u128> = people.iter().map(|&person| puzzle.load(person)).collect();
        Self {
            puzzle: puzzle.clone(),
            times: people.iter().map(|&person| puzzle.ticks(person) / step).collect(),
            step: step.into(),
            most_weight: puzzle.most_load().min(weights.iter().sum()).max(1),
            weights,
            carries: people.iter().map(|&person| puzzle.carries_torch(person)).collect(),
            avoids: people.iter().map(|person| ranked(&avoids[person.index()])).collect(),
            people,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.people.len()
    }

    pub(crate) fn time(&self, rank: Rank) -> Steps {
        self.times[usize::from(rank)]
    }

    pub(super) fn longest_time(&self) -> Steps {
        self.times.last().copied().unwrap_or(0)
    }

    /// The first rank that takes at least this long.
    pub(super) fn first_taking(&self, least: Steps) -> Rank {
        self.times.partition_point(|&time| time < least) as Rank
    }

    pub(crate) fn trip(&self, direction: Direction, group: &[PersonId]) -> Trip {
        let members = (0..).zip(&self.people).filter(|(_, person)| group.contains(person));
        Trip::new(direction, members.map(|(rank, _)| rank).collect())
    }

    pub(crate) fn ids(&self, ranks: &[Rank]) -> impl DoubleEndedIterator<Item = PersonId> {
        ranks.iter().map(|&rank| self.people[usize::from(rank)])
    }
}
