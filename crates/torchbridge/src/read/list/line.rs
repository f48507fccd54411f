//! One line of a plain list: times, and names with times.

use super::commas::Commas;
use super::entry::{Blame, Entry, leading_entry};
use super::wording::{Worded, Wording};
use super::words::{self, is_separator};
use super::{opening, sentence};
use crate::error::quoted;
use crate::pattern::pattern;
use crate::read::roster::{Roster, Row};
use crate::read::{Options, Reading, names, riddle, span_of, two_readings};
use crate::{Error, Person, Result, Unit};

pub(super) struct LineReader<'a> {
    pub(super) roster: Roster,
    /// The number of the next line.
    pub(super) line: usize,
    /// The start of the text, for the proposal if it is a riddle.
    head: &'a str,
    commas: Commas,
    /// The unit that a label such as `Times (s):` states. Bare numbers under one cannot go to [`Roster::add_crowd`].
    pub(super) stated: Option<Unit>,
    /// Whether someone "crosses in" a time, after which "Bob in 2" is someone too.
    has_crossed: bool,
    is_numbered: bool,
    has_titles: bool,
    wording: Wording,
}

/// The line that is being read, and the unit of its bare times.
struct Place<'t> {
    line: &'t str,
    number: usize,
    stated: Option<Unit>,
}

impl Place<'_> {
    fn blame(&self, error: Error, part: &str) -> Error {
        error.at(self.number, self.line, span_of(self.line, part))
    }
}

/// What parts the people of one line.
#[derive(Default)]
struct Gaps<'t> {
    has_comma: bool,
    semicolons: usize,
    /// The last gap that has one.
    with_semicolon: &'t str,
}

impl<'t> Gaps<'t> {
    fn add(&mut self, gap: &'t str) {
        self.has_comma |= gap.contains([',', '，', '、']);
        if gap.contains([';', '；']) {
            self.semicolons += 1;
            self.with_semicolon = gap;
        }
    }

    /// Refuses one semicolon among commas, as in `1, 3, 8; 20`.
    fn check(&self, at: Blame) -> Result<()> {
        if self.semicolons != 1 || !self.has_comma {
            return Ok(());
        }
        let message = "this semicolon could part two people, or set off a limit or the answer";
        let error = two_readings(message, "write a comma for it, or remove what is no person");
        Err(at(error, self.with_semicolon))
    }
}

/// How the people so far on one line are named.
#[derive(Default)]
struct Naming<'t> {
    /// The last time that has no name.
    bare_time: Option<&'t str>,
    /// The first name that is not tight against its time.
    loose_name: Option<&'t str>,
    /// Whether some name is not in lower case.
    has_capital: bool,
}

impl<'t> Naming<'t> {
    /// `Ann 1 60` or `1 2 five 10` is a mistake, but `Ann=1 2` is not.
    fn check_mix(&mut self, name: Option<&'t str>, entry: &Entry<'t>, at: Blame) -> Result<()> {
        if name.is_none() {
            self.bare_time = Some(entry.time_text);
        } else if self.loose_name.is_none() && !entry.is_tight {
            self.loose_name = name;
        }
        match (self.loose_name, self.bare_time) {
            (Some(name), Some(time)) => Err(at(mixed(name, time), name)),
            _ => Ok(()),
        }
    }
}

impl<'a> LineReader<'a> {
    pub(super) fn new(options: Options, head: &'a str) -> Self {
        Self {
            roster: Roster::new(options, None),
            line: 1,
            head,
            commas: Commas::default(),
            stated: None,
            has_crossed: false,
            is_numbered: opening::is_numbered(head, options.as_is),
            has_titles: opening::has_titles(head),
            wording: Wording::default(),
        }
    }

    pub(super) fn finish(self) -> Result<Reading> {
        self.commas.finish(self.roster.len())?;
        let has_unnamed = self.roster.has_unnamed() && !self.roster.options.is_arguments;
        let reading = self.roster.finish()?;
        self.wording.finish(has_unnamed)?;
        Ok(reading)
    }

    pub(super) fn read_line(&mut self, line: &str) -> Result<()> {
        let line = &*if self.has_titles { opening::with_title_bound(line) } else { line.into() };
        let number = self.line;
        self.line += 1;
        let at = |error: Error, part: &str| error.at(number, line, span_of(line, part));
        let mut rest = words::without_comment(line);
        let mut stated = self.stated;
        if self.roster.len() == 0 {
            let comment = &line[rest.len()..];
            self.roster.clocks.has_hours |=
                !comment.is_empty() && pattern!(r"(?i)\b(hours?|hrs)\b").is_match(comment);
            rest = self.without_label(rest, &at)?;
            stated = self.stated;
            if stated.is_none() {
                stated = opening::closing_unit(number, rest, self.roster.options)?;
            }
        }
        rest = self.without_brackets(rest);
        if self.is_numbered
            && let Some((_, after_number)) = opening::row_number(rest, self.roster.options.as_is)
        {
            rest = after_number;
        }
        self.read_people(&Place { line, number, stated }, rest)
    }

