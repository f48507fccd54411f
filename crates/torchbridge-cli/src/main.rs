//! The `torchbridge` command.

fn main() -> std::process::ExitCode {
    torchbridge_cli::run(std::env::args_os().skip(1)).into()
}
