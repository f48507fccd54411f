//! Judges a written answer, and shows where it lost time. `docs/checking.md` lists the notations.
//!
//! ```
//! use torchbridge::check::{Grader, Verdict};
//! use torchbridge::{Budget, Puzzle};
//!
//! let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
//! let judgement = Grader::default().judge(&puzzle, "AB, A, AC, A, AD", Budget::default())?;
//! assert_eq!(judgement.verdict, Verdict::Slower);
//! assert_eq!(judgement.losses.unwrap()[2].lost.to_string(), "2");
//! # Ok::<(), torchbridge::Error>(())
//! ```

pub(crate) mod answer;
mod decide;
mod grader;
mod marks;
mod passage;
mod replay;
mod verdict;

use answer::{Reading, Reply, Wanted};
use decide::{Claim, Offers};
pub use grader::Grader;
pub use marks::Marks;
pub use passage::{Form, Notation, Passage};
pub use replay::Loss;
pub use verdict::Verdict;

use crate::dispatch::{Obstacle, Search};
use crate::error::Remedy;
use crate::{Budget, Error, ErrorKind, Puzzle, Reason, Result, Schedule, Time};

/// One of the schedules in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// Its first and last line, counting from 1. If it stands more than once, these are of the last time.
    pub lines: [usize; 2],
    /// What it is worth on its own.
    pub verdict: Verdict,
    /// The time that its crossings take, if all are legal.
    pub total: Option<Time>,
}

/// The verdict on an answer, with its grounds. [`Grader::judge`] makes one.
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
    pub reason: Option<Reason>,
    /// The crossings, up to any illegal one.
    pub schedule: Option<Schedule>,
    /// What each of those crossings lost, unless the puzzle is impossible or past the search limit.
    pub losses: Option<Vec<Loss>>,
    /// What was read as the answer, unless it is unreadable or undecided.
    pub read: Option<Passage>,
    /// Each different schedule in the text.
    pub schedules: Vec<Listed>,
    /// The total that the writer gave, which may not be what their crossings take.
    pub claimed: Option<Time>,
    /// Another way of reading under which the answer may get a verdict.
    pub remedy: Option<Remedy>,
}

