//! The grammar of a written schedule. Every token must fit it, so nothing is half-read.
//!
//! ```text
//! line     = sentence { stop sentence }
//! sentence = "impossible" | note | "(" line ")" | crossing { crossing }
//! crossing = [mark] group [mark] [note]                  +{1,2}     A and B cross in 2 minutes
//! mark     = arrow | sign | verb { way } ["with" group]  ->         goes back with A
//! group    = person { ["and" | ","] person } | "(" group ")"
//! note     = { time word | duration | punctuation }      : 2 min (3 so far)
//! ```
//!
//! Commas join single people, as in `A, B and C`, and otherwise part crossings, as in `AB, A, CD`.

mod notes;

use notes::{has_timed_arrow, is_remark};

use super::tokens::{Fault, Token, fault};
use super::vocabulary::Word;
use crate::read::too_deep;
use crate::{Direction, limits};

/// What one sentence, or one part of it, says.
pub(super) enum Statement<'t, 'a> {
    Impossible(&'a str),
    Crossing(Clause<'t, 'a>),
}

/// One crossing as written.
pub(super) struct Clause<'t, 'a> {
    /// Never empty.
    pub(super) people: &'t [Token<'a>],
    pub(super) direction: Option<Direction>,
    /// Whether an arrow, a sign or a verb shows that it is a crossing.
    pub(super) marked: bool,
    /// Whether a duration follows it.
    pub(super) timed: bool,
    /// Whether an arrow leads from it to its duration, and no word says that it goes over.
    pub(super) timed_arrow: bool,
}

type Emit<'e, 'a> = &'e mut dyn FnMut(Statement<'_, 'a>) -> Result<(), Fault<'a>>;

/// Hands each statement of a line to `emit`.
pub(super) fn parse_line<'a>(tokens: &[Token<'a>], emit: Emit<'_, 'a>) -> Result<(), Fault<'a>> {
    let mut depth = 0;
    if let Some(deep) = tokens.iter().find(|token| token.nest(&mut depth) > limits::NESTING) {
        return Err((too_deep(), deep.text));
    }
    let mut depth = 0;
    for sentence in tokens.split(|token| token.nest(&mut depth) == 0 && token.is(Word::Stop)) {
        let start = sentence.iter().position(|token| !token.is_punctuation() && !token.is(Word::Is));
        let introduced = sentence[..start.unwrap_or(0)].iter().any(|token| token.is(Word::Is));
        let end = sentence.iter().rposition(|token| !token.is(Word::Comma));
        let Some(sentence) = start.zip(end).map(|(start, end)| &sentence[start..=end]) else { continue };
        match (sentence, bracket(sentence)) {
            ([claim], _) if claim.is(Word::Impossible) => emit(Statement::Impossible(claim.text))?,
            ([total], _) if introduced && total.is_number() => {}
            (_, Some((inside, []))) => parse_line(inside, emit)?,
            _ if is_remark(sentence) => {}
            _ => Sentence::new(sentence).crossings(emit)?,
        }
    }
    Ok(())
}

/// What is inside the bracket that `tokens` start with, and what follows it.
fn bracket<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
    let mut depth = 0;
    let close = tokens.iter().position(|token| token.nest(&mut depth) == 0).filter(|&close| close > 0)?;
    Some((&tokens[1..close], &tokens[close + 1..]))
}

/// A run of people with no comma in it, or a group in brackets.
struct Part {
    /// Where its people end in [`Sentence::people`].
    end: usize,
    /// Whether it could be an item of a list such as `A, B and C`: any item, or only the last.
    item: bool,
    last_item: bool,
}

struct Sentence<'t, 'a> {
    tokens: &'t [Token<'a>],
    at: usize,
    /// No mark lies at or after this place.
    marks_end: usize,
    /// If the last arrow has a duration, all have: `1 2 -> 2 1 <- 1`.
    arrows_are_timed: bool,
    // The crossing in hand.
    people: Vec<Token<'a>>,
    direction: Option<Direction>,
    marked: bool,
}

