//! Where the times, the names and the words between them start and end.

use crate::error::quoted;
use crate::read::span_of;
use crate::{Error, Result, Unit, WrittenTime, limits};

/// No time is written longer than this, which keeps the search for one short.
pub(super) const TIME_BYTES: usize = 200;
/// What may join a name to its time.
const BINDERS: [char; 4] = ['=', ':', '＝', '：'];

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '、' | '。')
}

/// The length of the word that `text` starts with, or a length too long for a time.
fn word_length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(TIME_BYTES)];
    text.find(is_separator).unwrap_or(text.len())
}

/// The time that `text` starts with, and its length, unless it is the end of a name as in `Agent 47 = 3`.
pub(super) fn leading_time(text: &str) -> Option<(Result<WrittenTime>, usize)> {
    let mut length = word_length(text);
    let word = text[..length].trim_matches(|c| c == '"' || c == '\'');
    let is_numbering = word.strip_suffix('.').is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    if length + 4 > TIME_BYTES
        || !word.starts_with(|c: char| c.is_numeric() || c == '.' || c == '+')
        || is_numbering
    {
        return None;
    }
    let mut time = WrittenTime::parse(word)?;
    let rest = text[length..].trim_start();
    let next_word = &rest[..word_length(rest)];
    if next_word.starts_with(char::is_alphabetic) && Unit::from_abbreviation(next_word).is_some() {
        // In `Al 1 H 2`, H is a person.
        let after = rest[next_word.len()..].trim_start();
        let is_initial = next_word.trim_end_matches('.').len() == 1
            && next_word.starts_with(char::is_uppercase)
            && (next_word.ends_with('.') && !after.is_empty()
                || after.starts_with(|c: char| c.is_ascii_digit() || c == '='));
        if !is_initial
            && !word.contains(|c: char| c.is_alphabetic() && !"eE".contains(c))
            && let Some(with_unit) = WrittenTime::parse(&[word, next_word].concat())
        {
            (time, length) = (with_unit, span_of(text, next_word).end);
        }
    }
    (!text[length..].trim_start().starts_with(BINDERS)).then_some((time, length))
}

/// The time that follows the first `length` bytes of `text` after only spaces or "and", and where it ends.
fn next_time(text: &str, length: usize) -> Option<(WrittenTime, &str)> {
    let rest = text[length..].strip_prefix([' ', '\u{a0}'])?.trim_start_matches(' ');
    let rest = rest.strip_prefix("and ").unwrap_or(rest);
    let (time, length) = leading_time(rest)?;
    Some((time.ok()?, &rest[..length]))
}

/// The `time` in the first `length` bytes of `text` together with the next, as in `1h 30min`, and their length.
pub(super) fn with_next_part(text: &str, length: usize, time: WrittenTime) -> Option<(WrittenTime, usize)> {
    time.unit.filter(|&unit| unit > Unit::Seconds)?;
    let end = span_of(text, next_time(text, length)?.1).end;
    Some((WrittenTime::parse(&text[..end])?.ok()?, end))
}

/// The text of that time and the next, if they could be one as in `1h 30min`, `1h 30` or `1 1/2`, and how to write it.
pub(super) fn could_be_one_time(text: &str, length: usize, time: WrittenTime) -> Option<(&str, String)> {
    let (next, next_text) = next_time(text, length).filter(|_| time.unit != Some(Unit::Seconds))?;
    let (first, both) = (&text[..length], &text[..span_of(text, next_text).end]);
    if time.unit.is_some() {
        let touching = [first, next_text].concat().replace(char::is_whitespace, "");
        let is_one =
            !touching.contains(':') && next.unit < time.unit && WrittenTime::parse(&touching).is_some();
        return is_one.then_some((both, touching));
    }
    let is_mixed_number = next_text.contains('/')
        && next.number.numer() < next.number.denom().into()
        && first.parse::<u64>().is_ok_and(|whole| whole > 0);
    let sum = is_mixed_number.then(|| time.number.checked_add(next.number))??;
    Some((both, next.unit.map_or(sum.to_string(), |unit| format!("{sum}{unit}"))))
}

/// The text of that time and the next, if a comma parts them but they could be one, as in `1 hr, 30 min`.
pub(super) fn could_be_one_despite_comma(
    text: &str,
    length: usize,
    time: WrittenTime,
) -> Option<(&str, String)> {
    let (next, next_text) =
        time.unit.and(text[length..].strip_prefix(',')).and_then(|rest| next_time(rest, 0))?;
    let touching = [&text[..length], next_text].concat().replace(char::is_whitespace, "");
    let is_one = next.unit.is_some() && WrittenTime::parse(&touching).is_some();
    is_one.then(|| (&text[..span_of(text, next_text).end], touching))
}

/// The mark that stands last before a time, if it is more than spaces.
pub(super) fn mark_ending(before: &str) -> Option<char> {
    before.trim_end_matches(' ').chars().next_back().filter(|c| !c.is_alphanumeric() && !"\"'.".contains(*c))
}

