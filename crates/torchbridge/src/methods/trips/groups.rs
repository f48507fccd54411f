//! Every legal group, and the trips that they can make. People are known here by rank, fastest first.

use num_integer::Integer;

use super::Steps;
use crate::puzzle::Ticks;
use crate::words::{commas, people};
use crate::{Budget, Direction, Error, Limit, PersonId, Puzzle, Result, limits};

pub(super) type Rank = u8;

const _: () = assert!(limits::TRIPS_PEOPLE <= Rank::MAX as usize);

/// A legal group going one way. Trips are in the order of their slowest members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Trip(u32);

impl Trip {
    pub(super) fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::Over } else { Direction::Back }
    }

    /// A different number for each trip, in no useful order, for breaking ties.
    pub(super) fn scrambled(self) -> u32 {
        const ODD: u32 = 0x9e37_79b9;
        self.0.wrapping_mul(ODD).rotate_left(13).wrapping_mul(ODD)
    }
}

pub(super) struct Groups<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) people: Vec<PersonId>,
    /// By rank.
    pub(super) times: Vec<Steps>,
    /// The ticks in a step.
    pub(super) step: Ticks,
    /// Every group, one after another, each from its slowest member down.
    members: Vec<Rank>,
    /// Where each group starts in `members`, and where the last ends.
    starts: Vec<u32>,
}

fn too_large(message: String, help: &str) -> Error {
    Error::too_large(Limit::Search, message).with_help(help)
}

/// Refuses a puzzle for its number of people.
pub(crate) fn check_size(puzzle: &Puzzle) -> Result<()> {
    if puzzle.len() <= limits::TRIPS_PEOPLE {
        return Ok(());
    }
    let (given, most) = (people(puzzle.len()), limits::TRIPS_PEOPLE);
    Err(too_large(
        format!("{given} are too many for the trip equations: the limit is {most}"),
        "use fewer people, a capacity of 2, or no house rules",
    ))
}

impl<'p> Groups<'p> {
    /// `puzzle` must have passed [`check_size`], and someone in it must take some time.
    pub(super) fn new(puzzle: &'p Puzzle, budget: Budget) -> Result<Self> {
        let people = puzzle.by_speed();
        let step = people.iter().fold(0, |step: u64, &person| step.gcd(&puzzle.ticks(person)));
        let times: Vec<Steps> = people.iter().map(|&person| puzzle.ticks(person) / step).collect();
        if times.iter().any(|&time| time > limits::TRIPS_STEPS) {
            let most = commas(limits::TRIPS_STEPS);
            return Err(too_large(
                format!("the trip equations need times of at most {most} times a unit that divides them all"),
                "round the times",
            ));
        }
        let mut groups =
            Self { puzzle, people, times, step: step.into(), members: Vec::new(), starts: vec![0] };
        let everyone: Vec<Rank> = (0..puzzle.len()).map(|rank| rank as Rank).collect();
        groups.extend(&mut Vec::new(), &everyone, &mut 0, budget)?;
        Ok(groups)
    }

    /// Lists each legal group that `group` makes with some of `faster`.
    fn extend(
        &mut self,
        group: &mut Vec<Rank>,
        faster: &[Rank],
        tried: &mut u64,
        budget: Budget,
    ) -> Result<()> {
        let mut sorted: Vec<PersonId> = self.ids(group).collect();
        sorted.sort_unstable();
        let mut fitting = Vec::new();
        for &newcomer in faster {
            *tried += 1;
            budget.tick("listing groups", *tried, limits::TRIPS_TRIED_GROUPS)?;
            if self.starts.len() > limits::TRIPS_GROUPS || *tried > limits::TRIPS_TRIED_GROUPS {
                let (legal, all) = (commas(limits::TRIPS_GROUPS), commas(limits::TRIPS_TRIED_GROUPS));
                return Err(too_large(
                    format!(
                        "there are too many groups for the trip equations: the limit is {legal} legal ones, from {all} tried"
                    ),
                    "use fewer people or a lower capacity",
                ));
            }
            let id = self.people[usize::from(newcomer)];
            let place = sorted.partition_point(|&other| other < id);
            sorted.insert(place, id);
            let breach = self.puzzle.breach(&sorted);
            sorted.remove(place);
            if breach.is_some_and(|breach| breach.forbids_larger_groups()) {
                continue;
            }
            group.push(newcomer);
            if breach.is_none() {
                self.members.extend_from_slice(group);
                self.starts.push(self.members.len() as u32);
            }
            if group.len() < self.puzzle.seats() && !fitting.is_empty() {
                self.extend(group, &fitting, tried, budget)?;
            }
            group.pop();
            fitting.push(newcomer);
        }
        Ok(())
    }

    pub(super) fn trips(&self) -> impl Iterator<Item = Trip> + use<> {
        (0..2 * (self.starts.len() as u32 - 1)).map(Trip)
    }

    /// From the slowest down.
    #[inline]
    pub(super) fn members(&self, trip: Trip) -> &[Rank] {
        let group = trip.0 as usize / 2;
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }

    #[inline]
    pub(super) fn slowest(&self, trip: Trip) -> usize {
        self.members(trip)[0].into()
    }

    #[inline]
    pub(super) fn time(&self, trip: Trip) -> Steps {
        self.times[self.slowest(trip)]
    }

    pub(super) fn longest_time(&self) -> Steps {
        self.times[self.times.len() - 1]
    }

    pub(super) fn ids(&self, ranks: &[Rank]) -> impl Iterator<Item = PersonId> {
        ranks.iter().map(|&rank| self.people[usize::from(rank)])
    }
}
