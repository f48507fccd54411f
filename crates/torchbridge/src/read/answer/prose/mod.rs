//! Finds what a reply finally offers: its last schedule, or its conclusion that the puzzle cannot be done.
//!
//! | Step | Modules |
//! | --- | --- |
//! | Cut each line into sentences, and those into tokens | `line`, `words`, `asides` |
//! | Pick the clauses that state a crossing, for the grammar to read | `crossings`, `everyone` |
//! | Note what the other sentences say | `remark`, `cues` |
//! | Gather the crossings into drafts | `outline`, `gap`, `draft` |
//! | Follow drafts and remarks to the offer that stands at the end | `offer` |
//!
//! Nothing here asks the referee or the solver, so a reply is never read in its own favour.

mod asides;
mod crossings;
mod cues;
mod draft;
mod everyone;
mod gap;
mod line;
mod offer;
mod outline;
mod remark;
mod words;

pub(super) use words::loose_tokens;

use super::tokens::{Fault, Lexer, fault};
use super::vocabulary::Word;
use super::{Answer, Wanted};
use crate::read::span_of;
use crate::{Error, Puzzle, Result, limits};
use cues::{Cue, Cues};
use draft::Goal;
use offer::Offers;

/// The answer, and the part of `text` that gives it. `refusal` is why the text as a whole is no answer.
pub(super) fn find<'a>(
    puzzle: &Puzzle,
    text: &'a str,
    wanted: Wanted,
    refusal: Error,
) -> Result<(Answer, &'a str)> {
    let place = |(error, part): Fault| error.at(1, text, span_of(text, part));
    if text.len() > limits::PROSE_BYTES {
        let too_long =
            format!("over {} MiB of text are not searched for an answer", limits::PROSE_BYTES >> 20);
        return Err(refusal_and(&refusal, &too_long));
    }
    if wanted == Wanted::Schedule && !is_prose(puzzle, text) {
        return Err(refusal);
    }
    let goal = Goal::new(puzzle);
    let parts = outline::parts(puzzle, &goal, text);
    let mut offers = Offers::new(puzzle, &goal);
    parts.iter().for_each(|part| offers.add(part));
    let found = match wanted {
        Wanted::Schedule => offers.final_answer(text),
        Wanted::Total => offers.final_total(),
    };
    let found = found.transpose().ok_or_else(|| refusal_and(&refusal, "the text offers no final answer"))?;
    cut_off(puzzle, text).map_or(found, Err).map_err(place)
}

/// The grammar's refusal, which names a slip if the text was meant as a notation, and why prose gave nothing.
fn refusal_and(refusal: &Error, why: &str) -> Error {
    let line = refusal.place().map_or(1, |place| place.line);
    Error::invalid(format!("{}; and as prose, {why}", refusal.message())).at(line, "", 0..0)
}

/// A text with no unknown word and no closing "Answer:" is in a notation, and the grammar's doubts about it stand.
fn is_prose(puzzle: &Puzzle, text: &str) -> bool {
    let lexer = Lexer::new(puzzle);
    crate::read::lines(text).map(|line| line::Line::new(line).body).enumerate().any(|(index, line)| {
        lexer.tokens(line, &mut Vec::new()).is_err() || index > 0 && Cues::of(line).has(Cue::FinalAnswer)
    })
}

/// A reply that stops in the middle of a sentence might have gone on to say anything.
fn cut_off<'a>(puzzle: &Puzzle, text: &'a str) -> Option<Fault<'a>> {
    const NEVER_LAST: &str = "a an and the to of with than is are for but or if we i then so takes";
    let (before, last) = text.trim_end().rsplit_once(['\n', '\r']).unwrap_or(("", text.trim()));
    let line = line::Line::new(last);
    let end = line.body.trim_end_matches(['*', '_', ' ']);
    let last_word = end.rsplit(' ').next().unwrap_or_default();
    let dangles = end.ends_with([',', ':', '+', '=', '&', '(', '[', '{'])
        || NEVER_LAST.split(' ').any(|word| word == last_word)
        || line.number.is_some() && end.is_empty()
        || end.matches(['(', '[', '{']).count() > end.matches([')', ']', '}']).count();
    // People leave out a last full stop too, but not after a long text that has all the others.
    let stops_short = !line.is_listed()
        && before.len() > 300
        && end.rsplit(['.', '!', '?']).next().is_some_and(|sentence| sentence.split_whitespace().count() > 3)
        && end.ends_with(char::is_alphabetic)
        && loose_tokens(&Lexer::new(puzzle), last_word).iter().any(|token| token.is(Word::Other));
    (dangles || stops_short).then(|| fault(last.trim(), "is cut off, so the reply has no final answer"))
}
