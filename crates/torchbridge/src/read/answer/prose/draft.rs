//! One schedule in a reply, which may be its answer, a draft, or a few crossings that it talks about.

use rustc_hash::FxHashSet;

use super::crossings::Crossing;
use crate::puzzle::Ticks;
use crate::read::answer::Answer;
use crate::read::answer::grammar::{Clause, Statement};
use crate::read::answer::mentions::Mention;
use crate::read::answer::tokens::{Fault, Kind, Token, fault};
use crate::read::answer::transcript::Transcript;
use crate::{Bank, Puzzle};

/// A crossing, with its people in order so that it can be compared with others.
pub(super) struct Step<'a> {
    pub(super) crossing: Crossing<'a>,
    pub(super) group: Vec<Mention>,
    /// Whether the reply says only that it can be taken.
    pub(super) is_tentative: bool,
}

impl<'a> Step<'a> {
    /// Everyone crosses together, as `sentence` says.
    pub(super) fn everyone(sentence: &'a str, is_firm: bool) -> Self {
        let text = &sentence[sentence.len()..];
        let crossing =
            Crossing { people: Vec::new(), direction: None, marked: true, timed_arrow: false, text };
        Self { crossing, group: Vec::new(), is_tentative: !is_firm }
    }

    pub(super) fn is_everyone(&self) -> bool {
        self.group.is_empty()
    }
}

/// What it takes to finish a puzzle, as far as counting can tell.
pub(super) struct Goal {
    /// The different times of those who must cross.
    times: FxHashSet<u64>,
    /// How many more people must leave the torch's bank than come to it.
    leaving: i64,
    slowest: u64,
}

impl Goal {
    pub(super) fn slowest(&self) -> Ticks {
        self.slowest.into()
    }

    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let movers = puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person));
        let leaves = |start: Bank| if start == puzzle.torch() { 1 } else { -1 };
        Self {
            times: movers.clone().map(|person| puzzle.ticks(person)).collect(),
            slowest: movers.clone().map(|person| puzzle.ticks(person)).max().unwrap_or(0),
            leaving: movers.map(|person| leaves(puzzle.start(person))).sum(),
        }
    }
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    /// Never empty, once it is in an outline.
    pub(super) steps: Vec<Step<'a>>,
    /// Whether its steps are items of a list, rows of a table, or in a notation.
    pub(super) is_set_out: bool,
    /// Whether it is a JSON array of groups.
    pub(super) is_strict: bool,

    /// Why its steps may not be all that it says.
    pub(super) doubt: Option<Fault<'a>>,
    pub(super) ticks: Ticks,
    /// Whether a crossing other than a return has an arrow or a verb.
    pub(super) is_marked: bool,
    groups: FxHashSet<Vec<Mention>>,
    times: FxHashSet<u64>,
    left: i64,
    sends_everyone: bool,
}

impl<'a> Draft<'a> {
    pub(super) fn new(doubt: Option<Fault<'a>>) -> Self {
        Self { doubt, ..Self::default() }
    }

    pub(super) fn push(&mut self, puzzle: &Puzzle, goal: &Goal, step: Step<'a>) {
        let times = step.group.iter().map(|mention| mention.ticks(puzzle));
        self.ticks += Ticks::from(times.clone().max().unwrap_or(goal.slowest));
        self.times.extend(times.filter(|time| goal.times.contains(time)));
        self.left += step.group.len() as i64 * if self.steps.len().is_multiple_of(2) { 1 } else { -1 };
        self.sends_everyone |= step.is_everyone();
        self.is_marked |= step.crossing.marked && !step.crossing.is_back();
        self.groups.insert(step.group.clone());
        self.steps.push(step);
    }

    pub(super) fn last(&self) -> &Step<'a> {
        &self.steps[self.steps.len() - 1]
    }

    pub(super) fn is_tentative(&self) -> bool {
        self.last().is_tentative
    }

    pub(super) fn has_group(&self, group: &[Mention]) -> bool {
        self.groups.contains(group)
    }

    pub(super) fn names_everyone(&self, goal: &Goal) -> bool {
        self.sends_everyone || self.times.len() == goal.times.len()
    }

    /// Whether it has the look of a whole schedule. Only the referee says whether it is one.
    pub(super) fn is_finished(&self, goal: &Goal) -> bool {
        self.sends_everyone || self.names_everyone(goal) && self.left >= goal.leaving
    }

    /// Whether it could as well be a list of people, of pairs or of times.
    pub(super) fn is_mere_list(&self, puzzle: &Puzzle) -> bool {
        let is_lone = |step: &Step| step.group.len() == 1 && !step.crossing.is_back();
        puzzle.len() > 1 && self.steps.iter().all(is_lone)
    }

    /// Hands its crossings on as if they were the whole text.
    pub(super) fn read(&self, puzzle: &Puzzle) -> Result<Answer, Fault<'a>> {
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        let mut transcript = Transcript::new(puzzle);
        for Step { crossing, .. } in &self.steps {
            let everyone =
                puzzle.people().map(|person| Token { kind: Kind::Name(person), text: crossing.text });
            let people = if crossing.people.is_empty() { &everyone.collect() } else { &crossing.people };
            let Crossing { direction, marked, timed_arrow, .. } = *crossing;
            transcript.add(Statement::Crossing(Clause {
                people,
                direction,
                marked,
                timed: false,
                timed_arrow,
            }))?;
        }
        transcript.finish().map_err(|error| (error, self.steps[0].crossing.text))
    }

    /// Notes that `text` may hold a crossing of this draft which could not be read.
    pub(super) fn suspect(&mut self, text: &'a str) {
        self.doubt.get_or_insert_with(|| fault(text, "may be a crossing, but leaves it unclear who crosses"));
    }
}
