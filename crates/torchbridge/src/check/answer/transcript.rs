//! Gathers the crossings of a written schedule, and refuses those that make sense alone but not together.

use super::grammar::Crossing;
use super::mentions::{Mention, MentionResolver, WrittenSchedule};
use super::tokens::{Fault, Token, fault};
use super::vocabulary::Word;
use crate::{Direction, Error, Puzzle, Result};

pub(super) struct Transcript<'p, 'a> {
    resolver: MentionResolver<'p>,
    /// The first crossing that is only people, with no arrow or verb.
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
            unmarked: None,
            marks_all: false,
            all_arrows_are_timed: true,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.resolver.len() == 0
    }

    pub(super) fn add(&mut self, crossing: &Crossing<'a>) -> Result<(), Fault<'a>> {
        let (puzzle, Crossing { people, direction, is_marked, .. }) = (self.resolver.puzzle, crossing);
        self.resolver.check_room(people.len()).map_err(|error| (error, people[0].text))?;
        self.marks_all |= *is_marked && *direction != Some(Direction::Back);
        self.all_arrows_are_timed &= crossing.has_timed_arrow;
        self.unmarked = self.unmarked.or(Some(people[0].text).filter(|_| !is_marked));
        // Among marked crossings, bare people are as likely a heading, a sum or who is left.
        if let Some(unmarked) = self.unmarked.filter(|_| self.marks_all) {
            let problem = "may not be a crossing: the others have an arrow or a verb, and it has none";
            return Err(fault(unmarked, problem));
        }
        // A label such as `1A` goes with times.
        let named = |token: &Token| match token.word {
            Word::Name(person) if !token.text.starts_with(char::is_numeric) => Some(person),
            _ => None,
        };
        let has_name = people.iter().any(|token| named(token).is_some());
        let has_letter = people.iter().filter_map(named).any(|person| puzzle.given_name(person).is_none());
        let mut group = Vec::new();
        for token in people {
            let blame = |error: Error| (Error::invalid(error.message()), token.text);
            let mention = self.resolver.mention(token).map_err(blame)?;
            // Beside names, a number is a person only if that person has no name to go by.
            let is_nameless =
                matches!(mention, Mention::Person(person) if puzzle.given_name(person).is_none());
            if token.is_number() && (has_letter || has_name && !is_nameless)
                || token.has_spaced_unit() && !is_marked
            {
                let problem = "could be a person or a duration: use names, and an arrow or a verb";
                return Err(fault(token.text, problem));
            }
            group.push(mention);
        }
        let mut group = self.resolver.cross(*direction, &group).to_vec();
        group.sort_unstable();
        let has_repeat = group.windows(2).any(|pair| pair[0] == pair[1]);
        if group.len() > puzzle.seats() && (crossing.is_timed && !is_marked || has_repeat) {
            let problem = "starts a sum, or several crossings run together: put `;` between crossings";
            return Err(fault(people[0].text, problem));
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<WrittenSchedule> {
        let mut schedule = self.resolver.finish()?;
        if self.all_arrows_are_timed {
            schedule.forget_arrows();
        }
        Ok(schedule)
    }
}
