//! The JSON Schema of puzzle files. It accepts all that the reader does, and leaves the finer checks to it.

use serde_json::{Value, json};

use super::file::{Key, PERSON_KEYS, PUZZLE_KEYS};

/// The JSON Schema of puzzle files.
pub fn schema() -> String {
    // How a number in quotes starts.
    let number = json!({ "type": ["number", "string"], "minimum": 0, "pattern": "^\\s*\\+?[0-9.０-９．＋]" });
    let keys: Vec<_> = PUZZLE_KEYS.iter().chain(&PERSON_KEYS).map(|&(key, ..)| key).collect();
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "torchbridge puzzle",
        "description": "A bridge-and-torch puzzle, the list of its people or, in YAML, a map of their names to their times.",
        "anyOf": [kind("Puzzle"), kind("People"), {
            "type": "object", "minProperties": 1, "propertyNames": { "not": { "enum": keys } },
            "additionalProperties": kind("Time"),
        }],
        "$defs": {
            "Puzzle": table(&PUZZLE_KEYS, "people"),
            "People": { "type": "array", "items": { "anyOf": [kind("Time"), kind("Person")] } },
            "Person": table(&PERSON_KEYS, "time"),
            "Names": { "type": "array", "items": kind("Text") },
            "Pairs": { "type": "array", "items": { "type": "array", "minItems": 2, "maxItems": 2, "items": kind("Text") } },
            // A title such as 1984 needs no quotes.
            "Text": { "type": ["string", "number", "boolean"] },
            "Any": true,
            "Time": number,
            "Weight": number,
            "Truth": { "anyOf": [{ "enum": [true, false, 1, 0] }, any_case("true|false|yes|no|y|n|1|0")] },
            "Unit": { "anyOf": [{ "enum": ["s", "min", "h"] }, any_case("s|m|h|(sec|second|min|minute|hr|hour)s?")] },
            "Bank": { "anyOf": [{ "enum": ["near", "far"] }, any_case("near|far")] },
            "Count": { "anyOf": [{ "type": "integer", "minimum": 1 }, { "type": "string", "pattern": "^\\s*\\+?[0.]*[1-9]" }] },
            "Capacity": { "anyOf": [kind("Count"), { "const": "unlimited" }, any_case("unlimited")] },
        },
    });
    format!("{schema:#}")
}

fn kind(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn table(keys: &[Key], required: &str) -> Value {
    let properties = keys.iter().map(|&(key, name, description)| {
        let mut kinds = vec![kind(name)];
        if key != required {
            kinds.push(json!({ "type": "null" }));
        }
        (key, json!({ "description": description, "anyOf": kinds }))
    });
    json!({ "type": "object", "properties": properties.collect::<Value>(), "required": [required], "additionalProperties": false })
}

/// Text that matches `pattern` in any letter case, for which JSON Schema has no flag.
fn any_case(pattern: &str) -> Value {
    let either = |c: char| if c.is_alphabetic() { format!("[{c}{}]", c.to_uppercase()) } else { c.into() };
    let pattern: String = pattern.chars().map(either).collect();
    json!({ "type": "string", "pattern": format!("^\\s*({pattern})\\s*$") })
}
