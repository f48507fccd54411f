//! Every claim about a generated puzzle, rechecked by the brute force.

use std::collections::BTreeSet;

use num_rational::Ratio;
use torchbridge::generate::{GenerateOptions, Item, Kind, PuzzleSet};
use torchbridge::{Budget, ErrorKind, Result};

use crate::oracle::{Rules, plan, whole};

fn mixed() -> GenerateOptions {
    GenerateOptions::default().kind(None)
}

fn generate(options: GenerateOptions) -> Result<Vec<Item>> {
    PuzzleSet::new(options, Budget::default())?.puzzles().collect()
}

/// Gives whether the tree was small enough for the count of optimal schedules to be checked too.
fn recheck(made: &Item, options: GenerateOptions) -> bool {
    let rules = Rules::of(&made.puzzle);
    let optimum = rules.optimum().unwrap();
    let naive = made.naive.clone().ok().map(whole);
    assert_eq!((rules.times.len(), whole(made.optimum)), (options.people, optimum));
    assert!(rules.times.iter().all(|time| (1..=options.max_time).contains(time)));
    assert!(rules.is_goal(rules.replay(&made.schedule)) && made.schedule.total() == made.optimum);
    assert_eq!(naive, made.puzzle.naive().ok().map(|naive| whole(naive.total())));
    match made.kind {
        Kind::Trap => assert!(
            naive.map_or(made.naive == Err(torchbridge::NoNaivePlan::DoesNotExist), |naive| naive > optimum)
        ),
        Kind::Plain => assert_eq!(naive, Some(optimum)),
        _ => assert_eq!(rules.limit, Some(optimum - 1)),
    }
    assert_eq!(made.kind == Kind::Impossible, rules.limit.is_some_and(|limit| limit < optimum));

    let dropped = [
        (options.weight, Rules { max_weight: None, ..rules.clone() }),
        (options.carriers, Rules { no_torch: 0, ..rules.clone() }),
        (options.apart, Rules { apart: vec![], ..rules.clone() }),
    ];
    for (asked, without) in dropped {
        assert_eq!(without.optimum().unwrap() < optimum, asked, "{rules:?}");
    }
    assert!(made.puzzle.people().all(|person| {
        made.question.contains(&format!(
            "{} takes {} minute",
            made.puzzle.name(person),
            made.puzzle.time(person)
        ))
    }));
    let Ok(paths) = rules.paths(false, optimum) else { return false };
    assert_eq!(
        made.optimal_schedules.as_ref().unwrap().to_string(),
        paths.iter().filter(|path| path.finished).count().to_string()
    );
    true
}

#[test]
fn every_claim_holds_for_every_kind_and_mix_of_rules() {
    let mut checked = 0;
    let mut counted = 0;
    for (people, capacity) in [(4, 2), (5, 2), (6, 3)] {
        for kind in [None, Some(Kind::Trap), Some(Kind::Plain), Some(Kind::Impossible)] {
            for with in 0..8 {
                let [weight, carriers, apart] = [1, 2, 4].map(|rule| with & rule != 0);
                let options = mixed().people(people).capacity(capacity).kind(kind).count(3).seed(with);
                let options = options.weight(weight).carriers(carriers).apart(apart);
                match generate(options) {
                    Ok(set) => {
                        checked += set.len();
                        counted += set.iter().filter(|made| recheck(made, options)).count();
                    }
                    // Few people leave no room for several rules that each matter.
                    Err(error) => {
                        assert!(with != 0 && error.kind() == ErrorKind::Invalid, "{options:?}: {error}")
                    }
                }
            }
        }
    }
    assert!(checked > 200 && counted > 100, "{checked} and {counted}");
}

#[test]
fn luck_is_the_chance_that_a_walk_over_all_legal_crossings_is_optimal() {
    for made in generate(mixed().people(4).count(6)).unwrap() {
        let rules = Rules::of(&made.puzzle);
        let mut luck = Ratio::from(0u128);
        for path in rules.paths(false, whole(made.optimum)).unwrap().iter().filter(|path| path.finished) {
            let mut at = rules.start();
            let mut one_in = 1;
            for group in &path.groups {
                one_in *= rules.moves(at, false).len() as u128;
                at = (at.0 ^ group, !at.1);
            }
            luck += Ratio::new(1, one_in);
        }
        assert_eq!(made.luck.as_ref().unwrap().to_string(), luck.to_string());
    }
}

#[test]
fn in_a_plain_puzzle_the_famous_trick_loses() {
    for made in generate(mixed().kind(Kind::Plain).count(50).people(6)).unwrap() {
        let mut times = Rules::of(&made.puzzle).times;
        times.sort_unstable();
        assert!(times[0] + 2 * times[1] + times[5] > 2 * times[0] + times[4] + times[5]);
    }
}

