//! A program that plays: legal groups, undo and hints.

use proptest::prelude::*;
use torchbridge::{Budget, Person, Puzzle, Referee, Remaining};

use crate::cases;
use crate::oracle::{bits, house_rules, mask, state, whole};

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn every_turn_of_a_game_agrees_with_the_brute_force(
        rules in house_rules(6), turns in prop::collection::vec(prop::option::weighted(0.7, any::<usize>()), 0..14),
    ) {
        let puzzle = rules.puzzle();
        let mut referee = Referee::new(&puzzle);
        let remaining = Remaining::new(&puzzle, Budget::default()).unwrap();
        drop(puzzle);
        let mut earlier = Vec::new();
        for turn in turns {
            let at = referee.position().unwrap();
            let now = rules.replay(referee.schedule());
            prop_assert_eq!((state(at), referee.is_finished()), (now, rules.is_goal(now)));
            let mut groups: Vec<_> = referee.legal_groups().collect();
            let moves = rules.moves(now, false);
            groups.sort_by_key(|group| mask(group.iter().copied()));
            prop_assert!(groups.iter().map(|group| mask(group.iter().copied())).eq(moves.iter().map(|one| one.0)));

            let left = rules.remaining(now, false);
            prop_assert_eq!(remaining.time(at).map(whole), left);
            let hint = moves.iter().find(|one| Some(one.0) == remaining.best_move(at).map(bits));
            let by_hint = hint.map(|&(_, time, next)| time + rules.remaining(next, false).unwrap());
            prop_assert_eq!(by_hint, left.filter(|_| !rules.is_goal(now)));

            if let Some(choice) = turn.filter(|_| !groups.is_empty()) {
                earlier.push(referee.schedule().clone());
                referee.cross(groups.swap_remove(choice % groups.len())).unwrap();
            } else {
                prop_assert_eq!(referee.undo(), !earlier.is_empty());
                prop_assert!(earlier.pop().is_none_or(|schedule| schedule == *referee.schedule()));
            }
        }
    }
}

#[test]
fn a_crowd_with_one_carrier_who_avoids_most_has_its_few_groups_listed() {
    let mut builder = Puzzle::builder().capacity(50);
    for index in 1..=200 {
        builder.add(Person::new(index).carries_torch(index == 200)).unwrap();
    }
    let puzzle = builder.apart((1..198).map(|index| (format!("P{index}"), "P200".into()))).build().unwrap();
    let referee = Referee::new(&puzzle);
    assert_eq!((referee.legal_groups().count(), referee.position()), (4, None));
}

#[test]
fn a_position_of_another_puzzle_has_no_hint() {
    let remaining = Remaining::new(&Puzzle::new([1, 2, 5], 2).unwrap(), Budget::default()).unwrap();
    for people in [2, 4, 64] {
        let at = Referee::new(&Puzzle::new(1..=people, 2).unwrap()).position().unwrap();
        assert_eq!((remaining.time(at), remaining.best_move(at)), (None, None));
    }
}

#[test]
fn a_game_can_be_sent_to_another_thread() {
    let puzzle = Puzzle::new([1, 2], 2).unwrap();
    let mut referee = Referee::new(&puzzle);
    let remaining = Remaining::new(&puzzle, Budget::default()).unwrap();
    let played = std::thread::spawn(move || {
        referee.cross(remaining.best_move(remaining.start()).unwrap().iter()).map(|()| referee.elapsed())
    });
    assert_eq!(played.join().unwrap(), Ok(2.into()));
}
