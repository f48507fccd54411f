//! `page`: the playable page for one puzzle, as one file.

use crate::failure::{Answer, Failure, Result};
use crate::output::OutputArgs;
use crate::progress;
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge page 1 2 5 10 -o lesson.html
  torchbridge page Buzz=5 Woody=10 Rex=20 Hamm=25 --limit 60 -o zurg.html")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "htm")]
    Html,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (Format::Html, puzzle) = (self.output.format()?, self.puzzle.load()?);
        let to = &self.output.destination;
        if to.is_terminal() {
            return Err(Failure::usage(
                "a terminal cannot show the page",
                "write it to a file with -o lesson.html",
            ));
        }
        to.print(progress::watched(|budget| torchbridge_page::document::one_file(&puzzle, budget))?)?;
        // A puzzle that cannot be done is as good a lesson as any.
        Ok(Answer::Yes)
    }
}
