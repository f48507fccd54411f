//! Puzzle files: the keys that TOML, JSON and YAML share.

use super::document::Node;
use super::{nearest, suggest, syntax};
use crate::error::quoted;
use crate::words::commas;
use crate::{Bank, Capacity, Error, Limit, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

pub(super) const PUZZLE_KEYS: [&str; 10] =
    ["title", "source", "unit", "capacity", "limit", "max_weight", "apart", "torch", "people", "$schema"];
pub(super) const PERSON_KEYS: [&str; 6] = ["name", "time", "weight", "carries_torch", "start", "goal"];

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
    read(Node::toml(&syntax::toml(text)?, text), unit, warnings)
}

/// Whether `key` is one of a puzzle's or a person's.
pub(super) fn is_key(key: &str) -> bool {
    PUZZLE_KEYS.contains(&key) || PERSON_KEYS.contains(&key)
}

pub(super) fn read(root: Node, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    if root.is_list() {
        return people(root, unit, None);
    }
    let file = root.entries("a puzzle, such as {\"people\": [1, 2, 5, 10]}")?;
    if let Some(bridges) = file.node("bridges") {
        let error = Error::invalid("this is a journey over several bridges, not one puzzle");
        return Err(bridges
            .blame(error.with_help("solve it with `torchbridge journey -f FILE`"))
            .in_field("bridges"));
    }
    file.check_keys(&PUZZLE_KEYS, |key| {
        match file.node("people").is_none() && nearest(key, &PUZZLE_KEYS).is_none() {
            true => {
                "put everyone in a list under `people`, each as a time or with a `name` and a `time`".into()
            }
            false => suggest(key, &PUZZLE_KEYS),
        }
    })?;
    let stated = file.read("unit", |node| node.parse("a unit"))?;
    let unit = super::settle_unit(unit, stated, warnings);
    // With another unit asked for, the file's own is set aside for clocks too.
    let stated = stated.filter(|_| stated == unit);
    let mut builder = file.require("people", "[1, 2, 5, 10]", |list| people(list, unit, stated))?;
    let max_weight = file.read("max_weight", |node| weight(node, &mut builder))?;
    builder = set(builder, file.read("title", |node| node.scalar("text"))?, PuzzleBuilder::title);
    builder = set(builder, file.read("source", |node| node.scalar("text"))?, PuzzleBuilder::source);
    builder = set(builder, file.read("capacity", capacity)?, PuzzleBuilder::capacity);
    builder = set(builder, file.read("limit", |node| time(node, stated))?, PuzzleBuilder::limit);
    builder = set(builder, max_weight, PuzzleBuilder::max_weight);
    builder = set(
        builder,
        file.read("apart", |list| pairs(list, |name| Ok(name.to_owned())))?,
        PuzzleBuilder::apart,
    );
    Ok(set(builder, file.read("torch", bank)?, PuzzleBuilder::torch))
}

fn people(list: Node, unit: Option<Unit>, stated: Option<Unit>) -> Result<PuzzleBuilder> {
    let mut builder = super::builder(unit);
    list.for_each("a list of people, such as [1, 2, 5, 10]", |entry| {
        if entry.is_table() {
            super::check_room_for_details(&builder)?;
        }
        let person = person(entry, stated, &mut builder)?;
        builder.add(person).map(drop)
    })?;
    Ok(builder)
}

fn person(entry: Node, stated: Option<Unit>, builder: &mut PuzzleBuilder) -> Result<Person> {
    if !entry.is_table() {
        let time =
            entry.scalar("a time, or a table with one").and_then(|text| WrittenTime::under(stated, &text));
        return time.map(Person::new).map_err(|error| error.in_field("time"));
    }
    let keys = entry.entries("a person")?;
    keys.check_keys(&PERSON_KEYS, |key| match key {
        "capacity" | "limit" | "max_weight" | "apart" | "torch" | "unit" => {
            "this is a rule of the puzzle, not of a person; in TOML, move it above the first [[people]]"
                .into()
        }
        _ => suggest(key, &PERSON_KEYS),
    })?;
    let mut person = Person::new(keys.require("time", "5", |node| time(node, stated))?);
    person = set(person, keys.read("name", |node| node.scalar("a name"))?, Person::name);
    person = set(person, keys.read("weight", |node| weight(node, builder))?, Person::weight);
    person = set(person, keys.read("carries_torch", truth)?, Person::carries_torch);
    person = set(person, keys.read("start", bank)?, Person::start);
    Ok(set(person, keys.read("goal", bank)?, Person::goal))
}

pub(super) fn set<T, V>(target: T, value: Option<V>, setter: fn(T, V) -> T) -> T {
    value.into_iter().fold(target, setter)
}

pub(super) fn time(node: Node, stated: Option<Unit>) -> Result<WrittenTime> {
    WrittenTime::under(stated, &node.scalar("a time")?)
}

pub(super) fn weight(node: Node, builder: &mut PuzzleBuilder) -> Result<Weight> {
    builder.read_weight(&node.scalar("a weight")?)
}

pub(super) fn capacity(node: Node) -> Result<Capacity> {
    node.parse("a capacity")
}

fn bank(node: Node) -> Result<Bank> {
    node.parse("near or far")
}

pub(super) fn truth(node: Node) -> Result<bool> {
    yes_or_no(&node.scalar("true or false")?)
}

/// Reads the pairs kept apart, with what `find` makes of each name.
pub(super) fn pairs<T>(list: Node, find: impl Fn(&str) -> Result<T>) -> Result<Vec<(T, T)>> {
    const PAIR: &str = "a pair of names, such as [\"Ann\", \"Bob\"]";
    let mut pairs = Vec::new();
    list.for_each("a list of pairs, such as [[\"Ann\", \"Bob\"]]", |pair| {
        let not_a_pair = || Error::invalid(format!("this should be {PAIR}"));
        let mut names = Vec::new();
        pair.for_each(PAIR, |name| {
            names.push(find(&name.scalar("a name")?)?);
            if names.len() > 2 { Err(pair.blame(not_a_pair())) } else { Ok(()) }
        })?;
        pairs.push(<[T; 2]>::try_from(names).map_err(|_| not_a_pair())?.into());
        if pairs.len() > limits::NAMED_PEOPLE {
            let most = commas(limits::NAMED_PEOPLE);
            let error = Error::too_large(Limit::Input, format!("there are more than {most} pairs"));
            return Err(error.with_help("list each pair once, and only those that matter"));
        }
        Ok(())
    })?;
    Ok(pairs)
}

pub(super) fn yes_or_no(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Ok(true),
        "false" | "no" | "n" | "0" => Ok(false),
        _ => Err(Error::invalid(format!("{} is neither yes nor no", quoted(text)))
            .with_help("write true or false")),
    }
}
