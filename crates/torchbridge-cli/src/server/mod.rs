//! The HTTP side of `torchbridge serve`.

mod connections;
mod guard;
mod refused;
mod routes;
mod workers;

pub use routes::Server;
