//! Sorts a reply into its drafts and the remarks between them.

use super::asides::without_asides;
use super::crossings::{Crossing, is_name, is_verb};
use super::cues::{Cue, Cues};
use super::draft::{Draft, Goal, Step};
use super::everyone::sends_everyone;
use super::gap::{Gap, Place, Role};
use super::line::{Line, Sentence};
use super::remark::Remark;
use crate::read::answer::mentions::MentionResolver;
use crate::read::answer::tokens::{Lexer, Token, fault};
use crate::read::answer::vocabulary::Word;
use crate::read::span_of;
use crate::{Direction, Puzzle};

pub(super) enum Part<'a> {
    Draft(Box<Draft<'a>>),
    Remark(Remark<'a>),
}

struct Outline<'p, 'a> {
    puzzle: &'p Puzzle,
    goal: &'p Goal,
    resolver: MentionResolver<'p>,
    parts: Vec<Part<'a>>,
    /// The draft that the next crossing may go on with.
    draft: Option<Draft<'a>>,
    gap: Gap<'a>,
    item: Option<Item<'a>>,
}

/// The numbered item that is being read, with the notes under it.
struct Item<'a> {
    number: u64,
    has_crossing: bool,
    /// Its text, if that has a verb of crossing.
    movement: Option<&'a str>,
}

pub(super) fn parts<'a>(puzzle: &Puzzle, goal: &Goal, text: &'a str) -> Vec<Part<'a>> {
    let (lexer, resolver) = (Lexer::new(puzzle), MentionResolver::new(puzzle));
    let mut outline =
        Outline { puzzle, goal, resolver, parts: Vec::new(), draft: None, gap: Gap::default(), item: None };
    let (mut table, mut follows_blank) = (None, false);
    for text in text.lines().flat_map(|line| line.split('\r')) {
        if !text.trim().is_empty() {
            let line = Line::new(text);
            outline.read_line(&line, line.sentences(&lexer, &mut table), follows_blank);
        }
        follows_blank = text.trim().is_empty();
        table = table.filter(|_| !follows_blank);
    }
    outline.close_item();
    outline.close_draft();
    outline.parts
}

