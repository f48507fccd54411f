//! Why a view or a request has no result, in the one shape that the page shows.

use serde::Serialize;
use torchbridge::error::Place;
use torchbridge::{Error, ErrorKind};

/// The broad cause of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Invalid,
    Forbidden,
    NotFound,
    TooLarge,
    Busy,
    Internal,
}

/// Why there is no result.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Problem"))]
pub struct Refusal {
    #[cfg_attr(test, ts(type = "string"))]
    pub kind: Cause,
    pub message: String,
    pub help: Option<String>,
    /// The puzzle field at fault, such as `people.1.time`.
    pub(crate) field: Option<String>,
}

impl Refusal {
    pub fn new(kind: Cause, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), help: None, field: None }
    }

    pub fn with_help(self, help: &str) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// The error of a text that the visitor can see, led by its line and what is written there.
    pub(crate) fn with_place(error: Error) -> Self {
        let place = error.place().map(|Place { line, before, text, after, .. }| {
            match [before, text, after].map(String::as_str).concat() {
                written if written.is_empty() => format!("line {line}: "),
                written => format!("line {line}, `{written}`: "),
            }
        });
        Self { message: place.unwrap_or_default() + error.message(), ..error.into() }
    }

    /// The body of the reply that refuses.
    ///
    /// # Panics
    ///
    /// Never in practice: a refusal is only text, which can always be written as JSON.
    pub fn into_json(self) -> String {
        serde_json::to_string(&OrProblem::<()>::Refused { error: self }).expect("a refusal is only text")
    }
}

/// A part of a reply that may be refused while the rest stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum OrProblem<T> {
    Given(T),
    Refused { error: Refusal },
}

impl<T, E: Into<Refusal>> From<Result<T, E>> for OrProblem<T> {
    fn from(result: Result<T, E>) -> Self {
        result.map_or_else(|error| Self::Refused { error: error.into() }, Self::Given)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::TooLarge(_) | ErrorKind::Cancelled => Cause::TooLarge,
            ErrorKind::Internal => Cause::Internal,
            _ => Cause::Invalid,
        };
        Self {
            kind,
            message: error.message().into(),
            help: error.help().map(Into::into),
            field: error.field().map(Into::into),
        }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::new(Cause::Internal, error.to_string())
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::new(Cause::Invalid, error.to_string())
    }
}
