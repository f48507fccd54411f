//! `judge`: a reference and a checker for contest problems.

use std::path::PathBuf;

use torchbridge::judge::{Contest, Problem};

use crate::failure::{Answer, Failure, Result, warn};
use crate::input;
use crate::output::Destination;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  echo 4 2 1 2 10 5 | torchbridge judge bridging-the-gap
  echo 'n = 3, k = 2, m = 3, time = [2,5,8], mul = [1.0,1.5,0.75]' | torchbridge judge leetcode3594
  torchbridge judge uva10037 -f input.txt --check my-output.txt")]
pub struct Args {
    /// The problem whose input and output to use
    #[arg(value_enum, ignore_case = true)]
    format: Problem,
    /// Read the input from this file; - is standard input
    #[arg(short, long, default_value = input::STDIN)]
    file: PathBuf,
    /// Instead of answering, say whether the judge would accept this file of output
    #[arg(long, value_name = "OUTPUT")]
    check: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        if input::is_stdin(&self.file) && self.check.as_deref().is_some_and(input::is_stdin) {
            let message = "the input and the output to check cannot both be on standard input";
            return Err(Failure::usage(message, "give the input with -f FILE"));
        }
        let contest = Contest::read(self.format, &input::text(&self.file)?)
            .map_err(Failure::about(input::name(&self.file)))?;
        contest.warning().into_iter().for_each(warn);
        let Some(output) = &self.check else {
            self.destination.print(contest.answer()?)?;
            return Ok(Answer::Yes);
        };
        let fault = contest.fault_in(&input::text(output)?)?;
        self.destination
            .print(fault.as_ref().map_or("accepted\n".into(), |fault| format!("wrong answer: {fault}\n")))?;
        Ok(fault.is_none().into())
    }
}
