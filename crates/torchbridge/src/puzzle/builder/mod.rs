//! Gathers people and rules, and checks them into a [`Puzzle`].

mod mentions;
#[cfg(feature = "read")]
mod reading;

use std::sync::Arc;

use super::exact::{Scaled, too_fine};
use super::names::{Names, one_line};
use super::person::Role;
use super::{
    Bank, Capacity, Class, Facts, Person, PersonId, Puzzle, Rule, Ticks, Time, Unit, Weight, WrittenTime,
};
use crate::error::quoted;
use crate::words::{counted, people};
use crate::{Error, Result, limits};

/// A puzzle in the making. Setting something again replaces it.
///
/// ```
/// use torchbridge::{Person, Puzzle, Time};
///
/// let puzzle = Puzzle::builder()
///     .person(Person::new(1).name("Ann"))
///     .person(Person::new(2).name("Bob"))
///     .people([("Cy", 5), ("Di", 10)].map(|(name, time)| Person::new(time).name(name)))
///     .apart([("Ann", "Bob")])
///     .limit(30)
///     .build()?;
/// assert_eq!(puzzle.solve()?.total(), Some(Time::from(26)));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    title: Option<String>,
    source: Option<String>,
    stated_unit: Option<Unit>,
    /// The smallest unit on the times so far. They are stored in it, unless one was stated.
    written_unit: Option<Unit>,
    has_bare_times: bool,
    has_seconds_or_hours: bool,
    /// The unit that was written on a weight, which all must share.
    #[cfg(feature = "read")]
    weight_unit: Option<&'static str>,
    capacity: Capacity,
    limit: Option<WrittenTime>,
    max_weight: Option<Weight>,
    apart: Vec<(String, String)>,
    no_torch: Option<Vec<String>>,
    min_group: Option<usize>,
    /// Each person's own list, and the lists that replace them all.
    own_trusts: Vec<(PersonId, Vec<String>)>,
    trusts: Option<Vec<(String, Vec<String>)>>,
    torch: Bank,
    times: Scaled,
    names: Names,
    // These two end after the last person who differs from the default, so a plain crowd costs nothing.
    weights: Vec<Option<Weight>>,
    roles: Vec<Role>,
    weights_replaced: bool,
    /// What was wrong with the first person who could not be added in a chain.
    fault: Option<Error>,
}

impl PuzzleBuilder {
    /// A builder whose bare numbers are in `unit`, and which converts times written in another.
    pub fn in_unit(unit: Unit) -> Self {
        Self { stated_unit: Some(unit), ..Self::default() }
    }

    /// Adds someone. If something is wrong with them, [`build`](Self::build) will say so.
    pub fn person(mut self, person: Person) -> Self {
        if self.fault.is_none() {
            let field = format!("people.{}", self.len());
            self.fault = self.add(person).err().map(|error| error.in_field(field));
        }
        self
    }

    /// The same for several people.
    pub fn people(self, people: impl IntoIterator<Item = Person>) -> Self {
        people.into_iter().fold(self, Self::person)
    }

    /// Adds someone at once, for a caller that wants their id or their error.
    ///
    /// # Errors
    ///
    /// If their name is taken or is no name, their time does not fit with the others', or there are too many people.
    pub fn add(&mut self, person: Person) -> Result<PersonId> {
        let id = PersonId::new(self.len());
        self.check_room(1)?;
        let name = person.name.map(|name| self.names.vet(&name)).transpose();
        let name = name.map_err(|error| error.in_field("name"))?;
        self.push_time(person.time).map_err(|error| error.in_field("time"))?;
        if let Some(name) = name {
            self.names.give(id, name);
        }
        if person.weight.is_some() {
            self.weights.resize(id.index(), None);
            self.weights.push(person.weight);
        }
        self.own_trusts.extend(person.trusts.map(|names| (id, names)));
        if person.role != Role::PLAIN {
            self.roles.resize(id.index(), Role::PLAIN);
            self.roles.push(person.role);
        }
        Ok(id)
    }

    /// Fills an empty builder with unnamed people with whole, bare times, much faster than one by one.
    pub(super) fn add_whole(&mut self, times: impl IntoIterator<Item = u64>) -> Result<()> {
        self.times.ticks = times.into_iter().take(limits::PEOPLE + 1).collect();
        self.check_room(0)
    }

    pub(crate) fn len(&self) -> usize {
        self.times.ticks.len()
    }

    fn check_room(&self, newcomers: usize) -> Result<()> {
        if self.len() + newcomers <= limits::PEOPLE {
            return Ok(());
        }
        Err(Error::too_many(limits::PEOPLE, "people"))
    }

