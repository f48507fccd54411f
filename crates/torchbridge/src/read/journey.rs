//! Journey files. `docs/journeys.md` describes them.

use std::ops::Range;

use super::document::{Entries, Node};
use super::file::{group_sizes, pairs, person, set, time, weight};
use crate::error::{check_count, quoted};
use crate::journey::{Journey, Party, on_bridge};
use crate::puzzle::exact::Exact;
use crate::puzzle::names::one_line;
use crate::words::short_list;
use crate::{Error, PersonId, Puzzle, PuzzleBuilder, Result, limits};

/// The keys that only a journey has, that only a bridge has, and that both have.
const JOURNEY_KEYS: &[&str] = &["title", "source", "unit", "limit", "apart", "bridges", "$schema"];
const BRIDGE_KEYS: &[&str] = &["name", "length", "leave"];
const SHARED_KEYS: &[&str] = &["capacity", "min_group", "max_weight", "people", "hikers"];
const PERSON_KEYS: [&str; 5] = ["name", "speed", "weight", "carries_torch", "trusts"];

pub(super) fn read(root: Node) -> Result<Journey> {
    let file = root.entries("a journey, with `people` and `bridges`")?;
    if file.node("bridges").is_none() {
        let error =
            Error::invalid("the key `bridges` is missing").with_help("add them, each with a `length`");
        return Err(root.blame(error.with_remedy(crate::error::Remedy::Puzzle)).in_field("bridges"));
    }
    file.check_keys(&[JOURNEY_KEYS, SHARED_KEYS].concat(), |_| None)?;
    let unit = file.read("unit", |node| node.parse("a unit"))?.unwrap_or_default();

    // Everyone is met first, so that the unnamed have the same letters on every bridge.
    let (mut joiners, mut stops) = (Joiners::default(), Vec::new());
    let (first, usual) = (joiners.read(&file)?, joiners.rules(&file, PuzzleBuilder::in_unit(unit))?);
    file.require("bridges", "[{length: 100}]", |list| {
        let known = [BRIDGE_KEYS, SHARED_KEYS].concat();
        list.for_each("a list of bridges", |node| {
            check_size(stops.len() + 1, limits::BRIDGES, "bridges")?;
            let keys = node.entries("a bridge, with a `length`")?;
            let help = "this belongs to the whole journey; in TOML, move it to the top";
            keys.check_keys(&known, |key| JOURNEY_KEYS.contains(&key).then_some(help))?;
            let rules = joiners.rules(&keys, usual.clone())?;
            stops.push(Stop { node, rules, joiners: joiners.read(&keys)?, keys });
            Ok(())
        })?;
        if stops.is_empty() {
            return Err(Error::invalid("there are no bridges").with_help("add one, with its `length`"));
        }
        Ok(())
    })?;
    if joiners.speeds.is_empty() {
        let help = "list them under `people`, each with a `speed`";
        return Err(Error::invalid("there are no people in the journey").with_help(help));
    }
    let (everyone, trusted) = (joiners.builder.build()?, joiners.trusted);
    let apart = file.read("apart", |list| apart(&everyone, list))?.unwrap_or_default();
    let present = first.map(PersonId::new).collect();
    let (mut party, mut size) = (Party { everyone, speeds: joiners.speeds, apart, present }, 0);
    let mut cross = |index: usize, Stop { keys, rules, joiners, .. }: &Stop| {
        let leave = |name: Node| party.leave(find(&party.everyone, &name.scalar("a name")?)?);
        keys.read("leave", |list| list.for_each("a list of names, such as [Ann]", leave))?;
        party.present.extend(joiners.clone().map(PersonId::new));
        size += party.present.len() + party.apart.len() + trusted;
        check_size(size, limits::JOURNEY_PEOPLE, "people and pairs, counted again on each bridge")?;
        let length = keys.require("length", "100", |node| number("length", node))?;
        let name = keys.read("name", |node| line("name", node, limits::NAME_CHARS))?.flatten();
        party.bridge(name, length, rules.clone()).map_err(|error| on_bridge(index, &error))
    };
    let cross = |(index, stop): (usize, &Stop)| {
        cross(index, stop).map_err(|error| stop.node.blame(error).in_field(index).in_field("bridges"))
    };
    Ok(Journey {
        title: file.read("title", |node| line("title", node, limits::TITLE_CHARS))?.flatten(),
        unit,
        limit: file.read("limit", |node| time(node, Some(unit))?.in_unit(unit))?,
        bridges: stops.iter().enumerate().map(cross).collect::<Result<_>>()?,
    })
}

