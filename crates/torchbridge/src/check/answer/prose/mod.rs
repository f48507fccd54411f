//! Finds every schedule in a reply.
//!
//! | From | To | Module |
//! | --- | --- | --- |
//! | Lines and their sentences | The items of lists, and lines that stand alone | `items` |
//! | Items | Runs of steps that the layout keeps together | `runs` |
//! | Runs | Attempts at the puzzle: whole, failing or unread | `attempts` |

mod attempts;
mod items;
mod runs;

use attempts::Attempt;
use rustc_hash::FxHashSet;

use super::lexer::Lexer;
use super::step::Step;
use super::{Reply, Text, statement};
use crate::check::Form;
use crate::{Error, Result, limits};

pub(super) fn read(lexer: &Lexer, text: &Text) -> Result<Reply> {
    let too_much = |message: String| Err(Error::invalid(message).on_line(text.first_line));
    if text.all.len() > limits::PROSE_BYTES {
        return too_much(format!("over {} MiB of text are not searched", limits::PROSE_BYTES >> 20));
    }
    let items = items::read(lexer, text.all).map_err(|fault| text.place(fault))?;
    let runs = runs::gather(lexer, &items);
    if runs.len().saturating_sub(1) * lexer.puzzle.len() > limits::MENTIONS {
        return too_much("there are too many plans to judge for so many people".into());
    }
    let attempts = attempts::join(lexer, &runs);

    let has_plan = attempts.iter().any(Attempt::is_plan);
    let offered: Vec<_> = attempts.iter().filter(|one| one.is_plan() || !has_plan && one.is_list()).collect();
    let spans: Vec<_> = offered.iter().map(|one| text.span(one.ends())).collect();
    // With nothing on offer, the longest try says best what went wrong.
    let longest = attempts.iter().rev().max_by_key(|one| one.len()).filter(|one| one.len() > 0);
    let stray =
        longest.map(|one| one.found(lexer, text)).and_then(|found| found.written.err().or(found.doubt));
    Ok(Reply {
        schedules: distinct(offered).map(|one| one.found(lexer, text)).collect(),
        statements: statement::read(text, &spans),
        stray,
        ..Reply::new(Form::Prose, [text.first_line; 2])
    })
}

/// Each different attempt, where it last stands. One that could not be read is like no other.
fn distinct<'o, 'r, 'a>(offered: Vec<&'o Attempt<'r, 'a>>) -> impl Iterator<Item = &'o Attempt<'r, 'a>> {
    let mut seen = FxHashSet::default();
    let is_new = |one: &&Attempt<'r, 'a>| {
        one.fault().is_some() || seen.insert(one.steps().map(Step::identities).collect::<Vec<_>>())
    };
    let from_last: Vec<_> = offered.into_iter().rev().filter(is_new).collect();
    from_last.into_iter().rev()
}
