//! Puts a set of trips in a legal order, depth first.
//!
//! A trip over of people who never come back needs someone waiting on the far bank to return the torch.
//! Those trips are made as soon as they can be, and the rest are tried with the most returners first.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::conditions::Trip;
use super::meter::Meter;
use super::party::Party;
use crate::{Direction, Foul, Referee, Result, Schedule};

/// The search gives up after this many dead ends.
const DEAD_ENDS: usize = 5_000;
/// The work in choosing the next crossing, for each trip that there is to choose from.
const CHOICE_WORK: usize = 200;

/// A point on the way through the trips.
struct Stop {
    referee: Referee,
    /// The trip that led here, unless this is the start.
    made: Option<usize>,
}

struct Ordering<'a> {
    party: &'a Party,
    trips: Vec<Trip>,
    /// How many more times each trip must be made.
    left: Vec<u16>,
    /// The values of `left` from which there is no way to finish.
    dead_ends: FxHashSet<Vec<u16>>,
}

/// A schedule that makes each trip as often as `counts` says, or stops early with everyone across.
pub(super) fn schedule(
    party: &Party,
    counts: Vec<(Trip, f64)>,
    meter: &mut Meter,
) -> Result<Option<Schedule>> {
    let (trips, left) = counts.into_iter().map(|(trip, count)| (trip, count.round() as u16)).unzip();
    let mut ordering = Ordering { party, trips, left, dead_ends: FxHashSet::default() };
    let mut path = vec![Stop { referee: Referee::new(&party.puzzle), made: None }];
    while ordering.dead_ends.len() < DEAD_ENDS
        && let Some(Stop { referee, made }) = path.last()
    {
        if referee.is_finished() {
            return Ok(Some(referee.clone().into_schedule()));
        }
        meter.spend(CHOICE_WORK * ordering.trips.len())?;
        match ordering.next(referee) {
            Some(next) => {
                let mut referee = referee.clone();
                referee.cross(party.ids(&ordering.trips[next].members)).map_err(Foul::into_bug)?;
                ordering.left[next] -= 1;
                path.push(Stop { referee, made: Some(next) });
            }
            None => {
                ordering.dead_ends.insert(ordering.left.clone());
                if let Some(made) = *made {
                    ordering.left[made] += 1;
                }
                path.pop();
            }
        }
    }
    Ok(None)
}

impl Ordering<'_> {
    /// The most promising trip that can be made now, and is not known to lead to a dead end.
    fn next(&self, referee: &Referee) -> Option<usize> {
        let party = self.party;
        let remaining = || (0..self.trips.len()).filter(|&index| self.left[index] > 0);
        let members = |index: usize| &self.trips[index].members;
        let mut returns = vec![false; party.len()];
        for index in remaining().filter(|&index| self.trips[index].direction == Direction::Back) {
            for &member in members(index).iter() {
                returns[usize::from(member)] = true;
            }
        }
        let returners = |index| members(index).iter().filter(|&&member| returns[usize::from(member)]).count();
        let torch = referee.torch();
        let mut ready: Vec<usize> = remaining()
            .filter(|&index| self.trips[index].direction == Direction::leaving(torch))
            .filter(|&index| party.ids(members(index)).all(|person| referee.bank(person) == torch))
            .collect();
        // Trips with no returner can be swapped for each other, so only one of them need be tried.
        let one_way = ready.iter().copied().find(|&index| returners(index) == 0);
        ready.retain(|&index| returners(index) > 0);
        ready.sort_by_key(|&index| Reverse((returners(index), self.left[index])));
        let is_open = |&index: &usize| !self.leads_to_dead_end(index);
        one_way.filter(is_open).or_else(|| ready.into_iter().find(is_open))
    }

    fn leads_to_dead_end(&self, trip: usize) -> bool {
        let mut after = self.left.clone();
        after[trip] -= 1;
        self.dead_ends.contains(&after)
    }
}
