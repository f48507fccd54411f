//! Answers from text: a schedule in any of the usual notations, a total, or the claim that there is none.

mod grammar;
mod lines;
mod markdown;
pub(crate) mod mentions;
mod phrases;
mod prose;
mod tags;
mod tokens;
mod total;
mod transcript;
mod vocabulary;

use std::borrow::Cow;

use mentions::{Mention, MentionResolver, WrittenSchedule};

use super::document::{Kind, Node};
use super::span_of;
use crate::check::{Form, Notation, Reading};
use crate::error::quoted;
use crate::{Error, ErrorKind, PersonId, Puzzle, Result, Time, Unit};

pub(crate) enum Answer {
    Impossible,
    Schedule(WrittenSchedule),
    Total(Time),
}

/// What an answer is meant to give, unless it says "impossible".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Schedule,
    Total,
}

/// Reads the last `<answer>` block outside any thinking, or else all the text outside it.
pub(crate) fn read(
    puzzle: &Puzzle,
    text: &str,
    notation: Notation,
    wanted: Wanted,
) -> Result<(Answer, Reading)> {
    let strict = notation == Notation::Strict;
    // Names can hold tags too, so JSON is taken whole.
    if wanted == Wanted::Schedule
        && let Some(root) = as_json(text, strict)?
    {
        let (answer, form) = json(puzzle, root, strict)?;
        return Ok((answer, reading(form, text, text)));
    }
    let text = tags::without_thinking(puzzle, text)?;
    let block = tags::last_block(puzzle, &text)?;
    let unfenced = if strict { block } else { without_fence(block.trim()) };
    let whole = match wanted {
        Wanted::Schedule => whole_schedule(puzzle, unfenced, strict),
        Wanted::Total => whole_total(puzzle, unfenced, strict),
    };
    let found = match whole {
        Ok((answer, Form::Strict)) if unfenced.trim() != block.trim() => {
            Ok((answer, Form::Notation, unfenced))
        }
        Ok((answer, form)) => Ok((answer, form, unfenced)),
        Err(error) if notation == Notation::Prose && error.kind() == ErrorKind::Invalid => {
            prose::find(puzzle, unfenced, wanted, error).map(|(answer, part)| (answer, Form::Prose, part))
        }
        Err(error) => Err(error),
    };
    let (answer, form, part) =
        found.map_err(|error| error.starting_at(reading(Form::Strict, &text, &unfenced[..0]).lines[0]))?;
    Ok((answer, reading(form, &text, part)))
}

fn reading(form: Form, text: &str, part: &str) -> Reading {
    let span = span_of(text, part.trim());
    let first = 1 + line_breaks(&text[..span.start]);
    Reading { form, lines: [first, first + line_breaks(&text[span])] }
}

fn line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}

fn is_strict_claim(text: &str) -> bool {
    text.trim().trim_matches('"').eq_ignore_ascii_case("impossible")
}

fn whole_schedule(puzzle: &Puzzle, text: &str, strict: bool) -> Result<(Answer, Form)> {
    match as_json(text, strict)? {
        Some(root) => json(puzzle, root, strict),
        None if strict && is_strict_claim(text) => Ok((Answer::Impossible, Form::Strict)),
        None if strict => {
            let message = r#"the strict form is a JSON array of groups, such as [["A","B"],["A"],["A","C"]], or the word impossible"#;
            Err(Error::invalid(message).at(1, text, span_of(text, text.trim())))
        }
        None => match lines::read(puzzle, text)? {
            Answer::Impossible if is_strict_claim(text) => Ok((Answer::Impossible, Form::Strict)),
            answer => Ok((answer, Form::Notation)),
        },
    }
}

fn whole_total(puzzle: &Puzzle, text: &str, strict: bool) -> Result<(Answer, Form)> {
    let message = if let Ok(total) = text.parse() {
        return Ok((Answer::Total(total), Form::Strict));
    } else if text.len() <= total::LONGEST
        && let Ok(claim @ (Answer::Impossible, _)) = whole_schedule(puzzle, text, strict)
    {
        return Ok(claim);
    } else if strict {
        "the strict form of a total is a number, or the word impossible"
    } else if let Some(answer) = total::read(puzzle, text) {
        return Ok((answer, Form::Notation));
    } else {
        "this is not only a total, such as 17 or 17 minutes, or the word impossible"
    };
    Err(Error::invalid(message).at(1, text, span_of(text, text.trim())))
}

