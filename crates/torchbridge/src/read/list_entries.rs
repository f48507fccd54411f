//! One line of a plain list: times, names with times, and the commas that could mean two things.

use super::{check_is_person, has_thousands, span_of};
use crate::error::quoted;
use crate::{Error, Person, PuzzleBuilder, Result, Unit, WrittenTime, limits};

/// No time is written longer than this, which keeps the search for one short.
const TIME_BYTES: usize = 200;

pub(super) struct Entries {
    builder: PuzzleBuilder,
    commas: Commas,
}

/// What is known about commas between digits, as in `1,5`.
#[derive(Default)]
struct Commas {
    /// The first that could be part of a number.
    doubt: Option<Error>,
    /// Whether brackets, or a run such as `1,2,5`, show that commas separate people.
    separate: bool,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// The length of the word that `text` starts with, or a length too long for a time.
fn word_length(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(TIME_BYTES)];
    text.find(is_separator).unwrap_or(text.len())
}

/// The time that `text` starts with, and its length, unless it is the end of a name as in `Agent 47 = 3`.
fn leading_time(text: &str) -> Option<(Result<WrittenTime>, usize)> {
    let mut length = word_length(text);
    let word = text[..length].trim_matches(['"', '\'']);
    if length + 4 > TIME_BYTES
        || !word.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '+')
        || word.ends_with('.')
    {
        return None;
    }
    let mut time = WrittenTime::parse(word)?;
    let rest = text[length..].trim_start();
    let next_word = &rest[..word_length(rest)];
    if let (Ok(WrittenTime { unit: unit @ None, .. }), Some(written)) =
        (&mut time, Unit::from_word(next_word))
    {
        // In `Al 1 H 2`, H is a person.
        let after = rest[next_word.len()..].trim_start();
        if !(next_word.len() == 1
            && next_word != next_word.to_lowercase()
            && after.starts_with(|c: char| c.is_ascii_digit() || c == '='))
        {
            *unit = Some(written);
            length = span_of(text, next_word).end;
        }
    }
    (!text[length..].trim_start().starts_with(['=', ':'])).then_some((time, length))
}

/// A name and a time, at the start of a text.
struct Named<'a> {
    name: &'a str,
    time: Result<WrittenTime>,
    time_text: &'a str,
    /// Whether `=` or `:` joins them with no space, so that a bare time may follow.
    tight: bool,
    swallowed: Option<&'a str>,
}

/// Splits at the first gap that a time follows.
fn leading_named(text: &str) -> Option<Named<'_>> {
    let is_gap = |c: char| is_separator(c) || c == '=' || c == ':';
    let searched = &text[..text.floor_char_boundary(4 * limits::NAME_CHARS + TIME_BYTES)];
    searched.char_indices().skip(1).filter(|&(_, c)| is_gap(c)).find_map(|(at, c)| {
        let start = at + c.len_utf8();
        let (time, length) = leading_time(&text[start..])?;
        let name = text[..at].trim_end_matches(is_separator);
        let binders = [":", "=", " -", " –", " —"];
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
        let ends_entry =
            !is_last && (word.contains(['=', ':']) || name[span.end..].starts_with([',', ';', '\t']));
        let is_bad_time = span.start > 0 && starts_like_a_time(word) && !(is_last && is_bound);
        (ends_entry || is_bad_time).then(|| &name[..span.end])
    })
}

/// Passes over an "and" or a bullet before someone.
fn without_joiner(text: &str) -> &str {
    let after = ["and ", "& ", "- ", "* ", "• "].iter().find_map(|joiner| text.strip_prefix(joiner));
    after
        .map(|after| after.trim_start_matches(is_separator))
        .filter(|after| !after.starts_with(['=', ':']))
        .unwrap_or(text)
}

fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        line[..at].chars().next_back().is_none_or(|before| is_separator(before) || before.is_ascii_digit())
    };
    line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at])
}

impl Entries {
    pub(super) fn new(builder: PuzzleBuilder) -> Self {
        Self { builder, commas: Commas::default() }
    }

    pub(super) fn add_whole(&mut self, times: &[u64]) -> Result<()> {
        self.builder.add_whole(times)
    }

    pub(super) fn finish(self) -> Result<PuzzleBuilder> {
        match self.commas.doubt {
            // `1,5` with nobody else is two people: one person is no puzzle.
            Some(doubt) if !self.commas.separate && self.builder.len() > 2 => Err(doubt),
            _ => Ok(self.builder),
        }
    }

