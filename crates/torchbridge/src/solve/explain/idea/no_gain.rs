//! Why the trick does not pay, where the naive plan is the fastest.

use super::trade::{Gain, Ride, Trade};
use super::{Idea, Teller, distinct, opening, waits};
use crate::methods::plain::rote;
use crate::puzzle::{Breach, Ticks};
use crate::words::people;
use crate::{
    Budget, ErrorKind, Group, MoveSet, PersonId, Position, Puzzle, Remaining, Result, Schedule, limits,
};

const NO_OTHER_WAY: &str = "No other way of leaving someone waiting for the torch saves any time.";

impl Teller<'_> {
    pub(super) fn no_gain(&self, naive: &Schedule, budget: Budget) -> Result<Idea> {
        let puzzle = self.puzzle;
        if naive.crossings().len() == 1 {
            let sentences = vec![
                "Everyone can cross at once, so nobody has to bring the torch back.".into(),
                format!("They walk at the pace of the slowest, which takes {}.", self.spell(naive.ticks())),
            ];
            return Ok(Idea::new("How many may cross at once?", sentences));
        }
        // The plan that is shown may be another naive one, and the words must fit it.
        let naive = if waits(self.best).next().is_none() { self.best } else { naive };
        if puzzle.len() <= 3 || puzzle.len() <= puzzle.seats() + 1 && !puzzle.has_house_rules() {
            return Ok(Idea::new(
                "Someone has to walk the torch back. Who should it be?",
                self.too_few(naive),
            ));
        }
        let hint = "Try it both ways, and add up each: the slowest crossing together, and the slowest being escorted.";
        Ok(Idea::new(hint, self.slowest_together(naive, budget)?))
    }

    /// What would come of sending the slowest together.
    fn slowest_together(&self, naive: &Schedule, budget: Budget) -> Result<Vec<String>> {
        let puzzle = self.puzzle;
        let ranked = puzzle.by_speed();
        if puzzle.seats() == 2 && !puzzle.has_house_rules() {
            let pair = &ranked[ranked.len() - 2..];
            return Ok(self.does_not_pay(&slowest_pair(puzzle, &ranked), pair, &[], naive));
        }
        let group = slowest_group(puzzle, &ranked);
        let reasons = if naive
            .crossings()
            .any(|crossing| group.iter().all(|one| crossing.people.contains(one)))
        {
            let group = puzzle.walkers(&group);
            [
                opening(&format!("{group} are the slowest, so it is good that they cross together.")),
                "Nobody has to wait for the torch for that, and leaving someone waiting would save no time."
                    .into(),
            ]
        } else if let Some(breach) = puzzle.breach(&group) {
            let breach = breach.describe(puzzle, &group, Puzzle::walker);
            [
                format!("The trick would be to send the slowest together with no escort, but {breach}."),
                NO_OTHER_WAY.into(),
            ]
        } else if let Some(sentences) = self.try_together(&group, naive, budget)? {
            return Ok(sentences);
        } else {
            [
                "The trick would be to send slow people together, while someone quick waits to bring the torch back.".into(),
                "Here no plan of that kind saves any time.".into(),
            ]
        };
        Ok([&reasons[..], &[format!("So {}.", self.naive_is_best(naive))]].concat())
    }

    /// What the best plan that sends `group` together would save and spend, if there is one that saves anything.
    fn try_together(
        &self,
        group: &[PersonId],
        naive: &Schedule,
        budget: Budget,
    ) -> Result<Option<Vec<String>>> {
        // In a tie the plan that is shown may be one of them, and the words must fit it.
        let is_shown = !waiters_after(self.best, group).is_empty();
        let plan = if is_shown { Some(self.best.clone()) } else { best_with(self.puzzle, group, budget)? };
        let Some(plan) = plan else { return Ok(None) };
        let again: Vec<_> = runners(&plan).into_iter().filter(|one| group.contains(one)).collect();
        let trade = trade_of(self.puzzle, group, naive, &plan);
        Ok((trade.saving > 0).then(|| self.does_not_pay(&trade, group, &again, naive)))
    }

    fn too_few(&self, naive: &Schedule) -> Vec<String> {
        let runners = self.puzzle.walkers(&runners(naive));
        let who = match self.puzzle.has_house_rules() {
            true => format!("Under these rules, it is quickest to let {runners} do that."),
            false => opening(&format!(
                "{runners} is the quickest, so it is best to let them do that, and go over both times."
            )),
        };
        vec![
            "They cannot all cross at once, so someone has to bring the torch back.".into(),
            who,
            format!(
                "It takes {}, and with only {} no trick can beat that.",
                self.spell(naive.ticks()),
                people(self.puzzle.len())
            ),
        ]
    }

    /// `trade` is that of a plan in which `group` crosses together, and some of it must cross `again`.
    fn does_not_pay(
        &self,
        trade: &Trade,
        group: &[PersonId],
        again: &[PersonId],
        naive: &Schedule,
    ) -> Vec<String> {
        let gain = match &trade.gain {
            Gain::Rides(rides) if rides.len() == 1 && group.len() == 2 && group.contains(&rides[0].free) => {
                self.free_time(rides[0], "would cost", "would cost")
            }
            _ => format!("the slow crossings would take {} less", self.spell(trade.saving)),
        };
        let outcome = if trade.saving == trade.cost {
            format!("it makes no difference: both ways take {}", self.spell(naive.ticks()))
        } else {
            format!("the trick does not pay: {}", self.naive_is_best(naive))
        };
        let but = match again {
            [] => "But".into(),
            again => format!("But {} would have to cross more than once, and", self.puzzle.walkers(again)),
        };
        vec![
            format!("If {} crossed together, {gain}.", self.puzzle.walkers(group)),
            format!("{but} {}.", self.waiting(trade, "would have to", "would have to")),
            format!("You would {}, so {outcome}.", self.balance(trade)),
        ]
    }

    fn naive_is_best(&self, naive: &Schedule) -> String {
        let total = self.spell(naive.ticks());
        let runners = self.puzzle.walkers(&runners(naive));
        format!("it is best to let {runners} bring the torch straight back each time, which takes {total}")
    }
}

