//! Cuts one line of a written schedule into people, numbers and words.

use super::vocabulary::{DECORATION, SYMBOLS, Word, leading_phrase, leading_spare_phrase};
use crate::error::quoted;
use crate::words::commas;
use crate::{Direction, Error, Limit, PersonId, Puzzle, Result, Unit, WrittenTime, limits};

/// Starts the columns of `solve`'s table, which are for people to read.
pub(super) const COLUMN_RULE: char = '│';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Someone by name.
    Name(PersonId),
    /// Someone by time and letter, as in `1A`.
    Label(PersonId),
    /// Someone by time, or a duration, with its unit if it has one.
    Number(Option<Unit>),
    Word(Word),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn word(&self) -> Option<Word> {
        if let Kind::Word(word) = self.kind { Some(word) } else { None }
    }

    pub(super) fn is(&self, word: Word) -> bool {
        self.kind == Kind::Word(word)
    }

    /// Whether it could be someone. A number could be a duration too.
    pub(super) fn is_person(&self) -> bool {
        self.word().is_none()
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub(super) fn has_unit(&self) -> bool {
        matches!(self.kind, Kind::Number(Some(_)))
    }

    /// `2 min` is nearly always a duration, while `2min` is as likely a person.
    pub(super) fn has_spaced_unit(&self) -> bool {
        self.has_unit() && self.text.contains(char::is_whitespace)
    }

    pub(super) fn is_symbol(&self) -> bool {
        self.word().is_some_and(Word::is_symbol)
    }

    pub(super) fn is_mark(&self) -> bool {
        self.word().is_some_and(|word| word.is_symbol() || word.is_verb() || matches!(word, Word::Way(_)))
    }

    pub(super) fn is_punctuation(&self) -> bool {
        matches!(self.word(), Some(Word::Comma | Word::Colon | Word::Dash | Word::And))
    }

    /// Steps the `depth` of brackets past this token, and gives it.
    pub(super) fn nest(&self, depth: &mut usize) -> usize {
        *depth = (*depth + usize::from(self.is(Word::Open))).saturating_sub(self.is(Word::Close).into());
        *depth
    }

    /// The same text in another part.
    pub(super) fn taken_as(self, word: Word) -> Self {
        Self { kind: Kind::Word(word), ..self }
    }

    /// The time that a number stands for.
    pub(super) fn time(&self) -> Result<WrittenTime> {
        let time: WrittenTime = self.text[..number_length(self.text)].parse()?;
        Ok(if let Kind::Number(unit @ Some(_)) = self.kind { WrittenTime { unit, ..time } } else { time })
    }
}

/// What is wrong with a line, and the part of it to blame.
pub(super) type Fault<'a> = (Error, &'a str);

pub(super) fn fault<'a>(text: &'a str, problem: &str) -> Fault<'a> {
    (Error::invalid(format!("{} {problem}", quoted(text))), text)
}

pub(super) struct Lexer<'p> {
    pub(super) puzzle: &'p Puzzle,
    longest_name: usize,
}

pub(super) fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len())
}

fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let inside = |at: usize| {
        bytes[at].is_ascii_digit()
            || b"./:".contains(&bytes[at]) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    (0..bytes.len()).take_while(|&at| inside(at)).count()
}

