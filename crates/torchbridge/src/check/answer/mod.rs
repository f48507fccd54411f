//! Answers from text: a schedule in any of the usual notations, a total, or the claim that there is none.

#[cfg(feature = "report")]
pub(crate) mod called;
mod grammar;
mod lexer;
mod line;
pub(crate) mod mentions;
mod notation;
pub(super) mod prose;
mod shape;
mod table;
mod tags;
mod tokens;
mod transcript;
mod vocabulary;

use lexer::Lexer;
use mentions::{Mention, MentionResolver, WrittenSchedule};
use prose::Sentence;

use super::{Form, Notation, Passage};
use crate::error::quoted;
use crate::read::document::{Kind, Node};
use crate::text::{line_ends, span_of};
use crate::{Error, ErrorKind, Puzzle, Result, Time};

/// What an answer is meant to give, unless it says "impossible".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Schedule,
    Total,
}

impl Wanted {
    pub(super) fn missing(self) -> Error {
        let what = if self == Self::Total { "concludes with no total" } else { "has no schedule" };
        Error::invalid(format!("the text {what}, and does not plainly say that it is impossible"))
    }
}

/// All that a text offers.
pub(super) struct Reply {
    pub(super) read: Passage,
    /// The total, or with `None` "impossible", if that is the whole text.
    pub(super) stated: Option<Option<Time>>,
    /// Each different schedule, in the order of their last appearances.
    pub(super) schedules: Vec<Found>,
    pub(super) sentences: Vec<Sentence>,
    /// Where the sentences after the last schedule start.
    pub(super) closing: usize,
    /// What to blame if there is no answer at all.
    pub(super) stray: Option<Error>,
}

pub(super) struct Found {
    pub(super) lines: [usize; 2],
    /// Its crossings, or the step among them that could not be read.
    pub(super) written: Result<WrittenSchedule>,
    /// The first words that could be a missing step, after how many of its steps.
    pub(super) doubt: Option<(usize, Error)>,
    /// Whether it is only "everyone crosses together".
    pub(super) is_everyone: bool,
}

impl Reply {
    fn new(form: Form, lines: [usize; 2]) -> Self {
        let read = Passage { form, lines };
        Self { read, stated: None, schedules: Vec::new(), sentences: Vec::new(), closing: 0, stray: None }
    }

    /// With `None`, the text says "impossible".
    fn with(mut self, schedule: Option<WrittenSchedule>) -> Self {
        self.stated = schedule.is_none().then_some(None);
        let found =
            |written| Found { lines: self.read.lines, written: Ok(written), doubt: None, is_everyone: false };
        Self { schedules: schedule.into_iter().map(found).collect(), ..self }
    }
}

/// Reads the last `<answer>` block outside any thinking, or else all the text outside it.
pub(super) fn read(puzzle: &Puzzle, text: &str, notation: Notation, wanted: Wanted) -> Result<Reply> {
    let strict = notation == Notation::Strict;
    // Names can hold tags too, so JSON is taken whole.
    if let Some(root) = as_json(text, strict)?.filter(|_| wanted == Wanted::Schedule) {
        return json(puzzle, root, strict, lines_of(text, text.trim()));
    }
    let all = tags::without_thinking(puzzle, text)?;
    let block = tags::last_block(puzzle, &all)?;
    let text = if strict { block } else { without_fence(block.trim()) };
    let first_line = lines_of(&all, &text[..0])[0];
    let whole = whole(puzzle, text, strict, wanted, lines_of(&all, text.trim()))
        .map_err(|error| error.starting_at(first_line));
    let prose = || prose::read(&Lexer::new(puzzle), text, first_line);
    let is_typed = text.len() < 1 << 16 && !text.contains(lexer::COLUMN_RULE);
    match whole {
        Err(error) if notation == Notation::Prose && error.kind() == ErrorKind::Invalid => {
            // One sentence may be a notation with a slip in it. In a longer text, the first odd word says nothing.
            let (reply, _) = prose()?;
            let slip = Some(error).filter(|_| reply.sentences.len() <= 1 && wanted == Wanted::Schedule);
            Ok(Reply { stray: reply.stray.clone().filter(|_| wanted == Wanted::Schedule).or(slip), ..reply })
        }
        // Two schedules in a row are not one that goes on after its finish.
        Ok(whole) if notation == Notation::Prose && whole.read.form == Form::Notation && is_typed => {
            Ok(prose().ok().filter(|(_, has_several)| *has_several).map_or(whole, |(reply, _)| reply))
        }
        Ok(whole) if text.trim() != block.trim() => {
            Ok(Reply { read: Passage { form: Form::Notation, ..whole.read }, ..whole })
        }
        whole => whole,
    }
}

/// The first and last line of a `part` of `text`.
fn lines_of(text: &str, part: &str) -> [usize; 2] {
    let first = 1 + line_ends(&text[..span_of(text, part).start]).count();
    [first, first + line_ends(part).count()]
}

/// Reads `text` as one answer, with no other words.
fn whole(puzzle: &Puzzle, text: &str, strict: bool, wanted: Wanted, lines: [usize; 2]) -> Result<Reply> {
    /// No total needs more bytes than this, so a long schedule is not read as one.
    const LONGEST_TOTAL: usize = 10_000;
    let stated = |form, total| Ok(Reply { stated: Some(total), ..Reply::new(form, lines) });
    let message = match wanted {
        _ if text.trim().trim_matches('"').eq_ignore_ascii_case("impossible") => {
            return stated(Form::Strict, None);
        }
        Wanted::Schedule => match as_json(text, strict)? {
            Some(root) => return json(puzzle, root, strict, lines),
            None if strict => {
                r#"the strict form is a JSON array of groups, such as [["A","B"],["A"],["A","C"]], or the word impossible"#
            }
            None => {
                let (schedule, end) = notation::read(&Lexer::new(puzzle), text)?;
                return Ok(Reply {
                    sentences: prose::after_notation(puzzle, end),
                    ..Reply::new(Form::Notation, lines).with(schedule)
                });
            }
        },
        Wanted::Total if let Ok(total) = text.parse() => return stated(Form::Strict, Some(total)),
        Wanted::Total if strict || text.len() > LONGEST_TOTAL => {
            "the strict form of a total is a number, or the word impossible"
        }
        Wanted::Total => {
            match (prose::lone_total(puzzle, text), whole(puzzle, text, false, Wanted::Schedule, lines)) {
                (Some(total), _) => return stated(Form::Notation, Some(total)),
                (None, Ok(claim)) if claim.stated.is_some() => return Ok(claim),
                _ => "this is not only a total, such as 17 or 17 minutes, or the word impossible",
            }
        }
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
    let Some(inner) = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) else { return text };
    let first = line_ends(inner).next().filter(|&end| line::is_frame(&text[.."```".len() + end]));
    inner[first.unwrap_or(0)..].trim()
}

/// The strict form, or what `solve` and `list` print.
fn json(puzzle: &Puzzle, root: Node, strict: bool, lines: [usize; 2]) -> Result<Reply> {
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
                entries.require("people", r#"["A","B"]"#, read_group)?;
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
        if entries.read("status", |node| node.scalar("a status"))?.as_deref() == Some("impossible") {
            return Ok(Reply::new(Form::Notation, lines).with(None));
        }
        entries.require("crossings", r#"[["A","B"],["A"]]"#, read_crossings)?;
    } else {
        read_crossings(root)?;
    }
    Ok(Reply::new(form, lines).with(Some(resolver.finish()?)))
}
