//! One way of reading and judging many answers.

use serde_bytes::ByteBuf;

use super::answer::{Reading, Wanted};
use super::{Judgement, Notation};
use crate::{Budget, Puzzle, Result};

/// How answers are read and judged. The default takes a schedule in any one notation.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Grader {
    /// How they may be written.
    pub notation: Notation,
    /// Whether an answer is only a total, and no schedule.
    pub total_only: bool,
    /// Whether a reply starts inside its thinking, so that it has no answer until that ends.
    pub thinking: bool,
    /// Whether a number is someone's place in the puzzle, counting from 1, and not their time.
    pub numbered: bool,
}

impl Grader {
    /// Judges a text, as [`Judgement::new`] or [`Judgement::of_total`] does.
    pub fn judge(self, puzzle: &Puzzle, answer: &str, budget: Budget) -> Result<Judgement> {
        let reopened = self.thinking.then(|| format!("<think>{answer}"));
        Judgement::of(self.reading(puzzle), reopened.as_deref().unwrap_or(answer), budget)
    }

    /// The same, but a text that is only a total, such as `17`, is judged as one.
    pub fn judge_or_total(self, puzzle: &Puzzle, answer: &str, budget: Budget) -> Result<Judgement> {
        let judgement = self.judge(puzzle, answer, budget)?;
        if judgement.is_only_a_total() {
            Self { total_only: true, ..self }.judge(puzzle, answer, budget)
        } else {
            Ok(judgement)
        }
    }

    pub(super) fn reading(self, puzzle: &Puzzle) -> Reading<'_> {
        let wanted = if self.total_only { Wanted::Total } else { Wanted::Schedule };
        Reading { puzzle, notation: self.notation, wanted, is_numbered: self.numbered }
    }

    /// Judges an answer given as a JSON value: a text, an array of groups, a solution, or a total.
    pub fn judge_json(self, puzzle: &Puzzle, json: &str, budget: Budget) -> Result<Judgement> {
        match json.bytes().next() {
            // A model's text may be cut off inside a character, which is no reason to refuse it.
            Some(b'"') => {
                let bytes = serde_json::from_str(json).unwrap_or_else(|_| ByteBuf::from(json));
                self.judge(puzzle, &String::from_utf8_lossy(&bytes), budget)
            }
            Some(b'{') => Self { thinking: false, ..self }.judge(puzzle, json, budget),
            _ => Self { notation: Notation::Strict, thinking: false, ..self }.judge(puzzle, json, budget),
        }
    }
}
