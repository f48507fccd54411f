//! Gathers a reply's steps into schedules.
//!
//! The layout cuts them into runs, and a run joins the one before if its people stand where that left them. Only the
//! banks count here, never the clock or the house rules, so a reply is not read in its own favour.

use rustc_hash::FxHashSet;

use super::steps::Step;
use crate::check::answer::grammar::Crossing;
use crate::check::answer::mentions::{Mention, WrittenSchedule};
use crate::check::answer::tokens::Fault;
use crate::check::answer::transcript::Transcript;
use crate::pattern::pattern;
use crate::{Bank, Puzzle};

/// A run of steps, and where it leaves people.
#[derive(Clone, Default)]
pub(super) struct Draft<'s, 'a> {
    /// Never empty, once it is gathered.
    pub(super) steps: Vec<&'s Step<'a>>,
    /// A step just before it that may be of its other half, and one just after it.
    pub(super) neighbours: [Option<&'s Step<'a>>; 2],
    /// How many steps at the start are by people who stand by the torch.
    fitting: usize,
    moved: FxHashSet<Mention>,
    /// How many are not on their goal bank.
    astray: i64,
}

impl<'s, 'a> Draft<'s, 'a> {
    pub(super) fn last(&self) -> &'s Step<'a> {
        self.steps[self.steps.len() - 1]
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = &'s Vec<Mention>> {
        self.steps.iter().map(|step| &step.group)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.fitting == self.steps.len() && self.astray == 0 && self.fitting > 0
    }

    /// Whether a step other than a return has an arrow or a verb, so that bare names stand out.
    pub(super) fn has_marks(&self) -> bool {
        self.steps.iter().any(|step| step.crossing.is_marked && !step.crossing.is_guess && !step.is_back())
    }

    pub(super) fn with(mut self, puzzle: &Puzzle, steps: impl IntoIterator<Item = &'s Step<'a>>) -> Self {
        for step in steps {
            let from =
                if self.steps.len().is_multiple_of(2) { puzzle.torch() } else { puzzle.torch().opposite() };
            let person =
                |mention: &Mention| if let Mention::Person(person) = *mention { Some(person) } else { None };
            let is_here = |one: &Mention| {
                person(one).is_none_or(|person| (puzzle.start(person) == from) != self.moved.contains(one))
            };
            if self.fitting == self.steps.len() && !self.is_whole() && step.group.iter().all(is_here) {
                self.fitting += 1;
                for one in &step.group {
                    let goal = person(one).map_or(Bank::Far, |person| puzzle.goal(person));
                    self.astray += if goal == from { 1 } else { -1 };
                    if !self.moved.remove(one) {
                        self.moved.insert(*one);
                    }
                }
            }
            self.steps.push(step);
        }
        self
    }

    /// Whether all of `steps` could follow. It takes no longer than they are long.
    fn could_go_on(&self, puzzle: &Puzzle, steps: &[&'s Step<'a>]) -> bool {
        let people = steps.iter().flat_map(|step| &step.group);
        let moved = people.filter(|one| self.moved.contains(one)).copied().collect();
        let fitting = self.steps.len() % 2;
        let trial = Self { steps: self.steps[..fitting].to_vec(), fitting, moved, ..*self }
            .with(puzzle, steps.iter().copied());
        self.fitting == self.steps.len() && !self.is_whole() && trial.fitting == trial.steps.len()
    }

    /// Whether it is meant as a schedule, and is not a list of people or talk of the `previous` one's crossings.
    fn is_schedule(&self, previous: Option<&Self>) -> bool {
        let (first, firm) = (self.steps[0], self.steps.iter().filter(|step| !step.crossing.is_guess).count());
        let is_repeat = previous.is_some_and(|previous| {
            self.groups().all(|group| previous.groups().take(200).any(|other| other == group))
        });
        let is_list = self.steps.iter().all(|step| step.group.len() <= 1 && !step.is_back());
        let is_answer = pattern!(r"(?i)answer\W*(is\W*)?:|\[\s*\[").is_match(first.spot.text);
        let is_set_out = first.spot.is_listed() && firm >= 2 && (self.fitting >= 2 || previous.is_none());
        match self.is_whole() {
            // "Ann, Bob and Cy must cross a bridge" only sets the puzzle.
            true if self.steps.len() > 1 || is_answer => true,
            true => {
                first.crossing.is_marked
                    && (first.spot.is_listed() && firm == 1
                        || pattern!("together|at once|same time|in one|single").is_match(first.spot.text))
            }
            false => !is_list && (is_answer || is_set_out || firm >= 3 && !is_repeat),
        }
    }

