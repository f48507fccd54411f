//! `journey`: the fastest way over several bridges.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use torchbridge::journey::Journey;
use torchbridge::report::{json, text};
use torchbridge::{Status, WrittenTime, read};

use crate::failure::{Answer, Failure, Result, note};
use crate::output::{OutputArgs, TextOrJson};
use crate::{flags, input, progress};

#[derive(clap::Args, Debug)]
#[command(after_help = "\
The file lists people with a speed, and bridges with a length. Others may join or leave at each bridge.

Examples:
  torchbridge journey -f examples/journey.yaml
  torchbridge journey -f examples/journey.yaml --limit 4h --format json")]
pub struct Args {
    /// Read the journey from a .yaml, .toml or .json file; - is standard input
    #[arg(short, long, default_value = input::STDIN)]
    file: PathBuf,
    /// Read it in this format [default: by its extension, or else yaml]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = input_formats())]
    input_format: Option<read::Format>,
    /// How long the torch burns, over all the bridges
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    limit: Option<String>,
    /// Print only the total
    #[arg(long)]
    total: bool,
    #[command(flatten)]
    output: OutputArgs<TextOrJson>,
}

fn input_formats() -> impl TypedValueParser<Value = read::Format> {
    PossibleValuesParser::new([PossibleValue::new("yaml").alias("yml"), "toml".into(), "json".into()])
        .try_map(|name| clap::ValueEnum::from_str(&name, true))
}

impl Args {
    pub fn run(self) -> Result<Answer> {
        let format = self.output.format()?;
        let journey = self.load()?;
        let solution = progress::watched(|budget| journey.solve(budget))?;
        let to = &self.output.destination;
        match (self.total, solution.total, format) {
            (false, _, TextOrJson::Text) => {
                to.write(|out| Ok(text::journey(out, to.look(), &journey, &solution)?))?
            }
            (false, _, TextOrJson::Json) => to.json(&json::journey(&journey, &solution))?,
            (true, Some(total), TextOrJson::Text) => to.print(format_args!("{total}\n"))?,
            (true, Some(total), TextOrJson::Json) => to.json(&total)?,
            (true, None, _) => {}
        }
        if self.total && (solution.status != Status::Optimal || solution.max_error.is_some()) {
            note(text::journey_headline(&journey, &solution));
        }
        Ok(solution.total.is_some_and(|total| journey.in_time(total)).into())
    }

    fn load(&self) -> Result<Journey> {
        let limit = flags::parse::<WrittenTime>("--limit", self.limit.as_deref())?;
        let named =
            input::format(&self.file).filter(|it| matches!(it, read::Format::Toml | read::Format::Json));
        let format = self.input_format.or(named).unwrap_or(read::Format::Yaml);
        let journey = read::journey(input::open(&self.file)?, format)
            .map_err(Failure::about(input::name(&self.file)))?;
        let Some(limit) = limit else { return Ok(journey) };
        journey.with_limit(limit).map_err(Failure::about("--limit"))
    }
}
