//! Puzzle files: the one schema that TOML and JSON share.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::document::{Node, Slot};
use crate::error::quoted;
use crate::words::commas;
use crate::{Bank, Capacity, Error, Limit, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

/// A bridge-and-torch puzzle.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(title = "torchbridge puzzle"))]
#[serde(deny_unknown_fields)]
struct PuzzleFile {
    /// Free text.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    title: Option<Slot>,
    /// Where the puzzle comes from, as free text.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    source: Option<Slot>,
    /// The unit of every bare number. By default, the smallest one written on the times, or else min.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Unit>"))]
    unit: Option<Slot>,
    /// How many may cross at once. The default is 2.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Capacity>"))]
    capacity: Option<Slot>,
    /// How long the torch burns. Finishing at exactly the limit is in time.
    #[cfg_attr(feature = "schema", schemars(with = "Option<WrittenTime>"))]
    limit: Option<Slot>,
    /// The most that a group may weigh. Everyone then needs a weight.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Weight>"))]
    max_weight: Option<Slot>,
    /// Pairs of names who never cross in the same group.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Vec<[String; 2]>>"))]
    apart: Option<Slot>,
    /// Where the torch starts. The default is near.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Bank>"))]
    torch: Option<Slot>,
    /// Everyone, each as a time alone or as a table.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<shapes::Entry>"))]
    people: Slot,
}

/// One person.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Person"))]
#[serde(deny_unknown_fields)]
struct PersonFile {
    /// Unique ignoring letter case, and not a number. By default A, B, C… or, past 26 people, P1, P2….
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    name: Option<Slot>,
    /// How long this person takes to cross.
    #[cfg_attr(feature = "schema", schemars(with = "WrittenTime"))]
    time: Slot,
    /// Needed if the puzzle has a max_weight.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Weight>"))]
    weight: Option<Slot>,
    /// Every group needs someone who can. The default is true.
    #[cfg_attr(feature = "schema", schemars(with = "Option<bool>"))]
    carries_torch: Option<Slot>,
    /// The default is near.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Bank>"))]
    start: Option<Slot>,
    /// The default is far.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Bank>"))]
    goal: Option<Slot>,
}

pub(super) fn json(text: &str, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    if text.trim().is_empty() {
        return Err(super::nobody());
    }
    read(Node::json(text)?, unit, warnings)
}

pub(super) fn toml(text: &str, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    if text.trim().is_empty() {
        return Err(super::nobody());
    }
    if memchr::memchr3_iter(b'[', b'{', b'.', text.as_bytes()).nth(limits::TOML_OPENINGS).is_some() {
        let message = format!("there are more than {} brackets and points", commas(limits::TOML_OPENINGS));
        return Err(Error::too_large(Limit::Input, message)
            .with_help("write a crowd as a plain list, a table or JSON"));
    }
    let table = DeTable::parse(text).map_err(|error| {
        let invalid = Error::invalid(format!("this is not valid TOML: {}", error.message()));
        let invalid = match error.message() {
            message if message.contains("recursion") => super::too_deep(),
            message if message.contains("quoted") => {
                invalid.with_help("text, fractions and times with units need quotes, as in \"100/3\"")
            }
            _ => invalid,
        };
        super::document::blame_pasting(invalid.at(1, text, error.span().unwrap_or(0..0)))
    })?;
    read(Node::toml(&Spanned::new(table.span(), DeValue::Table(table.into_inner())), text), unit, warnings)
}

fn read(root: Node, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    let add_people = |builder: &mut PuzzleBuilder, people: Node| {
        people.for_each("a list of people, such as [1, 2, 5, 10]", |entry| {
            if entry.is_table() {
                super::check_room_for_details(builder)?;
            }
            builder.add(person(entry)?).map(drop)
        })
    };
    if root.is_list() {
        let mut builder = super::builder(unit);
        return add_people(&mut builder, root).map(|()| builder);
    }
    let (file, entries) = root.fields::<PuzzleFile>("a puzzle, such as {\"people\": [1, 2, 5, 10]}")?;
    let stated = entries.read(file.unit, |node| node.parse::<Unit>("a unit"))?;
    let mut builder = super::builder(super::settle_unit(unit, stated, warnings));
    entries
        .read(Some(file.people), |people| add_people(&mut builder, people))?
        .ok_or_else(|| missing("people"))?;
    let text = |slot| entries.read(slot, |node| node.scalar("text"));
    let builder = set(builder, text(file.title)?, PuzzleBuilder::title);
    let builder = set(builder, text(file.source)?, PuzzleBuilder::source);
    let builder = set(
        builder,
        entries.read(file.capacity, |node| node.parse::<Capacity>("a capacity"))?,
        PuzzleBuilder::capacity,
    );
    let builder = set(
        builder,
        entries.read(file.limit, |node| node.parse::<WrittenTime>("a time"))?,
        PuzzleBuilder::limit,
    );
    let builder = set(
        builder,
        entries.read(file.max_weight, |node| node.parse::<Weight>("a weight"))?,
        PuzzleBuilder::max_weight,
    );
    let builder = set(builder, entries.read(file.apart, pairs)?, PuzzleBuilder::apart);
    Ok(set(builder, entries.read(file.torch, bank)?, PuzzleBuilder::torch))
}

fn person(entry: Node) -> Result<Person> {
    if !entry.is_table() {
        return entry
            .parse::<WrittenTime>("a time, or a table with one")
            .map(Person::new)
            .map_err(|error| error.in_field("time"));
    }
    let (file, entries) = entry.fields::<PersonFile>("a person")?;
    let time = entries.read(Some(file.time), |node| node.parse::<WrittenTime>("a time"))?;
    let person = Person::new(time.ok_or_else(|| missing("time").in_field("time"))?);
    let person = set(person, entries.read(file.name, |node| node.scalar("a name"))?, Person::name);
    let person =
        set(person, entries.read(file.weight, |node| node.parse::<Weight>("a weight"))?, Person::weight);
    let carries = entries.read(file.carries_torch, |node| yes_or_no(&node.scalar("true or false")?))?;
    let person = set(person, carries, Person::carries_torch);
    let person = set(person, entries.read(file.start, bank)?, Person::start);
    Ok(set(person, entries.read(file.goal, bank)?, Person::goal))
}

fn set<T, V>(target: T, value: Option<V>, setter: fn(T, V) -> T) -> T {
    match value {
        Some(value) => setter(target, value),
        None => target,
    }
}

fn bank(node: Node) -> Result<Bank> {
    node.parse("near or far")
}

fn pairs(list: Node) -> Result<Vec<(String, String)>> {
    const PAIR: &str = "a pair of names, such as [\"Ann\", \"Bob\"]";
    let mut pairs = Vec::new();
    list.for_each("a list of pairs, such as [[\"Ann\", \"Bob\"]]", |pair| {
        let not_a_pair = || Error::invalid(format!("this should be {PAIR}"));
        let mut names = Vec::new();
        pair.for_each(PAIR, |name| {
            names.push(name.scalar("a name")?.into_owned());
            if names.len() > 2 { Err(pair.blame(not_a_pair())) } else { Ok(()) }
        })?;
        pairs.push(<[String; 2]>::try_from(names).map_err(|_| not_a_pair())?.into());
        if pairs.len() > limits::NAMED_PEOPLE {
            let most = commas(limits::NAMED_PEOPLE);
            let error = Error::too_large(Limit::Input, format!("there are more than {most} pairs"));
            return Err(error.with_help("list each pair once, and only those that matter"));
        }
        Ok(())
    })?;
    Ok(pairs)
}

pub(super) fn missing(key: &str) -> Error {
    let example = if key == "people" { "[1, 2, 5, 10]" } else { "5" };
    Error::invalid(format!("the key `{key}` is missing"))
        .with_help(format!("add `{key}`, with a value such as {example}"))
}

pub(super) fn yes_or_no(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Ok(true),
        "false" | "no" | "n" | "0" => Ok(false),
        _ => Err(Error::invalid(format!("{} is neither yes nor no", quoted(text)))
            .with_help("write true or false")),
    }
}

