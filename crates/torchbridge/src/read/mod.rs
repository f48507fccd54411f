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

pub(crate) mod answer;
mod clocks;
mod document;
mod file;
mod input;
mod journey;
mod list;
mod roster;
#[cfg(feature = "schema")]
mod schema;
mod syntax;
mod table;
mod yaml;
mod yaml_puzzle;

use std::io::Read;

pub use input::decoded;
#[cfg(feature = "schema")]
pub use schema::schema;

use document::Node;
use roster::Roster;

use crate::error::printable;
use crate::journey::Journey;
use crate::words::commas;
use crate::{Error, Limit, Puzzle, PuzzleBuilder, Result, Unit, limits};

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// People as they are typed: `1 2 5 10`, `Ann=1 Bob=2`, or one to a line. A table with a header will do too.
    List,
    /// A table with commas, semicolons or tabs between its cells.
    Csv,
    /// The same, with tabs taken first.
    Tsv,
    /// A puzzle file in TOML.
    Toml,
    /// A puzzle file in JSON.
    Json,
    /// A list that is a command's arguments, where a first number is never a count of the rest.
    Arguments,
    /// A puzzle file in YAML, or a map of names to times.
    Yaml,
}

/// What a text held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The people and rules, which may still be changed before they are built.
    pub builder: PuzzleBuilder,
    /// Each part of the text that was passed over, such as an unknown column, or that has a second reading,
    /// such as a last row that could be a sum. Show them to the user, as the puzzle may not be the one meant.
    pub warnings: Vec<String>,
}

/// Reads a puzzle. `unit`, if given, replaces any that the text states.
pub fn puzzle(input: impl Read, format: Format, unit: Option<Unit>) -> Result<Reading> {
    let mut warnings = Vec::new();
    let builder = match format {
        Format::List => list_or_table(input, unit, &mut warnings)?,
        Format::Arguments => {
            let mut roster = Roster::new(builder(unit), &mut warnings);
            roster.may_be_counted = false;
            list::read(decoded(input), roster)?
        }
        Format::Csv => table::read(&input::text(input)?, b',', unit, &mut warnings)?,
        Format::Tsv => table::read(&input::text(input)?, b'\t', unit, &mut warnings)?,
        Format::Toml => file::toml(&input::text_up_to(input, limits::TOML_BYTES)?, unit, &mut warnings)?,
        Format::Json => file::json(&input::text(input)?, unit, &mut warnings)?,
        Format::Yaml => {
            yaml_puzzle::read(&input::text_up_to(input, limits::YAML_BYTES)?, unit, &mut warnings)?
        }
    };
    Ok(Reading { builder, warnings })
}

/// Reads a [`Journey`] in YAML, TOML or JSON.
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

/// Reads the whole text of an answer or a contest input, up to 512 MiB: UTF-8 or, after a byte-order mark, UTF-16.
pub fn text(input: impl Read) -> Result<String> {
    input::text_up_to(input, limits::ANSWER_BYTES)
}

/// Reads and builds a puzzle in JSON, which has only one reading and so no warnings.
///
/// ```
/// let puzzle = torchbridge::read::json(r#"{"people": [0.1, 0.2, "1/2"], "capacity": 3}"#)?;
/// assert_eq!(puzzle.solve()?.total().unwrap().to_string(), "0.5");
/// # Ok::<(), torchbridge::Error>(())
/// ```
pub fn json(text: &str) -> Result<Puzzle> {
    file::json(text, None, &mut Vec::new())?.build()
}

/// Text that does not say what it is.
fn list_or_table(input: impl Read, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    let (mut input, mut head) = (decoded(input), Vec::new());
    input.by_ref().take(1 << 14).read_to_end(&mut head).map_err(input::unreadable)?;
    let input = head.chain(input);
    if table::starts_like_one(&String::from_utf8_lossy(&head)) {
        table::read(&input::text(input)?, b'\t', unit, warnings)
    } else {
        list::read(input, Roster::new(builder(unit), warnings))
    }
}

fn warn(warnings: &mut Vec<String>, warning: String) {
    const MOST: usize = 1000;
    match warnings.len() {
        ..MOST => warnings.push(printable(&warning)),
        MOST => warnings.push("there is more of the same".into()),
        _ => {}
    }
}

/// The unit that was asked for replaces the one that the text states, which a user may take for a conversion.
fn settle_unit(asked: Option<Unit>, stated: Option<Unit>, warnings: &mut Vec<String>) -> Option<Unit> {
    if let Some((asked, stated)) = asked.zip(stated).filter(|(asked, stated)| asked != stated) {
        warnings.push(format!(
            "the input says {stated}, but its bare numbers are taken as {asked}, not converted"
        ));
    }
    asked.or(stated)
}

fn builder(unit: Option<Unit>) -> PuzzleBuilder {
    unit.map_or_else(PuzzleBuilder::default, PuzzleBuilder::in_unit)
}

fn nobody() -> Error {
    Error::invalid("there are no people in the input").with_help("give their times, such as 1 2 5 10")
}

/// Refuses a person with more than a time, if `builder` already holds a crowd.
fn check_room_for_details(builder: &PuzzleBuilder) -> Result<()> {
    if builder.len() < limits::NAMED_PEOPLE {
        return Ok(());
    }
    let message =
        format!("there are more than {} people, with more than a time each", commas(limits::NAMED_PEOPLE));
    Err(Error::too_large(Limit::Input, message).with_help("give only their times"))
}

fn too_deep() -> Error {
    let message = format!("this is nested more than {} deep", limits::NESTING);
    Error::too_large(Limit::Input, message).with_help("a few levels are enough")
}

/// The pieces of `text` between line feeds and carriage returns.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// Where `part`, which must be a slice of `whole`, lies in it.
pub(crate) fn span_of(whole: &str, part: &str) -> std::ops::Range<usize> {
    let start = (part.as_ptr() as usize).saturating_sub(whole.as_ptr() as usize);
    start..start + part.len()
}

/// Whether `text` is a whole number with `mark` between its thousands, such as 1,000 or 12,500,000.
fn has_thousands(text: &str, mark: char) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(mark).is_some_and(|(head, rest)| {
        (1..=3).contains(&head.len())
            && !head.starts_with('0')
            && digits(head)
            && rest.split(mark).all(|part| part.len() == 3 && digits(part))
    })
}

/// A help line that names the likeliest of `known` for a mistyped `word`, or else all of them.
fn suggest(word: &str, known: &[&str]) -> String {
    match nearest(word, known) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the keys here are {}", crate::words::and_list(known)),
    }
}

fn nearest<'k>(word: &str, known: &[&'k str]) -> Option<&'k str> {
    let word = word.to_lowercase();
    known.iter().copied().find(|known| word.len() < 40 && strsim::damerau_levenshtein(&word, known) <= 2)
}
