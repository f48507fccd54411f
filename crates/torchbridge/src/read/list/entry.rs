//! Someone at the start of a text: a time, or a name and a time.

use super::sentence;
use super::words::{BINDERS, TIME_BYTES, is_separator, leading_time};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::read::span_of;
use crate::{Error, Result, WrittenTime, limits};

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
    if let Some((time, length)) = leading_time(text) {
        let time_text = &text[..length];
        let time = time.map_err(|error| at(error, time_text))?;
        return Ok(Entry { name: None, is_bound: true, is_tight: true, time, time_text, length });
    }
    bracketed(text).map(Ok).or_else(|| leading_named(text, at)).unwrap_or_else(|| Err(no_time(text, at)))
}

/// The text in which a name and its time must lie.
fn near_start(text: &str) -> &str {
    &text[..text.floor_char_boundary(4 * limits::NAME_CHARS + TIME_BYTES)]
}

/// Reads `Ann (1 min)`, but not the age in `Ann (30): 5`, nor the weight in `Ann 5 (60)`.
fn bracketed(text: &str) -> Option<Entry<'_>> {
    let (name, rest) = near_start(text).split_once('(')?;
    let (name, (time_text, after)) = (name.trim_end(), rest.split_once(')')?);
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
    let (end, gap, (time, length)) =
        gaps.find_map(|(end, gap)| Some((end, gap, leading_time(&text[end + gap.len()..])?)))?;
    let (name, time_text) = (text[..end].trim_end_matches(is_separator), &text[end + gap.len()..][..length]);
    let is_tight = gap.starts_with(BINDERS);
    let binders = [":", "=", "：", "＝", " -", " –", " —"];
    let unbound = if is_tight { Some(name) } else { binders.iter().find_map(|mark| name.strip_suffix(mark)) };
    // With nothing but a space after it, `5x` is a mistyped time and not a name.
    let is_clock = gap == ":" && name.bytes().all(|byte| byte.is_ascii_digit());
    if is_clock || unbound.is_none() && name.starts_with(|c: char| c.is_ascii_digit() || "-−.[{".contains(c))
    {
        return None;
    }
    let name = unbound.unwrap_or(name).trim_end();
    let bare = ["\"", "'", "**"].iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let (subject, link) = sentence::split(name);
    if let Some(entry) = swallowed(subject, unbound.is_some() || !link.is_empty()).filter(|_| bare.is_none())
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
    let (mut words, last) = (name.split(is_separator), name.rsplit(is_separator).next()?);
    words.find_map(|word| {
        let (span, is_last) = (span_of(name, word), std::ptr::eq(word, last));
        let ends_entry = !is_last
            && (word.contains(BINDERS) || name[span.end..].starts_with([',', ';', '\t', '，', '；', '、']));
        let is_bad_time = span.start > 0 && starts_like_a_time(word) && !(is_last && is_bound);
        (ends_entry || is_bad_time).then(|| &name[..span.end])
    })
}

/// Why no person can be read from the start of `text`.
fn no_time(text: &str, at: Blame) -> Error {
    let text = &text[..text.floor_char_boundary(8 * limits::NAME_CHARS)];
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
    suspect.and_then(|word| Some(at(word.parse::<WrittenTime>().err()?, word))).unwrap_or_else(|| {
        let help = "write a time such as 5, or a name and a time such as Ann=5; a table needs a header with a `time` column";
        refuse(&format!("{} is not a time, and has no time after it", quoted(text)), help, text)
    })
}