    pub(super) fn written(&self, puzzle: &Puzzle) -> Result<WrittenSchedule, Fault<'a>> {
        let mut transcript = Transcript::new(puzzle);
        for Step { crossing, .. } in &self.steps {
            // Bare names among marked steps are only a doubt here, and an arrow to a duration is never a direction.
            let direction = crossing.direction.filter(|_| !crossing.has_timed_arrow);
            transcript.add(&Crossing { direction, is_marked: true, ..crossing.clone() })?;
        }
        transcript.finish().map_err(|error| (error, self.steps[0].spot.text))
    }
}

pub(super) fn schedules<'s, 'a>(puzzle: &Puzzle, steps: &'s [Step<'a>]) -> Vec<Draft<'s, 'a>> {
    let astray = puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person)).count() as i64;
    let (empty, mut runs) = (Draft { astray, ..Draft::default() }, Vec::<Draft>::new());
    for step in steps {
        let run = runs.pop_if(|run| !starts_run(run, step)).unwrap_or_else(|| empty.clone());
        runs.push(run.with(puzzle, [step]));
    }
    let mut drafts: Vec<Draft> = Vec::new();
    for mut run in runs {
        // Notes, bare names and a lead-in such as "A should carry the torch" are steps, unless the run is whole only without them.
        let (first, has_marks) = (run.steps[0], run.has_marks());
        let is_firm = |step: &&Step| {
            !step.could_be_note && (step.crossing.is_marked || !has_marks || step.spot.item.is_some())
        };
        let lead_in = usize::from(first.crossing.is_guess && first.group.len() == 1);
        let firm = empty.clone().with(puzzle, run.steps[lead_in..].iter().copied().filter(is_firm));
        let goes_on = |draft: &Draft| {
            let numbers = draft.last().spot.item.zip(first.spot.item);
            numbers.is_some_and(|(last, next)| next.0.checked_sub(last.0) == Some(1)) && !draft.is_whole()
                || draft.last().spot.is_listed() == first.spot.is_listed()
                    && draft.could_go_on(puzzle, &run.steps)
        };
        // A little talk may stand between the two.
        let mut open = (0..drafts.len()).rev().take(2).take_while(|&at| !drafts[at].is_whole());
        if run.is_whole() || firm.is_whole() {
            drafts.push(if run.is_whole() { run } else { firm });
        } else if let Some(at) = open.find(|&at| goes_on(&drafts[at])) {
            let draft = drafts.remove(at);
            drafts.push(Draft { neighbours: [draft.neighbours[0], None], ..draft }.with(puzzle, run.steps));
        } else {
            let is_near = |before: &&mut Draft| before.last().spot.line + 3 >= first.spot.line;
            if let Some(before) = drafts.last_mut().filter(|before| !before.is_whole()).filter(is_near) {
                let is_fresh = first.spot.item.is_some_and(|(number, _)| number <= 1)
                    || first.spot.is_listed() && run.fitting > 1;
                let could_follow = before.could_go_on(puzzle, &run.steps[..run.steps.len().min(3)]);
                let are_plain = !first.spot.is_listed() && !before.last().spot.is_listed();
                before.neighbours[1] = Some(first).filter(|_| could_follow || are_plain);
                run.neighbours[0] = Some(before.last()).filter(|_| could_follow || !is_fresh);
            }
            drafts.push(run);
        }
    }
    drafts.into_iter().fold(Vec::new(), |mut kept, draft| {
        kept.extend(draft.is_schedule(kept.last()).then_some(draft));
        kept
    })
}

fn starts_run(run: &Draft, step: &Step) -> bool {
    let (last, next, starts_again) = (run.last().spot, step.spot, run.is_whole() && !step.is_back());
    match (last.item, next.item) {
        (Some(one), Some(other)) if one == other => starts_again,
        // Markdown allows every item to be numbered 1.
        (Some((one, line)), Some((other, next_line))) => {
            other <= one && (one, other, line + 1) != (1, 1, next_line)
        }
        (None, None) => {
            last.layout != next.layout
                || step.follows_gap
                || starts_again && (!next.is_listed() || next.text.contains(':'))
        }
        _ => true,
    }
}
