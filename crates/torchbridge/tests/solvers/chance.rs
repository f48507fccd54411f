//! The exact odds against the brute force, and the sample against the odds.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::Ratio;
use proptest::prelude::*;
use torchbridge::Budget;
use torchbridge::explore::{MoveSet, Simulation, SimulationOptions};

use crate::cases;
use crate::oracle::{Rules, groups, house_rules, whole};

fn simulate(rules: &Rules, set: MoveSet, trials: u64, seed: u64, threads: usize) -> Simulation {
    let mut options = SimulationOptions::default();
    options.moves = Some(set);
    options.trials = trials;
    options.seed = seed;
    Simulation::new(&rules.puzzle(), options, Budget::default().threads(threads)).unwrap()
}

/// The chance of each total, with `None` for a dead end.
fn odds(rules: &Rules, set: MoveSet) -> Result<BTreeMap<Option<u64>, Ratio<u128>>, TestCaseError> {
    let mut odds = BTreeMap::new();
    for path in
        rules.paths(set == MoveSet::Regular, u64::MAX)?.iter().filter(|path| path.finished || path.dead_end)
    {
        *odds.entry(path.finished.then_some(path.total)).or_default() += Ratio::new(1, path.one_in.into());
    }
    Ok(odds)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_exact_odds_are_those_of_every_walk(rules in house_rules(5)) {
        let rules = Rules { goal_near: 0, ..rules };
        let odds = odds(&rules, MoveSet::Regular)?;
        let run = simulate(&rules, MoveSet::Regular, 50, 1, 1);
        let shown = run.totals.iter().map(|one| (whole(one.total), one.probability.as_ref().unwrap().to_string()));
        prop_assert!(shown.eq(odds.iter().filter_map(|(total, chance)| Some(((*total)?, chance.to_string())))));
        let expected = rules.optimum().and_then(|best| odds.get(&Some(best))).map(|chance| chance.recip().to_string());
        prop_assert_eq!(run.expected_trials.map(|mean| mean.to_string()), expected);
    }

    #[test]
    fn a_run_reports_only_what_happened(rules in house_rules(5), regular: bool, seed: u64) {
        let set = if regular && rules.goal_near == 0 { MoveSet::Regular } else { MoveSet::Any };
        let run = simulate(&rules, set, 300, seed, 1);
        prop_assert_eq!(run.totals.iter().map(|one| one.count).sum::<u64>() + run.dead_ends, 300);
        let best = run.totals.iter().find(|one| one.count > 0).map(|one| one.total);
        prop_assert_eq!(run.improvements.last().map(|last| last.schedule.total()), best);
        prop_assert_eq!(run.best_schedules.iter().map(groups).collect::<BTreeSet<_>>().len(), run.best_schedules.len());
        for schedule in &run.best_schedules {
            prop_assert!(Some(schedule.total()) == best && rules.is_goal(rules.replay(schedule)));
        }
        // A shorter run is the start of a longer one, so each improvement's trial can be confirmed.
        for (index, improvement) in run.improvements.iter().enumerate() {
            prop_assert_eq!(&simulate(&rules, set, improvement.trial, seed, 1).improvements[..], &run.improvements[..=index]);
            prop_assert!(improvement.trial == 1 || simulate(&rules, set, improvement.trial - 1, seed, 1).improvements.len() == index);
        }
    }
}

fn samples() -> [(Rules, MoveSet); 5] {
    [
        (Rules::plain(&[1, 2, 5, 10], 2), MoveSet::Regular),
        (Rules::plain(&[1, 3, 4, 9], 3), MoveSet::Regular),
        (Rules { no_torch: 0b1001, ..Rules::plain(&[1, 2, 5, 10], 2) }, MoveSet::Regular),
        (Rules::plain(&[1, 2, 5], 2), MoveSet::Any),
        (Rules { start_far: 1, goal_near: 1, ..Rules::plain(&[1, 2, 5], 2) }, MoveSet::Any),
    ]
}

#[test]
fn the_sample_passes_a_chi_squared_test_against_the_odds() {
    const TRIALS: u64 = 400_000;
    for (rules, set) in samples() {
        let odds = odds(&rules, set).unwrap();
        let run = simulate(&rules, set, TRIALS, 7, 2);
        let mut counts: BTreeMap<_, _> =
            run.totals.iter().map(|one| (Some(whole(one.total)), one.count)).collect();
        counts.insert(None, run.dead_ends);
        assert!(counts.iter().all(|(total, &count)| count == 0 || odds.contains_key(total)));
        let deviation = |(total, chance): (&Option<u64>, &Ratio<u128>)| {
            let expected = TRIALS as f64 * *chance.numer() as f64 / *chance.denom() as f64;
            (counts.get(total).copied().unwrap_or(0) as f64 - expected).powi(2) / expected
        };
        let statistic = odds.iter().map(deviation).sum::<f64>();
        let freedom = odds.len() as f64 - 1.0;
        assert!(statistic < freedom + 4.0 * (2.0 * freedom).sqrt(), "{statistic} on {freedom} for {rules:?}");
    }
}

/// Their ties keep the exact odds in reach, and those come from the listed moves.
#[test]
fn a_class_passes_the_same_test() {
    const TRIALS: u64 = 200_000;
    for (people, capacity) in [(14, 2), (12, 4), (12, 12)] {
        let times: Vec<u64> = (0..people).map(|index| [9, 1, 4][index % 3]).collect();
        let rules = Rules::plain(&times, capacity);
        let run = simulate(&rules, MoveSet::Regular, TRIALS, 7, 2);
        let expected = run
            .totals
            .iter()
            .map(|one| (one.count as f64, one.probability.as_ref().unwrap().to_f64() * TRIALS as f64));
        let deviations: Vec<f64> = expected
            .filter(|&(_, mean)| mean > 10.0)
            .map(|(count, mean)| (count - mean).powi(2) / mean)
            .collect();
        let statistic = deviations.iter().sum::<f64>();
        let freedom = deviations.len() as f64;
        assert!(
            freedom > 20.0 && statistic < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{statistic} on {freedom}"
        );
        assert!(run.improvements.iter().all(|one| rules.is_goal(rules.replay(&one.schedule))));
    }
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    for (rules, set) in
        samples().into_iter().chain([(Rules::plain(&[1, 1, 1, 1, 1, 1], 2), MoveSet::Regular)])
    {
        let alone = simulate(&rules, set, 200_001, 3, 1);
        assert_eq!(simulate(&rules, set, 200_001, 3, 2), alone);
        assert_eq!(simulate(&rules, set, 200_001, 3, 7), alone);
        assert_ne!(simulate(&rules, set, 200_001, 4, 1).improvements, alone.improvements);
    }
}

#[test]
fn the_best_schedules_are_capped_and_say_so() {
    let few = simulate(&Rules::plain(&[1, 2, 5, 10], 2), MoveSet::Regular, 10_000, 1, 1);
    assert_eq!((few.best_schedules.len(), few.best_schedules_capped), (2, false));
    let many = simulate(&Rules::plain(&[1, 1, 1, 1], 2), MoveSet::Regular, 10_000, 1, 1);
    assert_eq!((many.best_schedules.len(), many.best_schedules_capped), (100, true));
}
