//! Generated puzzles of either sort, as the writers take them.

use torchbridge::generate::{Item, LevelSet, PuzzleSet};
use torchbridge::{Budget, Result};

/// A set that can be gone through more than once, so that a key needs no memory.
pub enum Set<'a> {
    ToOrder { set: PuzzleSet, seed: u64 },
    Level { set: LevelSet, count: u64, budget: Budget<'a> },
}

impl Set<'_> {
    pub fn items(&self) -> Result<Box<dyn Iterator<Item = Result<Item>> + '_>> {
        Ok(match self {
            Self::ToOrder { set, .. } => Box::new(set.puzzles().map(|made| made.map(Item::from))),
            Self::Level { set, count, budget } => Box::new(set.items(*count, *budget)?),
        })
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::ToOrder { seed, .. } => *seed,
            Self::Level { set, .. } => set.seed(),
        }
    }

    /// "seed 7", or "level 5, test split, seed 7".
    pub(super) fn origin(&self) -> String {
        match self {
            Self::ToOrder { seed, .. } => format!("seed {seed}"),
            Self::Level { set, .. } => {
                format!("level {}, {} split, seed {}", set.level(), set.split(), set.seed())
            }
        }
    }
}
