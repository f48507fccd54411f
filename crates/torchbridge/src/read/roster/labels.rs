//! Names that are made of the puzzle's own words. These only add to the evidence of numbers and looks.

use crate::Error;
use crate::error::quoted;

/// Nobody is called just one of the words in these three lists.
const RULES: [&str; 7] = ["capacity", "limit", "deadline", "weight", "bridge", "title", "unit"];
const TORCHES: [&str; 4] = ["torch", "flashlight", "lantern", "battery"];
const FIGURES: [&str; 7] = ["time", "people", "total", "totals", "subtotal", "sum", "average"];
/// These go with the words above, but are names too.
const QUALIFIERS: [&str; 7] = ["max", "min", "grand", "life", "burns", "lasts", "holds"];
/// The rest of our own keys and figures. A person may have one for a name, so they raise only a doubt.
const OTHER_TERMS: [&str; 8] = ["puzzle", "answer", "mean", "median", "count", "goal", "speed", "length"];

pub(super) const DOUBT: &str = "a rule or a result, going by its name";

/// The words of `Total-Time:`, `max_time` or `maxTime`.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let end = pairs
            .find(|(last, (_, next))| !next.is_alphanumeric() || last.is_lowercase() && next.is_uppercase());
        let word;
        (word, rest) = rest.split_at(end.map_or(rest.len(), |(_, (at, _))| at));
        Some(word).filter(|word| !word.is_empty())
    })
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn has_any(name: &str, lists: &[&[&str]]) -> bool {
    // Single letters and numbers, as in P17, are passed over quickly.
    words(name)
        .filter(|word| word.len() > 2 && !word.ends_with(|c: char| c.is_ascii_digit()))
        .any(|word| lists.iter().any(|list| is_among(word, list)))
}

fn has_only(name: &str, lists: &[&[&str]]) -> bool {
    words(name).all(|word| lists.iter().any(|list| is_among(word, list)))
}

/// Whether `name` may be a rule's or a figure's. It is true of "Time allowed", but also of "Human Torch".
pub(super) fn has_our_word(name: &str) -> bool {
    has_any(name, &[&RULES, &TORCHES, &FIGURES, &OTHER_TERMS])
}

/// Whether `name` says no more than one of these `words` does, as "Grand total" does and "Count Dracula" does not.
pub(super) fn says_only(name: &str, words: &[&str]) -> bool {
    has_only(name, &[words, &FIGURES, &["grand"]])
}

/// Whether `name` is a rule's rather than a figure's. In `capacity = 3` above three people, the 3 counts nobody.
pub(super) fn sets_a_rule(name: &str) -> bool {
    has_any(name, &[&RULES, &TORCHES, &["max"]])
}

/// Why `name` cannot be a person's, if it has no other words than those of a rule or a sum.
pub(super) fn refusal(name: &str) -> Option<Error> {
    let is_all_ours = has_any(name, &[&RULES, &TORCHES, &FIGURES])
        && has_only(name, &[&RULES, &TORCHES, &FIGURES, &QUALIFIERS]);
    if !is_all_ours && !has_any(name, &[&["capacity", "limit"]]) {
        return None;
    }
    let help = if sets_a_rule(name) {
        "give rules as options, or write a puzzle file, with the people under `people`"
    } else {
        "remove the line; to give someone this name, use a TOML or JSON file"
    };
    Some(Error::invalid(format!("{} does not look like a person", quoted(name))).with_help(help))
}
