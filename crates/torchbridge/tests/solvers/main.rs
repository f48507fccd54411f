//! The solvers and explorations, against published answers and a brute force that shares no code with them.

mod chance;
mod explanations;
mod exploring;
mod generating;
mod large;
mod laws;
mod lessons;
mod levels;
mod naive;
mod optimum;
mod oracle;
mod playing;
mod published;
mod searches;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats. `TORCHBRIDGE_CASES` asks for a longer run.
///
/// A rejected case is replaced by another, and a test that rejects more cases than it passes fails.
fn cases(usual: u32) -> Config {
    let cases = std::env::var("TORCHBRIDGE_CASES").map_or(usual, |cases| cases.parse().unwrap());
    Config {
        cases,
        max_global_rejects: cases,
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..Config::default()
    }
}
