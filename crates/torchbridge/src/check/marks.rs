//! Marks a class: finds the columns of its answers, and judges each.

use super::answer::{Reading, Wanted};
use super::{Grader, Judgement, Verdict};
use crate::error::{Remedy, quoted};
use crate::read::{AnswerRow, Answers};
use crate::words::{and_list, counted};
use crate::{Budget, ErrorKind, Puzzle, Result};

/// The marks of a class for one puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks<'a> {
    /// The puzzle.
    pub puzzle: Puzzle,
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
    /// Marks a column of `answers` for each of `puzzles`, in order. A cell that is only a total is judged as one.
    ///
    /// `columns` count from 0. If it is empty, they are those that are headed `Answer`, `Your answer` or `Response`. If
    /// none is, they are those that hold a schedule, unless all their cells are alike, as a teacher's key's are.
    ///
    /// # Errors
    ///
    /// If there is not one column for each puzzle, or the budget's watcher stops it. A row that cannot be judged is
    /// `unreadable`.
    pub fn mark<'a>(
        self,
        puzzles: &[Puzzle],
        answers: &'a Answers,
        columns: &[usize],
        budget: Budget,
    ) -> Result<Vec<Marks<'a>>> {
        let columns = match columns {
            [] => self.answer_columns(puzzles, answers).map_err(|error| error.with_remedy(Remedy::Column))?,
            _ if columns.iter().any(|&column| column >= answers.headings.len()) => {
                return Err(answers.refusal("there is no such column"));
            }
            _ if columns.len() != puzzles.len() => {
                let given = counted(columns.len(), "column is", "columns are");
                return Err(answers.refusal(format!("{given} given for {}", count(puzzles))));
            }
            _ => columns.to_vec(),
        };
        let mark = |(puzzle, column): (&Puzzle, usize)| {
            let judgements = answers.rows.iter().map(|row| self.mark_row(puzzle, row, column, budget));
            Ok(Marks {
                puzzle: puzzle.clone(),
                answers,
                column,
                judgements: judgements.collect::<Result<_>>()?,
            })
        };
        puzzles.iter().zip(columns).map(mark).collect()
    }

    fn mark_row(self, puzzle: &Puzzle, row: &AnswerRow, column: usize, budget: Budget) -> Result<Judgement> {
        let unjudged = |why: String| Judgement::open(puzzle, Verdict::Unreadable, why, budget);
        if row.cells[column].is_empty() && !row.overflows {
            return unjudged("there is no answer".into());
        }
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

    fn answer_columns(self, puzzles: &[Puzzle], answers: &Answers) -> Result<Vec<usize>> {
        let mut columns = answers.headed_as_answers();
        let is_by_heading = !columns.is_empty();
        if !is_by_heading {
            let has_schedule = |&column: &usize| {
                answers.cells(column).any(|cell| puzzles.iter().any(|puzzle| self.has_schedule(puzzle, cell)))
            };
            // A class may not get as far as a set's last puzzles.
            let is_unreached = |column: &usize| puzzles.len() > 1 && answers.is_empty_under_a_puzzle(*column);
            columns = (0..answers.headings.len())
                .filter(|column| is_unreached(column) || has_schedule(column))
                .collect();
        }
        let headings = and_list(columns.iter().map(|&at| quoted(&answers.headings[at])));
        let problem = match columns.len() {
            0 => "no column is headed `Answer`, and none holds a plan".into(),
            found if found != puzzles.len() && puzzles.len() == 1 => {
                format!("{headings} could each hold the answers")
            }
            found if found != puzzles.len() => {
                let found = counted(found, "column", "columns");
                format!("the set has {}, and {found} could hold answers: {headings}", count(puzzles))
            }
            _ if !answers.are_numbered_in_turn(&columns) => {
                format!("{headings} are not numbered in the order that they stand")
            }
            _ if !is_by_heading && columns.iter().all(|&column| is_like_a_key(answers, column)) => {
                format!("every plan under {headings} is the same, so it may be the key")
            }
            _ => return Ok(columns),
        };
        Err(answers.refusal(problem))
    }

    /// One crossing is not enough, since a name or a score reads as one.
    fn has_schedule(self, puzzle: &Puzzle, cell: &str) -> bool {
        let reading = Reading { wanted: Wanted::Schedule, ..self.reading(puzzle) };
        let schedules = reading.read(cell).into_iter().flat_map(|reply| reply.schedules);
        schedules.filter_map(|found| found.written.ok()).any(|written| written.crossings().nth(1).is_some())
    }
}

fn count(puzzles: &[Puzzle]) -> String {
    counted(puzzles.len(), "puzzle", "puzzles")
}

fn is_like_a_key(answers: &Answers, column: usize) -> bool {
    let cells = answers.cells(column);
    answers.rows.len() > 1 && cells.clone().zip(cells.skip(1)).all(|(one, next)| one == next)
}
