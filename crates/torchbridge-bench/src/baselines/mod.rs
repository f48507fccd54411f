//! How often a memorised method answers an item of each level correctly.

mod greedy;
mod party;

use anyhow::Result;
use torchbridge::generate::{Item, LevelSet, Split};
use torchbridge::{Budget, Crossing, Puzzle, Time};

use party::Party;

const ITEMS: u64 = 500;
const SEED: u64 = 7;

/// The percentages of items that the naive plan, the textbook rule and the greedy method get right.
fn shares(level: u8, count: u64) -> Result<[f64; 3]> {
    let mut right = [0.0; 3];
    for item in LevelSet::new(level, Split::Test, SEED)?.items(count, Budget::default())? {
        let item = item?;
        let party = Party::new(&item.puzzle);
        let greedy =
            greedy::crossings(&party).map(|found| party.replay(&found).expect("it obeys every rule"));
        for (right, total) in right.iter_mut().zip([item.naive.clone().ok(), textbook(&party)?, greedy]) {
            *right += f64::from(is_right(&item, total));
        }
    }
    Ok(right.map(|right| 100.0 * right / count as f64))
}

/// A method that finds no legal schedule in time answers "impossible", so every impossible item is a free point.
fn is_right(item: &Item, total: Option<Time>) -> bool {
    assert!(total.is_none_or(|total| total >= item.optimum), "{} has a faster schedule", item.id);
    total == Some(item.optimum) || !item.puzzle.in_time(item.optimum)
}

/// The two slowest are escorted or cross together, whichever is faster. It knows no wider bridge or house rule.
///
/// That is the library's own method for two at a time under plain rules.
fn textbook(party: &Party) -> Result<Option<Time>> {
    let plain = Puzzle::new(party.times.iter().copied(), 2)?.solve()?.schedule;
    let group = |crossing: Crossing| crossing.people.iter().map(|person| person.index()).collect();
    Ok(plain.and_then(|schedule| party.replay(&schedule.crossings().map(group).collect())))
}

/// Prints the table of `docs/generating.md`.
pub fn print() -> Result<()> {
    println!("| Level | Naive plan | Textbook rule | Greedy |\n| ---: | ---: | ---: | ---: |");
    for level in 1..=LevelSet::LEVELS {
        let [naive, textbook, greedy] = shares(level, ITEMS)?;
        println!("| {level} | {naive:.1}% | {textbook:.1}% | {greedy:.1}% |");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_textbook_rule_and_the_greedy_are_exact_for_two_at_a_time_under_plain_rules() {
        for level in [1, 2] {
            let [naive, textbook, greedy] = shares(level, 200).unwrap();
            assert!(naive < 70.0 && textbook == 100.0 && greedy == 100.0, "{naive} {textbook} {greedy}");
        }
    }

    #[test]
    fn from_level_8_no_memorised_method_is_right_on_more_than_a_quarter() {
        for level in 8..=LevelSet::LEVELS {
            let shares = shares(level, 100).unwrap();
            assert!(shares.iter().all(|&share| share <= 25.0), "level {level}: {shares:?}");
        }
    }
}
