//! "All four cross together": the one crossing that names nobody.

use super::cues::{Cue, Cues, plain};
use crate::Puzzle;

const COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve";
const SUBJECTS: &str = "all everyone everybody";
const VERBS: &str = "cross crosses crossing go goes walk walks send";
/// What else may stand between the subject and "together".
const BETWEEN: &str = "people persons individuals friends of them us the to can will should must simply just \
                       start take torch and with bridge river across over all";
const TOGETHER: [&str; 7] =
    ["together", "simultaneously", "at once", "at the same time", "in one", "in a single", "as a group"];
const MOST_WORDS: usize = 20;

/// Whether a sentence sends everyone over in one crossing, and if so whether firmly: "cross", not "can cross".
pub(super) fn sends_everyone(puzzle: &Puzzle, sentence: &str) -> Option<bool> {
    let text = plain(&without_brackets(sentence));
    let words: Vec<_> = text.split(' ').collect();
    let (start, end) =
        (0..words.len()).find_map(|start| Some((start, phrase_end(puzzle, &words, start)?)))?;
    let before = Cues::of(&words[..start].join(" "));
    let is_denied =
        before.has_any([Cue::Not, Cue::Unable, Cue::Impossible, Cue::Unreal]) || sentence.ends_with('?');
    let is_tentative = words[..start].contains(&"if") || words[start..end].contains(&"can");
    (!is_denied).then_some(!is_tentative)
}

/// Where "together" is, if the phrase starts at `start`.
fn phrase_end(puzzle: &Puzzle, words: &[&str], start: usize) -> Option<usize> {
    if !is_in(SUBJECTS, words[start]) {
        return None;
    }
    let is_count = |word: &str| {
        word.parse() == Ok(puzzle.len())
            || (1..).zip(COUNTS.split(' ')).any(|count| count == (puzzle.len(), word))
    };
    let fits = |word: &&&str| is_in(BETWEEN, word) || is_in(VERBS, word) || is_count(word);
    let end = start + 1 + words[start + 1..].iter().take(MOST_WORDS).take_while(fits).count();
    let after = words[end..words.len().min(end + 4)].join(" ");
    // The verb comes first in "send everyone over together".
    let has_verb = words[start.saturating_sub(1)..end].iter().any(|word| is_in(VERBS, word));
    (has_verb && TOGETHER.iter().any(|phrase| after.starts_with(phrase))).then_some(end)
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn without_brackets(text: &str) -> String {
    let mut parts = text.split('(');
    let first = parts.next();
    first.into_iter().chain(parts.filter_map(|part| Some(part.split_once(')')?.1))).collect()
}
