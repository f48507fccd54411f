//! Judges a written answer, and shows where it lost time. `docs/checking.md` lists the notations.
//!
//! ```
//! use torchbridge::check::{Judgement, Notation, Verdict};
//! use torchbridge::{Budget, Puzzle};
//!
//! let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
//! let judgement = Judgement::new(&puzzle, "AB, A, AC, A, AD", Notation::Any, Budget::default())?;
//! assert_eq!(judgement.verdict, Verdict::Slower);
//! assert_eq!(judgement.losses.unwrap()[2].lost.to_string(), "2");
//! # Ok::<(), torchbridge::Error>(())
//! ```

mod grounds;
mod reading;
mod verdict;

use std::borrow::Cow;

use grounds::Grounds;
pub use reading::{Form, Notation, Reading};
pub use verdict::Verdict;

use crate::dispatch::{Obstacle, Search};
use crate::puzzle::Ticks;
use crate::read::answer::mentions::WrittenSchedule;
use crate::read::answer::{self, Answer, Wanted};
use crate::space::Space;
use crate::{
    Budget, Error, ErrorKind, Group, MoveSet, PersonId, Puzzle, Referee, Remaining, Result, Schedule, Time,
};

/// What one crossing cost, beyond the best that could have been done there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// How much it raised the best total still reachable.
    pub lost: Time,
    /// A group that would have lost nothing, if this crossing lost something.
    pub better: Option<Group>,
}

/// The verdict on an answer, with its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The time that the crossings take, if all are legal; or the total that was given alone.
    pub total: Option<Time>,
    /// The least total, unless the puzzle is impossible or past the search limit.
    pub optimum: Option<Time>,
    /// The illegal crossing, counting from 1.
    pub step: Option<usize>,
    /// What is wrong, or why the puzzle cannot be done.
    pub reason: Option<String>,
    /// The crossings, up to any illegal one.
    pub schedule: Option<Schedule>,
    /// What each of those crossings lost, unless the puzzle is impossible or past the search limit.
    pub losses: Option<Vec<Loss>>,
    /// What was read as the answer, unless it is unreadable.
    pub read: Option<Reading>,
    grounds: Option<Grounds>,
}

impl Judgement {
    /// Judges `answer`, or its last `<answer>` block if it has one. What is in a `<think>` block never counts.
    ///
    /// It is an error only if the answer is past a size limit, or says "impossible" of a puzzle past the search limit.
    pub fn new(puzzle: &Puzzle, answer: &str, notation: Notation, budget: Budget) -> Result<Self> {
        let mut judgement =
            Self::of(puzzle, answer::read(puzzle, answer, notation, Wanted::Schedule), budget)?;
        // A lone `10` reads as one crossing if someone takes 10, but is far more likely a total.
        if matches!(judgement.verdict, Verdict::Unreadable | Verdict::Unfinished)
            && let Ok((Answer::Total(total), read)) =
                answer::read(puzzle, answer, Notation::Any, Wanted::Total)
        {
            judgement = judgement.because(puzzle, Some(Grounds::OnlyTotal { total, line: read.lines[0] }));
        }
        Ok(judgement)
    }

    /// Judges an answer that is only a total, such as `17` or `\boxed{17}`, or that says "impossible".
    ///
    /// The right total is the optimum. If that is past the puzzle's limit, only "impossible" is right.
    /// It is an error if the puzzle is past the search limit.
    pub fn of_total(puzzle: &Puzzle, answer: &str, notation: Notation, budget: Budget) -> Result<Self> {
        Self::of(puzzle, answer::read(puzzle, answer, notation, Wanted::Total), budget)
    }

    fn of(puzzle: &Puzzle, read: Result<(Answer, Reading)>, budget: Budget) -> Result<Self> {
        let (answer, reading) = match read {
            Err(error) if error.kind() == ErrorKind::Invalid => {
                // Nobody should wait for a long search only to hear of a typing slip.
                let quick = budget.search_moves(budget.moves.min(QUICK_SEARCH));
                let optimum = within_limits(puzzle.optimum(quick))?.flatten();
                let grounds = Grounds::Unreadable(error.to_string());
                return Ok(Self::bare(Verdict::Unreadable, optimum).because(puzzle, Some(grounds)));
            }
            read => read?,
        };
        let judgement = match answer {
            Answer::Schedule(written) => Self::of_schedule(puzzle, &written, budget),
            Answer::Total(total) => Self::of_claim(puzzle, Some(total), budget),
            Answer::Impossible => Self::of_claim(puzzle, None, budget),
        };
        Ok(Self { read: Some(reading), ..judgement? })
    }

    fn bare(verdict: Verdict, optimum: Option<Time>) -> Self {
        Self {
            verdict,
            total: None,
            optimum,
            step: None,
            reason: None,
            schedule: None,
            losses: None,
            read: None,
            grounds: None,
        }
    }

    fn because(self, puzzle: &Puzzle, grounds: Option<Grounds>) -> Self {
        Self {
            reason: grounds.as_ref().map(|grounds| grounds.describe(puzzle, Puzzle::name)),
            grounds,
            ..self
        }
    }

