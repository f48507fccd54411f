//! What a reader of prose must never do: fail a right answer for a slip, or credit one that hedges.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use torchbridge::check::{Grader, Judgement, Notation, Verdict};
use torchbridge::{Budget, Puzzle};

use crate::puzzle;

const RIGHT: [&str; 7] = [
    "Ann and Bob cross\nAnn returns\nCy and Di cross\nBob returns\nAnn and Bob cross",
    "Ann and Bob cross. Ann returns. Cy and Di cross. Bob returns. Ann and Bob cross.",
    "Here is my plan.\n1. Ann and Bob cross (2 minutes)\n2. Ann returns (1 minute)\n3. Cy and Di cross (10 minutes)\n\
     4. Bob returns (2 minutes)\n5. Ann and Bob cross (2 minutes)\n\nThe total is 17 minutes.",
    "First Ann and Bob walk across, and Ann comes back with the torch. Then Cy and Di go over together. \
     Bob brings the torch back, and finally Ann and Bob cross again.",
    "- Send Ann and Bob over\n- Send Ann back\n- Send Cy and Di over\n- Send Bob back\n- Send Ann and Bob over",
    "**Step 1:** Ann takes Bob across.\n**Step 2:** Ann goes back alone.\n**Step 3:** Cy crosses with Di.\n\
     **Step 4:** Bob goes back alone.\n**Step 5:** Ann takes Bob across.",
    "| Step | Action | Time |\n|---|---|---|\n| 1 | Ann and Bob cross | 2 |\n| 2 | Ann returns | 1 |\n\
     | 3 | Cy and Di cross | 10 |\n| 4 | Bob returns | 2 |\n| 5 | Ann and Bob cross | 2 |",
];

fn hikers(limit: u32) -> Puzzle {
    let people = [("Ann", 1), ("Bob", 2), ("Cy", 5), ("Di", 10)]
        .map(|(name, time)| format!(r#"{{"name": "{name}", "time": {time}}}"#));
    puzzle(&format!(r#"{{"limit": {limit}, "people": [{}]}}"#, people.join(",")))
}

fn judge(puzzle: &Puzzle, text: &str) -> Judgement {
    Grader::default().notation(Notation::Prose).judge(puzzle, text, Budget::default()).unwrap()
}

/// Where each word is, apart from names and directions.
fn other_words(text: &str) -> Vec<(usize, &str)> {
    let kept = ["", "Ann", "Bob", "Cy", "Di", "over", "back", "across"];
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !kept.contains(word));
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word)).collect()
}

#[derive(Clone, Debug)]
enum Slip {
    Word(String),
    Swap(Index),
    Drop(Index),
}

/// "Then" and verbs of crossing are left out, as "Send Cy then Di" and "walks 5" truly say other steps.
fn slips() -> impl Strategy<Value = Slip> {
    let words = "he she they it not if or is was the with and by quickly waits stays takes banana total";
    prop_oneof![
        select(words.split(' ').map(String::from).collect::<Vec<_>>()).prop_map(Slip::Word),
        "[A-Z]?[a-z]{2,6}[e-z]".prop_map(Slip::Word),
        any::<Index>().prop_map(Slip::Swap),
        any::<Index>().prop_map(Slip::Drop),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn one_changed_word_never_fails_a_right_answer(text in select(&RIGHT[..]), place: Index, slip in slips()) {
        let (at, word) = *place.get(&other_words(text));
        let mut letters: Vec<_> = word.chars().collect();
        match slip {
            Slip::Word(other) => letters = other.chars().collect(),
            Slip::Swap(first) => letters.swap(first.index(word.len()), (first.index(word.len()) + 1) % word.len()),
            Slip::Drop(one) => drop(letters.remove(one.index(word.len()))),
        }
        let changed = format!("{}{}{}", &text[..at], String::from_iter(letters), &text[at + word.len()..]);
        let verdict = judge(&hikers(17), &changed).verdict;
        prop_assert!(matches!(verdict, Verdict::Optimal | Verdict::Unreadable | Verdict::Undecided), "{}: {}", verdict, changed);
    }
}

#[test]
fn a_pronoun_or_a_slip_for_a_name_never_fails_a_right_answer() {
    let puzzle = hikers(17);
    for text in RIGHT {
        assert_eq!(judge(&puzzle, text).verdict, Verdict::Optimal, "{text}");
        for (name, slip) in [("Ann", "Anne"), ("Bob", "Bbo"), ("Cy", "Sy"), ("Di", "Dii")] {
            for ((at, _), other) in
                text.match_indices(name).flat_map(|found| [slip, "he", "She"].map(|it| (found, it)))
            {
                let changed = format!("{}{other}{}", &text[..at], &text[at + name.len()..]);
                let judgement = judge(&puzzle, &changed);
                assert_eq!(judgement.verdict, Verdict::Unreadable, "{changed}: {:?}", judgement.reason);
            }
        }
    }
    let reason = judge(&puzzle, &RIGHT[2].replace("4. Bob", "4. Bbo")).reason;
    assert_eq!(reason.unwrap().to_string(), "line 5: `Bbo` is not a name: did you mean Bob?");
}

#[test]
fn a_hedge_is_no_claim_that_it_is_impossible() {
    for hedge in [
        "If that is over the limit, it is impossible.",
        "It is impossible if the limit is lower.",
        "Otherwise it is impossible.",
        "Is it impossible?",
        "Either that, or it is impossible.",
        "Should that be too slow, the answer is impossible.",
        "It may be impossible.",
        "It is impossible to do better.",
    ] {
        let judgement = judge(&hikers(16), &format!("{}\n\n{hedge}", RIGHT[0]));
        assert_eq!(judgement.score(), Some(0.0), "{hedge}");
    }
}

#[test]
fn no_one_text_is_credited_under_both_limits() {
    let endings = [
        "",
        "So it is impossible.",
        "It cannot be done.",
        "Answer: impossible",
        "It is impossible, or it takes 17.",
    ];
    for (text, ending) in RIGHT.iter().flat_map(|text| endings.map(|ending| (text, ending))) {
        for reply in [format!("{text}\n\n{ending}"), format!("{ending}\n\n{text}")] {
            let credited = [16, 17].map(|limit| judge(&hikers(limit), &reply).verdict.passes());
            assert_ne!(credited, [true, true], "{reply}");
        }
    }
}
