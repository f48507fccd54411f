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
    sentence.split_inclusive(|token| token.is(Word::Other)).rev().find_map(|mut stretch| {
        if let [known @ .., other] = stretch
            && other.is(Word::Other)
        {
            // What follows must be words, and not someone whom we do not know.
            stretch = (!other.text.starts_with(char::is_uppercase)).then_some(known)?;
        }
        let start =
            stretch.iter().position(|token| token.is_person() || token.is_mark() || token.is(Word::Open))?;
        let end = stretch
            .iter()
            .rposition(|token| token.is_person() || token.is_mark() || token.is(Word::Close))?;
        let stretch = stretch.get(start..=end)?;
        let crossings = parse(stretch).or_else(|| parse(&with_arrows_as_stops(stretch)?))?;
        // A list of pairs, or of people and their times, has no smaller group that comes back.
        let turns_back =
            matches!(&crossings[..], [over, back, _, ..] if back.people.len() < over.people.len());
        let is_strict = stretch.iter().take(2).all(|token| token.text == "[");
        (is_strict || turns_back && !stretch.iter().any(is_verb)).then_some(crossings)
    })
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

pub(super) fn is_verb(token: &Token) -> bool {
    matches!(token.word(), Some(Word::Verb(_)))
}

/// The sentence without what only describes: asides in brackets, "A, the fastest, returns", "takes the torch and".
pub(super) fn without_asides<'a>(sentence: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut kept: Vec<Token> = Vec::new();
    let mut rest = sentence;
    while let [token, after @ ..] = rest {
        let follows_person = kept.last().is_some_and(Token::is_person);
        let verb_at = |at: usize| after.get(at).and_then(Token::word).is_some_and(Word::is_verb);
        let skipped = match token.word() {
            Some(Word::Open) => {
                let mut depth = 1;
                let close = after.iter().position(|token| token.nest(&mut depth) == 0).unwrap_or(after.len());
                let is_group = close < after.len() && close > 0 && group_length(after) == close;
                // A number in brackets is a duration, or before a name the number of a step.
                let is_note = close == 1
                    && after[0].is_number()
                    && (after.get(2).is_some_and(Token::is_person)
                        || kept.last().is_some_and(Token::is_mark));
                if is_group && !is_note && !follows_person && !kept.last().is_some_and(Token::is_mark) {
                    if kept.last().is_some_and(|token| token.is(Word::Other)) {
                        kept.push(token.taken_as(Word::Comma));
                    }
                    kept.extend(&after[..close]);
                }
                close + 2
            }
            Some(Word::Comma) if after.first().is_some_and(|next| next.is(Word::With)) => 1,
            Some(Word::Comma)
                if follows_person && verb_at(0) && !after.get(1).is_some_and(Token::is_person) =>
            {
                1
            }
            Some(Word::Comma)
                if follows_person
                    && after
                        .first()
                        .is_some_and(|next| !next.is_person() && !next.is_mark() && !next.is(Word::And)) =>
            {
                let end = after.iter().take(20).position(|token| token.is(Word::Comma));
                end.filter(|&end| verb_at(end + 1)).map_or(0, |end| end + 2)
            }
            Some(Word::Takes) if after.first().is_some_and(|next| next.is(Word::And)) && verb_at(1) => 2,
            Some(Word::Stop) if follows_person && token.text == "then" && verb_at(0) => 1,
            _ => 0,
        };
        kept.extend((skipped == 0).then_some(*token));
        rest = rest.get(skipped.max(1)..).unwrap_or_default();
    }
    kept
}

/// How many tokens at the start are people who go by the same kind of name, and what joins them.
fn group_length(tokens: &[Token]) -> usize {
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
    let (mut crossings, mut start, mut last_end) = (Vec::new(), 0, 0);
    while start < tokens.len() {
        let length = clause_length(&tokens[start..], start == 0);
        let (before, clause, next) =
            (&tokens[..start], &tokens[start..start + length], tokens.get(start + length));
        let starts_clause = match before {
            [] => true,
            [.., person, dash] if dash.is(Word::Dash) && person.is_person() && !person.is_number() => {
                start - 1 == last_end
            }
            // "Eve and B cross" has someone whom we do not know.
            [.., other, and] if other.is(Word::Other) && and.is(Word::And) => {
                !crossings.is_empty() && other.text.starts_with(char::is_lowercase)
            }
            [.., last] => {
                last.is_punctuation() || last.is(Word::Stop) || last.is(Word::Is) || last.is_symbol()
            }
        };
        let has_verb = clause.iter().any(|token| token.word().is_some_and(Word::is_verb));
        let is_enough = match next.and_then(Token::word) {
            // "A and B cross again is too slow", "A back on the near side".
            Some(Word::Is) => false,
            Some(Word::Other) => has_verb && next.is_some_and(|next| next.text != "or"),
            _ if clause.iter().any(|token| token.is_number()) && !has_verb => false,
            _ => {
                clause.iter().any(|token| token.is_mark() && !token.is(Word::Way(None)))
                    || bare_is_enough && start == 0
            }
        };
        // In "Return: 2 minutes" nobody is named.
        let is_duration = clause.last().is_some_and(Token::has_spaced_unit);
        if starts_clause
            && is_enough
            && !is_duration
            && let Some(found) = parse(clause)
        {
            crossings.extend(found);
            last_end = start + length;
        }
        start += length.max(1);
    }
    crossings
}

/// How many tokens at the start have the outline of one crossing.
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
    if lead == 0 && is_arrow(end) && group_length(&tokens[end + 1..]) == 0
        || lead == 0 && is_arrow(end) && tokens[end + 1].is_number()
    {
        return end + 1;
    }
    while is_verbal(end) || word(end) == Some(Word::With) && group_length(&tokens[end + 1..]) > 0 {
        end += 1;
        if matches!(word(end - 1), Some(Word::With | Word::Takes)) {
            let company = &tokens[end..end + group_length(&tokens[end..])];
            // In "A goes with B, A returns", the comma ends the crossing.
            let runs_on = word(end + company.len()).is_some_and(Word::is_verb);
            let stop = company.iter().position(|token| token.is(Word::Comma)).or(Some(1)).filter(|_| runs_on);
            end += stop.unwrap_or(usize::MAX).min(company.len());
        }
    }
    end
}
