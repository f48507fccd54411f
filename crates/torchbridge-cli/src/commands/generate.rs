//! `generate`: fresh puzzles from a seed.

use std::io::Write;

use torchbridge::generate::{GenerateOptions, Item, LevelSet, PuzzleSet, Split, lesson};
use torchbridge::report::{json, worksheet};
use torchbridge::{Budget, Time, Unit};

use crate::failure::{Answer, Failure, Result, note, warn};
use crate::flags::{self, SeedArg};
use crate::output::{Out, OutputArgs, write_json};
use crate::progress;

const RULES: [&str; 3] = ["weight", "carriers", "apart"];

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Examples:
  torchbridge generate --lesson --seed 7 -o lesson.html
  torchbridge generate --level 1,5,10 --count 500 --seed 7 -o set.jsonl
  torchbridge generate --count 6 --people 4 --max-time 12 -o sheet.html
  torchbridge generate --optimum 60 --unique --tight -o puzzle.toml
  torchbridge generate --count 10 --with weight -o worksheet.md")]
pub struct Args {
    /// Six puzzles for a class, which climb from carrying the torch back to the trick under a house rule
    #[arg(long, conflicts_with_all = ["level", "split", "count", "ToOrder"])]
    lesson: bool,
    /// A benchmark level, from 1 (4 people, plain rules) to 10 (60 people, mixed house rules), or several
    #[arg(long, value_name = "L,L,…", value_delimiter = ',', conflicts_with = "ToOrder")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(LevelSet::LEVELS)))]
    level: Vec<u8>,
    /// A level's two splits share no puzzle, whatever the seeds [default: test]
    #[arg(long, requires = "level", conflicts_with = "ToOrder", value_parser = flags::one_of::<Split>(&["train", "test"]), hide_short_help = true)]
    split: Option<Split>,
    /// How many puzzles, all different; with several levels, of each
    #[arg(long, value_name = "K", value_parser = flags::from_one, default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    to_order: ToOrder,
    #[command(flatten)]
    output: OutputArgs<Format>,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Puzzles to order, without --lesson or --level")]
struct ToOrder {
    /// The people in each puzzle
    #[arg(long, value_name = "N", value_parser = flags::from_one, default_value_t = GenerateOptions::default().people as u64)]
    people: u64,
    /// How many may cross at once, or "unlimited" [default: 2]
    #[arg(short, long, value_name = "N")]
    capacity: Option<String>,
    /// In a trap the naive plan loses, in a plain puzzle it wins, and an impossible one has too short a limit; mixed has some of each
    #[arg(long, default_value = "trap", ignore_case = true, value_parser = ["trap", "plain", "impossible", "mixed"])]
    kind: String,
    /// House rules, each of which changes every optimum: a weight limit, who can carry the torch, or a pair kept apart
    #[arg(long, value_name = "RULES", value_delimiter = ',', ignore_case = true, value_parser = RULES)]
    with: Vec<String>,
    /// Times are whole minutes from 1 to this [default: 30, or the --optimum if that is more]
    #[arg(long, value_name = "T")]
    max_time: Option<String>,
    /// The fastest schedule of every puzzle takes this many minutes
    #[arg(long, value_name = "T", hide_short_help = true)]
    optimum: Option<String>,
    /// The naive plan of every trap loses at least this many minutes
    #[arg(long, value_name = "T")]
    saving: Option<String>,
    /// Every puzzle has one optimal plan: its fastest schedules differ only in the order of their crossings
    #[arg(long, hide_short_help = true)]
    unique: bool,
    /// The torch burns exactly as long as the fastest schedule takes, which gives that away
    #[arg(long, hide_short_help = true)]
    tight: bool,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
    Markdown,
    Html,
    Toml,
    Json,
}

impl Args {
    pub fn run(mut self) -> Result<Answer> {
        let format = self.output.format()?;
        let seed = self.seed.or_new()?;
        self.level.sort_unstable();
        self.level.dedup();
        if matches!(format, Format::Toml | Format::Json)
            && (self.lesson || self.count > 1 || self.level.len() > 1)
        {
            return Err(Failure::usage(
                "a puzzle file holds one puzzle",
                "ask for one, or write a set as .jsonl",
            ));
        }
        if self.lesson {
            return self.write(format, lesson(seed, Budget::default())?.into_iter().map(Ok));
        }
        if self.level.is_empty() {
            return self.write(format, self.to_order.choose(self.count, seed)?.puzzles());
        }
        let write = |budget: Budget| {
            let items = |&level| {
                LevelSet::new(level, self.split.unwrap_or_default(), seed)?.items(self.count, budget)
            };
            self.write(
                format,
                self.level.iter().map(items).collect::<Result<Vec<_>, _>>()?.into_iter().flatten(),
            )
        };
        // A level's items are written as they are made, and a bar would get in among them.
        if self.output.destination.is_terminal() {
            write(Budget::default())
        } else {
            progress::watched(write)
        }
    }

