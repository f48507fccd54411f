//! A puzzle that the visitor brings, as a file or as pasted text.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use torchbridge::error::Remedy;
use torchbridge::read::{self, Format};

use super::View;
use crate::refusal::Refusal;

/// What to open. Pasted text has no extension.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brought {
    extension: String,
    bytes: Vec<u8>,
    as_is: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Opened {
    /// A puzzle file, with a note on each part of the text that was left out.
    Read { file: String, notes: Vec<String> },
    /// What a riddle seems to mean.
    Proposed { file: String },
    /// With whether it would open if taken as it is written.
    Refused { problem: Refusal, has_two_readings: bool },
}

pub fn open(Brought { extension, bytes, as_is }: &Brought) -> View<Opened> {
    let read = if *as_is { read::puzzle_as_is } else { read::puzzle };
    let format =
        Format::from_str(extension, true).unwrap_or_else(|_| Format::of(&String::from_utf8_lossy(bytes)));
    let reading = read(&bytes[..], format, None);
    let error = match reading.and_then(|reading| Ok((reading.builder.build()?, reading.warnings))) {
        Ok((puzzle, notes)) => return Ok(Opened::Read { file: super::puzzle(&puzzle)?.file, notes }),
        Err(error) => error,
    };
    if let Some(Remedy::Riddle(proposal)) = error.remedies().first()
        && let Ok(puzzle) = proposal.puzzle()
    {
        return Ok(Opened::Proposed { file: super::puzzle(&puzzle)?.file });
    }
    let has_two_readings = error.remedies().contains(&Remedy::AsIs);
    Ok(Opened::Refused { problem: Refusal::with_place(error), has_two_readings })
}
