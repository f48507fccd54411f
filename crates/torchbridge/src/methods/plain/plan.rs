//! A set of trips over, and the order that makes it a schedule.
//!
//! A trip of slow people needs a runner already on the far bank, to bring the torch back. So each trip
//! with runners to spare is followed by as many trips of slow people as it has spare.

use std::ops::Range;

use crate::{Foul, PersonId, Puzzle, Referee, Schedule};

/// One trip over: the `runners` fastest, who all come back, and the ranks in `carried`.
#[derive(Clone, Debug)]
pub(crate) struct Trip {
    pub(crate) runners: usize,
    pub(crate) carried: Range<usize>,
}

/// The trips over of a schedule, in no particular order.
#[derive(Debug)]
pub(crate) struct Plan {
    people: usize,
    seats: usize,
    /// For each carrying trip, from the slowest people down: its runners. Slow people fill the other seats.
    carrying: Vec<u32>,
    /// The size of each trip that only takes the fastest over, to bring the torch back later.
    shuttles: Vec<u32>,
}

impl Plan {
    /// Whoever the carrying trips leave, at most one bridge-load, goes in one more trip.
    pub(super) fn new(people: usize, seats: usize, carrying: Vec<u32>, shuttles: Vec<u32>) -> Self {
        Self { people, seats, carrying, shuttles }
    }

    /// The carrying trips, slowest first.
    fn carrying_trips(&self) -> impl Iterator<Item = Trip> + Clone {
        self.carrying.iter().scan(self.people, |left, &runners| {
            let carried = *left - (self.seats - runners as usize)..*left;
            *left = carried.start;
            Some(Trip { runners: runners as usize, carried })
        })
    }

    /// Every trip, with its runners counted from the trips themselves: a runner is anyone in more than one.
    fn trips(&self) -> impl Iterator<Item = Trip> + Clone {
        let runners = self.carrying.iter().chain(&self.shuttles).max().map_or(0, |&most| most as usize);
        let left = self.carrying_trips().last().map_or(self.people, |trip| trip.carried.start);
        let fastest = self.shuttles.iter().map(|&size| size as usize).chain([left]);
        // One runner alone would go over and come straight back, which only a time of 0 makes free.
        let fastest = fastest.filter(move |&size| size > 1 || runners == 0);
        fastest
            .map(move |size| Trip { runners: size.min(runners), carried: size.min(runners)..size })
            .chain(self.carrying_trips())
    }

    /// Orders the trips and replays them for `ranked`, the puzzle's people from the fastest up.
    ///
    /// A trip with runners goes over, and they come back one at a time, with a trip of slow people
    /// between each two returns. The last trip is one that holds every runner.
    pub(crate) fn schedule(&self, puzzle: &Puzzle, ranked: &[PersonId]) -> Result<Schedule, Foul> {
        let mut referee = Referee::new(puzzle);
        if self.people == 0 {
            return Ok(referee.into_schedule());
        }
        let members = |trip: &Trip| (0..trip.runners).chain(trip.carried.clone()).map(|rank| ranked[rank]);
        // A carrying trip can take a runner of another trip as one of its slow people.
        let all_runners = self.trips().map(|trip| trip.runners).max().unwrap_or(0);
        let returning =
            |trip: &Trip| (0..trip.runners).chain(trip.carried.start..trip.carried.end.min(all_runners));
        let last = self.trips().enumerate().max_by_key(|(_, trip)| trip.runners);
        let last_index = last.as_ref().map(|&(index, _)| index);
        let others = self.trips().enumerate().filter(|&(index, _)| Some(index) != last_index);
        let others = others.map(|(_, trip)| trip);
        let mut slow_trips = others.clone().filter(|trip| returning(trip).next().is_none());
        for trip in others.filter(|trip| returning(trip).next().is_some()) {
            referee.cross(members(&trip))?;
            for (turn, rank) in returning(&trip).enumerate() {
                if turn > 0 {
                    referee.cross(slow_trips.next().iter().flat_map(members))?;
                }
                referee.cross([ranked[rank]])?;
            }
        }
        referee.cross(last.iter().flat_map(|(_, trip)| members(trip)))?;
        Ok(referee.into_schedule())
    }
}
