//! A puzzle's rules: each as data, in words, and as a test of a group.
//!
//! The referee, every method and every writer ask here. Each match is exhaustive, so the compiler lists what a new rule needs.

use std::borrow::Borrow;

use rustc_hash::FxHashMap;

use super::{Breach, Capacity, PersonId, Puzzle, Time, Weight};
use crate::words::{commas, sentence};

/// One of a puzzle's rules. People are in input order, and every rule is about someone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// How many may cross at once.
    Capacity(Capacity),
    /// How long the torch burns.
    Limit(Time),
    /// The most that a group may weigh.
    MaxWeight(Weight),
    /// Those who cannot carry the torch.
    NoTorch(Vec<PersonId>),
    /// The pairs who never cross in the same group.
    Apart(Vec<(PersonId, PersonId)>),
    /// Every crossing needs at least this many people, which is 2 or more.
    MinGroup(usize),
    /// In a group of two or more, each of these needs someone from their list, which may be empty.
    Trusts(Vec<(PersonId, Vec<PersonId>)>),
    /// Those who start on the far bank.
    StartFar(Vec<PersonId>),
    /// Those who must end on the near bank.
    EndNear(Vec<PersonId>),
    /// The torch starts on the far bank.
    TorchFar,
}

/// Which methods are exact under a rule. A puzzle's class is the last of its rules' classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    /// All of them.
    Plain,
    /// The matching, the trip equations and the searches.
    ///
    /// Everyone and the torch still go from near to far. The rule only forbids groups, so nothing gets faster, and a
    /// legal group stays legal when anyone but its last carrier leaves it.
    OneWay,
    /// The searches, and a plain optimum that happens to obey the rule.
    ///
    /// The rule still only forbids groups, but a legal group may not stay legal when someone leaves it.
    Forbidding,
    /// Only the searches, which are exact under any rule.
    General,
}

impl Rule {
    pub(super) fn class(&self) -> Class {
        match self {
            Self::Capacity(_) | Self::Limit(_) => Class::Plain,
            Self::MaxWeight(_) | Self::NoTorch(_) | Self::Apart(_) => Class::OneWay,
            Self::MinGroup(_) | Self::Trusts(_) => Class::Forbidding,
            Self::StartFar(_) | Self::EndNear(_) | Self::TorchFar => Class::General,
        }
    }

    /// The rule as a sentence, such as "Never cross together: 1 and 2." It calls people by their labels, and stops
    /// a list after 100 items.
    pub fn sentence(&self, puzzle: &Puzzle) -> String {
        const MOST_LISTED: usize = 100;
        self.sentence_listing(MOST_LISTED, puzzle)
    }

    pub(crate) fn sentence_listing(&self, most: usize, puzzle: &Puzzle) -> String {
        let lead = if matches!(self, Self::Capacity(_)) { "the bridge holds " } else { "" };
        sentence(&format!("{lead}{}", self.phrase(most, "; ", puzzle)))
    }

    /// The words alone, such as "never cross together: 1 and 2", with at `most` so many items in a list.
    pub(crate) fn phrase(&self, most: usize, between_pairs: &str, puzzle: &Puzzle) -> String {
        let label = |&person: &PersonId| puzzle.label(person);
        let those = |people: &[PersonId], between| first(most, between, people.iter().map(label));
        match self {
            Self::Capacity(Capacity::AtMost(most)) => format!("{} at a time", commas(most)),
            Self::Capacity(Capacity::Unlimited) => "any number at a time".into(),
            Self::Limit(limit) => format!("the torch burns {}", puzzle.duration(*limit)),
            Self::MaxWeight(most) => format!("a group may weigh at most {most} in all"),
            Self::NoTorch(people) => format!("cannot carry the torch: {}", those(people, ", ")),
            Self::Apart(pairs) => {
                let pairs = pairs.iter().map(|(one, other)| format!("{} and {}", label(one), label(other)));
                format!("never cross together: {}", first(most, between_pairs, pairs))
            }
            Self::MinGroup(least) => format!("every crossing needs at least {} people", commas(least)),
            Self::Trusts(lists) => {
                let lists = lists.iter().map(|(one, trusted)| {
                    let trusted = those(trusted, " or ");
                    format!("{} with {}", label(one), if trusted.is_empty() { "nobody" } else { &trusted })
                });
                format!("cross only alone or with someone they trust: {}", first(most, between_pairs, lists))
            }
            Self::StartFar(people) => format!("starting on the far bank: {}", those(people, ", ")),
            Self::EndNear(people) => format!("ending on the near bank: {}", those(people, ", ")),
            Self::TorchFar => "the torch starts on the far bank".into(),
        }
    }

