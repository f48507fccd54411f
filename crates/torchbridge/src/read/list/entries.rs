//! One line of a plain list: times, and names with times.

use super::commas::Commas;
use super::words::{self, is_separator, leading_named, leading_time, no_time};
use crate::error::quoted;
use crate::read::clocks::Clocks;
use crate::read::roster::{Roster, Written};
use crate::read::{span_of, warn};
use crate::{Error, Person, PuzzleBuilder, Result, Unit, WrittenTime};

pub(super) struct Entries<'w> {
    pub(super) roster: Roster<'w>,
    commas: Commas,
    clocks: Clocks,
}

/// Someone at the start of a text.
struct Entry<'a> {
    name: Option<&'a str>,
    /// Whether a time with no name may share the line.
    is_tight: bool,
    time: WrittenTime,
    time_text: &'a str,
}

/// Points an error at a part of its line.
pub(super) type Blame<'a> = &'a dyn Fn(Error, &str) -> Error;

impl<'w> Entries<'w> {
    pub(super) fn new(roster: Roster<'w>) -> Self {
        Self { roster, commas: Commas::default(), clocks: Clocks::default() }
    }

    pub(super) fn finish(self) -> Result<PuzzleBuilder> {
        if let Some(doubt) = self.clocks.doubt(self.roster.builder.unit()) {
            warn(self.roster.warnings, doubt);
        }
        self.commas.finish(self.roster.builder.len())?;
        self.roster.finish()
    }

    fn warn(&mut self, line: usize, warning: String) {
        warn(self.roster.warnings, format!("line {line}: {warning}"));
    }

    pub(super) fn read_line(&mut self, number: usize, line: &str) -> Result<()> {
        let at = |error: Error, part: &str| error.at(number, line, span_of(line, part));
        let is_first_line = self.roster.builder.len() == 0;
        let entries = words::without_comment(line);
        if is_first_line {
            let mut remarks = line[entries.len()..].split(|c: char| !c.is_alphabetic());
            self.clocks.among_hours |=
                remarks.any(|word| word.len() > 1 && Unit::from_word(word) == Some(Unit::Hours));
        }
        let mut rest = self.without_brackets(entries);
        // `Ann 1 60` or `1 2 five 10` is a mistake, but `Ann=1 2` is not.
        let (mut bare, mut loosely_named) = (None, None);
        loop {
            rest = words::without_joiner(rest.trim_start_matches(is_separator));
            if rest.is_empty() {
                return Ok(());
            }
            let Entry { name, is_tight, time, time_text } = leading_entry(rest, &at)?;
            let (before, onward) =
                (&line[..span_of(line, time_text).start], &rest[span_of(rest, time_text).start..]);
            if name.is_some() || !before.ends_with([',', '，']) {
                self.commas.check(onward, time_text.len(), name.is_some(), &at)?;
            }
            let bare_before = bare;
            bare = if name.is_none() { Some(time_text) } else { bare };
            loosely_named = loosely_named.or(name.filter(|_| !is_tight));
            if let (Some(time), Some(name)) = (bare, loosely_named) {
                return Err(at(mixed(name, time), name));
            }
            let after = words::without_ending(&onward[time_text.len()..]);
            self.note_doubts(number, time, time_text, onward, name.is_some() || bare_before.is_none());
            if is_first_line && after.is_empty() {
                self.share_unit(number, time, time_text);
            }
            let person = Person { name: name.map(Into::into), ..Person::new(time) };
            let written = Written { line: number, mark: words::mark_ending(before), ..Written::default() };
            let entry = &rest[..span_of(rest, time_text).end];
            self.roster
                .add(person, written, |error| at(error, name.unwrap_or(entry)))
                .map_err(|error| at(error, entry))?;
            rest = after;
        }
    }

    /// A line without the brackets that may stand round the whole list.
    fn without_brackets<'a>(&mut self, line: &'a str) -> &'a str {
        let mut rest = line.trim_matches(|c| is_separator(c) || c == '\u{feff}' || c == '\u{1a}');
        if self.roster.builder.len() == 0
            && let Some(inner) = rest.strip_prefix(['[', '{', '('])
            && !inner.contains("\":")
        {
            (rest, self.commas.separate) = (inner, true);
        }
        rest.strip_suffix([']', '}', ')']).filter(|_| self.commas.separate).unwrap_or(rest)
    }

    /// Looks for a second reading of the time that `onward` starts with. `starts_entry` if it follows a name or nothing.
    fn note_doubts(&mut self, line: usize, time: WrittenTime, text: &str, onward: &str, starts_entry: bool) {
        self.clocks.note(line, text, time);
        let ends_line = |(both, _): &(&str, String)| starts_entry && both.len() == onward.len();
        let despite_comma = || words::could_be_one_despite_comma(onward, text.len(), time).filter(ends_line);
        if let Some((both, as_one)) =
            words::could_be_one_time(onward, text.len(), time).or_else(despite_comma)
        {
            let help = format!("write `{as_one}` for one, or put a semicolon between the two");
            self.warn(
                line,
                format!("took {} for two people, but it could be one time; {help}", quoted(both)),
            );
        }
    }

    /// In `1, 2, 5 and 10 seconds`, the unit is everyone's. Minutes need no sharing, as bare times are in them.
    fn share_unit(&mut self, line: usize, time: WrittenTime, text: &str) {
        let is_a_word = text.split_whitespace().count() == 2;
        if let Some(unit) =
            time.unit.filter(|&unit| is_a_word && unit != Unit::Minutes && !text.contains(':'))
            && self.roster.builder.give_bare_times(unit)
        {
            let help = "if they are in another, write it on each";
            self.warn(line, format!("took the unit of {} for the times before it too; {help}", quoted(text)));
        }
    }
}

fn leading_entry<'a>(text: &'a str, at: Blame) -> Result<Entry<'a>> {
    if let Some((time, length)) = leading_time(text) {
        let time_text = &text[..length];
        return Ok(Entry {
            name: None,
            is_tight: true,
            time: time.map_err(|error| at(error, time_text))?,
            time_text,
        });
    }
    let named = leading_named(text).ok_or_else(|| {
        let (error, part) = no_time(text);
        at(error, part)
    })?;
    if let Some(entry) = named.swallowed {
        let message = format!("{} has no time, or one that is mistyped", quoted(entry));
        let help = format!("if {} is one name, put it in quotes", quoted(named.name));
        return Err(at(Error::invalid(message).with_help(help), entry));
    }
    let (mut time, mut time_text) =
        (named.time.map_err(|error| at(error, named.time_text))?, named.time_text);
    // After a name, `1h 30min` is one time.
    let onward = &text[span_of(text, time_text).start..];
    while let Some((joined, length)) = words::with_next_part(onward, time_text.len(), time) {
        (time, time_text) = (joined, &onward[..length]);
    }
    Ok(Entry { name: Some(named.name), is_tight: named.tight, time, time_text })
}

fn mixed(name: &str, time: &str) -> Error {
    let message =
        format!("this line has the name {} and also {}, a time with no name", quoted(name), quoted(time));
    Error::invalid(message).with_help(
        "write each person as a time alone, or as Name=time; other columns need a table with a header",
    )
}