    /// Judges the claim that the least time is `total`, or with `None` that no schedule is in time.
    fn of_claim(puzzle: &Puzzle, total: Option<Time>, budget: Budget) -> Result<Self> {
        let optimum = puzzle.optimum(budget)?;
        let if_impossible = if total.is_some() { Verdict::WrongTotal } else { Verdict::RightlyImpossible };
        let (verdict, grounds) = match (optimum, total) {
            (None, _) => (if_impossible, Some(Grounds::Obstacle(Obstacle::of(puzzle, budget)?))),
            (Some(best), _) if !puzzle.in_time(best) => (if_impossible, Some(Grounds::FastestIsLate(best))),
            (Some(best), None) => (Verdict::WronglyImpossible, Some(Grounds::Possible(best))),
            (Some(best), Some(total)) if total == best => (Verdict::RightTotal, None),
            (Some(best), Some(_)) => (Verdict::WrongTotal, Some(Grounds::Optimum(best))),
        };
        Ok(Self { total, ..Self::bare(verdict, optimum) }.because(puzzle, grounds))
    }

    fn of_schedule(puzzle: &Puzzle, written: &WrittenSchedule, budget: Budget) -> Result<Self> {
        let mut referee = Referee::new(puzzle);
        let foul = written
            .crossings()
            .try_for_each(|(direction, group)| referee.cross_going(direction, group.iter().copied()))
            .err();
        let astray: Vec<PersonId> =
            puzzle.people().filter(|&person| referee.bank(person) != puzzle.goal(person)).collect();
        let schedule = referee.into_schedule();
        let mut search = Search::new(puzzle, budget);
        let optimum = within_limits(search.optimum())?.flatten();
        let is_best = astray.is_empty() && optimum == Some(schedule.ticks());
        let losses = match optimum {
            None => None,
            Some(_) if is_best => {
                let searchable = Space::searchable(puzzle).and_then(|space| space.check_searchable(budget));
                searchable.ok().map(|_| vec![Loss::default(); schedule.crossings().len()])
            }
            Some(_) => within_limits(search.into_remaining(MoveSet::Any))?
                .and_then(|remaining| losses(&remaining, &schedule)),
        };

        let total = schedule.total();
        let step = foul.as_ref().map(|foul| foul.step);
        let (verdict, grounds) = match foul {
            Some(foul) => (Verdict::Illegal, Some(Grounds::Foul(foul))),
            None if !astray.is_empty() => (Verdict::Unfinished, Some(Grounds::Astray(astray))),
            None if !puzzle.in_time(total) => (Verdict::OverLimit, Some(Grounds::Late(total))),
            None if is_best => (Verdict::Optimal, None),
            None if optimum.is_some() => (Verdict::Slower, None),
            None => (Verdict::Legal, None),
        };
        let bare = Self::bare(verdict, optimum.map(|ticks| puzzle.to_time(ticks)));
        let total = step.is_none().then_some(total);
        Ok(Self { total, step, schedule: Some(schedule), losses, ..bare }.because(puzzle, grounds))
    }

    /// Whether a schedule was wanted, and the answer is one for [`Judgement::of_total`].
    pub fn is_only_a_total(&self) -> bool {
        matches!(self.grounds, Some(Grounds::OnlyTotal { .. }))
    }

    /// The `reason`, calling the people of `puzzle` by their [labels](Puzzle::label), as text does.
    pub fn labelled_reason(&self, puzzle: &Puzzle) -> Option<String> {
        self.grounds.as_ref().map(|grounds| grounds.describe(puzzle, Puzzle::label))
    }

    /// 1 for a right answer, the optimum over the total for a slower one, 0 for a wrong one, and `None` for [`Verdict::Legal`].
    pub fn score(&self) -> Option<f64> {
        match (self.verdict, self.optimum.zip(self.total)) {
            (Verdict::Optimal | Verdict::RightlyImpossible | Verdict::RightTotal, _) => Some(1.0),
            // Rounding must never make a slower answer look perfect.
            (Verdict::Slower, Some((optimum, total))) => {
                Some((optimum.to_f64() / total.to_f64()).min(1f64.next_down()))
            }
            (Verdict::Legal, _) => None,
            _ => Some(0.0),
        }
    }
}

/// What to call someone in a written schedule so that it reads back: their label, in quotes if need be.
pub fn mention(puzzle: &Puzzle, person: PersonId) -> Cow<'_, str> {
    answer::mention(puzzle, person)
}

const QUICK_SEARCH: u64 = 10_000_000;

/// Turns a refusal for size into `None`.
fn within_limits<T>(result: Result<T>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) => Ok(None),
        result => result.map(Some),
    }
}

fn losses(remaining: &Remaining, schedule: &Schedule) -> Option<Vec<Loss>> {
    let (puzzle, mut at) = (remaining.space.puzzle, remaining.start());
    let loss = |crossing: crate::Crossing| {
        let from = at;
        at = at.after(Group::of(crossing.people.iter().copied()));
        let lost =
            Ticks::from(puzzle.pace(crossing.people)) + remaining.ticks(at)? - remaining.ticks(from)?;
        Some(Loss {
            lost: puzzle.to_time(lost),
            better: (lost > 0).then(|| remaining.best_move(from)).flatten(),
        })
    };
    schedule.crossings().map(loss).collect()
}
