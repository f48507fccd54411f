//! What an answer key says, in any format.

use std::collections::HashSet;

use crate::generate::{Item, Kind};
use crate::report::text::{beside_naive, headline};
use crate::solve::{Idea, Reasoning};
use crate::{Budget, Puzzle, Result, Solution};

/// The heading of the key's last part.
pub(super) const PROOFS: &str = "Why nothing is faster";

/// The proof by cases with no puzzle's numbers in it, so that it serves every table.
const BY_CASES: &str = "A crossing over goes to the far bank, and a return brings the torch back. \
    At most two go over and at least one comes back. So five people, say, need at least four crossings over in pairs, \
    and three returns. Now take any plan, and count its crossings over that go without the quickest walker. \
    Each of those means one return by someone else, who is at best the second quickest. \
    And only on those crossings can two slow people go together, so at best the slowest pair up on them. \
    Each table below adds up the least that this can take, for each count. The totals fall and then rise, \
    so for more than ten people it shows only the rows beside the best.";

/// One puzzle's part of a key.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) puzzle: Puzzle,
    pub(super) solution: Solution,
    /// "17 min."
    pub(super) answer: String,
    /// How the naive plan fares, and what else is known.
    pub(super) facts: String,
}

impl Entry {
    pub(super) fn own(puzzle: &Puzzle, solution: &Solution) -> Self {
        let naive = |total| beside_naive(puzzle, total, &puzzle.naive().map(|naive| naive.total()));
        Self {
            puzzle: puzzle.clone(),
            solution: solution.clone(),
            answer: headline(puzzle, solution),
            facts: solution.total().map(naive).unwrap_or_default(),
        }
    }

    /// The item is solved again, as the idea must be that of the schedule that is shown.
    pub(super) fn generated(made: Item) -> Result<Self> {
        let optimum = made.puzzle.duration(made.optimum);
        let answer = match made.kind {
            Kind::Impossible => format!("Impossible in time: the fastest takes {optimum}."),
            _ => format!("{optimum}."),
        };
        let plan = if made.is_one_plan {
            ", all one plan: they differ only in the order of their crossings"
        } else {
            ""
        };
        let count = made.optimal_schedules.map(|count| format!(" Fastest ways across: {count}{plan}."));
        let naive = beside_naive(&made.puzzle, made.optimum, &made.naive);
        let facts = format!("{naive}{} Difficulty: {}.", count.unwrap_or_default(), made.difficulty);
        Ok(Self { solution: made.puzzle.solve()?, puzzle: made.puzzle, answer, facts })
    }

    pub(super) fn idea(&self) -> Result<Idea> {
        self.puzzle.idea(&self.solution, Budget::default())
    }

    pub(super) fn proof(&self) -> Result<Reasoning> {
        self.puzzle.reasoning(&self.solution, Budget::default())
    }
}

/// The reasoning that a key has given, so that it gives it once.
#[derive(Default)]
pub(super) struct Said {
    cases: bool,
    /// A sentence with no number in it is true of any puzzle.
    sentences: HashSet<String>,
}

impl Said {
    /// What the tables of cases mean, if this proof has the first.
    pub(super) fn argument(&mut self, proof: &Reasoning) -> Option<&'static str> {
        let is_first = proof.cases.is_some() && !self.cases;
        self.cases |= is_first;
        is_first.then_some(BY_CASES)
    }

    /// What is new in a proof that has no table.
    pub(super) fn opening(&mut self, proof: &Reasoning) -> String {
        if proof.cases.is_some() {
            return String::new();
        }
        let is_new = |one: &&String| one.contains(char::is_numeric) || self.sentences.insert((*one).clone());
        proof.before.iter().filter(is_new).cloned().collect::<Vec<_>>().join(" ")
    }
}
