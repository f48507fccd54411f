//! Joins runs of steps into attempts at the puzzle, and says which of them can be judged.
//!
//! A misreading hardly ever takes everyone over, so a whole schedule needs no other guard. A failing one cannot be told
//! from a misreading, so it is judged only if it is a list with a step in every item.

use super::runs::{PLAN, Parting, Run};
use crate::Error;
use crate::check::answer::lexer::Lexer;
use crate::check::answer::step::Step;
use crate::check::answer::tokens::Fault;
use crate::check::answer::transcript::Transcript;
use crate::check::answer::walk::Progress;
use crate::check::answer::{Found, Text};
use crate::words::{counted, people};

pub(super) struct Attempt<'r, 'a> {
    runs: Vec<&'r Run<'r, 'a>>,
    progress: Progress,
    /// Whether it only lists people, as in `Ann: 1 minute`.
    is_roll: bool,
}

pub(super) fn join<'r, 'a>(lexer: &Lexer, runs: &'r [Run<'r, 'a>]) -> Vec<Attempt<'r, 'a>> {
    let mut attempts: Vec<Attempt> = Vec::new();
    let mut transcript = Transcript::new(lexer);
    for run in runs.iter().filter(|run| run.ends.is_some()) {
        let progress = walk(&mut transcript, run);
        let is_roll = run.unread == 0 && run.steps.iter().all(|step| step.is_one_person_alone());
        if let Some(last) = attempts.last_mut().filter(|last| last.goes_on_with(run, progress)) {
            last.runs.push(run);
            last.progress = Progress { is_stuck: last.progress.is_stuck || progress.is_stuck, ..progress };
            last.is_roll &= is_roll;
        } else {
            transcript = Transcript::new(lexer);
            attempts.push(Attempt { runs: vec![run], progress: walk(&mut transcript, run), is_roll });
        }
    }
    attempts
}

impl<'r, 'a> Attempt<'r, 'a> {
    /// Whether `next` belongs to it, and would take it as far as `progress`.
    fn goes_on_with(&self, next: &Run, progress: Progress) -> bool {
        let Some(last) = self.runs.last() else { return false };
        match next.parting {
            _ if self.progress.is_stuck && self.is_roll => false,
            // Where blank lines part the steps, they end nothing.
            Parting::BlankLine if last.parting == Parting::BlankLine => true,
            _ if self.progress.is_whole() => false,
            Parting::Fresh => {
                last.fault.is_none()
                    && next.obstacle.is_none()
                    && !next.steps.is_empty()
                    && !progress.is_stuck
            }
            Parting::BlankLine | Parting::Talk => true,
        }
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &'r Step<'a>> {
        self.runs.iter().flat_map(|run| run.steps.iter().copied())
    }

    /// How many crossings it seems to have, read or not.
    pub(super) fn len(&self) -> usize {
        self.runs.iter().map(|run| run.steps.len() + run.unread).sum()
    }

    pub(super) fn ends(&self) -> [&'a str; 2] {
        let mut ends = self.runs.iter().filter_map(|run| run.ends).flatten();
        let first = ends.next().unwrap_or_default();
        [first, ends.next_back().unwrap_or(first)]
    }

    /// The first step in it that could not be read.
    pub(super) fn fault(&self) -> Option<&'r Fault<'a>> {
        let later = self.runs[1..].iter().flat_map(|run| [&run.obstacle, &run.fault]);
        [&self.runs[0].fault].into_iter().chain(later).flatten().next()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.progress.is_whole() && self.fault().is_none()
    }

    /// Whether it is more than talk of a crossing or two.
    pub(super) fn is_plan(&self) -> bool {
        self.is_whole() || self.len() >= PLAN && !self.is_roll
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.runs[..], [run] if run.is_list && run.steps.len() > 1) && !self.is_roll
    }

    /// Why it is not to be judged, though each of its steps was read.
    fn doubt(&self) -> Option<Fault<'a>> {
        let last = self.runs.last()?;
        let sequel = last.sequel.as_ref().filter(|_| !self.progress.is_stuck);
        let doubt = self.runs.iter().filter_map(|run| run.doubt.as_ref()).chain(sequel).next();
        match doubt {
            _ if self.progress.is_whole() => None,
            _ if self.is_list() => doubt.cloned(),
            _ => Some(self.how_far()),
        }
    }

    fn how_far(&self) -> Fault<'a> {
        let Progress { walked, astray, .. } = self.progress;
        let so_far = counted(walked, "crossing", "crossings");
        let (text, stop) = match self.steps().nth(walked) {
            Some(step) if walked == 0 => (step.text, "this cannot be the first crossing".into()),
            Some(step) => (step.text, format!("this cannot come after the {so_far} before it")),
            None => (self.ends()[1], format!("the steps stop after {so_far}, with {} to go", people(astray))),
        };
        Fault { error: Error::invalid(format!("{stop}; amid other text, only a whole plan is judged")), text }
    }

    pub(super) fn found(&self, lexer: &Lexer, text: &Text) -> Found {
        let mut transcript = Transcript::new(lexer);
        let added = self.steps().try_for_each(|step| transcript.add(step));
        let read = match self.fault().cloned().or(added.err()) {
            Some(fault) => Err(text.place(fault)),
            None => transcript.finish(),
        };
        let doubt = read.as_ref().ok().and_then(|(_, doubt)| doubt.clone());
        Found {
            lines: self.ends().map(|step| text.line_of(step)),
            span: text.span(self.ends()),
            doubt: self.doubt().or(doubt).map(|fault| text.place(fault)),
            written: read.map(|(written, _)| written),
            is_everyone: self.steps().all(|step| step.is_everyone),
        }
    }
}

/// Adds the steps of `run`, and gives how far they go.
fn walk<'a>(transcript: &mut Transcript<'_, 'a>, run: &Run<'_, 'a>) -> Progress {
    let is_read = run.steps.iter().all(|step| transcript.add(step).is_ok());
    let progress = transcript.progress();
    Progress { is_stuck: progress.is_stuck || !is_read, ..progress }
}
