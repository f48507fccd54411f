//! Picks the stretches of a sentence that state crossings, and has the grammar read them.

use crate::Direction;
use crate::read::answer::grammar::{Clause, Statement, parse_line};
use crate::read::answer::tokens::Token;
use crate::read::answer::vocabulary::Word;

/// A crossing that the grammar has read, kept until it is known whether it is part of the answer.
pub(super) struct Crossing<'a> {
    /// Empty for "everyone crosses together".
    pub(super) people: Vec<Token<'a>>,
    pub(super) direction: Option<Direction>,
    pub(super) marked: bool,
    pub(super) timed_arrow: bool,
    /// Where it starts.
    pub(super) text: &'a str,
}

impl Crossing<'_> {
    pub(super) fn is_back(&self) -> bool {
        self.direction == Some(Direction::Back)
    }
}

/// The crossings in `tokens`, if the grammar reads all of them.
pub(super) fn parse<'a>(tokens: &[Token<'a>]) -> Option<Vec<Crossing<'a>>> {
    let mut crossings = Vec::new();
    let mut keep = |statement: Statement<'_, 'a>| {
        if let Statement::Crossing(Clause { people, direction, marked, timed_arrow, .. }) = statement {
            crossings.push(Crossing {
                people: people.to_vec(),
                direction,
                marked,
                timed_arrow,
                text: people[0].text,
            });
        }
        Ok(())
    };
    let is_read = !tokens.iter().any(|token| token.is(Word::Other)) && parse_line(tokens, &mut keep).is_ok();
    Some(crossings).filter(|crossings| is_read && !crossings.is_empty())
}

/// A whole schedule in some notation, amid other words: "so the order is AB, A, CD, B, AB, which is best".
pub(super) fn in_notation<'a>(sentence: &[Token<'a>]) -> Option<Vec<Crossing<'a>>> {
    let stretches = sentence.split_inclusive(|token| token.is(Word::Other));
    let mut schedules = stretches.rev().filter_map(schedule_in);
    let last = schedules.next()?;
    let is_a_choice = schedules.next().is_some() && sentence.iter().any(|token| token.text == "or");
    (!is_a_choice).then_some(last)
}

/// `stretch` is known words, up to the next that is not.
fn schedule_in<'a>(stretch: &[Token<'a>]) -> Option<Vec<Crossing<'a>>> {
    // With a capital, that word may be someone whom we do not know.
    if stretch.last().is_some_and(|last| last.is(Word::Other) && last.text.starts_with(char::is_uppercase)) {
        return None;
    }
    let start =
        stretch.iter().position(|token| token.is_person() || token.is_symbol() || token.is(Word::Open))?;
    let end =
        stretch.iter().rposition(|token| token.is_person() || token.is_mark() || token.is(Word::Close))?;
    let stretch = stretch.get(start..=end)?;
    let crossings = parse(stretch).or_else(|| parse(&with_arrows_as_stops(stretch)?))?;
    // A list of pairs, or of people and their times, has no smaller group that comes back.
    let turns_back = matches!(&crossings[..], [over, back, _, ..] if back.people.len() < over.people.len());
    let is_strict = stretch.iter().take(2).all(|token| token.text == "[");
    (is_strict || turns_back && !stretch.iter().any(is_verb)).then_some(crossings)
}

/// In `AB → A → CD`, the arrows mean "then".
fn with_arrows_as_stops<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let stop = |&token: &Token<'a>| match token.word() {
        Some(Word::Arrow(Direction::Over)) => Some(token.taken_as(Word::Stop)),
        Some(Word::Arrow(Direction::Back)) => None,
        _ => Some(token),
    };
    tokens.iter().map(stop).collect()
}

pub(super) fn is_name(token: &Token) -> bool {
    token.is_person() && !token.is_number()
}

pub(super) fn is_verb(token: &Token) -> bool {
    matches!(token.word(), Some(Word::Verb(_)))
}

/// How many tokens at the start are people who go by the same kind of name, and what joins them.
pub(super) fn group_length(tokens: &[Token]) -> usize {
    let Some(first) = tokens.first().filter(|token| token.is_person()) else { return 0 };
    let mut length = 1;
    loop {
        let joins =
            tokens[length..].iter().take(2).take_while(|token| token.is(Word::Comma) || token.is(Word::And));
        let next = length + joins.count();
        let is_alike =
            |token: &Token| token.is_number() == first.is_number() && token.has_unit() == first.has_unit();
        if !tokens.get(next).is_some_and(|token| token.is_person() && is_alike(token)) {
            return length;
        }
        length = next + 1;
    }
}

