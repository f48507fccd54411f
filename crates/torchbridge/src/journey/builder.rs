//! Gathers hikers and bridges, and checks them into a [`Journey`].

use std::ops::Range;
use std::str::FromStr;

use super::party::{Hikers, Party, check_bridges, check_speed};
use super::{Bridge, Journey, Length, on_bridge};
use crate::puzzle::exact::Exact;
use crate::puzzle::names::one_line;
use crate::{Capacity, Error, Person, PuzzleBuilder, Result, Unit, Weight, WrittenTime, limits};

/// An exact speed, in lengths for each unit of time. Make one from a whole number, or parse `4.3` or `100/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(Exact);

macro_rules! exact_number {
    ($type:ident, $noun:literal) => {
        impl From<u64> for $type {
            fn from(whole: u64) -> Self {
                Self(Exact::new(whole.into(), 1))
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                super::number($noun, text).map(Self)
            }
        }
    };
}

exact_number!(Speed, "speed");
exact_number!(Length, "length");

/// Someone on a journey.
#[derive(Clone, Debug)]
#[must_use]
pub struct Hiker {
    speed: Speed,
    /// Their time here means nothing.
    person: Person,
}

impl Hiker {
    /// Someone with no name, who can carry the torch.
    pub fn new(speed: impl Into<Speed>) -> Self {
        Self { speed: speed.into(), person: Person::new(0) }
    }

    /// As [`Person::name`].
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { person: self.person.name(name), ..self }
    }

    /// As [`Person::weight`].
    pub fn weight(self, weight: impl Into<Weight>) -> Self {
        Self { person: self.person.weight(weight), ..self }
    }

    /// As [`Person::carries_torch`].
    pub fn carries_torch(self, carries: bool) -> Self {
        Self { person: self.person.carries_torch(carries), ..self }
    }

    /// As [`Person::trusts`].
    pub fn trusts(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { person: self.person.trusts(names), ..self }
    }
}

/// The rules that a journey sets for every bridge, and that a bridge may set for itself.
#[derive(Clone, Copy, Debug, Default)]
struct GroupRules {
    capacity: Option<Capacity>,
    min_group: Option<usize>,
    max_weight: Option<Weight>,
}

impl GroupRules {
    fn apply(self, mut builder: PuzzleBuilder) -> PuzzleBuilder {
        if let Some(capacity) = self.capacity {
            builder = builder.capacity(capacity);
        }
        if let Some(least) = self.min_group {
            builder = builder.min_group(least);
        }
        if let Some(most) = self.max_weight {
            builder = builder.max_weight(most);
        }
        builder
    }
}

macro_rules! group_rule_setters {
    () => {
        /// Sets how many may cross at once.
        pub fn capacity(mut self, capacity: impl Into<Capacity>) -> Self {
            self.rules.capacity = Some(capacity.into());
            self
        }

        /// Sets the fewest people who may make a crossing.
        pub fn min_group(mut self, least: usize) -> Self {
            self.rules.min_group = Some(least);
            self
        }

        /// Sets the most that a group may weigh.
        pub fn max_weight(mut self, weight: impl Into<Weight>) -> Self {
            self.rules.max_weight = Some(weight.into());
            self
        }
    };
}

/// A bridge of a journey in the making. A rule that it does not set is the journey's.
#[derive(Clone, Debug)]
#[must_use]
pub struct BridgeBuilder {
    name: Option<String>,
    length: Length,
    rules: GroupRules,
    joiners: Vec<Hiker>,
    leavers: Vec<String>,
}

impl BridgeBuilder {
    /// A bridge at which nobody joins or leaves.
    pub fn new(length: impl Into<Length>) -> Self {
        Self {
            name: None,
            length: length.into(),
            rules: GroupRules::default(),
            joiners: Vec::new(),
            leavers: Vec::new(),
        }
    }

    /// Sets its name.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Adds someone who joins the party before it.
    pub fn join(mut self, hiker: Hiker) -> Self {
        self.joiners.push(hiker);
        self
    }

