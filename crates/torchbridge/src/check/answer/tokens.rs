//! The people, numbers and words that an answer is made of.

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

    pub(super) fn is_person(&self) -> bool {
        self.is_name() || self.is_number()
    }

    pub(super) fn is_name(&self) -> bool {
        matches!(self.word, Word::Name(_))
    }

    /// Whether it is a name, and no label such as `1A`, which goes with numbers.
    pub(super) fn is_plain_name(&self) -> bool {
        self.is_name() && !self.text.starts_with(char::is_numeric)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.word, Word::Number(_))
    }

    pub(super) fn has_unit(&self) -> bool {
        matches!(self.word, Word::Number(Some(_)))
    }

    pub(super) fn is_arrow(&self) -> bool {
        matches!(self.word, Word::Arrow(_))
    }

    /// Whether it is a verb or a way, and so speaks of crossing.
    pub(super) fn is_motion(&self) -> bool {
        matches!(self.word, Word::Verb(_) | Word::Takes | Word::Send | Word::Way(_))
    }

    /// Whether it can show that a group crosses.
    pub(super) fn is_mark(&self) -> bool {
        self.is_motion() || self.is_arrow()
    }

    /// What tells this person from others: who they are, or else their number as it is written.
    pub(super) fn identity(&self) -> (Option<usize>, &str) {
        match self.word {
            Word::Name(person) => (Some(person.index()), ""),
            _ => (None, self.digits()),
        }
    }

    /// Steps the `depth` of brackets past this token, and gives it.
    pub(super) fn nest(&self, depth: &mut usize) -> usize {
        *depth = (*depth + usize::from(self.is(Word::Open))).saturating_sub(self.is(Word::Close).into());
        *depth
    }

    pub(super) fn digits(&self) -> &str {
        &self.text[..number_length(self.text)]
    }

    /// The time that a number stands for.
    pub(super) fn time(&self) -> Result<WrittenTime> {
        let time: WrittenTime = self.digits().parse()?;
        Ok(if let Word::Number(unit @ Some(_)) = self.word { WrittenTime { unit, ..time } } else { time })
    }
}

/// What is wrong with a part of a text.
#[derive(Clone, Debug)]
pub(super) struct Fault<'a> {
    pub(super) error: Error,
    pub(super) text: &'a str,
}

impl<'a> Fault<'a> {
    /// A fault that quotes `text`, and then says its `problem`.
    pub(super) fn new(text: &'a str, problem: &str) -> Self {
        Self { error: Error::invalid(format!("{} {problem}", quoted(text))), text }
    }

    pub(super) fn unclear(text: &'a str) -> Self {
        Self::new(text, "may be a crossing, but leaves it unclear who crosses, or which way")
    }
}

pub(super) fn too_long(what: &str, most: usize, parts: &str) -> Error {
    Error::too_large(Limit::Input, format!("{what} has more than {} {parts}", commas(most)))
        .with_help("check that this is the right input, with a crossing on each line")
}

pub(super) fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let inside = |at: usize| {
        bytes[at].is_ascii_digit()
            || b"./:".contains(&bytes[at]) && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    (0..bytes.len()).take_while(|&at| inside(at)).count()
}
