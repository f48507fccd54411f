//! What a sentence says apart from crossings: that it cannot be done, that a draft is wrong, or a total.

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
    /// Whether it speaks of the limit, by name or by its number.
    pub(super) has_limit: bool,
    /// Its one number, or what its sum comes to.
    pub(super) total: Option<Time>,
    /// Whether it is about time and nothing else: "Total: 17 minutes".
    pub(super) is_only_total: bool,
    /// Whether it looks like a step or a schedule, but none could be read in it.
    pub(super) is_unread: bool,
}

/// How a sentence says that the puzzle cannot be done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    /// "It is impossible."
    Outright,
    /// "The minimum is 20 minutes", where the limit is 17.
    LateMinimum,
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
        let (mut claim, mut rejects) = (None, cues.has(Cue::Abandon));
        for (words, clause) in clauses(text, tokens) {
            let said = Cues::of(words);
            let points_back = said.has(Cue::ThisPlan)
                || ["that", "this", "the above"].iter().any(|pointer| plain(words).starts_with(pointer));
            rejects |= points_back && said.has(Cue::Wrong) && !cues.has(Cue::Unreal);
            if is_asserted && !cues.has(Cue::Unreal) && says_impossible(puzzle, said, clause) {
                claim = Some(Claim::Outright);
            }
        }
        let is_late = |time| {
            !puzzle.in_time(time) && !puzzle.people().take(1_000).any(|person| puzzle.time(person) == time)
        };
        if is_asserted
            && cues.has(Cue::Least)
            && !cues.has_any([Cue::Unreal, Cue::ThisPlan, Cue::Comparison])
            && times(puzzle, tokens).any(is_late)
        {
            claim.get_or_insert(Claim::LateMinimum);
        }
        let result = tokens.rsplit(|token| token.text == "=").next().unwrap_or_default();
        let mut numbers = times(puzzle, result);
        Self {
            text,
            cues,
            claim,
            rejects: rejects && is_asserted,
            has_limit: cues.has(Cue::Limit) || times(puzzle, tokens).any(|time| puzzle.limit() == Some(time)),
            total: numbers.next().filter(|&first| !is_question && numbers.all(|time| time == first)),
            is_only_total: !tokens.iter().any(|token| token.is(Word::Other)),
            is_unread: false,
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

fn says_impossible(puzzle: &Puzzle, cues: Cues, clause: &[Token]) -> bool {
    let has_limit = cues.has(Cue::Limit) || times(puzzle, clause).any(|time| puzzle.limit() == Some(time));
    // "Impossible in 16 minutes" and "impossible for Ann" are about something else.
    let has_other_time = times(puzzle, clause).any(|time| time != Time::from(puzzle.len() as u64));
    let has_name = clause.iter().any(|token| token.is_person() && !token.is_number());
    let is_of_puzzle = has_limit || !has_other_time && !has_name;
    let denies = cues.has(Cue::Impossible) || cues.has(Cue::Unable) && (has_limit || cues.has(Cue::Task));
    denies && is_of_puzzle && !cues.has_any([Cue::Better, Cue::Together, Cue::ThisPlan])
}

/// Whether a sentence sends everyone over in one crossing, and if so whether firmly: "cross", not "can cross".
pub(super) fn sends_everyone(puzzle: &Puzzle, text: &str) -> Option<bool> {
    const COUNTS: &str = "one two three four five six seven eight nine ten eleven twelve";
    const VERBS: &str = "cross crosses crossing go goes walk walks send";
    const BETWEEN: &str = "people persons individuals friends of them us the to can will should must simply just \
                           start take torch and with bridge river across over all";
    const TOGETHER: [&str; 7] =
        ["together", "simultaneously", "at once", "at the same time", "in one", "in a single", "as a group"];
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let outside: String = text
        .split('(')
        .enumerate()
        .map(|(at, part)| if at == 0 { part } else { part.split_once(')').map_or("", |(_, after)| after) })
        .collect();
    let sentence = plain(&outside);
    let words: Vec<_> = sentence.split(' ').collect();
    let is_count = |word: &str| {
        word.parse() == Ok(puzzle.len()) || COUNTS.split(' ').nth(puzzle.len().wrapping_sub(1)) == Some(word)
    };
    let (start, length) = words.iter().enumerate().find_map(|(start, word)| {
        is_in("all everyone everybody", word).then_some(())?;
        let fits = |word: &&&str| is_in(BETWEEN, word) || is_in(VERBS, word) || is_count(word);
        let length = 1 + words[start + 1..].iter().take(20).take_while(fits).count();
        let after = words[start + length..].iter().take(4).copied().collect::<Vec<_>>().join(" ");
        let has_verb = words[start.saturating_sub(1)..start + length].iter().any(|word| is_in(VERBS, word));
        (has_verb && TOGETHER.iter().any(|phrase| after.starts_with(phrase))).then_some((start, length))
    })?;
    let before = Cues::of(&words[..start].join(" "));
    let is_denied =
        before.has_any([Cue::Not, Cue::Unable, Cue::Impossible, Cue::Unreal]) || text.ends_with('?');
    let is_tentative = words[..start].contains(&"if") || words[start..start + length].contains(&"can");
    (!is_denied).then_some(!is_tentative)
}
