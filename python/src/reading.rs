//! Puzzles and journeys in any format.

use clap::ValueEnum;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use torchbridge::read::{self, Format, Overrides};
use torchbridge::report::{json, text};
use torchbridge::{Puzzle, Result, Time, WrittenTime};

use crate::work::{Error, run, to_json, to_text};

pub fn parse<T: std::str::FromStr<Err = torchbridge::Error>>(text: Option<&str>) -> Result<Option<T>> {
    text.map(str::parse).transpose()
}

/// Reads a time, which may carry its own unit.
pub fn time_in(puzzle: &Puzzle, text: Option<&str>) -> Result<Option<Time>> {
    parse::<WrittenTime>(text)?.map(|time| time.in_unit(puzzle.unit())).transpose()
}

/// A text, and how to read it.
#[derive(FromPyObject)]
pub struct Source {
    text: PyBackedBytes,
    /// A file's extension. With none, the text itself shows its format.
    format: Option<String>,
}

impl Source {
    fn format(&self, otherwise: Format) -> Format {
        match self.format.as_deref() {
            Some(extension) => Format::from_str(extension, true).unwrap_or(otherwise),
            None => Format::of(&String::from_utf8_lossy(&self.text)),
        }
    }
}

/// The puzzle as JSON, and a note on each part of the text that was left out.
#[pyfunction]
pub fn puzzle(
    py: Python,
    source: Source,
    unit: Option<&str>,
    as_is: bool,
    overrides: &str,
) -> PyResult<(String, Vec<String>)> {
    let overrides: Overrides =
        serde_json::from_str(overrides).map_err(|error| Error::new_err(format!("in the rules, {error}")))?;
    let (puzzle, notes) = run(py, |_| {
        let read = if as_is { read::puzzle_as_is } else { read::puzzle };
        let reading = read(&source.text[..], source.format(Format::List), parse(unit)?)?;
        Ok((overrides.apply(reading.builder)?.build()?, reading.warnings))
    })?;
    Ok((to_json(&puzzle)?, notes))
}

/// The solved journey, as JSON and as text.
#[pyfunction]
pub fn journey(py: Python, source: Source, limit: Option<&str>) -> PyResult<(String, String)> {
    let (solution, journey) = run(py, |budget| {
        let mut journey = read::journey(&source.text[..], source.format(Format::Yaml))?;
        if let Some(limit) = parse::<WrittenTime>(limit)? {
            journey = journey.with_limit(limit)?;
        }
        Ok((journey.solve(budget)?, journey))
    })?;
    let text = to_text(|out, look| text::journey(out, look, &journey, &solution))?;
    Ok((to_json(&json::journey(&journey, &solution))?, text))
}
