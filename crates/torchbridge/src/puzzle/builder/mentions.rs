//! The rules that mention people, who can be found only once everyone is added.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::PuzzleBuilder;
use crate::error::quoted;
use crate::puzzle::Role;
use crate::puzzle::exact::Exact;
use crate::puzzle::names::one_line;
use crate::words::short_list;
use crate::{Error, PersonId, Result, WrittenTime, limits};

impl PuzzleBuilder {
    /// Finds people by name, or else by a time that nobody shares.
    fn finder(&self) -> impl Fn(&str) -> Result<PersonId> {
        let by_time = LazyCell::new(|| self.times.ranked());
        move |name| {
            let name = one_line("name", name, limits::NAME_CHARS)?;
            if let Some(person) = self.names.find(&name, self.len()) {
                return Ok(person);
            }
            let name_of = |index| self.names.get(PersonId::new(index), self.len());
            let unknown = |message: String| {
                let everyone = short_list((0..self.len()).map(name_of));
                Error::invalid(message).with_help(format!("the names are {everyone}"))
            };
            let time = name.parse::<WrittenTime>().and_then(|time| time.in_unit(self.unit()));
            let time = time.map_err(|_| unknown(format!("nobody is called {}", quoted(&name))))?;
            let after = |is_before: fn(&Exact, &Exact) -> bool| {
                by_time.partition_point(|&(ticks, _)| is_before(&self.times.exact(ticks.into()), &time.0))
            };
            match &by_time[after(Exact::lt)..after(Exact::le)] {
                [] => Err(unknown(format!("nobody takes {time} {}", self.unit()))),
                [(_, person)] => Ok(*person),
                several => {
                    let names = short_list(several.iter().map(|(_, person)| name_of(person.index())));
                    Err(Error::invalid(format!("{names} each take {time} {}", self.unit()))
                        .with_help("give a name, to say which is meant"))
                }
            }
        }
    }

    /// The pairs kept apart: sorted, each once, with the earlier person first.
    pub(super) fn pairs(&self) -> Result<Vec<(PersonId, PersonId)>> {
        let find = self.finder();
        let pair = |(first, second): &(String, String)| {
            let one = find(first)?;
            let other = find(second)?;
            if one == other {
                let message = format!("{} is to be kept apart from themselves", quoted(first));
                return Err(Error::invalid(message).with_help("name two different people"));
            }
            Ok((one.min(other), one.max(other)))
        };
        let pairs =
            self.apart.iter().enumerate().map(|(index, names)| pair(names).map_err(|e| e.in_field(index)));
        let mut pairs = pairs.collect::<Result<Vec<_>>>()?;
        pairs.sort_unstable();
        pairs.dedup();
        Ok(pairs)
    }

    /// Who trusts whom: sorted, and each once.
    pub(super) fn trusted(&self) -> Result<Vec<(PersonId, Vec<PersonId>)>> {
        let find = self.finder();
        let mut lists = BTreeMap::<_, BTreeSet<_>>::new();
        let mut add = |person: PersonId, names: &[String]| {
            let list = lists.entry(person).or_default();
            for name in names {
                list.insert(Some(find(name)?).filter(|&other| other != person).ok_or_else(|| {
                    Error::invalid(format!("{} is on their own list of those they trust", quoted(name)))
                        .with_help("list only others; with an empty list, they cross only alone")
                })?);
            }
            Ok::<_, Error>(())
        };
        match &self.trusts {
            Some(all) => all
                .iter()
                .try_for_each(|(name, names)| add(find(name)?, names))
                .map_err(|e| e.in_field("trusts")),
            None => self.own_trusts.iter().try_for_each(|(person, names)| {
                add(*person, names)
                    .map_err(|error| error.in_field(format!("people.{}.trusts", person.index())))
            }),
        }?;
        Ok(lists.into_iter().map(|(person, list)| (person, list.into_iter().collect())).collect())
    }

    /// Everyone's role, or none if all are plain.
    pub(super) fn final_roles(&mut self) -> Result<Vec<Role>> {
        let mut roles = std::mem::take(&mut self.roles);
        if let Some(names) = &self.no_torch {
            roles.resize(self.len(), Role::PLAIN);
            roles.iter_mut().for_each(|role| role.carries_torch = true);
            let find = self.finder();
            for name in names {
                roles[find(name)?.index()].carries_torch = false;
            }
        }
        let all_plain = roles.iter().all(|&role| role == Role::PLAIN);
        roles.resize(if all_plain { 0 } else { self.len() }, Role::PLAIN);
        Ok(roles)
    }
}
