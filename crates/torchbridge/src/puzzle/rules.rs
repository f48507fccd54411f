//! A puzzle's rules: each as data, in words, and as a test of a group.
//!
//! The referee and every method ask here, so a rule that is added here is obeyed everywhere.

use rustc_hash::FxHashMap;

use super::{Bank, Breach, Capacity, PersonId, Puzzle, Role, Time, Weight};
use crate::words::{commas, sentence};

/// One of a puzzle's rules. People are in input order, and no list is empty.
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
    /// Those who start on the far bank.
    StartFar(Vec<PersonId>),
    /// Those who must end on the near bank.
    EndNear(Vec<PersonId>),
    /// The torch starts on the far bank.
    TorchFar,
}

impl Rule {
    /// The rule as a sentence, such as "Never together: 1 and 2." It calls people by their labels, and cuts long lists short.
    pub fn sentence(&self, puzzle: &Puzzle) -> String {
        let lead = if matches!(self, Self::Capacity(_)) { "the bridge holds " } else { "" };
        sentence(&format!("{lead}{}", self.phrase(puzzle)))
    }

    /// The same words as an item of a list, such as "never together: 1 and 2".
    pub fn phrase(&self, puzzle: &Puzzle) -> String {
        let label = |&person: &PersonId| puzzle.label(person);
        let those = |people: &[PersonId]| first_few(people.iter().map(|person| label(person).into_owned()));
        match self {
            Self::Capacity(Capacity::AtMost(most)) => format!("{} at a time", commas(most)),
            Self::Capacity(Capacity::Unlimited) => "any number at a time".into(),
            Self::Limit(limit) => format!("the torch burns {limit} {}", puzzle.unit()),
            Self::MaxWeight(most) => format!("the bridge holds a weight of {most}"),
            Self::NoTorch(people) => format!("cannot carry the torch: {}", those(people)),
            Self::Apart(pairs) => {
                let pairs = pairs.iter().map(|(one, other)| format!("{} and {}", label(one), label(other)));
                format!("never together: {}", first_few(pairs))
            }
            Self::StartFar(people) => format!("starting on the far bank: {}", those(people)),
            Self::EndNear(people) => format!("ending on the near bank: {}", those(people)),
            Self::TorchFar => "the torch starts on the far bank".into(),
        }
    }
}

/// Commas alone part the items, because a pair has its own "and".
fn first_few(items: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 6;
    let more = items.len().saturating_sub(SHOWN);
    let shown = items.take(SHOWN).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {} more", commas(more)) }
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
    pub fn rules(&self) -> Vec<Rule> {
        let those = |test: fn(&Role) -> bool| {
            let people = self.people().zip(&self.roles).filter(|(_, role)| test(role));
            Some(people.map(|(person, _)| person).collect::<Vec<_>>()).filter(|people| !people.is_empty())
        };
        let rules = [
            Some(Rule::Capacity(self.capacity)),
            self.limit().map(Rule::Limit),
            self.max_weight().map(Rule::MaxWeight),
            those(|role| !role.carries_torch).map(Rule::NoTorch),
            (!self.apart.is_empty()).then(|| Rule::Apart(self.apart.clone())),
            those(|role| role.start == Bank::Far).map(Rule::StartFar),
            those(|role| role.goal == Bank::Near).map(Rule::EndNear),
            (self.torch == Bank::Far).then_some(Rule::TorchFar),
        ];
        rules.into_iter().flatten().collect()
    }

    /// Whether the only rules are a capacity and perhaps a limit.
    pub fn is_plain(&self) -> bool {
        self.max_weight.is_none()
            && self.apart.is_empty()
            && self.roles.is_empty()
            && self.torch == Bank::Near
    }

    /// The first rule that `group` breaks wherever its members stand. It must be sorted and not empty.
    pub(crate) fn breach(&self, group: &[PersonId]) -> Option<Breach> {
        if group.len() > self.seats() {
            return Some(Breach::TooMany);
        }
        if let Some(most) = self.max_weight {
            let weight: u128 =
                group.iter().map(|person| u128::from(self.weights.ticks.get(person.index()))).sum();
            if weight > most {
                return Some(Breach::TooHeavy(Weight(self.weights.exact(weight))));
            }
        }
        if !self.apart.is_empty()
            && let Some((one, other)) = group.iter().find_map(|&person| self.avoided_in(person, group))
        {
            return Some(Breach::Together(one, other));
        }
        (!group.iter().any(|&person| self.carries_torch(person))).then_some(Breach::NoCarrier)
    }

    /// `person` and a later member of `group` whom they will not cross with.
    fn avoided_in(&self, person: PersonId, group: &[PersonId]) -> Option<(PersonId, PersonId)> {
        let pairs = &self.apart[self.apart.partition_point(|pair| pair.0 < person)..];
        let pairs = &pairs[..pairs.partition_point(|pair| pair.0 == person)];
        // Walking the shorter list keeps a much-avoided escort from making a replay quadratic.
        if pairs.len() < group.len() {
            pairs.iter().copied().find(|pair| group.binary_search(&pair.1).is_ok())
        } else {
            group.iter().map(|&other| (person, other)).find(|pair| pairs.binary_search(pair).is_ok())
        }
    }

    /// Whether swapping any two of these sorted people, who have one time, leaves the puzzle the same.
    pub(crate) fn are_interchangeable(&self, people: &[PersonId]) -> bool {
        let traits = |person| (self.role(person), self.max_weight().and(self.weight(person)));
        let is_one = |person: &PersonId| people.binary_search(person).is_ok();
        let (mut within, mut outsiders) = (0, FxHashMap::<PersonId, usize>::default());
        for (one, other) in self.apart() {
            match (is_one(one), is_one(other)) {
                (true, true) => within += 1,
                (true, false) => *outsiders.entry(*other).or_default() += 1,
                (false, true) => *outsiders.entry(*one).or_default() += 1,
                (false, false) => {}
            }
        }
        people.iter().all(|&person| traits(person) == traits(people[0]))
            && (within == 0 || within == people.len() * (people.len() - 1) / 2)
            && outsiders.values().all(|&avoided| avoided == people.len())
    }

    /// A group walks at its slowest member's pace.
    pub(crate) fn pace(&self, group: &[PersonId]) -> u64 {
        group.iter().map(|&person| self.ticks(person)).max().unwrap_or(0)
    }
}