    /// Names someone who leaves the party before it.
    pub fn leave(mut self, name: impl Into<String>) -> Self {
        self.leavers.push(name.into());
        self
    }

    group_rule_setters!();

    fn cross(&self, joiners: Range<usize>, party: &mut Party, usual: PuzzleBuilder) -> Result<Bridge> {
        self.leavers.iter().try_for_each(|name| party.leave(name))?;
        party.join(joiners);
        party.reach_bridge()?;
        let name = line("name", self.name.as_deref(), limits::NAME_CHARS)?;
        party.bridge(name, self.length.0, self.rules.apply(usual))
    }
}

/// A journey in the making. [`Journey::builder`] starts one.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct JourneyBuilder {
    title: Option<String>,
    unit: Unit,
    limit: Option<WrittenTime>,
    rules: GroupRules,
    apart: Vec<(String, String)>,
    starters: Vec<Hiker>,
    bridges: Vec<BridgeBuilder>,
}

impl JourneyBuilder {
    /// Adds someone who is with the party from the start.
    pub fn hiker(mut self, hiker: Hiker) -> Self {
        self.starters.push(hiker);
        self
    }

    /// Adds the next bridge.
    pub fn bridge(mut self, bridge: BridgeBuilder) -> Self {
        self.bridges.push(bridge);
        self
    }

    /// Sets the title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the unit of time in the speeds and the results. The default is minutes.
    pub fn unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// Sets how long the torch burns, over all the bridges.
    pub fn limit(self, limit: impl Into<WrittenTime>) -> Self {
        Self { limit: Some(limit.into()), ..self }
    }

    /// Names the pairs who never cross in the same group.
    pub fn apart<S: Into<String>>(self, pairs: impl IntoIterator<Item = (S, S)>) -> Self {
        Self { apart: pairs.into_iter().map(|(one, other)| (one.into(), other.into())).collect(), ..self }
    }

    group_rule_setters!();

    /// Checks that the hikers, bridges and rules fit together.
    ///
    /// # Errors
    ///
    /// If there are no hikers or no bridges, a speed is 0, a name is taken or is nobody's, someone leaves who is not
    /// with the party, or the journey is past a size limit.
    pub fn build(self) -> Result<Journey> {
        check_bridges(self.bridges.len())?;
        let mut hikers = Hikers::default();
        let starters = meet(&mut hikers, &self.starters)?;
        let joiners = self
            .bridges
            .iter()
            .map(|bridge| meet(&mut hikers, &bridge.joiners))
            .collect::<Result<Vec<_>>>()?;

        let mut party = Party::new(hikers)?;
        let apart = self.apart.iter().map(|(one, other)| Ok((party.find(one)?, party.find(other)?)));
        party.keep_apart(apart.collect::<Result<_>>()?)?;
        party.join(starters);
        let usual = self.rules.apply(PuzzleBuilder::in_unit(self.unit));
        let mut bridges = Vec::new();
        for (index, (bridge, joiners)) in self.bridges.iter().zip(joiners).enumerate() {
            bridges.push(
                bridge.cross(joiners, &mut party, usual.clone()).map_err(|error| on_bridge(index, &error))?,
            );
        }
        Ok(Journey {
            title: line("title", self.title.as_deref(), limits::TITLE_CHARS)?,
            unit: self.unit,
            limit: self.limit.map(|limit| limit.in_unit(self.unit)).transpose()?,
            bridges,
        })
    }
}

/// Adds `newcomers`, and gives their places among everyone.
fn meet(hikers: &mut Hikers, newcomers: &[Hiker]) -> Result<Range<usize>> {
    let start = hikers.len();
    for Hiker { speed, person } in newcomers {
        hikers.check_room()?;
        hikers.add(person.clone(), check_speed(speed.0)?)?;
    }
    Ok(start..hikers.len())
}

fn line(what: &str, text: Option<&str>, most_chars: usize) -> Result<Option<String>> {
    Ok(text.map(|text| one_line(what, text, most_chars)).transpose()?.filter(|line| !line.is_empty()))
}