/// Passes over the end of "1 minute to cross the bridge."
pub(super) fn without_ending(text: &str) -> &str {
    let Some(rest) = text.strip_prefix(" to cross") else { return text };
    let rest = rest.strip_prefix(" the bridge").unwrap_or(rest);
    Some(rest.strip_prefix('.').unwrap_or(rest))
        .filter(|rest| rest.is_empty() || rest.starts_with(is_separator))
        .unwrap_or(text)
}

/// A name and a time, at the start of a text.
pub(super) struct Named<'a> {
    pub(super) name: &'a str,
    pub(super) time: Result<WrittenTime>,
    pub(super) time_text: &'a str,
    /// Whether `=` or `:` joins them with no space, so that a bare time may follow.
    pub(super) tight: bool,
    pub(super) swallowed: Option<&'a str>,
}

/// Splits at the first gap that a time follows.
pub(super) fn leading_named(text: &str) -> Option<Named<'_>> {
    let is_gap = |c: char| is_separator(c) || BINDERS.contains(&c);
    let searched = &text[..text.floor_char_boundary(4 * limits::NAME_CHARS + TIME_BYTES)];
    searched.char_indices().skip(1).filter(|&(_, c)| is_gap(c)).find_map(|(at, c)| {
        let start = at + c.len_utf8();
        let (time, length) = leading_time(&text[start..])?;
        let name = text[..at].trim_end_matches(is_separator);
        let binders = [":", "=", "：", "＝", " -", " –", " —"];
        let unbound = if is_separator(c) {
            binders.iter().find_map(|binder| name.strip_suffix(binder))
        } else {
            Some(name)
        };
        // With nothing but a space after it, `5x` is a mistyped time and not a name.
        let is_clock = c == ':' && name.bytes().all(|byte| byte.is_ascii_digit());
        if is_clock
            || unbound.is_none() && name.starts_with(|c: char| c.is_ascii_digit() || "-−.[{".contains(c))
        {
            return Some(None);
        }
        let name = unbound.unwrap_or(name).trim_end();
        let bare = ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
        Some(Some(Named {
            name: bare.unwrap_or(name),
            time,
            time_text: &text[start..start + length],
            tight: !is_separator(c),
            swallowed: swallowed(name, unbound.is_some()).filter(|_| bare.is_none()),
        }))
    })?
}

fn starts_like_a_time(word: &str) -> bool {
    word.trim_start_matches(['-', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// The start of `name`, if that looks like someone else whose time is missing or mistyped, as in `Ann 1x Bob 2`.
fn swallowed(name: &str, is_bound: bool) -> Option<&str> {
    let (mut words, last) = (name.split(is_separator), name.rsplit(is_separator).next()?);
    words.find_map(|word| {
        let (span, is_last) = (span_of(name, word), std::ptr::eq(word, last));
        let ends_entry = !is_last
            && (word.contains(BINDERS) || name[span.end..].starts_with([',', ';', '\t', '，', '；', '、']));
        let is_bad_time = span.start > 0 && starts_like_a_time(word) && !(is_last && is_bound);
        (ends_entry || is_bad_time).then(|| &name[..span.end])
    })
}

/// Passes over an "and" or a bullet before someone.
pub(super) fn without_joiner(text: &str) -> &str {
    let after = ["and ", "& ", "- ", "* ", "• "].iter().find_map(|joiner| text.strip_prefix(joiner));
    after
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

/// Why no person can be read from the start of `text`, and the part to blame.
pub(super) fn no_time(text: &str) -> (Error, &str) {
    let text = &text[..text.floor_char_boundary(8 * limits::NAME_CHARS)];
    if text.starts_with(['{', '[', '"']) && text.contains("\":")
        || text.starts_with("people") && text.contains('[')
        || ["people:", "hikers:", "bridges:"].iter().any(|key| text.starts_with(key))
    {
        let help = "name the file .json, .toml or .yaml, or state its input format; for several bridges, use `torchbridge journey`";
        return (Error::invalid("this looks like a puzzle file, not a plain list").with_help(help), text);
    }
    if let Err(long) = crate::puzzle::names::check_length(
        "entry",
        text.split(is_separator).next().unwrap_or(text),
        limits::NAME_CHARS,
    ) {
        return (long, text);
    }
    let first = &text[..word_length(text)];
    if starts_like_a_time(first) && first.ends_with(['.', ')']) {
        let message = format!("{} could be a time or the number of a line", quoted(first));
        return (
            Error::invalid(message).with_help("remove the numbering, or the mark after the time"),
            first,
        );
    }
    let after_binder = text
        .split(is_separator)
        .next()
        .and_then(|word| word.split_once(BINDERS))
        .filter(|(name, _)| !starts_like_a_time(name));
    let suspect = after_binder.map(|(_, time)| time).filter(|time| !time.is_empty());
    match suspect
        .or_else(|| text.split(is_separator).find(|word| starts_like_a_time(word)))
        .map(|word| (word.parse::<WrittenTime>(), word))
    {
        Some((Err(error), word)) => (error, word),
        _ => {
            let help = "write a time such as 5, or a name and a time such as Ann=5; a table needs a header with a `time` column";
            (
                Error::invalid(format!("{} is not a time, and has no time after it", quoted(text)))
                    .with_help(help),
                text,
            )
        }
    }
}
