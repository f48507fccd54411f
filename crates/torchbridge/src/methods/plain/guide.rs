//! A path that some optimum stays close to, and a lower bound on what any path can cost.
//!
//! Charging a fixed price for each return owed, the least that a shuttle ever costs, makes the best path
//! easy to find. That path is the guide. Real shuttles cost no less, so nothing beats its priced cost,
//! and if they cost no more the guide is an optimum.

use super::priced::{BARRED, Price, Priced};
use super::shuttles::Shuttles;
use super::{Cost, Crowd};
use crate::{Budget, Result};

/// Finding a lower price takes up to twenty passes, and from this many seats each is slow.
const WIDE: usize = 100;
/// On so wide a bridge, the whole recurrence is the quicker way up to this many full trips for each seat.
const FEW_TRIPS_A_SEAT: usize = 8;

pub(super) struct Guide<'a> {
    /// The cheapest path at the best shuttle's price, among those with its end that owe nothing negative.
    pub(super) path: Vec<usize>,
    /// A path that costs less than that one with real shuttles, if any was seen.
    pub(super) better: Option<Vec<usize>>,
    /// What the better of the two costs with real shuttles.
    pub(super) total: Cost,
    /// No way of finishing costs less than this says. It is complete unless `total` is optimal.
    pub(super) bound: Priced<'a>,
}

impl<'a> Guide<'a> {
    /// `None` if the whole recurrence is the quicker way.
    pub(super) fn new(crowd: &'a Crowd<'a>, shuttles: &Shuttles, budget: Budget) -> Result<Option<Self>> {
        // With fewer trips than seats, it is no wider than the band. With more, every end can be reached.
        let full_trips = crowd.len() / crowd.seats;
        if full_trips <= crowd.seats {
            return Ok(None);
        }
        let mut bound = lower_bound(crowd, shuttles, shuttles.price);
        let mut path = bound.shortest_path();
        if owed(crowd, &path) < 0 {
            if crowd.seats >= WIDE && full_trips <= FEW_TRIPS_A_SEAT * crowd.seats {
                return Ok(None);
            }
            drop(bound);
            let (lower_price, spliced) = most_trips_that_balance(crowd, shuttles.price, path, budget)?;
            bound = lower_bound(crowd, shuttles, lower_price);
            path = longest_steps_first(&spliced, crowd.seats);
        }
        let mut guide = Self { total: real_cost(crowd, shuttles, &path), path, better: None, bound };
        if !guide.is_optimal() {
            guide.bound.complete();
        }
        Ok(Some(guide))
    }

    pub(super) fn is_optimal(&self) -> bool {
        // Totals are whole ticks, so the bound may be rounded up.
        self.bound.least() > (self.total - 1) * self.bound.price.denom
    }

    /// Splices the bound's own paths so that they owe what real shuttles pay off most cheaply.
    ///
    /// That nearly always meets the bound, and saves the search of the band. Nothing is lost if it does not.
    pub(super) fn try_to_meet_bound(&mut self, crowd: &Crowd, shuttles: &Shuttles) {
        let short = self.bound.shortest_path();
        let long = self.bound.longest_path();
        let price = self.bound.price;
        let gap = long.len() - short.len();
        // Each trip that a splice moves from one path to the other moves what is owed by `seats - 1`.
        let step = crowd.seats as isize - 1;
        for (which, owed, step) in [(0, owed(crowd, &long), step), (1, owed(crowd, &short), -step)] {
            let surcharges = (0..=gap).filter_map(|moved| {
                let owed = usize::try_from(owed + moved as isize * step).ok()?;
                Some((price.surcharge(shuttles.cost(owed), owed), moved))
            });
            let Some(splices) = surcharges.min().and_then(|(_, moved)| splice(&short, &long, moved)) else {
                continue;
            };
            let total = real_cost(crowd, shuttles, &splices[which]);
            if total < self.total {
                self.total = total;
                self.better = splices.into_iter().nth(which);
            }
        }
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

/// The path must not owe a negative number of returns.
fn real_cost(crowd: &Crowd, shuttles: &Shuttles, path: &[usize]) -> Cost {
    path_cost(crowd, path) + shuttles.cost(owed(crowd, path) as usize)
}

/// The priced problem, with each end charged the least that real shuttles can cost there above the price.
fn lower_bound<'a>(crowd: &'a Crowd<'a>, shuttles: &Shuttles, price: Price) -> Priced<'a> {
    // What a path owes is fixed by its end, up to multiples of this.
    let period = crowd.seats - 1;
    let mut surcharge = vec![BARRED; period];
    for ((owed, cost), class) in shuttles.costs(period).enumerate().zip((0..period).cycle()) {
        surcharge[class] = surcharge[class].min(price.surcharge(cost, owed));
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
        Priced::new(crowd, price_of(reward), ends).shortest_path()
    };
    let mut low = 0;
    let mut high = num_integer::div_ceil(price.numer * (crowd.seats as Cost - 1), price.denom);
    let mut short = best_at(low);
    let mut short_cost = path_cost(crowd, &short);
    let mut long_cost = path_cost(crowd, &long);
    loop {
        budget.report("pricing returns", (trips + 1 - short.len()) as u64, trips as u64)?;
        let rise = long_cost - short_cost;
        let run = (long.len() - short.len()) as Cost;
        if rise == low * run {
            let [spliced, _] = splice(&short, &long, long.len() - 1 - trips).expect("they share an end");
            return Ok((price_of(low), spliced));
        }
        let reward = (rise / run).min(high - 1).max(low + 1);
        let path = best_at(reward);
        if path.len() - 1 <= trips {
            low = reward;
            short_cost = path_cost(crowd, &path);
            short = path;
        } else {
            high = reward;
            long_cost = path_cost(crowd, &path);
            long = path;
        }
    }
}

/// Exchanges the starts of two paths where a step of `short` spans the step of `long` that is `moved` trips on.
///
/// The first result ends as `long` does, in `moved` fewer trips, and the second as `short`, in as many more.
/// Together they cost no more than the two did. Such a step exists if `short` ends no higher than `long`.
fn splice(short: &[usize], long: &[usize], moved: usize) -> Option<[Vec<usize>; 2]> {
    let switch = (1..short.len()).find(|&trip| short[trip] <= long[trip + moved])?;
    let (short_start, short_end) = short.split_at(switch);
    let (long_start, long_end) = long.split_at(switch + moved);
    Some([[short_start, long_end].concat(), [long_start, short_end].concat()])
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
