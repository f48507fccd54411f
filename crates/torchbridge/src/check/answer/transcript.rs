//! Gathers the steps of one schedule, and notes what makes sense alone but not together.

use super::lexer::Lexer;
use super::mentions::{Mention, MentionResolver, WrittenSchedule};
use super::step::Step;
use super::tokens::{Fault, Token};
use super::vocabulary::Word;
use super::walk::{Progress, Walk};
use crate::{Error, PersonId, Result};

pub(super) struct Transcript<'l, 'a> {
    lexer: &'l Lexer<'l>,
    resolver: MentionResolver<'l>,
    walk: Walk<'l>,
    opening: Option<Opening<'l, 'a>>,
    /// Whether the last step shared its sentence with one before it.
    follows_row: bool,
    /// The first words that may have been misread.
    doubt: Option<Fault<'a>>,
    /// The first step that is only people, with no arrow or verb.
    unmarked: Option<&'a str>,
    /// Whether a step other than a return has one.
    marks_trips: bool,
    /// The first number that stands for someone.
    number: Option<&'a str>,
    has_names: bool,
    /// The first step that says "everyone".
    everyone: Option<&'a str>,
    /// Whether every step is like `(1) -> 1`. Crossings alternate, so such arrows are no directions.
    all_arrows_are_timed: bool,
}

/// The first step, which may be a title, a name or the idea of the plan.
struct Opening<'l, 'a> {
    text: &'a str,
    is_only_a_name: bool,
    /// The other steps alone, if they are in other sentences and cannot follow it.
    rest: Option<Walk<'l>>,
}

impl<'a> Opening<'_, 'a> {
    fn doubt(&self) -> Option<Fault<'a>> {
        let is_apart = self.rest.as_ref().is_some_and(|rest| self.is_only_a_name || rest.progress.is_whole());
        is_apart.then(|| Fault::new(self.text, "may be a heading, and no crossing"))
    }
}

