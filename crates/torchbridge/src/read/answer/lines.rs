//! A written schedule line by line: list markers, headings, and the prose around `solve`'s table.

use super::cast::{Cast, Mention};
use super::grammar::{Clause, parse_line};
use super::tokens::{COLUMN_RULE, Fault, Kind, Lexer, Token, fault};
use super::vocabulary::COUNTERS;
use super::{Answer, count_mention};
use crate::read::span_of;
use crate::{Error, Puzzle, Result};

struct Reader<'p, 'a> {
    lexer: Lexer<'p>,
    cast: Cast<'p>,
    tokens: Vec<Token<'a>>,
    mentions: usize,
    /// The number on the last numbered line.
    counter: Option<u64>,
    /// Whether a line has started with "Schedule 1", as those of `list` do.
    labelled: bool,
}

pub(super) fn read(puzzle: &Puzzle, text: &str) -> Result<Answer> {
    let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let is_table_head =
        |line: &str| line.starts_with("#") && line.contains("Crossing") && line.contains(COLUMN_RULE);
    let is_report = lines().take(12).any(is_table_head);
    let mut reader = Reader {
        lexer: Lexer::new(puzzle),
        cast: Cast::new(puzzle),
        tokens: Vec::new(),
        mentions: 0,
        counter: None,
        labelled: false,
    };
    let is_prose = |line: &str| {
        line.starts_with('#') || line.starts_with("Puzzle: ") || is_report && !line.contains(COLUMN_RULE)
    };
    let mut said = lines().filter(|line| !is_prose(line));
    if said
        .next()
        .and_then(|line| line.strip_prefix("Impossible: "))
        .is_some_and(|why| !why.contains(['→', '←']) && !reader.is_crossing(why))
        && said.all(|line| line.starts_with("Why: "))
    {
        return Ok(Answer::Impossible);
    }
    for line in lines() {
        let outcome = match line {
            line if is_prose(line) && !reader.is_crossing(line.trim_start_matches('#')) => Ok(()),
            line if is_report && is_prose(line) => Err(fault(line, "is a crossing outside the table")),
            line => reader.read_line(line.trim_start_matches('#').trim_start()),
        };
        outcome.map_err(|(error, part)| error.at(1, text, span_of(text, part)))?;
    }
    if reader.cast.len() == 0 && !is_report && !reader.labelled {
        return Err(Error::invalid("there is no crossing in it").at(1, text, 0..text.len()));
    }
    reader.cast.finish().map(Answer::Schedule)
}

/// The number of a crossing at the start of `text`, as in `1.`, `2)` or `Step 3:`, and what follows it.
fn numbered(text: &str) -> Option<(u64, &str)> {
    let is_emphasis = |c: char| c == '*' || c == '_';
    let text = text.trim_start_matches(is_emphasis);
    let counter = COUNTERS
        .iter()
        .find(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let text = counter.map_or(text, |word| text[word.len()..].trim_start());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after = text[digits..].trim_start_matches(is_emphasis);
    let rest = after
        .strip_prefix(['.', ')', ':'])
        .or_else(|| counter.and(after.strip_prefix(" -")))?
        .trim_start_matches(is_emphasis);
    // `1.` with nothing after it is a person, and `1.5` is a time.
    let follows = rest.starts_with(|c: char| !c.is_ascii_digit()) || counter.is_some();
    follows.then_some((text[..digits].parse().ok()?, rest.trim_start()))
}

impl<'a> Reader<'_, 'a> {
    /// Whether a line that would be skipped as prose is plainly a crossing.
    fn is_crossing(&mut self, line: &'a str) -> bool {
        let line = numbered(line.trim()).map_or(line, |(_, rest)| rest);
        let mut marked = false;
        let mut see = |clause: Clause| {
            marked |= clause.mark.is_some();
            Ok(())
        };
        self.lexer.tokens(line, &mut self.tokens).and_then(|()| parse_line(&self.tokens, &mut see)).is_ok()
            && marked
    }

    fn read_line(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let mut rest = ["- ", "* ", "+ ", "• "]
            .iter()
            .find_map(|bullet| line.strip_prefix(bullet))
            .unwrap_or(line)
            .trim_start();
        let label =
            rest.strip_prefix("Schedule ").filter(|after| after.starts_with(|c: char| c.is_ascii_digit()));
        if let Some((_, crossings)) = label.and_then(|after| after.split_once("):")) {
            if std::mem::replace(&mut self.labelled, true) {
                return Err(fault(
                    &rest[..rest.len() - crossings.len()],
                    "starts a second schedule: give one at a time",
                ));
            }
            rest = if crossings.trim() == "nobody crosses" { "" } else { crossings };
        }
        let Some((number, after)) = numbered(rest) else { return self.read_crossings(rest) };
        // Markdown allows every item to be numbered 1.
        let in_order = self.counter.map_or(number <= 1 && self.cast.len() == 0, |last| {
            number.checked_sub(last) == Some(1) || (last, number) == (1, 1)
        });
        if !in_order {
            return Err(fault(
                &rest[..rest.len() - after.len()],
                "could be a person or the number of a crossing, and as a number it is out of order",
            ));
        }
        (self.counter, rest) = (Some(number), after);
        // The numbering may go on along the line.
        while let Some((before, after)) = self.split_at_next_number(rest) {
            self.read_crossings(before)?;
            (self.counter, rest) = (self.counter.map(|last| last + 1), after);
        }
        self.read_crossings(rest)
    }

    fn split_at_next_number(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let wanted = self.counter? + 1;
        let crossings = text.split(COLUMN_RULE).next().filter(|crossings| crossings.len() == text.len())?;
        crossings.match_indices(' ').find_map(|(at, _)| {
            let (number, after) = numbered(&text[at + 1..])?;
            // After `+`, "and" or a bracket, a number and a full stop are a person or a duration.
            let ends_crossing = text[..at].ends_with(|c: char| ".;,".contains(c) || c.is_uppercase());
            (number == wanted && ends_crossing && !after.is_empty()).then_some((&text[..at], after))
        })
    }

    fn read_crossings(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        self.lexer.tokens(text, &mut self.tokens)?;
        let (cast, mentions) = (&mut self.cast, &mut self.mentions);
        parse_line(&self.tokens, &mut |clause| {
            let mut group = Vec::with_capacity(clause.people.len());
            let has_name = clause.people.iter().any(|token| matches!(token.kind, Kind::Name(_)));
            let has_letter = clause.people.iter().any(
                |token| matches!(token.kind, Kind::Name(person) if cast.puzzle.given_name(person).is_none()),
            );
            for token in &clause.people {
                count_mention(mentions).map_err(|error| (error, token.text))?;
                group.push(match token.kind {
                    Kind::Name(person) | Kind::Label(person) => Mention::Person(person),
                    Kind::Number(time) => {
                        // Beside names, a number is a person only if that person has no name to go by.
                        let mention = cast.by_time(time).map_err(|error| (error, token.text))?;
                        let nameless = matches!(mention, Mention::Person(person) if cast.puzzle.given_name(person).is_none());
                        if has_letter || has_name && !nameless {
                            return Err(fault(token.text, "could be a person or a duration: use names or times, not both"));
                        }
                        mention
                    }
                    Kind::Word(_) => continue,
                });
            }
            cast.cross(clause.direction, &group);
            Ok(())
        })
    }
}
