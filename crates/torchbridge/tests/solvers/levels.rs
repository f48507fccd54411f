//! What the levels promise, rechecked on their items.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use torchbridge::error::Limit;
use torchbridge::generate::{Item, Kind, LevelSet, Split};
use torchbridge::{Budget, ErrorKind, PersonId, Puzzle, Referee};

use crate::oracle::{Rules, whole};

fn items(level: u8, split: Split, seed: u64, count: u64) -> Vec<Item> {
    let set = LevelSet::new(level, split, seed).unwrap();
    set.items(count, Budget::default()).unwrap().map(Result::unwrap).collect()
}

/// A set of each level, which the tests share.
static SETS: LazyLock<Vec<Vec<Item>>> =
    LazyLock::new(|| (1..=LevelSet::LEVELS).map(|level| items(level, Split::Test, 7, 100)).collect());

fn times(puzzle: &Puzzle) -> Vec<u64> {
    let mut times: Vec<u64> = puzzle.people().map(|person| whole(puzzle.time(person))).collect();
    times.sort_unstable();
    times
}

fn limit(item: &Item) -> u64 {
    whole(item.puzzle.limit().expect("every item has a limit, so having one tells nothing"))
}

fn plain_optimum(item: &Item) -> u64 {
    let plain = Puzzle::new(times(&item.puzzle), item.puzzle.capacity()).unwrap();
    whole(plain.optimum(Budget::default()).unwrap().unwrap())
}

/// Users store these, so the snapshots must never change.
#[test]
fn every_level_is_the_same_in_every_release() {
    for level in 1..=LevelSet::LEVELS {
        let last =
            LevelSet::new(level, Split::Train, u64::MAX).unwrap().item(999_999, Budget::default()).unwrap();
        let set = &SETS[usize::from(level) - 1];
        let text = |item: &Item| {
            let puzzle = serde_json::to_string(&item.puzzle).unwrap();
            format!("{}: optimum {}\n{puzzle}\n{}\n\n", item.id, item.optimum, item.question)
        };
        // The checksum reaches every setting, phrasing and layout.
        let all: String = set.iter().map(text).collect();
        let checksum = all.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
        let pinned = format!("{}{}checksum of {} items: {checksum}", text(&set[0]), text(&last), set.len());
        insta::assert_snapshot!(format!("level_{level}"), pinned);
    }
}

#[test]
fn an_item_made_alone_is_the_one_in_its_set() {
    for (set, level) in SETS.iter().zip(1..) {
        let alone = LevelSet::new(level, Split::Test, 7).unwrap().item(42, Budget::default()).unwrap();
        assert_eq!(
            (&alone.id, &alone.question, alone.optimum),
            (&set[42].id, &set[42].question, set[42].optimum)
        );
    }
}

#[test]
fn levels_rise_from_four_people_under_plain_rules_to_sixty_under_all() {
    let shape = |item: &Item| {
        let puzzle = &item.puzzle;
        let house_rules = puzzle.rules().len() - 2;
        (puzzle.people().len(), puzzle.capacity().to_string().parse().unwrap(), house_rules)
    };
    let expected = [
        (4, 2, 0),
        (6, 2, 0),
        (7, 3, 0),
        (9, 4, 0),
        (9, 2, 2),
        (10, 3, 2),
        (12, 3, 3),
        (36, 2, 3),
        (48, 2, 3),
        (60, 2, 3),
    ];
    for (set, expected) in SETS.iter().zip(expected) {
        for item in set {
            assert_eq!(shape(item), expected, "{}", item.id);
            assert_eq!([item.luck.is_some(), item.optimal_schedules.is_some()], [expected.0 <= 12; 2]);
        }
    }
}

#[test]
fn every_schedule_replays_and_small_optima_are_those_of_the_brute_force() {
    for item in SETS.iter().flatten() {
        let mut referee = Referee::new(&item.puzzle);
        item.schedule.crossings().for_each(|crossing| referee.cross(crossing.people.to_vec()).unwrap());
        assert!(referee.is_finished() && referee.elapsed() == item.optimum, "{}", item.id);
        let kind = match item.puzzle.naive() {
            _ if limit(item) < whole(item.optimum) => Kind::Impossible,
            Ok(naive) if naive.total() == item.optimum => Kind::Plain,
            _ => Kind::Trap,
        };
        assert_eq!(item.kind, kind);
    }
    // The brute force takes four times as long for each person more.
    for (set, count) in SETS.iter().zip([100, 100, 30, 5, 5, 3, 1]) {
        for item in &set[..count] {
            assert_eq!(Rules::of(&item.puzzle).optimum(), Some(whole(item.optimum)), "{}", item.id);
        }
    }
}

