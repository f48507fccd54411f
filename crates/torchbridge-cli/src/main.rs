//! The `torchbridge` command.

mod commands;
mod failure;
mod flags;
mod input;
mod output;
mod png;
mod progress;
mod puzzle_args;
mod server;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(answer) => answer.into(),
        Err(failure) => failure.report(),
    }
}
