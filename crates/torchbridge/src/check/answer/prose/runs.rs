//! Gathers steps into runs: a list, or sentences in a row. What stands between steps is passed over, or spoils them.

use rustc_hash::FxHashSet;

use super::items::{Item, Mark};
use crate::check::answer::lexer::Lexer;
use crate::check::answer::sentence::{Kind, Likeness, Sentence, Unread};
use crate::check::answer::step::Step;
use crate::check::answer::tokens::{Fault, Token};
use crate::check::answer::vocabulary::Word;

/// So many crossings in one place are a plan of their own. Fewer may be only talk of a plan.
pub(super) const PLAN: usize = 3;

/// Steps that the layout keeps together.
#[derive(Debug, Default)]
pub(super) struct Run<'i, 'a> {
    pub(super) steps: Vec<&'i Step<'a>>,
    /// How many more crossings it seems to have, which could not be read.
    pub(super) unread: usize,
    /// From its first step, read or not, to its last.
    pub(super) ends: Option<[&'a str; 2]>,
    pub(super) is_list: bool,
    pub(super) parting: Parting,
    /// What keeps it from going on from the run before.
    pub(super) obstacle: Option<Fault<'a>>,
    /// A step in it that could not be read.
    pub(super) fault: Option<Fault<'a>>,
    /// Words among its steps that may be one more.
    pub(super) doubt: Option<Fault<'a>>,
    /// Words after its steps that may be one more.
    pub(super) sequel: Option<Fault<'a>>,
}

/// What parts a run from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Parting {
    BlankLine,
    Talk,
    /// A list, a label or a paragraph, with which a new schedule may start even if the last is not finished.
    #[default]
    Fresh,
}

pub(super) fn gather<'i, 'a>(lexer: &Lexer, items: &'i [Item<'a>]) -> Vec<Run<'i, 'a>> {
    let mut runs = Runs { lexer, all: Vec::new(), since: SinceStep::default() };
    // The mark of the last item, if the next may follow it in a list.
    let mut list = None;
    for item in items {
        let is_plan = is_plan(item);
        runs.since.has_gap |= item.follows_gap;
        if !item.is_listed() {
            runs.since.is_fresh |= is_plan || list.is_some();
            runs.add_line(item);
        } else if is_plan {
            runs.start(Parting::Fresh);
            runs.add_item(item);
            runs.since.is_fresh = true;
        } else {
            if !list.is_some_and(|last| item.follows(last)) {
                runs.start_list(item);
            }
            runs.add_item(item);
        }
        list = (item.is_listed() && !is_plan).then_some(item.mark);
    }
    runs.all
}

fn is_plan(item: &Item) -> bool {
    let mut steps = item.steps();
    steps.next().is_some_and(|first| 1 + steps.filter(|step| !step.repeats(first)).count() >= PLAN)
        || item.lines.len() == 1 && item.steps().count() >= PLAN
}

struct Runs<'l, 'i, 'a> {
    lexer: &'l Lexer<'l>,
    all: Vec<Run<'i, 'a>>,
    since: SinceStep<'a>,
}

/// What has come since the last step.
#[derive(Default)]
struct SinceStep<'a> {
    has_gap: bool,
    has_talk: bool,
    is_fresh: bool,
    obstacle: Option<Fault<'a>>,
    doubt: Option<Fault<'a>>,
}

