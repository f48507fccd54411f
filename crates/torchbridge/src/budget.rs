//! What long work may spend, and how it reports progress.

use std::ops::ControlFlow;

use crate::{Error, ErrorKind, Result, limits};

/// A loop of short steps reports once in this many, so that the watcher costs it next to nothing.
const STEPS_TO_A_REPORT: u64 = 2048;

/// How far one stage of a long job has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, such as `"searching"`.
    pub stage: &'static str,
    /// Steps done.
    pub done: u64,
    /// The most steps that the stage can take.
    pub total: u64,
}

/// The threads and search size that a job may use, and a watcher that sees its progress and can stop it.
///
/// The default is one thread, the documented limits and no watcher.
///
/// ```
/// use std::ops::ControlFlow;
/// use torchbridge::{Budget, ErrorKind, Method, Puzzle};
///
/// let puzzle = Puzzle::new(1..=16, 2)?;
/// let give_up = Budget::default().watch(&|_| ControlFlow::Break(()));
/// let error = puzzle.solve_by(Method::Dijkstra, give_up).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Cancelled);
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(crate) threads: usize,
    pub(crate) moves: u64,
    watcher: Option<&'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)>,
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self { threads: 1, moves: limits::SEARCH_MOVES, watcher: None }
    }
}

impl<'a> Budget<'a> {
    /// Lets a simulation use this many threads. Results never depend on it.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Lowers the number of moves past which a search is refused.
    #[must_use]
    pub fn search_moves(self, moves: u64) -> Self {
        Self { moves: moves.min(limits::SEARCH_MOVES), ..self }
    }

    /// Calls `watcher` many times a second during long work. `Break` ends the job with [`ErrorKind::Cancelled`].
    #[must_use]
    pub fn watch(self, watcher: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    pub(crate) fn report(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if let Some(watcher) = self.watcher
            && watcher(Progress { stage, done, total }).is_break()
        {
            return Err(Error::new(ErrorKind::Cancelled, format!("stopped while {stage}")));
        }
        Ok(())
    }

    /// Like `report`, for loops whose steps are too short to report each.
    #[inline]
    pub(crate) fn tick(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if done % STEPS_TO_A_REPORT == STEPS_TO_A_REPORT - 1 {
            self.report(stage, done, total)
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Budget")
            .field("threads", &self.threads)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
