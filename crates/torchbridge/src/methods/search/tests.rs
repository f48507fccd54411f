//! The search from both ends against the search from one.

use super::settle::{Job, settle};
use crate::dice::Dice;
use crate::space::Space;
use crate::{Budget, Method, Person, Puzzle, Remaining};

fn with_house_rules(dice: &mut Dice, slowest: u64) -> Puzzle {
    let mut builder = Puzzle::builder();
    for _ in 0..dice.between(2, 9) {
        let person = Person::new(dice.between(0, slowest)).weight(dice.between(1, 9));
        builder.add(person.carries_torch(dice.below(4) > 0)).unwrap();
    }
    let builder = builder.capacity(dice.between(2, 9) as usize).max_weight(dice.between(9, 50));
    builder.apart((dice.below(2) == 0).then_some(("A", "B"))).build().unwrap()
}

#[test]
fn both_ends_find_what_the_whole_table_holds() {
    let mut dice = Dice::new(1);
    // Times of 0 make free loops, and the last two fall on either side of the limit for narrow cells.
    for slowest in [0, 1, 3, 20, 1000, 1 << 25, 1 << 40].repeat(400) {
        let puzzle = with_house_rules(&mut dice, slowest);
        let space = Space::new(&puzzle).unwrap();
        let path = super::dijkstra::fastest_from_both_ends(&space, Budget::default()).unwrap().path;
        let total = path.map(|path| space.schedule(path).unwrap().total());
        let remaining = Remaining::new(&puzzle, Budget::default()).unwrap();
        assert_eq!(total, remaining.time(remaining.start()), "{puzzle:?}");
        assert_eq!(total, puzzle.solve_by(Method::AStar, Budget::default()).unwrap().total(), "{puzzle:?}");
    }
}

#[test]
fn a_total_that_outgrows_its_cells_is_noticed() {
    let puzzle = Puzzle::new([1 << 30; 4], 2).unwrap();
    let space = Space::new(&puzzle).unwrap();
    let job = Job::ToGoal;
    assert!(settle::<u32>(&space, job, Budget::default()).unwrap().is_none());
    assert!(settle::<u64>(&space, job, Budget::default()).unwrap().is_some());
}

#[test]
fn following_hints_finishes_even_when_crossings_are_free() {
    let mut dice = Dice::new(2);
    for slowest in [0, 1, 2].repeat(100) {
        let puzzle = with_house_rules(&mut dice, slowest);
        let remaining = Remaining::new(&puzzle, Budget::default()).unwrap();
        let Some(path) = remaining.fastest_path(remaining.start()) else { continue };
        let mut at = remaining.start();
        for _ in 0..remaining.space.positions() {
            at = remaining.best_move(at).map_or(at, |group| at.after(group));
        }
        assert!(remaining.space.is_goal(at), "{puzzle:?}");
        assert!(path.len() < 6 * puzzle.len(), "{puzzle:?}");
    }
}

#[test]
fn astar_is_refused_before_its_queue_outgrows_memory() {
    let error = Puzzle::new(1..=23, 2).unwrap().solve_by(Method::AStar, Budget::default()).unwrap_err();
    assert_eq!(error.kind(), crate::ErrorKind::TooLarge(crate::Limit::Search));
}
