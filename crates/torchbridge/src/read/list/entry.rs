//! Someone at the start of a text: a time, or a name and a time.

use super::sentence;
use super::words::{BINDERS, LeadingTime, TIME_BYTES, is_separator, leading_time};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::read::span_of;
use crate::{Error, Result, WrittenTime, limits};

/// The longest name, in the widest characters.
const NAME_BYTES: usize = char::MAX.len_utf8() * limits::NAME_CHARS;
/// What may end a name when a space comes before its time.
const LOOSE_BINDERS: [&str; 7] = [":", "=", "：", "＝", " -", " –", " —"];

/// Points an error at a part of its line.
pub(super) type Blame<'a> = &'a dyn Fn(Error, &str) -> Error;

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// All that stands before the time.
    pub(super) name: Option<&'a str>,
    /// Whether a mark or quotes show where the name ends.
    pub(super) is_bound: bool,
    /// Whether `=` or `:` does so with no space, so that a time with no name may share the line.
    pub(super) is_tight: bool,
    pub(super) time: WrittenTime,
    pub(super) time_text: &'a str,
    pub(super) length: usize,
}

pub(super) fn leading_entry<'a>(text: &'a str, at: Blame) -> Result<Entry<'a>> {
    if let Some(LeadingTime { time, length }) = leading_time(text) {
        let time_text = &text[..length];
        let time = time.map_err(|error| at(error, time_text))?;
        return Ok(Entry { name: None, is_bound: true, is_tight: true, time, time_text, length });
    }
    if let Some(entry) = bracketed(text) {
        return Ok(entry);
    }
    leading_named(text, at).unwrap_or_else(|| Err(no_time(text, at)))
}

/// The text in which a name and its time must lie.
fn near_start(text: &str) -> &str {
    &text[..text.floor_char_boundary(NAME_BYTES + TIME_BYTES)]
}

/// Reads `Ann (1 min)`, but not the age in `Ann (30): 5`, nor the weight in `Ann 5 (60)`.
fn bracketed(text: &str) -> Option<Entry<'_>> {
    let (name, rest) = near_start(text).split_once('(')?;
    let name = name.trim_end();
    let (time_text, after) = rest.split_once(')')?;
    let time = WrittenTime::parse(time_text)?.ok()?;
    let is_name =
        !name.is_empty() && !name.contains(BINDERS) && swallowed(name, time.unit.is_some()).is_none();
    let is_last = !after
        .trim_start_matches(|c| is_separator(c) || c == '-' || BINDERS.contains(&c))
        .starts_with(char::is_numeric);
    let length = span_of(text, after).start + usize::from(after.starts_with('.'));
    (is_name && is_last).then_some(Entry {
        name: Some(name),
        is_bound: true,
        is_tight: false,
        time,
        time_text,
        length,
    })
}

/// Splits at the first gap that a time follows.
fn leading_named<'a>(text: &'a str, at: Blame) -> Option<Result<Entry<'a>>> {
    let is_gap = |c: char| is_separator(c) || BINDERS.contains(&c);
    let mut gaps = near_start(text).match_indices(is_gap).filter(|&(end, _)| end > 0);
    let (end, gap, LeadingTime { time, length }) =
        gaps.find_map(|(end, gap)| Some((end, gap, leading_time(&text[end + gap.len()..])?)))?;
    let name = text[..end].trim_end_matches(is_separator);
    let time_text = &text[end + gap.len()..][..length];
    let is_tight = gap.starts_with(BINDERS);
    let unbound =
        if is_tight { Some(name) } else { LOOSE_BINDERS.iter().find_map(|mark| name.strip_suffix(mark)) };
    // With nothing but a space after it, `5x` is a mistyped time and not a name.
    let is_clock = gap == ":" && name.bytes().all(|byte| byte.is_ascii_digit());
    if is_clock || unbound.is_none() && name.starts_with(|c: char| c.is_ascii_digit() || "-−.[{".contains(c))
    {
        return None;
    }
    let name = unbound.unwrap_or(name).trim_end();
    let bare = ["\"", "'", "**"].iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let sentence::Opening { subject, link } = sentence::split(name);
    if bare.is_none()
        && let Some(entry) = swallowed(subject, unbound.is_some() || !link.is_empty())
    {
        let message = format!("{} has no time, or one that is mistyped", quoted(entry));
        let help = format!("if {} is one name, put it in quotes", quoted(name));
        return Some(Err(at(Error::invalid(message).with_help(help), entry)));
    }
    Some(time.map_err(|error| at(error, time_text)).map(|time| Entry {
        name: bare.or(Some(name)),
        is_bound: unbound.or(bare).is_some(),
        is_tight,
        time,
        time_text,
        length: span_of(text, time_text).end,
    }))
}

fn starts_like_a_time(word: &str) -> bool {
    word.trim_start_matches(['-', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// The start of `name`, if that looks like someone else whose time is missing or mistyped, as in `Ann 1x Bob 2`.
fn swallowed(name: &str, is_bound: bool) -> Option<&str> {
    let last = name.rsplit(is_separator).next()?;
    name.split(is_separator).find_map(|word| {
        let span = span_of(name, word);
        let is_last = std::ptr::eq(word, last);
        let ends_entry = !is_last
            && (word.contains(BINDERS) || name[span.end..].starts_with([',', ';', '\t', '，', '；', '、']));
        let is_bad_time = span.start > 0 && starts_like_a_time(word) && !(is_last && is_bound);
        (ends_entry || is_bad_time).then(|| &name[..span.end])
    })
}

/// Why no person can be read from the start of `text`.
fn no_time(text: &str, at: Blame) -> Error {
    let text = &text[..text.floor_char_boundary(2 * NAME_BYTES)];
    let first = text.split(is_separator).next().unwrap_or(text);
    let refuse = |message: &str, help, part| at(Error::invalid(message).with_help(help), part);
    if pattern!(r#"^([\[{"].*":|people.*\[|(people|hikers|bridges):)"#).is_match(text) {
        let help = "name the file .json, .toml or .yaml, or state its input format";
        return refuse("this looks like a puzzle file, not a plain list", help, text)
            .with_remedy(crate::error::Remedy::Journey);
    }
    if starts_like_a_time(first) && first.ends_with(['.', ')']) {
        let message = format!("{} could be a time or the number of a line", quoted(first));
        return refuse(&message, "remove the numbering, or the mark after the time", first);
    }
    let bound =
        first.split_once(BINDERS).filter(|(name, time)| !starts_like_a_time(name) && !time.is_empty());
    let suspect =
        bound.map(|(_, time)| time).or(text.split(is_separator).find(|word| starts_like_a_time(word)));
    if let Some(word) = suspect
        && let Err(error) = word.parse::<WrittenTime>()
    {
        return at(error, word);
    }
    let help = "write a time such as 5, or a name and a time such as Ann=5; a table needs a header with a `time` column";
    refuse(&format!("{} is not a time, and has no time after it", quoted(text)), help, text)
}