    /// What follows any label of the list, whose unit is noted.
    fn without_label<'t>(&mut self, line: &'t str, at: Blame) -> Result<&'t str> {
        let Some(label) = opening::label(line) else { return Ok(line) };
        if let Some(word) = label.unit.filter(|word| names::is_other_unit(word) && !self.roster.options.as_is)
        {
            let message = format!("{} is not a unit that a puzzle can have", quoted(word));
            return Err(at(two_readings(message, "give the times in seconds, minutes or hours"), word));
        }
        self.stated = label.unit.and_then(Unit::from_word);
        self.roster = Roster::new(self.roster.options, self.stated);
        self.roster.shape.is_headed = true;
        Ok(label.rest)
    }

    /// Reads the `rest` of a line.
    fn read_people(&mut self, place: &Place, mut rest: &str) -> Result<()> {
        let at = |error: Error, part: &str| place.blame(error, part);
        let mut gaps = Gaps::default();
        let mut naming = Naming::default();
        let mut is_first = true;
        loop {
            let gap = &rest[..rest.len() - words::without_joiner(rest).len()];
            rest = &rest[gap.len()..];
            if rest.is_empty() {
                break;
            }
            if !is_first {
                gaps.add(gap);
            }
            let mut entry = leading_entry(rest, &at)?;
            self.join_parts(&mut entry, rest, is_first, &at)?;
            self.add_person(place, &entry, rest, &mut naming)?;
            rest = sentence::without_ending(&rest[entry.length..]);
            is_first = false;
        }
        if self.roster.options.as_is { Ok(()) } else { gaps.check(&at) }
    }

    /// Adds the person of `entry`, which `text` starts with.
    fn add_person<'t>(
        &mut self,
        place: &Place,
        entry: &Entry<'t>,
        text: &str,
        naming: &mut Naming<'t>,
    ) -> Result<()> {
        let at = |error: Error, part: &str| place.blame(error, part);
        let Entry { time, time_text, is_bound, .. } = *entry;
        let name = entry.name.map(|name| self.subject(name, entry, &at)).transpose()?;
        let before = &place.line[..span_of(place.line, time_text).start];
        if name.is_some() || !before.ends_with([',', '，']) {
            let onward = &text[span_of(text, time_text).start..];
            self.commas.check(onward, time_text.len(), name.is_some(), &at)?;
        }
        naming.check_mix(name, entry, &at)?;

        let written = &text[..entry.length];
        let person = Person { name: name.map(Into::into), ..Person::new(time.under(place.stated)) };
        let row = Row { line: place.number, label: name, time: time_text };
        self.roster.add(person, row, |error| at(error, written))?;
        if !self.roster.options.as_is {
            let has_equals = written.contains(['=', '＝']);
            let worded = Worded { name, is_bound, has_equals, has_verb: entry.name != name };
            self.wording.add(worded, naming.has_capital, |error| at(error, written))?;
            naming.has_capital |= name.is_some_and(|name| !name.starts_with(char::is_lowercase));
        }
        Ok(())
    }

    /// The name in what stands before a time, unless that is a sentence about something else.
    fn subject<'t>(&mut self, text: &'t str, entry: &Entry, at: Blame) -> Result<&'t str> {
        let sentence::Opening { subject: name, link } = sentence::split(text);
        let is_no_name = (!entry.is_bound || !link.is_empty() || name.contains(" and "))
            && sentence::is_no_name(name, link)
            || link == "in" && !self.has_crossed;
        self.has_crossed |= link.ends_with(" in");
        match is_no_name || names::is_sentence(name) {
            true if self.roster.options.as_is => Ok(text),
            true => Err(at(riddle::refusal(self.head), text)),
            false => Ok(name),
        }
    }

    /// Makes one time of `1h 30min`, if it follows a name or is alone on its line. `text` starts with `entry`.
    fn join_parts<'t>(&mut self, entry: &mut Entry<'t>, text: &'t str, first: bool, at: Blame) -> Result<()> {
        let onward = &text[span_of(text, entry.time_text).start..];
        let Some((time, parts)) = words::with_later_parts(onward, entry.time_text.len(), entry.time) else {
            return Ok(());
        };
        let Options { as_is, is_arguments, .. } = self.roster.options;
        let is_alone = first && onward[parts.len()..].trim_matches(is_separator).is_empty();
        let doubt = || {
            let one = time.unit.map_or(time.number.to_string(), |unit| format!("{}{unit}", time.number));
            let message = format!("{} could be one time, or more than one person", quoted(parts));
            let help = format!("write `{one}` for one, or put a semicolon between them");
            at(two_readings(message, help), parts)
        };
        if parts.contains(',') {
            // In `2h, 1h, 30min`, the commas part people.
            if is_alone && !as_is {
                self.commas.doubt.get_or_insert_with(doubt);
            }
        } else if entry.name.is_some() && (!as_is || parts.ends_with(char::is_alphabetic))
            || is_alone && !as_is && (!is_arguments || self.head.contains('\n'))
        {
            entry.time = time;
            entry.time_text = parts;
            entry.length = span_of(text, parts).end;
        } else if !as_is {
            return Err(doubt());
        }
        Ok(())
    }

    /// A line without the brackets that may stand round the whole list, or a closing full stop.
    fn without_brackets<'t>(&mut self, line: &'t str) -> &'t str {
        // Files that are joined or old may hold a byte-order mark, or the mark that ends a file in DOS.
        let mut rest = line.trim_matches(|c| is_separator(c) || c == '\u{feff}' || c == '\u{1a}');
        if self.roster.len() == 0
            && let Some(inner) = rest.strip_prefix(['[', '{', '('])
            && !inner.contains("\":")
        {
            rest = inner;
            self.commas.separate = true;
        }
        rest = rest.strip_suffix('.').filter(|rest| rest.contains([' ', '='])).unwrap_or(rest);
        rest.strip_suffix([']', '}', ')']).filter(|_| self.commas.separate).unwrap_or(rest)
    }
}

fn mixed(name: &str, time: &str) -> Error {
    let message =
        format!("this line has the name {} and also {}, a time with no name", quoted(name), quoted(time));
    Error::invalid(message).with_help(
        "write each person as a time alone, or as Name=time; other columns need a table with a header",
    )
}
