//! The HTTP side of `torchbridge serve`.

mod connections;
mod guard;
mod refused;
mod workers;

use std::io;
use std::net::TcpListener;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};
use axum::{Router, middleware};
use refused::Refused;
use serde::Deserialize;
use torchbridge::Puzzle;
use torchbridge_page::{Cause, Refusal, answer, assets, document};
use workers::Workers;

/// Room for the most people that the page takes, with names and house rules.
const BODY_BYTES: usize = 2 << 20;
const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];

/// The page, which opens on `start` or else on the classic, and its routes.
pub fn router(start: Option<&Puzzle>) -> Result<Router, Refusal> {
    let page = Html(Bytes::from(document::served(start)?));
    Ok(Router::new()
        .route("/", get(page))
        .route("/assets/{name}", get(asset))
        .route("/api/{route}", post(call))
        .fallback(async || not_found())
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn(guard::guard))
        .with_state(Workers::default()))
}

/// Serves until the process ends.
pub fn run(router: Router, listener: TcpListener) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        connections::serve(tokio::net::TcpListener::from_std(listener)?, router, connections::PATIENCE).await
    })
}

async fn asset(Path(name): Path<String>) -> Result<impl IntoResponse, Refused> {
    let (media_type, text) = assets::find(&name).ok_or_else(not_found)?;
    Ok(([(header::CONTENT_TYPE, media_type)], text))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    #[serde(default)]
    seed: u64,
}

async fn call(
    State(workers): State<Workers>,
    Path(route): Path<String>,
    options: Result<Query<Options>, QueryRejection>,
    body: Result<Bytes, BytesRejection>,
) -> Result<impl IntoResponse, Refused> {
    let seed = options.map_err(|rejection| Refusal::new(Cause::Invalid, rejection.body_text()))?.seed;
    let body = body.map_err(unreadable_body)?;
    let json = workers.run(move |budget| answer(&route, &body, seed, budget)).await?;
    Ok((JSON, json))
}

fn unreadable_body(rejection: BytesRejection) -> Refusal {
    match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => {
            Refusal::new(Cause::TooLarge, format!("the request is longer than {} MiB", BODY_BYTES >> 20))
        }
        _ => Refusal::new(Cause::Invalid, rejection.body_text()),
    }
}

fn not_found() -> Refused {
    Refused(Refusal::new(Cause::NotFound, "there is nothing at this address"))
}
