//! Why nothing is faster, in the puzzle's own numbers.

mod cases;
mod house_rules;
mod pairs;
mod prices;
mod search;
mod wide_bridge;

use std::ops::Deref;

pub use cases::{Case, Cases};

use crate::methods::plain::{self, Ranking};
use crate::puzzle::Ticks;
use crate::words::short_list;
use crate::{Budget, Direction, Foul, PersonId, Puzzle, Reason, Result, Schedule, Solution, Status};

/// A long list of trips or pairs stops after this many.
const SHOWN: usize = 4;

/// Why nothing is faster. It is a slice of sentences, some of which may also be shown as a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    sentences: Vec<String>,
    table: Option<Table>,
    leaves_out_prices: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    cases: Cases,
    /// The first of the sentences that say its rows.
    first_sentence: usize,
}

impl Explanation {
    /// Whether it rests on prices that are too many to show. [`Puzzle::proof`] gives them.
    pub fn leaves_out_prices(&self) -> bool {
        self.leaves_out_prices
    }

    /// For where a table can go: the sentences before it, the table if there is one, and the sentences after it.
    pub fn with_table(&self) -> (&[String], Option<&Cases>, &[String]) {
        let Some(Table { cases, first_sentence }) = &self.table else { return (self, None, &[]) };
        let (before, rest) = self.split_at(*first_sentence);
        (before, Some(cases), &rest[cases.rows.len()..])
    }
}

impl Deref for Explanation {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.sentences
    }
}

fn in_sentences(sentences: Vec<String>) -> Explanation {
    Explanation { sentences, ..Explanation::default() }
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
    ///
    /// # Errors
    ///
    /// If the budget's watcher stops it.
    pub fn explain(&self, solution: &Solution, budget: Budget) -> Result<Explanation> {
        let mut why = self.explain_total(solution, budget)?;
        why.sentences.extend(self.explain_search(&solution.steps));
        Ok(why)
    }

    fn explain_total(&self, solution: &Solution, budget: Budget) -> Result<Explanation> {
        let only = |sentence: String| in_sentences(vec![sentence]);
        let Some(schedule) = &solution.schedule else {
            return Ok(only(format!(
                "No schedule exists: {}.",
                solution.reason.as_ref().map(Reason::labelled).unwrap_or_default()
            )));
        };
        let total = schedule.ticks();
        if solution.status == Status::Feasible {
            let method = solution.method;
            let total = self.show(total);
            return Ok(only(match solution.lower_bound {
                Some(bound) => format!(
                    "This schedule shows that {total} is enough, and the trip equations that nothing beats {bound} {}. The optimum is one of those, or between them.",
                    self.unit()
                ),
                None => format!("The {method} method proves nothing: it shows only that {total} is enough."),
            }));
        }
        let mut why = if self.starts_at_goal() {
            only("Nobody needs to cross.".into())
        } else if self.has_house_rules() {
            self.explain_house_rules(solution, total, budget)?
        } else if self.len() <= self.seats() {
            only(format!(
                "Everyone fits on the bridge at once, and the slowest needs {} in any schedule.",
                self.show(total)
            ))
        } else {
            self.explain_plain(schedule, budget)?
        };
        if let Some(limit) = self.limit_ticks() {
            why.sentences.push(self.explain_limit(limit, total));
        }
        Ok(why)
    }

    fn explain_limit(&self, limit: Ticks, optimum: Ticks) -> String {
        let shown = self.show(limit);
        match limit.checked_sub(optimum) {
            Some(0) => format!("The limit of {shown} is tight: with any less, it could not be done."),
            Some(spare) => format!("The limit of {shown} leaves {} to spare.", self.show(spare)),
            None => format!("So the limit of {shown} cannot be met."),
        }
    }

    fn explain_plain(&self, schedule: &Schedule, budget: Budget) -> Result<Explanation> {
        let ranking = Ranking::new(self);
        if self.seats() == 2 {
            let how = if self.len() > 3 { self.explain_pairs(&ranking) } else { Vec::new() };
            return Ok(self.prove_by_cases(how, &ranking, schedule.ticks()));
        }
        // A search may have found an optimum of another shape, and the reasons are about this one.
        if !is_regular(schedule)
            && let Some(plan) = plain::plan(&ranking.times, self.seats(), budget)?
        {
            let direct = plan.schedule(self, &ranking.people).map_err(Foul::into_bug)?;
            return Ok(in_sentences(self.explain_trips(&direct)));
        }
        Ok(in_sentences(self.explain_trips(schedule)))
    }

    fn labels(&self, group: &[PersonId]) -> String {
        short_list(group.iter().map(|&person| self.label(person)))
    }
}

/// Whether one person makes each return.
fn is_regular(schedule: &Schedule) -> bool {
    schedule.crossings().all(|crossing| crossing.direction == Direction::Over || crossing.people.len() == 1)
}