    fn write(
        &self,
        format: Format,
        mut items: impl Iterator<Item = torchbridge::Result<Item>> + Clone,
    ) -> Result<Answer> {
        let to = &self.output.destination;
        to.write(|out| match format {
            Format::Text => worksheet::text(out, to.look(), items),
            Format::Markdown => worksheet::markdown(out, items),
            Format::Html => worksheet::html(out, items),
            Format::Jsonl => items.try_for_each(|item| Ok(write_json(out, &json::item(&item?))?)),
            Format::Toml | Format::Json => items.try_for_each(|item| puzzle_file(out, format, &item?)),
        })?;
        Ok(Answer::Yes)
    }
}

fn puzzle_file(out: &mut Out, format: Format, item: &Item) -> Result<()> {
    note(format_args!("the seed is {}, and the fastest schedule takes {} min", item.seed, item.optimum));
    if let Format::Json = format {
        return Ok(write_json(out, &item.puzzle)?);
    }
    // Generated numbers are whole, so none loses a digit as a JSON value.
    let file = toml::to_string(&serde_json::to_value(&item.puzzle)?).map_err(Failure::plain)?;
    Ok(out.write_all(file.as_bytes())?)
}

impl ToOrder {
    fn choose(&self, count: u64, seed: u64) -> Result<PuzzleSet> {
        let mut options = GenerateOptions::default();
        // A mixed set has no one kind.
        options.kind = self.kind.parse().ok();
        [options.weight, options.carriers, options.apart] =
            RULES.map(|rule| self.with.iter().any(|with| with.eq_ignore_ascii_case(rule)));
        options.people = flags::to_usize(self.people);
        options.count = flags::to_usize(count);
        options.seed = seed;
        options.capacity = flags::parse("--capacity", self.capacity.as_deref())?.unwrap_or_default();
        options.unique = self.unique;
        options.tight = self.tight;
        options.saving = flags::time("--saving", self.saving.as_deref(), Unit::Minutes)?;
        if let Some(optimum) = flags::time("--optimum", self.optimum.as_deref(), Unit::Minutes)? {
            if optimum.fraction().1 != 1 {
                let message = format!("--optimum: {optimum} is not a whole number of minutes");
                return Err(Failure::usage(message, "generated times are whole minutes, so round it"));
            }
            options.optimum = Some(rounded_down(optimum));
            options.max_time = rounded_down(optimum).max(options.max_time);
        }
        let max_time = flags::time("--max-time", self.max_time.as_deref(), Unit::Minutes)?;
        options.max_time = max_time.map_or(options.max_time, rounded_down);
        let set = progress::watched(|budget| PuzzleSet::new(options, budget))?;
        for kind in set.ran_out() {
            warn(format_args!(
                "these options allow too few {kind} puzzles, so the set has more of the others"
            ));
        }
        Ok(set)
    }
}

/// A huge time saturates, so that the limit that it breaks refuses it.
fn rounded_down(time: Time) -> u64 {
    let (numerator, denominator) = time.fraction();
    (numerator / denominator).try_into().unwrap_or(u64::MAX)
}