impl<'l, 'a> Transcript<'l, 'a> {
    pub(super) fn new(lexer: &'l Lexer) -> Self {
        Self {
            lexer,
            resolver: MentionResolver::new(lexer.puzzle),
            walk: Walk::new(lexer.puzzle),
            opening: None,
            follows_row: false,
            doubt: None,
            unmarked: None,
            marks_trips: false,
            number: None,
            has_names: false,
            everyone: None,
            all_arrows_are_timed: true,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.resolver.len()
    }

    pub(super) fn doubt(&mut self, fault: impl FnOnce() -> Fault<'a>) {
        self.doubt.get_or_insert_with(fault);
    }

    pub(super) fn progress(&self) -> Progress {
        self.walk.progress
    }

    pub(super) fn add(&mut self, step: &Step<'a>) -> Result<(), Fault<'a>> {
        self.resolver.check_room(step.people.len()).map_err(|error| Fault { error, text: step.text })?;
        let partner = step.people.iter().find(|token| token.is_plain_name());
        let mentions =
            step.people.iter().map(|token| self.mention(token, partner)).collect::<Result<Vec<_>, _>>()?;
        self.marks_trips |= step.is_marked && !step.goes_back();
        self.unmarked = self.unmarked.or((!step.is_marked).then_some(step.text));
        self.everyone = self.everyone.or(step.is_everyone.then_some(step.text));
        self.all_arrows_are_timed &= step.has_timed_arrow;
        if let Some(text) = step.doubt {
            self.doubt(|| Fault::unclear(text));
        }
        if has_repeat(&mentions) && (mentions.len() > 2 || step.people[0].is_number()) {
            self.doubt(|| {
                Fault::new(step.text, "may be several crossings run together: put `;` between them")
            });
        }
        let group = self.resolver.cross(step.direction, &mentions).to_vec();
        self.follow(step, &group);
        Ok(())
    }

    /// Walks a step, and doubts the first that cannot be walked if it may mean something else.
    fn follow(&mut self, step: &Step<'a>, group: &[PersonId]) {
        let direction = step.direction.filter(|_| !step.has_timed_arrow);
        let before = self.walk.progress;
        // "Ann and Bob go back" may mean that they go again, and "Ann goes over" that she crosses.
        if !before.is_stuck
            && step.is_worded
            && self.walk.is_only_misdirected(group, direction)
            && before.astray > 0
        {
            self.doubt(|| Fault::unclear(step.text));
        }
        // A true crossing after the finish is a return, or one more in a row of groups.
        let is_set_apart = step.opens_sentence && (step.is_marked || self.follows_row);
        if before.is_whole()
            && is_set_apart
            && step.is_worded
            && !step.goes_back()
            && self.walk.is_return_next()
        {
            self.doubt(|| Fault::new(step.text, "comes after the finish, and may be only a remark"));
        }
        self.follows_row = !step.opens_sentence;
        self.walk.cross(group, direction);
        if self.len() == 1 {
            self.opening =
                Some(Opening { text: step.text, is_only_a_name: step.is_one_person_alone(), rest: None });
        } else if let Some(opening) = &mut self.opening
            && self.walk.progress.walked <= 1
            && (opening.rest.is_some() || step.opens_sentence)
        {
            opening.rest.get_or_insert_with(|| Walk::new(self.lexer.puzzle)).cross(group, direction);
        }
    }

    /// Who `token` stands for, in a group with a `partner` who goes by name, or with none.
    fn mention(&mut self, token: &Token<'a>, partner: Option<&Token>) -> Result<Mention, Fault<'a>> {
        if let Word::Name(person) = token.word {
            self.has_names |= token.is_plain_name();
            return Ok(Mention::Person(person));
        }
        let mention = token
            .time()
            .map_err(|error| Error::invalid(error.message()))
            .and_then(|time| self.resolver.by_number(token.digits(), time, self.lexer.is_numbered))
            .map_err(|error| Fault { error, text: token.text })?;
        // Beside names, a number is a person only if that person has no name to go by.
        let is_nameless =
            matches!(mention, Mention::Person(one) if self.lexer.puzzle.given_name(one).is_none());
        if partner.is_some_and(|partner| !is_nameless || self.lexer.is_letter(partner)) {
            return Err(person_or_duration(token.text));
        }
        self.number = self.number.or(Some(token.text));
        Ok(mention)
    }

    /// The schedule, and why it is not to be judged if it fails.
    pub(super) fn finish(self) -> Result<(WrittenSchedule, Option<Fault<'a>>)> {
        // Among marked steps, bare people are as likely a heading, a sum or who is left.
        let unmarked = self.unmarked.filter(|_| self.marks_trips).map(|text| {
            Fault::new(text, "may not be a crossing: the others have an arrow or a verb, and it has none")
        });
        // Names and times go together only where some people have a name, and some have none.
        let puzzle = self.lexer.puzzle;
        let is_all_one_way = || [0, puzzle.len()].contains(&puzzle.names().all_given().count());
        let number = self.number.filter(|_| self.has_names && is_all_one_way()).map(person_or_duration);
        let everyone = self.everyone.filter(|_| self.len() > 1).map(Fault::unclear);
        let opening = self.opening.as_ref().and_then(Opening::doubt);
        let mut schedule = self.resolver.finish()?;
        if self.all_arrows_are_timed {
            schedule.forget_arrows();
        }
        Ok((schedule, self.doubt.or(unmarked).or(number).or(everyone).or(opening)))
    }
}

fn person_or_duration(number: &str) -> Fault<'_> {
    Fault::new(number, "could be a person or a duration: use names, and an arrow or a verb")
}

fn has_repeat(group: &[Mention]) -> bool {
    let mut people: Vec<_> = group.iter().filter(|one| matches!(one, Mention::Person(_))).collect();
    people.sort_unstable();
    people.windows(2).any(|pair| pair[0] == pair[1])
}
