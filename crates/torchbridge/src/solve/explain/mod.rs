//! The idea of the fastest plan, and why nothing is faster, in the puzzle's own names and numbers.
//!
//! Pupils read these words, so they say "crossing" and "plan", and never call someone by a bare number.

mod cases;
mod house_rules;
mod idea;
mod prices;
mod search;
mod wide_bridge;

use std::ops::Deref;

pub use cases::{Case, Cases};
pub(crate) use idea::Idea;
pub use search::{Turn, Turns};

use crate::methods::plain::{self, Ranking};
use crate::puzzle::Ticks;
use crate::{Budget, Direction, Foul, Puzzle, Result, Schedule, Solution, Status};

/// The idea of a solution, any search's turns, and the proof. It is also a slice of all their sentences, in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    idea: Vec<String>,
    turns: Option<Turns>,
    proof: Reasoning,
    sentences: Vec<String>,
}

impl Explanation {
    /// About three sentences that say what the fastest plan does that the naive one does not, and what that gains.
    pub fn idea(&self) -> &[String] {
        &self.idea
    }

    /// The turns of Dijkstra's search or A*, if one of those was asked for, for up to six people.
    pub fn turns(&self) -> Option<&Turns> {
        self.turns.as_ref()
    }

    /// Why nothing is faster. It is empty if the puzzle is impossible, or the method proves nothing.
    pub fn proof(&self) -> &Reasoning {
        &self.proof
    }
}

impl Deref for Explanation {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.sentences
    }
}

/// A proof in words, which may have a table in the middle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// The sentences before any table.
    pub before: Vec<String>,
    /// The table of a proof by cases.
    pub cases: Option<Cases>,
    /// The sentences after it.
    pub after: Vec<String>,
    /// Whether it rests on prices that are too many to show. [`Puzzle::proof`] gives them.
    pub leaves_out_prices: bool,
}

impl Reasoning {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.before.is_empty()
    }

    fn of(before: Vec<String>) -> Self {
        Self { before, ..Self::default() }
    }

    /// All of it, with a sentence for each row of the table.
    fn sentences(&self, puzzle: &Puzzle) -> Vec<String> {
        let rows = self.cases.as_ref().map(|cases| cases.sentences(puzzle)).unwrap_or_default();
        [&self.before[..], &rows, &self.after].concat()
    }
}

impl Puzzle {
    /// The idea of this puzzle's `solution`, and why no plan is faster.
    ///
    /// ```
    /// use torchbridge::{Budget, Puzzle};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
    /// let why = puzzle.explain(&puzzle.solve()?, Budget::default())?;
    /// assert_eq!(why.idea().last().unwrap(), "So you save 5 and spend 3: 17 minutes, not 19.");
    /// println!("{}", why.join(" "));
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the budget's watcher stops it.
    pub fn explain(&self, solution: &Solution, budget: Budget) -> Result<Explanation> {
        let idea = self.idea(solution, budget)?.sentences;
        let turns = Turns::of(self, &solution.steps);
        let proof = self.reasoning(solution, budget)?;
        let of_turns = turns.as_ref().map(Turns::sentences).unwrap_or_default();
        let sentences = [idea.clone(), of_turns, proof.sentences(self)].concat();
        Ok(Explanation { idea, turns, proof, sentences })
    }

    /// The idea alone, as the proof can take much longer.
    pub(crate) fn idea(&self, solution: &Solution, budget: Budget) -> Result<Idea> {
        idea::of(self, solution, budget)
    }

    /// The proof alone.
    pub(crate) fn reasoning(&self, solution: &Solution, budget: Budget) -> Result<Reasoning> {
        let Some(schedule) = solution.schedule.as_ref().filter(|_| solution.status != Status::Feasible)
        else {
            return Ok(Reasoning::default());
        };
        let total = schedule.ticks();
        let mut proof = if self.starts_at_goal() {
            Reasoning::of(vec!["A plan with no crossings takes no time.".into()])
        } else if self.has_house_rules() {
            self.prove_under_house_rules(solution, total, budget)?
        } else if self.len() <= self.seats() {
            Reasoning::of(vec![format!(
                "In any plan the slowest must cross, which takes {}.",
                self.show(total)
            )])
        } else {
            self.prove_under_plain_rules(schedule, budget)?
        };
        proof.after.extend(self.limit_ticks().map(|limit| self.explain_limit(limit, total)));
        Ok(proof)
    }

    fn explain_limit(&self, limit: Ticks, optimum: Ticks) -> String {
        let shown = self.show(limit);
        match limit.checked_sub(optimum) {
            Some(0) => format!("The limit of {shown} is tight: with any less, it could not be done."),
            Some(spare) => format!("The limit of {shown} leaves {} to spare.", self.show(spare)),
            None => format!("So the limit of {shown} cannot be met."),
        }
    }

    fn prove_under_plain_rules(&self, schedule: &Schedule, budget: Budget) -> Result<Reasoning> {
        let ranking = Ranking::new(self);
        if self.seats() == 2 {
            return Ok(self.prove_by_cases(Vec::new(), &ranking, schedule.ticks()));
        }
        // A search may have found an optimum of another shape, and the reasons are about this one.
        if !is_regular(schedule)
            && let Some(plan) = plain::plan(&ranking.times, self.seats(), budget)?
        {
            let direct = plan.schedule(self, &ranking.people).map_err(Foul::into_bug)?;
            return Ok(Reasoning::of(self.prove_for_wide_bridge(&direct)));
        }
        Ok(Reasoning::of(self.prove_for_wide_bridge(schedule)))
    }
}

/// Whether one person makes each return.
fn is_regular(schedule: &Schedule) -> bool {
    schedule.crossings().all(|crossing| crossing.direction == Direction::Over || crossing.people.len() == 1)
}
