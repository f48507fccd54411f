//! Writing names so that this reader knows them.

use std::borrow::Cow;

use super::vocabulary::{COUNTERS, Word, leading_phrase};
use crate::{PersonId, Puzzle, Unit};

/// What to call someone in a written schedule so that it reads back: their label, in quotes if need be.
pub(crate) fn mention(puzzle: &Puzzle, person: PersonId) -> Cow<'_, str> {
    let Some(name) = puzzle.given_name(person) else { return puzzle.label(person) };
    if name.starts_with(char::is_alphabetic) && !starts_phrase(name) && name.split(' ').all(is_plain) {
        name.into()
    } else {
        format!("“{name}”").into()
    }
}

fn is_plain(word: &str) -> bool {
    word.chars().all(char::is_alphanumeric)
        && (word.len() == 1 || !starts_phrase(word) && Unit::from_word(word).is_none())
        && !COUNTERS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// A capital makes a name of a word that is no more than a remark, such as Max or Will.
fn starts_phrase(name: &str) -> bool {
    leading_phrase(name).is_some_and(|(word, length)| {
        let is_remark =
            matches!(word, Word::Time | Word::Link | Word::Pace | Word::Filler | Word::If | Word::Count(_));
        length > 1 && !(is_remark && name.starts_with(char::is_uppercase))
    })
}
