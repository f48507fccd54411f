//! A candidate puzzle, before it has names or a limit.

use super::GenerateOptions;
use super::names::NAMES;
use crate::dice::Dice;
use crate::{Budget, Capacity, Person, Puzzle, PuzzleBuilder, Result};

// A seed's puzzles depend on these.
/// Fewer people than this are drawn to be quick.
const QUICK_BELOW: usize = 4;
/// Weights, and the limit on them, are multiples of this many kilograms.
const WEIGHT_STEP: u64 = 5;
/// The least and the greatest weight of a person, in those steps.
const LIGHTEST: u64 = 8;
const HEAVIEST: u64 = 22;
/// The weight limit is at least about this many tenths of the heaviest group, so that most groups can still cross.
const LEAST_LIMIT_TENTHS: u64 = 6;

/// People are in order of speed.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) capacity: Capacity,
    pub(super) times: Vec<u64>,
    pub(super) weights: Option<Weights>,
    pub(super) no_torch: Vec<usize>,
    pub(super) apart: Vec<(usize, usize)>,
    /// Filled in once the draft is accepted.
    pub(super) optimum: u64,
}

/// A weight limit, and what everyone weighs.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    pub(super) people: Vec<u64>,
    pub(super) limit: u64,
}

impl Weights {
    /// The limit lets anyone cross alone, and stops the heaviest group that the bridge has room for.
    fn random(options: &GenerateOptions, dice: &mut Dice) -> Self {
        let people: Vec<u64> =
            (0..options.people).map(|_| WEIGHT_STEP * dice.between(LIGHTEST, HEAVIEST)).collect();
        let mut heaviest_first = people.clone();
        heaviest_first.sort_unstable_by(|one, other| other.cmp(one));
        let seats = if let Capacity::AtMost(seats) = options.capacity { seats } else { options.people };
        let heaviest_group: u64 = heaviest_first.iter().take(seats).sum();
        let least = heaviest_first[0].max(heaviest_group / 10 * LEAST_LIMIT_TENTHS) / WEIGHT_STEP;
        Self { people, limit: WEIGHT_STEP * dice.between(least, heaviest_group / WEIGHT_STEP - 1) }
    }
}

/// What two drafts share if they are the same puzzle with the people in another order.
///
/// It is for [`Draft::random`], which keeps at most one pair apart.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Identity {
    /// Sorted.
    people: Vec<Traits>,
    max_weight: Option<u64>,
}

/// All that tells one person from another. It is small, as one is kept for everyone in a whole set.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Traits {
    time: u32,
    weight: u8,
    carries_torch: bool,
    is_kept_apart: bool,
}

/// Fastest first.
///
/// Evenly drawn times are nearly all traps in a larger party. A few quick people and a floor under the rest give both
/// kinds.
fn random_times(options: &GenerateOptions, dice: &mut Dice) -> Vec<u64> {
    let floor = dice.between(1, options.max_time);
    let quick = dice.below(options.people.min(QUICK_BELOW) as u64) as usize;
    let half = floor.div_ceil(2);
    let mut times = Vec::with_capacity(options.people);
    for person in 0..options.people {
        let (low, high) = if person < quick { (1, half) } else { (half + floor / 3, options.max_time) };
        // A second try makes equal times rare where there is room to differ.
        let time = dice.between(low, high);
        times.push(if times.contains(&time) { dice.between(low, high) } else { time });
    }
    times.sort_unstable();
    times
}

impl Draft {
    pub(super) fn plain(capacity: Capacity, times: Vec<u64>) -> Self {
        Self { capacity, times, weights: None, no_torch: Vec::new(), apart: Vec::new(), optimum: 0 }
    }

    pub(super) fn random(options: &GenerateOptions, dice: &mut Dice) -> Self {
        Self::plain(options.capacity, random_times(options, dice)).with_random_rules(options, dice)
    }

    /// Adds the house rules that `options` asks for.
    pub(super) fn with_random_rules(mut self, options: &GenerateOptions, dice: &mut Dice) -> Self {
        let people = options.people;
        if options.weight {
            self.weights = Some(Weights::random(options, dice));
        }
        let mut order: Vec<usize> = (0..people).collect();
        if options.carriers {
            dice.shuffle(&mut order);
            self.no_torch = order[..dice.between(1, (people as u64 * 2 / 3).max(2)) as usize].to_vec();
        }
        if options.apart {
            dice.shuffle(&mut order);
            self.apart = vec![(order[0], order[1])];
        }
        self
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
        if let Some(optimum) = self.least_total(budget)?
            && let [.., next, slowest] = &mut self.times[..]
        {
            *slowest = slowest.saturating_add(wanted).saturating_sub(optimum).clamp(*next, max_time);
        }
        Ok(())
    }

    pub(super) fn identity(&self) -> Identity {
        let mut people: Vec<Traits> = (0..self.times.len()).map(|person| self.traits(person)).collect();
        people.sort_unstable();
        Identity { people, max_weight: self.weights.as_ref().map(|weights| weights.limit) }
    }

    fn traits(&self, person: usize) -> Traits {
        Traits {
            time: self.times[person] as u32,
            weight: self.weights.as_ref().map_or(0, |weights| weights.people[person] as u8),
            carries_torch: !self.no_torch.contains(&person),
            is_kept_apart: self.apart.iter().any(|&(one, other)| one == person || other == person),
        }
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
                weight: self.weights.as_ref().map(|weights| weights.people[index].into()),
                ..person
            })?;
        }
        Ok(match &self.weights {
            Some(weights) => builder.max_weight(weights.limit),
            None => builder,
        })
    }
}
