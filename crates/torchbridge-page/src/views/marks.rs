//! The marks of a class, for one puzzle or for a lesson.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use torchbridge::check::Marks;
use torchbridge::error::Remedy;
use torchbridge::report::{csv, text};
use torchbridge::{Budget, Puzzle, read};

use super::View;
use super::check::grader;
use crate::refusal::{Cause, Refusal};

/// A file with a class's answers, to one `puzzle` or to several `puzzles`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    puzzle: Option<Box<RawValue>>,
    #[serde(default)]
    puzzles: Vec<Box<RawValue>>,
    bytes: Vec<u8>,
    total_only: bool,
    /// The column for each puzzle, counting from 0, if the teacher chose them.
    #[serde(default)]
    columns: Vec<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarksData {
    headings: Vec<String>,
    /// Why the teacher must choose the columns. Nothing is marked until then.
    doubt: Option<String>,
    /// The column that was marked for each puzzle.
    columns: Vec<usize>,
    /// Every answer, pupil by pupil.
    rows: Vec<MarkedAnswer>,
    /// How many had each verdict or, for several puzzles, which was hardest.
    tally: String,
    /// How many had each verdict, for each puzzle.
    tallies: Vec<String>,
    csv: String,
}

/// Who wrote it, its verdict, the grounds, the verdict in words, and what was written if that got no verdict.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MarkedAnswer(String, String, String, &'static str, Option<String>);

/// The marks that the command gives for the same file.
pub fn marks(class: &Class, budget: Budget) -> View<MarksData> {
    let puzzles = class.puzzle.iter().chain(&class.puzzles).map(|puzzle| read::json(puzzle.get()));
    let puzzles = puzzles.collect::<Result<Vec<Puzzle>, _>>()?;
    if puzzles.is_empty() {
        return Err(Refusal::new(Cause::Invalid, "there is no `puzzle`"));
    }
    let answers = read::answers(&class.bytes[..]).map_err(Refusal::with_place)?;
    let unmarked = MarksData { headings: answers.headings.clone(), ..MarksData::default() };
    let set = match grader(class.total_only).mark(&puzzles, &answers, &class.columns, budget) {
        Err(error) if error.remedies().contains(&Remedy::Column) => {
            return Ok(MarksData { doubt: Some(error.message().into()), ..unmarked });
        }
        set => set?,
    };
    let mut file = Vec::from(csv::BYTE_ORDER_MARK);
    csv::marks(&mut file, &set)?;
    let columns: Vec<_> = set.iter().map(|marks| marks.column).collect();
    let tallies: Vec<_> = set.iter().map(|marks| text::tally_in_words(&marks.judgements)).collect();
    Ok(MarksData {
        rows: rows(answers.writers(&columns), &set),
        columns,
        tally: if let [only] = &tallies[..] { only.clone() } else { text::hardest(&set) },
        tallies,
        csv: String::from_utf8_lossy(&file).into(),
        ..unmarked
    })
}

fn rows(pupils: impl Iterator<Item = String>, set: &[Marks]) -> Vec<MarkedAnswer> {
    let unread: Vec<Vec<_>> = set.iter().map(|marks| marks.unread().collect()).collect();
    let mut rows = Vec::new();
    for (row, who) in pupils.enumerate() {
        for (marks, unread) in set.iter().zip(&unread) {
            let one = &marks.judgements[row];
            let grounds = text::grounds(&marks.puzzle, one);
            let is_blank = marks.answers.rows[row].cells[marks.column].is_empty();
            let words = if is_blank { "no answer" } else { one.verdict.in_words() };
            rows.push(MarkedAnswer(
                who.clone(),
                one.verdict.to_string(),
                grounds,
                words,
                unread[row].map(Into::into),
            ));
        }
    }
    rows
}