#[test]
fn a_mixed_set_is_balanced_distinct_and_worded_alike() {
    let set = generate(mixed().count(300)).unwrap();
    for kind in [Kind::Trap, Kind::Plain, Kind::Impossible] {
        assert_eq!(set.iter().filter(|made| made.kind == kind).count(), 100);
    }
    let sorted_times = |made: &Item| {
        let mut times = Rules::of(&made.puzzle).times;
        times.sort_unstable();
        times
    };
    assert_eq!(set.iter().map(sorted_times).collect::<BTreeSet<_>>().len(), 300);
    let wording = |made: &Item| {
        made.question
            .replace("minutes", "minute")
            .split(' ')
            .filter(|word| word.starts_with(char::is_lowercase))
            .collect::<String>()
    };
    assert_eq!(set.iter().map(wording).collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn a_puzzles_place_in_a_mixed_set_does_not_give_its_kind_away() {
    let set = generate(mixed().count(300)).unwrap();
    let repeats = set.chunks(3).filter(|three| three[0].kind == three[1].kind).count();
    assert!((20..=46).contains(&repeats), "{repeats}");
}

#[test]
fn difficulty_follows_its_definition_and_varies_within_a_kind() {
    let mut seen = BTreeSet::new();
    for made in [5, 9].into_iter().flat_map(|people| generate(mixed().people(people).count(60)).unwrap()) {
        let lead = made.naive.clone().unwrap().to_f64() / made.optimum.to_f64();
        let facts = usize::from(lead > 1.0)
            + usize::from(lead > 1.1)
            + usize::from(made.luck.as_ref().unwrap().to_f64() < 1e-9);
        assert_eq!(made.difficulty.to_string(), ["easy", "medium", "hard", "hard"][facts]);
        seen.insert((made.kind.to_string(), made.difficulty));
    }
    assert_eq!(seen.len(), 2 + 2 + 3);
}

#[test]
fn a_longer_set_of_one_kind_starts_with_a_shorter_one() {
    let questions = |count| {
        generate(mixed().count(count).apart(true).kind(Kind::Trap))
            .unwrap()
            .into_iter()
            .map(|made| made.question)
    };
    assert!(questions(4).eq(questions(9).take(4)));
}

#[test]
fn every_puzzle_that_exists_can_be_had_and_no_more() {
    let mut traps = 0;
    for code in 0..5u64.pow(4) {
        let times = [1, 5, 25, 125].map(|place| code / place % 5 + 1);
        traps += usize::from(times.is_sorted() && times[0] + times[2] > 2 * times[1]);
    }
    let ask = |count| generate(mixed().people(4).max_time(5).kind(Kind::Trap).count(count));
    assert_eq!(ask(traps).unwrap().len(), traps);
    assert!(ask(traps + 1).unwrap_err().message().contains(&traps.to_string()));
    let three = generate(mixed().people(3).kind(Kind::Trap)).unwrap_err();
    assert!(three.message().contains("no trap for 3 people"));
}

#[test]
fn every_puzzle_has_the_optimum_that_was_asked_for() {
    for (people, capacity, optimum) in [(4, 2, 17), (5, 2, 60), (6, 3, 1000), (5, 2, 999_999_999)] {
        for with_rules in [false, true] {
            let options = GenerateOptions::default().people(people).capacity(capacity).count(6);
            let options = options.optimum(optimum).max_time(optimum);
            // Four people have no trap in which it matters who can carry the torch.
            let options = options.carriers(with_rules && people > 4).weight(with_rules && people == 4);
            let set = generate(options).unwrap();
            assert_eq!(set.len(), 6);
            for made in set {
                recheck(&made, options);
                assert_eq!(whole(made.optimum), optimum);
            }
        }
    }
}

#[test]
fn a_unique_puzzle_has_one_plan_and_others_may_not() {
    let plans = |made: &Item| {
        let paths = Rules::of(&made.puzzle).paths(true, whole(made.optimum)).unwrap();
        paths
            .iter()
            .filter(|path| path.finished)
            .map(|path| plan(&path.groups))
            .collect::<BTreeSet<_>>()
            .len()
    };
    let most_plans = |unique| {
        let set = generate(mixed().count(40).max_time(9).unique(unique)).unwrap();
        set.iter().map(plans).max().unwrap()
    };
    assert!(most_plans(true) == 1 && most_plans(false) > 1);
}

#[test]
fn every_puzzle_with_an_optimum_can_be_had_and_a_request_for_more_says_so() {
    let mut traps = 0;
    for code in 0..17u64.pow(4) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|place| code / 17u64.pow(place) % 17 + 1);
        traps += usize::from([a, b, c, d].is_sorted() && a + c > 2 * b && a + 3 * b + d == 17);
    }
    let ask = |optimum, count| generate(mixed().people(4).optimum(optimum).kind(Kind::Trap).count(count));
    assert_eq!(ask(17, traps).unwrap().len(), traps);
    for (optimum, count, words) in [
        (17, traps + 1, format!("allow only {traps} different")),
        (5, 1, "there is no trap puzzle with the optimum 5".into()),
        (4, 1, "even if each takes 1 minute, the optimum is 5".into()),
        (151, 1, "even if each takes 30, the optimum is 150".into()),
    ] {
        let error = ask(optimum, count).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(&words), "{error}");
    }
    let twins = generate(mixed().max_time(1).unique(true)).unwrap_err();
    assert!(twins.message().contains("one plan"), "{twins}");
}

#[test]
fn a_saving_is_the_least_that_the_naive_plan_loses() {
    let options = GenerateOptions::default().count(30).saving(torchbridge::Time::from(6));
    for options in [options, options.weight(true), options.carriers(true)] {
        for made in generate(options).unwrap() {
            assert!(whole(made.naive.unwrap()) >= whole(made.optimum) + 6);
        }
    }
    assert!(generate(options.kind(Kind::Plain)).is_err());
}

#[test]
fn a_trap_that_is_too_large_to_search_is_one_in_which_the_fastest_may_escort() {
    let options = GenerateOptions::default().people(13).capacity(3).apart(true).count(2);
    assert!(generate(options).unwrap().iter().all(|made| made.naive.clone().unwrap() > made.optimum));
}
