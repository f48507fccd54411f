//! Why a view or a request has no result, in the one shape that the page shows.

use serde::Serialize;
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
pub struct Refusal {
    pub kind: Cause,
    pub message: String,
    pub help: Option<String>,
    /// The puzzle field at fault, such as `people.1.time`.
    field: Option<String>,
}

impl Refusal {
    pub fn new(kind: Cause, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), help: None, field: None }
    }

    pub fn with_help(self, help: &str) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!({ "error": self })
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::TooLarge(_) | ErrorKind::Cancelled => Cause::TooLarge,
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

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::new(Cause::Invalid, error.to_string())
    }
}
