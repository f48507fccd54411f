//! The verdict on an answer that someone wrote.

use serde::{Deserialize, Serialize};
use torchbridge::check::{Grader, Loss, Marks, Notation};
use torchbridge::error::Remedy;
use torchbridge::report::csv;
use torchbridge::report::text::{grounds, tally};
use torchbridge::{Budget, Puzzle, read};

use super::watch::{Crossing, crossings};
use super::{MOST_PEOPLE, TimeText, View, check_people};
use crate::refusal::{Cause, Refusal};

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

/// A file with a class's answers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    puzzle: Box<serde_json::value::RawValue>,
    bytes: Vec<u8>,
    total_only: bool,
    /// The column to mark, counting from 0, if the teacher chose one.
    #[serde(default)]
    column: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarksData {
    headings: Vec<String>,
    /// Null until the teacher chooses a column, if none could be taken unasked.
    marked: Option<Marked>,
    /// Why none could.
    doubt: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Marked {
    column: usize,
    rows: Vec<MarkedRow>,
    tally: String,
    csv: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkedRow {
    who: String,
    verdict: String,
    grounds: String,
    /// What the pupil wrote, if it got no verdict.
    unread: Option<String>,
}

/// The marks that the command gives for the same file.
pub fn marks(class: &Class, budget: Budget) -> View<MarksData> {
    let puzzle = read::json(class.puzzle.get())?;
    let answers = read::answers(&class.bytes[..]).map_err(Refusal::with_place)?;
    let headings = answers.headings.clone();
    match grader(class.total_only).mark(&puzzle, &answers, class.column, budget) {
        Err(error) if error.remedies().contains(&Remedy::Column) => {
            Ok(MarksData { headings, marked: None, doubt: Some(error.message().into()) })
        }
        marks => Ok(MarksData { headings, marked: Some(marked(&puzzle, &marks?)?), doubt: None }),
    }
}

fn marked(puzzle: &Puzzle, marks: &Marks) -> View<Marked> {
    let pupils = marks.answers.writers(marks.column).zip(&marks.judgements).zip(marks.unread());
    let rows = pupils.map(|((who, one), unread)| MarkedRow {
        who,
        verdict: one.verdict.to_string(),
        grounds: grounds(puzzle, one),
        unread: unread.map(Into::into),
    });
    let mut file = Vec::from(csv::BYTE_ORDER_MARK);
    csv::marks(&mut file, puzzle, marks).map_err(|error| Refusal::new(Cause::Internal, error.to_string()))?;
    let csv = String::from_utf8_lossy(&file).into();
    Ok(Marked { column: marks.column, rows: rows.collect(), tally: tally(&marks.judgements), csv })
}

fn grader(total_only: bool) -> Grader {
    Grader::default().notation(Notation::Prose).total_only(total_only)
}
