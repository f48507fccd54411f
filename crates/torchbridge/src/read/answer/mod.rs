//! Answers from text: a schedule in any of the usual notations, or the claim that there is none.

pub(crate) mod cast;
mod grammar;
mod lines;
mod tokens;
mod vocabulary;

use std::borrow::Cow;

use cast::{Cast, Mention, Script};

use super::document::Node;
use crate::error::quoted;
use crate::{Direction, Error, Limit, PersonId, Puzzle, Result, Unit, limits};

pub(crate) enum Answer {
    Impossible,
    Schedule(Script),
}

/// Reads the last `<answer>` block, or else the whole text. If `strict`, only the strict form will do.
pub(crate) fn read(puzzle: &Puzzle, text: &str, strict: bool) -> Result<Answer> {
    // Names can hold tags too, so JSON and our own reports are taken whole.
    let is_json = |text: &str| {
        text.starts_with(['[', '{']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
    };
    let whole_is_json = is_json(text.trim());
    let answer = if whole_is_json { text } else { last_block(text)? }.trim();
    let answer = if strict { answer } else { without_fence(answer) };
    let first_line = || 1 + text[..super::span_of(text, answer).start].matches('\n').count();
    let word = answer.trim_matches(|c: char| !strict && (c.is_whitespace() || "*`.!".contains(c)));
    let claims = &vocabulary::IMPOSSIBLE[..if strict { 1 } else { vocabulary::IMPOSSIBLE.len() }];
    if claims.iter().any(|claim| claim.eq_ignore_ascii_case(word.trim_matches('"'))) {
        return Ok(Answer::Impossible);
    }
    let groups = answer.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', ']']));
    let objects = !strict && answer.trim_start_matches(['[', ' ', '\n', '\r']).starts_with('{');
    if (groups || objects) && (whole_is_json || is_json(answer)) {
        return json(puzzle, Node::json(answer)?).map_err(|error| error.starting_at(first_line()));
    }
    if strict {
        let message = "the strict form is a JSON array of groups, such as [[\"A\",\"B\"],[\"A\"],[\"A\",\"C\"]], or the word impossible";
        return Err(Error::invalid(message).at(first_line(), answer, 0..answer.len()));
    }
    lines::read(puzzle, answer).map_err(|error| error.starting_at(first_line()))
}

fn last_block(text: &str) -> Result<&str> {
    let rfind = |text: &str, tag: &str| {
        let is_tag =
            |&at: &usize| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
        // A name such as “<answer>” is printed in these quotes.
        memchr::memrchr_iter(b'<', text.as_bytes()).filter(is_tag).find(|&at| !text[..at].ends_with('“'))
    };
    let Some(open) = rfind(text, "<answer>") else { return Ok(text) };
    let closed = rfind(text, "</answer>").filter(|&close| close > open);
    let close = closed.ok_or_else(|| {
        Error::invalid("the last <answer> block is never closed").at(1, text, open..open + 8)
    })?;
    Ok(&text[open + "<answer>".len()..close])
}

fn without_fence(text: &str) -> &str {
    let fenced = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let is_language = |line: &str| ["", "json", "text", "txt", "plaintext"].contains(&line.trim());
    fenced.map_or(text, |inner| {
        inner.split_once('\n').filter(|(first, _)| is_language(first)).map_or(inner, |(_, code)| code).trim()
    })
}

/// The strict form, or what `solve` and `list` print.
fn json(puzzle: &Puzzle, root: Node) -> Result<Answer> {
    let (mut cast, mut group, mut mentions) = (Cast::new(puzzle), Vec::new(), 0);
    let mut read_crossings = |crossings: Node| {
        crossings.for_each("a list of crossings", |crossing| {
            group.clear();
            let mut read_group = |people: Node| {
                people.for_each("a list of names", |person| {
                    count_mention(&mut mentions)?;
                    let name = person.scalar("a name")?;
                    group.push(match (puzzle.find(&name), name.parse()) {
                        (Some(person), _) => Mention::Person(person),
                        (None, Ok(time)) => cast.by_time(time)?,
                        (None, Err(_)) => {
                            return Err(Error::invalid(format!("nobody is called {}", quoted(&name))));
                        }
                    });
                    Ok(())
                })
            };
            let mut direction = None;
            if crossing.is_table() {
                let entries = crossing.entries("a crossing")?;
                entries
                    .read(entries.slot("people"), read_group)?
                    .ok_or_else(|| Error::invalid("this crossing has no `people`"))?;
                direction = entries.read(entries.slot("direction"), |node| {
                    match node.scalar("a direction")?.as_ref() {
                        "over" => Ok(Direction::Over),
                        "back" => Ok(Direction::Back),
                        other => Err(Error::invalid(format!("{} is neither over nor back", quoted(other)))),
                    }
                })?;
            } else {
                read_group(crossing)?;
            }
            cast.cross(direction, &group);
            count_mention(&mut mentions)
        })
    };
    if root.is_table() {
        let entries = root.entries("a schedule")?;
        if entries
            .read(entries.slot("status"), |node| node.scalar("a status"))?
            .is_some_and(|status| status == "impossible")
        {
            return Ok(Answer::Impossible);
        }
        entries
            .read(entries.slot("crossings"), read_crossings)?
            .ok_or_else(|| root.blame(Error::invalid("this has no `crossings`")))?;
    } else {
        read_crossings(root)?;
    }
    cast.finish().map(Answer::Schedule)
}

fn count_mention(mentions: &mut usize) -> Result<()> {
    *mentions += 1;
    if *mentions <= limits::MENTIONS {
        return Ok(());
    }
    let most = crate::words::commas(limits::MENTIONS);
    Err(Error::too_large(
        Limit::Input,
        format!("the schedule has more than {most} crossings and people in them"),
    ))
}

/// Someone's label, in quotes if it could be taken for anything else in a written schedule.
pub(crate) fn mention(puzzle: &Puzzle, person: PersonId) -> Cow<'_, str> {
    let Some(name) = puzzle.given_name(person) else { return puzzle.label(person) };
    let is_plain = |word: &str| {
        word.chars().all(char::is_alphanumeric)
            && (word.len() == 1
                || vocabulary::leading_phrase(word).is_none() && Unit::from_word(word).is_none())
            && !vocabulary::COUNTERS
                .iter()
                .chain(&vocabulary::IMPOSSIBLE)
                .any(|known| known.eq_ignore_ascii_case(word))
    };
    if name.starts_with(char::is_alphabetic) && name.split(' ').all(is_plain) {
        name.into()
    } else {
        format!("“{name}”").into()
    }
}
