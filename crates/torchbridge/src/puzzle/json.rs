//! Puzzles and exact numbers as JSON, in the schema that the reader takes.

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::exact::Exact;
use super::{Bank, PersonId, Puzzle, Role};

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(self.numer()) {
            Ok(whole) if self.denom() == 1 => serializer.serialize_u64(whole),
            // Raw text keeps digits that `f64` would lose.
            _ if self.is_decimal() => {
                RawValue::from_string(self.to_string()).map_err(S::Error::custom)?.serialize(serializer)
            }
            _ => serializer.collect_str(self),
        }
    }
}

/// For `serde_json` only: a puzzle file, leaving out what is at its default.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let apart: Vec<_> =
            self.apart().iter().map(|&(one, other)| [self.name(one), self.name(other)]).collect();
        let mut map = serializer.serialize_map(None)?;
        entry(&mut map, "title", self.title())?;
        entry(&mut map, "source", self.source())?;
        map.serialize_entry("unit", &self.unit())?;
        map.serialize_entry("capacity", &self.capacity())?;
        entry(&mut map, "limit", self.limit())?;
        entry(&mut map, "max_weight", self.max_weight())?;
        entry(&mut map, "min_group", Some(self.min_group()).filter(|&least| least > 1))?;
        entry(&mut map, "apart", Some(apart).filter(|pairs| !pairs.is_empty()))?;
        entry(&mut map, "torch", Some(self.torch()).filter(|&bank| bank == Bank::Far))?;
        map.serialize_entry("people", &self.people().map(|person| Entry(self, person)).collect::<Vec<_>>())?;
        map.end()
    }
}

struct Entry<'a>(&'a Puzzle, PersonId);

impl Serialize for Entry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(puzzle, person) = *self;
        let name = puzzle.given_name(person);
        let weight = puzzle.weight(person);
        let role = puzzle.role(person);
        let trusts =
            puzzle.trusts(person).map(|all| all.iter().map(|&one| puzzle.name(one)).collect::<Vec<_>>());
        if name.is_none() && weight.is_none() && trusts.is_none() && role == Role::PLAIN {
            return puzzle.time(person).serialize(serializer);
        }
        let mut map = serializer.serialize_map(None)?;
        entry(&mut map, "name", name)?;
        map.serialize_entry("time", &puzzle.time(person))?;
        entry(&mut map, "weight", weight)?;
        entry(&mut map, "carries_torch", Some(role.carries_torch).filter(|carries| !carries))?;
        entry(&mut map, "trusts", trusts)?;
        entry(&mut map, "start", Some(role.start).filter(|&bank| bank == Bank::Far))?;
        entry(&mut map, "goal", Some(role.goal).filter(|&bank| bank == Bank::Near))?;
        map.end()
    }
}

fn entry<M: SerializeMap>(map: &mut M, key: &str, value: Option<impl Serialize>) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| map.serialize_entry(key, &value))
}
