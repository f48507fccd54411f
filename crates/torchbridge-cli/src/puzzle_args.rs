//! The arguments and flags that give a puzzle.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use torchbridge::read::{self, Format, Overrides};
use torchbridge::{Bank, Error, Puzzle, PuzzleBuilder, WrittenTime};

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
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        hide_possible_values = true,
        hide_short_help = true
    )]
    input_format: Option<Format>,
    /// Take every row, number and clock as it is written, even if it could be a sum, a count or a rule
    #[arg(long, hide_short_help = true)]
    as_is: bool,
    /// How many may cross at once, or "unlimited" [default: 2]
    #[arg(short, long, value_name = "N", allow_negative_numbers = true)]
    capacity: Option<String>,
    /// How long the torch burns
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    limit: Option<String>,
    /// The unit of the results, and of bare numbers unless the file states one: s, min or h [default: min]
    #[arg(long, hide_short_help = true)]
    unit: Option<String>,
    /// The most that a group may weigh
    #[arg(long, value_name = "W", allow_negative_numbers = true, hide_short_help = true)]
    max_weight: Option<String>,
    /// Everyone's weight, in their order
    #[arg(long, value_name = "W,W,…", hide_short_help = true)]
    weights: Option<String>,
    /// Two people who never cross together, by name or time; may be repeated. Unnamed people are A, B, C…
    #[arg(long, value_name = "ANN,BOB")]
    apart: Vec<String>,
    /// Someone who cannot carry the torch, by name or time; may be repeated
    #[arg(long, value_name = "NAME")]
    no_torch: Vec<String>,
    /// The fewest people who may make a crossing [default: 1]
    #[arg(long, value_name = "N", value_parser = flags::from_one, hide_short_help = true)]
    min_group: Option<u64>,
    /// In company, Ann needs Bob or Cy; with no names after the colon, she crosses only alone; may be repeated
    #[arg(long, value_name = "ANN:BOB,CY", hide_short_help = true)]
    trusts: Vec<String>,
    /// Where the torch starts [default: near]
    #[arg(long, value_name = "BANK", ignore_case = true, value_parser = flags::one_of::<Bank>(&["near", "far"]), hide_short_help = true)]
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
        let Some(path) = self.path().filter(|path| input::is_named_a_set(path)) else {
            let overrides = self.overrides()?;
            return self.build(&overrides, self.path().map(input::open).transpose()?);
        };
        let [puzzle] = self.load_set()?.try_into().map_err(|_| {
            Failure::usage(
                format!("{} is a set of puzzles, not one", input::name(path)),
                "a set goes to `solve -o sheet.html`, `check --answers FILE` or `batch`",
            )
        })?;
        Ok(puzzle)
    }

    /// Every puzzle of a set that has one on each line, or else the one puzzle.
    pub fn load_set(&self) -> Result<Vec<Puzzle>> {
        let Some(path) = self.path() else { return Ok(vec![self.load()?]) };
        let overrides = self.overrides()?;
        let text = input::text(path)?;
        if !input::is_named_a_set(path) && !read::is_set(&text) {
            return Ok(vec![self.build(&overrides, Some(Box::new(Cursor::new(text))))?]);
        }
        let unit = flags::parse("--unit", self.unit.as_deref())?;
        read::set(&text, unit, &overrides).map_err(Failure::about(input::name(path)))
    }

    /// `file` is what [`Self::path`] holds.
    fn build(&self, overrides: &Overrides, file: Option<Box<dyn Read>>) -> Result<Puzzle> {
        let puzzle = apply(overrides, self.people(file)?)?.build().map_err(|error| self.blame(error))?;
        if self.weights.is_some() && puzzle.max_weight().is_none() {
            warn("the weights change nothing without --max-weight");
        }
        Ok(puzzle)
    }

    fn overrides(&self) -> Result<Overrides> {
        let mut overrides = Overrides::default();
        overrides.capacity = self.capacity.clone();
        overrides.limit = self.limit.clone();
        overrides.max_weight = self.max_weight.clone();
        overrides.weights = self.weights.as_deref().map(|list| list.split(',').map(Into::into).collect());
        overrides.apart = if_any(self.apart.iter().map(|text| pair(text)).collect::<Result<_>>()?);
        overrides.no_torch = if_any(self.no_torch.clone());
        overrides.min_group = self.min_group.map(flags::to_usize);
        overrides.trusts = if_any(self.trusts.iter().map(|text| trusted(text)).collect::<Result<_>>()?);
        overrides.torch = self.torch.map(|bank| bank.to_string());
        // A slip in a flag is reported before a long file is read.
        drop(apply(&overrides, Puzzle::builder())?);
        Ok(overrides)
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

    fn people(&self, file: Option<Box<dyn Read>>) -> Result<PuzzleBuilder> {
        let unit = flags::parse("--unit", self.unit.as_deref())?;
        let path = self.path();
        let format = self.input_format.or(path.and_then(input::format)).unwrap_or(Format::List);
        let read = |input: &mut dyn Read, format| match self.as_is {
            true => read::puzzle_as_is(input, format, unit),
            false => read::puzzle(input, format, unit),
        };
        let reading = match path.zip(file) {
            Some((path, mut file)) => read(&mut file, format).map_err(Failure::about(input::name(path)))?,
            None if format == Format::List => read::arguments(&self.arguments()?, unit, self.as_is)?,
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

fn apply(overrides: &Overrides, builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
    overrides.apply(builder).map_err(|error| {
        let flag = error.field().map(|field| format!("--{}", field.replace('_', "-")));
        Failure::Library { error, origin: flag }
    })
}

/// A flag that may be repeated replaces nothing unless it is given.
fn if_any<T>(given: Vec<T>) -> Option<Vec<T>> {
    (!given.is_empty()).then_some(given)
}

fn pair(text: &str) -> Result<(String, String)> {
    match text.split(',').collect::<Vec<_>>()[..] {
        [one, other] => Ok((one.into(), other.into())),
        _ => Err(Failure::usage(
            format!("--apart: `{text}` is not two names with a comma between them"),
            "write --apart Ann,Bob for each pair; a name with a comma in it needs `apart` in a TOML or JSON file",
        )),
    }
}

fn trusted(text: &str) -> Result<(String, Vec<String>)> {
    let [person, names] = text.split(':').collect::<Vec<_>>()[..] else {
        return Err(Failure::usage(
            format!("--trusts: `{text}` is not a name, one colon, and the names that they trust"),
            "write --trusts Ann:Bob,Cy, or --trusts Ann: if she crosses only alone",
        ));
    };
    Ok((person.into(), names.split(',').filter(|name| !name.trim().is_empty()).map(Into::into).collect()))
}