impl<'p> Lexer<'p> {
    pub(super) fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, longest_name: puzzle.names.longest() }
    }

    /// Adds the tokens of `line` that mean something to `tokens`.
    pub(super) fn tokens<'a>(&self, line: &'a str, tokens: &mut Vec<Token<'a>>) -> Result<(), Fault<'a>> {
        let (mut rest, mut spelled, mut has_words) = (line, None, false);
        for count in 0.. {
            let trimmed = rest.trim_start();
            let after_space =
                trimmed.len() < rest.len() || tokens.last().is_none_or(|last| !last.is_person());
            rest = trimmed;
            let ends = |first: char| first == COLUMN_RULE || after_space && rest.starts_with("# ");
            let Some(first) = rest.chars().next().filter(|&first| !ends(first)) else { break };
            if count.max(tokens.len()) > limits::LINE_TOKENS {
                let message =
                    format!("a line has more than {} words and symbols", commas(limits::LINE_TOKENS));
                let error =
                    Error::too_large(Limit::Input, message).with_help("write a crossing on each line");
                return Err((error, rest));
            }
            let Some((kind, length)) = self.token(rest, after_space)? else {
                let word = &rest[..word_length(rest)];
                let letters = self
                    .letters(word)
                    .ok_or_else(|| fault(word, "is not a name, a time or a word of a schedule"))?;
                tokens.extend(letters.map(|person| Token { kind: Kind::Name(person), text: word }));
                spelled = spelled.or(Some(word).filter(|word| word.contains(char::is_lowercase)));
                rest = &rest[word.len()..];
                continue;
            };
            has_words |= first.is_alphabetic()
                && matches!(
                    kind,
                    Kind::Word(Word::Filler | Word::Is | Word::Note | Word::Takes | Word::With | Word::And)
                );
            self.push(tokens, Token { kind, text: &rest[..length] }, &line[..line.len() - rest.len()]);
            rest = &rest[length..];
        }
        // Among English words, "bad" is more likely a word than three people.
        spelled.filter(|_| has_words).map_or(Ok(()), |word| {
            Err(fault(word, "could be a word or some people: write people in capitals"))
        })
    }

    /// The kind and length of the token that `text` starts with, or `None` for a word that is not known.
    pub(super) fn token<'a>(
        &self,
        text: &'a str,
        after_space: bool,
    ) -> Result<Option<(Kind, usize)>, Fault<'a>> {
        let Some(first) = text.chars().next() else { return Ok(None) };
        Ok(if let Some(found) = self.quoted_name(text).or_else(|| self.label(text)) {
            Some(found)
        } else if let Some(found) = self.name_or_word(text)? {
            Some(found)
        } else if first.is_ascii_digit() {
            Some(self.number(text)?)
        } else if first.is_alphanumeric() {
            let is_people = || self.letters(&text[..word_length(text)]).is_some();
            leading_spare_phrase(text)
                .filter(|_| !is_people())
                .map(|(word, length)| (Kind::Word(word), length))
        } else if DECORATION.contains(first) {
            Some((Kind::Word(Word::Filler), first.len_utf8()))
        } else {
            let unknown = || fault(&text[..first.len_utf8()], "has no meaning in a schedule");
            Some(symbol(text, after_space).ok_or_else(unknown)?)
        })
    }

    /// The longest name that `text` starts with and that `ends` accepts the rest after.
    fn longest_name(&self, text: &str, ends: impl Fn(&str) -> bool) -> Option<(PersonId, usize)> {
        let word = word_length(&text[..text.floor_char_boundary(16)]);
        let lengths = (1..=text.floor_char_boundary(self.longest_name.max(word))).rev();
        lengths
            .filter(|&length| text.is_char_boundary(length) && ends(&text[length..]))
            .find_map(|length| Some((self.puzzle.find(&text[..length])?, length)))
    }

    /// Any name at all may stand between quotes, exactly as it is.
    fn quoted_name(&self, text: &str) -> Option<(Kind, usize)> {
        let (open, close) =
            [('“', '”'), ('"', '"'), ('\'', '\'')].into_iter().find(|pair| text.starts_with(pair.0))?;
        let (person, length) = self.longest_name(&text[open.len_utf8()..], |rest| rest.starts_with(close))?;
        Some((Kind::Name(person), open.len_utf8() + length + close.len_utf8()))
    }

    fn name_or_word<'a>(&self, text: &'a str) -> Result<Option<(Kind, usize)>, Fault<'a>> {
        if self.longest_name == 0 && !text.starts_with(char::is_alphabetic) {
            return Ok(None);
        }
        // A name with one of the marks that we print between people must be quoted.
        let reach = &text[..text.floor_char_boundary(self.longest_name + 20)];
        let reach = &reach[..reach.find(['+', ';', '→', '←', COLUMN_RULE]).unwrap_or(reach.len())];
        let name = self.longest_name(reach, |rest| !rest.starts_with(char::is_alphanumeric));
        let symbol = || {
            SYMBOLS
                .iter()
                .find(|(symbol, _)| text.starts_with(symbol))
                .map(|&(symbol, word)| (word, symbol.len()))
        };
        let ambiguous = |length| {
            Err(fault(&text[..length], "could be a word of the schedule or people: put names in quotes"))
        };
        Ok(match (name, leading_phrase(text)) {
            // A name such as `-` must be quoted.
            (Some((_, length)), None) if symbol().is_some_and(|(_, symbol)| symbol >= length) => None,
            (Some((_, length)), Some((_, phrase))) if length == phrase && length > 1 => {
                return ambiguous(length);
            }
            (Some((person, length)), phrase) if phrase.is_none_or(|(_, phrase)| phrase <= length) => {
                Some((Kind::Name(person), length))
            }
            (_, Some((_, length)))
                if !text[..length].contains(char::is_lowercase)
                    && self.letters(&text[..length]).is_some() =>
            {
                return ambiguous(length);
            }
            (_, Some((word, length))) => Some((Kind::Word(word), length)),
            _ => Unit::from_word(&text[..word_length(text)])
                .map(|_| (Kind::Word(Word::Note), word_length(text))),
        })
    }

    /// The people in a run of one-letter names, such as `AB`.
    pub(super) fn letters(&self, word: &str) -> Option<impl Iterator<Item = PersonId>> {
        let people =
            word.char_indices().map(|(at, letter)| self.puzzle.find(&word[at..at + letter.len_utf8()]));
        let one_case = !(word.contains(char::is_lowercase) && word.contains(char::is_uppercase));
        (one_case && word.len() <= limits::NAME_CHARS && people.clone().all(|person| person.is_some()))
            .then(|| people.flatten())
    }

    /// Someone by time and letter, as in `1A`.
    fn label(&self, text: &str) -> Option<(Kind, usize)> {
        let length = Some(number_length(text)).filter(|&length| length > 0)?;
        let suffix = &text[length..length + word_length(&text[length..])];
        let person = self.puzzle.find(suffix).filter(|&person| self.puzzle.given_name(person).is_none())?;
        (text[..length].parse() == Ok(self.puzzle.time(person)))
            .then_some((Kind::Label(person), length + suffix.len()))
    }

    fn number<'a>(&self, text: &'a str) -> Result<(Kind, usize), Fault<'a>> {
        let length = number_length(text);
        let suffix = &text[length..length + word_length(&text[length..])];
        // Typeset text has no-break spaces and hyphens.
        let rest = text[length..]
            .strip_prefix([' ', '\u{a0}', '\u{2009}', '\u{202f}', '-', '‐', '‑'])
            .unwrap_or(&text[length..]);
        let word = &rest[..word_length(rest)];
        let is_person =
            || suffix.is_empty() && word.contains(char::is_uppercase) && self.puzzle.find(word).is_some();
        let clock = text[..length].contains(':').then_some(Unit::Seconds);
        match Unit::from_word(word).filter(|_| !is_person()) {
            Some(unit) => Ok((Kind::Number(clock.or(Some(unit))), text.len() - rest.len() + word.len())),
            None if suffix.is_empty() => Ok((Kind::Number(clock), length)),
            None => Err(fault(&text[..length + suffix.len()], "is not a name or a time")),
        }
    }

    /// Adds the token that follows `before`. Leaves out fillers, and the brackets of "(back)", "(with the torch)"
    /// and "(A, 1)".
    pub(super) fn push<'a>(&self, tokens: &mut Vec<Token<'a>>, token: Token<'a>, before: &str) {
        match *tokens.as_slice() {
            _ if token.is(Word::Filler) => {}
            _ if !token.is(Word::Close) => tokens.push(token),
            [.., open] if open.is(Word::Open) && before.ends_with(char::is_alphabetic) => {
                tokens.pop();
            }
            [.., open, mark] if open.is(Word::Open) && mark.is_mark() => {
                tokens.swap_remove(tokens.len() - 2);
            }
            [.., open, name, comma, time]
                if open.is(Word::Open) && comma.is(Word::Comma) && self.is_own_time(name, time) =>
            {
                tokens.truncate(tokens.len() - 4);
                tokens.push(name);
            }
            _ => tokens.push(token),
        }
    }

    fn is_own_time(&self, name: Token, time: Token) -> bool {
        let Kind::Name(person) = name.kind else { return false };
        time.is_number()
            && time.time().and_then(|time| time.in_unit(self.puzzle.unit())) == Ok(self.puzzle.time(person))
    }
}

fn symbol(text: &str, after_space: bool) -> Option<(Kind, usize)> {
    let before_group =
        |rest: &str| after_space && rest.starts_with(|c: char| c.is_alphanumeric() || "{([\"“".contains(c));
    let signs = [("+", Direction::Over), ("-", Direction::Back), ("−", Direction::Back)];
    let sign = signs.into_iter().find(|(sign, _)| text.strip_prefix(sign).is_some_and(before_group));
    let (symbol, word) = sign
        .map(|(sign, way)| (sign, Word::Sign(way)))
        .or_else(|| SYMBOLS.iter().copied().find(|(symbol, _)| text.starts_with(symbol)))?;
    Some((Kind::Word(word), symbol.len()))
}
