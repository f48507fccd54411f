//! Ten levels of benchmark items, each of which can be made alone.
//!
//! Items are promised for good. So only dice and proved totals decide what goes into one, and never a solver's choice
//! among schedules.

mod recipe;
mod setting;
mod times;
mod wording;

use recipe::{RECIPES, Recipe};
use times::{PILES_IN_A_SPLIT, Pile};

use super::draft::Draft;
use super::{Item, check_size, names};
use crate::dice::Dice;
use crate::error::quoted;
use crate::{Budget, Error, Result};

/// Of each run of this many items, [`IMPOSSIBLE`] have too short a limit.
const RUN: u64 = 20;
const IMPOSSIBLE: u64 = 3;
/// With more people than this, nothing is counted that needs a search of every position.
const COUNTED_PEOPLE: usize = 12;

/// Which half of all puzzles a set draws from. The halves share none, whatever the seeds and levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_split)]
#[non_exhaustive]
pub enum Split {
    /// For measuring.
    #[default]
    Test,
    /// For learning.
    Train,
}

fn no_split(text: &str) -> Error {
    Error::invalid(format!("{} is not a split", quoted(text))).with_help("write train or test")
}

/// A million different puzzles of one level, from four people under plain rules to sixty under house rules.
///
/// ```
/// use torchbridge::Budget;
/// use torchbridge::generate::{LevelSet, Split};
///
/// let item = LevelSet::new(5, Split::Test, 7)?.item(42, Budget::default())?;
/// assert_eq!(item.id, "L5-test-7-42");
/// assert_eq!(item.puzzle.optimum(Budget::default())?, Some(item.optimum));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelSet {
    level: u8,
    split: Split,
    seed: u64,
}

/// What a set throws dice for. Each has its own, so that none says anything about another.
#[derive(Clone, Copy)]
enum Choice {
    Piles,
    Rules,
    Impossible,
    Limit,
    Names,
    Wording,
}

impl LevelSet {
    /// The levels are from 1 to this.
    pub const LEVELS: u8 = RECIPES.len() as u8;

    /// The set that a level, a split and a seed stand for. Nothing is made yet.
    ///
    /// # Errors
    ///
    /// If there is no such level.
    pub fn new(level: u8, split: Split, seed: u64) -> Result<Self> {
        if (1..=Self::LEVELS).contains(&level) {
            return Ok(Self { level, split, seed });
        }
        Err(Error::invalid(format!("there is no level {level}"))
            .with_help(format!("ask for a level from 1 to {}", Self::LEVELS)))
    }

    /// The first `count` items, each made when it is asked for.
    ///
    /// # Errors
    ///
    /// If `count` is over a million. An item fails as in [`Self::item`].
    pub fn items(self, count: u64, budget: Budget) -> Result<impl Iterator<Item = Result<Item>> + Clone> {
        check_size(count, PILES_IN_A_SPLIT, "puzzles")?;
        Ok((0..count).map(move |index| {
            budget.report("making puzzles", index, count)?;
            self.item(index, budget)
        }))
    }

    /// The item at `index`, counting from 0.
    ///
    /// # Errors
    ///
    /// If `index` is a million or more, or the budget is too small for the level, or its watcher stops it.
    pub fn item(self, index: u64, budget: Budget) -> Result<Item> {
        check_size(index.saturating_add(1), PILES_IN_A_SPLIT, "puzzles")?;
        let draft = self.draft(index, budget)?;
        let limit = self.limit(index, &draft, budget)?;
        let mut dice = self.dice(Choice::Names, index);
        let puzzle = draft.named(&names::shuffled(&mut dice), &mut dice)?.limit(limit).build()?;
        let id = format!("L{}-{}-{}-{index}", self.level, self.split, self.seed);
        let question = wording::question(&puzzle, &mut self.dice(Choice::Wording, index));
        let is_searched = puzzle.len() <= COUNTED_PEOPLE;
        let item = Item::new(id, self.seed, question, puzzle, is_searched, budget)?;
        Ok(Item { level: Some(self.level), split: Some(self.split), ..item })
    }

    fn recipe(self) -> &'static Recipe {
        &RECIPES[usize::from(self.level) - 1]
    }

    fn key(self, choice: Choice) -> u64 {
        let stream = u64::from(self.level) << 16 | (self.split as u64) << 8 | choice as u64;
        Dice::stream(self.seed, stream).below(u64::MAX)
    }

    fn dice(self, choice: Choice, index: u64) -> Dice {
        Dice::stream(self.key(choice), index)
    }

    /// Draws until the puzzle can be solved and each kind of house rule in it raises the optimum.
    ///
    /// At every level, that takes a few tries on average.
    fn draft(self, index: u64, budget: Budget) -> Result<Draft> {
        let recipe = self.recipe();
        let pile = Pile::of(self.split, self.key(Choice::Piles), index);
        let mut dice = self.dice(Choice::Rules, index);
        loop {
            let times = pile.draw(recipe.people, recipe.slowest, &mut dice);
            let draft = recipe.draft(times, &mut dice);
            if let Some(optimum) = draft.least_total(budget)?
                && draft.needs_every_rule(optimum, budget)?
            {
                return Ok(Draft { optimum, ..draft });
            }
        }
    }

    /// Up to a fifth above the optimum or, for an impossible item, a little below it.
    fn limit(self, index: u64, draft: &Draft, budget: Budget) -> Result<u64> {
        let mut places: Vec<u64> = (0..RUN).collect();
        self.dice(Choice::Impossible, index / RUN).shuffle(&mut places);
        let mut dice = self.dice(Choice::Limit, index);
        let most_spare = (draft.optimum / 5).max(RUN);
        if places[(index % RUN) as usize] >= IMPOSSIBLE {
            return Ok(draft.optimum + dice.between(0, most_spare));
        }
        // The two ranges are in the proportion of the two kinds, so no one distance from the optimum stands out.
        let most_short = most_spare * IMPOSSIBLE / (RUN - IMPOSSIBLE);
        // To ignore the house rules must not be enough to see that it cannot be done.
        let plain = Draft::plain(self.recipe().capacity.into(), draft.times.clone()).least_total(budget)?;
        let cost_of_rules = plain.map(|plain| draft.optimum - plain).filter(|&cost| cost > 0);
        Ok(draft.optimum - dice.between(1, cost_of_rules.map_or(most_short, |cost| cost.min(most_short))))
    }
}
