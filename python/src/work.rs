//! Runs the library's work without the GIL, and turns its errors into exceptions.

use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use torchbridge::error::Remedy;
use torchbridge::report::text::Look;
use torchbridge::{Budget, ErrorKind};

pyo3::import_exception!(torchbridge._errors, Error);
pyo3::import_exception!(torchbridge._errors, TooLargeError);

/// Looking for a signal takes the GIL, which a busy thread may hold for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Runs `job` while other Python threads go on. A signal whose handler raises, such as Ctrl-C, stops it.
pub fn run<T: Send>(py: Python, job: impl FnOnce(Budget) -> torchbridge::Result<T> + Send) -> PyResult<T> {
    let last_look = Mutex::new(Instant::now());
    let raised = OnceLock::new();
    let watcher = |_| {
        let mut last_look = last_look.lock().unwrap_or_else(PoisonError::into_inner);
        if raised.get().is_none() && last_look.elapsed() >= BETWEEN_LOOKS {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                raised.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        if raised.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let result = py.detach(|| job(Budget::default().watch(&watcher)));
    match raised.into_inner() {
        Some(error) => Err(error),
        None => result.map_err(exception),
    }
}

fn exception(error: torchbridge::Error) -> PyErr {
    let proposal = error.remedies().iter().find_map(|remedy| match remedy {
        Remedy::Riddle(proposal) => serde_json::to_string(&proposal.puzzle().ok()?).ok(),
        _ => None,
    });
    let details = (
        error.message().to_owned(),
        error.help().map(String::from),
        error.field().map(String::from),
        proposal,
    );
    match error.kind() {
        ErrorKind::Internal => PyRuntimeError::new_err(error.to_string()),
        ErrorKind::TooLarge(_) => TooLargeError::new_err(details),
        _ => Error::new_err(details),
    }
}

pub fn to_json(value: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// What one of the library's text writers writes.
pub fn to_text(write: impl FnOnce(&mut Vec<u8>, Look) -> std::io::Result<()>) -> PyResult<String> {
    let mut out = Vec::new();
    write(&mut out, Look::default())?;
    Ok(String::from_utf8_lossy(&out).trim_end().into())
}
