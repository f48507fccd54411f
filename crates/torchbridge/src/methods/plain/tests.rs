//! The near-linear method against the quadratic one, on crowds built to be hard for it.

use super::guide::Guide;
use super::shuttles::Shuttles;
use super::{Crowd, Ranking, band, optimum, plan, puzzle_optimum, quadratic, sorted_times};
use crate::dice::Dice;
use crate::{Budget, Puzzle};

fn agrees(times: Vec<u64>, seats: usize) -> u64 {
    let puzzle = Puzzle::new(times, seats).unwrap();
    let Ranking { people, times } = Ranking::new(&puzzle);
    let expected = quadratic::optimum(&times, seats);
    let budget = Budget::default();
    assert_eq!(optimum(&times, seats, budget).unwrap(), Some(expected.into()), "{seats} seats: {times:?}");
    if times.len() > seats {
        // Splicing usually finds the optimum first, so the band is also tested without it.
        let crowd = Crowd::new(&times, seats);
        let shuttles = Shuttles::new(&crowd);
        let guide = Guide::new(&crowd, &shuttles, budget).unwrap();
        let total = band::search(&crowd, shuttles, guide, budget).unwrap().total();
        assert_eq!(total, expected.into(), "{seats} seats: {times:?}");
    }
    let schedule = plan(&times, seats, budget).unwrap().unwrap().schedule(&puzzle, &people).unwrap();
    assert_eq!(schedule.ticks(), expected.into(), "{seats} seats: {times:?}");
    let net: isize =
        schedule.crossings().zip([1, -1].iter().cycle()).map(|(c, way)| c.people.len() as isize * way).sum();
    assert_eq!(net as usize, times.len());
    expected
}

/// A few fast people in a narrow range, then long runs of equal times close above them.
fn clustered(dice: &mut Dice, people: u64, seats: u64) -> Vec<u64> {
    let base = [0, 1, 10, 100, 1000][dice.below(5) as usize];
    let spread = 1 + dice.below(base / seats * 3 + 3);
    let mut times: Vec<u64> = (0..dice.below(seats + 2)).map(|_| base + dice.below(1 + spread / 2)).collect();
    let mut time = base + dice.below(spread + 1);
    while (times.len() as u64) < people {
        times.extend((0..=dice.below(people)).map(|_| time));
        time += dice.below(spread + 1);
    }
    times.truncate(people as usize);
    times
}

fn cases() -> u64 {
    std::env::var("TORCHBRIDGE_CASES").map_or(6000, |cases| cases.parse().unwrap())
}

#[test]
fn equals_the_recurrence_on_tied_and_clustered_crowds() {
    let mut dice = Dice::new(1);
    for case in 0..cases() {
        let seats = 2 + dice.below(if case % 4 == 0 { 24 } else { 8 });
        let people = 1 + dice.below(3 * seats * seats + 40);
        agrees(clustered(&mut dice, people, seats), seats as usize);
    }
}

#[test]
fn equals_the_recurrence_on_uniform_crowds() {
    let mut dice = Dice::new(2);
    for _ in 0..cases() / 2 {
        let seats = 2 + dice.below(14);
        let floor = dice.below(3) * dice.below(1000);
        let range = [2, 5, 30, 1000, 1_000_000_000][dice.below(5) as usize];
        agrees((0..dice.below(400)).map(|_| floor + dice.below(range)).collect(), seats as usize);
    }
}

#[test]
fn solves_a_crowd_that_needs_most_of_the_band() {
    let times = [vec![721; 10], vec![727, 765], vec![814; 4126]].concat();
    assert_eq!(agrees(times, 12), 577_115);
}

#[test]
fn the_largest_times_scale_without_overflow() {
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let seats = 2 + dice.below(12);
        let mut times = clustered(&mut dice, 400, seats);
        times.sort_unstable();
        let factor = u64::MAX / times[399].max(1);
        let huge: Vec<u64> = times.iter().map(|time| time * factor).collect();
        let expected = u128::from(quadratic::optimum(&times, seats as usize)) * u128::from(factor);
        assert_eq!(optimum(&huge, seats as usize, Budget::default()).unwrap(), Some(expected));
    }
}

#[test]
fn crowds_of_any_size_and_range_are_sorted_and_totalled() {
    let mut dice = Dice::new(4);
    for people in [2, 3, 255, 256, 257, 5000, 40_000, 40_001] {
        for (floor, range) in [0, 1 << 20, (1 << 32) - 2500]
            .into_iter()
            .flat_map(|floor| [1, 2, 2048, 2049, 1 << 23, 1 << 32, 1 << 40].map(|range| (floor, range)))
        {
            // Some crowds bunch at the fast end, which makes buckets of very different sizes.
            let bunching = 1 + dice.below(2) * 24;
            let mut times: Vec<u64> =
                (0..people).map(|_| floor + (dice.below(range) >> dice.below(bunching))).collect();
            let puzzle = Puzzle::new(times.clone(), 2).unwrap();
            times.sort_unstable();
            assert!(sorted_times(&puzzle) == times, "{people} people from {floor}, over {range}");
            let schedule = puzzle.solve().unwrap().schedule.unwrap();
            assert_eq!(puzzle_optimum(&puzzle, Budget::default()).unwrap(), Some(schedule.ticks()));
        }
    }
}
