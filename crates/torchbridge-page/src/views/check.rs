//! The verdict on an answer that someone wrote.

use serde::{Deserialize, Serialize};
use torchbridge::check::{Grader, Loss, Notation};
use torchbridge::report::text::grounds;
use torchbridge::{Budget, read};

use super::watch::{Crossing, crossings};
use super::{MOST_PEOPLE, TimeText, View, check_people};

/// What to check.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    puzzle: Box<serde_json::value::RawValue>,
    answer: String,
    /// Reads only the answer's total. A total that stands alone is read so anyway.
    #[serde(default)]
    total_only: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckData {
    /// As `check` names it, such as "over-limit".
    verdict: String,
    /// Null where the puzzle is too large to tell.
    correct: Option<bool>,
    /// Whether the answer works, even if something is faster.
    passes: bool,
    grounds: String,
    /// The first and last line that were read, counting from 1. Null if none could be.
    lines: Option<[usize; 2]>,
    /// Each different schedule in the text, unless its only one is the answer.
    schedules: Vec<Listed>,
    /// Up to any illegal one.
    crossings: Vec<Crossing>,
    /// By crossing. Null if the puzzle cannot be done, or is too large to search.
    losses: Option<Vec<Lost>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listed {
    lines: [usize; 2],
    verdict: String,
    /// Null if a crossing is illegal.
    total: Option<TimeText>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lost {
    time: TimeText,
    /// Who would have lost nothing, if this crossing lost something.
    better: Option<Vec<usize>>,
}

/// What was read, what it is worth, and where it lost time.
pub fn check(submission: &Submission, budget: Budget) -> View<CheckData> {
    let puzzle = read::json(submission.puzzle.get())?;
    check_people(&puzzle, MOST_PEOPLE, "the page")?;
    let judgement = grader(submission.total_only).judge_or_total(&puzzle, &submission.answer, budget)?;
    let lost = |loss: &Loss| Lost {
        time: loss.lost.into(),
        better: loss.better.map(|group| group.iter().map(|person| person.index()).collect()),
    };
    let schedules = judgement.schedules.iter().filter(|_| judgement.has_other_schedules()).map(|one| {
        Listed { lines: one.lines, verdict: one.verdict.to_string(), total: one.total.map(Into::into) }
    });
    Ok(CheckData {
        verdict: judgement.verdict.to_string(),
        correct: judgement.verdict.is_correct(),
        passes: judgement.verdict.passes(),
        grounds: grounds(&puzzle, &judgement),
        lines: judgement.read.map(|read| read.lines),
        schedules: schedules.collect(),
        crossings: judgement.schedule.as_ref().map(crossings).unwrap_or_default(),
        losses: judgement.losses.as_ref().map(|losses| losses.iter().map(lost).collect()),
    })
}

pub(super) fn grader(total_only: bool) -> Grader {
    Grader::default().notation(Notation::Prose).total_only(total_only)
}