/// The crossings that clauses of a sentence with no asides state: "then A returns", but not "when A returns".
///
/// In a step of a list, which is `bare_is_enough`, people alone can be a crossing.
pub(super) fn in_clauses<'a>(tokens: &[Token<'a>], bare_is_enough: bool) -> Vec<Crossing<'a>> {
    let (mut crossings, mut start) = (Vec::new(), 0);
    while start < tokens.len() {
        let (before, rest) = tokens.split_at(start);
        let (clause, after) = rest.split_at(clause_length(rest, start == 0));
        if ends_clause(before, !crossings.is_empty())
            && is_stated(clause, after.first(), bare_is_enough && start == 0)
        {
            crossings.extend(parse(clause).unwrap_or_default());
            crossings.extend(escort_returns(clause, after).unwrap_or_default());
        }
        start += clause.len().max(1);
    }
    crossings
}

/// The second crossing of "A takes C across and returns".
fn escort_returns<'a>(clause: &[Token<'a>], after: &[Token<'a>]) -> Option<Vec<Crossing<'a>>> {
    let ([escort, verb, company @ ..], [and, rest @ ..]) = (clause, after) else { return None };
    let (marks, rest) = rest.split_at(rest.iter().take(3).take_while(|token| token.is_mark()).count());
    let escorts = is_name(escort) && verb.is_mark() && company.iter().any(Token::is_person);
    let is_alone = !rest.first().is_some_and(|next| next.is_person() || next.is(Word::With));
    let subject = Token { text: marks.first()?.text, ..*escort };
    let crossings = parse(&[&[subject], marks].concat())?;
    (escorts && and.text.starts_with("and") && is_alone && crossings[0].is_back()).then_some(crossings)
}

/// Whether a new clause can start after `tokens`.
fn ends_clause(tokens: &[Token], has_crossing: bool) -> bool {
    match tokens {
        [] => true,
        // "A-B cross" is not B alone.
        [.., name, dash] if dash.is(Word::Dash) && is_name(name) => has_crossing,
        // "Eve and B cross" has someone whom we do not know.
        [.., other, and] if other.is(Word::Other) && and.is(Word::And) => {
            has_crossing && other.text.starts_with(char::is_lowercase)
        }
        [.., last] => last.is_punctuation() || last.is(Word::Stop) || last.is(Word::Is) || last.is_symbol(),
    }
}

/// Whether something with the outline of a crossing is meant as one, given the token after it.
fn is_stated(clause: &[Token], next: Option<&Token>, bare_is_enough: bool) -> bool {
    let has_verb = clause.iter().any(|token| token.word().is_some_and(Word::is_verb));
    match next {
        // "Return: 2 minutes".
        _ if clause.last().is_some_and(Token::has_spaced_unit) => false,
        // "A and B cross again is too slow", "A returns or B does".
        Some(next) if next.is(Word::Is) || next.text == "or" => false,
        _ if has_verb => true,
        // "A back on the near side", "3 → 4".
        _ if next.is_some_and(|next| next.is(Word::Other)) || clause.iter().any(Token::is_number) => false,
        _ => bare_is_enough || clause.iter().any(|token| token.word().and_then(Word::direction).is_some()),
    }
}

/// How many tokens at the start have the outline of one crossing: marks, people, marks, and any company.
fn clause_length(tokens: &[Token], arrow_may_lead: bool) -> usize {
    let word = |at: usize| tokens.get(at).and_then(Token::word);
    let is_verbal = |at: usize| word(at).is_some_and(|word| word.is_verb() || matches!(word, Word::Way(_)));
    let is_arrow = |at: usize| matches!(word(at), Some(Word::Arrow(_)));
    let lead = (0..4).take_while(|&at| is_verbal(at) || at == 0 && arrow_may_lead && is_arrow(0)).count();
    let people = lead + usize::from(lead > 0 && matches!(word(lead), Some(Word::Colon | Word::Dash)));
    let mut end = people + group_length(&tokens[people..]);
    if end == people {
        return 0;
    }
    if lead == 0 && is_arrow(end) && !tokens.get(end + 1).is_some_and(is_name) {
        return end + 1;
    }
    while is_verbal(end) || word(end) == Some(Word::With) && group_length(&tokens[end + 1..]) > 0 {
        end += 1;
        if matches!(word(end - 1), Some(Word::With | Word::Takes)) {
            end += company_length(&tokens[end..]);
        }
    }
    end
}

/// How many tokens after "with" or "takes" go along. In "A goes with B, A returns", the comma ends them.
fn company_length(tokens: &[Token]) -> usize {
    let (group, after) = tokens.split_at(group_length(tokens));
    if !after.first().and_then(Token::word).is_some_and(Word::is_verb) {
        return group.len();
    }
    group.iter().position(|token| token.is(Word::Comma)).unwrap_or(group.len().min(1))
}