fn runners(plan: &Schedule) -> Vec<PersonId> {
    distinct(plan.crossings().skip(1).step_by(2).flat_map(|crossing| crossing.people).copied())
}

/// Who waits to bring the torch back once `group`, which is in input order, has crossed.
fn waiters_after(plan: &Schedule, group: &[PersonId]) -> Vec<PersonId> {
    waits(plan).filter(|wait| wait.after == group).map(|wait| wait.waiter).collect()
}

/// The trade of a `plan` in which `group` crosses together.
fn trade_of(puzzle: &Puzzle, group: &[PersonId], naive: &Schedule, plan: &Schedule) -> Trade {
    let mut trade = Trade::new(puzzle, naive, plan);
    trade.waiters = waiters_after(plan, group);
    let (&[one, other], 0) = (group, trade.saving) else { return trade };
    // The quicker does walk free here, and then pays it back on another crossing, which counts as extra walking.
    let (free, with) = if puzzle.ticks(one) <= puzzle.ticks(other) { (one, other) } else { (other, one) };
    let saving = Ticks::from(puzzle.ticks(free));
    Trade { saving, cost: trade.cost + saving, gain: Gain::Rides(vec![Ride { free, with }]), ..trade }
}

/// The trade of sending the two slowest together, under plain rules at capacity 2. It needs no search.
fn slowest_pair(puzzle: &Puzzle, ranked: &[PersonId]) -> Trade {
    let ride = Ride { free: ranked[ranked.len() - 2], with: ranked[ranked.len() - 1] };
    Trade {
        saving: puzzle.ticks(ride.free).into(),
        cost: rote::threshold(&[puzzle.ticks(ranked[0]), puzzle.ticks(ranked[1])]),
        gain: Gain::Rides(vec![ride]),
        waiters: vec![ranked[1]],
    }
}

/// The two slowest, and as many of the next as may join them, in input order. The two quickest are left out.
fn slowest_group(puzzle: &Puzzle, ranked: &[PersonId]) -> Vec<PersonId> {
    let slowest = |count: usize| distinct(ranked[ranked.len() - count..].iter().copied());
    let counts: Vec<_> = (2..=puzzle.seats().min(ranked.len() - 2)).collect();
    let is_too_many = |count| puzzle.breach(&slowest(count)).is_some_and(Breach::forbids_larger_groups);
    slowest(1 + counts.partition_point(|&count| !is_too_many(count)).max(1))
}

/// The fastest plan in which `people` go over together, and others bring the torch back, if the puzzle is small enough to search.
fn best_with(puzzle: &Puzzle, people: &[PersonId], budget: Budget) -> Result<Option<Schedule>> {
    if puzzle.len() > limits::NAIVE_PEOPLE {
        return Ok(None);
    }
    let remaining = match Remaining::new(puzzle, budget) {
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) => return Ok(None),
        remaining => remaining?,
    };
    let group = Group::of(people.iter().copied());
    let can_go =
        |from: &Position| from.torch() == puzzle.torch() && from.on(from.torch()).0 & group.0 == group.0;
    let mut ways = Vec::new();
    for from in remaining.positions().filter(can_go) {
        // Everyone goes one way, so the time from the start is the time from the mirror image to the goal.
        let Some(so_far) = remaining.ticks(from.mirrored()) else { continue };
        let over = from.after(group);
        for back in remaining.space.moves(over, MoveSet::Any).filter(|back| back.group.0 & group.0 == 0) {
            let rest = remaining.ticks(over.after(back.group));
            ways.extend(rest.map(|rest| (so_far + Ticks::from(back.ticks) + rest, from, back.group)));
        }
    }
    let Some((_, from, back)) = ways.into_iter().min() else { return Ok(None) };
    let [before, after] = [from.mirrored(), from.after(group).after(back)]
        .map(|position| remaining.fastest_path(position).unwrap_or_default());
    let plan = remaining.space.schedule(before.into_iter().rev().chain([group, back]).chain(after))?;
    // With times of 0, the way there can pass through the goal, and the plan then ends before anyone waits.
    let has_wait = !waiters_after(&plan, people).is_empty();
    Ok(has_wait.then_some(plan))
}
