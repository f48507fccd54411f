//! The grammar of a written schedule. Every token must fit it, so nothing is half-read.
//!
//! ```text
//! line      = sentence { stop sentence }
//! sentence  = groups | clause { [","] clause } | note
//! groups    = group { "," group } [note]            AB, A, CD
//! clause    = group mark ["with" group] [note]      A and B cross in 2 minutes    1+2 -> 2
//!           | mark group [way] [note]               send A back                   +{1,2}
//! group     = person { ["and" | "+" | ","] person }
//! ```
//!
//! A *mark* is an arrow, a sign or a verb. A *note* holds only numbers and words about time.

use super::tokens::{Fault, Kind, Token, fault};
use super::vocabulary::Word;
use crate::Direction;

/// One crossing as written: its people's tokens, and its direction if that was given.
#[derive(Default)]
pub(super) struct Clause<'a> {
    pub(super) people: Vec<Token<'a>>,
    pub(super) direction: Option<Direction>,
    /// The first mark, and whether it came before the people.
    pub(super) mark: Option<(Word, bool)>,
}

fn word(token: &Token) -> Option<Word> {
    if let Kind::Word(word) = token.kind { Some(word) } else { None }
}

fn is_mark(token: &Token) -> bool {
    matches!(
        word(token),
        Some(Word::Arrow(_) | Word::Chevron(_) | Word::Sign(_) | Word::Verb(_) | Word::Way(_) | Word::Takes)
    )
}

fn is_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(_))
}

fn has_unit(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(time) if time.unit.is_some())
}

fn is_person(token: &Token) -> bool {
    word(token).is_none()
}

/// Whether these tokens say nothing about who crosses.
fn is_note(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| {
        is_number(token)
            || matches!(
                word(token),
                Some(
                    Word::Note
                        | Word::Filler
                        | Word::Colon
                        | Word::Comma
                        | Word::And
                        | Word::Takes
                        | Word::Stop
                )
            )
    })
}

/// Hands each crossing of one line to `emit`.
pub(super) fn parse_line<'a>(
    tokens: &[Token<'a>],
    emit: &mut impl FnMut(Clause<'a>) -> Result<(), Fault<'a>>,
) -> Result<(), Fault<'a>> {
    let tokens = without_brackets(tokens)?;
    for sentence in tokens.split(|token| word(token) == Some(Word::Stop)) {
        let start = sentence
            .iter()
            .position(|token| !matches!(word(token), Some(Word::Colon | Word::Comma | Word::And)));
        let sentence = &sentence[start.unwrap_or(sentence.len())..];
        if sentence.first().is_none_or(|first| word(first) == Some(Word::Note)) && is_note(sentence) {
            continue;
        }
        if sentence.iter().any(is_mark) {
            parse_clauses(sentence, emit)?
        } else {
            parse_groups(sentence, emit)?
        }
    }
    Ok(())
}

/// Drops fillers and bracketed notes. A bracketed group is left as its people, joined by "and", and a `Close`.
fn without_brackets<'a>(mut tokens: &[Token<'a>]) -> Result<Vec<Token<'a>>, Fault<'a>> {
    let is_bracket = |token: &Token| matches!(word(token), Some(Word::Open(_) | Word::Close));
    if let [first, second, .., last] = tokens
        && matches!(
            (word(first), word(second), word(last)),
            (Some(Word::Open(_)), Some(Word::Open(_)), Some(Word::Close))
        )
    {
        tokens = &tokens[1..tokens.len() - 1];
    }
    let (mut kept, mut group_bracket): (Vec<Token>, _) = (Vec::with_capacity(tokens.len()), None);
    while let Some((token, rest)) = tokens.split_first() {
        tokens = rest;
        let bracket = match word(token) {
            Some(Word::Open(bracket)) => bracket,
            Some(Word::Close) => return Err(fault(token.text, "closes no bracket")),
            Some(Word::Filler) => continue,
            _ => {
                kept.push(*token);
                continue;
            }
        };
        let close = rest.iter().position(is_bracket).filter(|&close| word(&rest[close]) == Some(Word::Close));
        let (inside, after) =
            rest.split_at(close.ok_or_else(|| fault(token.text, "is not closed, or holds another bracket"))?);
        tokens = &after[1..];
        let follows_people = match kept.as_slice() {
            [.., last] if word(last) == Some(Word::Close) => group_bracket != Some(bracket),
            [.., last] if matches!(word(last), Some(Word::Sign(_))) => false,
            [.., last] if is_mark(last) => kept
                .iter()
                .rev()
                .find(|token| !is_mark(token))
                .is_some_and(|before| is_person(before) || word(before) == Some(Word::Close)),
            [.., last] => is_person(last) || word(last) == Some(Word::Note),
            [] => false,
        };
        let about_time = inside.iter().any(|token| word(token) == Some(Word::Note) || has_unit(token));
        if bracket != '{' && is_note(inside) && (follows_people || about_time) {
            continue;
        }
        if follows_people && kept.last().is_some_and(|last| word(last) != Some(Word::Close)) {
            return Err(fault(
                token.text,
                "starts a remark that could change the crossing: keep only durations in brackets",
            ));
        }
        if let Some(other) = inside
            .iter()
            .find(|token| !is_person(token) && !matches!(word(token), Some(Word::And | Word::Comma)))
        {
            return Err(fault(other.text, "does not belong in a group"));
        }
        let joined = |token: &Token<'a>| {
            if is_person(token) { *token } else { Token { kind: Kind::Word(Word::And), ..*token } }
        };
        kept.extend(inside.iter().map(joined).chain([after[0]]));
        group_bracket = Some(bracket);
    }
    Ok(kept)
}

