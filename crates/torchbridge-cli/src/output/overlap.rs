//! Keeps a result from being written over a file that the same run reads.
//!
//! Every input is opened by `input::open` and every result is written by `Destination`. Both report here, so a command
//! needs no check of its own. Files are compared by identity, which sees through links and other spellings of a path.

use std::io;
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
    // A terminal or a socket is rightly both read and written.
    let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|file| file.is_file());
    let Some(handle) = handle.ok().filter(is_regular) else { return Ok(()) };
    let mut used = USED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(other) = used.iter().find(|other| other.role != role && other.handle == handle) {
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