    fn push_time(&mut self, time: WrittenTime) -> Result<()> {
        let too_fine = || too_fine("the times together are");
        if self.stated_unit.is_none() {
            let has_bare_times = self.has_bare_times || time.unit.is_none();
            let has_seconds_or_hours =
                self.has_seconds_or_hours || time.unit.is_some_and(|unit| unit != Unit::Minutes);
            // A bare time is in minutes, or in the unit of the others. With minutes alone those are one reading.
            if has_bare_times && has_seconds_or_hours {
                return Err(Error::invalid("some times have a unit and some have none")
                    .with_help("put a unit on every time, or state the unit of the bare ones"));
            }
            if let Some((old, new)) = self.written_unit.zip(time.unit).filter(|(old, new)| new < old) {
                self.times.multiply(old.seconds() / new.seconds()).ok_or_else(too_fine)?;
            }
            self.written_unit = self.written_unit.into_iter().chain(time.unit).min();
            self.has_bare_times = has_bare_times;
            self.has_seconds_or_hours = has_seconds_or_hours;
        }
        self.times.push(time.in_unit(self.unit())?.0).ok_or_else(too_fine)
    }

    pub(crate) fn unit(&self) -> Unit {
        self.stated_unit.or(self.written_unit).unwrap_or_default()
    }

    /// Sets the title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Says where the puzzle comes from.
    pub fn source(self, source: impl Into<String>) -> Self {
        Self { source: Some(source.into()), ..self }
    }

    /// Sets how many may cross at once. The default is 2.
    pub fn capacity(self, capacity: impl Into<Capacity>) -> Self {
        Self { capacity: capacity.into(), ..self }
    }

    /// Sets how long the torch burns. Finishing at exactly the limit is in time.
    pub fn limit(self, limit: impl Into<WrittenTime>) -> Self {
        Self { limit: Some(limit.into()), ..self }
    }

    /// Sets the most that a group may weigh. Everyone then needs a weight.
    pub fn max_weight(self, weight: impl Into<Weight>) -> Self {
        Self { max_weight: Some(weight.into()), ..self }
    }

    /// Gives everyone a weight, in the order that they were added.
    pub fn weights(self, weights: impl IntoIterator<Item = Weight>) -> Self {
        Self { weights: weights.into_iter().map(Some).collect(), weights_replaced: true, ..self }
    }

    /// Names the pairs who never cross in the same group. A time that only one person has will do for a name.
    pub fn apart<S: Into<String>>(self, pairs: impl IntoIterator<Item = (S, S)>) -> Self {
        Self { apart: pairs.into_iter().map(|(one, other)| (one.into(), other.into())).collect(), ..self }
    }

