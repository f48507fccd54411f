//! Names that are made of the puzzle's own words. These only add to the evidence of numbers and looks.

use crate::Error;
use crate::error::quoted;

/// Nobody is called just one of these.
const RULES: [&str; 13] = [
    "capacity",
    "limit",
    "time",
    "weight",
    "bridge",
    "torch",
    "flashlight",
    "lantern",
    "battery",
    "deadline",
    "people",
    "title",
    "unit",
];
const SUMS: [&str; 5] = ["total", "totals", "subtotal", "sum", "average"];
/// These go with the words above, but are names too.
const QUALIFIERS: [&str; 7] = ["max", "min", "grand", "life", "burns", "lasts", "holds"];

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

pub(super) fn has_any(name: &str, known: &[&str]) -> bool {
    words(name).any(|word| is_among(word, known))
}

/// Whether `name` may be a rule's. It is true of "Time allowed", but also of "Human Torch".
pub(super) fn has_rule_word(name: &str) -> bool {
    words(name).any(|word| is_among(word, &RULES) || is_among(word, &SUMS))
}

/// Whether `name` is a rule's rather than a figure's. In `capacity = 3` above three people, the 3 counts nobody.
pub(super) fn sets_a_rule(name: &str) -> bool {
    words(name).any(|word| {
        is_among(word, &RULES) && !is_among(word, &["time", "people"]) || is_among(word, &["max"])
    })
}

/// Why `name` cannot be a person's, if it has no other words than those of a rule or a sum.
pub(super) fn refusal(name: &str) -> Option<Error> {
    let is_ours = |word| [&RULES[..], &SUMS, &QUALIFIERS].iter().any(|known| is_among(word, known));
    if !has_rule_word(name) || !words(name).all(is_ours) && !has_any(name, &["capacity", "limit"]) {
        return None;
    }
    let help = if has_any(name, &SUMS) {
        "remove the line; to give someone this name, use a TOML or JSON file"
    } else {
        "give rules as options, or write a puzzle file, with the people under `people`"
    };
    Some(Error::invalid(format!("{} does not look like a person", quoted(name))).with_help(help))
}
