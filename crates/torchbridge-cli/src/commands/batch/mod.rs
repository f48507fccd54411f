//! `batch`: solves or grades JSON Lines as a stream.

mod groups;
mod lines;
mod reply;
mod summary;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use groups::Group;
use lines::{Line, Lines};
use rayon::prelude::*;
use summary::{Mark, Outcome, Summary};
use torchbridge::check::{Grader, Notation};

use super::check::ModeArgs;
use crate::failure::{Answer, Failure, Result, to_stderr};
use crate::flags::ThreadsArg;
use crate::input;
use crate::output::OutputArgs;

/// Many shares to a thread even out slow puzzles, and several lines to a share save allocations.
const SHARES_PER_THREAD: usize = 32;
const USUAL_REPLY_BYTES: usize = 1024;

#[derive(clap::Args, Debug)]
#[command(after_help = r#"Each line is {"id": …, "puzzle": {…}}, with "answer" if it is to be graded.

Examples:
  echo '{"id": 1, "puzzle": {"people": [1, 2, 5, 10]}}' | torchbridge batch
  torchbridge batch -f answers.jsonl --by level,model -o graded.jsonl"#)]
pub struct Args {
    /// Read the lines from this file; - is standard input
    #[arg(short, long, default_value = input::STDIN)]
    file: PathBuf,
    #[command(flatten)]
    mode: ModeArgs,
    /// Also find an answer that has other text around it, as check does
    #[arg(long, conflicts_with = "strict")]
    prose: bool,
    /// The replies start inside their thinking, so one with no closing tag has no answer
    #[arg(long)]
    thinking: bool,
    /// Copy these keys to each output line, and sum up each group of lines that agree in them
    #[arg(long, value_name = "KEY,KEY,…", value_delimiter = ',')]
    by: Vec<String>,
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
        let notation = if self.prose { Notation::Prose } else { Notation::Any };
        let grader = self.mode.grader(notation).thinking(self.thinking);
        let mut summary = Summary::default();
        let mut groups = BTreeMap::new();
        let mut finished = false;
        self.output.destination.write(|out| {
            while let Some(arrived) = lines.arrived()? {
                let shares =
                    arrived.par_chunks(arrived.len() / (SHARES_PER_THREAD * pool.current_num_threads()) + 1);
                let replies: Vec<_> = pool.install(|| {
                    shares.with_max_len(1).map(|share| replies(share, grader, &self.by)).collect()
                });
                for (json_lines, marks) in replies {
                    out.write_all(&json_lines)?;
                    for (mark, group) in marks {
                        summary.add(mark);
                        if !self.by.is_empty() {
                            groups.entry(group).or_insert_with(Summary::default).add(mark);
                        }
                    }
                }
                // A harness may wait for these replies before it sends more.
                out.flush()?;
            }
            finished = true;
            Ok(())
        })?;
        if finished {
            to_stderr(format_args!("{summary}{}", groups::table(&self.by, &groups)));
        }
        Ok(if summary.count(Outcome::Error) > 0 { Answer::BadInput } else { Answer::Yes })
    }
}

/// Some JSON lines, and what each adds to the summary.
fn replies(lines: &[Line], grader: Grader, by: &[String]) -> (Vec<u8>, Vec<(Mark, Group)>) {
    let mut json_lines = Vec::with_capacity(USUAL_REPLY_BYTES * lines.len());
    let mut marks = Vec::new();
    for line in lines {
        let start = json_lines.len();
        let bytes = line.bytes.as_deref();
        let mark = reply::write(&mut json_lines, line, grader);
        marks.push((mark, groups::copy_keys(by, bytes.unwrap_or_default(), &mut json_lines, start)));
    }
    (json_lines, marks)
}
