//! Journey files. `docs/journeys.md` describes them.

use std::ops::Range;

use super::document::{Entries, Node};
use super::file::{capacity, pairs, set, time, trusts, truth, weight};
use crate::error::{check_count, quoted};
use crate::journey::{Journey, Party, on_bridge};
use crate::puzzle::capacity::min_group;
use crate::puzzle::exact::Exact;
use crate::puzzle::names::one_line;
use crate::words::short_list;
use crate::{Error, Person, PersonId, Puzzle, PuzzleBuilder, Result, Weight, limits};

const JOURNEY_KEYS: [&str; 12] = [
    "title",
    "source",
    "unit",
    "capacity",
    "limit",
    "max_weight",
    "min_group",
    "apart",
    "people",
    "hikers",
    "bridges",
    "$schema",
];
const BRIDGE_KEYS: [&str; 8] =
    ["name", "length", "capacity", "min_group", "max_weight", "people", "hikers", "leave"];
const PERSON_KEYS: [&str; 5] = ["name", "speed", "weight", "carries_torch", "trusts"];
const BRIDGES: &str = "a list of bridges";

pub(super) fn read(root: Node) -> Result<Journey> {
    let file = root.entries("a journey, with `people` and `bridges`")?;
    if file.node("bridges").is_none() {
        let error =
            Error::invalid("the key `bridges` is missing").with_help("add them, each with a `length`");
        return Err(root.blame(error.with_remedy(crate::error::Remedy::Puzzle)).in_field("bridges"));
    }
    file.check_keys(&JOURNEY_KEYS, |_| None)?;
    let unit = file.read("unit", |node| node.parse("a unit"))?.unwrap_or_default();

    // Everyone is met first, so that the unnamed have the same letters on every bridge.
    let (mut joiners, mut stops) = (Joiners::default(), Vec::new());
    let first = joiners.read(&file)?;
    file.require("bridges", "[{length: 100}]", |list| {
        list.for_each(BRIDGES, |bridge| {
            check_size(stops.len() + 1, limits::BRIDGES, "bridges")?;
            Stop::read(bridge, &mut joiners).map(|stop| stops.push(stop))
        })?;
        if stops.is_empty() {
            Err(Error::invalid("there are no bridges").with_help("add one, with its `length`"))
        } else {
            Ok(())
        }
    })?;
    if joiners.speeds.is_empty() {
        let help = "list them under `people`, each with a `speed`";
        return Err(Error::invalid("there are no people in the journey").with_help(help));
    }
    let max_weight = file.read("max_weight", |node| weight(node, &mut joiners.builder))?;
    let (everyone, trusted) = (joiners.builder.build()?, joiners.trusted);
    let apart = file.read("apart", |list| apart(&everyone, list))?.unwrap_or_default();
    let usual_capacity = file.read("capacity", capacity)?.unwrap_or_default();
    let min_group = |node: Node| min_group(&node.scalar("a number")?);
    let usual_min_group = file.read("min_group", min_group)?;
    let (mut party, mut size) = (Party::new(everyone, joiners.speeds, apart), 0);
    party.join(first);
    let mut cross = |index: usize, Stop { keys, max_weight: own_weight, joiners, .. }: &Stop| {
        let leave = |name: Node| party.leave(find(&party.everyone, &name.scalar("a name")?)?);
        keys.read("leave", |list| list.for_each("a list of names, such as [Ann]", leave))?;
        size += party.join(joiners.clone()) + trusted;
        check_size(size, limits::JOURNEY_PEOPLE, "people and pairs, counted again on each bridge")?;
        let length = keys.require("length", "100", |node| number("length", node))?;
        let name = keys.read("name", |node| line("name", node, limits::NAME_CHARS))?.flatten();
        let rules =
            PuzzleBuilder::in_unit(unit).capacity(keys.read("capacity", capacity)?.unwrap_or(usual_capacity));
        let rules = set(rules, own_weight.or(max_weight), PuzzleBuilder::max_weight);
        let rules =
            set(rules, keys.read("min_group", min_group)?.or(usual_min_group), PuzzleBuilder::min_group);
        party.bridge(name, length, rules).map_err(|error| on_bridge(index, &error))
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
        let mut person = set(Person::new(0), keys.read("name", |node| node.scalar("a name"))?, Person::name);
        person = set(person, keys.read("weight", |node| weight(node, &mut self.builder))?, Person::weight);
        let trusted = keys.read("trusts", |list| trusts(list, &mut self.trusted, str::to_owned))?;
        person = set(person, trusted, Person::trusts);
        self.builder.add(set(person, keys.read("carries_torch", truth)?, Person::carries_torch))?;
        self.speeds.push(speed);
        Ok(())
    }
}

/// A bridge as it is written.
struct Stop<'a> {
    node: Node<'a>,
    keys: Entries<'a>,
    max_weight: Option<Weight>,
    joiners: Range<usize>,
}

impl<'a> Stop<'a> {
    fn read(node: Node<'a>, joiners: &mut Joiners) -> Result<Self> {
        let keys = node.entries("a bridge, with a `length`")?;
        let help = "this belongs to the whole journey; in TOML, move it to the top";
        keys.check_keys(&BRIDGE_KEYS, |key| JOURNEY_KEYS.contains(&key).then_some(help))?;
        let max_weight = keys.read("max_weight", |node| weight(node, &mut joiners.builder))?;
        Ok(Self { node, max_weight, joiners: joiners.read(&keys)?, keys })
    }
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
