//! Two tokens have two meanings. A number is a person or a duration, and an arrow is a direction or "then".
//!
//! Each sentence settles them before the grammar sees it.

use super::lexer::Lexer;
use super::tokens::Token;
use super::vocabulary::Word::*;
use crate::Direction;

pub(super) fn settle(lexer: &Lexer, tokens: &mut [Token]) {
    join_chevrons(tokens);
    if arrows_mean_then(tokens) {
        for at in 1..tokens.len() {
            if tokens[at - 1].is_arrow() && starts_group(&tokens[at..]) {
                tokens[at - 1].word = Then;
            }
        }
    }
    mark_sum(lexer, tokens);
    let mut context = Context::new(lexer, tokens);
    for at in 0..tokens.len() {
        let spot = Spot { before: &tokens[..at], number: tokens[at], after: &tokens[at + 1..] };
        if tokens[at].is_number() && context.is_duration(spot) {
            tokens[at].word = Duration;
        }
        context.pass(&tokens[at]);
    }
}

/// In `1>> 2>> 1<<`, each person has an arrow, and those that point one way cross together.
fn join_chevrons(tokens: &mut [Token]) {
    for at in 2..tokens.len() {
        let [first, person, second] = [tokens[at - 2], tokens[at - 1], tokens[at]];
        if [">>", "<<"].contains(&first.text) && person.is_person() && second.text == first.text {
            tokens[at - 2].word = And;
        }
    }
}

/// `2 + 1 + 10 = 13` has more terms than the bridge holds people, and so is a sum.
fn mark_sum(lexer: &Lexer, tokens: &mut [Token]) {
    let is_term = |pair: &&[Token]| matches!(pair, [term, plus] if term.is_number() && plus.text == "+");
    let pluses = tokens.chunks(2).take_while(is_term).count();
    let has_result = tokens.get(2 * pluses + 1).is_some_and(|equals| equals.text == "=");
    if pluses >= lexer.puzzle.seats().max(2) && has_result {
        tokens[0].word = Duration;
    }
}

/// Crossings alternate, so the arrows of `AB -> A -> CD` are no directions.
fn arrows_mean_then(tokens: &[Token]) -> bool {
    let after_arrows = || (1..tokens.len()).filter(|&at| tokens[at - 1].is_arrow()).map(|at| &tokens[at..]);
    let has_names = after_arrows().any(|rest| rest.iter().take(2).any(Token::is_name));
    after_arrows().filter(|rest| starts_group(rest)).count() >= 2
        && !tokens[0].is_arrow()
        && !tokens.iter().any(|token| token.is(Arrow(Direction::Back)))
        && (has_names || !ends_with_timed_arrow(tokens))
}

fn starts_group(tokens: &[Token]) -> bool {
    tokens.iter().find(|token| !token.is(Open)).is_some_and(|first| first.is_person() && !first.has_unit())
}

/// Whether one number follows the last arrow, as in `1,2 -> 2`. Then a number follows each arrow as its duration.
fn ends_with_timed_arrow(tokens: &[Token]) -> bool {
    let Some(last) = tokens.iter().rposition(Token::is_arrow) else { return false };
    let after = &tokens[last + 1..];
    let goes_on = matches!(after, [_, joint, next, ..] | [_, _, joint, next, ..]
        if matches!(joint.word, And | Comma) && next.is_number() && !next.has_unit());
    let follows_group =
        tokens.iter().find(|token| token.is_person() || token.is_arrow()).is_some_and(Token::is_person);
    follows_group && after.iter().find(|token| !token.is(Open)).is_some_and(Token::is_number) && !goes_on
}

/// A number, and the tokens on each side of it.
#[derive(Clone, Copy)]
struct Spot<'t, 'a> {
    before: &'t [Token<'a>],
    number: Token<'a>,
    after: &'t [Token<'a>],
}

impl<'a> Spot<'_, 'a> {
    /// The token so many places before it, counting from 1. Past the ends of the sentence it is a stop.
    fn back(&self, places: usize) -> Token<'a> {
        self.before.len().checked_sub(places).map_or(STOP, |at| self.before[at])
    }

    fn ahead(&self, places: usize) -> Token<'a> {
        self.after.get(places - 1).copied().unwrap_or(STOP)
    }

    fn joined_before(&self) -> Option<Token<'a>> {
        Some(self.back(2)).filter(|other| self.back(1).is(And) && other.is_person())
    }

    fn joined_after(&self) -> Option<Token<'a>> {
        Some(self.ahead(2)).filter(|other| self.ahead(1).is(And) && other.is_person())
    }
}