#[test]
fn from_level_5_the_house_rules_raise_the_optimum_and_cannot_be_ignored() {
    for item in SETS[4..].iter().flatten() {
        let plain = plain_optimum(item);
        assert!(plain < whole(item.optimum) && plain <= limit(item), "{}", item.id);
    }
}

/// The share of `set` that has the commonest value of `key`.
fn commonest<K: Ord>(set: &[Item], key: impl Fn(&Item) -> K) -> f64 {
    let mut counts = BTreeMap::new();
    set.iter().for_each(|item| *counts.entry(key(item)).or_insert(0) += 1);
    f64::from(counts.into_values().max().unwrap()) / set.len() as f64
}

fn share(set: &[Item], test: impl Fn(&Item) -> bool) -> f64 {
    set.iter().filter(|item| test(item)).count() as f64 / set.len() as f64
}

#[test]
fn the_limit_does_not_give_the_optimum_away() {
    for set in SETS.iter() {
        for size in 50..=set.len() {
            assert!((0.1..=0.2).contains(&share(&set[..size], |item| item.kind == Kind::Impossible)));
        }
        assert!(share(set, |item| limit(item).abs_diff(whole(item.optimum)) <= 1) <= 0.2);
        assert!(commonest(set, |item| limit(item) as i64 - whole(item.optimum) as i64) <= 0.2);
        for ratio in (700..1200).map(|thousandths| f64::from(thousandths) / 1000.0) {
            assert!(
                share(set, |item| (limit(item) as f64 * ratio - item.optimum.to_f64()).abs() < 1.0) <= 0.2
            );
        }
    }
}

#[test]
fn no_word_and_no_place_in_a_set_tells_the_kind() {
    let set = items(1, Split::Test, 1, 16_000);
    let mut by_feature: BTreeMap<String, (f64, f64)> = BTreeMap::new();
    for (index, item) in set.iter().enumerate() {
        let words = item.question.split(|c: char| !c.is_alphabetic()).map(String::from);
        for feature in words.chain([format!("place {}", index % 20)]).collect::<BTreeSet<_>>() {
            let (all, impossible) = by_feature.entry(feature).or_default();
            *all += 1.0;
            *impossible += f64::from(item.kind == Kind::Impossible);
        }
    }
    assert!(by_feature.len() > 200);
    for (feature, (all, impossible)) in by_feature {
        let deviations = (impossible - 0.15 * all).abs() / (all * 0.15 * 0.85).sqrt();
        assert!(deviations < 4.5, "{feature}: {impossible} of {all}");
    }
}

#[test]
fn questions_vary_in_setting_order_and_layout() {
    for set in SETS.iter() {
        let wording = |item: &Item| {
            let words = item.question.split(' ').filter(|word| word.starts_with(char::is_lowercase));
            words.collect::<String>()
        };
        assert!(commonest(set, wording) < 0.03);
        let has = |text: &'static str| share(set, |item| item.question.contains(text));
        let comes_first = share(set, |item| item.question.find("slowest") < item.question.find("thrown"));
        for share in [has("miners"), has("lantern"), has("| Name |"), has("\n1. "), has("\n- "), comes_first]
        {
            assert!((0.03..0.75).contains(&share), "{share} in {}", set[0].id);
        }
    }
}

/// The words of each sentence of the question.
fn sentences(item: &Item) -> Vec<Vec<&str>> {
    let sentences = item.question.split(['.', '\n']);
    sentences
        .map(|sentence| {
            sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
        })
        .collect()
}

