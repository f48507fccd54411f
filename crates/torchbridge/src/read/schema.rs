//! The JSON Schema of puzzle files. It accepts all that the reader does, and leaves the finer checks to it.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::file::{PERSON_KEYS, PUZZLE_KEYS};
use crate::{Bank, Capacity, Unit, Weight, WrittenTime};

/// The JSON Schema of puzzle files.
pub fn schema() -> String {
    format!("{:#}", schemars::schema_for!(AnyFile).as_value())
}

struct AnyFile;
struct PuzzleFile;
struct People;
struct Person;

macro_rules! shape {
    ($type:ty, $name:literal, |$generator:ident| $schema:tt) => {
        impl JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

shape!(AnyFile, "torchbridge puzzle", |types| {
    "description": "A bridge-and-torch puzzle, the list of its people or, in YAML, a map of their names to their times.",
    "anyOf": [
        types.subschema_for::<PuzzleFile>(),
        types.subschema_for::<People>(),
        {
            "type": "object",
            "minProperties": 1,
            "propertyNames": { "not": { "enum": PUZZLE_KEYS.iter().chain(&PERSON_KEYS).collect::<Vec<_>>() } },
            "additionalProperties": types.subschema_for::<WrittenTime>(),
        },
    ],
});
shape!(PuzzleFile, "Puzzle", |types| {
    "description": "People and rules.",
    "type": "object",
    "properties": {
        "$schema": { "description": "Where an editor finds this schema." },
        "title": text("Free text."),
        "source": text("Where the puzzle comes from, as free text."),
        "unit": optional::<Unit>(types, "The unit of every bare number. By default, the smallest one written on the times, or else min."),
        "capacity": optional::<Capacity>(types, "How many may cross at once. The default is 2."),
        "limit": optional::<WrittenTime>(types, "How long the torch burns. Finishing at exactly the limit is in time."),
        "max_weight": optional::<Weight>(types, "The most that a group may weigh. Everyone then needs a weight."),
        "apart": {
            "description": "Pairs who never cross in the same group, by name or by a time that nobody shares.",
            "type": ["array", "null"],
            "items": { "type": "array", "minItems": 2, "maxItems": 2, "items": { "type": ["string", "number", "boolean"] } },
        },
        "torch": optional::<Bank>(types, "Where the torch starts. The default is near."),
        "people": types.subschema_for::<People>(),
    },
    "required": ["people"],
    "additionalProperties": false,
});
shape!(People, "People", |types| {
    "description": "Everyone, each as a time alone or as a table.", "type": "array", "items": entry(types),
});
shape!(Person, "Person", |types| {
    "description": "One person.",
    "type": "object",
    "properties": {
        "name": text("Unique ignoring letter case, and not a number. By default A, B, C… or, past 26 people, P1, P2…."),
        "time": types.subschema_for::<WrittenTime>(),
        "weight": optional::<Weight>(types, "Needed if the puzzle has a max_weight."),
        "carries_torch": {
            "description": "Every group needs someone who can. The default is true.",
            "anyOf": [{ "enum": [true, false, null, 1, 0] }, any_case("true|false|yes|no|y|n|1|0")],
        },
        "start": optional::<Bank>(types, "The default is near."),
        "goal": optional::<Bank>(types, "The default is far."),
    },
    "required": ["time"],
    "additionalProperties": false,
});
shape!(Unit, "Unit", |_types| {
    "anyOf": [{ "enum": [Unit::Seconds, Unit::Minutes, Unit::Hours] }, any_case("s|m|h|(sec|second|min|minute|hr|hour)s?")],
});
shape!(Bank, "Bank", |_types| { "anyOf": [{ "enum": [Bank::Near, Bank::Far] }, any_case("near|far")] });
shape!(Capacity, "Capacity", |_types| {
    "anyOf": [
        { "type": "integer", "minimum": 1 },
        { "const": Capacity::Unlimited },
        any_case("unlimited"),
        { "type": "string", "pattern": "^\\s*\\+?[0.]*[1-9]" },
    ],
});
shape!(Weight, "Weight", |_types| { "type": ["number", "string"], "minimum": 0, "pattern": NUMBER });
shape!(WrittenTime, "Time", |_types| {
    "description": "An exact number, or text such as \"100/3\", \"90s\" or \"1:30\".",
    "type": ["number", "string"], "minimum": 0, "pattern": NUMBER,
});

/// How a number in quotes starts.
const NUMBER: &str = "^\\s*\\+?[0-9.０-９．＋]";

fn entry(types: &mut SchemaGenerator) -> Value {
    json!({ "anyOf": [types.subschema_for::<WrittenTime>(), types.subschema_for::<Person>()] })
}

fn optional<T: JsonSchema>(types: &mut SchemaGenerator, description: &str) -> Value {
    json!({ "description": description, "anyOf": [types.subschema_for::<T>(), { "type": "null" }] })
}

/// A title such as 1984 needs no quotes.
fn text(description: &str) -> Value {
    json!({ "description": description, "type": ["string", "number", "boolean", "null"] })
}

/// Text that matches `pattern` in any letter case, for which JSON Schema has no flag.
fn any_case(pattern: &str) -> Value {
    let either = |c: char| if c.is_alphabetic() { format!("[{c}{}]", c.to_uppercase()) } else { c.into() };
    let pattern: String = pattern.chars().map(either).collect();
    json!({ "type": "string", "pattern": format!("^\\s*({pattern})\\s*$") })
}
