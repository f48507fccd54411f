//! Where the times of a list, and the words between its people, start and end.

use super::sentence;
use crate::puzzle::written::is_half_of_day;
use crate::read::span_of;
use crate::{Result, Unit, WrittenTime};

/// No time is written longer than this, which keeps the search for one short.
pub(super) const TIME_BYTES: usize = 200;
/// What may join a name to its time.
pub(super) const BINDERS: [char; 4] = ['=', ':', '＝', '：'];

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '、' | '。')
}

/// The length of the word that `text` starts with, or a length too long for a time.
fn word_length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(TIME_BYTES)];
    text.find(is_separator).unwrap_or(text.len())
}

/// What is written as a time at the start of a text.
pub(super) struct LeadingTime {
    pub(super) time: Result<WrittenTime>,
    /// In bytes, with any unit.
    pub(super) length: usize,
}

/// The time that `text` starts with, unless it is the end of a name as in `Agent 47 = 3`.
pub(super) fn leading_time(text: &str) -> Option<LeadingTime> {
    let mut length = word_length(text);
    let word = text[..length].trim_matches(|c| c == '"' || c == '\'');
    let is_numbering = word.strip_suffix('.').is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    if length + char::MAX.len_utf8() > TIME_BYTES
        || !word.starts_with(|c: char| c.is_numeric() || c == '.' || c == '+')
        || is_numbering
    {
        return None;
    }
    let mut time = WrittenTime::parse(word)?;
    let rest = text[length..].trim_start();
    let next_word = &rest[..word_length(rest)];
    if is_unit_of(word, next_word, &rest[next_word.len()..])
        && let Some(with_unit) = WrittenTime::parse(&[word, next_word].concat())
    {
        time = with_unit;
        length = span_of(text, next_word).end;
    }
    let after = text[length..].trim_start();
    let is_in_name = after.starts_with(BINDERS)
        || word.parse::<u32>().is_ok() && length == word.len() && sentence::starts_with_verb(after);
    (!is_in_name).then_some(LeadingTime { time, length })
}

/// Whether `word`, which stands between `number` and the text `after`, is that number's unit.
fn is_unit_of(number: &str, word: &str, after: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && (Unit::from_abbreviation(word).is_some() || number.contains(':') && is_half_of_day(word))
        && !is_initial(word, after.trim_start())
        && !number.contains(|c: char| c.is_alphabetic() && !"eE".contains(c))
}

/// In `Al 1 H 2`, H is a person.
fn is_initial(word: &str, after: &str) -> bool {
    word.trim_end_matches('.').len() == 1
        && word.starts_with(char::is_uppercase)
        && (word.ends_with('.') && !after.is_empty()
            || after.starts_with(|c: char| c.is_ascii_digit() || c == '='))
}

/// The one time that `time`, in the first `length` bytes of `text`, makes with those after it, and their text.
pub(super) fn with_later_parts(
    text: &str,
    mut length: usize,
    mut time: WrittenTime,
) -> Option<(WrittenTime, &str)> {
    let mut joined = None;
    while time.unit != Some(Unit::Seconds) {
        let rest = &text[length..];
        let rest = rest.strip_prefix(',').filter(|_| time.unit.is_some()).unwrap_or(rest);
        let Some(rest) = rest.strip_prefix([' ', '\u{a0}']).map(|rest| rest.trim_start_matches(' ')) else {
            break;
        };
        let rest = rest.strip_prefix("and ").filter(|_| time.unit.is_some()).unwrap_or(rest);
        let Some(LeadingTime { time: Ok(next), length: end }) = leading_time(rest) else { break };
        let both = &text[..span_of(text, rest).start + end];
        let sum = match time.unit {
            Some(_) if both.contains(',') && next.unit.is_none() => None,
            Some(_) => WrittenTime::parse(&both.replace(" and ", "").replace([' ', '\u{a0}', ','], "")),
            None if rest[..end].contains('/') => WrittenTime::parse(both),
            None => None,
        };
        let Some(Ok(sum)) = sum else { break };
        time = sum;
        length = both.len();
        joined = Some((sum, both));
    }
    joined
}

/// Passes over the separators, and an "and" or a bullet, before someone.
pub(super) fn without_joiner(text: &str) -> &str {
    let text = text.trim_start_matches(is_separator);
    let after = ["and ", "& ", "- ", "* ", "• "].iter().find_map(|joiner| text.strip_prefix(joiner));
    after
        .or_else(|| text.strip_prefix("and").filter(|rest| rest.is_empty()))
        .map(|after| after.trim_start_matches(is_separator))
        .filter(|after| !after.starts_with(BINDERS))
        .unwrap_or(text)
}

/// A code fence, which comes along when a list is copied from a chat, counts as a comment.
pub(super) fn without_comment(line: &str) -> &str {
    if line.starts_with("```") && !line.contains(char::is_numeric) {
        return &line[..0];
    }
    let starts_comment = |&(at, _): &(usize, &str)| {
        line[..at].chars().next_back().is_none_or(|before| is_separator(before) || before.is_ascii_digit())
    };
    line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at])
}