#[test]
fn every_question_states_every_rule() {
    for item in SETS.iter().flatten() {
        let puzzle = &item.puzzle;
        let sentences = sentences(item);
        // The one sentence that has any of these words.
        let sentence = |marks: &[&str]| {
            let mut found =
                sentences.iter().filter(|words| marks.iter().any(|mark| words.join(" ").contains(mark)));
            let first = found.next().cloned().unwrap_or_default();
            assert!(found.next().is_none(), "{marks:?} twice in {}", item.question);
            first
        };
        let number = |marks: &[&str]| sentence(marks).iter().rev().find_map(|word| word.parse::<u64>().ok());
        let people = |marks: &[&str]| -> Vec<PersonId> {
            sentence(marks).iter().filter_map(|word| puzzle.find(word)).collect()
        };

        assert_eq!(
            number(&["people at a time", "people may cross together", "people at once"]).unwrap().to_string(),
            puzzle.capacity().to_string()
        );
        assert_eq!(number(&["exactly that time", "or less", "may take at most"]), Some(limit(item)));
        let max_weight = number(&["kg in all", "kg and no more", "kg may cross"]);
        assert_eq!(max_weight.map(Into::into), puzzle.max_weight());
        let no_torch: Vec<_> = puzzle.people().filter(|&person| !puzzle.carries_torch(person)).collect();
        assert_eq!(people(&["cannot carry", "cannot hold", "Anyone can carry"]), no_torch);
        assert!(
            people(&["pairs"]).chunks(2).map(|pair| (pair[0], pair[1])).eq(puzzle.apart().iter().copied())
        );
        for marks in [&["slowest"][..], &["cannot be thrown"], &["part way"], &["no time"], &["near side"]] {
            assert!(!sentence(marks).is_empty(), "{marks:?} is not in {}", item.question);
        }
    }
}

#[test]
fn every_question_states_every_time_and_weight() {
    for item in SETS.iter().flatten() {
        let puzzle = &item.puzzle;
        // A time or a weight belongs to the last person named before it.
        let mut stated = BTreeSet::new();
        let mut last = None;
        for words in sentences(item).concat().windows(2) {
            last = puzzle.find(words[0]).or(last);
            stated.insert((last, format!("{} {}", words[0], words[1].trim_end_matches('s'))));
        }
        for person in puzzle.people() {
            let weight = puzzle.weight(person).map(|weight| format!("{weight} kg"));
            for fact in weight.into_iter().chain([format!("{} minute", puzzle.time(person))]) {
                assert!(
                    stated.contains(&(Some(person), fact)),
                    "{} in {}",
                    puzzle.name(person),
                    item.question
                );
            }
        }
    }
}

/// Level 1 has the fewest puzzles. Without the piles, sets of this size would share dozens.
#[test]
fn a_set_has_no_repeats_and_the_splits_share_nothing_whatever_the_seeds() {
    let mut by_split = [BTreeSet::new(), BTreeSet::new()];
    let mut ids = BTreeSet::new();
    for (seen, split) in by_split.iter_mut().zip([Split::Train, Split::Test]) {
        for seed in [1, 2] {
            let set = items(1, split, seed, 6000);
            let puzzles: BTreeSet<_> = set.iter().map(|item| times(&item.puzzle)).collect();
            assert_eq!(puzzles.len(), set.len());
            seen.extend(puzzles);
            ids.extend(set.into_iter().map(|item| item.id));
        }
        assert!(seen.len() > 11_900, "two seeds give nearly the same set");
    }
    assert!(by_split[0].is_disjoint(&by_split[1]));
    ids.extend(SETS.iter().flatten().map(|item| item.id.clone()));
    assert_eq!(ids.len(), 4 * 6000 + 10 * 100);
}

#[test]
fn a_level_or_an_index_that_does_not_exist_is_refused() {
    for level in [0, 11] {
        assert_eq!(LevelSet::new(level, Split::Test, 1).unwrap_err().kind(), ErrorKind::Invalid);
    }
    let set = LevelSet::new(1, Split::Test, 1).unwrap();
    for index in [1_000_000, u64::MAX] {
        assert_eq!(
            set.item(index, Budget::default()).unwrap_err().kind(),
            ErrorKind::TooLarge(Limit::Generate)
        );
    }
    assert!(
        set.items(1_000_000, Budget::default()).is_ok() && set.items(1_000_001, Budget::default()).is_err()
    );
}