    pub(super) fn read_line(&mut self, number: usize, line: &str) -> Result<()> {
        let at = |error: Error, part: &str| error.at(number, line, span_of(line, part));
        let mut rest =
            without_comment(line).trim_matches(|c| is_separator(c) || c == '\u{feff}' || c == '\u{1a}');
        if self.builder.len() == 0
            && let Some(inner) = rest.strip_prefix(['[', '{', '('])
            && !inner.contains("\":")
        {
            (rest, self.commas.separate) = (inner, true);
        }
        if self.commas.separate {
            rest = rest.strip_suffix([']', '}', ')']).unwrap_or(rest);
        }
        // `Ann 1 60` or `1 2 five 10` is a mistake, but `Ann=1 2` is not.
        let (mut bare, mut loosely_named) = (None, None);
        loop {
            rest = without_joiner(rest.trim_start_matches(is_separator));
            if rest.is_empty() {
                return Ok(());
            }
            let (person, text) = if let Some((time, length)) = leading_time(rest) {
                bare = Some(&rest[..length]);
                (Person::new(time.map_err(|error| at(error, &rest[..length]))?), &rest[..length])
            } else {
                let named = leading_named(rest).ok_or_else(|| {
                    let (error, part) = no_time(rest);
                    at(error, part)
                })?;
                if let Some(entry) = named.swallowed {
                    let message = format!("{} has no time, or one that is mistyped", quoted(entry));
                    let help = format!("if {} is one name, put it in quotes", quoted(named.name));
                    return Err(at(Error::invalid(message).with_help(help), entry));
                }
                check_is_person(named.name).map_err(|error| at(error, named.name))?;
                loosely_named = loosely_named.or((!named.tight).then_some(named.name));
                (
                    Person::new(named.time.map_err(|error| at(error, named.time_text))?).name(named.name),
                    named.time_text,
                )
            };
            let onward = &rest[span_of(rest, text).start..];
            let starts_run = person.name.is_some() || !line[..span_of(line, text).start].ends_with(',');
            if starts_run {
                self.commas.check(onward, text.len(), person.name.is_some(), &at)?;
            }
            if let (Some(time), Some(name)) = (bare, loosely_named) {
                let message = format!(
                    "this line has the name {} and also {}, a time with no name",
                    quoted(name),
                    quoted(time)
                );
                let help = "write each person as a time alone, or as Name=time; other columns need a table with a header";
                return Err(at(Error::invalid(message).with_help(help), name));
            }
            let fault = if person.name.is_some() { &rest[..span_of(rest, text).end] } else { text };
            self.builder.add(person).map_err(|error| at(error, fault))?;
            rest = &onward[text.len()..];
        }
    }
}

impl Commas {
    /// Looks at what follows the time in the first `length` bytes of `text`, in case both are one number.
    fn check(
        &mut self,
        text: &str,
        length: usize,
        named: bool,
        at: &impl Fn(Error, &str) -> Error,
    ) -> Result<()> {
        let mut after = text[length..].chars();
        let (Some(mark), Some('0'..='9')) = (after.next(), after.next()) else { return Ok(()) };
        if !text[..length].bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(());
        }
        let window = &text[..text.floor_char_boundary(TIME_BYTES)];
        let run = window[..window.find(|c: char| !c.is_ascii_digit() && c != mark).unwrap_or(window.len())]
            .trim_end_matches(mark);
        let parts = run.split(mark).count();
        let padded =
            !run.starts_with('0') && run.split(mark).any(|part| part.len() > 1 && part.starts_with('0'));
        let doubt = |run: &str| {
            let one = if has_thousands(run, mark) { run.replace(mark, "") } else { run.replace(mark, ".") };
            let many = run.replace(mark, ", ");
            let message = format!("{} could be the one time {one}, or the times {many}", quoted(run));
            at(Error::invalid(message).with_help(format!("write `{one}` or `{many}`")), run)
        };
        if mark != ',' {
            // Only `1 000`, or a space that does not break, suggests thousands.
            let pair = run.get(..length + mark.len_utf8() + 3).filter(|pair| has_thousands(pair, mark));
            let pair = pair.filter(|pair| !run[pair.len()..].starts_with(|c: char| c.is_ascii_digit()));
            return match pair {
                Some(pair) if !mark.is_ascii() || (mark == ' ' && pair.as_bytes()[length + 1] == b'0') => {
                    Err(doubt(pair))
                }
                _ => Ok(()),
            };
        }
        let thousands = has_thousands(run, ',');
        if parts > 2 && !thousands {
            self.separate = true;
        } else if named || padded || (thousands && parts == 2 && !self.separate) {
            return Err(doubt(run));
        } else if parts == 2 && self.doubt.is_none() {
            self.doubt = Some(doubt(run));
        }
        Ok(())
    }
}

/// Why no person can be read from the start of `text`, and the part to blame.
fn no_time(text: &str) -> (Error, &str) {
    let text = &text[..text.floor_char_boundary(8 * limits::NAME_CHARS)];
    if text.starts_with(['{', '[', '"']) && text.contains("\":")
        || text.starts_with("people") && text.contains('[')
    {
        let help = "name the file .json or .toml, or state its input format";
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
        .and_then(|word| word.split_once(['=', ':']))
        .filter(|(name, _)| !starts_like_a_time(name));
    let suspect = after_binder.map(|(_, time)| time).filter(|time| !time.is_empty());
    match suspect
        .or_else(|| text.split(is_separator).find(|word| starts_like_a_time(word)))
        .map(|word| (word.parse::<WrittenTime>(), word))
    {
        Some((Err(error), word)) => (error, word),
        _ => {
            let help = "write a time such as 5, or a name and a time such as Ann=5; a table with a header must be read as CSV";
            (
                Error::invalid(format!("{} is not a time, and has no time after it", quoted(text)))
                    .with_help(help),
                text,
            )
        }
    }
}
