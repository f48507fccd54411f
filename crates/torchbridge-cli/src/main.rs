//! The `torchbridge` command.

mod commands;
mod failure;
mod flags;
mod input;
mod json;
mod order;
mod output;
mod png;
mod progress;
mod puzzle_args;
mod spreadsheet;
mod text;
mod web;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(answer) => answer.into(),
        Err(failure) => failure.report(),
    }
}
