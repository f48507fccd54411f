//! The HTTP side of `torchbridge serve`.

mod connections;
mod guard;
mod routes;
mod workers;

pub use routes::Server;
