//! What a plan with the trick saves beside the naive plan, and what it spends.
//!
//! Each crossing is paid for by its slowest member, and the rest walk free. So the changes in what each person pays
//! add up to the difference of the two totals.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::{best_shared, waits};
use crate::puzzle::Ticks;
use crate::{PersonId, Puzzle, Schedule};

/// The naive total, less the saving, plus the cost, is the other plan's total.
pub(super) struct Trade {
    pub(super) saving: Ticks,
    pub(super) cost: Ticks,
    pub(super) gain: Gain,
    /// Who waits to bring the torch back, once for each time.
    pub(super) waiters: Vec<PersonId>,
}

/// Where the saving comes from.
pub(super) enum Gain {
    /// Only from people who paid for their one crossing, and now walk free. They are in order of their companions.
    Rides(Vec<Ride>),
    Paces(Paces),
}

#[derive(Clone, Copy)]
pub(super) struct Ride {
    pub(super) free: PersonId,
    pub(super) with: PersonId,
}

/// The crossings that some people pay for, in each plan.
pub(super) struct Paces {
    /// Those people, unless they are all who never return in the plan with the trick.
    pub(super) only_of: Option<Vec<PersonId>>,
    pub(super) before: Vec<u64>,
    pub(super) after: Vec<u64>,
    /// Those of them who no longer have to bring the torch back.
    pub(super) spared: Vec<PersonId>,
    /// Slow people who now share a crossing.
    pub(super) new_group: Option<Vec<PersonId>>,
}

/// What one plan asks of each person.
struct Bill<'a> {
    puzzle: &'a Puzzle,
    plan: &'a Schedule,
    returns: Vec<bool>,
    paid_crossings: Vec<u32>,
}

impl<'a> Bill<'a> {
    fn new(puzzle: &'a Puzzle, plan: &'a Schedule) -> Self {
        let mut bill =
            Self { puzzle, plan, returns: vec![false; puzzle.len()], paid_crossings: vec![0; puzzle.len()] };
        for person in plan.crossings().skip(1).step_by(2).flat_map(|crossing| crossing.people) {
            bill.returns[person.index()] = true;
        }
        for crossing in plan.crossings() {
            let payer = bill.payer(crossing.people);
            bill.paid_crossings[payer.index()] += 1;
        }
        bill
    }

    /// Of two who are equally slow, the one who is being escorted pays.
    fn payer(&self, group: &[PersonId]) -> PersonId {
        let claim = |person: &PersonId| (self.puzzle.ticks(*person), !self.returns(*person));
        group.iter().copied().max_by_key(claim).expect("the referee allows no empty group")
    }

    fn returns(&self, person: PersonId) -> bool {
        self.returns[person.index()]
    }

    fn paid(&self, person: PersonId) -> Ticks {
        Ticks::from(self.puzzle.ticks(person)) * Ticks::from(self.paid_crossings[person.index()])
    }

    /// The time of each crossing that one of these people pays for, least first.
    fn times(&self, people: &[PersonId]) -> Vec<u64> {
        let each = |&one: &PersonId| {
            std::iter::repeat_n(self.puzzle.ticks(one), self.paid_crossings[one.index()] as usize)
        };
        let mut times: Vec<_> = people.iter().flat_map(each).collect();
        times.sort_unstable();
        times
    }

    fn total(&self, people: &[PersonId]) -> Ticks {
        people.iter().map(|&person| self.paid(person)).sum()
    }
}

impl Trade {
    pub(super) fn new(puzzle: &Puzzle, naive: &Schedule, with_trick: &Schedule) -> Self {
        let before = Bill::new(puzzle, naive);
        let after = Bill::new(puzzle, with_trick);
        let (mut savers, mut spenders): (Vec<_>, Vec<_>) =
            puzzle.people().partition(|&person| !after.returns(person));
        // Nearly always the slow pay less and those who return pay more. If not, it goes person by person.
        let is_by_role = before.total(&savers) >= after.total(&savers)
            && before.total(&spenders) <= after.total(&spenders);
        if !is_by_role {
            (savers, spenders) =
                puzzle.people().partition(|&person| before.paid(person) > after.paid(person));
        }
        Self {
            saving: before.total(&savers) - after.total(&savers),
            cost: after.total(&spenders) - before.total(&spenders),
            gain: match rides(&before, &after, &savers) {
                Some(rides) => Gain::Rides(rides),
                None => Gain::Paces(Paces::new(&before, &after, savers, is_by_role)),
            },
            waiters: waits(with_trick).map(|wait| wait.waiter).collect(),
        }
    }
}

/// The rides, if they are the whole saving.
fn rides(before: &Bill, after: &Bill, savers: &[PersonId]) -> Option<Vec<Ride>> {
    let mut is_free = vec![false; after.puzzle.len()];
    for &person in savers {
        match before.paid(person).cmp(&after.paid(person)) {
            Ordering::Equal => {}
            Ordering::Greater if !before.returns(person) && !after.returns(person) => {
                is_free[person.index()] = true
            }
            _ => return None,
        }
    }
    let mut rides = Vec::new();
    for crossing in after.plan.crossings() {
        let with = after.payer(crossing.people);
        let free = crossing.people.iter().filter(|person| is_free[person.index()]);
        rides.extend(free.map(|&free| Ride { free, with }));
    }
    (!rides.is_empty()).then_some(rides)
}

impl Paces {
    fn new(before: &Bill, after: &Bill, mut savers: Vec<PersonId>, is_by_role: bool) -> Self {
        // Someone quick who happens never to return makes no slow crossing.
        let changed = savers.iter().filter(|&&one| before.paid(one) != after.paid(one));
        let least = changed.map(|&one| after.puzzle.ticks(one)).min();
        savers.retain(|&one| Some(after.puzzle.ticks(one)) >= least);
        let is_spared = |&one: &PersonId| {
            before.returns(one) && !after.returns(one) && before.paid(one) > after.paid(one)
        };
        let old_groups: FxHashSet<_> = before.plan.crossings().map(|crossing| crossing.people).collect();
        let new_groups = after.plan.crossings().map(|one| one.people).filter(|one| !old_groups.contains(one));
        Self {
            before: before.times(&savers),
            after: after.times(&savers),
            spared: savers.iter().copied().filter(is_spared).collect(),
            new_group: best_shared(after.puzzle, new_groups, |person| !after.returns(person)),
            only_of: (!is_by_role).then_some(savers),
        }
    }
}