impl<'i, 'a> Runs<'_, 'i, 'a> {
    fn start(&mut self, parting: Parting) -> &mut Run<'i, 'a> {
        let since = std::mem::take(&mut self.since);
        // A list with no step in it is only more talk.
        let empty = self.all.pop_if(|last| last.ends.is_none());
        let obstacle = empty.and_then(|empty| empty.obstacle).or(since.obstacle);
        self.all.push_mut(Run { parting, obstacle, ..Run::default() })
    }

    fn last(&mut self) -> &mut Run<'i, 'a> {
        self.all.last_mut().expect("a run is started before anything is added to it")
    }

    /// Outside a list, a blank line or any talk ends a run.
    fn start_if_parted(&mut self) {
        let SinceStep { has_gap, has_talk, is_fresh, .. } = self.since;
        if is_fresh || has_gap && has_talk || self.all.is_empty() {
            self.start(Parting::Fresh);
        } else if has_talk {
            self.start(Parting::Talk);
        } else if has_gap {
            self.start(Parting::BlankLine);
        }
    }

    fn start_list(&mut self, first: &Item<'a>) {
        let run = self.start(Parting::Fresh);
        run.is_list = true;
        if let (Mark::Number(2..), Some(step)) = (first.mark, first.steps().next()) {
            run.doubt = Some(Fault::new(step.text, "has a number that is out of order"));
        }
    }

    /// Adds a line that is in no list.
    fn add_line(&mut self, line: &'i Item<'a>) {
        let sentences = &line.lines[0];
        for (at, sentence) in sentences.iter().enumerate() {
            let is_title = sentence.is_label && at + 1 == sentences.len();
            match &sentence.kind {
                Kind::Steps(steps) => {
                    self.since.is_fresh |= self.has_only_an_opening();
                    self.start_if_parted();
                    steps.iter().for_each(|step| self.add_step(step));
                    continue;
                }
                Kind::Unread(unread) if unread.is_doubtful() && !is_title || unread.crossings() >= PLAN => {
                    self.note_sequel(sentence, unread);
                    self.start_if_parted();
                    self.spoil(sentence, unread);
                }
                Kind::Unread(unread) => {
                    let last = People::of(self.all.last().and_then(|run| run.steps.last().copied()));
                    let is_obstacle = unread.likeness == Likeness::Vague || last.may_be_changed_by(unread);
                    self.pass_over(sentence, unread, is_obstacle && !is_title);
                }
                _ => self.note_remark(sentence),
            }
            self.since.is_fresh |= sentence.is_label;
        }
    }

    /// Whether all so far is one sentence such as "Ann carries the load". If it hid a crossing, the torch would be on
    /// the wrong bank for a whole schedule to follow.
    fn has_only_an_opening(&self) -> bool {
        matches!(&self.all[..], [only] if only.steps.is_empty() && only.unread == 1)
    }

    fn add_item(&mut self, item: &'i Item<'a>) {
        let people = People::of(item.steps());
        let mut earlier = None;
        for (line, sentences) in item.lines.iter().enumerate() {
            let is_later_line = earlier.is_some() && line > 0;
            for sentence in sentences {
                match &sentence.kind {
                    Kind::Steps(steps) => earlier = self.add_listed_steps(steps, earlier, is_later_line),
                    Kind::Unread(unread) => {
                        self.add_listed_talk(sentence, unread, &people, sentences.len() == 1)
                    }
                    _ => self.note_remark(sentence),
                }
            }
        }
    }

    /// Adds the steps of a sentence that follows an `earlier` step of its item, or none. Gives the item's last step.
    fn add_listed_steps(
        &mut self,
        steps: &'i [Step<'a>],
        earlier: Option<&'i Step<'a>>,
        is_later_line: bool,
    ) -> Option<&'i Step<'a>> {
        // A heading and the text that repeats it count once.
        let is_repeat =
            earlier.is_some_and(|heading| steps[0].repeats(heading) || heading.repeats(&steps[0]));
        let new = &steps[usize::from(is_repeat)..];
        for step in new {
            // One of the two may be a heading that names an aim, or a note on what comes next.
            let run = self.last();
            if is_later_line || run.steps.last().is_some_and(|last| last.is_marked && step.repeats(last)) {
                run.doubt.get_or_insert_with(|| Fault::unclear(step.text));
            }
            self.add_step(step);
        }
        new.last().or(earlier)
    }

    /// Adds an unread sentence of the item in which these `people` cross.
    fn add_listed_talk(
        &mut self,
        sentence: &Sentence<'a>,
        unread: &Unread<'a>,
        people: &People,
        is_whole_line: bool,
    ) {
        // "Bring the torch back:" names the step, and "Without the torch:" changes it.
        let names_step = !people.may_be_changed_by(unread)
            || unread.likeness == Likeness::Vague && !people.lack_someone_in(unread);
        if sentence.is_label && !unread.is_doubtful() && (is_whole_line || names_step) {
            self.pass_over(sentence, unread, false);
        } else if people.is_empty() {
            self.add_stepless(sentence, unread);
        } else if unread.is_doubtful() && !self.since.has_talk {
            self.spoil(sentence, unread);
        } else {
            self.pass_over(sentence, unread, unread.is_doubtful() || people.may_be_changed_by(unread));
        }
    }

    /// A sentence of an item that has no step.
    fn add_stepless(&mut self, sentence: &Sentence<'a>, unread: &Unread<'a>) {
        let has_begun = self.last().ends.is_some();
        let is_summary = unread.has(Word::Everyone);
        match unread.likeness {
            Likeness::Doubtful => self.spoil(sentence, unread),
            Likeness::Vague if has_begun && !is_summary => self.spoil(sentence, unread),
            _ => {
                let fault = unread.fault(self.lexer, sentence.text);
                self.last().doubt.get_or_insert(fault);
                self.pass_over(sentence, unread, People::default().may_be_changed_by(unread));
            }
        }
    }

    fn add_step(&mut self, step: &'i Step<'a>) {
        let since = std::mem::take(&mut self.since);
        let run = self.last();
        if !run.steps.is_empty() {
            run.fault = run.fault.take().or(since.obstacle);
        }
        run.doubt = run.doubt.take().or(since.doubt);
        run.sequel = None;
        run.ends.get_or_insert([step.text; 2])[1] = step.text;
        run.steps.push(step);
    }

    /// Adds a step that could not be read.
    fn spoil(&mut self, sentence: &Sentence<'a>, unread: &Unread<'a>) {
        let lexer = self.lexer;
        self.since = SinceStep::default();
        let run = self.last();
        run.fault.get_or_insert_with(|| unread.fault(lexer, sentence.text));
        run.unread += unread.crossings().max(1);
        run.ends.get_or_insert([sentence.text; 2])[1] = sentence.text;
    }

    fn pass_over(&mut self, sentence: &Sentence<'a>, unread: &Unread<'a>, is_obstacle: bool) {
        let fault = || unread.fault(self.lexer, sentence.text);
        self.since.has_talk = true;
        if is_obstacle && unread.likeness != Likeness::Supposition {
            self.since.obstacle.get_or_insert_with(fault);
        }
        if unread.likeness != Likeness::Talk {
            self.since.doubt.get_or_insert_with(fault);
            self.note_sequel(sentence, unread);
        }
    }

    fn note_sequel(&mut self, sentence: &Sentence<'a>, unread: &Unread<'a>) {
        if let Some(run) = self.all.last_mut().filter(|_| !unread.has(Word::Everyone)) {
            run.sequel.get_or_insert_with(|| unread.fault(self.lexer, sentence.text));
        }
    }

    fn note_remark(&mut self, sentence: &Sentence<'a>) {
        if let Kind::Remark { is_unsure: true } = sentence.kind {
            self.since.doubt.get_or_insert_with(|| Fault::unclear(sentence.text));
            if let Some(run) = self.all.last_mut() {
                run.sequel.get_or_insert_with(|| Fault::unclear(sentence.text));
            }
        }
    }
}

