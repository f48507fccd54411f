//! What a sentence says apart from crossings: that it cannot be done, that a draft is wrong, or a total.

use super::crossings::is_name;
use super::cues::{Cue, Cues, plain};
use crate::read::answer::tokens::{Kind, Token};
use crate::read::answer::vocabulary::Word;
use crate::read::span_of;
use crate::{Puzzle, Time};

pub(super) struct Remark<'a> {
    pub(super) text: &'a str,
    pub(super) cues: Cues,
    pub(super) claim: Option<Claim>,
    /// Whether it throws out the draft before it.
    pub(super) rejects: bool,
    /// Whether it says that the puzzle can be done.
    pub(super) says_possible: bool,
    /// Whether it speaks of the limit, by name or by its number.
    pub(super) has_limit: bool,
    /// Its one number, or what its sum comes to.
    pub(super) total: Option<Time>,
    /// Whether it is about time and nothing else: "Total: 17 minutes".
    pub(super) is_only_total: bool,
    /// Whether it looks like a step or a schedule, but none could be read in it.
    pub(super) is_unread: bool,
    /// Whether it is on a line of a list.
    pub(super) is_listed: bool,
}

/// How a sentence says that the puzzle cannot be done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    /// "It is impossible."
    Outright,
    /// "The minimum is 20 minutes", where the limit is 17.
    LateMinimum,
    /// "They cannot", which leaves out what.
    Curt,
}

impl<'a> Remark<'a> {
    /// `tokens` are those of `text` that are outside brackets.
    pub(super) fn new(puzzle: &Puzzle, text: &'a str, tokens: &[Token<'a>]) -> Self {
        let mut cues = Cues::of(text);
        if changes_a_time(puzzle, tokens) {
            cues.add(Cue::Variation);
        }
        let is_question = text.trim_end_matches(['*', ' ']).ends_with('?');
        let is_asserted = !is_question && !cues.has(Cue::Variation);
        let is_real = is_asserted && !cues.has(Cue::Unreal);
        let claim = if !is_real || cues.has(Cue::Comparison) {
            None
        } else if clauses(text, tokens).any(|(words, clause)| says_impossible(puzzle, words, clause)) {
            Some(Claim::Outright)
        } else if cues.has(Cue::Unable) && !cues.has(Cue::Better) && plain(text).ends_with("they can not") {
            Some(Claim::Curt)
        } else {
            let is_late = times(puzzle, tokens).any(|time| !puzzle.in_time(time));
            (is_late && cues.has(Cue::Least) && !cues.has(Cue::ThisPlan)).then_some(Claim::LateMinimum)
        };
        let result = tokens.rsplit(|token| token.text == "=").next().unwrap_or_default();
        let mut numbers = times(puzzle, result);
        Self {
            text,
            cues,
            claim,
            rejects: is_asserted && cues.has(Cue::Abandon)
                || is_real && clauses(text, tokens).any(|(words, _)| says_wrong(words)),
            says_possible: is_real
                && claim.is_none()
                && cues.has(Cue::Possible)
                && !cues.has(Cue::Condition)
                && times(puzzle, tokens).all(|time| puzzle.in_time(time)),
            has_limit: has_limit(puzzle, cues, tokens),
            total: numbers.next().filter(|&first| !is_question && numbers.all(|time| time == first)),
            is_only_total: !tokens.iter().any(|token| token.is(Word::Other)),
            is_unread: false,
            is_listed: false,
        }
    }
}

fn times(puzzle: &Puzzle, tokens: &[Token]) -> impl Iterator<Item = Time> {
    let numbers = tokens.iter().filter(|token| token.is_number());
    numbers.filter_map(|token| token.time().ok()?.in_unit(puzzle.unit()).ok())
}

/// Whether someone is given a time that is not theirs: "if B took 2 minutes", "B = 2".
fn changes_a_time(puzzle: &Puzzle, tokens: &[Token]) -> bool {
    let links = |token: &&Token| {
        matches!(token.word(), Some(Word::Takes | Word::Is))
            || matches!(token.text, "=" | "taking" | "had" | "taken" | "were" | "was" | "only" | "to")
    };
    tokens.iter().enumerate().any(|(at, token)| {
        let Kind::Name(person) = token.kind else { return false };
        let is_in_group = at > 0
            && (tokens[at - 1].is(Word::And) || tokens[at - 1].is(Word::With) || tokens[at - 1].is_person());
        let link = tokens[at + 1..].iter().take(3).take_while(links).count();
        let number = tokens
            .get(at + 1 + link)
            .filter(|number| link > 0 && (number.has_unit() || tokens[at + 1].text == "="));
        !is_in_group
            && times(puzzle, number.map(std::slice::from_ref).unwrap_or_default())
                .any(|time| time != puzzle.time(person))
    })
}

/// The text and the tokens of each clause.
fn clauses<'t, 'a>(
    text: &'a str,
    tokens: &'t [Token<'a>],
) -> impl Iterator<Item = (&'a str, &'t [Token<'a>])> {
    let ends = |token: &Token| {
        matches!(token.word(), Some(Word::Comma | Word::Colon))
            || matches!(token.text, ";" | "–" | "—" | "because" | "since" | "but")
    };
    tokens.split_inclusive(ends).scan(0, move |start, clause| {
        let end =
            clause.last().filter(|last| ends(last)).map_or(text.len(), |last| span_of(text, last.text).end);
        Some((text.get(std::mem::replace(start, end)..end)?, clause))
    })
}

fn has_limit(puzzle: &Puzzle, cues: Cues, tokens: &[Token]) -> bool {
    cues.has(Cue::Limit) || times(puzzle, tokens).any(|time| puzzle.limit() == Some(time))
}

/// "That is wrong", "this plan does not work".
fn says_wrong(clause: &str) -> bool {
    let (cues, words) = (Cues::of(clause), plain(clause));
    let points_back =
        ["that", "this", "the above"].iter().any(|word| words.trim_start_matches("but ").starts_with(word));
    cues.has(Cue::Wrong) && (points_back || cues.has(Cue::ThisPlan))
}

fn says_impossible(puzzle: &Puzzle, clause: &str, tokens: &[Token]) -> bool {
    let cues = Cues::of(clause);
    if !cues.has_any([Cue::Impossible, Cue::Unable])
        || cues.has_any([Cue::Better, Cue::Together, Cue::ThisPlan, Cue::Not])
    {
        return false;
    }
    // "Impossible in 16 minutes", "impossible for Ann" and "throwing is impossible" are about something else.
    let is_narrower = times(puzzle, tokens).any(|time| time != Time::from(puzzle.len() as u64))
        || tokens.iter().any(is_name);
    let is_of_task = cues.has(Cue::Task) || cues.has(Cue::Everyone) && cues.has(Cue::Across);
    let has_no_subject = cues.has(Cue::Pronoun)
        || tokens.iter().filter(|token| token.is(Word::Other)).count() <= 1
            && !plain(clause).contains("ing ");
    has_limit(puzzle, cues, tokens)
        || !is_narrower && (is_of_task || cues.has(Cue::Impossible) && has_no_subject)
}