/// The text as JSON, if it is an array of groups or, unless `strict`, holds objects.
fn as_json(text: &str, strict: bool) -> Result<Option<Node<'_>>> {
    let start = text.trim_start();
    let first_item = start.strip_prefix('[').map(str::trim_start);
    let groups = first_item.is_some_and(|item| item.starts_with(['[', ']']));
    if !(groups || !strict && first_item.unwrap_or(start).starts_with('{')) {
        return Ok(None);
    }
    match Node::json(text) {
        Err(error) if error.kind() == ErrorKind::Invalid => Ok(None),
        root => root.map(Some),
    }
}

fn without_fence(text: &str) -> &str {
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |inner| {
        let is_opening = |first: &str| lines::is_frame(&text[.."```".len() + first.len()]);
        inner
            .split_once(['\n', '\r'])
            .filter(|(first, _)| is_opening(first))
            .map_or(inner, |(_, code)| code)
            .trim()
    })
}

/// The strict form, or what `solve` and `list` print.
fn json(puzzle: &Puzzle, root: Node, strict: bool) -> Result<(Answer, Form)> {
    let (mut resolver, mut group) = (MentionResolver::new(puzzle), Vec::new());
    let mut form = if root.kind() == Kind::Table { Form::Notation } else { Form::Strict };
    let mut read_crossings = |crossings: Node| {
        crossings.for_each("a list of crossings", |crossing| {
            group.clear();
            let mut read_group = |people: Node| {
                people.for_each(r#"a list of names, such as ["A","B"]"#, |person| {
                    resolver.check_room(group.len() + 1)?;
                    let name = person.scalar("a name")?;
                    let nobody = |_| Error::invalid(format!("nobody is called {}", quoted(&name)));
                    group.push(match puzzle.find(&name) {
                        Some(person) => Mention::Person(person),
                        None => resolver.by_time(name.parse().map_err(nobody)?)?,
                    });
                    Ok(())
                })
            };
            let mut direction = None;
            if crossing.kind() == Kind::Table && !strict {
                form = Form::Notation;
                let entries = crossing.entries("a crossing")?;
                entries
                    .read("people", read_group)?
                    .ok_or_else(|| Error::invalid("this crossing has no `people`"))?;
                direction = entries.read("direction", |node| {
                    let text = node.scalar("a direction")?;
                    let phrase = vocabulary::leading_phrase(&text).filter(|found| found.1 == text.len());
                    let unknown = || Error::invalid(format!("{} is neither over nor back", quoted(&text)));
                    phrase.and_then(|(word, _)| word.direction()).ok_or_else(unknown)
                })?;
            } else {
                read_group(crossing)?;
            }
            resolver.cross(direction, &group);
            resolver.check_room(0)
        })
    };
    if root.kind() == Kind::Table {
        let entries = root.entries("a schedule")?;
        if entries
            .read("status", |node| node.scalar("a status"))?
            .is_some_and(|status| status == "impossible")
        {
            return Ok((Answer::Impossible, Form::Notation));
        }
        entries
            .read("crossings", read_crossings)?
            .ok_or_else(|| root.blame(Error::invalid("this has no `crossings`")))?;
    } else {
        read_crossings(root)?;
    }
    Ok((Answer::Schedule(resolver.finish()?), form))
}

/// Someone's label, in quotes if it could be taken for anything else in a written schedule.
pub(crate) fn mention(puzzle: &Puzzle, person: PersonId) -> Cow<'_, str> {
    let Some(name) = puzzle.given_name(person) else { return puzzle.label(person) };
    let is_plain = |word: &str| {
        word.chars().all(char::is_alphanumeric)
            && (word.len() == 1
                || vocabulary::leading_phrase(word).is_none() && Unit::from_word(word).is_none())
            && !vocabulary::COUNTERS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    let starts_phrase = vocabulary::leading_phrase(name).is_some_and(|(_, length)| length > 1);
    if name.starts_with(char::is_alphabetic) && !starts_phrase && name.split(' ').all(is_plain) {
        name.into()
    } else {
        format!("“{name}”").into()
    }
}
