//! The keys of a puzzle file, each described once for the reader, the JSON writer and the schema.

use serde_json::value::RawValue;

use super::{Bank, Puzzle};
#[cfg(feature = "read")]
use crate::{PuzzleBuilder, Result, Unit, WrittenTime};

/// Sets a key from its text, in a file that may state a unit.
#[cfg(feature = "read")]
pub(crate) type Read = fn(PuzzleBuilder, &str, Option<Unit>) -> Result<PuzzleBuilder>;

pub(crate) struct Key {
    pub(crate) name: &'static str,
    /// Its kind of value in the schema, and what it means.
    #[cfg(feature = "schema")]
    pub(crate) schema: (&'static str, &'static str),
    /// Its value, unless that is the default.
    pub(super) write: fn(&Puzzle) -> Option<serde_json::Result<Box<RawValue>>>,
    /// What its text should be, and how to read it. The reader takes the keys without one itself.
    #[cfg(feature = "read")]
    pub(crate) read: Option<(&'static str, Read)>,
}

macro_rules! keys {
    ($($name:literal: $kind:literal, $meaning:literal, write $write:expr, read $read:expr;)*) => {
        &[$(Key {
            name: $name,
            #[cfg(feature = "schema")]
            schema: ($kind, $meaning),
            write: |puzzle| Some(puzzle).and_then($write).map(|value| serde_json::value::to_raw_value(&value)),
            #[cfg(feature = "read")]
            read: $read,
        }),*]
    };
}

/// In the order that they are written. `people` follows them, as a stream.
pub(crate) const KEYS: &[Key] = keys! {
    "title": "Text", "Free text.",
        write Puzzle::title,
        read Some(("text", |builder, text, _| Ok(builder.title(text))));
    "source": "Text", "Where the puzzle comes from, as free text.",
        write Puzzle::source,
        read Some(("text", |builder, text, _| Ok(builder.source(text))));
    "unit": "Unit", "The unit of bare numbers. By default, the smallest one on the times, or else min.",
        write |puzzle| Some(puzzle.unit()),
        read None;
    "capacity": "Capacity", "How many may cross at once. The default is 2.",
        write |puzzle| Some(puzzle.capacity()),
        read Some(("a capacity", |builder, text, _| Ok(builder.capacity(text.parse::<super::Capacity>()?))));
    "limit": "Time", "How long the torch burns. Finishing at exactly the limit is in time.",
        write Puzzle::limit,
        read Some(("a time", |builder, text, unit| Ok(builder.limit(text.parse::<WrittenTime>()?.under(unit)))));
    "max_weight": "Weight", "The most that a group may weigh. Everyone then needs a weight.",
        write Puzzle::max_weight,
        read Some(("a weight", |mut builder, text, _| builder.read_weight(text).map(|most| builder.max_weight(most))));
    "min_group": "Count", "The fewest people who may make a crossing. The default is 1.",
        write |puzzle| Some(puzzle.min_group()).filter(|&least| least > 1),
        read Some(("a number", |builder, text, _| Ok(builder.min_group(super::capacity::min_group(text)?))));
    "apart": "Pairs", "Pairs who never cross in the same group, by name or by a time that nobody shares.",
        write |puzzle| {
            let pairs = puzzle.apart().iter().map(|&(one, other)| [puzzle.name(one), puzzle.name(other)]);
            Some(pairs.collect::<Vec<_>>()).filter(|pairs| !pairs.is_empty())
        },
        read None;
    "torch": "Bank", "Where the torch starts. The default is near.",
        write |puzzle| Some(puzzle.torch()).filter(|&torch| torch == Bank::Far),
        read Some(("near or far", |builder, text, _| Ok(builder.torch(text.parse()?))));
};
