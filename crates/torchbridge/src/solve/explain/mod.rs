//! Why nothing is faster, in the puzzle's own numbers.

mod cases;
mod house_rules;
mod pairs;
mod wide_bridge;

pub use cases::{Case, Cases};

use crate::methods::plain::{self, Ranking};
use crate::words::short_list;
use crate::{Budget, Direction, PersonId, Puzzle, Result, Schedule, Solution, Status};

/// A long list of trips or pairs stops after this many.
const SHOWN: usize = 4;

/// A piece of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Part {
    Sentence(String),
    Cases(Cases),
}

impl Part {
    /// For where a table cannot go.
    pub fn sentences(&self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Self::Sentence(sentence) => vec![sentence.clone()],
            Self::Cases(cases) => cases.sentences(puzzle),
        }
    }
}

impl Puzzle {
    /// Sentences that say why no schedule is faster than this puzzle's `solution`, or that it proves nothing.
    ///
    /// ```
    /// use torchbridge::{Budget, Puzzle};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
    /// let why = puzzle.explain(&puzzle.solve()?, Budget::default())?.join(" ");
    /// assert!(why.contains("2 × 2 − 1 = 3 min"));
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn explain(&self, solution: &Solution, budget: Budget) -> Result<Vec<String>> {
        Ok(self.explanation(solution, budget)?.iter().flat_map(|part| part.sentences(self)).collect())
    }

    /// The same, with any table kept as a table. It is for this project's own fronts, and no part of the promised API.
    #[doc(hidden)]
    pub fn explanation(&self, solution: &Solution, budget: Budget) -> Result<Vec<Part>> {
        let only = |sentence: String| vec![Part::Sentence(sentence)];
        let Some(schedule) = &solution.schedule else {
            return Ok(only(format!(
                "No schedule exists: {}.",
                solution.labelled_reason(self).unwrap_or_default()
            )));
        };
        let total = schedule.ticks();
        if solution.status == Status::Feasible {
            let (method, total) = (solution.method, self.show(total));
            return Ok(only(match solution.lower_bound {
                Some(bound) => format!(
                    "This schedule shows that {total} is enough, and the trip equations that nothing beats {bound} {}. The optimum is one of those, or between them.",
                    self.unit()
                ),
                None => format!("The {method} method proves nothing: it shows only that {total} is enough."),
            }));
        }
        let mut parts = if self.starts_at_goal() {
            only("Nobody needs to cross.".into())
        } else if !self.is_plain() {
            self.explain_house_rules(solution, total, budget)?
        } else if self.len() <= self.seats() {
            only(format!(
                "Everyone fits on the bridge at once, and the slowest needs {} in any schedule.",
                self.show(total)
            ))
        } else {
            self.explain_plain(schedule, budget)?
        };
        parts.extend(self.limit_ticks().map(|limit| {
            let shown = self.show(limit);
            Part::Sentence(match limit.checked_sub(total) {
                Some(0) => format!("The limit of {shown} is tight: with any less, it could not be done."),
                Some(spare) => format!("The limit of {shown} leaves {} to spare.", self.show(spare)),
                None => format!("So the limit of {shown} cannot be met."),
            })
        }));
        Ok(parts)
    }

    fn explain_plain(&self, schedule: &Schedule, budget: Budget) -> Result<Vec<Part>> {
        let ranking = Ranking::new(self);
        if self.seats() == 2 {
            let how = if self.len() > 3 { self.explain_pairs(&ranking) } else { Vec::new() };
            let proof = self.prove_by_cases(&ranking, schedule.ticks());
            return Ok(how.into_iter().map(Part::Sentence).chain(proof).collect());
        }
        // A search may have found an optimum of another shape, and the reasons are about this one.
        let plan =
            if is_regular(schedule) { None } else { plain::plan(&ranking.times, self.seats(), budget)? };
        let direct = plan.map(|plan| plan.schedule(self, &ranking.people)).transpose()?;
        Ok(self.explain_trips(direct.as_ref().unwrap_or(schedule)).into_iter().map(Part::Sentence).collect())
    }

    fn labels(&self, group: &[PersonId]) -> String {
        short_list(group.iter().map(|&person| self.label(person)))
    }
}

/// Whether one person makes each return.
fn is_regular(schedule: &Schedule) -> bool {
    schedule.crossings().all(|crossing| crossing.direction == Direction::Over || crossing.people.len() == 1)
}
