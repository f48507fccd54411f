//! Fresh puzzles from a seed, with every claim about them taken from the solvers.
//!
//! A seed gives the same puzzles on every platform and in every release.
//!
//! ```
//! use torchbridge::Budget;
//! use torchbridge::generate::{GenerateOptions, Kind, PuzzleSet};
//!
//! let mut options = GenerateOptions::default();
//! (options.kind, options.count, options.seed) = (Some(Kind::Trap), 3, 7);
//! for made in PuzzleSet::new(options, Budget::default())?.puzzles() {
//!     let made = made?;
//!     assert!(made.naive.unwrap() > made.optimum);
//! }
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod draft;
mod question;
mod source;

use std::fmt;

use draft::Draft;
use source::Source;

use crate::dice::Dice;
use crate::explore::sweep::{Measure, Sweep};
use crate::explore::{Count, Fraction};
use crate::puzzle::Ticks;
use crate::words::{commas, people};
use crate::{Budget, Capacity, Error, Limit, Puzzle, Remaining, Result, Schedule, Time, limits};

/// What a puzzle is made to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The naive plan loses, or breaks a rule.
    Trap,
    /// The naive plan is optimal, and sending the slowest together loses.
    Plain,
    /// The limit is just below the optimum.
    Impossible,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Trap => "trap",
            Self::Plain => "plain",
            Self::Impossible => "impossible",
        })
    }
}

/// What to make. Start from the default and set fields.
///
/// Each house rule that is asked for matters in every puzzle: dropping it lowers the optimum.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The people in each puzzle. The default is 5.
    pub people: usize,
    /// How many may cross at once.
    pub capacity: Capacity,
    /// How many puzzles. The default is 1.
    pub count: usize,
    /// By default, a balance of the kinds that the other options allow, all with a limit.
    pub kind: Option<Kind>,
    /// Whether there is a weight limit.
    pub weight: bool,
    /// Whether some people cannot carry the torch.
    pub carriers: bool,
    /// Whether some pair will not cross together.
    pub apart: bool,
    /// Times are whole minutes from 1 to this. The default is 30.
    pub max_time: u64,
    /// The seed.
    pub seed: u64,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            people: 5,
            capacity: Capacity::default(),
            count: 1,
            kind: None,
            weight: false,
            carriers: false,
            apart: false,
            max_time: 30,
            seed: 0,
        }
    }
}

/// How hard a puzzle is, by how many of three facts hold, whatever its limit.
///
/// They are that the naive plan is not optimal, that it is more than a tenth slower or breaks a rule, and that
/// [`Generated::luck`] is under one in a billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    fn of(optimum: u64, naive: Option<Ticks>, luck: &Fraction) -> Self {
        let loses_over =
            |tenths: Ticks| naive.is_none_or(|naive| 10 * naive > (10 + tenths) * Ticks::from(optimum));
        let is_rare = luck.0 < num_rational::Ratio::new(1u8.into(), 1_000_000_000u32.into());
        match [loses_over(0), loses_over(1), is_rare].into_iter().filter(|&holds| holds).count() {
            0 => Self::Easy,
            1 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// A generated puzzle, and the facts about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The seed and the puzzle's place in the set, such as `7-1`. It says nothing of the kind.
    pub id: String,
    /// What it tests.
    pub kind: Kind,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The puzzle in English, with every rule stated.
    pub question: String,
    /// The least total, whatever the limit.
    pub optimum: Time,
    /// A schedule with that total.
    pub schedule: Schedule,
    /// The naive plan's total, unless it breaks a rule.
    pub naive: Option<Time>,
    /// How many schedules have the least total.
    pub optimal_schedules: Count,
    /// The chance of the least total, if each crossing is picked evenly among all the legal ones.
    pub luck: Fraction,
    /// How hard it is.
    pub difficulty: Difficulty,
}

/// Distinct puzzles, all chosen before any is handed out, so that a request is met whole or not at all.
#[derive(Debug)]
pub struct PuzzleSet {
    options: GenerateOptions,
    drafts: Vec<(Kind, Draft)>,
    ran_out: Vec<Kind>,
}