impl<'a> Outline<'_, 'a> {
    fn read_line(&mut self, line: &Line<'a>, sentences: Vec<Sentence<'a>>, follows_blank: bool) {
        let has_crossing = sentences.iter().any(|sentence| !sentence.crossings.is_empty());
        let is_plain = !line.is_listed() && !line.is_indented;
        self.gap.has_line_break = true;
        match (line.number, &self.item) {
            (Some(number), _) => self.open_item(number, line.body),
            (None, Some(item)) if item.has_crossing => {
                let starts_paragraph = is_plain && (follows_blank || line.body.ends_with(':'));
                self.gap.has_ended |= line.is_heading || line.is_row || starts_paragraph;
            }
            (None, Some(_)) if line.is_heading => {
                self.close_item();
                (self.item, self.gap.has_ended) = (None, true);
            }
            // The crossing of a step may come in the paragraphs under its heading.
            (None, Some(_)) => {}
            (None, None) => {
                self.gap.has_ended |= line.is_heading || is_plain && (follows_blank || !has_crossing)
            }
        }
        if !has_crossing {
            let cues = Cues::of(line.text);
            self.gap.heads_stage = cues.has(Cue::Stage) && !cues.has(Cue::Plan);
        }
        sentences.into_iter().for_each(|sentence| self.read_sentence(line, sentence));
    }

    fn open_item(&mut self, number: u64, text: &'a str) {
        self.close_item();
        match self.item.as_ref().map(|item| item.number) {
            Some(last) if number.checked_sub(last) == Some(1) => {}
            // Markdown allows every item to be numbered 1.
            Some(1) if number == 1 && !self.gap.has_ended => {}
            Some(last) if number > last => self.gap.unread_step = Some(text),
            _ => self.gap.has_new_list = true,
        }
        self.item = Some(Item { number, has_crossing: false, movement: None });
    }

    fn close_item(&mut self) {
        if let Some(Item { has_crossing: false, movement: Some(text), .. }) = self.item
            && !self.gap.has_new_list
        {
            self.gap.unread_step.get_or_insert(text);
        }
    }

    fn read_sentence(&mut self, line: &Line<'a>, sentence: Sentence<'a>) {
        let Sentence { text, tokens, crossings, is_notation } = sentence;
        let steps = self.steps(line, text, crossings, is_notation);
        let offset = |part: &str| span_of(text, part).start;
        let outside = without_asides(&tokens);
        let token_at = |at: usize| outside.partition_point(|token| offset(token.text) < at);
        // A lone number may be a person, but its sentence is still a remark.
        let stated =
            if steps.len() > 1 || steps.iter().any(|step| step.crossing.marked) { &steps[..] } else { &[] };
        let start = stated.first().map_or(text.len(), |first| offset(first.crossing.text));
        let end = stated
            .last()
            .map(|last| offset(last.crossing.people.last().map_or(last.crossing.text, |person| person.text)));

        let mut lead = Remark::new(self.puzzle, &text[..start], &outside[..token_at(start)]);
        lead.is_listed = line.is_listed() || line.is_indented;
        let has_return = tokens.iter().any(is_return);
        let has_verb = has_return || tokens.iter().any(is_verb);
        if steps.is_empty() {
            lead.is_unread = line.number.is_some() && has_verb || text.replace(' ', "").contains("[[");
            if has_verb && self.item.is_none() && self.gap.remarks.len() <= 1 {
                self.gap.unread_step.get_or_insert(text);
            }
        }
        if let Some(item) = &mut self.item
            && (has_verb || line.number.is_some() && tokens.iter().any(is_name))
        {
            item.movement.get_or_insert(text);
        }
        self.gap.cues |= lead.cues;
        self.gap.has_colon = lead.text.trim_end_matches([' ', '*', '(', '[', '"']).ends_with(':');
        if !lead.text.trim().is_empty() {
            self.gap.remarks.push(lead);
        }

        let has_unread_return = has_return && !steps.iter().any(|step| step.crossing.is_back());
        steps.into_iter().for_each(|step| self.add(step, line, is_notation));
        if let Some(draft) = self.draft.as_mut().filter(|_| is_notation && text.contains("[[")) {
            draft.is_strict = true;
        }
        // "She then takes Cy" is a crossing too, and without it the rest would be another schedule.
        let is_unnamed = matches!(outside.first().map(|token| token.text), Some("He" | "She"))
            && outside.iter().take(4).any(|token| token.is(Word::Takes) || token.is(Word::With))
            && outside.iter().take(5).any(is_name);
        if let Some(draft) = self.draft.as_mut().filter(|draft| is_unnamed && !draft.is_set_out) {
            draft.suspect(text);
        }
        if has_unread_return {
            self.gap.unread_return = Some(text);
        }
        if self.place() == Place::SameItem
            && (!has_return || line.number.is_some())
            && Cues::of(text).has(Cue::Needless)
        {
            self.gap.withdrawal = Some(text);
        }
        let Some(end) = end else { return };
        let tail = &outside[token_at(end)..];
        if tail.windows(2).any(|pair| offset(pair[0].text) > end && is_name(&pair[0]) && pair[1].is_mark()) {
            self.gap.unread_step = Some(&text[end..]);
        }
        if !line.is_listed() {
            self.gap.remarks.push(Remark::new(self.puzzle, &text[end..], tail));
        }
    }

    /// The steps that a sentence takes.
    fn steps(
        &mut self,
        line: &Line,
        text: &'a str,
        crossings: Vec<Crossing<'a>>,
        is_notation: bool,
    ) -> Vec<Step<'a>> {
        if crossings.is_empty() && self.place() != Place::SameItem {
            return sends_everyone(self.puzzle, text)
                .map(|is_firm| Step::everyone(text, is_firm))
                .into_iter()
                .collect();
        }
        let steps: Option<Vec<_>> = crossings.into_iter().map(|crossing| self.step(crossing)).collect();
        // "A, B, C and D must cross a bridge" only states the puzzle.
        let is_statement = |steps: &Vec<Step>| {
            matches!(&steps[..], [only] if only.group.len() == self.puzzle.len().max(3))
                && !is_notation
                && line.number.is_none()
                && !Cues::of(text).has(Cue::Together)
        };
        steps.filter(|steps| !is_statement(steps)).unwrap_or_default()
    }

    /// The crossing as a step, unless its numbers are nobody's times, or are a sum, or a note such as "1 min → 11 min".
    fn step(&mut self, crossing: Crossing<'a>) -> Option<Step<'a>> {
        let mut group = crossing
            .people
            .iter()
            .map(|token| self.resolver.mention(token).ok())
            .collect::<Option<Vec<_>>>()?;
        group.sort_unstable();
        let is_sum = !crossing.marked
            && crossing.people.iter().all(Token::is_number)
            && group.len() > self.puzzle.seats();
        let is_duration = crossing.timed_arrow && crossing.people.iter().any(Token::has_spaced_unit);
        (!is_sum && !is_duration).then_some(Step { crossing, group, is_tentative: false })
    }

    fn place(&self) -> Place {
        match &self.item {
            _ if self.gap.has_new_list => Place::Further,
            Some(item) if !item.has_crossing => Place::NextItem,
            _ if self.gap.has_ended => Place::Further,
            Some(_) => Place::SameItem,
            None => Place::SameBlock,
        }
    }

    fn add(&mut self, step: Step<'a>, line: &Line<'a>, is_notation: bool) {
        let place = self.place();
        if place == Place::Further && !self.gap.has_new_list {
            self.item = None;
        }
        if let Some(draft) = &mut self.draft {
            match self.gap.role(self.goal, draft, &step, place, line) {
                Role::Note => return,
                Role::NewDraft => self.close_draft(),
                Role::Next => self
                    .gap
                    .skipped(draft.last(), &step, place)
                    .into_iter()
                    .for_each(|text| draft.suspect(text)),
            }
        }
        let draft = self.draft.get_or_insert_with(|| {
            self.parts.extend(self.gap.remarks.drain(..).map(Part::Remark));
            let is_late_start =
                step.crossing.direction.is_some_and(|way| way != Direction::leaving(self.puzzle.torch()));
            let doubt = (is_late_start && line.number.is_none_or(|number| number > 1))
                .then(|| fault(line.body, "starts in the middle of a schedule"));
            Draft::new(doubt)
        });
        draft.is_set_out |= line.is_listed() || is_notation && !step.is_everyone() || self.item.is_some();

        draft.push(self.puzzle, self.goal, step);
        self.item.iter_mut().for_each(|item| item.has_crossing = true);
        self.gap = Gap::default();
    }

    fn close_draft(&mut self) {
        if let Some(mut draft) = self.draft.take() {
            // A step that cannot be read may be the rest of it.
            if let Some(text) = self.gap.unread_step.filter(|_| !draft.is_finished(self.goal)) {
                draft.suspect(text);
            }
            if let Some(text) = self.gap.withdrawal.filter(|_| draft.steps.len() > 1) {
                draft
                    .doubt
                    .get_or_insert_with(|| fault(text, "leaves it unclear whether the last step is taken"));
            }
            self.parts.push(Part::Draft(Box::new(draft)));
        }
        self.parts.extend(self.gap.remarks.drain(..).map(Part::Remark));
    }
}

fn is_return(token: &Token) -> bool {
    token.word().and_then(Word::direction) == Some(Direction::Back)
}
