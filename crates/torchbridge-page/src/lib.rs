//! The playable page: its files, and what the library computes for it. `docs/page.md` is the manual.
//!
//! This crate serves the command and the site. Its routes are promised, but its Rust API is not.
#![allow(missing_docs)]

mod api;
pub mod assets;
pub mod document;
mod refusal;
#[cfg(test)]
mod typescript;
mod views;

pub use api::{SEARCH_MOVES, answer};
pub use refusal::{Cause, Refusal};
