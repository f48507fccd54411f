//! Answers from text: a schedule in any of the usual notations, a total, or the claim that there is none.
//!
//! | From | To | Module |
//! | --- | --- | --- |
//! | A reply | The text outside its thinking, or its `<answer>` block | `tags` |
//! | Text | Lines, without their bullets and numbers | `line`, `table` |
//! | A line | Tokens | `lexer`, `vocabulary`, `roles` |
//! | Tokens | Sentences, and their steps | `grammar`, `sentence`, `step` |
//! | Steps | Schedules | `notation` if the text is all steps, and otherwise `prose` |
//! | Text | Its totals, and its "impossible" | `statement` |

#[cfg(feature = "report")]
pub(crate) mod called;
mod grammar;
mod json;
mod lexer;
mod line;
pub(crate) mod mentions;
mod notation;
mod prose;
mod roles;
mod sentence;
pub(super) mod statement;
mod step;
mod table;
mod tags;
mod text;
mod tokens;
mod transcript;
mod vocabulary;
mod walk;

use std::ops::Range;

use lexer::Lexer;
use mentions::WrittenSchedule;
use statement::Statement;
use text::Text;
use tokens::Fault;

use super::{Form, Notation, Passage};
use crate::error::Remedy;
use crate::text::line_ends;
use crate::{Error, ErrorKind, Puzzle, Result, Time};

/// How an answer is to be read.
#[derive(Clone, Copy)]
pub(super) struct Reading<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) notation: Notation,
    pub(super) wanted: Wanted,
    pub(super) is_numbered: bool,
}

/// What an answer is meant to give, unless it says "impossible".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Schedule,
    Total,
}

impl Wanted {
    pub(super) fn missing(self) -> Error {
        let what = if self == Self::Total { "concludes with no total" } else { "has no plan" };
        Error::invalid(format!("the text {what}, and does not plainly say that it is impossible"))
    }
}

/// All that a text offers.
pub(super) struct Reply {
    pub(super) read: Passage,
    /// The total, or with `None` "impossible", if that is the whole text.
    pub(super) stated: Option<Option<Time>>,
    /// Each different schedule, in the order of their last appearances.
    pub(super) schedules: Vec<Found>,
    pub(super) statements: Vec<Statement>,
    /// What to blame if there is no answer at all.
    pub(super) stray: Option<Error>,
}

/// One schedule in a text.
pub(super) struct Found {
    pub(super) lines: [usize; 2],
    /// The bytes from its first step to its last.
    pub(super) span: Range<usize>,
    /// Its crossings, or the step among them that could not be read.
    pub(super) written: Result<WrittenSchedule>,
    /// Why it is not to be judged if it fails, since it may have been misread.
    pub(super) doubt: Option<Error>,
    /// Whether it is only "everyone crosses together".
    pub(super) is_everyone: bool,
}

impl Found {
    fn new(lines: [usize; 2], written: WrittenSchedule) -> Self {
        Self { lines, span: 0..0, written: Ok(written), doubt: None, is_everyone: false }
    }
}

impl Reply {
    fn new(form: Form, lines: [usize; 2]) -> Self {
        let read = Passage { form, lines };
        Self { read, stated: None, schedules: Vec::new(), statements: Vec::new(), stray: None }
    }

    /// A text that is only a total, or with `None` only "impossible".
    fn stating(form: Form, lines: [usize; 2], total: Option<Time>) -> Self {
        Self { stated: Some(total), ..Self::new(form, lines) }
    }
}

