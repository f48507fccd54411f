//! `list`: schedules one to a line, or their number.

use torchbridge::explore::{Count, ListOptions, Listing};
use torchbridge::report::{json, text};

use super::exploring::{Exploring, is_solvable, note_missed_optimum};
use crate::failure::{Answer, Result, note};
use crate::output::write_json;
use crate::{flags, progress};

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge list 1 2 5 10
  torchbridge list 1 2 5 10 --best 5 --format jsonl
  torchbridge list 1 2 14 19 24 29 --plans
  torchbridge list 1 2 5 10 --all --count")]
pub struct Args {
    /// Every schedule with this total or less, fastest first
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    within: Option<String>,
    /// The K fastest schedules, in order
    #[arg(long, value_name = "K", value_parser = flags::from_one)]
    best: Option<u64>,
    /// Every schedule, in the order of the tree, with regular moves if they hold an optimum
    #[arg(long)]
    all: bool,
    /// Only one of the schedules that differ just in the order of their crossings, fastest first
    #[arg(long)]
    plans: bool,
    /// Print only how many there are
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    shared: Exploring<Format>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.shared.output.format()?;
        let puzzle = self.shared.puzzle.load()?;
        let within = flags::time("--within", self.within.as_deref(), puzzle.unit())?;
        let mut options = ListOptions::default().within(within).moves(self.shared.moves).plans(self.plans);
        if self.all {
            options = options.all();
        }
        if let Some(count) = self.best {
            options = options.best(count);
        }
        let to = &self.shared.output.destination;
        if self.count {
            let count = progress::watched(|budget| Count::new(&puzzle, options, budget))?;
            let solvable = !count.is_zero() && puzzle.limit().is_none() || is_solvable(&puzzle, None)?;
            to.print(format_args!("{count}\n"))?;
            return Ok((solvable && !count.is_zero()).into());
        }

        let listing = progress::watched(|budget| Listing::new(&puzzle, options, budget))?;
        let moves = listing.moves();
        let mut listing = listing.peekable();
        let first = listing.peek().map(|first| first.total());
        let solvable = is_solvable(&puzzle, first)?;
        if solvable && first.is_none() {
            note("no schedule fits what was asked for");
        }
        if format == Format::Jsonl {
            note_missed_optimum(moves);
        }
        to.write(|out| match format {
            Format::Jsonl => {
                listing.try_for_each(|one| Ok(write_json(out, &json::schedule(&puzzle, &one, moves.set))?))
            }
            Format::Text => Ok(text::listing(out, &puzzle, options, moves, listing)?),
        })?;
        Ok((solvable && first.is_some()).into())
    }
}