/// The JSON Schema of puzzle files, generated from the types that read them.
#[cfg(feature = "schema")]
pub fn schema() -> String {
    format!("{:#}", schemars::schema_for!(PuzzleFile).as_value())
}

/// The shapes of the values that are parsed from text.
#[cfg(feature = "schema")]
mod shapes {
    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::{Bank, Capacity, PersonFile, Unit, Weight, WrittenTime};

    pub(super) struct Entry;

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

    shape!(Unit, "Unit", |_types| { "enum": [Unit::Seconds, Unit::Minutes, Unit::Hours] });
    shape!(Bank, "Bank", |_types| { "enum": [Bank::Near, Bank::Far] });
    shape!(Capacity, "Capacity", |_types| { "anyOf": [{ "type": "integer", "minimum": 1 }, { "const": Capacity::Unlimited }] });
    shape!(Weight, "Weight", |_types| { "type": ["number", "string"], "minimum": 0, "pattern": "^[0-9.]" });
    shape!(WrittenTime, "Time", |_types| {
        "description": "An exact number, or text such as \"100/3\", \"90s\" or \"1:30\".",
        "type": ["number", "string"], "minimum": 0, "pattern": "^[0-9.]"
    });
    shape!(Entry, "Entry", |types| { "anyOf": [types.subschema_for::<WrittenTime>(), types.subschema_for::<PersonFile>()] });
}
