//! Puzzle files: the keys that TOML, JSON and YAML share.

use super::document::{Entries, Kind, Node};
use super::{Reading, nobody, syntax};
use crate::error::{Remedy, check_count, quoted};
use crate::{Bank, Capacity, Error, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

/// A key's name, its kind of value in the schema, and what it means.
pub(super) type Key = (&'static str, &'static str, &'static str);

pub(super) const PUZZLE_KEYS: [Key; 11] = [
    ("title", "Text", "Free text."),
    ("source", "Text", "Where the puzzle comes from, as free text."),
    ("unit", "Unit", "The unit of bare numbers. By default, the smallest one on the times, or else min."),
    ("capacity", "Capacity", "How many may cross at once. The default is 2."),
    ("limit", "Time", "How long the torch burns. Finishing at exactly the limit is in time."),
    ("max_weight", "Weight", "The most that a group may weigh. Everyone then needs a weight."),
    ("min_group", "Count", "The fewest people who may make a crossing. The default is 1."),
    ("apart", "Pairs", "Pairs who never cross in the same group, by name or by a time that nobody shares."),
    ("torch", "Bank", "Where the torch starts. The default is near."),
    ("people", "People", "Everyone, each as a time alone or as a table."),
    ("$schema", "Any", "Where an editor finds this schema."),
];
pub(super) const PERSON_KEYS: [Key; 7] = [
    ("name", "Text", "Unique ignoring letter case, and not a number. By default A, B, C… or P1, P2…."),
    ("time", "Time", "An exact number, or text such as \"100/3\", \"90s\" or \"1:30\"."),
    ("weight", "Weight", "Needed if the puzzle has a max_weight."),
    ("carries_torch", "Truth", "Every group needs someone who can. The default is true."),
    (
        "trusts",
        "Names",
        "In a group of two or more, they need one of these. With an empty list, they cross only alone.",
    ),
    ("start", "Bank", "The default is near."),
    ("goal", "Bank", "The default is far."),
];

pub(super) fn json(text: &str, unit: Option<Unit>) -> Result<Reading> {
    if text.trim().is_empty() { Err(nobody()) } else { read(Node::json(text)?, unit) }
}

pub(super) fn toml(text: &str, unit: Option<Unit>) -> Result<Reading> {
    if text.trim().is_empty() { Err(nobody()) } else { read(Node::toml(&syntax::toml(text)?, text), unit) }
}

/// Whether `key` is one of a puzzle's or a person's.
pub(super) fn is_key(key: &str) -> bool {
    PUZZLE_KEYS.iter().chain(&PERSON_KEYS).any(|known| known.0 == key)
}

pub(super) fn read(root: Node, unit: Option<Unit>) -> Result<Reading> {
    Ok(Reading { builder: puzzle(root, unit)?, warnings: Vec::new() })
}

fn puzzle(root: Node, unit: Option<Unit>) -> Result<PuzzleBuilder> {
    if root.kind() == Kind::List {
        return people(root, unit, None);
    }
    let file = root.entries("a puzzle, such as {\"people\": [1, 2, 5, 10]}")?;
    if let Some(bridges) = file.node("bridges") {
        let error = Error::invalid("this is a journey over several bridges, not one puzzle");
        return Err(bridges.blame(error.with_remedy(Remedy::Journey)).in_field("bridges"));
    }
    // A line of a generated set holds its puzzle beside the question and the answer.
    if let (Some(_), None) = (file.node("puzzle"), file.node("people")) {
        return file.require("puzzle", "", |inner| puzzle(inner, unit));
    }
    let help = "put everyone in a list under `people`, each as a time or with a `name` and a `time`";
    let is_flat =
        |key: &str| file.node("people").or(file.node(key)).is_some_and(|it| it.kind() == Kind::Scalar);
    file.check_keys(&PUZZLE_KEYS.map(|key| key.0), |key| is_flat(key).then_some(help))?;
    let stated = file.read("unit", |node| node.parse("a unit"))?;
    let mut builder =
        file.require("people", "[1, 2, 5, 10]", |list| people(list, unit.or(stated), stated))?;
    builder = set(builder, file.read("title", |node| node.scalar("text"))?, PuzzleBuilder::title);
    builder = set(builder, file.read("source", |node| node.scalar("text"))?, PuzzleBuilder::source);
    builder = set(builder, file.read("limit", |node| time(node, stated))?, PuzzleBuilder::limit);
    builder = set(builder, file.read("torch", bank)?, PuzzleBuilder::torch);
    let max_weight = file.read("max_weight", |node| weight(node, &mut builder))?;
    builder = set(group_sizes(&file, builder)?, max_weight, PuzzleBuilder::max_weight);
    let apart = file.read("apart", |list| pairs(list, |name| Ok(called(name, unit, stated))))?;
    Ok(set(builder, apart, PuzzleBuilder::apart))
}

/// Sets the sizes that a group may have, which a journey and each of its bridges may give too.
pub(super) fn group_sizes(keys: &Entries, rules: PuzzleBuilder) -> Result<PuzzleBuilder> {
    let capacity = keys.read("capacity", |node| node.parse::<Capacity>("a capacity"))?;
    let rules = set(rules, capacity, PuzzleBuilder::capacity);
    Ok(set(rules, keys.read("min_group", min_group)?, PuzzleBuilder::min_group))
}

/// A rule may call someone by their time, which is in the file's unit too.
fn called(name: &str, unit: Option<Unit>, stated: Option<Unit>) -> String {
    match stated.filter(|&stated| unit.is_some_and(|unit| unit != stated)) {
        Some(stated) if !name.contains(char::is_alphabetic) && WrittenTime::parse(name).is_some() => {
            format!("{name} {stated}")
        }
        _ => name.to_owned(),
    }
}

fn people(list: Node, unit: Option<Unit>, stated: Option<Unit>) -> Result<PuzzleBuilder> {
    let mut builder = super::builder(unit);
    let mut trusted = 0;
    let help = "this is a rule of the puzzle, not of a person; in TOML, move it above the first [[people]]";
    list.for_each("a list of people, such as [1, 2, 5, 10]", |entry| {
        let person = if entry.kind() == Kind::Table {
            super::check_room_for_details(&builder)?;
            let keys = entry.entries("a person")?;
            keys.check_keys(&PERSON_KEYS.map(|key| key.0), |key| is_key(key).then_some(help))?;
            let time = keys.require("time", "5", |node| time(node, stated))?;
            person(&keys, time, &mut builder, &mut trusted, |name| called(name, unit, stated))?
        } else {
            let time = entry.parse::<WrittenTime>("a time, or a table with one");
            Person::new(time.map_err(|error| error.in_field("time"))?.under(stated))
        };
        builder.add(person).map(drop)
    })?;
    Ok(builder)
}

/// Reads all of someone but their `time`, and counts those whom they trust among the whole file's `trusted`.
pub(super) fn person(
    keys: &Entries,
    time: WrittenTime,
    builder: &mut PuzzleBuilder,
    trusted: &mut usize,
    called: impl Fn(&str) -> String,
) -> Result<Person> {
    let truth = |node: Node| yes_or_no(&node.scalar("true or false")?);
    let mut person = set(Person::new(time), keys.read("name", |node| node.scalar("a name"))?, Person::name);
    person = set(person, keys.read("weight", |node| weight(node, builder))?, Person::weight);
    person = set(person, keys.read("carries_torch", truth)?, Person::carries_torch);
    person = set(person, keys.read("trusts", |list| trusts(list, trusted, called))?, Person::trusts);
    person = set(person, keys.read("start", bank)?, Person::start);
    Ok(set(person, keys.read("goal", bank)?, Person::goal))
}

pub(super) fn set<T, V>(target: T, value: Option<V>, setter: fn(T, V) -> T) -> T {
    match value {
        Some(value) => setter(target, value),
        None => target,
    }
}

pub(super) fn time(node: Node, stated: Option<Unit>) -> Result<WrittenTime> {
    Ok(node.parse::<WrittenTime>("a time")?.under(stated))
}

pub(super) fn weight(node: Node, builder: &mut PuzzleBuilder) -> Result<Weight> {
    builder.read_weight(&node.scalar("a weight")?)
}

fn bank(node: Node) -> Result<Bank> {
    node.parse("near or far")
}

/// Reads the fewest who may make a crossing, which is written as a capacity is.
fn min_group(node: Node) -> Result<usize> {
    let text = node.scalar("a number")?;
    let Ok(Capacity::AtMost(least)) = text.parse() else {
        let error = Error::invalid(format!("{} is not a number of people", quoted(&text)));
        return Err(error.with_help("write a whole number, 1 or more"));
    };
    Ok(least)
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
        check_pairs(pairs.len())
    })?;
    Ok(pairs)
}

/// Reads those whom someone trusts, and adds them to the `count` of the whole file.
fn trusts(list: Node, count: &mut usize, called: impl Fn(&str) -> String) -> Result<Vec<String>> {
    let mut names = Vec::new();
    list.for_each("a list of names, such as [\"Ann\"]", |name| {
        names.push(called(&name.scalar("a name")?));
        *count += 1;
        check_pairs(*count)
    })?;
    Ok(names)
}

fn check_pairs(count: usize) -> Result<()> {
    check_count(count, limits::NAMED_PEOPLE, "pairs", "list each pair once, and only those that matter")
}

pub(super) fn yes_or_no(text: &str) -> Result<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Ok(true),
        "false" | "no" | "n" | "0" => Ok(false),
        _ => Err(Error::invalid(format!("{} is neither yes nor no", quoted(text)))
            .with_help("write true or false")),
    }
}
