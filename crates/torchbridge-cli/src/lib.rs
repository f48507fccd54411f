//! The `torchbridge` command, as a function for its binary and for the Python package.

mod commands;
mod failure;
mod flags;
mod input;
mod output;
mod png;
mod progress;
mod puzzle_args;
mod server;

use std::ffi::OsString;

use clap::Parser;

/// Runs the command with these arguments, which follow its name, and gives its exit code.
///
/// It takes over the process: it may handle signals, and it exits by itself after help or a slip in its flags.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = commands::Cli::parse_from([OsString::from("torchbridge")].into_iter().chain(arguments));
    cli.run().map_or_else(failure::Failure::report, |answer| answer as u8)
}