    /// How a sorted `group` breaks the rule, wherever its members stand.
    #[inline]
    fn breach(&self, puzzle: &Puzzle, group: &[PersonId]) -> Option<Breach> {
        match self {
            Self::Capacity(_) => (group.len() > puzzle.seats()).then_some(Breach::TooMany),
            Self::MaxWeight(_) => {
                let load = group.iter().map(|&person| puzzle.load(person)).sum();
                (load > puzzle.most_load()).then(|| Breach::TooHeavy(Weight(puzzle.0.weights.exact(load))))
            }
            Self::NoTorch(_) => {
                (!group.iter().any(|&person| puzzle.carries_torch(person))).then_some(Breach::NoCarrier)
            }
            Self::Apart(pairs) => {
                let (one, other) = group.iter().find_map(|&person| avoided_in(pairs, person, group))?;
                Some(Breach::Together(one, other))
            }
            Self::MinGroup(least) => (group.len() < *least).then_some(Breach::TooFew),
            Self::Trusts(_) if group.len() == 1 => None,
            Self::Trusts(_) => group.iter().find_map(|&person| match puzzle.trusts(person)? {
                [] => Some(Breach::NotAlone(person)),
                trusted => group
                    .iter()
                    .all(|one| trusted.binary_search(one).is_err())
                    .then_some(Breach::NobodyTrusted(person)),
            }),
            Self::Limit(_) | Self::StartFar(_) | Self::EndNear(_) | Self::TorchFar => None,
        }
    }

    /// Whether swapping any two of these sorted people is known to leave the rule the same.
    fn treats_alike(&self, puzzle: &Puzzle, people: &[PersonId]) -> bool {
        match self {
            Self::MaxWeight(_) => people.iter().all(|&one| puzzle.weight(one) == puzzle.weight(people[0])),
            Self::NoTorch(those) | Self::StartFar(those) | Self::EndNear(those) => {
                people.iter().all(|one| those.contains(one) == those.contains(&people[0]))
            }
            Self::Apart(pairs) => avoid_alike(pairs, people),
            Self::Trusts(lists) => lists.iter().all(|(one, trusted)| {
                let among = trusted.iter().filter(|person| people.binary_search(person).is_ok()).count();
                people.binary_search(one).is_err() && (among == 0 || among == people.len())
            }),
            Self::Capacity(_) | Self::Limit(_) | Self::MinGroup(_) | Self::TorchFar => true,
        }
    }
}

/// The last item has no "and" before it, because a pair has its own.
fn first(most: usize, between: &str, items: impl ExactSizeIterator<Item = impl Borrow<str>>) -> String {
    let more = items.len().saturating_sub(most);
    let shown = items.take(most).collect::<Vec<_>>().join(between);
    if more == 0 { shown } else { format!("{shown} and {} more", commas(more)) }
}

type Pair = (PersonId, PersonId);

/// `person` and a later member of `group` whom they will not cross with.
fn avoided_in(pairs: &[Pair], person: PersonId, group: &[PersonId]) -> Option<Pair> {
    let pairs = &pairs[pairs.partition_point(|pair| pair.0 < person)..];
    let pairs = &pairs[..pairs.partition_point(|pair| pair.0 == person)];
    // Walking the shorter list keeps a much-avoided escort from making a replay quadratic.
    if pairs.len() < group.len() {
        pairs.iter().copied().find(|pair| group.binary_search(&pair.1).is_ok())
    } else {
        group.iter().map(|&other| (person, other)).find(|pair| pairs.binary_search(pair).is_ok())
    }
}

