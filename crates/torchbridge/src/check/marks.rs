//! Marks a class: finds the column of its answers, and judges each.

use super::answer::{Reading, Wanted};
use super::{Grader, Judgement, Verdict};
use crate::error::{Remedy, quoted};
use crate::read::{AnswerRow, Answers};
use crate::words::and_list;
use crate::{Budget, ErrorKind, Puzzle, Result};

/// The marks of a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks<'a> {
    /// The table that was marked.
    pub answers: &'a Answers,
    /// The column that was marked, counting from 0.
    pub column: usize,
    /// One for each row.
    pub judgements: Vec<Judgement>,
}

impl Marks<'_> {
    /// The heading of the column that was marked.
    pub fn heading(&self) -> &str {
        &self.answers.headings[self.column]
    }

    /// For each row that got no verdict, what the pupil wrote, to be marked by eye.
    pub fn unread(&self) -> impl Iterator<Item = Option<&str>> {
        let rows = self.answers.cells(self.column).zip(&self.judgements);
        rows.map(|(text, one)| {
            Some(text).filter(|_| {
                matches!(one.verdict, Verdict::Unreadable | Verdict::Undecided) && !text.is_empty()
            })
        })
    }
}

impl Grader {
    /// Marks a `column` of `answers`, counting from 0. A cell that is only a total is judged as one.
    ///
    /// With `None`, it is the one column that is headed `Answer`, `Your answer` or `Response`. If none is, it is the
    /// one that holds a schedule, unless all its cells are alike, as a teacher's key's are.
    ///
    /// # Errors
    ///
    /// If there is no such column, or the budget's watcher stops it. A row that cannot be judged is `unreadable`.
    pub fn mark<'a>(
        self,
        puzzle: &Puzzle,
        answers: &'a Answers,
        column: Option<usize>,
        budget: Budget,
    ) -> Result<Marks<'a>> {
        let column = match column {
            Some(column) if column < answers.headings.len() => column,
            Some(_) => return Err(answers.refusal("there is no such column")),
            None => self.answer_column(puzzle, answers).map_err(|error| error.with_remedy(Remedy::Column))?,
        };
        let judgements = answers.rows.iter().map(|row| self.mark_row(puzzle, row, column, budget));
        Ok(Marks { answers, column, judgements: judgements.collect::<Result<_>>()? })
    }

    fn mark_row(self, puzzle: &Puzzle, row: &AnswerRow, column: usize, budget: Budget) -> Result<Judgement> {
        let unjudged = |why: String| Judgement::open(puzzle, Verdict::Unreadable, why, budget);
        if row.overflows {
            return unjudged(
                "this row has more cells than there are headings, so its answer may be split".into(),
            );
        }
        match self.judge_or_total(puzzle, &row.cells[column], budget) {
            Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) => {
                unjudged(format!("it cannot be judged, as {}", error.message()))
            }
            judgement => judgement,
        }
    }

    fn answer_column(self, puzzle: &Puzzle, answers: &Answers) -> Result<usize> {
        let several = |columns: &[usize]| {
            let headings = and_list(columns.iter().map(|&at| quoted(&answers.headings[at])));
            answers.refusal(format!("{headings} could each hold the answers"))
        };
        match answers.headed_as_answers()[..] {
            [] => {}
            [only] => return Ok(only),
            ref columns => return Err(several(columns)),
        }
        let has_schedule =
            |&column: &usize| answers.cells(column).any(|cell| self.has_schedule(puzzle, cell));
        match (0..answers.headings.len()).filter(has_schedule).collect::<Vec<_>>()[..] {
            [] => Err(answers.refusal("no column is headed `Answer`, and none holds a schedule")),
            [only] if is_like_a_key(answers, only) => {
                let heading = quoted(&answers.headings[only]);
                Err(answers
                    .refusal(format!("every schedule under {heading} is the same, so it may be the key")))
            }
            [only] => Ok(only),
            ref columns => Err(several(columns)),
        }
    }

    /// One crossing is not enough, since a name or a score reads as one.
    fn has_schedule(self, puzzle: &Puzzle, cell: &str) -> bool {
        let reading = Reading { wanted: Wanted::Schedule, ..self.reading(puzzle) };
        let schedules = reading.read(cell).into_iter().flat_map(|reply| reply.schedules);
        schedules.filter_map(|found| found.written.ok()).any(|written| written.crossings().nth(1).is_some())
    }
}

fn is_like_a_key(answers: &Answers, column: usize) -> bool {
    let cells = answers.cells(column);
    answers.rows.len() > 1 && cells.clone().zip(cells.skip(1)).all(|(one, next)| one == next)
}
