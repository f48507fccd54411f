//! A candidate puzzle, before it has names or a limit.

use super::GenerateOptions;
use crate::dice::Dice;
use crate::{Capacity, Person, Puzzle, PuzzleBuilder, Result};

/// One for each letter, so that no two in a puzzle are confused. A seed's puzzles depend on this list.
const NAMES: [&str; 26] = [
    "Ada", "Ben", "Cleo", "Dev", "Elif", "Femi", "Gus", "Hana", "Ivo", "Juno", "Kofi", "Lena", "Mateo",
    "Nia", "Omar", "Pia", "Quinn", "Ravi", "Sofia", "Tariq", "Uma", "Vera", "Wen", "Ximena", "Yuki", "Zane",
];

/// People are in order of speed.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    capacity: Capacity,
    pub(super) times: Vec<u64>,
    /// Everyone's weight, and the limit.
    pub(super) weights: Option<(Vec<u64>, u64)>,
    pub(super) no_torch: Vec<usize>,
    pub(super) apart: Option<(usize, usize)>,
    /// Filled in once the draft is accepted.
    pub(super) optimum: u64,
}

/// What two drafts share if they are the same puzzle with the people in another order.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity(Vec<(u32, u8, bool, bool)>, Option<u64>);

impl Draft {
    pub(super) fn plain(options: &GenerateOptions, times: Vec<u64>) -> Self {
        Self {
            capacity: options.capacity,
            times,
            weights: None,
            no_torch: Vec::new(),
            apart: None,
            optimum: 0,
        }
    }

    pub(super) fn random(options: &GenerateOptions, dice: &mut Dice) -> Self {
        let (people, most) = (options.people, options.max_time);
        // Evenly drawn times are nearly all traps in a larger party. A few quick people and a floor
        // under the rest give both kinds.
        let floor = dice.between(1, most);
        let quick = dice.below(options.people.min(4) as u64) as usize;
        let mut times = Vec::with_capacity(people);
        for person in 0..people {
            let (low, high) =
                if person < quick { (1, floor.div_ceil(2)) } else { (floor.div_ceil(2) + floor / 3, most) };
            // A second try makes equal times rare where there is room to differ.
            let time = dice.between(low, high);
            times.push(if times.contains(&time) { dice.between(low, high) } else { time });
        }
        times.sort_unstable();
        let mut draft = Self::plain(options, times);
        if options.weight {
            let weights: Vec<u64> = (0..people).map(|_| 5 * dice.between(8, 22)).collect();
            let mut sorted = weights.clone();
            sorted.sort_unstable_by(|one, other| other.cmp(one));
            let seats = if let Capacity::AtMost(seats) = options.capacity { seats } else { people };
            let heaviest_group: u64 = sorted.iter().take(seats).sum();
            let least = sorted[0].max(heaviest_group / 10 * 6) / 5;
            draft.weights = Some((weights, 5 * dice.between(least, heaviest_group / 5 - 1)));
        }
        let mut order: Vec<usize> = (0..people).collect();
        if options.carriers {
            dice.shuffle(&mut order);
            draft.no_torch = order[..dice.between(1, (people as u64 * 2 / 3).max(2)) as usize].to_vec();
        }
        if options.apart {
            dice.shuffle(&mut order);
            draft.apart = Some((order[0], order[1]));
        }
        draft
    }

    pub(super) fn identity(&self) -> Identity {
        let person = |(index, &time): (usize, &u64)| {
            let weight = self.weights.as_ref().map_or(0, |(weights, _)| weights[index] as u8);
            (
                time as u32,
                weight,
                self.no_torch.contains(&index),
                self.apart.is_some_and(|pair| pair.0 == index || pair.1 == index),
            )
        };
        let mut people: Vec<_> = self.times.iter().enumerate().map(person).collect();
        people.sort_unstable();
        Identity(people, self.weights.as_ref().map(|&(_, most)| most))
    }

    /// This draft without each of its house rules in turn.
    pub(super) fn relaxations(&self) -> impl Iterator<Item = Self> {
        [
            self.weights.is_some().then(|| Self { weights: None, ..self.clone() }),
            (!self.no_torch.is_empty()).then(|| Self { no_torch: Vec::new(), ..self.clone() }),
            self.apart.is_some().then(|| Self { apart: None, ..self.clone() }),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        if self.relaxations().next().is_none() {
            return Puzzle::new(self.times.iter().copied(), self.capacity);
        }
        self.builder(&(0..self.times.len()).collect::<Vec<_>>(), &NAMES)?.build()
    }

    /// The puzzle with its people named, and listed in no order of speed.
    pub(super) fn named(&self, dice: &mut Dice) -> Result<PuzzleBuilder> {
        let (mut names, mut order) = (NAMES, (0..self.times.len()).collect::<Vec<_>>());
        dice.shuffle(&mut names);
        dice.shuffle(&mut order);
        // Ties keep their order, because the naive plan breaks them by input order.
        let in_order: Vec<usize> = (0..order.len())
            .map(|place| {
                let time = self.times[order[place]];
                self.times.partition_point(|&other| other < time)
                    + order[..place].iter().filter(|&&other| self.times[other] == time).count()
            })
            .collect();
        self.builder(&in_order, &names)
    }

    fn builder(&self, order: &[usize], names: &[&str]) -> Result<PuzzleBuilder> {
        let mut builder = Puzzle::builder()
            .capacity(self.capacity)
            .apart(self.apart.map(|(one, other)| (names[one], names[other])));
        for &index in order {
            let person = Person::new(self.times[index])
                .name(names[index])
                .carries_torch(!self.no_torch.contains(&index));
            builder.add(Person {
                weight: self.weights.as_ref().map(|(weights, _)| weights[index].into()),
                ..person
            })?;
        }
        Ok(match self.weights {
            Some((_, most)) => builder.max_weight(most),
            None => builder,
        })
    }
}
