//! Writes a file so that a failed or interrupted run leaves the old one whole, and nothing else behind.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::target::folder;

/// The file being written. It lives here so that a signal can remove it.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Replacement {
    file: File,
    target: PathBuf,
}

impl Replacement {
    pub fn new(target: PathBuf) -> io::Result<Self> {
        let old = fs::metadata(&target).ok();
        if old.is_some() {
            // Renaming would replace even a read-only file, so ask for leave to write it first.
            File::options().append(true).open(&target)?;
        }
        #[cfg(unix)]
        clean_up_on_signals()?;
        let mut slot = unfinished();
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".torchbridge-")
            .make_in(folder(&target), |path| File::create_new(path))?
            .into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        *slot = Some(temporary);
        Ok(Self { file, target })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn commit(self) -> io::Result<()> {
        // Some file systems report a full disk only now.
        self.file.sync_all()?;
        let mut slot = unfinished();
        slot.take().map_or(Ok(()), |temporary| Ok(temporary.persist(&self.target)?))
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        unfinished().take();
    }
}

#[cfg(unix)]
fn clean_up_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // Catching SIGXFSZ turns a quota on file size into an error from `write`.
    let caught =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let watcher = move || {
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            // The lock is held to the end, so that the writer cannot commit.
            let mut slot = unfinished();
            slot.take();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watcher).map(drop)
}

/// Whether the run was started with this signal ignored, as by `nohup` or a script's `&`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "neither std nor signal-hook can read a signal's action")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action given, the call only writes the current one to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