/// Everyone who joins, at the start or later. Their times in the builder mean nothing.
#[derive(Default)]
struct Joiners {
    builder: PuzzleBuilder,
    speeds: Vec<Exact>,
    /// The names on all their lists of trust.
    trusted: usize,
}

impl Joiners {
    /// Reads the people of a journey or a bridge, and gives their places among everyone.
    fn read(&mut self, table: &Entries) -> Result<Range<usize>> {
        if let (Some(_), Some(hikers)) = (table.node("people"), table.node("hikers")) {
            let error = Error::invalid("`people` and `hikers` mean the same").with_help("keep one");
            return Err(hikers.blame(error).in_field("hikers"));
        }
        let start = self.speeds.len();
        for key in ["people", "hikers"] {
            table.read(key, |list| {
                list.for_each("a list of people, each with a speed", |entry| self.add(entry))
            })?;
        }
        Ok(start..self.speeds.len())
    }

    /// The `usual` rules, with any that a journey or a bridge sets. A weight limit shares the people's unit.
    fn rules(&mut self, table: &Entries, usual: PuzzleBuilder) -> Result<PuzzleBuilder> {
        let max_weight = table.read("max_weight", |node| weight(node, &mut self.builder))?;
        group_sizes(table, set(usual, max_weight, PuzzleBuilder::max_weight))
    }

    fn add(&mut self, entry: Node) -> Result<()> {
        check_size(self.speeds.len() + 1, limits::JOURNEY_PEOPLE, "people")?;
        let keys = entry.entries("a person, with a `speed`")?;
        let help = "on a journey, give a `speed`: the time is each bridge's length divided by it";
        keys.check_keys(&PERSON_KEYS, |key| (key == "time").then_some(help))?;
        let speed = keys.require("speed", "50", |node| match number("speed", node)? {
            speed if speed.numer() == 0 => {
                Err(Error::invalid("at a speed of 0, nobody gets across").with_help("give a speed above 0"))
            }
            speed => Ok(speed),
        })?;
        let person = person(&keys, 0.into(), &mut self.builder, &mut self.trusted, str::to_owned)?;
        self.builder.add(person)?;
        self.speeds.push(speed);
        Ok(())
    }
}

/// A bridge as it is written.
struct Stop<'a> {
    node: Node<'a>,
    keys: Entries<'a>,
    rules: PuzzleBuilder,
    joiners: Range<usize>,
}

fn apart(everyone: &Puzzle, list: Node) -> Result<Vec<(PersonId, PersonId)>> {
    let pairs = pairs(list, |name| find(everyone, name))?;
    let Some(&(person, _)) = pairs.iter().find(|(one, other)| one == other) else { return Ok(pairs) };
    let message = format!("{} is to be kept apart from themselves", quoted(&everyone.name(person)));
    Err(Error::invalid(message).with_help("name two different people"))
}

fn find(everyone: &Puzzle, name: &str) -> Result<PersonId> {
    everyone.find(&one_line("name", name, limits::NAME_CHARS)?).ok_or_else(|| {
        let names = short_list(everyone.people().map(|person| everyone.name(person)));
        Error::invalid(format!("nobody is called {}", quoted(name)))
            .with_help(format!("the names are {names}"))
    })
}

fn number(noun: &str, node: Node) -> Result<Exact> {
    Exact::read(noun, &node.scalar("a number")?, "write a number such as 100, 2.5 or 100/3, with no unit")
}

fn line(what: &str, node: Node, most_chars: usize) -> Result<Option<String>> {
    Ok(Some(one_line(what, &node.scalar("text")?, most_chars)?).filter(|line| !line.is_empty()))
}

fn check_size(size: usize, most: usize, what: &str) -> Result<()> {
    check_count(size, most, what, "split the journey")
}