/// Those who cross in a step, or in the steps of an item.
#[derive(Default)]
struct People<'i> {
    identities: FxHashSet<(Option<usize>, &'i str)>,
    go_by_number: bool,
}

impl<'i> People<'i> {
    fn of(steps: impl IntoIterator<Item = &'i Step<'i>>) -> Self {
        let identities: FxHashSet<_> =
            steps.into_iter().flat_map(|step| &step.people).map(Token::identity).collect();
        Self { go_by_number: identities.iter().any(|(person, _)| person.is_none()), identities }
    }

    fn is_empty(&self) -> bool {
        self.identities.is_empty()
    }

    /// Whether `talk` beside their step may change it: it speaks of someone else, of company or of the torch.
    fn may_be_changed_by(&self, talk: &Unread) -> bool {
        let is_torch = |token: &Token| token.is(Word::Torch) && !token.text.eq_ignore_ascii_case("it");
        let has_company = talk.has(Word::With) && talk.has(Word::Pronoun);
        self.lack_someone_in(talk) || has_company || talk.tokens.iter().any(is_torch)
    }

    fn lack_someone_in(&self, talk: &Unread) -> bool {
        let is_someone = |token: &&Token| token.is_name() || token.is_number() && self.go_by_number;
        talk.tokens.iter().filter(is_someone).any(|token| !self.identities.contains(&token.identity()))
    }
}
