//! Exact times, people and rules. A [`Puzzle`] that exists is valid.

mod breach;
mod builder;
mod capacity;
mod column;
pub(crate) mod exact;
#[cfg(feature = "serde")]
mod json;
pub(crate) mod names;
mod person;
mod reason;
mod rules;
mod time;
pub(crate) mod written;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

pub(crate) use breach::Breach;
pub use builder::PuzzleBuilder;
pub use capacity::Capacity;
pub(crate) use column::Column;
use exact::Scaled;
use names::Names;
pub(crate) use person::Role;
pub use person::{Bank, Person, PersonId};
pub(crate) use reason::Naming;
pub use reason::Reason;
pub(crate) use rules::Class;
pub use rules::Rule;
pub use time::{Time, Unit, Weight};
pub use written::WrittenTime;

use crate::Result;
use crate::words::{self, SHORT_LIST, and_list};

/// A total, in whole ticks of a puzzle's common fraction of its unit. One crossing fits a `u64`.
pub(crate) type Ticks = u128;

/// People, a bridge and its rules.
///
/// Make one with [`Puzzle::new`] or [`Puzzle::builder`], or from text with the `read` module. It never changes, and
/// its clones share one copy, so a clone is cheap at any size.
///
/// # Panics
///
/// A method that takes a [`PersonId`] may panic if that is from a puzzle with more people.
#[derive(Clone, Debug)]
pub struct Puzzle(Arc<Facts>);

#[derive(Debug)]
struct Facts {
    rules: Vec<Rule>,
    class: Class,
    title: Option<String>,
    source: Option<String>,
    unit: Unit,
    capacity: Capacity,
    limit: Option<Ticks>,
    max_weight: Option<u128>,
    min_group: usize,
    torch: Bank,
    times: Scaled,
    names: Names,
    given_weights: Vec<Option<Weight>>,
    /// Empty without a weight limit.
    weights: Scaled,
    /// Empty if everyone's role is plain.
    roles: Vec<Role>,
    /// Who shares their time with someone else.
    tied: OnceLock<Vec<bool>>,
}

/// Puzzles are equal if they have the same people in the same order, and the same rules, unit, title and source.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |person| {
            self.time(person) == other.time(person)
                && self.given_name(person) == other.given_name(person)
                && self.weight(person) == other.weight(person)
        };
        self.len() == other.len()
            && self.0.rules == other.0.rules
            && self.unit() == other.unit()
            && self.title() == other.title()
            && self.source() == other.source()
            && self.people().all(is_same)
    }
}

impl Eq for Puzzle {}

impl Puzzle {
    /// A plain puzzle: unnamed people with these whole times, in minutes.
    ///
    /// # Errors
    ///
    /// If the capacity is 0, or there are more than 20 million people.
    pub fn new(times: impl IntoIterator<Item = u64>, capacity: impl Into<Capacity>) -> Result<Self> {
        let mut builder = Self::builder().capacity(capacity);
        builder.add_whole(times)?;
        builder.build()
    }

    /// Starts a puzzle with nobody in it. Its unit is the smallest one written on its times, or else minutes.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// The title, on one line.
    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    /// Where the puzzle comes from, on one line.
    pub fn source(&self) -> Option<&str> {
        self.0.source.as_deref()
    }

    /// The unit of every time in the puzzle and its results.
    pub fn unit(&self) -> Unit {
        self.0.unit
    }

    /// How many may cross at once.
    pub fn capacity(&self) -> Capacity {
        self.0.capacity
    }

    /// How long the torch burns.
    pub fn limit(&self) -> Option<Time> {
        self.0.limit.map(|ticks| self.to_time(ticks))
    }

    /// Whether `total` is within the limit, if there is one.
    pub fn in_time(&self, total: Time) -> bool {
        self.limit().is_none_or(|limit| total <= limit)
    }

    /// The most that a group may weigh.
    pub fn max_weight(&self) -> Option<Weight> {
        self.0.max_weight.map(|ticks| Weight(self.0.weights.exact(ticks)))
    }

    /// Where the torch starts.
    pub fn torch(&self) -> Bank {
        self.0.torch
    }

    /// How many people there are.
    pub fn len(&self) -> usize {
        self.0.times.ticks.len()
    }

    /// Whether there is nobody.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Everyone, in input order.
    pub fn people(&self) -> impl ExactSizeIterator<Item = PersonId> + DoubleEndedIterator + Clone + use<> {
        (0..self.len()).map(PersonId::new)
    }

