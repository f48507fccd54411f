//! The arguments and flags that give a puzzle.

use std::io::Read;
use std::path::{Path, PathBuf};

use torchbridge::read::{self, Format};
use torchbridge::{Bank, Capacity, Error, Puzzle, PuzzleBuilder, WrittenTime};

use crate::failure::{Failure, Result, note, warn};
use crate::{flags, input};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// Crossing times, with or without names: 1 2 5 10, or Ann=1 Bob=2, or 90s 2min
    #[arg(allow_negative_numbers = true, conflicts_with = "file")]
    pub people: Vec<String>,
    /// Read the puzzle from a .toml, .json, .yaml, .csv or .tsv file or a plain list; - is standard input
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// Read it as a list, csv, tsv, toml, json or yaml, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    input_format: Option<Format>,
    /// Take every row, number and clock as it is written, even if it could be a sum, a count or a rule
    #[arg(long)]
    as_is: bool,
    /// How many may cross at once, or "unlimited" [default: 2]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    capacity: Option<String>,
    /// How long the torch burns
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    limit: Option<String>,
    /// The unit of the results, and of bare numbers unless the file states one: s, min or h [default: min]
    #[arg(long)]
    unit: Option<String>,
    /// The most that a group may weigh
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    max_weight: Option<String>,
    /// Everyone's weight, in their order
    #[arg(long, value_name = "W,W,…")]
    weights: Option<String>,
    /// Two people who never cross together, by name or time; may be repeated. Unnamed people are A, B, C…
    #[arg(long, value_name = "ANN,BOB")]
    apart: Vec<String>,
    /// Someone who cannot carry the torch, by name or time; may be repeated
    #[arg(long, value_name = "NAME")]
    no_torch: Vec<String>,
    /// The fewest people who may make a crossing [default: 1]
    #[arg(long, value_name = "N", value_parser = flags::from_one)]
    min_group: Option<u64>,
    /// In company, Ann needs Bob or Cy; with no names after the colon, she crosses only alone; may be repeated
    #[arg(long, value_name = "ANN:BOB,CY")]
    trusts: Vec<String>,
    /// Where the torch starts [default: near]
    #[arg(long, value_name = "BANK", ignore_case = true, value_parser = flags::one_of::<Bank>(&["near", "far"]))]
    torch: Option<Bank>,
}

impl PuzzleArgs {
    /// Whether any people or file were given.
    pub fn is_given(&self) -> bool {
        !self.people.is_empty() || self.file.is_some()
    }

    /// The file that holds the people, unless they are arguments.
    pub fn path(&self) -> Option<&Path> {
        let piped = self.people == [input::STDIN] || !self.is_given() && input::is_piped();
        self.file.as_deref().or(piped.then_some(Path::new(input::STDIN)))
    }

    pub fn load(&self) -> Result<Puzzle> {
        // A slip in a flag is reported before a long file is read.
        let capacity = flags::parse::<Capacity>("--capacity", self.capacity.as_deref())?;
        let limit = flags::parse::<WrittenTime>("--limit", self.limit.as_deref())?;
        let apart = self.apart.iter().map(|text| pair(text)).collect::<Result<Vec<_>>>()?;
        let trusts = self.trusts.iter().map(|text| trusted(text)).collect::<Result<Vec<_>>>()?;

        let mut builder = self.people()?;
        let mut weight = |flag, text| builder.read_weight(text).map_err(Failure::about(flag));
        let max_weight = self.max_weight.as_deref().map(|text| weight("--max-weight", text)).transpose()?;
        let weights = self
            .weights
            .as_deref()
            .map(|list| list.split(',').map(|text| weight("--weights", text)).collect::<Result<Vec<_>>>());
        builder = replace(builder, capacity, PuzzleBuilder::capacity);
        builder = replace(builder, limit, PuzzleBuilder::limit);
        builder = replace(builder, max_weight, PuzzleBuilder::max_weight);
        builder = replace(builder, weights.transpose()?, PuzzleBuilder::weights);
        builder = replace(builder, self.torch, PuzzleBuilder::torch);
        builder = replace(builder, (!apart.is_empty()).then_some(apart), PuzzleBuilder::apart);
        builder = replace(builder, self.min_group.map(flags::to_usize), PuzzleBuilder::min_group);
        builder = replace(builder, (!trusts.is_empty()).then_some(trusts), PuzzleBuilder::trusts);
        let no_torch = (!self.no_torch.is_empty()).then_some(&self.no_torch);
        let puzzle = replace(builder, no_torch, PuzzleBuilder::no_torch).build();
        let puzzle = puzzle.map_err(|error| self.blame(error))?;
        if self.weights.is_some() && puzzle.max_weight().is_none() {
            warn("the weights change nothing without --max-weight");
        }
        Ok(puzzle)
    }

