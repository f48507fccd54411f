//! Runs each request's work off the server's thread, within a budget.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};
use torchbridge::Budget;
use torchbridge_page::{Cause, Refusal, SEARCH_MOVES};

/// How many requests are worked on at once. Each may take a core and a search's memory.
const PLACES: usize = 4;
/// How long a request may wait for a place, and then how long it may hold one.
const PATIENCE: Duration = Duration::from_secs(20);

/// A few places to compute in, each with a time limit.
#[derive(Clone)]
pub struct Workers {
    places: Arc<Semaphore>,
    patience: Duration,
}

impl Default for Workers {
    fn default() -> Self {
        Self { places: Arc::new(Semaphore::new(PLACES)), patience: PATIENCE }
    }
}

impl Workers {
    /// Waits for a place and runs `job` there. It is stopped if it takes too long or its client leaves.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Budget) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let patience = self.patience;
        let Ok(Ok(place)) = tokio::time::timeout(patience, self.places.clone().acquire_owned()).await else {
            return Err(Refusal::new(Cause::Busy, "the server is busy").with_help("try again"));
        };
        let (reply, replied) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let deadline = Instant::now() + patience;
            let is_late = || Instant::now() >= deadline;
            let watcher = |_| {
                if reply.is_closed() || is_late() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let result = job(Budget::default().search_moves(SEARCH_MOVES).watch(&watcher));
            drop(place);
            // Part of a late result may have been cut short.
            let _ = reply.send(if is_late() { Err(too_slow(patience)) } else { result });
        });
        replied.await.unwrap_or_else(|_| Err(Refusal::new(Cause::Internal, "the work ended unexpectedly")))
    }
}

fn too_slow(patience: Duration) -> Refusal {
    Refusal::new(Cause::TooLarge, format!("the work took more than {} seconds", patience.as_secs()))
        .with_help("the command line has no time limit")
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use torchbridge::{Error, ErrorKind, Method, Puzzle};

    use super::*;

    fn block_on<T>(future: impl Future<Output = T>) -> T {
        tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(future)
    }

    fn search(budget: Budget) -> Result<(), Error> {
        Puzzle::new(1..=12, 2)?.solve_by(Method::Dijkstra, budget).map(drop)
    }

    #[test]
    fn late_work_is_stopped_and_refused() {
        let (tell, told) = mpsc::channel();
        let workers = Workers { patience: Duration::ZERO, ..Workers::default() };
        let result = block_on(workers.run(move |budget| Ok(tell.send(search(budget)))));
        assert!(result.unwrap_err().message.contains("took more than"));
        assert_eq!(told.recv().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
    }

    #[test]
    fn other_work_goes_on_while_one_job_runs_and_that_job_stops_when_its_client_leaves() {
        let (start, started) = oneshot::channel();
        let (release, released) = mpsc::channel();
        let (tell, told) = mpsc::channel();
        let workers = Workers::default();
        block_on(async {
            let slow = workers.clone();
            let job = move |budget: Budget| Ok((start.send(()), released.recv(), tell.send(search(budget))));
            let client = tokio::spawn(async move { slow.run(job).await });
            started.await.unwrap();
            workers.run(|budget| Ok(search(budget)?)).await.unwrap();
            client.abort();
            assert!(client.await.unwrap_err().is_cancelled());
            release.send(()).unwrap();
        });
        assert_eq!(told.recv().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
    }

    #[test]
    fn a_request_that_gets_no_place_is_told_that_the_server_is_busy() {
        let workers = Workers { places: Arc::new(Semaphore::new(0)), patience: Duration::ZERO };
        assert_eq!(block_on(workers.run(|_| Ok(()))).unwrap_err().kind, Cause::Busy);
    }
}
