//! Seeded inputs.

use std::iter::{repeat_n, repeat_with};
use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

pub fn dice() -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(17)
}

/// How the times of a crowd are spread.
pub struct Spread {
    pub name: &'static str,
    range: RangeInclusive<u64>,
}

pub const UNIFORM: Spread = Spread { name: "uniform", range: 1..=1_000_000_000 };
pub const TIED: Spread = Spread { name: "tied", range: 100..=109 };

impl Spread {
    pub fn times(&self, people: usize) -> impl Iterator<Item = u64> {
        let mut dice = dice();
        (0..people).map(move |_| dice.random_range(self.range.clone()))
    }
}

/// The capacity and the million times that were slowest in a random search of clustered crowds.
///
/// A few fast people stand just below a crowd of nearly equal times. Very many plans then come within
/// a few ticks of the lower bound, so little of the band is ruled out.
pub fn hardest() -> (usize, impl Iterator<Item = u64>) {
    let mut dice = dice();
    let crowd = repeat_with(move || dice.random_range(104_434_682..=104_493_657));
    (50, repeat_n(100_000_000, 45).chain(crowd).take(1_000_000))
}

/// Distinct times up to 100, fastest first, so that the fastest is called A.
pub fn party(people: usize) -> String {
    let mut times: Vec<u32> = (1..=100).collect();
    times.shuffle(&mut dice());
    times[..people].sort_unstable();
    times[..people].iter().map(|time| format!("{time} ")).collect()
}

/// A line for `batch` with six named people and a legal answer in the strict form, and that answer's total.
///
/// The answers take turns: the fastest escorts everyone, or the slow go in pairs. Either may be optimal.
pub fn graded_lines(count: usize) -> impl Iterator<Item = (Value, u64)> {
    const ESCORTED: &[&[usize]] = &[&[0, 1], &[0], &[0, 2], &[0], &[0, 3], &[0], &[0, 4], &[0], &[0, 5]];
    const PAIRED: &[&[usize]] = &[&[0, 1], &[0], &[4, 5], &[1], &[0, 1], &[0], &[2, 3], &[1], &[0, 1]];
    let mut dice = dice();
    (0..count).map(move |id| {
        let mut names = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo"];
        names.shuffle(&mut dice);
        let mut times: [u64; 6] = std::array::from_fn(|_| dice.random_range(1..=30));
        times.sort_unstable();
        let mut people: Vec<_> =
            (0..6).map(|rank| json!({"name": names[rank], "time": times[rank]})).collect();
        people.shuffle(&mut dice);
        let groups = [ESCORTED, PAIRED][id % 2].iter();
        let total = groups.clone().map(|group| times[group[group.len() - 1]]).sum();
        let answer: Value =
            groups.map(|group| group.iter().map(|&rank| names[rank]).collect::<Value>()).collect();
        (json!({"id": id, "puzzle": {"people": people}, "answer": answer.to_string()}), total)
    })
}