/// A sentence with no marks. Commas part crossings if some part has several people, and otherwise join them.
fn parse_groups<'a>(
    sentence: &[Token<'a>],
    emit: &mut impl FnMut(Clause<'a>) -> Result<(), Fault<'a>>,
) -> Result<(), Fault<'a>> {
    let note = sentence.iter().position(|token| matches!(word(token), Some(Word::Colon | Word::Note)));
    let (groups, note) = sentence.split_at(note.unwrap_or(sentence.len()));
    let spaced_unit = |token: &&Token| has_unit(token) && token.text.contains(' ');
    if let Some(unclear) = note.first().filter(|_| !is_note(note)).or(groups.iter().find(spaced_unit)) {
        return Err(fault(unclear.text, "leaves it unclear who crosses"));
    }
    let parts = groups
        .split(|token| matches!(word(token), Some(Word::Comma | Word::Close)))
        .filter(|part| !part.is_empty());
    let people = |part: &[Token<'a>]| part.iter().copied().filter(is_person).collect::<Vec<_>>();
    // In "A, B and C", only the last part has several.
    let is_list = |(index, part): (usize, &[Token<'a>])| {
        people(part).len() == 1
            || index > 0 && part.iter().any(|token| token.text.eq_ignore_ascii_case("and"))
    };
    let bracketed = groups.iter().any(|token| word(token) == Some(Word::Close));
    if !bracketed
        && parts.clone().enumerate().all(is_list)
        && parts.clone().rev().skip(1).all(|part| people(part).len() == 1)
    {
        return emit(Clause { people: people(groups), ..Clause::default() });
    }
    parts.into_iter().try_for_each(|part| emit(Clause { people: people(part), ..Clause::default() }))
}

/// Where in a clause the next token falls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Among the people, before or after a leading mark.
    Group,
    /// Just after the mark that follows the people.
    Marked,
    /// Among the people after "with" or "takes".
    Company,
    /// After a comma or a duration, where only more notes or a new clause may come.
    Done,
}

/// A sentence with marks, each of which belongs to one crossing.
fn parse_clauses<'a>(
    sentence: &[Token<'a>],
    emit: &mut impl FnMut(Clause<'a>) -> Result<(), Fault<'a>>,
) -> Result<(), Fault<'a>> {
    let after_last_mark = sentence.iter().rposition(is_mark).map_or(0, |last| last + 1);
    // If the last arrow has a duration, all have: `1 2 -> 2 1 <- 1`.
    let arrows_have_durations = sentence.get(after_last_mark).is_some_and(is_number);
    let (mut clause, mut stage) = (Clause::default(), Stage::Group);
    let mut held: Option<Clause> = None;
    let mut finish = |clause: Clause<'a>, near: &Token<'a>| {
        if clause.people.is_empty() || clause.mark.is_none() {
            return Err(fault(clause.people.first().unwrap_or(near).text, "is not part of a whole crossing"));
        }
        match &mut held {
            Some(held)
                if matches!(clause.mark, Some((Word::Chevron(_), false)))
                    && held.mark == clause.mark
                    && clause.people.len() == 1 =>
            {
                held.people.extend(clause.people);
                Ok(())
            }
            _ => held.replace(clause).map_or(Ok(()), &mut *emit),
        }
    };
    for (index, token) in sentence.iter().enumerate() {
        let before = index.checked_sub(1).and_then(|before| word(&sentence[before]));
        let next = sentence.get(index + 1).and_then(word);
        let leads = matches!(clause.mark, Some((_, true)));
        let unclear = || Err(fault(token.text, "leaves it unclear who crosses, or which way"));
        match word(token) {
            None if stage == Stage::Company && has_unit(token) && before == Some(Word::Takes) => {
                return unclear();
            }
            None if matches!(stage, Stage::Group | Stage::Company) => clause.people.push(*token),
            None => {
                let after_arrow = matches!(before, Some(Word::Arrow(_)));
                let beside_note = matches!(before, Some(Word::Note | Word::Colon | Word::Takes))
                    || next == Some(Word::Note);
                let ends = index >= after_last_mark || next == Some(Word::Comma);
                if is_number(token)
                    && (beside_note
                        || after_arrow && arrows_have_durations
                        || has_unit(token) && (ends || stage == Stage::Marked))
                {
                    stage = Stage::Done;
                } else if is_number(token) && after_arrow && ends {
                    return unclear();
                } else {
                    finish(
                        std::mem::replace(&mut clause, Clause { people: vec![*token], ..Clause::default() }),
                        token,
                    )?;
                    stage = Stage::Group;
                }
            }
            Some(Word::Takes) if stage != Stage::Group && stage != Stage::Company => stage = Stage::Done,
            Some(mark) if is_mark(token) => {
                let is_way = matches!(mark, Word::Way(_))
                    && matches!(clause.mark, Some((Word::Verb(_) | Word::Takes | Word::Way(_), _)));
                let has_people = !clause.people.is_empty();
                if leads && has_people && (!is_way || stage == Stage::Done || before == Some(Word::Comma)) {
                    let symbols = |mark| matches!(mark, Word::Sign(_) | Word::Arrow(_) | Word::Chevron(_));
                    if clause.mark.is_some_and(|(first, _)| symbols(first) != symbols(mark)) {
                        return unclear();
                    }
                    finish(std::mem::take(&mut clause), token)?;
                } else if clause.mark.is_some() && (!is_way || stage == Stage::Done) {
                    // In "A returns -> 1 min", the arrow only points at the duration.
                    if mark == Word::Arrow(Direction::Over)
                        && matches!(clause.mark, Some((Word::Verb(_) | Word::Takes | Word::Way(_), false)))
                        && sentence.get(index + 1).is_some_and(is_number)
                    {
                        continue;
                    }
                    return unclear();
                } else if has_people && matches!(mark, Word::Sign(_)) {
                    return unclear();
                }
                let direction = match mark {
                    Word::Arrow(way) | Word::Chevron(way) | Word::Sign(way) => Some(way),
                    Word::Verb(way) | Word::Way(way) => way,
                    _ => None,
                };
                if clause.direction.zip(direction).is_some_and(|(old, new)| old != new) {
                    return unclear();
                }
                clause.direction = clause.direction.or(direction);
                clause.mark.get_or_insert((mark, clause.people.is_empty()));
                stage = match mark {
                    _ if clause.people.is_empty() => Stage::Group,
                    Word::Takes if sentence.get(index + 1).is_some_and(is_person) => Stage::Company,
                    _ => Stage::Marked,
                };
            }
            Some(Word::With) if stage == Stage::Marked => stage = Stage::Company,
            Some(Word::With | Word::Close) | Some(Word::And) if stage != Stage::Marked => {}
            // In `AB, A, CD ->` the commas could part crossings or join people.
            Some(Word::Comma) if stage == Stage::Group => {
                if index >= 2
                    && (is_person(&sentence[index - 2]) || word(&sentence[index - 2]) == Some(Word::And))
                    && !next.is_some_and(|_| is_mark(&sentence[index + 1]))
                {
                    return unclear();
                }
            }
            Some(Word::Colon) if clause.people.is_empty() => {}
            Some(Word::Colon)
                if stage == Stage::Group && next.is_some_and(|_| is_mark(&sentence[index + 1])) => {}
            Some(_) if stage == Stage::Group && !leads => return unclear(),
            Some(_) => stage = Stage::Done,
        }
    }
    finish(clause, &sentence[sentence.len() - 1])?;
    held.map_or(Ok(()), emit)
}
