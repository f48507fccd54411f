//! How an answer may be written, and how one was.

use std::fmt;

/// How an answer may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Any one notation that can be read with confidence, plain English included.
    Any,
    /// Only a JSON array of groups, or the word `impossible`.
    Strict,
    /// Any notation, or else the answer that a longer text finally offers, as in a language model's reply.
    Prose,
}

/// What was read as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// How it was written.
    pub form: Form,
    /// Its first and last line, counting from 1.
    pub lines: [usize; 2],
}

/// How an answer was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// In the form that [`Notation::Strict`] reads.
    Strict,
    /// In another notation.
    Notation,
    /// With other text around it.
    Prose,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Strict => "strict",
            Self::Notation => "notation",
            Self::Prose => "prose",
        })
    }
}
