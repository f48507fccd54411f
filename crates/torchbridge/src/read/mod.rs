//! Puzzles from text: plain lists, tables, TOML, JSON and YAML. `docs/puzzles.md` describes each.
//!
//! ```
//! use torchbridge::read::{self, Format};
//!
//! let table = "Name;Time (s)\nAnn;1,5\nBob;2\n";
//! let puzzle = read::puzzle(table.as_bytes(), Format::Csv, None)?.builder.capacity(3).build()?;
//! assert_eq!(puzzle.time(puzzle.find("ann").unwrap()).to_string(), "1.5");
//! # Ok::<(), torchbridge::Error>(())
//! ```

pub(crate) mod document;
mod file;
mod input;
mod journey;
mod list;
mod names;
mod overrides;
mod riddle;
mod roster;
#[cfg(feature = "schema")]
mod schema;
mod set;
mod syntax;
mod table;
mod yaml;
mod yaml_puzzle;

use std::io::Read;

pub use input::decoded;
pub use overrides::Overrides;
#[cfg(feature = "schema")]
pub use schema::schema;
pub use set::{is_set, set};
pub use table::{AnswerRow, Answers};

use document::Node;
use serde::de::{Deserialize, Deserializer, Error as _};
use serde_json::value::RawValue;

use crate::error::{Remedy, check_count};
use crate::journey::Journey;
use crate::pattern::pattern;
use crate::text::{lines, span_of, too_deep};
use crate::{Error, Puzzle, PuzzleBuilder, Result, Unit, limits};

/// This much of a text shows what kind it is, and holds any riddle.
const HEAD_BYTES: usize = 1 << 16;

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// People as they are typed: `1 2 5 10`, `Ann=1 Bob=2`, or one to a line. A table with a header will do too.
    #[cfg_attr(feature = "clap", value(aliases = ["text", "txt", "plain"]))]
    List,
    /// A table with commas, semicolons or tabs between its cells.
    Csv,
    /// The same, with tabs taken first.
    Tsv,
    /// A puzzle file in TOML.
    Toml,
    /// A puzzle file in JSON.
    Json,
    /// A puzzle file in YAML, or a map of names to times.
    #[cfg_attr(feature = "clap", value(alias = "yml"))]
    Yaml,
}

impl Format {
    /// The format of a text that comes with no file name, such as one that was pasted.
    ///
    /// It is a puzzle file if it has that syntax's `people` or `bridges` key, or opens as JSON does. Otherwise it is a list.
    pub fn of(text: &str) -> Self {
        let is_json_file = || {
            let root =
                Node::json(text).and_then(|root| Ok(root.entries("a puzzle")?.node("people").is_some()));
            root.unwrap_or(false) || pattern!(r#""(puzzle|bridges)"\s*:"#).is_match(text)
        };
        match text.trim_start() {
            _ if pattern!(r"(?m)^(\[\[(people|bridges)\]\]|(people|bridges) *= *\[)").is_match(text) => {
                Self::Toml
            }
            start if start.starts_with('[') => Self::Json,
            start if start.starts_with('{') && is_json_file() => Self::Json,
            // A map of names to times.
            start if start.starts_with('{') => Self::Yaml,
            _ if pattern!(r"(?m)^(people|bridges): *(\[|\r?$)").is_match(text) => Self::Yaml,
            _ => Self::List,
        }
    }
}

/// What a text held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The people and rules, which may still be changed before they are built.
    pub builder: PuzzleBuilder,
    /// A note on each part of the text that was left out, such as a column or a row of sums, to show to the user.
    pub warnings: Vec<String>,
}

/// What the caller says about a list or a table.
#[derive(Clone, Copy, Default)]
struct Options {
    unit: Option<Unit>,
    as_is: bool,
    is_arguments: bool,
}

/// Reads a puzzle. `unit`, if given, is the puzzle's, and a text that states another is converted.
///
/// # Errors
///
/// If the text is no puzzle, has two readings, or is past a size limit.
pub fn puzzle(input: impl Read, format: Format, unit: Option<Unit>) -> Result<Reading> {
    read(input, format, Options { unit, ..Options::default() })
}

/// The same, but takes every row, number and clock as it is written, whatever else it could be.
///
/// # Errors
///
/// If the text is no puzzle, or is past a size limit.
pub fn puzzle_as_is(input: impl Read, format: Format, unit: Option<Unit>) -> Result<Reading> {
    read(input, format, Options { unit, as_is: true, ..Options::default() })
}

/// Reads the command's arguments: a list that holds no count or sum.
#[doc(hidden)]
pub fn arguments(list: &str, unit: Option<Unit>, as_is: bool) -> Result<Reading> {
    read(list.as_bytes(), Format::List, Options { unit, as_is, is_arguments: true })
}