/// Whether these sorted people avoid the same outsiders, and all or none of each other.
fn avoid_alike(pairs: &[Pair], people: &[PersonId]) -> bool {
    let is_one = |person: &PersonId| people.binary_search(person).is_ok();
    let mut within = 0;
    let mut outsiders = FxHashMap::<PersonId, usize>::default();
    for (one, other) in pairs {
        match (is_one(one), is_one(other)) {
            (true, true) => within += 1,
            (true, false) => *outsiders.entry(*other).or_default() += 1,
            (false, true) => *outsiders.entry(*one).or_default() += 1,
            (false, false) => {}
        }
    }
    (within == 0 || within == people.len() * (people.len() - 1) / 2)
        && outsiders.values().all(|&avoided| avoided == people.len())
}

impl Puzzle {
    /// Every rule that this puzzle sets, starting with its capacity.
    ///
    /// ```
    /// use torchbridge::{Puzzle, Rule};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
    /// assert_eq!(puzzle.rules(), [Rule::Capacity(2.into())]);
    /// assert_eq!(puzzle.rules()[0].sentence(&puzzle), "The bridge holds 2 at a time.");
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// The pairs who never cross in the same group.
    pub fn apart(&self) -> &[(PersonId, PersonId)] {
        let pairs = self
            .rules()
            .iter()
            .find_map(|rule| if let Rule::Apart(pairs) = rule { Some(pairs) } else { None });
        pairs.map_or(&[], Vec::as_slice)
    }

    /// The fewest people who may make a crossing.
    pub fn min_group(&self) -> usize {
        self.0.min_group
    }

    /// Those of whom someone needs one in any company, or `None` if they will cross with anyone.
    pub fn trusts(&self, person: PersonId) -> Option<&[PersonId]> {
        let lists = self
            .rules()
            .iter()
            .find_map(|rule| if let Rule::Trusts(lists) = rule { Some(lists) } else { None })?;
        lists.binary_search_by_key(&person, |&(one, _)| one).ok().map(|place| lists[place].1.as_slice())
    }

    /// Whether it has any rule but a capacity and a limit.
    pub fn has_house_rules(&self) -> bool {
        self.class() != Class::Plain
    }

    pub(crate) fn class(&self) -> Class {
        self.0.class
    }

    /// Why a method that is exact up to `class` does not apply, if it does not.
    pub(crate) fn beyond(&self, class: Class) -> Option<String> {
        let rule = self.rules().iter().rfind(|rule| rule.class() > class)?;
        Some(match rule.class() {
            Class::General => {
                "it needs everyone and the torch to go from the near bank to the far one".into()
            }
            _ => format!("it cannot allow for the rule “{}”", rule.phrase(2, "; ", self)),
        })
    }

    /// A rule that `group` breaks wherever its members stand. It must be sorted and not empty.
    ///
    /// One that no newcomer could mend comes first, so that a walk over groups knows when to stop.
    pub(crate) fn breach(&self, group: &[PersonId]) -> Option<Breach> {
        let mut mendable = None;
        for rule in self.rules() {
            match rule.breach(self, group) {
                Some(breach) if breach.forbids_larger_groups() => return Some(breach),
                breach => mendable = mendable.or(breach),
            }
        }
        mendable
    }

    /// Whether swapping any two of these sorted people, who have one time, leaves the puzzle the same.
    pub(crate) fn are_interchangeable(&self, people: &[PersonId]) -> bool {
        self.rules().iter().all(|rule| rule.treats_alike(self, people))
    }

    /// A group walks at its slowest member's pace.
    pub(crate) fn pace(&self, group: &[PersonId]) -> u64 {
        group.iter().map(|&person| self.ticks(person)).max().unwrap_or(0)
    }
}