    /// Names the flag, or the file and its key, behind a fault in how the people and rules fit together.
    fn blame(&self, error: Error) -> Failure {
        let flags = [("apart", !self.apart.is_empty()), ("limit", self.limit.is_some()), ("trusts", true)];
        let field = error.field().unwrap_or_default();
        let origin = match flags.iter().find(|&&(key, given)| given && field.starts_with(key)) {
            Some((key, _)) => Some(format!("--{key}")),
            None => self
                .path()
                .filter(|_| !field.is_empty())
                .map(|path| format!("{}, at {field}", input::name(path))),
        };
        Failure::Library { error, origin }
    }

    fn people(&self) -> Result<PuzzleBuilder> {
        let unit = flags::parse("--unit", self.unit.as_deref())?;
        let path = self.path();
        let format = self.input_format.or(path.and_then(input::format)).unwrap_or(Format::List);
        let read = |input: &mut dyn Read, format| match self.as_is {
            true => read::puzzle_as_is(input, format, unit),
            false => read::puzzle(input, format, unit),
        };
        let reading = match path {
            Some(path) => read(&mut input::open(path)?, format).map_err(Failure::about(input::name(path)))?,
            None if format == Format::List => read(&mut self.arguments()?.as_bytes(), Format::Arguments)?,
            None => read(&mut self.arguments()?.as_bytes(), format)?,
        };
        reading.warnings.iter().for_each(note);
        Ok(reading.builder)
    }

    /// The people as one list. An argument with a space in it, such as "Mary Ann=2", is a line of its own.
    fn arguments(&self) -> Result<String> {
        if self.people.is_empty() {
            return Err(Failure::usage(
                "no people are given",
                "give their times, such as 1 2 5 10, or -f FILE",
            ));
        }
        let is_file = |word: &&String| {
            let path = Path::new(word);
            input::format(path).is_some()
                || self.people.len() == 1 && word.parse::<WrittenTime>().is_err() && path.is_file()
        };
        if let Some(file) = self.people.iter().find(is_file) {
            return Err(Failure::usage(
                format!("`{file}` is not a person"),
                format!("to read a file, write -f {file}"),
            ));
        }
        let mut list = String::new();
        for word in &self.people {
            let is_line = word.trim().contains(char::is_whitespace);
            if !list.is_empty() && !list.ends_with('\n') {
                list.push(if is_line { '\n' } else { ' ' });
            }
            list.extend([word.as_str(), if is_line { "\n" } else { "" }]);
        }
        Ok(list)
    }
}

/// A flag that was given replaces what the file says.
fn replace<T>(
    builder: PuzzleBuilder,
    flag: Option<T>,
    set: fn(PuzzleBuilder, T) -> PuzzleBuilder,
) -> PuzzleBuilder {
    flag.into_iter().fold(builder, set)
}

fn pair(text: &str) -> Result<(&str, &str)> {
    text.split_once(',').filter(|(_, other)| !other.contains(',')).ok_or_else(|| {
        Failure::usage(
            format!("--apart: `{text}` is not two names with a comma between them"),
            "write --apart Ann,Bob for each pair; a name with a comma in it needs `apart` in a TOML or JSON file",
        )
    })
}

fn trusted(text: &str) -> Result<(&str, Vec<&str>)> {
    let (person, names) =
        text.split_once(':').filter(|(_, names)| !names.contains(':')).ok_or_else(|| {
            Failure::usage(
                format!("--trusts: `{text}` is not a name, one colon, and the names that they trust"),
                "write --trusts Ann:Bob,Cy, or --trusts Ann: if she crosses only alone",
            )
        })?;
    Ok((person, names.split(',').filter(|name| !name.trim().is_empty()).collect()))
}