impl Judgement {
    /// A judgement with nothing but its verdict.
    fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            total: None,
            optimum: None,
            step: None,
            reason: None,
            schedule: None,
            losses: None,
            read: None,
            schedules: Vec::new(),
            claimed: None,
            remedy: None,
        }
    }

    fn of(reading: Reading, answer: &str, budget: Budget) -> Result<Self> {
        let puzzle = reading.puzzle;
        let judgement = match reading.read(answer) {
            Err(error) if error.kind() == ErrorKind::Invalid => Self::unreadable(puzzle, &error, budget)?,
            reply => Self::of_reply(reading, &reply?, budget)?,
        };
        // A lone `10` reads as one crossing if someone takes 10, but is far more likely a total.
        if reading.wanted == Wanted::Schedule
            && matches!(judgement.verdict, Verdict::Unreadable | Verdict::Unfinished)
            && let Ok(reply) =
                (Reading { notation: Notation::Any, wanted: Wanted::Total, ..reading }).read(answer)
            && let Some(Some(total)) = reply.stated
        {
            let reason = format!(
                "line {}: {} is only a total, and no plan",
                reply.read.lines[0],
                puzzle.duration(total)
            );
            return Ok(Self {
                claimed: Some(total),
                reason: Some(reason.into()),
                remedy: Some(Remedy::TotalOnly),
                ..judgement
            });
        }
        Ok(judgement)
    }

    fn of_reply(reading: Reading, reply: &Reply, budget: Budget) -> Result<Self> {
        let Reading { puzzle, wanted, .. } = reading;
        let mut search = Search::new(puzzle, budget);
        let optimum =
            if reply.schedules.is_empty() { None } else { within_limits(search.optimum())?.flatten() };
        let mut replays: Vec<_> =
            reply.schedules.iter().map(|found| replay::judge(puzzle, found, optimum)).collect();
        let judged: Vec<_> =
            replays.iter().map(|replay| replay.as_ref().ok().map(|&(listed, _)| listed)).collect();
        let is_prose = reply.read.form == Form::Prose;
        let claim = match wanted {
            _ if !is_prose => Ok(reply.stated.map(|total| Claim { total, line: reply.read.lines[0] })),
            Wanted::Total => decide::total(puzzle, reply),
            Wanted::Schedule => {
                // Past the search limit, nothing shows that there is no schedule.
                let is_possible = optimum.is_none_or(|best| puzzle.in_time(puzzle.to_time(best)));
                Offers { puzzle, reply, judged: &judged, is_possible }.decide()
            }
        };
        let read = |lines| Some(if is_prose { Passage { lines, ..reply.read } } else { reply.read });
        let judgement = match (claim, replays.pop().filter(|_| wanted == Wanted::Schedule)) {
            (Err(why), _) => Self::open(puzzle, Verdict::Undecided, why, budget)?,
            (Ok(Some(claim)), _) => {
                Self { read: read([claim.line; 2]), ..Self::of_claim(puzzle, claim.total, budget)? }
            }
            (Ok(None), Some(Ok((listed, judgement)))) => {
                let losses = replay::losses(puzzle, &judgement, search, budget)?;
                Self { losses, read: read(listed.lines), ..judgement }
            }
            (Ok(None), Some(Err(error))) => Self::unreadable(puzzle, &error, budget)?,
            (Ok(None), None) => {
                Self::unreadable(puzzle, reply.stray.as_ref().unwrap_or(&wanted.missing()), budget)?
            }
        };
        let claimed = match wanted {
            Wanted::Total => judgement.total,
            Wanted::Schedule => decide::claimed(puzzle, reply, judgement.total),
        };
        Ok(Self { schedules: judged.into_iter().flatten().collect(), claimed, ..judgement })
    }

    fn unreadable(puzzle: &Puzzle, error: &Error, budget: Budget) -> Result<Self> {
        let open = Self::open(puzzle, Verdict::Unreadable, error.to_string(), budget)?;
        Ok(Self { remedy: error.remedies().first().cloned(), ..open })
    }

    fn open(puzzle: &Puzzle, verdict: Verdict, why: String, budget: Budget) -> Result<Self> {
        // Nobody should wait for a long search only to hear of a typing slip.
        let quick = budget.search_moves(budget.moves.min(QUICK_SEARCH));
        let optimum = within_limits(puzzle.optimum(quick))?.flatten();
        Ok(Self { optimum, reason: Some(why.into()), ..Self::bare(verdict) })
    }

    /// Judges the claim that the least time is `total`, or with `None` that no schedule is in time.
    fn of_claim(puzzle: &Puzzle, total: Option<Time>, budget: Budget) -> Result<Self> {
        let optimum = puzzle.optimum(budget)?;
        let if_impossible = if total.is_some() { Verdict::WrongTotal } else { Verdict::RightlyImpossible };
        let says = |lead: &str, best| Some(format!("{lead} {}", puzzle.duration(best)).into());
        let (verdict, reason) = match (optimum, total) {
            (None, _) => (if_impossible, Some(Obstacle::reason(puzzle, budget)?)),
            (Some(best), _) if !puzzle.in_time(best) => {
                (if_impossible, late(puzzle, "the fastest plan", best))
            }
            (Some(best), None) => (Verdict::WronglyImpossible, says("it can be done in", best)),
            (Some(best), Some(total)) if total == best => (Verdict::RightTotal, None),
            (Some(best), Some(_)) => (Verdict::WrongTotal, says("the fastest plan takes", best)),
        };
        Ok(Self { total, optimum, reason, ..Self::bare(verdict) })
    }

    /// Whether `schedules` has any but the answer, and so says more than the verdict does.
    pub fn has_other_schedules(&self) -> bool {
        self.schedules.len() > usize::from(self.schedule.is_some())
    }

    /// Whether a schedule was wanted, and the answer is one for [`Grader::total_only`].
    pub fn is_only_a_total(&self) -> bool {
        self.remedy == Some(Remedy::TotalOnly)
    }

    /// 1 for a right answer, the optimum over the total for a slower one, 0 for a wrong one, and `None` for [`Verdict::Legal`].
    pub fn score(&self) -> Option<f64> {
        match (self.verdict, self.optimum.zip(self.total)) {
            // Rounding must never make a slower answer look perfect.
            (Verdict::Slower, Some((optimum, total))) => {
                Some((optimum.to_f64() / total.to_f64()).min(1f64.next_down()))
            }
            (verdict, _) => verdict.is_correct().map(f64::from),
        }
    }
}

const QUICK_SEARCH: u64 = 10_000_000;

/// The reason that a `schedule` with this total is not in time.
fn late(puzzle: &Puzzle, schedule: &str, total: Time) -> Option<Reason> {
    let [total, limit] = [total, puzzle.limit()?].map(|time| puzzle.duration(time));
    Some(format!("{schedule} takes {total}, and the limit is {limit}").into())
}

/// Turns a refusal for size into `None`.
fn within_limits<T>(result: Result<T>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) => Ok(None),
        result => result.map(Some),
    }
}
