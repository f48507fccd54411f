//! Journey files. `docs/journeys.md` describes them.

use std::ops::Range;

use super::document::{Entries, Node};
use super::file::{capacity, pairs, set, time, truth, weight};
use super::suggest;
use crate::error::quoted;
use crate::journey::{Bridge, Journey, Length, on_bridge};
use crate::puzzle::exact::{Exact, too_fine};
use crate::puzzle::names::one_line;
use crate::words::{commas, short_list};
use crate::{
    Capacity, Error, Limit, Person, PersonId, Puzzle, PuzzleBuilder, Result, Time, Unit, Weight, limits,
};

const JOURNEY_KEYS: [&str; 11] = [
    "title",
    "source",
    "unit",
    "capacity",
    "limit",
    "max_weight",
    "apart",
    "people",
    "hikers",
    "bridges",
    "$schema",
];
const BRIDGE_KEYS: [&str; 7] = ["name", "length", "capacity", "max_weight", "people", "hikers", "leave"];
const PERSON_KEYS: [&str; 4] = ["name", "speed", "weight", "carries_torch"];
const BRIDGES: &str = "a list of bridges";

pub(super) fn read(root: Node) -> Result<Journey> {
    let file = root.entries("a journey, with `people` and `bridges`")?;
    if file.node("bridges").is_none() {
        let help = "add `bridges`, each with a `length`; for a puzzle with times, use `torchbridge solve`";
        return Err(root
            .blame(Error::invalid("the key `bridges` is missing").with_help(help))
            .in_field("bridges"));
    }
    file.check_keys(&JOURNEY_KEYS, |key| suggest(key, &JOURNEY_KEYS))?;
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
    let everyone = joiners.builder.build()?;
    let mut party = Party {
        unit,
        capacity: file.read("capacity", capacity)?.unwrap_or_default(),
        max_weight,
        apart: file.read("apart", |list| apart(&everyone, list))?.unwrap_or_default(),
        is_present: (0..joiners.speeds.len()).map(|index| first.contains(&index)).collect(),
        present: first.map(PersonId::new).collect(),
        speeds: joiners.speeds,
        everyone,
        size: 0,
    };
    let cross = |(index, stop): (usize, &Stop)| {
        party.cross(index, stop).map_err(|error| stop.node.blame(error).in_field(index).in_field("bridges"))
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
        keys.check_keys(&PERSON_KEYS, |key| match key {
            "time" => "on a journey, give a `speed`: the time is each bridge's length divided by it".into(),
            _ => suggest(key, &PERSON_KEYS),
        })?;
        let speed = keys.require("speed", "50", |node| match number("speed", node)? {
            speed if speed.numer() == 0 => {
                Err(Error::invalid("at a speed of 0, nobody gets across").with_help("give a speed above 0"))
            }
            speed => Ok(speed),
        })?;
        let mut person = set(Person::new(0), keys.read("name", |node| node.scalar("a name"))?, Person::name);
        person = set(person, keys.read("weight", |node| weight(node, &mut self.builder))?, Person::weight);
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
        keys.check_keys(&BRIDGE_KEYS, |key| match key {
            "limit" | "apart" | "unit" => {
                "this belongs to the whole journey; in TOML, move it to the top".into()
            }
            _ => suggest(key, &BRIDGE_KEYS),
        })?;
        let max_weight = keys.read("max_weight", |node| weight(node, &mut joiners.builder))?;
        Ok(Self { node, max_weight, joiners: joiners.read(&keys)?, keys })
    }
}

/// The people and the rules, as they go from bridge to bridge.
struct Party {
    unit: Unit,
    capacity: Capacity,
    max_weight: Option<Weight>,
    apart: Vec<(PersonId, PersonId)>,
    everyone: Puzzle,
    speeds: Vec<Exact>,
    /// Those who are with the party, as a list and by person.
    present: Vec<PersonId>,
    is_present: Vec<bool>,
    /// The people and pairs of all the bridges so far.
    size: usize,
}

impl Party {
    fn cross(&mut self, index: usize, stop: &Stop) -> Result<Bridge> {
        stop.keys
            .read("leave", |list| list.for_each("a list of names, such as [Ann]", |name| self.leave(name)))?;
        self.present.retain(|person| self.is_present[person.index()]);
        self.present.extend(stop.joiners.clone().map(PersonId::new));
        self.is_present[stop.joiners.clone()].fill(true);
        self.size += self.present.len() + self.apart.len();
        check_size(self.size, limits::JOURNEY_PEOPLE, "people and pairs, counted again on each bridge")?;

        let length = stop.keys.require("length", "100", |node| number("length", node))?;
        let capacity = stop.keys.read("capacity", capacity)?.unwrap_or(self.capacity);
        let rules = PuzzleBuilder::in_unit(self.unit).capacity(capacity);
        let rules = set(rules, stop.max_weight.or(self.max_weight), PuzzleBuilder::max_weight);
        Ok(Bridge {
            name: stop.keys.read("name", |node| line("name", node, limits::NAME_CHARS))?.flatten(),
            length: Length(length),
            puzzle: self.puzzle(rules, length).map_err(|error| on_bridge(index, &error))?,
        })
    }

    fn leave(&mut self, name: Node) -> Result<()> {
        let person = find(&self.everyone, &name.scalar("a name")?)?;
        if std::mem::take(&mut self.is_present[person.index()]) {
            return Ok(());
        }
        let message =
            format!("{} is not with the party before this bridge", quoted(&self.everyone.name(person)));
        Err(Error::invalid(message).with_help("someone leaves once, at a later bridge than they join at"))
    }

    fn puzzle(&self, mut builder: PuzzleBuilder, length: Exact) -> Result<Puzzle> {
        let everyone = &self.everyone;
        for &person in &self.present {
            let time =
                length.checked_div(self.speeds[person.index()]).ok_or_else(|| too_fine("a time is"))?;
            let crosser = Person::new(Time(time))
                .name(everyone.name(person))
                .carries_torch(everyone.carries_torch(person));
            builder.add(set(crosser, everyone.weight(person), Person::weight))?;
        }
        let pairs = self
            .apart
            .iter()
            .filter(|(one, other)| self.is_present[one.index()] && self.is_present[other.index()]);
        builder.apart(pairs.map(|&(one, other)| (everyone.name(one), everyone.name(other)))).build()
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
    if size <= most {
        return Ok(());
    }
    let message = format!("there are more than {} {what}", commas(most));
    Err(Error::too_large(Limit::Input, message).with_help("split the journey"))
}
