//! Gathers the statements of a written answer, and refuses those that make sense alone but not together.

use super::Answer;
use super::grammar::{Clause, Statement};
use super::mentions::{Mention, MentionResolver, TOO_LONG};
use super::tokens::{Fault, Kind, Token, fault};
use crate::words::commas;
use crate::{Direction, Error, Limit, PersonId, Puzzle, Result, limits};

pub(super) struct Transcript<'p, 'a> {
    resolver: MentionResolver<'p>,
    group: Vec<Mention>,
    lines: usize,
    /// Where it says "impossible".
    claim: Option<&'a str>,
    /// The first crossing that is only people, with no arrow, sign or verb.
    unmarked: Option<&'a str>,
    /// Whether a crossing other than a return has one.
    marks_all: bool,
    /// Whether every crossing is like `(1) -> 1`. Crossings alternate, so such arrows are no directions.
    all_arrows_are_timed: bool,
}

impl<'p, 'a> Transcript<'p, 'a> {
    pub(super) fn new(puzzle: &'p Puzzle) -> Self {
        Self {
            resolver: MentionResolver::new(puzzle),
            group: Vec::new(),
            lines: 0,
            claim: None,
            unmarked: None,
            marks_all: false,
            all_arrows_are_timed: true,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.resolver.len() == 0 && self.claim.is_none()
    }

    pub(super) fn count_line(&mut self) -> Result<()> {
        self.lines += 1;
        if self.lines <= limits::MENTIONS {
            return Ok(());
        }
        let message = format!("the schedule has more than {} lines", commas(limits::MENTIONS));
        Err(Error::too_large(Limit::Input, message).with_help(TOO_LONG))
    }

    pub(super) fn add(&mut self, statement: Statement<'_, 'a>) -> Result<(), Fault<'a>> {
        match statement {
            Statement::Impossible(claim) => self.claim = Some(claim),
            Statement::Crossing(clause) => self.cross(&clause)?,
        }
        match (self.claim, self.unmarked) {
            (Some(claim), _) if self.resolver.len() > 0 => {
                Err(fault(claim, "comes with a schedule: give one or the other"))
            }
            // Among marked crossings, bare people are as likely a heading, a sum or who is left.
            (_, Some(unmarked)) if self.marks_all => Err(fault(
                unmarked,
                "may not be a crossing: the others have an arrow or a verb, and it has none",
            )),
            _ => Ok(()),
        }
    }

    fn cross(&mut self, clause: &Clause<'_, 'a>) -> Result<(), Fault<'a>> {
        let (puzzle, first) = (self.resolver.puzzle, clause.people[0].text);
        self.resolver.check_room(clause.people.len()).map_err(|error| (error, first))?;
        self.marks_all |= clause.marked && clause.direction != Some(Direction::Back);
        self.all_arrows_are_timed &= clause.timed_arrow;
        if !clause.marked {
            self.unmarked.get_or_insert(first);
            if let Some(duration) = clause.people.iter().find(|token| token.has_spaced_unit()) {
                return Err(fault(duration.text, "could be a person or a duration: add an arrow or a verb"));
            }
        }
        let names = clause.people.iter().filter_map(named);
        let has_name = names.clone().next().is_some();
        let has_letter = names.clone().any(|person| puzzle.given_name(person).is_none());
        self.group.clear();
        for token in clause.people {
            let mention = self
                .resolver
                .mention(token)
                .map_err(|error| (Error::invalid(error.message()), token.text))?;
            // Beside names, a number is a person only if that person has no name to go by.
            let is_nameless =
                matches!(mention, Mention::Person(person) if puzzle.given_name(person).is_none());
            if token.is_number() && (has_letter || has_name && !is_nameless) {
                return Err(fault(
                    token.text,
                    "could be a person or a duration: use names or times, not both",
                ));
            }
            self.group.push(mention);
        }
        let people = self.resolver.cross(clause.direction, &self.group);
        if people.len() > puzzle.seats() && (clause.timed && !clause.marked || has_repeat(people)) {
            return Err(fault(
                first,
                "starts a sum, or several crossings run together: put `;` between crossings",
            ));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Answer> {
        if self.claim.is_some() {
            return Ok(Answer::Impossible);
        }
        let mut schedule = self.resolver.finish()?;
        if self.all_arrows_are_timed {
            schedule.forget_arrows();
        }
        Ok(Answer::Schedule(schedule))
    }
}

fn named(token: &Token) -> Option<PersonId> {
    if let Kind::Name(person) = token.kind { Some(person) } else { None }
}

fn has_repeat(people: &[PersonId]) -> bool {
    let mut people = people.to_vec();
    people.sort_unstable();
    people.windows(2).any(|pair| pair[0] == pair[1])
}