fn read(input: impl Read, format: Format, options: Options) -> Result<Reading> {
    let mut input = decoded(input);
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head).map_err(input::unreadable)?;
    let input = head.chain(input);
    let head = String::from_utf8_lossy(&head);
    let outcome = match format {
        Format::Toml => file::toml(&input::text_up_to(input, limits::TOML_BYTES)?, options.unit),
        Format::Json => file::json(&input::text(input)?, options.unit),
        Format::List if options.is_arguments => list::read(input, &head, options),
        Format::List if head.trim_start().starts_with('{') && head.contains("\"puzzle\":") => {
            file::json(&input::text(input)?, options.unit)
        }
        Format::Yaml => yaml_puzzle::read(&input::text_up_to(input, limits::YAML_BYTES)?, options),
        Format::Csv => table::read(&input::text(input)?, b',', options),
        Format::Tsv => table::read(&input::text(input)?, b'\t', options),
        Format::List if table::starts_like_one(&head) => table::read(&input::text(input)?, b'\t', options),
        Format::List => list::read(input, &head, options),
    };
    outcome.map_err(|error| input::not_text_at_all(head.as_bytes()).unwrap_or(error))
}

/// Reads a [`Journey`] in YAML, TOML or JSON.
///
/// # Errors
///
/// If the text is no journey, is past a size limit, or `format` is that of a list or a table.
pub fn journey(input: impl Read, format: Format) -> Result<Journey> {
    match format {
        Format::Json => journey::read(Node::json(&input::text(input)?)?),
        Format::Toml => {
            let text = input::text_up_to(input, limits::TOML_BYTES)?;
            journey::read(Node::toml(&syntax::toml(&text)?, &text))
        }
        Format::Yaml => {
            let text = input::text_up_to(input, limits::YAML_BYTES)?;
            let empty = || Error::invalid("the input is empty").with_help("give `people` and `bridges`");
            journey::read(Node::yaml(&*yaml::parse(&text)?.ok_or_else(empty)?, &text))
        }
        _ => {
            Err(Error::invalid("a list or a table cannot hold a journey").with_help("use YAML, TOML or JSON"))
        }
    }
}

/// Reads a class's answers: a table with commas, semicolons or tabs, under a row of headings.
///
/// # Errors
///
/// If the input is not text, has no rows, or has a quote that is never closed.
pub fn answers(input: impl Read) -> Result<Answers> {
    let text = input::text(input)?;
    input::not_text_at_all(text.as_bytes()).map_or_else(|| Answers::new(&text), Err)
}

/// Reads the whole text of an answer or a contest input, up to 512 MiB: UTF-8 or, after a byte-order mark, UTF-16.
///
/// # Errors
///
/// If the input cannot be read, is not text, or is longer.
pub fn text(input: impl Read) -> Result<String> {
    input::text_up_to(input, limits::ANSWER_BYTES)
}

/// Reads and builds a puzzle in JSON.
///
/// ```
/// let puzzle = torchbridge::read::json(r#"{"people": [0.1, 0.2, "1/2"], "capacity": 3}"#)?;
/// assert_eq!(puzzle.solve()?.total().unwrap().to_string(), "0.5");
/// # Ok::<(), torchbridge::Error>(())
/// ```
///
/// # Errors
///
/// If the text is no puzzle file, or its people and rules do not fit together.
pub fn json(text: &str) -> Result<Puzzle> {
    file::json(text, None)?.builder.build()
}

/// For `serde_json` only, as [`json`] reads it. Numbers keep every digit.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        json(Box::<RawValue>::deserialize(deserializer)?.get())
            .map_err(|error| D::Error::custom(error.message()))
    }
}

/// A refusal of something that has two readings, one of them as it is written.
fn two_readings(message: impl AsRef<str>, help: impl AsRef<str>) -> Error {
    Error::invalid(message).with_help(help).with_remedy(Remedy::AsIs)
}

fn builder(unit: Option<Unit>) -> PuzzleBuilder {
    unit.map_or_else(PuzzleBuilder::default, PuzzleBuilder::in_unit)
}

fn nobody() -> Error {
    Error::invalid("there are no people in the input").with_help("give their times, such as 1 2 5 10")
}

/// Refuses a person with more than a time, if `builder` already holds a crowd.
fn check_room_for_details(builder: &PuzzleBuilder) -> Result<()> {
    let what = "people, with more than a time each";
    check_count(builder.len() + 1, limits::NAMED_PEOPLE, what, "give only their times")
}

/// Whether `text` is a whole number with `mark` between its thousands, such as 1,000 or 12,500,000.
fn has_thousands(text: &str, mark: char) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let Some((head, rest)) = text.split_once(mark) else { return false };
    let is_head = (1..=3).contains(&head.len()) && !head.starts_with('0') && digits(head);
    is_head && rest.split(mark).all(|part| part.len() == 3 && digits(part))
}
