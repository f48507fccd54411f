//! A path that some optimum stays close to, and a lower bound on what any path can cost.

use super::priced::{BARRED, Price, Priced};
use super::shuttles::Shuttles;
use super::{Cost, Crowd};
use crate::{Budget, Result};

/// The cheapest path at the best shuttle's price, among those with its end that owe nothing negative.
pub(super) struct Guide {
    pub(super) path: Vec<usize>,
    /// What the path costs with real shuttles.
    pub(super) total: Cost,
    /// No way of finishing costs less than this says.
    pub(super) bound: Priced,
}

impl Guide {
    /// The crowd must be at least the square of the seats, so that every end can be reached.
    pub(super) fn new(crowd: &Crowd, shuttles: &Shuttles, budget: Budget) -> Result<Self> {
        let price = best_price(crowd);
        let mut bound = lower_bound(crowd, shuttles, price);
        let mut path = bound.path();
        if owed(crowd, &path) < 0 {
            let (lower_price, spliced) = most_trips_that_balance(crowd, price, path, budget)?;
            drop(bound);
            bound = lower_bound(crowd, shuttles, lower_price);
            path = longest_steps_first(&spliced, crowd.seats);
        }
        let total = path_cost(crowd, &path) + shuttles.cost(owed(crowd, &path) as usize);
        Ok(Self { path, total, bound })
    }

    pub(super) fn is_optimal(&self, crowd: &Crowd) -> bool {
        // Totals are whole ticks, so the bound may be rounded up.
        self.bound.to_end[crowd.len()] > (self.total - 1) * self.bound.price.denom
    }
}

fn owed(crowd: &Crowd, path: &[usize]) -> isize {
    crowd.owed(path.len() - 1, path[path.len() - 1])
}

/// The carrying trips, their runners' returns and the trip of those left at the end.
fn path_cost(crowd: &Crowd, path: &[usize]) -> Cost {
    let returns: Cost = path.windows(2).map(|step| crowd.returns[crowd.seats - (step[0] - step[1])]).sum();
    returns + path.iter().map(|&left| crowd.slowest(left)).sum::<Cost>()
}

/// The least that any shuttle costs for each return that it pays off.
fn best_price(crowd: &Crowd) -> Price {
    let price = |size| Price { numer: crowd.shuttle_cost(size), denom: size as Cost - 1 };
    let cheaper = |best: Price, next: Price| {
        if next.numer * best.denom < best.numer * next.denom { next } else { best }
    };
    (3..=crowd.seats).map(price).fold(price(2), cheaper)
}

/// The priced problem, with each end charged the least that real shuttles can cost there above the price.
fn lower_bound(crowd: &Crowd, shuttles: &Shuttles, price: Price) -> Priced {
    // What a path owes is fixed by its end, up to multiples of this.
    let period = crowd.seats - 1;
    let mut surcharge = vec![BARRED; period];
    for ((owed, cost), class) in (0..).zip(shuttles.costs()).zip((0..period).cycle()) {
        surcharge[class] = surcharge[class].min(cost * price.denom - price.numer * owed);
    }
    let end = |left| crowd.slowest(left) * price.denom + surcharge[(crowd.len() - left) % period];
    Priced::new(crowd, price, std::iter::once(BARRED).chain((1..=crowd.seats).map(end)).collect())
}

/// The cheapest path to the same end as `long` with as many trips as can balance, and a price at which it is best.
///
/// `long` is best at `price`, and has too many trips. Cost is convex in the number of trips, with whole slopes.
/// So this closes in on the wanted number by secants, until a shorter and a longer path tie.
fn most_trips_that_balance(
    crowd: &Crowd,
    price: Price,
    mut long: Vec<usize>,
    budget: Budget,
) -> Result<(Price, Vec<usize>)> {
    let end = long[long.len() - 1];
    let trips = (crowd.len() - end) / (crowd.seats - 1);
    // One more trip owes `seats - 1` fewer returns, so this price rewards each trip with `reward`.
    let price_of = |reward| Price { numer: reward, denom: crowd.seats as Cost - 1 };
    let best_at = |reward| {
        let ends = (0..=crowd.seats).map(|left| if left == end { 0 } else { BARRED }).collect();
        Priced::new(crowd, price_of(reward), ends).path()
    };
    let (mut low, mut high) =
        (0, num_integer::div_ceil(price.numer * (crowd.seats as Cost - 1), price.denom));
    let mut short = best_at(low);
    loop {
        budget.report("pricing returns", (trips + 1 - short.len()) as u64, trips as u64)?;
        let (rise, run) =
            (path_cost(crowd, &long) - path_cost(crowd, &short), (long.len() - short.len()) as Cost);
        if rise == low * run {
            return Ok((price_of(low), splice(&short, &long, trips)));
        }
        let reward = (rise / run).min(high - 1).max(low + 1);
        match best_at(reward) {
            path if path.len() - 1 <= trips => (low, short) = (reward, path),
            path => (high, long) = (reward, path),
        }
    }
}

/// Follows `short` until one of its steps spans a step of `long`, then `long`, for `trips` trips in all.
fn splice(short: &[usize], long: &[usize], trips: usize) -> Vec<usize> {
    let ahead = long.len() - 1 - trips;
    let switch = (1..short.len()).find(|&trip| short[trip] <= long[trip + ahead]).unwrap_or(short.len() - 1);
    [&short[..switch], &long[switch + ahead..]].concat()
}

/// Reorders the steps that start more than two bridge-loads from the end, which the band's proof relies on.
fn longest_steps_first(path: &[usize], seats: usize) -> Vec<usize> {
    let far_steps = path.partition_point(|&left| left > 2 * seats);
    let mut steps: Vec<usize> = path.windows(2).map(|step| step[0] - step[1]).collect();
    steps[..far_steps].sort_unstable_by(|one, other| other.cmp(one));
    let rest = steps.iter().scan(path[0], |left, step| {
        *left -= step;
        Some(*left)
    });
    std::iter::once(path[0]).chain(rest).collect()
}
