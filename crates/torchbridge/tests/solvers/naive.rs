//! The naive plan against a brute force, and the idea that is worked out from it.

use proptest::prelude::*;
use torchbridge::{Budget, Method, NoNaivePlan, Person, Puzzle};

use crate::cases;
use crate::oracle::{Rules, State, groups, house_rules, plain_rules, whole};

/// The least total if every return is made by people from the crossing before it.
pub fn straight_back(rules: &Rules) -> Option<u64> {
    let onward = |&(state, last): &(State, u32)| {
        let moves = rules.moves(state, false).into_iter();
        let allowed = moves.filter(move |&(group, ..)| !state.1 || group & !last == 0);
        allowed.map(move |(group, time, next)| ((next, if next.1 { group } else { 0 }), time))
    };
    let found =
        pathfinding::prelude::dijkstra(&(rules.start(), 0), onward, |&(state, _)| rules.is_goal(state));
    found.map(|(_, total)| total)
}

/// Everyone and the torch go from near to far.
fn one_way(most_people: usize) -> impl Strategy<Value = Rules> {
    house_rules(most_people).prop_map(|rules| Rules { start_far: 0, goal_near: 0, torch_far: false, ..rules })
}

fn idea(puzzle: &Puzzle, method: Method) -> String {
    let solution = puzzle.solve_by(method, Budget::default()).unwrap();
    puzzle.explain(&solution, Budget::default()).unwrap().idea().join(" ")
}

/// The whole number that follows `words`. A negative one does not parse.
fn after(text: &str, words: &str) -> Option<u64> {
    let rest = text.split_once(words)?.1;
    Some(rest.split([' ', ':', ',', '.']).next().unwrap().parse().unwrap())
}

