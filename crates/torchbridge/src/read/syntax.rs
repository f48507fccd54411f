//! Hands JSON and TOML to their parsers, and words the syntax errors of those and of YAML.

use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::too_deep;
use crate::error::check_count;
use crate::{Error, Result, limits};

pub(super) fn json(text: &str) -> Result<&RawValue> {
    check_nesting(text)?;
    serde_json::from_str(text).map_err(|error| json_error(text, &error))
}

fn json_error(text: &str, error: &serde_json::Error) -> Error {
    let help = if error.to_string().starts_with("trailing characters") && text.starts_with('{') {
        "give one puzzle; for a generated set, that is one of its lines"
    } else {
        "JSON needs double quotes round keys and text, and allows no comments or trailing commas"
    };
    if error.is_eof() {
        let end = text.trim_end().len();
        return invalid("JSON", "the text ends too soon", Some(help), text, end..end);
    }
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = line_start + error.column().saturating_sub(1);
    invalid("JSON", &error.to_string(), Some(help), text, at..at + 1)
}

pub(super) fn toml(text: &str) -> Result<Spanned<DeValue<'_>>> {
    check_openings(text, "[{.", limits::TOML_OPENINGS)?;
    let table = DeTable::parse(text).map_err(|error| toml_error(text, &error))?;
    Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
}

fn toml_error(text: &str, error: &toml::de::Error) -> Error {
    let span = error.span().unwrap_or(0..0);
    let before = &text[..text.floor_char_boundary(span.start)];
    let after = text.get(span.end..).unwrap_or("");
    let dots = before.rsplit(['\n', '=', ',']).next().unwrap_or("").matches('.').count();
    // Only a key with just too many dotted parts has no place.
    if open_brackets(before) + dots > limits::NESTING || error.span().is_none() {
        return too_deep().at(1, text, span);
    }
    let is_value = !span.is_empty() && before.contains('=') && !after.trim_start().starts_with('=');
    let help = is_value.then_some("text, fractions and times with units need quotes, as in \"100/3\"");
    invalid("TOML", error.message(), help, text, span)
}

/// Refuses a text with so many of the `marks` that open a value that its parser would need too much memory.
pub(super) fn check_openings(text: &str, marks: &str, most: usize) -> Result<()> {
    let count = text.matches(|c| marks.contains(c)).take(most + 1).count();
    check_count(count, most, &format!("of the marks {marks}"), super::input::FOR_A_CROWD)
}

/// Roughly how many brackets are open at the end of `text`. Parsers give up on too many as on bad syntax.
pub(super) fn open_brackets(text: &str) -> usize {
    text.matches(['[', '{']).count().saturating_sub(text.matches([']', '}']).count())
}

/// A syntax error. What copying from a page or a chat left on its line is named, since it is hard to see.
pub(super) fn invalid(
    format: &str,
    problem: &str,
    help: Option<&str>,
    text: &str,
    span: std::ops::Range<usize>,
) -> Error {
    let error = Error::invalid(format!("this is not valid {format}: {problem}")).at(1, text, span);
    let line = error.place().map(|place| [&*place.before, &place.text, &place.after].concat());
    let help = match line {
        Some(line) if line.trim_start().starts_with("```") => Some("remove the ``` lines round the text"),
        Some(line) if line.contains('\u{a0}') => Some("this line has a no-break space: use a plain one"),
        _ => help,
    };
    match help {
        Some(help) => error.with_help(help),
        None => error,
    }
}

/// Refuses brackets nested deeper than any puzzle needs. Those inside strings are skipped.
fn check_nesting(text: &str) -> Result<()> {
    if memchr::memchr2_iter(b'[', b'{', text.as_bytes()).nth(limits::NESTING).is_none() {
        return Ok(());
    }
    let mut depth = 0usize;
    let mut in_string = false;
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'\n' => in_string = false,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::NESTING {
            return Err(too_deep().at(1, text, at..at + 1));
        }
    }
    Ok(())
}
