//! One way of reading and judging many answers.

use serde_bytes::ByteBuf;

use super::answer::{Reading, Wanted};
use super::{Judgement, Notation};
use crate::{Budget, Puzzle, Result};

/// How answers are read and judged. The default takes a schedule in any one notation.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Grader {
    notation: Notation,
    total_only: bool,
    thinking: bool,
    numbered: bool,
}

impl Grader {
    /// Sets how an answer may be written.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Sets whether an answer is only a total, such as `17` or `\boxed{17}`, or else says "impossible".
    ///
    /// The right total is the optimum. If that is past the puzzle's limit, only "impossible" is right.
    pub fn total_only(self, total_only: bool) -> Self {
        Self { total_only, ..self }
    }

    /// Sets whether a reply starts inside its thinking, so that it has no answer until that ends.
    pub fn thinking(self, thinking: bool) -> Self {
        Self { thinking, ..self }
    }

    /// Sets whether a number is someone's place in the puzzle, counting from 1, and not their time.
    pub fn numbered(self, numbered: bool) -> Self {
        Self { numbered, ..self }
    }

    /// Judges `answer`, or its last `<answer>` block if it has one. A model's thinking never counts.
    ///
    /// # Errors
    ///
    /// If the answer is past a size limit, or gives a total or "impossible" for a puzzle past the search limit, or the
    /// budget's watcher stops it. An answer that is wrong or unreadable gets a verdict, and is no error.
    pub fn judge(self, puzzle: &Puzzle, answer: &str, budget: Budget) -> Result<Judgement> {
        let reopened = self.thinking.then(|| format!("<think>{answer}"));
        Judgement::of(self.reading(puzzle), reopened.as_deref().unwrap_or(answer), budget)
    }

    /// The same, but a text that is only a total, such as `17`, is judged as one.
    ///
    /// # Errors
    ///
    /// As for [`Grader::judge`].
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
    ///
    /// # Errors
    ///
    /// As for [`Grader::judge`].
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
