//! Answers from text: a schedule in any of the usual notations, or the claim that there is none.

pub(crate) mod cast;
mod grammar;
mod lines;
mod markdown;
mod tokens;
mod transcript;
mod vocabulary;

use std::borrow::Cow;
use std::cell::LazyCell;

use cast::{Cast, Mention, Script};

use super::document::Node;
use super::span_of;
use crate::error::quoted;
use crate::{Error, ErrorKind, PersonId, Puzzle, Result, Unit};

pub(crate) enum Answer {
    Impossible,
    Schedule(Script),
}

/// Reads the last `<answer>` block, or else the whole text. If `strict`, only the strict form will do.
pub(crate) fn read(puzzle: &Puzzle, text: &str, strict: bool) -> Result<Answer> {
    // Names can hold tags too, so JSON is taken whole.
    let whole = as_json(text, strict)?;
    let answer = if whole.is_some() { text } else { last_block(puzzle, text)? };
    let answer = if strict || whole.is_some() { answer } else { without_fence(answer.trim()) };
    let is_claim = || answer.trim().trim_matches('"').eq_ignore_ascii_case("impossible");
    let outcome = match whole.map_or_else(|| as_json(answer, strict), |root| Ok(Some(root))) {
        Ok(Some(root)) => json(puzzle, root, strict),
        Ok(None) if !strict => lines::read(puzzle, answer),
        Ok(None) if is_claim() => Ok(Answer::Impossible),
        Ok(None) => {
            let message = r#"the strict form is a JSON array of groups, such as [["A","B"],["A"],["A","C"]], or the word impossible"#;
            Err(Error::invalid(message).at(1, answer, span_of(answer, answer.trim())))
        }
        Err(error) => Err(error),
    };
    outcome.map_err(|error| error.starting_at(1 + text[..span_of(text, answer).start].matches('\n').count()))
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

fn last_block<'a>(puzzle: &Puzzle, text: &'a str) -> Result<&'a str> {
    let has_tag = |text: &&str| text.contains('<') && text.to_lowercase().contains("answer>");
    let odd_names =
        LazyCell::new(|| puzzle.names.all_given().map(|(_, name)| name).filter(has_tag).collect::<Vec<_>>());
    // Our own reports repeat the title and the names as they are.
    if text.trim_start_matches("# ").starts_with("Puzzle: ")
        && (puzzle.title().iter().any(has_tag) || !odd_names.is_empty())
    {
        return Ok(text);
    }
    let is_in_quoted_name = |at: usize| {
        let starts = |name: &str, start| {
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            before.ends_with(['“', '"']) && after.starts_with(name)
        };
        let holds = |name: &&str| name.match_indices('<').any(|(tag, _)| tag <= at && starts(name, at - tag));
        odd_names.iter().any(holds)
    };
    let rfind = |tag: &str| {
        let is_tag =
            |at: usize| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
        memchr::memrchr_iter(b'<', text.as_bytes()).find(|&at| is_tag(at) && !is_in_quoted_name(at))
    };
    let Some(open) = rfind("<answer>") else { return Ok(text) };
    let closed = rfind("</answer>").filter(|&close| close > open);
    let close = closed.ok_or_else(|| {
        Error::invalid("the last <answer> block is never closed").at(1, text, open..open + 8)
    })?;
    Ok(&text[open + "<answer>".len()..close])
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
fn json(puzzle: &Puzzle, root: Node, strict: bool) -> Result<Answer> {
    let (mut cast, mut group) = (Cast::new(puzzle), Vec::new());
    let mut read_crossings = |crossings: Node| {
        crossings.for_each("a list of crossings", |crossing| {
            group.clear();
            let mut read_group = |people: Node| {
                people.for_each(r#"a list of names, such as ["A","B"]"#, |person| {
                    cast.check_room(group.len() + 1)?;
                    let name = person.scalar("a name")?;
                    let nobody = |_| Error::invalid(format!("nobody is called {}", quoted(&name)));
                    group.push(match puzzle.find(&name) {
                        Some(person) => Mention::Person(person),
                        None => cast.by_time(name.parse().map_err(nobody)?)?,
                    });
                    Ok(())
                })
            };
            let mut direction = None;
            if crossing.is_table() && !strict {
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
            cast.cross(direction, &group);
            cast.check_room(0)
        })
    };
    if root.is_table() {
        let entries = root.entries("a schedule")?;
        if entries
            .read("status", |node| node.scalar("a status"))?
            .is_some_and(|status| status == "impossible")
        {
            return Ok(Answer::Impossible);
        }
        entries
            .read("crossings", read_crossings)?
            .ok_or_else(|| root.blame(Error::invalid("this has no `crossings`")))?;
    } else {
        read_crossings(root)?;
    }
    cast.finish().map(Answer::Schedule)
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
