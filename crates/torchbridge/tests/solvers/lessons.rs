//! Each puzzle of a lesson teaches what it should, by the brute force.

use std::collections::HashSet;

use torchbridge::Budget;
use torchbridge::generate::{Item, lesson};

use crate::naive::straight_back;
use crate::oracle::{Rules, groups};

fn pays(rules: &Rules) -> bool {
    let optimum = rules.optimum().unwrap();
    let saving = straight_back(rules).unwrap() - optimum;
    saving >= 2 && 10 * saving >= optimum
}

/// How often the torch is brought back by someone who was not in the crossing before.
fn waits(item: &Item) -> usize {
    groups(&item.schedule).chunks_exact(2).filter(|round| round[1] & !round[0] != 0).count()
}

#[test]
fn six_puzzles_climb() {
    let mut kinds_of_rule = HashSet::new();
    for seed in (0..60).chain([u64::MAX]) {
        let items = lesson(seed, Budget::default()).unwrap();
        let all: Vec<_> = items.iter().map(|item| Rules::of(&item.puzzle)).collect();
        assert_eq!(all.iter().map(|rules| rules.times.len()).collect::<Vec<_>>(), [3, 4, 4, 5, 6, 5]);
        for Rules { times, .. } in &all {
            assert!(times.iter().all(|time| (1..=20).contains(time)));
            assert_eq!(times.iter().collect::<HashSet<_>>().len(), times.len());
        }
        assert!([1, 3, 4, 5].iter().all(|&at| pays(&all[at])), "{seed}");
        assert_eq!(items[..5].iter().map(waits).collect::<Vec<_>>(), [0, 1, 0, 1, 2]);

        let mut times = all[2].times.clone();
        assert_eq!(times.iter().zip(&all[1].times).filter(|(one, other)| one != other).count(), 1);
        times.sort_unstable();
        let with_trick = times[0] + 3 * times[1] + times[3];
        assert!(with_trick >= all[2].optimum().unwrap() + 2);

        let ruled = &all[5];
        assert!(Rules::plain(&ruled.times, 2).optimum() < ruled.optimum());
        kinds_of_rule.insert((ruled.max_weight.is_some(), ruled.no_torch != 0, !ruled.apart.is_empty()));
    }
    assert_eq!(
        kinds_of_rule,
        HashSet::from([(true, false, false), (false, true, false), (false, false, true)])
    );
}

#[test]
fn a_seed_gives_the_same_lesson_in_every_release() {
    let items = [1, 5, 7, 449].into_iter().flat_map(|seed| lesson(seed, Budget::default()).unwrap());
    let lines = items.map(|item| format!("{} {}\n", item.id, serde_json::to_string(&item.puzzle).unwrap()));
    insta::assert_snapshot!(lines.collect::<String>());
}
