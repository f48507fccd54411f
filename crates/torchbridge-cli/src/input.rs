//! Files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::ValueEnum;
use same_file::Handle;
use torchbridge::read::Format;

use crate::failure::{Failure, Result, note};
use crate::output::overlap::{self, Role};

/// The path that means standard input.
pub const STDIN: &str = "-";

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new(STDIN)
}

/// Whether something is piped or redirected in, so that reading it will not wait for a person.
pub fn is_piped() -> bool {
    !io::stdin().is_terminal()
}

/// What messages call `path`.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// Every input is opened here, so that no result is written over one.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_stdin(path) {
        if !is_piped() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading standard input: type or paste it, and end with {end}"));
        }
        overlap::claim(Role::Input, name(path), Handle::stdin())?;
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    overlap::claim(Role::Input, name(path), file.try_clone().and_then(Handle::from_file))?;
    Ok(Box::new(file))
}

pub fn unreadable(path: &Path, error: io::Error) -> Failure {
    Failure::plain(format!("cannot read {}: {error}", name(path)))
}

pub fn text(path: &Path) -> Result<String> {
    torchbridge::read::text(open(path)?).map_err(Failure::about(name(path)))
}

/// The format that a file's extension names.
pub fn format(path: &Path) -> Option<Format> {
    Format::from_str(&extension(path)?, true).ok()
}

/// Whether a file's extension is that of JSON Lines.
pub fn is_named_a_set(path: &Path) -> bool {
    matches!(extension(path).as_deref(), Some("jsonl" | "ndjson"))
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}
