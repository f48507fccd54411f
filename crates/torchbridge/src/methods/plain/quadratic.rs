//! The recurrence of Backhouse and Truong ("The capacity-C torch problem", 2015), with no shortcuts.
//!
//! The slowest people left go next, with any number of the fastest to bring the torch back. It tries every
//! number for every trip, and pays with shuttles for the returns that are still owed at the end.
//!
//! It is the reference for the tests and the benchmark, and shares no code with the methods that they check.

/// The least total for sorted `times`, with at least two seats. It takes time quadratic in the people.
pub fn optimum(times: &[u64], seats: usize) -> u64 {
    let people = times.len();
    if people <= seats {
        return times.last().copied().unwrap_or(0);
    }
    let returns: Vec<u64> = (0..=seats).map(|runners| times[..runners].iter().sum()).collect();
    let mut shuttles = vec![0];
    for owed in 1..=people / seats {
        let with = |size: usize| shuttles[owed + 1 - size] + times[size - 1] + returns[size];
        let cheapest = (2..=seats.min(owed + 1)).map(with).min();
        shuttles.extend(cheapest);
    }
    // `costs[owed]` is the least cost of `trips` carrying trips that leave that many returns owed.
    let mut costs = vec![0];
    let mut best = u64::MAX;
    for trips in 0..=(people - 1) / (seats - 1) {
        let mut next = vec![u64::MAX; costs.len() + 1];
        for (owed, &cost) in costs.iter().enumerate().filter(|&(_, &cost)| cost != u64::MAX) {
            let left = people - owed - trips * (seats - 1);
            let over = cost + times[left - 1];
            if left <= seats {
                best = best.min(over + shuttles[owed]);
                continue;
            }
            for runners in 0..seats.min(owed + 2) {
                let slot = &mut next[owed + 1 - runners];
                *slot = (*slot).min(over + returns[runners]);
            }
        }
        costs = next;
    }
    best
}