    /// Names everyone who cannot carry the torch. All the others can. Here too a time will do.
    pub fn no_torch(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { no_torch: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Sets the fewest people who may make a crossing. The default is 1.
    pub fn min_group(self, least: usize) -> Self {
        Self { min_group: Some(least), ..self }
    }

    /// Names everyone who has a list as in [`Person::trusts`], with that list. Here too a time will do.
    pub fn trusts<S: Into<String>>(self, lists: impl IntoIterator<Item = (S, Vec<S>)>) -> Self {
        let list = |(one, names): (S, Vec<S>)| (one.into(), names.into_iter().map(Into::into).collect());
        Self { trusts: Some(lists.into_iter().map(list).collect()), ..self }
    }

    /// Sets the bank where the torch starts.
    pub fn torch(self, torch: Bank) -> Self {
        Self { torch, ..self }
    }

    /// Checks that the people and rules fit together.
    ///
    /// # Errors
    ///
    /// If someone could not be added, a rule names nobody or makes no sense, or a weight is missing.
    /// [`Error::field`] says which.
    pub fn build(mut self) -> Result<Puzzle> {
        self.fault.take().map_or(Ok(()), Err)?;
        self.check_group_sizes()?;
        self.check_default_names()?;
        let limit = self
            .limit
            .map(|limit| self.admit_limit(limit))
            .transpose()
            .map_err(|error| error.in_field("limit"))?;
        let title = free_text("title", self.title.as_deref())?;
        let source = free_text("source", self.source.as_deref())?;
        let (weights, max_weight) = self.scaled_weights()?;
        let apart = self.pairs().map_err(|error| error.in_field("apart"))?;
        let trusts = self.trusted()?;
        let roles = self.final_roles()?;
        let rules = self.rules(limit, apart, trusts, &roles);
        Ok(Puzzle(Arc::new(Facts {
            class: rules.iter().map(Rule::class).max().unwrap_or(Class::Plain),
            rules,
            title,
            source,
            unit: self.unit(),
            capacity: self.capacity,
            limit,
            max_weight,
            min_group: self.min_group.unwrap_or(1),
            torch: self.torch,
            times: self.times,
            names: self.names,
            given_weights: self.weights,
            weights,
            roles,
            tied: Default::default(),
        })))
    }

    fn check_group_sizes(&self) -> Result<()> {
        if self.capacity == Capacity::AtMost(0) {
            return Err(Error::invalid("the capacity is 0").with_help(Capacity::HELP).in_field("capacity"));
        }
        if self.min_group == Some(0) {
            let error = Error::invalid("the least group is 0")
                .with_help("write 1 or more: the torch cannot go alone");
            return Err(error.in_field("min_group"));
        }
        Ok(())
    }

    /// The limit in ticks, which may have to become finer to hold it.
    fn admit_limit(&mut self, limit: WrittenTime) -> Result<Ticks> {
        let limit = limit.in_unit(self.unit())?;
        self.times.admit(limit.0).ok_or_else(|| too_fine("the limit and the times together are"))
    }

    fn rules(
        &self,
        limit: Option<Ticks>,
        apart: Vec<(PersonId, PersonId)>,
        trusts: Vec<(PersonId, Vec<PersonId>)>,
        roles: &[Role],
    ) -> Vec<Rule> {
        let those = |test: fn(&Role) -> bool| {
            let people = (0..).map(PersonId::new).zip(roles).filter(|(_, role)| test(role));
            Some(people.map(|(person, _)| person).collect::<Vec<_>>()).filter(|people| !people.is_empty())
        };
        let rules = [
            Some(Rule::Capacity(self.capacity)),
            limit.map(|ticks| Rule::Limit(Time(self.times.exact(ticks)))),
            self.max_weight.map(Rule::MaxWeight),
            those(|role| !role.carries_torch).map(Rule::NoTorch),
            (!apart.is_empty()).then_some(Rule::Apart(apart)),
            self.min_group.filter(|&least| least > 1).map(Rule::MinGroup),
            (!trusts.is_empty()).then_some(Rule::Trusts(trusts)),
            those(|role| role.start == Bank::Far).map(Rule::StartFar),
            those(|role| role.goal == Bank::Near).map(Rule::EndNear),
            (self.torch == Bank::Far).then_some(Rule::TorchFar),
        ];
        rules.into_iter().flatten().collect()
    }

    fn check_default_names(&self) -> Result<()> {
        for (person, name) in self.names.all_given() {
            if let Some(unnamed) = self.names.find_default(name, self.len()) {
                let message = format!(
                    "two people are called {}: person {} has no name, and goes by that one",
                    quoted(name),
                    unnamed.index() + 1
                );
                let field = format!("people.{}.name", person.index());
                return Err(Error::invalid(message).with_help("give everyone a name").in_field(field));
            }
        }
        Ok(())
    }

    /// The weights and their limit in common ticks, if there is a limit.
    fn scaled_weights(&self) -> Result<(Scaled, Option<u128>)> {
        if self.weights_replaced && self.weights.len() != self.len() {
            let weights = counted(self.weights.len(), "weight", "weights");
            let message = format!("{weights} for {}", people(self.len()));
            return Err(Error::invalid(message).with_help("give one weight for each person, in their order"));
        }
        let mut scaled = Scaled::default();
        let Some(max_weight) = self.max_weight else { return Ok((scaled, None)) };
        let too_fine = || too_fine("the weights together are");
        for index in 0..self.len() {
            let weight = self.weights.get(index).copied().flatten().ok_or_else(|| {
                let name = self.names.get(PersonId::new(index), self.len());
                Error::invalid(format!("there is a weight limit, but {name} has no weight"))
                    .with_help("give everyone a weight, or drop the weight limit")
                    .in_field(format!("people.{index}.weight"))
            })?;
            scaled.push(weight.0).ok_or_else(too_fine)?;
        }
        let max_weight = scaled.admit(max_weight.0).ok_or_else(too_fine)?;
        Ok((scaled, Some(max_weight)))
    }
}

/// A title or a source on one line, unless it is empty.
fn free_text(field: &str, text: Option<&str>) -> Result<Option<String>> {
    let line = text.map(|text| one_line(field, text, limits::TITLE_CHARS)).transpose();
    Ok(line.map_err(|error| error.in_field(field))?.filter(|line| !line.is_empty()))
}