impl<'t, 'a> Sentence<'t, 'a> {
    fn new(tokens: &'t [Token<'a>]) -> Self {
        let marks_end = tokens.iter().rposition(Token::is_mark).map_or(0, |last| last + 1);
        let after_marks = tokens[marks_end..].iter().find(|token| !token.is(Word::Open));
        let arrows_are_timed = after_marks.is_some_and(Token::is_number);
        Self {
            tokens,
            at: 0,
            marks_end,
            arrows_are_timed,
            people: Vec::new(),
            direction: None,
            marked: false,
        }
    }

    /// Whether the token `ahead` places on passes `test`. The last one taken is at -1.
    fn sees(&self, ahead: isize, test: impl Fn(&Token<'a>) -> bool) -> bool {
        self.at.checked_add_signed(ahead).and_then(|at| self.tokens.get(at)).is_some_and(test)
    }

    fn word(&self, ahead: isize) -> Option<Word> {
        self.tokens.get(self.at.checked_add_signed(ahead)?)?.word()
    }

    fn take(&mut self, word: Word) -> bool {
        let found = self.word(0) == Some(word);
        self.at += usize::from(found);
        found
    }

    fn unclear<T>(&self, at: usize) -> Result<T, Fault<'a>> {
        let at = at.min(self.tokens.len() - 1);
        let token = self.tokens[at];
        Err(match token.word() {
            Some(Word::Open) if bracket(&self.tokens[at..]).is_none() => fault(token.text, "is never closed"),
            _ => fault(token.text, "leaves it unclear who crosses, or which way"),
        })
    }

    fn crossings(mut self, emit: Emit<'_, 'a>) -> Result<(), Fault<'a>> {
        let mut may_lead = true;
        while self.at < self.tokens.len() {
            let start = self.at;
            let parted = start == 0 || self.word(-1) == Some(Word::Comma);
            (self.direction, self.marked) = (None, false);
            self.people.clear();
            let leads = may_lead && self.leading_mark()?;
            let ends = self.groups()?;
            let mut first = 0;
            for &end in &ends[..ends.len() - 1] {
                if leads || !parted {
                    return self.unclear(start);
                }
                let people = &self.people[std::mem::replace(&mut first, end)..end];
                emit(Statement::Crossing(Clause {
                    people,
                    direction: None,
                    marked: false,
                    timed: false,
                    timed_arrow: false,
                }))?;
            }
            self.trailing_mark(leads)?;
            let before_note = self.at;
            let timed = self.note(leads && self.tokens[start].is_symbol())?;
            // Only punctuation, a note or a symbol shows where one crossing ends and the next begins.
            let ends_clearly = self.at == self.tokens.len()
                || self.word(-1) == Some(Word::Comma)
                || self.marked
                    && (self.at > before_note
                        || self.sees(-1, Token::is_symbol)
                        || self.sees(0, Token::is_symbol));
            if !ends_clearly || !self.marked && !parted {
                return self.unclear(if ends_clearly { start } else { self.at });
            }
            let (people, direction, marked) = (&self.people[first..], self.direction, self.marked);
            let timed_arrow = !leads && has_timed_arrow(&self.tokens[start..self.at]);
            emit(Statement::Crossing(Clause { people, direction, marked, timed, timed_arrow }))?;
            may_lead = leads;
        }
        Ok(())
    }

    /// Takes the next token if it is a mark that `wanted` accepts. All the marks of a crossing must agree.
    fn mark(&mut self, wanted: fn(Word) -> bool) -> Result<bool, Fault<'a>> {
        let Some(word) = self.word(0).filter(|&word| wanted(word)) else { return Ok(false) };
        if self.direction.zip(word.direction()).is_some_and(|(old, new)| old != new) {
            return self.unclear(self.at);
        }
        (self.direction, self.marked) = (self.direction.or(word.direction()), true);
        self.at += 1;
        Ok(true)
    }

    fn ways(&mut self) -> Result<bool, Fault<'a>> {
        let start = self.at;
        while self.mark(|word| matches!(word, Word::Way(_)))? {}
        Ok(self.at > start)
    }

    fn leading_mark(&mut self) -> Result<bool, Fault<'a>> {
        let start = self.at;
        let leads = self.mark(Word::is_symbol)? || self.mark(Word::is_verb)? | self.ways()?;
        // "Across: B" may list who is there, and "takes 2" may be a duration.
        let is_vague = matches!(self.word(-1), Some(Word::Way(None)) if self.at == start + 1)
            || self.word(-1) == Some(Word::Takes) && self.at >= self.marks_end;
        if leads && is_vague {
            return self.unclear(start);
        }
        if leads && !self.take(Word::Colon) {
            self.take(Word::Dash);
        }
        Ok(leads)
    }

    fn trailing_mark(&mut self, leads: bool) -> Result<(), Fault<'a>> {
        if !leads && self.sees(0, Token::is_punctuation) && self.sees(1, Token::is_mark) {
            self.at += 1;
        }
        if let Some(chevron @ Word::Chevron(_)) = self.word(0).filter(|_| !leads) {
            self.mark(Word::is_symbol)?;
            while self.sees(0, Token::is_person) && self.word(1) == Some(chevron) {
                self.people.push(self.tokens[self.at]);
                self.at += 2;
            }
            return Ok(());
        }
        if !leads && self.mark(|word| matches!(word, Word::Arrow(_)))? {
            return self.ways().map(drop);
        }
        let (start, takes) = (self.at, self.word(0) == Some(Word::Takes));
        self.mark(Word::is_verb)?;
        let mut escorts = takes && self.company()?;
        escorts |= self.ways()?;
        if self.at > start && self.take(Word::With) && !self.company()? {
            return self.unclear(self.at - 1);
        }
        // "A takes the torch" is no crossing.
        if takes && !escorts {
            return self.unclear(start);
        }
        self.ways()?;
        if !leads && self.at > start && !self.points_at_duration() {
            self.mark(|word| matches!(word, Word::Arrow(_)))?;
        }
        Ok(())
    }

    /// Whether the token `ahead` places on could join the people so far. After `1 2`, `2 min` is a duration.
    fn joins(&self, ahead: isize) -> bool {
        let alike = |token: &Token| self.people.last().is_none_or(|last| last.has_unit() == token.has_unit());
        self.sees(ahead, |token| token.is_person() && alike(token))
    }

    /// Takes the people after "with" or "takes", if there are any.
    fn company(&mut self) -> Result<bool, Fault<'a>> {
        let found = self.joins(0);
        // In "A goes with B, A returns", the comma ends the crossing.
        let next_mark =
            self.tokens[self.at..self.marks_end.max(self.at)].iter().find(|token| token.is_mark());
        if found && next_mark.is_some_and(|mark| !matches!(mark.word(), Some(Word::Way(_)))) {
            self.part()?;
        } else if found && self.groups()?.len() > 1 {
            return self.unclear(self.at - 1);
        }
        Ok(found)
    }

    /// Takes one group, or several that commas or brackets part, and gives where each ends in `people`.
    fn groups(&mut self) -> Result<Vec<usize>, Fault<'a>> {
        let mut parts = vec![self.part()?];
        loop {
            let comma = self.word(0) == Some(Word::Comma);
            let gap = isize::from(comma) + isize::from(comma && self.word(1) == Some(Word::And));
            let opens = self.word(gap) == Some(Word::Open) && (comma || self.word(-1) == Some(Word::Close));
            if !(opens || comma && self.joins(gap)) {
                break;
            }
            self.at += gap as usize;
            parts.push(self.part()?);
        }
        let is_list =
            parts.iter().rev().enumerate().all(|(back, part)| part.item || back == 0 && part.last_item);
        Ok(if is_list { vec![self.people.len()] } else { parts.iter().map(|part| part.end).collect() })
    }

    fn is_lone_in_brackets(&self, ahead: isize) -> bool {
        self.word(ahead) == Some(Word::Open)
            && self.joins(ahead + 1)
            && self.word(ahead + 2) == Some(Word::Close)
    }

    fn part(&mut self) -> Result<Part, Fault<'a>> {
        let (start, first) = (self.at, self.people.len());
        if let Some((inside, _)) = bracket(&self.tokens[start..]) {
            let belongs = |token: &Token| token.is_person() || token.is(Word::And) || token.is(Word::Comma);
            self.people.extend(inside.iter().filter(|token| token.is_person()));
            if self.people.len() == first || !inside.iter().all(belongs) {
                return self.unclear(start + 1 + inside.iter().take_while(|token| belongs(token)).count());
            }
            self.at += inside.len() + 2;
            // `(1) & (2)` is one group.
            while inside.len() == 1 && self.word(0) == Some(Word::And) && self.is_lone_in_brackets(1) {
                self.people.push(self.tokens[self.at + 2]);
                self.at += 4;
            }
            // In `{1,2} (2)`, the other kind of bracket holds a duration.
            self.aside(self.sees(0, |next| next.text != self.tokens[start].text).then_some(2));
            return Ok(Part { end: self.people.len(), item: false, last_item: false });
        }
        if !self.sees(0, Token::is_person) {
            return self.unclear(start);
        }
        let mut says_and = false;
        loop {
            self.people.push(self.tokens[self.at]);
            self.at += 1;
            self.aside(Some(1));
            if matches!(self.word(0), Some(Word::And | Word::With)) && self.joins(1) {
                says_and |= self.tokens[self.at].text != "+";
                self.at += 1;
            } else if !self.joins(0) {
                let end = self.people.len();
                return Ok(Part { end, item: end - first == 1, last_item: says_and });
            }
        }
    }
}