impl Reading<'_> {
    /// Reads the last `<answer>` block outside any thinking, or else all the text outside it.
    pub(super) fn read(self, reply: &str) -> Result<Reply> {
        // Names can hold tags too, so JSON is taken whole.
        if self.wanted == Wanted::Schedule
            && let Some(read) = json::read(self, reply, || Text::part_of(reply, reply).lines())?
        {
            return Ok(read);
        }
        let all = tags::without_thinking(self.puzzle, reply)?;
        let last_block = tags::last_block(self.puzzle, &all)?;
        let block = last_block.unwrap_or(&all);
        let inner = if self.notation == Notation::Strict { block } else { without_fence(block.trim()) };
        let text = Text::part_of(&all, inner);
        let mut read = match self.whole(&text) {
            Err(error) if error.kind() != ErrorKind::Invalid => return Err(error),
            Err(error) if self.notation == Notation::Prose => self.prose(&text, error)?,
            Err(error) if last_block.is_none() && self.notation == Notation::Any => {
                return Err(error.with_remedy(Remedy::Prose));
            }
            Ok(whole) if self.notation == Notation::Prose => self.unless_several(&text, whole),
            whole => whole?,
        };
        if read.read.form == Form::Strict && inner.trim() != block.trim() {
            read.read.form = Form::Notation;
        }
        Ok(read)
    }

    fn lexer(&self) -> Lexer<'_> {
        Lexer::new(self.puzzle, self.is_numbered)
    }

    /// Reads a text that is no notation, for the reason in `error`.
    fn prose(self, text: &Text, error: Error) -> Result<Reply> {
        let mut reply = prose::read(&self.lexer(), text)?;
        // One sentence may be a notation with a slip in it. In a longer text, the first odd word says nothing.
        let slip = (reply.statements.len() <= 1).then_some(error);
        reply.stray = slip.or(reply.stray).filter(|_| self.wanted == Wanted::Schedule);
        Ok(reply)
    }

    /// Two schedules in a row are not one that goes on after its finish, and a doubtful line may be only talk.
    fn unless_several(self, text: &Text, whole: Reply) -> Reply {
        /// A longer text was written by a program, as one schedule.
        const TYPED_BYTES: usize = 1 << 16;
        let is_typed = text.all.len() < TYPED_BYTES && !text.all.contains(lexer::COLUMN_RULE);
        let [one] = &whole.schedules[..] else { return whole };
        if !is_typed || whole.read.form != Form::Notation || one.span.is_empty() {
            return whole;
        }
        let is_better = |prose: &Reply| match &prose.schedules[..] {
            [only] => {
                one.doubt.is_some() && only.span != one.span && only.written.is_ok() && only.doubt.is_none()
            }
            several => several.last().is_some_and(|last| last.written.is_ok() && last.doubt.is_none()),
        };
        prose::read(&self.lexer(), text).ok().filter(is_better).unwrap_or(whole)
    }

    /// Reads `text` as one answer, with no other words.
    fn whole(self, text: &Text) -> Result<Reply> {
        if text.all.trim().trim_matches('"').eq_ignore_ascii_case("impossible") {
            return Ok(Reply::stating(Form::Strict, text.lines(), None));
        }
        match self.wanted {
            Wanted::Schedule => self.whole_schedule(text),
            Wanted::Total => self.whole_total(text),
        }
    }

    fn whole_schedule(self, text: &Text) -> Result<Reply> {
        let as_json = json::read(self, text.all, || text.lines());
        if let Some(reply) = as_json.map_err(|error| error.starting_at(text.first_line))? {
            return Ok(reply);
        }
        if self.notation == Notation::Strict {
            let form =
                r#"a JSON array of groups, such as [["A","B"],["A"],["A","C"]], or the word impossible"#;
            return Err(refusal(text, &format!("the strict form is {form}")));
        }
        let Some(found) = notation::read(&self.lexer(), text)? else {
            return Ok(Reply::stating(Form::Notation, text.lines(), None));
        };
        let has_numbers = text.all.contains(|c: char| c.is_ascii_digit());
        let statements =
            if has_numbers { statement::read(text, std::slice::from_ref(&found.span)) } else { Vec::new() };
        Ok(Reply { statements, schedules: vec![found], ..Reply::new(Form::Notation, text.lines()) })
    }

    fn whole_total(self, text: &Text) -> Result<Reply> {
        /// No total needs more bytes than this, so a long schedule is not read as one.
        const LONGEST_TOTAL: usize = 10_000;
        if let Ok(total) = text.all.parse() {
            return Ok(Reply::stating(Form::Strict, text.lines(), Some(total)));
        }
        if self.notation == Notation::Strict || text.all.len() > LONGEST_TOTAL {
            return Err(refusal(text, "the strict form of a total is a number, or the word impossible"));
        }
        if let Some(total) = statement::total::alone(self.puzzle, text.all) {
            return Ok(Reply::stating(Form::Notation, text.lines(), Some(total)));
        }
        let impossible = self.whole_schedule(text).ok().filter(|reply| reply.stated.is_some());
        impossible.ok_or_else(|| {
            refusal(text, "this is not only a total, such as 17 or 17 minutes, or the word impossible")
        })
    }
}

fn refusal(text: &Text, message: &str) -> Error {
    text.place(Fault { error: Error::invalid(message), text: text.all.trim() })
}

fn without_fence(text: &str) -> &str {
    let Some(inner) = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")) else { return text };
    let first = line_ends(inner).next().filter(|&end| line::is_frame(&text[.."```".len() + end]));
    inner[first.unwrap_or(0)..].trim()
}
