//! What in or beside a schedule may be a step that was missed or misread.

use rustc_hash::FxHashSet;

use super::drafts::Draft;
use super::steps::{Step, Unread};
use crate::check::answer::lexer::Lexer;
use crate::check::answer::tokens::{Fault, unclear};
use crate::pattern::pattern;

/// A step that was not read, and the first thing that may be one, after how many of the steps that were.
pub(super) fn of<'a>(
    lexer: &Lexer,
    draft: &Draft<'_, 'a>,
    unread: &[Unread<'a>],
) -> (Option<Fault<'a>>, Option<(usize, Fault<'a>)>) {
    let (steps, first, last) = (&draft.steps, draft.steps[0].spot, draft.last().spot);
    // Each step's number, or else its line.
    let place = |item: Option<(u64, usize)>, line| item.map_or(line, |(_, line)| line);
    let places: FxHashSet<_> = steps.iter().map(|step| place(step.spot.item, step.spot.line)).collect();
    let (is_regular, has_step) =
        (places.len() == steps.len(), |one: &Unread| places.contains(&place(one.spot.item, one.spot.line)));

    // Nothing comes before step 1. After the last step come the notes under it, and the next number or line.
    let start = first
        .item
        .map_or(first.line.saturating_sub(1), |(number, line)| line.saturating_sub(usize::from(number > 1)));
    let is_beside = |one: &&Unread| match (one.spot.item, last.item) {
        (Some((number, line)), Some((end, end_line))) => {
            line <= end_line || number.checked_sub(end) == Some(1) && line <= last.line + 9
        }
        _ => one.spot.line <= last.line + 1,
    };
    let mut beside =
        unread[unread.partition_point(|one| one.spot.line < start)..].iter().take_while(is_beside);
    let blame = |one: &Unread<'a>| unclear(lexer, &one.left, one.spot.text);
    let is_in_line = |one: &Unread| {
        if first.item.is_some() {
            one.spot.item.is_some()
        } else {
            is_regular && one.spot.layout == first.layout
        }
    };
    let lost =
        beside.clone().find(|one| one.is_like_a_step && !has_step(one) && is_in_line(one) && steps.len() > 1);
    // Where each number or bullet has one crossing, a remark under it hides no other.
    let is_note = |one: &Unread| {
        is_regular
            && first.is_listed()
            && (has_step(one) || first.item.is_none() && one.spot.text.contains(':'))
            || pattern!(r"^[^,;]*\b(is|are) (\w+ ){0,2}on the \w+ (side|bank)\W*$").is_match(one.spot.text)
    };
    let words = beside.find(|one| !(one.is_remark && is_note(one)));
    let words = words.map(|one| {
        (steps.partition_point(|step| step.spot.text.as_ptr() < one.spot.text.as_ptr()), blame(one))
    });

    let (has_marks, number) = (draft.has_marks(), |at: usize| steps[at].spot.item.map(|(number, _)| number));
    let skips = |at: usize| {
        number(at)
            .zip(if at == 0 { Some(0) } else { number(at - 1) })
            .is_some_and(|(own, last)| own.saturating_sub(last) > 1)
    };
    let is_by_time = |step: &Step| step.crossing.people[0].is_number();
    let is_loose = |step: &Step| {
        step.crossing.is_guess
            || step.could_be_note
            || is_by_time(step) != is_by_time(draft.last())
            || has_marks && !step.crossing.is_marked
    };
    let loose = (0..steps.len()).find(|&at| is_loose(steps[at]) || skips(at)).map(|at| (at, steps[at]));
    let others = [
        draft.neighbours[0].map(|step| (0, step)),
        loose,
        draft.neighbours[1].map(|step| (steps.len() + 1, step)),
    ];
    let others = others.into_iter().flatten().map(|(at, step)| (at, unclear(lexer, &[], step.spot.text)));
    (lost.map(blame), words.into_iter().chain(others).min_by_key(|(at, _)| *at))
}
