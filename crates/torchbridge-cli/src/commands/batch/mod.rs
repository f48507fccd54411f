//! `batch`: solves or grades JSON Lines as a stream.

mod lines;
mod reply;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use lines::Lines;
use rayon::prelude::*;
use reply::{Outcome, Replies};
use torchbridge_report::text;

use super::check::StrictArg;
use crate::failure::{Answer, Failure, Result, to_stderr};
use crate::flags::ThreadsArg;
use crate::input;
use crate::output::OutputArgs;

#[derive(clap::Args, Debug)]
#[command(after_help = r#"Each line is {"id": …, "puzzle": {…}}, with "answer" if it is to be graded.

Examples:
  echo '{"id": 1, "puzzle": {"people": [1, 2, 5, 10]}}' | torchbridge batch
  torchbridge batch -f answers.jsonl --strict -o graded.jsonl"#)]
pub struct Args {
    /// Read the lines from this file; - is standard input
    #[arg(short, long, default_value = input::STDIN)]
    file: PathBuf,
    #[command(flatten)]
    strict: StrictArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Jsonl,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        self.output.format()?;
        let mut lines = Lines::new(&self.file)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.count()).build();
        let pool = pool
            .map_err(|error| Failure::usage(format!("cannot start threads: {error}"), "lower --threads"))?;
        let (notation, mut summary, mut finished) = (self.strict.notation(), Summary::default(), false);
        self.output.destination.write(|out| {
            while let Some(arrived) = lines.arrived()? {
                // Many shares to a thread even out slow puzzles, and several lines to a share save allocations.
                let shares = arrived.par_chunks(arrived.len() / (32 * pool.current_num_threads()) + 1);
                let replies: Vec<_> = pool.install(|| {
                    shares.with_max_len(1).map(|share| reply::to_each(share, notation)).collect()
                });
                for replies in replies {
                    let Replies { json_lines, outcomes } = replies?;
                    out.write_all(&json_lines)?;
                    outcomes.into_iter().for_each(|(outcome, score)| summary.add(outcome, score));
                }
                // A harness may wait for these replies before it sends more.
                out.flush()?;
            }
            finished = true;
            Ok(())
        })?;
        if finished {
            to_stderr(&summary);
        }
        Ok(if summary.outcomes.contains_key(&Outcome::Error) { Answer::BadInput } else { Answer::Yes })
    }
}

#[derive(Default)]
struct Summary {
    outcomes: BTreeMap<Outcome, u64>,
    scored: u64,
    score: f64,
}

impl Summary {
    fn add(&mut self, outcome: Outcome, score: Option<f64>) {
        *self.outcomes.entry(outcome).or_default() += 1;
        self.scored += u64::from(score.is_some());
        self.score += score.unwrap_or(0.0);
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lines: u64 = self.outcomes.values().sum();
        write!(f, "{}", text::counted(lines, "line", "lines"))?;
        if self.scored > 0 {
            // Rounding down keeps a set with one slip from showing a perfect score.
            let mean = (self.score / self.scored as f64 * 1e4).floor() / 1e4;
            write!(f, ", mean score {mean:.4}")?;
        }
        self.outcomes.iter().try_for_each(|(outcome, &count)| {
            let share = 100.0 * count as f64 / lines as f64;
            write!(f, "\n  {outcome:<18} {:>9} {share:>6.1}%", text::number(count))
        })
    }
}
