//! What the path after `-o` leads to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Target {
    /// A file to make or replace. Links to it are followed, even if it does not exist yet, so they stay links.
    File(PathBuf),
    /// A device, a pipe, or a file that is already open, such as /dev/stderr. It is written where it is.
    Stream(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let is_descriptor = fs::canonicalize(folder(&path))
                .is_ok_and(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc"));
            if is_descriptor {
                return Ok(Self::Stream(path));
            }
            match fs::read_link(&path) {
                Ok(next) => path = folder(&path).join(next),
                Err(_) if path.exists() && !path.is_file() => return Ok(Self::Stream(path)),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a loop"))
    }
}

pub fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn open_stream(path: &Path) -> io::Result<File> {
    // Opening these again would give them a second position in their file, and later writes would overwrite ours.
    #[cfg(unix)]
    if same_file::is_same_file(folder(path), "/dev/fd").unwrap_or(false) {
        use std::os::fd::AsFd;

        match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => return Ok(io::stdout().as_fd().try_clone_to_owned()?.into()),
            Some("2") => return Ok(io::stderr().as_fd().try_clone_to_owned()?.into()),
            _ => {}
        }
    }
    File::options().append(true).open(path)
}