impl PuzzleSet {
    /// Chooses the puzzles, or says why the request cannot be met.
    pub fn new(options: GenerateOptions, budget: Budget) -> Result<Self> {
        check(&options)?;
        let mut source = Source::new(options, budget)?;
        let mut dice = Dice::stream(options.seed, 0);
        let mut kinds =
            options.kind.map_or(vec![Kind::Trap, Kind::Plain, Kind::Impossible], |kind| vec![kind]);
        let mut set = Self { options, drafts: Vec::new(), ran_out: Vec::new() };
        while set.drafts.len() < options.count {
            // Each round has one of every kind, and the last may be cut short.
            dice.shuffle(&mut kinds);
            for &kind in kinds.iter().take(options.count - set.drafts.len()) {
                budget.report("making puzzles", set.drafts.len() as u64, options.count as u64)?;
                match source.next(kind)? {
                    Some(draft) => set.drafts.push((kind, draft)),
                    None => set.ran_out.push(kind),
                }
            }
            kinds.retain(|kind| !set.ran_out.contains(kind));
            // A set of nothing but impossible puzzles would be no mixture.
            if kinds.is_empty() || options.kind.is_none() && kinds == [Kind::Impossible] {
                return Err(source.why_no_more(set.drafts.len()));
            }
        }
        if options.kind.is_none() {
            // In rounds, any two puzzles would give away the kind of the third.
            dice.shuffle(&mut set.drafts);
        }
        Ok(set)
    }

    /// The kinds of which a mixed set has less than its share, because no more could be found.
    pub fn ran_out(&self) -> &[Kind] {
        &self.ran_out
    }

    /// Names, words and solves each puzzle in turn.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Generated>> {
        (1..).zip(&self.drafts).map(|(number, (kind, draft))| self.finish(number, *kind, draft))
    }

    fn finish(&self, number: u64, kind: Kind, draft: &Draft) -> Result<Generated> {
        // Streams 0 and 1 choose the kinds and the drafts.
        let builder = draft.named(&mut Dice::stream(self.options.seed, number + 1))?;
        let puzzle = match (kind, self.options.kind) {
            (Kind::Impossible, _) => builder.limit(draft.optimum - 1),
            (_, None) => builder.limit(draft.optimum),
            _ => builder,
        }
        .build()?;
        // Choosing the draft took several such searches, within the caller's budget.
        let budget = Budget::default();
        let remaining = Remaining::new(&puzzle, budget)?;
        let space = &remaining.space;
        let path = remaining.fastest_path(space.start).unwrap_or_default();
        let (schedule, naive) = (space.schedule(path)?, puzzle.naive().ok().map(|naive| naive.total()));
        let luck = Fraction(Sweep::within(&remaining, Measure::Chance, remaining.best(), budget)?);
        Ok(Generated {
            id: format!("{}-{number}", self.options.seed),
            kind,
            question: question::question(&puzzle),
            optimum: schedule.total(),
            schedule,
            naive,
            optimal_schedules: Count::swept(&remaining, remaining.best(), budget)?,
            difficulty: Difficulty::of(draft.optimum, naive.map(|naive| puzzle.to_ticks(naive)), &luck),
            luck,
            puzzle: puzzle.clone(),
        })
    }
}

fn check(options: &GenerateOptions) -> Result<()> {
    let sizes = [
        (options.people as u64, limits::GENERATED_PEOPLE as u64, "people"),
        (options.count as u64, limits::GENERATED_PUZZLES as u64, "puzzles"),
        (options.max_time, limits::GENERATED_TIME, "minutes"),
    ];
    for (asked, most, what) in sizes {
        if asked == 0 {
            return Err(Error::invalid(format!("0 {what} are too few")).with_help("ask for 1 or more"));
        }
        if asked > most {
            return Err(Error::too_large(
                Limit::Generate,
                format!("{} {what} are too many: the limit is {}", commas(asked), commas(most)),
            )
            .with_help(format!("ask for fewer {what}")));
        }
    }
    let (everyone, seats) = (options.people, Puzzle::new(vec![1; options.people], options.capacity)?.seats());
    let has_rules = options.weight || options.carriers || options.apart;
    let (problem, help) = match options.kind {
        _ if seats == 1 && everyone > 1 => {
            ("at capacity 1, no two people can ever get across".into(), "raise the capacity")
        }
        _ if has_rules && everyone < 3 => {
            (format!("no house rule can change the optimum for {}", people(everyone)), "ask for more people")
        }
        Some(Kind::Trap) if !has_rules && everyone <= seats + 1 => (
            format!(
                "there is no trap for {} at capacity {}: the naive plan is always optimal",
                people(everyone),
                options.capacity
            ),
            "a trap needs at least two more people than the capacity",
        ),
        _ => return Ok(()),
    };
    Err(Error::invalid(problem).with_help(help))
}
