//! Refusals as HTTP responses.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use torchbridge_page::{Cause, Refusal};

use super::JSON;

/// A refusal on its way to the client. A handler can pass one on with `?`.
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(refusal) = self;
        let status = match refusal.kind {
            Cause::Invalid => StatusCode::BAD_REQUEST,
            Cause::Forbidden => StatusCode::FORBIDDEN,
            Cause::NotFound => StatusCode::NOT_FOUND,
            Cause::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Cause::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Cause::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, JSON, refusal.into_json()).into_response()
    }
}
