//! `simulate`: Monte Carlo, beside the exact odds.

use torchbridge::draw;
use torchbridge::explore::{Simulation, SimulationOptions};
use torchbridge::report::{csv, json, text};

use super::exploring::{Exploring, is_solvable, note_missed_optimum};
use crate::failure::{Answer, Result};
use crate::flags::{self, SeedArg, ThreadsArg};
use crate::output::CaptionArg;
use crate::progress;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge simulate 1 2 5 10
  torchbridge simulate 1 2 5 10 --trials 1000 --seed 7 -o odds.png")]
pub struct Args {
    /// How many random walks to try
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = SimulationOptions::default().trials)]
    trials: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    shared: Exploring<Format>,
    #[command(flatten)]
    caption: CaptionArg,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Svg,
    Png,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.shared.output.format()?;
        self.caption.check(matches!(format, Format::Svg | Format::Png))?;
        let puzzle = self.shared.puzzle.load()?;
        let options = SimulationOptions::default()
            .moves(self.shared.moves)
            .trials(self.trials)
            .seed(self.seed.or_new()?);
        let run = progress::watched(|budget| {
            Simulation::new(&puzzle, options, budget.threads(self.threads.count()))
        })?;
        let solvable = is_solvable(&puzzle, run.optimum)?;
        let to = &self.shared.output.destination;
        match format {
            Format::Text => to.write(|out| Ok(text::simulation(out, to.look(), &puzzle, &run)?)),
            Format::Json => to.json(&json::simulation(&puzzle, &run)),
            Format::Csv => to.write(|out| Ok(csv::simulation(out, &puzzle, &run)?)),
            Format::Svg | Format::Png => {
                self.caption.write(to, draw::histogram_svg(&puzzle, &run)?, format == Format::Png)
            }
        }?;
        if format != Format::Text {
            note_missed_optimum(run.moves);
        }
        Ok(solvable.into())
    }
}
