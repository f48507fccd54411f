//! How an answer may be written, and how one was.

/// How an answer may be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Any one notation that can be read with confidence, plain English included.
    #[default]
    Any,
    /// Only a JSON array of groups, or the word `impossible`.
    Strict,
    /// Any notation, or else the last schedule or a closing "impossible" of a longer text, as in a language model's reply.
    Prose,
}

/// What was read as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// How it was written.
    pub form: Form,
    /// Its first and last line, counting from 1.
    pub lines: [usize; 2],
}

/// How an answer was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// In the form that [`Notation::Strict`] reads.
    Strict,
    /// In another notation.
    Notation,
    /// With other text around it.
    Prose,
}
