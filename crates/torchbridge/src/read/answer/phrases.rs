//! Looks up words and phrases at the start of a text.

use rustc_hash::FxHashMap;

/// Phrases and what they mean, by first word.
pub(super) struct Phrases<T>(FxHashMap<&'static str, Vec<(&'static str, T)>>);

fn first_word(text: &str) -> &str {
    &text[..text.bytes().take(20).take_while(u8::is_ascii_alphabetic).count()]
}

impl<T: Copy> Phrases<T> {
    /// Each row of `table` has a meaning, and its lower-case phrases apart by commas.
    pub(super) fn new(table: &[(T, &'static str)]) -> Self {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        for &(meaning, phrases) in table {
            for phrase in phrases.split(',') {
                index.entry(first_word(phrase)).or_default().push((phrase, meaning));
            }
        }
        Self(index)
    }

    /// The meaning and length of the longest phrase that `text` starts with, in any letter case.
    pub(super) fn leading(&self, text: &str) -> Option<(T, usize)> {
        let fits = |phrase: &str| {
            text.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
                && !text[phrase.len()..].starts_with(char::is_alphanumeric)
        };
        let phrases = self.0.get(first_word(text).to_ascii_lowercase().as_str())?;
        phrases
            .iter()
            .filter(|(phrase, _)| fits(phrase))
            .map(|&(phrase, meaning)| (meaning, phrase.len()))
            .max_by_key(|found| found.1)
    }
}
