//! The facts about a generated puzzle.

use super::{Kind, Split};
use crate::dispatch::{self, Need};
use crate::explore::sweep::{Measure, Sweep};
use crate::explore::{Count, Fraction};
use crate::{Budget, NoNaivePlan, Puzzle, Remaining, Result, Schedule, Time};

/// How hard a puzzle is, by how many of three facts hold, whatever its limit.
///
/// They are that the naive plan is not optimal, that it is more than a tenth slower or there is none, and that
/// [`Item::luck`] is under one in a billion. An item too large to have a `luck` counts as under that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// None.
    Easy,
    /// One.
    Medium,
    /// Two or all three.
    Hard,
}

impl Difficulty {
    fn of(puzzle: &Puzzle, optimum: Time, naive: Option<Time>, luck: Option<&Fraction>) -> Self {
        let optimum = puzzle.to_ticks(optimum);
        let naive = naive.map(|naive| puzzle.to_ticks(naive));
        let loses_over = |tenths: u128| naive.is_none_or(|naive| 10 * naive > (10 + tenths) * optimum);
        let one_in_a_billion = num_rational::Ratio::new(1u8.into(), 1_000_000_000u32.into());
        let is_rare = luck.is_none_or(|luck| luck.0 < one_in_a_billion);
        match [loses_over(0), loses_over(1), is_rare].into_iter().filter(|&holds| holds).count() {
            0 => Self::Easy,
            1 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// A generated puzzle, and the facts about it.
///
/// Its `id`, `puzzle` and `optimum` are the same in every release, and so is a level's `question`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// The seed and its place in the set, such as `7-1`, or `L5-test-7-42` in a level. It says nothing of the kind.
    pub id: String,
    /// The level, if it comes from one.
    pub level: Option<u8>,
    /// That level's split.
    pub split: Option<Split>,
    /// Whether it is one of a [lesson](super::lesson())'s puzzles.
    pub is_of_lesson: bool,
    /// The seed of its set.
    pub seed: u64,
    /// What it tests.
    pub kind: Kind,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The puzzle in English, with every rule stated. It may hold a Markdown list or table.
    pub question: String,
    /// The least total, whatever the limit.
    pub optimum: Time,
    /// A schedule with that total.
    pub schedule: Schedule,
    /// The naive plan's total, or why there is none.
    pub naive: Result<Time, NoNaivePlan>,
    /// How many schedules have the least total. A level of more than 12 people does not say.
    pub optimal_schedules: Option<Count>,
    /// Whether those are known to differ only in the order of their crossings, because that was asked for.
    pub is_one_plan: bool,
    /// The chance of the least total, if each crossing is picked evenly among all the legal ones. Nor does it say this.
    pub luck: Option<Fraction>,
    /// How hard it is.
    pub difficulty: Difficulty,
}

impl Item {
    /// Solves a puzzle that has a schedule, whatever its limit, as an item of no level.
    ///
    /// If `is_searched`, a search of every position also tells how many are fastest, and the chance of one.
    pub(super) fn new(
        id: String,
        seed: u64,
        question: String,
        puzzle: Puzzle,
        is_searched: bool,
        budget: Budget,
    ) -> Result<Self> {
        let (schedule, optimal_schedules, luck) = if is_searched {
            let remaining = Remaining::new(&puzzle, budget)?;
            let path = remaining.fastest_path(remaining.start()).unwrap_or_default();
            let count = Count::swept(&remaining, remaining.best(), budget)?;
            let luck = Fraction(Sweep::within(&remaining, Measure::Chance, remaining.best(), budget)?);
            (remaining.space.schedule(path)?, Some(count), Some(luck))
        } else {
            let schedule = dispatch::prove(&puzzle, Need::Schedule, budget)?.schedule;
            (schedule.expect("a draft is accepted only if it has an optimum"), None, None)
        };
        let optimum = schedule.total();
        let naive = puzzle.naive().map(|naive| naive.total());
        Ok(Self {
            id,
            level: None,
            split: None,
            is_of_lesson: false,
            seed,
            kind: match naive {
                _ if !puzzle.in_time(optimum) => Kind::Impossible,
                Ok(naive) if naive == optimum => Kind::Plain,
                _ => Kind::Trap,
            },
            question,
            difficulty: Difficulty::of(&puzzle, optimum, naive.clone().ok(), luck.as_ref()),
            puzzle,
            optimum,
            schedule,
            naive,
            optimal_schedules,
            is_one_plan: false,
            luck,
        })
    }
}
