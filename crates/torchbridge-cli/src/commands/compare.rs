//! `compare`: every method on one puzzle, or the naive and the fastest plan in one picture.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use torchbridge::report::{Run, json, text};
use torchbridge::{Budget, Method, Puzzle, Status, draw};

use crate::failure::{Answer, Result, note};
use crate::flags::{self, SeedArg};
use crate::output::{CaptionArg, OutputArgs};
use crate::progress;
use crate::puzzle_args::PuzzleArgs;

/// A method that takes longer than this gives up.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge compare 1 2 5 10
  torchbridge compare Ann=1 Bob=2 Cy=5 Di=10 -o race.png
  torchbridge compare 1 2 5 10 12 15 20 --no-torch A --seed 7")]
pub struct Args {
    /// How many walks the random method tries
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = 10_000)]
    trials: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Svg,
    Png,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.output.format()?;
        self.caption.check(matches!(format, Format::Svg | Format::Png))?;
        let puzzle = self.puzzle.load()?;
        if matches!(format, Format::Svg | Format::Png) {
            return self.race(&puzzle, format);
        }
        let seed = self.seed.or_new()?;
        let random = Method::Random { trials: self.trials, seed };
        let methods = [
            Method::Naive,
            random,
            Method::Exhaustive,
            Method::Dijkstra,
            Method::AStar,
            Method::Direct,
            Method::Matching,
            Method::Trips,
        ];
        let runs = methods.map(|method| {
            let started = Instant::now();
            let in_time = |_| {
                if started.elapsed() < PATIENCE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let outcome = puzzle.solve_by(method, Budget::default().watch(&in_time));
            Run { method, outcome, took: started.elapsed() }
        });
        let to = &self.output.destination;
        match format {
            Format::Json => to.json(&json::comparison(&puzzle, seed, &runs)),
            _ => to.write(|out| Ok(text::comparison(out, to.look(), &puzzle, &runs)?)),
        }?;
        Ok(Run::settled(&runs).is_none_or(|solution| solution.status == Status::Optimal).into())
    }

    fn race(&self, puzzle: &Puzzle, format: Format) -> Result<Answer> {
        let solution = progress::watched(|budget| puzzle.solve_by(Method::Auto, budget))?;
        let picture = progress::watched(|budget| draw::race_svg(puzzle, &solution, budget))?;
        self.caption.write(&self.output.destination, picture, format == Format::Png)?;
        if solution.status != Status::Optimal {
            note(text::headline(puzzle, &solution));
        }
        Ok((solution.status == Status::Optimal).into())
    }
}
