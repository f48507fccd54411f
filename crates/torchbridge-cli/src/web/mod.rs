//! The playable page: what the library computes for it, its files, and the server. `docs/page.md` is the manual.

mod api;
mod assets;
mod document;
mod guard;
mod refusal;
mod server;
mod views;
mod workers;

pub use document::one_file;
pub use server::Server;