fn check_idea(rules: &Rules, method: Method) -> Result<(), TestCaseError> {
    let puzzle = rules.puzzle();
    let text = idea(&puzzle, method);
    prop_assert!(!["trip", "schedule", "−", "  "].iter().any(|word| text.contains(word)), "{}", text);
    let (Ok(naive), Some(best)) = (puzzle.naive(), puzzle.optimum(Budget::default())?) else { return Ok(()) };
    let (naive, best) = (whole(naive.total()), whole(best));
    if naive > best {
        let (saving, cost) = after(&text, "you save ").zip(after(&text, "and spend ")).unwrap();
        prop_assert_eq!(saving, naive - best + cost, "{}", text);
        prop_assert!(text.ends_with(&format!(", not {naive}.")) && text.contains("be waiting"), "{}", text);
        prop_assert!(cost == 0 || text.contains(&format!("which takes {cost} minute")), "{}", text);
    } else if let Some(saving) = after(&text, "You would save ") {
        prop_assert!(saving <= after(&text, "and spend ").unwrap(), "{}", text);
        prop_assert!(saving > 0 || !puzzle.has_house_rules(), "{}", text);
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn the_naive_plan_is_the_fastest_in_which_the_torch_comes_straight_back(rules in one_way(7)) {
        let naive = rules.puzzle().naive();
        let total = naive.clone().map(|plan| whole(plan.total()));
        prop_assert_eq!(total, straight_back(&rules).ok_or(NoNaivePlan::DoesNotExist));
        if let Ok(plan) = naive {
            prop_assert!(rules.is_goal(rules.replay(&plan)));
            prop_assert!(groups(&plan).chunks_exact(2).all(|round| round[1] & !round[0] == 0));
        }
    }

    #[test]
    fn the_idea_adds_up_to_the_saving_under_any_rules(rules in house_rules(7), searched: bool) {
        check_idea(&rules, if searched { Method::AStar } else { Method::Auto })?;
    }

    #[test]
    fn the_idea_adds_up_for_a_crowd_at_any_capacity(rules in plain_rules(30)) {
        check_idea(&rules, Method::Auto)?;
    }
}

#[test]
fn no_plan_is_told_from_no_search() {
    let with_dog = |people: u64, capacity: usize| {
        let dog = Person::new(1).carries_torch(false);
        Puzzle::builder()
            .capacity(capacity)
            .person(dog)
            .people((2..=people).map(Person::new))
            .build()
            .unwrap()
    };
    let statuses = [(12, 3), (13, 3), (200, 2), (201, 2)];
    let statuses =
        statuses.map(|(people, capacity)| NoNaivePlan::status(&with_dog(people, capacity).naive()));
    assert_eq!(statuses, ["found", "not-searched", "found", "not-searched"]);
    let meeting = Rules { start_far: 0b100, goal_near: 0b100, ..Rules::plain(&[1, 2, 5], 2) };
    assert_eq!(NoNaivePlan::status(&meeting.puzzle().naive()), "not-searched");
}

#[test]
fn the_classic_is_told_with_its_names() {
    let people =
        [("Ann", 1), ("Bob", 2), ("Cy", 5), ("Di", 10)].map(|(name, time)| Person::new(time).name(name));
    assert_eq!(
        idea(&Puzzle::builder().people(people).build().unwrap(), Method::Auto),
        "Cy and Di are both slow. If they cross together, Cy's 5 minutes cost nothing. For that, Bob has to be \
         waiting on the far bank to bring the torch back, which takes 3 minutes of extra walking. So you save 5 and \
         spend 3: 17 minutes, not 19."
    );
}

#[test]
fn in_a_tie_the_idea_names_who_waits_in_the_plan_that_is_shown() {
    let times = [2, 3, 4, 13, 14, 15, 20];
    let puzzle = Rules::plain(&times, 3).puzzle();
    let shown = groups(&puzzle.solve_by(Method::Auto, Budget::default()).unwrap().schedule.unwrap());
    let slowest = shown.iter().position(|&group| group == 0b111_0000).unwrap();
    let waiter = times[shown[slowest + 1].trailing_zeros() as usize];
    let text = idea(&puzzle, Method::Auto);
    assert!(text.contains(&format!("the {waiter}-minute walker would have to be waiting")), "{text}");
}

#[test]
fn each_kind_of_puzzle_gets_its_own_idea() {
    let classic = Rules::plain(&[1, 2, 5, 10], 2);
    let heavy = Rules { weights: vec![40, 50, 60, 100], max_weight: Some(110), ..classic.clone() };
    for (rules, words) in [
        (classic.clone(), "The 5-minute walker and the 10-minute walker are both slow"),
        (Rules::plain(&[1, 2], 2), "Everyone can cross at once"),
        (Rules::plain(&[1, 2, 5], 2), "someone has to bring the torch back"),
        (Rules::plain(&[1, 5, 6, 10], 2), "You would save 6 and spend 9, so the trick does not pay"),
        (Rules::plain(&[1, 4, 7, 10], 2), "it makes no difference"),
        (Rules::plain(&[1, 2, 6, 7, 8, 9, 10], 3), "7 + 10 = 17 minutes, instead of 6 + 8 + 10 = 24 minutes"),
        (Rules::plain(&Vec::from_iter(1..30), 2), "13 of them walk for nothing"),
        (Rules { no_torch: 0b1, ..classic.clone() }, "You would save 5 and spend 8"),
        (Rules { apart: vec![(2, 3)], ..classic.clone() }, "the 10-minute walker will not cross together"),
        (
            Rules { no_torch: 0b10, ..classic.clone() },
            "the 5-minute walker would have to cross more than once",
        ),
        (Rules { no_torch: 0b1100, capacity: 3, ..classic.clone() }, "it is good that they cross together"),
        (heavy.clone(), "The 10-minute walker is too heavy to cross with anyone else"),
        (heavy, "leave that to the 2-minute walker"),
        (Rules { torch_far: true, start_far: 0b1, ..classic }, "bring the torch to where it is needed"),
    ] {
        let text = idea(&rules.puzzle(), Method::Auto);
        assert!(text.contains(words), "{text}");
    }
}
