//! A candidate puzzle, before it has names or a limit.

use super::GenerateOptions;
use super::names::NAMES;
use crate::dice::Dice;
use crate::{Budget, Capacity, Person, Puzzle, PuzzleBuilder, Result};

/// People are in order of speed.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) capacity: Capacity,
    pub(super) times: Vec<u64>,
    /// Everyone's weight, and the limit.
    pub(super) weights: Option<(Vec<u64>, u64)>,
    pub(super) no_torch: Vec<usize>,
    pub(super) apart: Vec<(usize, usize)>,
    /// Filled in once the draft is accepted.
    pub(super) optimum: u64,
}

/// What two drafts share if they are the same puzzle with the people in another order.
///
/// It is for [`Draft::random`], which keeps at most one pair apart.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity(Vec<(u32, u8, bool, bool)>, Option<u64>);

impl Draft {
    pub(super) fn plain(capacity: Capacity, times: Vec<u64>) -> Self {
        Self { capacity, times, weights: None, no_torch: Vec::new(), apart: Vec::new(), optimum: 0 }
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
        let mut draft = Self::plain(options.capacity, times);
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
            draft.apart = vec![(order[0], order[1])];
        }
        draft
    }

    /// Stretches the times towards an optimum of `wanted`, and makes up the rest on the slowest.
    ///
    /// The slowest nearly always crosses just once, so this mostly hits. The caller must check.
    pub(super) fn aim_at(&mut self, wanted: u64, max_time: u64, budget: Budget) -> Result<()> {
        let Some(optimum) = self.least_total(budget)? else { return Ok(()) };
        for time in &mut self.times {
            let stretched = (u128::from(*time) * u128::from(wanted)).div_ceil(optimum.into());
            *time = stretched.min(max_time.into()) as u64;
        }
        if let (Some(optimum), [.., next, slowest]) = (self.least_total(budget)?, &mut self.times[..]) {
            *slowest = slowest.saturating_add(wanted).saturating_sub(optimum).clamp(*next, max_time);
        }
        Ok(())
    }

    pub(super) fn identity(&self) -> Identity {
        let person = |(index, &time): (usize, &u64)| {
            let weight = self.weights.as_ref().map_or(0, |(weights, _)| weights[index] as u8);
            (
                time as u32,
                weight,
                self.no_torch.contains(&index),
                self.apart.iter().any(|pair| pair.0 == index || pair.1 == index),
            )
        };
        let mut people: Vec<_> = self.times.iter().enumerate().map(person).collect();
        people.sort_unstable();
        Identity(people, self.weights.as_ref().map(|&(_, most)| most))
    }

    /// This draft without each of its house rules in turn.
    fn relaxations(&self) -> impl Iterator<Item = Self> {
        [
            self.weights.is_some().then(|| Self { weights: None, ..self.clone() }),
            (!self.no_torch.is_empty()).then(|| Self { no_torch: Vec::new(), ..self.clone() }),
            (!self.apart.is_empty()).then(|| Self { apart: Vec::new(), ..self.clone() }),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        if self.relaxations().next().is_none() {
            return Puzzle::new(self.times.iter().copied(), self.capacity);
        }
        self.builder(&(0..self.times.len()).collect::<Vec<_>>(), NAMES.as_flattened())?.build()
    }

    /// The proved optimum, unless there is no schedule.
    pub(super) fn least_total(&self, budget: Budget) -> Result<Option<u64>> {
        let puzzle = self.puzzle()?;
        Ok(puzzle.optimum(budget)?.map(|total| puzzle.to_ticks(total) as u64))
    }

    /// Whether dropping any one kind of house rule would give less than `optimum`.
    pub(super) fn needs_every_rule(&self, optimum: u64, budget: Budget) -> Result<bool> {
        for relaxed in self.relaxations() {
            if relaxed.least_total(budget)? == Some(optimum) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The puzzle with its people named, and listed in no order of speed.
    pub(super) fn named(&self, names: &[&str], dice: &mut Dice) -> Result<PuzzleBuilder> {
        let mut order: Vec<usize> = (0..self.times.len()).collect();
        dice.shuffle(&mut order);
        // Ties keep their order, because the naive plan breaks them by input order.
        let in_order: Vec<usize> = (0..order.len())
            .map(|place| {
                let time = self.times[order[place]];
                self.times.partition_point(|&other| other < time)
                    + order[..place].iter().filter(|&&other| self.times[other] == time).count()
            })
            .collect();
        self.builder(&in_order, names)
    }

    fn builder(&self, order: &[usize], names: &[&str]) -> Result<PuzzleBuilder> {
        let mut builder = Puzzle::builder()
            .capacity(self.capacity)
            .apart(self.apart.iter().map(|&(one, other)| (names[one], names[other])));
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
