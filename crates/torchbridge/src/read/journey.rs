//! Journey files. `docs/journeys.md` describes them.

use std::ops::Range;

use super::document::{Entries, Node};
use super::file::{group_sizes, pairs, person, set, time, weight};
use crate::error::Remedy;
use crate::journey::party::{Hikers, Party, check_bridges, check_speed};
use crate::journey::{Bridge, Journey, on_bridge};
use crate::puzzle::exact::Exact;
use crate::puzzle::names::one_line;
use crate::{Error, PuzzleBuilder, Result, limits};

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
        return Err(root.blame(error.with_remedy(Remedy::Puzzle)).in_field("bridges"));
    }
    file.check_keys(&[JOURNEY_KEYS, SHARED_KEYS].concat(), |_| None)?;
    let unit = file.read("unit", |node| node.parse("a unit"))?.unwrap_or_default();

    let mut joiners = Joiners::default();
    let starters = joiners.read(&file)?;
    let usual = joiners.rules(&file, PuzzleBuilder::in_unit(unit))?;
    let stops = file.require("bridges", "[{length: 100}]", |list| read_stops(list, &mut joiners, &usual))?;

    let mut party = Party::new(joiners.hikers)?;
    file.read("apart", |list| party.keep_apart(pairs(list, |name| party.find(name))?))?;
    party.join(starters);
    let cross = |(index, stop): (usize, &Stop)| {
        stop.cross(index, &mut party)
            .map_err(|error| stop.node.blame(error).in_field(index).in_field("bridges"))
    };
    Ok(Journey {
        title: file.read("title", |node| line("title", node, limits::TITLE_CHARS))?.flatten(),
        unit,
        limit: file.read("limit", |node| time(node, Some(unit))?.in_unit(unit))?,
        bridges: stops.iter().enumerate().map(cross).collect::<Result<_>>()?,
    })
}

fn read_stops<'a>(list: Node<'a>, joiners: &mut Joiners, usual: &PuzzleBuilder) -> Result<Vec<Stop<'a>>> {
    let known = [BRIDGE_KEYS, SHARED_KEYS].concat();
    let mut stops = Vec::new();
    list.for_each("a list of bridges", |node| {
        check_bridges(stops.len() + 1)?;
        let keys = node.entries("a bridge, with a `length`")?;
        let help = "this belongs to the whole journey; in TOML, move it to the top";
        keys.check_keys(&known, |key| JOURNEY_KEYS.contains(&key).then_some(help))?;
        let rules = joiners.rules(&keys, usual.clone())?;
        stops.push(Stop { node, rules, joiners: joiners.read(&keys)?, keys });
        Ok(())
    })?;
    check_bridges(stops.len()).map(|()| stops)
}

/// The people of the journey and its bridges, as far as they have been read.
#[derive(Default)]
struct Joiners {
    hikers: Hikers,
    /// The names on their lists of trust, which a file may have only so many of.
    trusted: usize,
}

impl Joiners {
    /// Reads the people of a journey or a bridge, and gives their places among everyone.
    fn read(&mut self, table: &Entries) -> Result<Range<usize>> {
        if let (Some(_), Some(hikers)) = (table.node("people"), table.node("hikers")) {
            let error = Error::invalid("`people` and `hikers` mean the same").with_help("keep one");
            return Err(hikers.blame(error).in_field("hikers"));
        }
        let start = self.hikers.len();
        for key in ["people", "hikers"] {
            table.read(key, |list| {
                list.for_each("a list of people, each with a speed", |entry| self.add(entry))
            })?;
        }
        Ok(start..self.hikers.len())
    }

    /// The `usual` rules, with any that a journey or a bridge sets. A weight limit shares the people's unit.
    fn rules(&mut self, table: &Entries, usual: PuzzleBuilder) -> Result<PuzzleBuilder> {
        let max_weight = table.read("max_weight", |node| weight(node, &mut self.hikers.builder))?;
        group_sizes(table, set(usual, max_weight, PuzzleBuilder::max_weight))
    }

    fn add(&mut self, entry: Node) -> Result<()> {
        self.hikers.check_room()?;
        let keys = entry.entries("a person, with a `speed`")?;
        let help = "on a journey, give a `speed`: the time is each bridge's length divided by it";
        keys.check_keys(&PERSON_KEYS, |key| (key == "time").then_some(help))?;
        let speed = keys.require("speed", "50", |node| check_speed(number("speed", node)?))?;
        let person = person(&keys, 0.into(), &mut self.hikers.builder, &mut self.trusted, str::to_owned)?;
        self.hikers.add(person, speed)
    }
}

/// A bridge as it is written.
struct Stop<'a> {
    node: Node<'a>,
    keys: Entries<'a>,
    rules: PuzzleBuilder,
    joiners: Range<usize>,
}

impl Stop<'_> {
    /// Brings the `party` to this bridge, which has this `index`.
    fn cross(&self, index: usize, party: &mut Party) -> Result<Bridge> {
        let leave = |name: Node| party.leave(&name.scalar("a name")?);
        self.keys.read("leave", |list| list.for_each("a list of names, such as [Ann]", leave))?;
        party.join(self.joiners.clone());
        party.reach_bridge()?;
        let length = self.keys.require("length", "100", |node| number("length", node))?;
        let name = self.keys.read("name", |node| line("name", node, limits::NAME_CHARS))?.flatten();
        party.bridge(name, length, self.rules.clone()).map_err(|error| on_bridge(index, &error))
    }
}

fn number(noun: &str, node: Node) -> Result<Exact> {
    crate::journey::number(noun, &node.scalar("a number")?)
}

fn line(what: &str, node: Node, most_chars: usize) -> Result<Option<String>> {
    Ok(Some(one_line(what, &node.scalar("text")?, most_chars)?).filter(|line| !line.is_empty()))
}
