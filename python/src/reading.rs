//! Puzzles and journeys in any format.

use std::collections::BTreeMap;

use clap::ValueEnum;
use pyo3::prelude::*;
use torchbridge::journey::Journey;
use torchbridge::read::{self, Format};
use torchbridge::report::{json, text};
use torchbridge::{Capacity, Puzzle, PuzzleBuilder, Result, Time, WrittenTime};

use crate::work::{Error, run, to_json, to_text};

/// The keywords that replace what a puzzle says, as the command's flags do.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    unit: Option<String>,
    capacity: Option<String>,
    limit: Option<String>,
    max_weight: Option<String>,
    weights: Option<Vec<String>>,
    apart: Option<Vec<(String, String)>>,
    no_torch: Option<Vec<String>>,
    min_group: Option<usize>,
    trusts: Option<BTreeMap<String, Vec<String>>>,
    torch: Option<String>,
    as_is: Option<bool>,
}

impl Rules {
    fn apply(self, mut builder: PuzzleBuilder) -> Result<Puzzle> {
        let max_weight = self.max_weight.map(|text| builder.read_weight(&text)).transpose()?;
        let weights = self
            .weights
            .map(|all| all.iter().map(|text| builder.read_weight(text)).collect::<Result<Vec<_>>>());
        builder = max_weight.into_iter().fold(builder, PuzzleBuilder::max_weight);
        builder = weights.transpose()?.into_iter().fold(builder, PuzzleBuilder::weights);
        builder =
            parse::<Capacity>(self.capacity.as_deref())?.into_iter().fold(builder, PuzzleBuilder::capacity);
        builder =
            parse::<WrittenTime>(self.limit.as_deref())?.into_iter().fold(builder, PuzzleBuilder::limit);
        builder = parse(self.torch.as_deref())?.into_iter().fold(builder, PuzzleBuilder::torch);
        builder = self.apart.into_iter().fold(builder, PuzzleBuilder::apart);
        builder = self.no_torch.into_iter().fold(builder, PuzzleBuilder::no_torch);
        builder = self.min_group.into_iter().fold(builder, PuzzleBuilder::min_group);
        self.trusts.into_iter().fold(builder, PuzzleBuilder::trusts).build()
    }
}

pub fn parse<T: std::str::FromStr<Err = torchbridge::Error>>(text: Option<&str>) -> Result<Option<T>> {
    text.map(str::parse).transpose()
}

/// Reads a time, which may carry its own unit.
pub fn time_in(puzzle: &Puzzle, text: Option<&str>) -> Result<Option<Time>> {
    parse::<WrittenTime>(text)?.map(|time| time.in_unit(puzzle.unit())).transpose()
}

/// The puzzle as JSON, and a note on each part of the text that was left out.
#[pyfunction]
pub fn puzzle(py: Python, text: &[u8], format: &str, rules: &str) -> PyResult<(String, Vec<String>)> {
    let rules: Rules =
        serde_json::from_str(rules).map_err(|error| Error::new_err(format!("in the rules, {error}")))?;
    let (puzzle, notes) = run(py, |_| {
        let read = if rules.as_is == Some(true) { read::puzzle_as_is } else { read::puzzle };
        let format = Format::from_str(format, true).unwrap_or(Format::List);
        let reading = read(text, format, parse(rules.unit.as_deref())?)?;
        Ok((rules.apply(reading.builder)?, reading.warnings))
    })?;
    Ok((to_json(&puzzle)?, notes))
}

/// The solved journey, as JSON and as text.
#[pyfunction]
pub fn journey(py: Python, text: &[u8], format: &str, limit: Option<&str>) -> PyResult<(String, String)> {
    let (solution, journey) = run(py, |budget| {
        let journey = read::journey(text, Format::from_str(format, true).unwrap_or(Format::Yaml))?;
        let journey = parse::<WrittenTime>(limit)?.into_iter().try_fold(journey, Journey::with_limit)?;
        Ok((journey.solve(budget)?, journey))
    })?;
    let text = to_text(|out, look| text::journey(out, look, &journey, &solution))?;
    Ok((to_json(&json::journey(&journey, &solution))?, text))
}
