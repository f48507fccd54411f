//! The HTTP side of `torchbridge serve`.

mod guard;
mod routes;
mod workers;

pub use routes::Server;
