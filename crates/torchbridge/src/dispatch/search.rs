//! One puzzle's space and tables, each made only when it is first needed.

use rustc_hash::FxHashMap;

use super::{Finding, Need, directly, prove_with};
use crate::methods::search::Table;
use crate::puzzle::Ticks;
use crate::space::{Space, check_search_people};
use crate::{Bank, Budget, Error, Method, MoveSet, MovesUsed, Puzzle, Remaining, Result};

/// For work that needs the optimum, and may go on to need the time from every position.
pub(crate) struct Search<'p, 'b> {
    puzzle: &'p Puzzle,
    budget: Budget<'b>,
    space: Option<Space>,
    tables: FxHashMap<MoveSet, Table>,
}

impl<'p, 'b> Search<'p, 'b> {
    pub(crate) fn new(puzzle: &'p Puzzle, budget: Budget<'b>) -> Self {
        Self { puzzle, budget, space: None, tables: FxHashMap::default() }
    }

    pub(crate) fn space(&mut self) -> Result<&Space> {
        let space = self.take_space()?;
        Ok(self.space.insert(space))
    }

    pub(crate) fn take_space(&mut self) -> Result<Space> {
        match self.space.take() {
            Some(space) => Ok(space),
            None => Space::new(self.puzzle),
        }
    }

    pub(crate) fn into_remaining(mut self, set: MoveSet) -> Result<Remaining> {
        self.take_remaining(set)
    }

    fn take_remaining(&mut self, set: MoveSet) -> Result<Remaining> {
        check_search_people(self.puzzle)?;
        let space = self.take_space()?;
        let table = match self.tables.remove(&set) {
            Some(table) => table,
            None => Table::to_goal(&space, set, self.budget)?,
        };
        Ok(Remaining { space, set, table })
    }

    /// The least total within `set`, by search.
    fn searched_best(&mut self, set: MoveSet) -> Result<Option<Ticks>> {
        let remaining = self.take_remaining(set)?;
        let best = remaining.best();
        self.space = Some(remaining.space);
        self.tables.insert(set, remaining.table);
        Ok(best)
    }

    /// The least total, or `None` if the puzzle is impossible.
    pub(crate) fn optimum(&mut self) -> Result<Option<Ticks>> {
        let Self { puzzle, budget, .. } = *self;
        let search = || Ok(Finding::total_only(Method::Dijkstra, self.searched_best(MoveSet::Any)?));
        Ok(prove_with(puzzle, Need::Total, budget, search)?.total)
    }

    /// The smallest move set that [`Self::choose`] could give, or `None` if the `wanted` one does not exist.
    pub(crate) fn smallest_set(&self, wanted: Option<MoveSet>) -> Option<MoveSet> {
        let regular_exists = self.puzzle.people().all(|person| self.puzzle.goal(person) == Bank::Far);
        match wanted {
            None if !regular_exists => Some(MoveSet::Any),
            Some(MoveSet::Any) => wanted,
            _ => regular_exists.then_some(MoveSet::Regular),
        }
    }

    /// The `wanted` move set, or by default `regular` if it exists and holds an optimum, and else `any`.
    pub(crate) fn choose(&mut self, wanted: Option<MoveSet>) -> Result<MovesUsed> {
        let any = MovesUsed { set: MoveSet::Any, misses_optimum: false };
        let Some(smallest) = self.smallest_set(wanted) else {
            let message = "regular moves exist only when everyone's goal is the far bank";
            return Err(Error::invalid(message).with_help("use the move set `any`"));
        };
        if smallest == MoveSet::Any {
            return Ok(any);
        }
        let regular = |misses_optimum| MovesUsed { set: MoveSet::Regular, misses_optimum };
        Ok(match self.regular_moves()? {
            RegularMoves::HoldOptimum => regular(false),
            _ if wanted.is_none() => any,
            RegularMoves::MissOptimum => regular(true),
            RegularMoves::Impossible => regular(false),
        })
    }

    fn regular_moves(&mut self) -> Result<RegularMoves> {
        if let Ok(finding) = directly(self.puzzle, Need::Total, self.budget)? {
            // The direct method's schedules are regular.
            return Ok(if finding.total.is_some() {
                RegularMoves::HoldOptimum
            } else {
                RegularMoves::Impossible
            });
        }
        // This comes first, so that no time goes into an optimum if the search is refused.
        let regular = self.searched_best(MoveSet::Regular)?;
        Ok(match self.optimum()? {
            None => RegularMoves::Impossible,
            optimum if optimum == regular => RegularMoves::HoldOptimum,
            _ => RegularMoves::MissOptimum,
        })
    }
}

/// How regular moves compare with all moves.
enum RegularMoves {
    HoldOptimum,
    MissOptimum,
    /// The puzzle has no schedule under any moves, so there is no optimum to miss.
    Impossible,
}
