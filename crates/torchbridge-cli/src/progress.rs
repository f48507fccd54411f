//! A progress bar for long work, on terminals only.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use torchbridge::{Budget, Progress};

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Runs `job` with a budget that shows its progress, and clears the bar afterwards.
pub fn watched<T>(job: impl FnOnce(Budget) -> T) -> T {
    if !io::stderr().is_terminal() {
        return job(Budget::default());
    }
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").expect("the template is fixed");
    let bar = ProgressBar::no_length().with_style(style);
    let started = Instant::now();
    let show = |Progress { stage, done, total, .. }| {
        if started.elapsed() > PATIENCE {
            bar.set_message(stage);
            bar.set_length(total);
            bar.set_position(done);
        }
        ControlFlow::Continue(())
    };
    let outcome = job(Budget::default().watch(&show));
    bar.finish_and_clear();
    outcome
}
