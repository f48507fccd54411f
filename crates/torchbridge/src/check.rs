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

use std::borrow::Cow;
use std::fmt;

use crate::dispatch::{Obstacle, Search};
use crate::puzzle::{Naming, Ticks};
use crate::read::answer::{self, Answer};
use crate::space::Space;
use crate::words::short_list;
use crate::{
    Budget, Error, ErrorKind, Foul, Group, MoveSet, PersonId, Puzzle, Referee, Remaining, Result, Schedule,
    Time,
};

/// How an answer may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Anything that can be read with confidence, plain English included.
    Any,
    /// Only a JSON array of groups, or the word `impossible`.
    Strict,
}

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Legal, finished and in time, and nothing is faster.
    Optimal,
    /// Legal, finished and in time, but something is faster.
    Slower,
    /// Legal, finished and in time, for a puzzle past the search limit.
    Legal,
    /// It says "impossible", and no schedule is in time.
    RightlyImpossible,
    /// Legal and finished, but late.
    OverLimit,
    /// Legal as far as it goes.
    Unfinished,
    /// A crossing breaks a rule, or comes after the finish.
    Illegal,
    /// It says "impossible", but some schedule is in time.
    WronglyImpossible,
    /// No schedule could be read with confidence.
    Unreadable,
}

impl Verdict {
    /// Whether the answer works.
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Slower | Self::Legal | Self::RightlyImpossible)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Slower => "slower",
            Self::Legal => "legal",
            Self::RightlyImpossible => "rightly-impossible",
            Self::OverLimit => "over-limit",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
            Self::WronglyImpossible => "wrongly-impossible",
            Self::Unreadable => "unreadable",
        })
    }
}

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
    /// The time that the crossings take, if all are legal.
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
    grounds: Option<Grounds>,
}

/// The facts that a reason is worded from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Grounds {
    Foul(Foul),
    /// Those who are not on their goal bank.
    Astray(Vec<PersonId>),
    /// The answer's total, which is past the limit.
    Late(Time),
    /// The optimum, which is past the limit.
    FastestIsLate(Time),
    /// The optimum, which is in time.
    Possible(Time),
    Obstacle(Obstacle),
    /// The reader's message, which quotes the writer's own words.
    Unreadable(String),
}

impl Grounds {
    fn describe(&self, puzzle: &Puzzle, naming: Naming) -> String {
        let (unit, limit) = (puzzle.unit(), puzzle.limit().unwrap_or_default());
        match self {
            Self::Foul(foul) => foul.worded(puzzle, naming).to_string(),
            Self::Astray(people) => {
                let names = short_list(people.iter().map(|&person| naming(puzzle, person)));
                let verb = if people.len() == 1 { "is" } else { "are" };
                format!("{names} {verb} not yet on their goal bank")
            }
            Self::Late(total) => format!("it takes {total} {unit}, and the limit is {limit} {unit}"),
            Self::FastestIsLate(best) => {
                format!("the fastest schedule takes {best} {unit}, and the limit is {limit} {unit}")
            }
            Self::Possible(best) => format!("it can be done in {best} {unit}"),
            Self::Obstacle(obstacle) => obstacle.describe(puzzle, naming),
            Self::Unreadable(message) => message.clone(),
        }
    }
}

impl Judgement {
    /// Judges `answer`, or its last `<answer>` block if it has one.
    ///
    /// It is an error only if the answer is past a size limit, or says "impossible" of a puzzle past the search limit.
    pub fn new(puzzle: &Puzzle, answer: &str, notation: Notation, budget: Budget) -> Result<Self> {
        let bare = |verdict, optimum, grounds: Grounds| Self {
            verdict,
            total: None,
            optimum,
            step: None,
            reason: Some(grounds.describe(puzzle, Puzzle::name)),
            schedule: None,
            losses: None,
            grounds: Some(grounds),
        };
        let script = match answer::read(puzzle, answer, notation == Notation::Strict) {
            Ok(Answer::Schedule(script)) => script,
            Ok(Answer::Impossible) => {
                let optimum = puzzle.optimum(budget)?;
                let (verdict, grounds) = match optimum {
                    None => (Verdict::RightlyImpossible, Grounds::Obstacle(Obstacle::of(puzzle, budget)?)),
                    Some(best) if puzzle.in_time(best) => {
                        (Verdict::WronglyImpossible, Grounds::Possible(best))
                    }
                    Some(best) => (Verdict::RightlyImpossible, Grounds::FastestIsLate(best)),
                };
                return Ok(bare(verdict, optimum, grounds));
            }
            Err(error) if error.kind() == ErrorKind::Invalid => {
                // Nobody should wait for a long search only to hear of a typing slip.
                let optimum =
                    within_limits(puzzle.optimum(budget.search_moves(budget.moves.min(QUICK_SEARCH))))?
                        .flatten();
                return Ok(bare(Verdict::Unreadable, optimum, Grounds::Unreadable(error.to_string())));
            }
            Err(error) => return Err(error),
        };

        let mut referee = Referee::new(puzzle);
        let foul = script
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
        Ok(Self {
            verdict,
            total: step.is_none().then_some(total),
            optimum: optimum.map(|ticks| puzzle.to_time(ticks)),
            step,
            reason: grounds.as_ref().map(|grounds| grounds.describe(puzzle, Puzzle::name)),
            schedule: Some(schedule),
            losses,
            grounds,
        })
    }

    /// The `reason`, calling the people of `puzzle` by their [labels](Puzzle::label), as text does.
    pub fn labelled_reason(&self, puzzle: &Puzzle) -> Option<String> {
        self.grounds.as_ref().map(|grounds| grounds.describe(puzzle, Puzzle::label))
    }

    /// 1 for a right answer, the optimum over the total for a slower one, 0 for a wrong one, and `None` for [`Verdict::Legal`].
    pub fn score(&self) -> Option<f64> {
        match (self.verdict, self.optimum.zip(self.total)) {
            (Verdict::Optimal | Verdict::RightlyImpossible, _) => Some(1.0),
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
