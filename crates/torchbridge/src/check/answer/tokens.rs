//! The people, numbers and words that an answer is made of.

use super::lexer::Lexer;
use super::vocabulary::Word;
use crate::error::quoted;
use crate::words::commas;
use crate::{Error, Limit, Result, WrittenTime};

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) word: Word,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn is(&self, word: Word) -> bool {
        self.word == word
    }

    /// Whether it could be someone. A number could be a duration too.
    pub(super) fn is_person(&self) -> bool {
        matches!(self.word, Word::Name(_) | Word::Number(_))
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.word, Word::Number(_))
    }

    pub(super) fn has_unit(&self) -> bool {
        matches!(self.word, Word::Number(Some(_)))
    }

    /// `2 min` is nearly always a duration, while `2min` is as likely a person.
    pub(super) fn has_spaced_unit(&self) -> bool {
        self.has_unit() && self.text.contains(char::is_whitespace)
    }

    pub(super) fn is_mark(&self) -> bool {
        self.word.is_verb() || matches!(self.word, Word::Arrow(_) | Word::Way(_))
    }

    pub(super) fn is_punctuation(&self) -> bool {
        matches!(self.word, Word::Comma | Word::Colon | Word::Dash | Word::And)
    }

    /// Steps the `depth` of brackets past this token, and gives it.
    pub(super) fn nest(&self, depth: &mut usize) -> usize {
        *depth = (*depth + usize::from(self.is(Word::Open))).saturating_sub(self.is(Word::Close).into());
        *depth
    }

    /// The time that a number stands for.
    pub(super) fn time(&self) -> Result<WrittenTime> {
        let time: WrittenTime = self.text[..number_length(self.text)].parse()?;
        Ok(if let Word::Number(unit @ Some(_)) = self.word { WrittenTime { unit, ..time } } else { time })
    }
}

/// What is wrong with a line, and the part of it to blame.
pub(super) type Fault<'a> = (Error, &'a str);

pub(super) fn fault<'a>(text: &'a str, problem: &str) -> Fault<'a> {
    (Error::invalid(format!("{} {problem}", quoted(text))), text)
}

pub(super) fn too_long(what: &str, most: usize, parts: &str) -> Error {
    Error::too_large(Limit::Input, format!("{what} has more than {} {parts}", commas(most)))
        .with_help("check that this is the right input, with a crossing on each line")
}

/// The fault of the tokens `left` over in `text`: a name with a slip in it, the one unknown word, or else all of it.
pub(super) fn unclear<'a>(lexer: &Lexer, left: &[Token<'a>], text: &'a str) -> Fault<'a> {
    let words: Vec<_> = left.iter().filter(|token| token.is(Word::Other)).take(20).collect();
    match (words.iter().find_map(|word| Some((word.text, lexer.nearest_name(word.text)?))), &words[..]) {
        (Some((word, name)), _) => fault(word, &format!("is not a name: did you mean {name}?")),
        (None, [word]) => fault(word.text, "is not a name, a time or a word of a schedule"),
        _ => fault(text, "may be a crossing, but leaves it unclear who crosses, or which way"),
    }
}

pub(super) fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let inside = |at: usize| {
        bytes[at].is_ascii_digit()
            || b"./:".contains(&bytes[at]) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    (0..bytes.len()).take_while(|&at| inside(at)).count()
}
