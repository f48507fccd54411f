//! Keeps a result from being written over a file that the same run reads.
//!
//! Every input is opened by `input::open` and every result is written by `Destination`. Both report here, so a command
//! needs no check of its own. Files are compared by identity, which sees through links and other spellings of a path.

use std::io;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use same_file::Handle;

use crate::failure::{Failure, Result};

/// What a run does with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Input,
    Output,
}

struct Used {
    role: Role,
    name: String,
    handle: Handle,
}

static USED: Mutex<Vec<Used>> = Mutex::new(Vec::new());

/// Notes that the run uses a file, and refuses if it already has the other role.
pub fn claim(role: Role, name: String, handle: io::Result<Handle>) -> Result<()> {
    let Some(handle) = handle.ok().filter(is_regular) else { return Ok(()) };
    let mut used = USED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(other) = used.iter().find(|other| other.role != role && is_same(&other.handle, &handle)) {
        let (input, output) = if role == Role::Input { (&name, &other.name) } else { (&other.name, &name) };
        let also = if input == output { String::new() } else { format!(", as {input}") };
        return Err(Failure::usage(
            format!("cannot write {output}: this command reads the same file{also}"),
            "write the result to another file",
        ));
    }
    used.push(Used { role, name, handle });
    Ok(())
}

/// Whether `path` is a regular file that standard output goes to.
pub fn is_standard_output(path: &Path) -> bool {
    let handles = path.is_file().then(|| Handle::from_path(path).ok().zip(Handle::stdout().ok())).flatten();
    handles.is_some_and(|(file, output)| is_same(&file, &output))
}

/// A terminal, a pipe or a socket is rightly both read and written.
fn is_regular(handle: &Handle) -> bool {
    // There `is_file` is true of pipes too.
    #[cfg(windows)]
    if !winapi_util::file::typ(handle.as_file()).is_ok_and(|kind| kind.is_disk()) {
        return false;
    }
    handle.as_file().metadata().is_ok_and(|file| file.is_file())
}

/// Some of Windows' network drives give every file one id, so the sizes and times must agree too.
fn is_same(one: &Handle, other: &Handle) -> bool {
    let stamp =
        |handle: &Handle| handle.as_file().metadata().map(|file| (file.len(), file.modified().ok())).ok();
    one == other && (cfg!(not(windows)) || stamp(one) == stamp(other))
}
