//! Writes a file so that a failed or interrupted run leaves the old one whole, and nothing else behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

/// The file being written. It lives here so that a signal can remove it.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Replacement {
    file: File,
    target: PathBuf,
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Replacement {
    pub fn new(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        // Renaming would replace even a read-only file, so ask for leave to write it first.
        let opened = old.as_ref().map(|_| File::options().append(true).open(path)).transpose()?;
        // A device, a pipe or a link to an open file, such as /dev/stdout, is written where it is.
        let in_place = old.as_ref().is_some_and(|old| !old.is_file())
            || path.starts_with("/dev/fd")
            || path == "/dev/stdout";
        if let Some(file) = opened.filter(|_| in_place) {
            return Ok(Self { file, target: path.into() });
        }
        // A symbolic link stays, and the file that it names is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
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
        if unfinished().is_some() {
            // Some file systems report a full disk only now.
            self.file.sync_all()?;
        }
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
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // SIGHUP is left alone, for `nohup`. Catching SIGXFSZ turns a quota on file size into an error from `write`.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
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
