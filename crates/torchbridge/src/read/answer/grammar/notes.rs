//! The parts of a written schedule that are only about time, and are passed over.

use super::{Sentence, bracket};
use crate::Direction;
use crate::read::answer::tokens::{Fault, Token};
use crate::read::answer::vocabulary::Word;

/// Whether these tokens name nobody and mark no crossing.
fn is_note(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| {
        token.is_number()
            || token.is_punctuation()
            || matches!(
                token.word(),
                Some(Word::Note | Word::Is | Word::Takes | Word::Stop | Word::Open | Word::Close)
            )
    })
}

/// Whether a sentence is only about time: "Total: 17", "17 minutes", "3 min so far".
pub(super) fn is_remark(sentence: &[Token]) -> bool {
    let labelled = || sentence.len() == 1 || sentence.iter().any(|token| token.is(Word::Note));
    let opens = match sentence {
        [verb, time, ..] if verb.is(Word::Takes) => time.has_spaced_unit(),
        _ => sentence[0].is(Word::Note) || sentence[0].has_spaced_unit() && labelled(),
    };
    opens && is_note(sentence)
}

/// Whether a crossing is like `(1, 2) -> 2`, where the arrow may only point at the duration.
pub(super) fn has_timed_arrow(crossing: &[Token]) -> bool {
    let arrow = crossing.iter().position(|token| token.is(Word::Arrow(Direction::Over)));
    arrow.is_some_and(|arrow| crossing[arrow..].iter().any(Token::is_number))
        && !crossing.iter().any(|token| token.is(Word::Way(Some(Direction::Over))))
}

impl<'a> Sentence<'_, 'a> {
    /// In "A returns -> 1 min", the arrow says nothing of the direction.
    pub(super) fn points_at_duration(&self) -> bool {
        self.word(0) == Some(Word::Arrow(Direction::Over))
            && self.sees(1, |next| next.is_number() || next.is(Word::Note))
    }

    /// Takes a note in brackets. With no word or unit of time in it, it may hold only `most_bare` numbers.
    pub(super) fn aside(&mut self, most_bare: Option<usize>) -> bool {
        let Some((inside, _)) = bracket(&self.tokens[self.at..]) else { return false };
        let about_time = inside.iter().any(|token| token.is(Word::Note) || token.has_unit());
        let numbers = inside.iter().filter(|token| token.is_number()).count();
        let found = is_note(inside) && (about_time || most_bare.is_some_and(|most| numbers <= most));
        self.at += if found { inside.len() + 2 } else { 0 };
        found
    }

    /// Takes whatever follows a crossing and says nothing of who crosses. Gives whether it held a duration.
    pub(super) fn note(&mut self, arrows_lead: bool) -> Result<bool, Fault<'a>> {
        let (start, mut timed) = (self.at, false);
        let people_have_units = self.people.last().is_some_and(Token::has_unit);
        while let Some(token) = self.tokens.get(self.at) {
            let (before, is_last) = (self.word(-1), self.at >= self.marks_end);
            let after_own_arrow = self.at == start && self.sees(-1, Token::is_symbol);
            let adds = |ahead| self.marked && is_last && self.sees(ahead, |token| token.text == "+");
            let is_duration = match before {
                _ if !token.is_number() => false,
                _ if token.has_unit() && !people_have_units || self.word(1) == Some(Word::Note) => true,
                _ if after_own_arrow => self.arrows_are_timed,
                Some(Word::Note | Word::Is | Word::Takes) => true,
                // `1 - 2` could be two people, and in "1 returns: 5 and 10 cross", 5 is one.
                Some(Word::Colon | Word::Dash | Word::Arrow(_)) => {
                    let runs_on = self.sees(1, |next| next.is_number() || next.is(Word::And)) && !adds(1);
                    if runs_on || before == Some(Word::Dash) && !self.marked {
                        return self.unclear(self.at);
                    }
                    true
                }
                _ => timed && adds(-1) || self.at == start && self.marked && token.has_unit(),
            };
            let is_filling = token.is_punctuation()
                || token.is(Word::Note)
                || token.is(Word::Is) && before == Some(Word::Note)
                || token.is(Word::Takes) && self.sees(1, Token::is_number)
                || !arrows_lead && self.marked && self.points_at_duration();
            let could_be_group = before == Some(Word::Comma) || after_own_arrow && !self.arrows_are_timed;
            if is_duration || is_filling {
                self.at += 1;
            } else if !self.aside((self.marked && !could_be_group).then_some(usize::MAX)) {
                break;
            }
            timed |= !is_filling;
        }
        // "Ann:" is a heading.
        if self.word(-1) == Some(Word::Colon) && !self.marked {
            return self.unclear(self.at - 1);
        }
        Ok(timed)
    }
}
