//! Writing names so that this reader knows them.

use std::borrow::Cow;

use super::vocabulary;
use crate::{PersonId, Puzzle, Unit};

/// What to call someone in a written schedule so that it reads back: their label, in quotes if need be.
pub(crate) fn mention(puzzle: &Puzzle, person: PersonId) -> Cow<'_, str> {
    let Some(name) = puzzle.given_name(person) else { return puzzle.label(person) };
    let is_plain = |word: &str| {
        word.chars().all(char::is_alphanumeric)
            && (word.len() == 1
                || vocabulary::leading_phrase(word).is_none() && Unit::from_word(word).is_none())
            && !vocabulary::COUNTERS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let starts_phrase = vocabulary::leading_phrase(name).is_some_and(|(_, length)| length > 1);
    if name.starts_with(char::is_alphabetic) && !starts_phrase && name.split(' ').all(is_plain) {
        name.into()
    } else {
        format!("“{name}”").into()
    }
}