    /// The person with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<PersonId> {
        self.0.names.find(name, self.len())
    }

    /// The given name, or else A, B, C… (P1, P2… in a puzzle of more than 26). It holds no control characters.
    pub fn name(&self, person: PersonId) -> Cow<'_, str> {
        self.0.names.get(person, self.len())
    }

    /// What text and drawings call someone: their given name, or else their time, with the letter if it is shared.
    ///
    /// ```
    /// let puzzle = torchbridge::Puzzle::new([1, 1, 4], 2)?;
    /// let labels: Vec<_> = puzzle.people().map(|person| puzzle.label(person)).collect();
    /// assert_eq!(labels, ["1A", "1B", "4"]);
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn label(&self, person: PersonId) -> Cow<'_, str> {
        match self.given_name(person) {
            Some(name) => name.into(),
            None if self.shares_time(person) => format!("{}{}", self.time(person), self.name(person)).into(),
            None => self.time(person).to_string().into(),
        }
    }

    /// What a sentence for a pupil calls someone: their given name, or else "the 5-minute walker".
    pub(crate) fn walker(&self, person: PersonId) -> Cow<'_, str> {
        if let Some(name) = self.given_name(person) {
            return name.into();
        }
        let letter = if self.shares_time(person) { format!(" {}", self.name(person)) } else { String::new() };
        format!("the {}-{} walker{letter}", self.time(person), self.unit().singular()).into()
    }

    /// The same for several people. Many are only counted.
    pub(crate) fn walkers(&self, people: &[PersonId]) -> String {
        let is_known_by_time = |&one: &PersonId| self.given_name(one).is_none();
        match people {
            _ if people.len() > SHORT_LIST => words::people(people.len()),
            [others @ .., last] if others.len() > 1 && people.iter().all(is_known_by_time) => {
                let times = others.iter().map(|&one| self.time(one).to_string());
                format!(
                    "the walkers who take {}",
                    and_list(times.chain([self.unit().spell(self.time(*last))]))
                )
            }
            _ => and_list(people.iter().map(|&one| self.walker(one))),
        }
    }

    /// How long someone takes to cross.
    pub fn time(&self, person: PersonId) -> Time {
        self.to_time(self.ticks(person).into())
    }

    /// What someone weighs.
    pub fn weight(&self, person: PersonId) -> Option<Weight> {
        self.0.given_weights.get(person.index()).copied().flatten()
    }

    /// Whether someone can carry the torch.
    pub fn carries_torch(&self, person: PersonId) -> bool {
        self.role(person).carries_torch
    }

    /// Where someone starts.
    pub fn start(&self, person: PersonId) -> Bank {
        self.role(person).start
    }

    /// Where someone must end.
    pub fn goal(&self, person: PersonId) -> Bank {
        self.role(person).goal
    }

    pub(crate) fn given_name(&self, person: PersonId) -> Option<&str> {
        self.0.names.given(person)
    }

    pub(crate) fn role(&self, person: PersonId) -> Role {
        self.0.roles.get(person.index()).copied().unwrap_or(Role::PLAIN)
    }

    #[cfg(feature = "read")]
    pub(crate) fn names(&self) -> &Names {
        &self.0.names
    }

    pub(crate) fn starts_at_goal(&self) -> bool {
        self.people().all(|person| self.start(person) == self.goal(person))
    }

    /// The size of the largest group that could form.
    pub(crate) fn seats(&self) -> usize {
        match self.0.capacity {
            Capacity::AtMost(most) => most.min(self.len().max(1)),
            Capacity::Unlimited => self.len().max(1),
        }
    }

    pub(crate) fn ticks(&self, person: PersonId) -> u64 {
        self.0.times.ticks.get(person.index())
    }

    /// Someone's weight in whole parts of its unit, or 0 without a weight limit.
    pub(crate) fn load(&self, person: PersonId) -> u128 {
        self.0.max_weight.map_or(0, |_| self.0.weights.ticks.get(person.index()).into())
    }

    /// The weight limit in the same parts.
    pub(crate) fn most_load(&self) -> u128 {
        self.0.max_weight.unwrap_or(0)
    }

    pub(crate) fn all_ticks(&self) -> &Column {
        &self.0.times.ticks
    }

    pub(crate) fn limit_ticks(&self) -> Option<Ticks> {
        self.0.limit
    }

    pub(crate) fn scale(&self) -> u64 {
        self.0.times.scale
    }

    pub(crate) fn to_time(&self, ticks: Ticks) -> Time {
        Time(self.0.times.exact(ticks))
    }

    /// The whole ticks in `time`.
    pub(crate) fn to_ticks(&self, time: Time) -> Ticks {
        time.0.floor_ticks(self.scale())
    }

    /// "17 min".
    pub(crate) fn show(&self, ticks: Ticks) -> String {
        self.duration(self.to_time(ticks))
    }

    /// The same for a time.
    pub(crate) fn duration(&self, time: Time) -> String {
        format!("{time} {}", self.unit())
    }

    /// Everyone from fastest to slowest, in input order where times are equal.
    pub(crate) fn by_speed(&self) -> Vec<PersonId> {
        // Times nearly always fit 32 bits, which halves the bytes that the sort moves.
        let Some(ticks) = self.all_ticks().narrow() else {
            return self.0.times.ranked().into_iter().map(|(_, person)| person).collect();
        };
        let mut keyed: Vec<_> = ticks.iter().copied().zip(self.people()).collect();
        radsort::sort_by_key(&mut keyed, |&(ticks, _)| ticks);
        keyed.into_iter().map(|(_, person)| person).collect()
    }

    fn shares_time(&self, person: PersonId) -> bool {
        self.0.tied.get_or_init(|| self.ties())[person.index()]
    }

    fn ties(&self) -> Vec<bool> {
        let mut tied = vec![false; self.len()];
        for pair in self.by_speed().windows(2).filter(|pair| self.ticks(pair[0]) == self.ticks(pair[1])) {
            tied[pair[0].index()] = true;
            tied[pair[1].index()] = true;
        }
        tied
    }
}
