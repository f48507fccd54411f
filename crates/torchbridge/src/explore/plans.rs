//! Plans: schedules that differ in more than the order of their crossings.
//!
//! One plan can have billions of orders. So the walk turns back at any opening that only reorders one that it has
//! already followed: the two reach the same position at the same time, and go on to the same plans.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::distances::Distances;
use super::walk::{Leaf, Lookahead, Pruning, Step, Walk};
use crate::puzzle::Ticks;
use crate::words::commas;
use crate::{Budget, Error, Group, Limit, MoveSet, Remaining, Result, limits};

/// Crossings in no order: each group, with a last bit for its direction. A search has few enough people for that.
type Crossings = Box<[u32]>;

/// One schedule for each plan, by total.
pub(super) type Plans = BTreeMap<(Ticks, Crossings), Vec<Group>>;

/// The `most` fastest plans that take no longer than `within`.
pub(super) fn fastest(remaining: Remaining, within: Ticks, most: u64, budget: Budget) -> Result<Plans> {
    let Some(best) = remaining.best().filter(|&best| best <= within) else { return Ok(Plans::new()) };
    let longest = remaining.space.positions() as Ticks * Ticks::from(remaining.space.slowest_move());
    let distances = Arc::new(Distances::new(remaining, budget)?);
    let any = |within| first_met(&distances, within, most, budget);
    let within = within.min(longest);
    if most == u64::MAX || within == best {
        return any(within);
    }

    // A walk meets plans in no order of time, so find the least total that gives enough: by doubling, then halving.
    let is_enough = |total| Ok::<_, Error>(any(total)?.len() as u64 == most);
    let mut low = best;
    let mut high = best;
    while !is_enough(high)? {
        if high == within {
            return any(within);
        }
        low = high + 1;
        high = within.min(2 * high - best + 1);
    }
    while low < high {
        let middle = low.midpoint(high);
        if is_enough(middle)? { high = middle } else { low = middle + 1 }
    }
    let mut plans = any(high)?;
    if high > best {
        plans.append(&mut any(high - 1)?);
    }
    Ok(plans.into_iter().take(most.try_into().unwrap_or(usize::MAX)).collect())
}

/// Whether all the optimal schedules make the same crossings.
pub(crate) fn has_one_optimal_plan(remaining: Remaining, budget: Budget) -> Result<bool> {
    let best = remaining.best().unwrap_or(0);
    Ok(fastest(remaining, best, 2, budget)?.len() == 1)
}

/// The first `most` plans that the walk meets.
fn first_met(distances: &Arc<Distances>, within: Ticks, most: u64, budget: Budget) -> Result<Plans> {
    let lookahead = &Lookahead::ToGoal(distances.clone());
    let remaining = &distances.remaining;
    let mut walk = Walk::new(lookahead, Pruning { within: Some(within), depth: None });
    let mut plans = Plans::new();
    let mut followed = FxHashSet::default();
    let mut crossings_kept = 0;
    while (plans.len() as u64) < most {
        let is_new =
            |path: &[Step]| followed.insert((crossings(path), still_in_the_way(remaining, path, within)));
        let Some(step) = walk.next_where(lookahead, is_new) else { break };
        if step.leaf == Some(Leaf::Finished) {
            plans.entry((step.elapsed, crossings(walk.path()))).or_insert_with(|| walk.groups().collect());
        }
        budget.tick("finding plans", followed.len() as u64, limits::PLAN_OPENINGS as u64)?;
        walk.check_work()?;
        crossings_kept += step.depth;
        if followed.len() > limits::PLAN_OPENINGS || crossings_kept > limits::PLAN_CROSSINGS {
            let message = format!(
                "the plans can start in too many ways to tell them apart: the limit is {} ways, of {} crossings in all",
                commas(limits::PLAN_OPENINGS),
                commas(limits::PLAN_CROSSINGS)
            );
            return Err(Error::too_large(Limit::Schedules, message)
                .with_help("ask for only the few best, or for a lower total"));
        }
    }
    Ok(plans)
}

/// The earlier positions that the rest of a schedule has time to go back to, but may not.
///
/// Two orders of the same crossings have the same future only if they agree on these. Mostly there are none.
fn still_in_the_way(remaining: &Remaining, path: &[Step], within: Ticks) -> Box<[u32]> {
    let Some((now, earlier)) = path.split_last().filter(|_| remaining.set == MoveSet::Any) else {
        return Box::default();
    };
    let has_time =
        |step: &&Step| remaining.ticks(step.position).is_some_and(|left| now.elapsed + left <= within);
    let mut positions: Box<[u32]> =
        earlier.iter().filter(has_time).map(|step| step.position.index() as u32).collect();
    positions.sort_unstable();
    positions
}

fn crossings(path: &[Step]) -> Crossings {
    const { assert!(limits::SEARCH_PEOPLE < 32) };
    let each = path.iter().skip(1).map(|step| (step.crossed.group.0 as u32) << 1 | step.depth as u32 & 1);
    let mut crossings: Crossings = each.collect();
    crossings.sort_unstable();
    crossings
}