const STOP: Token = Token { word: Stop, text: "" };

/// What a sentence has shown so far of how it uses numbers.
struct Context<'l> {
    lexer: &'l Lexer<'l>,
    has_names: bool,
    has_timed_arrows: bool,
    follows_person: bool,
    /// Whether an arrow or a verb has come after a person.
    follows_crossing: bool,
}

impl<'l> Context<'l> {
    fn new(lexer: &'l Lexer, tokens: &[Token]) -> Self {
        Self {
            lexer,
            has_names: tokens.iter().any(Token::is_plain_name),
            has_timed_arrows: ends_with_timed_arrow(tokens),
            follows_person: false,
            follows_crossing: false,
        }
    }

    fn pass(&mut self, token: &Token) {
        self.follows_crossing |= self.follows_person && token.is_mark();
        self.follows_person |= token.is_person();
    }

    fn is_duration(&self, spot: Spot) -> bool {
        if spot.back(1).is(Person) || spot.ahead(1).is(Person) {
            false
        } else if self.has_names {
            !self.is_person_among_names(spot)
        } else {
            let is_in_step = spot.ahead(1).is_motion() || spot.joined_before().is_some();
            !is_in_step
                && (self.is_led_to(spot) || self.is_timing_bracket(spot) || self.stands_as_duration(spot))
        }
    }

    /// "Al + 5", "5 returns" and the 2 of `A B 2` may be people, though others go by name.
    fn is_person_among_names(&self, spot: Spot) -> bool {
        let partner = spot.joined_before().or(spot.joined_after().filter(|_| !spot.back(1).is(Time)));
        !spot.number.has_unit()
            && (partner.is_some_and(|partner| partner.is_name())
                || matches!(spot.ahead(1).word, Verb(_))
                || self.lexer.is_letter(&spot.back(1)) && spot.back(2).is_name())
    }

    /// Whether what comes before it leads to a duration.
    fn is_led_to(&self, spot: Spot) -> bool {
        // "1 returns: 5 and 10 cross".
        let starts_pair = spot.joined_after().is_some() && spot.ahead(1).text != "+";
        match (spot.back(2).word, spot.back(1).word) {
            // "in 2", "total: 3", `max(1`.
            (_, Time) | (Time, Colon | Is | Open) => true,
            // `13 + 2 = 15`, `max(1, 2)`.
            (Duration, And) => spot.back(1).text == "+",
            (Duration, Colon) => spot.back(1).text == "=" || self.follows_person && !starts_pair,
            (Duration, Comma) => spot.ahead(1).is(Close),
            (_, Arrow(_)) => self.has_timed_arrows,
            // `1+2 = 2`, "1 returns – 1".
            (_, Colon) => self.follows_person && !starts_pair,
            (_, Dash) => self.follows_crossing && !starts_pair,
            _ => false,
        }
    }

    /// `1 returns (1)`, `{1,2} (2)`, `1 2 (2 so far)`.
    fn is_timing_bracket(&self, spot: Spot) -> bool {
        let last = spot.back(2);
        let follows_step = last.is_number()
            || last.is(Duration)
            || last.is_mark() && self.follows_crossing
            || last.is(Close) && last.text != ")";
        let is_alone =
            spot.ahead(1).is(Close) && !spot.ahead(2).is_mark() || matches!(spot.ahead(1).word, Time | Link);
        spot.back(1).text == "(" && follows_step && is_alone
    }

    /// Whether its unit, its place or its size shows that it is a duration.
    fn stands_as_duration(&self, spot: Spot) -> bool {
        let previous = spot.back(1);
        let next = spot.ahead(1);
        // "2 minutes", but not the `20s 30s` of two people, or "1 min and 2 min cross".
        if spot.number.has_unit() && (spot.number.text.contains(char::is_whitespace) || self.follows_crossing)
        {
            return !spot.joined_after().is_some_and(|other| other.has_unit());
        }
        match (previous.word, next.word) {
            // "…, 3 so far", "1 and 2 cross 2".
            (_, Time | Link) | (Verb(_) | Way(_), Stop) if self.follows_crossing => true,
            // "so its 15".
            (Is | Link | Duration, Stop) => true,
            (Number(_) | Comma, _) | (_, And | Comma | Arrow(_)) => false,
            _ => self.lexer.is_past_everyone(&spot.number),
        }
    }
}
