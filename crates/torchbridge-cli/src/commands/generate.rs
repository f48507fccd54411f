//! `generate`: fresh puzzles from a seed.

use torchbridge::generate::{GenerateOptions, PuzzleSet};
use torchbridge::{Unit, WrittenTime};
use torchbridge_report::json::{self, GeneratedLine};
use torchbridge_report::order::{self, KindName, Rule};
use torchbridge_report::worksheet;

use crate::failure::{Answer, Failure, Result, warn};
use crate::flags::{self, SeedArg};
use crate::output::OutputArgs;
use crate::progress;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge generate --kind trap
  torchbridge generate --count 10 --with weight -o worksheet.md
  torchbridge generate --count 1000 --people 6 --seed 7 -o set.jsonl")]
pub struct Args {
    /// The people in each puzzle
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = GenerateOptions::default().people as u64)]
    people: u64,
    /// How many may cross at once, or "unlimited" [default: 2]
    #[arg(short, long, value_name = "N")]
    capacity: Option<String>,
    /// How many puzzles, all different
    #[arg(long, value_name = "K", value_parser = flags::from_one, default_value_t = 1)]
    count: u64,
    /// What each puzzle tests
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    kind: KindName,
    /// House rules, each of which changes every puzzle's optimum
    #[arg(long, value_enum, value_name = "RULES", value_delimiter = ',', ignore_case = true)]
    with: Vec<Rule>,
    /// Times are whole minutes from 1 to this [default: 30]
    #[arg(long, value_name = "T")]
    max_time: Option<String>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
    Markdown,
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let (format, options) = (self.output.format()?, self.options()?);
        let set = progress::watched(|budget| PuzzleSet::new(options, budget))?;
        for kind in set.ran_out() {
            warn(format_args!(
                "these options allow too few {kind} puzzles, so the set has more of the others"
            ));
        }
        let to = &self.output.destination;
        to.write(|out| match format {
            Format::Text => Ok(worksheet::write_text(out, to.look(), &set, options.seed)?),
            Format::Markdown => Ok(worksheet::write_markdown(out, &set, options.seed)?),
            Format::Jsonl => set
                .puzzles()
                .try_for_each(|made| Ok(json::write_line(out, &GeneratedLine::new(&made?, options.seed)?)?)),
        })?;
        Ok(Answer::Yes)
    }

    fn options(&self) -> Result<GenerateOptions> {
        let mut options = order::options(self.kind, &self.with);
        (options.people, options.count) = (flags::to_usize(self.people), flags::to_usize(self.count));
        options.capacity = flags::parse("--capacity", self.capacity.as_deref())?.unwrap_or_default();
        if let Some(most) = flags::parse::<WrittenTime>("--max-time", self.max_time.as_deref())? {
            let (numerator, denominator) =
                most.in_unit(Unit::Minutes).map_err(Failure::about("--max-time"))?.fraction();
            options.max_time = (numerator / denominator).try_into().unwrap_or(u64::MAX);
        }
        options.seed = self.seed.or_new()?;
        Ok(options)
    }
}
