//! Finds every schedule in a reply, and what it says round them.
//!
//! | Step | Module |
//! | --- | --- |
//! | Keep the crossings of each sentence as steps, beside what could have been steps | `steps` |
//! | Gather steps into drafts, and tell schedules from talk | `drafts` |
//! | Find what puts a schedule in doubt | `doubts` |
//! | Read totals and "impossible" | `sentence` |

mod doubts;
mod drafts;
mod sentence;
mod steps;

use std::collections::HashSet;

use drafts::Draft;
pub(in crate::check) use sentence::Sentence;
pub(super) use sentence::lone_total;
use steps::{Step, Steps};

use super::lexer::Lexer;
use super::tokens::{Fault, unclear};
use super::{Found, Reply};
use crate::check::Form;
use crate::pattern::pattern;
use crate::text::{line_ends, span_of};
use crate::{Error, Puzzle, Result, limits};

/// Words are looked for only this far from the end of a reply, which keeps a long one quick.
const CLOSING_BYTES: usize = 1 << 16;

/// The sentences near the end of `text`. Each line starts a new one.
fn sentences(text: &str) -> impl Iterator<Item = &str> {
    let end = &text[text.ceil_char_boundary(text.len().saturating_sub(CLOSING_BYTES))..];
    let found = pattern!(r"(?:[^.!?\r\n]|\.[^\s*])+[.!?]?").find_iter(end).map(|found| found.as_str().trim());
    found.filter(|sentence| sentence.contains(char::is_alphanumeric))
}

/// What follows a schedule in a notation, given the text from the line of its last crossing on.
pub(super) fn after_notation(puzzle: &Puzzle, end: &str) -> Vec<Sentence> {
    let first = line_ends(end).next().unwrap_or(end.len());
    let said =
        sentences(end).filter(|text| text.contains(char::is_numeric) && text.contains(char::is_alphabetic));
    said.map(|text| Sentence::new(puzzle, text, 0, span_of(end, text).start < first)).collect()
}

/// Reads `text`, which starts on `first_line`. Also gives whether it has a whole schedule after another.
pub(super) fn read(lexer: &Lexer, text: &str, first_line: usize) -> Result<(Reply, bool)> {
    let too_much = |message: String| Err(Error::invalid(message).on_line(first_line));
    if text.len() > limits::PROSE_BYTES {
        return too_much(format!("over {} MiB of text are not searched", limits::PROSE_BYTES >> 20));
    }
    let (puzzle, ends) = (lexer.puzzle, line_ends(text).collect::<Vec<_>>());
    let line_of = |part: &str| first_line + ends.partition_point(|&end| end < span_of(text, part).start);
    let place = |(error, part): Fault| error.at(line_of(part), part, 0..part.len());
    let all = Steps::read(lexer, text).map_err(place)?;
    let mut drafts = drafts::schedules(puzzle, &all.steps);
    let has_several = drafts.len() > 1 && drafts.last().is_some_and(Draft::is_whole);

    // On a narrow bridge, "all cross together" beside a schedule is only talk.
    let said: Vec<_> = sentences(text).collect();
    let everyone = everyone(puzzle, &said).filter(|_| puzzle.len() <= puzzle.seats() || drafts.is_empty());
    let everyone = everyone.map(|sentence| Step::everyone(puzzle, &sentence[..0]));
    drafts.extend(everyone.as_ref().map(|step| Draft::default().with(puzzle, [step])));
    drafts.sort_by_key(|draft| span_of(text, draft.last().spot.text).end);
    let last = drafts.last().map_or(0..0, |last| span_of(text, last.last().spot.text));
    let mut seen = HashSet::new();
    let distinct: Vec<_> =
        drafts.iter().rev().filter(|draft| seen.insert(draft.groups().collect::<Vec<_>>())).collect();
    if distinct.len().saturating_sub(1) * puzzle.len() > limits::MENTIONS {
        return too_much("there are too many schedules to judge for so many people".into());
    }

    let found = |draft: &&Draft| {
        let (lost_step, doubt) = doubts::of(lexer, draft, &all.unread);
        Found {
            lines: [draft.steps[0], draft.last()].map(|step| line_of(step.spot.text)),
            written: lost_step.map_or_else(|| draft.written(puzzle), Err).map_err(place),
            doubt: doubt.map(|(steps, fault)| (steps, place(fault))),
            is_everyone: draft.last().spot.text.is_empty(),
        }
    };
    let is_before = |sentence: &&str| span_of(text, sentence).start < last.end;
    let sentence = |one: &&str| {
        Sentence::new(puzzle, one, line_of(one), is_before(one) && span_of(text, one).end > last.start)
    };
    let start = all.steps.first().map_or(usize::MAX, |first| first.spot.line);
    let stray = all.unread.iter().find(|one| one.is_like_a_step || !one.is_remark && one.spot.line >= start);
    let reply = Reply {
        schedules: distinct.iter().rev().map(found).collect(),
        sentences: said.iter().map(sentence).collect(),
        closing: said.partition_point(is_before),
        stray: stray.map(|stray| place(unclear(lexer, &stray.left, stray.spot.text))),
        ..Reply::new(Form::Prose, [first_line; 2])
    };
    Ok((reply, has_several))
}

/// The last sentence that sends everyone at once. If it says only that they can, the time must follow.
fn everyone<'a>(puzzle: &Puzzle, said: &[&'a str]) -> Option<&'a str> {
    let slowest = puzzle.people().map(|person| puzzle.time(person)).max();
    let has_time = |at: usize| {
        said[at..].iter().take(4).any(|text| Sentence::new(puzzle, text, 0, false).total == Some(slowest))
    };
    let sends = |&at: &usize| {
        sentence::sends_everyone(&sentence::plain(said[at])).is_some_and(|is_firm| is_firm || has_time(at))
    };
    (0..said.len()).rfind(sends).filter(|_| slowest.is_some()).map(|at| said[at])
}
