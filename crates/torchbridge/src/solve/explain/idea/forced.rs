//! Who must wait and why, where there is no naive plan.

use super::{Teller, distinct, opening, waits};
use crate::puzzle::Breach;
use crate::{PersonId, Puzzle, Rule};

impl Teller<'_> {
    pub(super) fn forced(&self) -> Vec<String> {
        let puzzle = self.puzzle;
        let circles = circles(puzzle);
        let cut_off = waits(self.best).filter_map(|wait| {
            let has_crossed = |circle: &&Vec<_>| wait.after.iter().any(|person| circle.contains(person));
            circles.iter().find(has_crossed).filter(|circle| !circle.contains(&wait.waiter))
        });
        let mut sentences = match cut_off.min_by_key(|circle| circle.len()) {
            Some(circle) => self.cut_off(circle),
            None => vec![self.needs_company()],
        };
        let waiters = puzzle.walkers(&distinct(waits(self.best).map(|wait| wait.waiter)));
        sentences.push("So someone has to go over first, and wait on the far bank to bring it back.".into());
        sentences.push(format!(
            "It is best to leave that to {waiters}, which gets everyone across in {}.",
            self.spell(self.best.ticks())
        ));
        sentences
    }

    /// Why nobody can escort the last of a `circle`.
    fn cut_off(&self, circle: &[PersonId]) -> Vec<String> {
        let puzzle = self.puzzle;
        let mut outsiders = puzzle.people().filter(|one| puzzle.carries_torch(*one) && !circle.contains(one));
        let is_by_weight = outsiders.all(|outsider| {
            circle.iter().all(|&one| matches!(between(puzzle, one, outsider), Some(Breach::TooHeavy(_))))
        });
        let cannot = match (is_by_weight, circle.len()) {
            (true, 1) => "is too heavy to",
            (true, _) => "are too heavy to",
            (false, _) => "may not",
        };
        let all_carry = puzzle.people().all(|person| puzzle.carries_torch(person));
        let others = if all_carry { "anyone else" } else { "anyone else who can carry the torch" };
        let who = puzzle.walkers(circle);
        let last = if circle.len() == 1 { who.clone() } else { "the last of them".into() };
        vec![
            opening(&format!("{who} {cannot} cross with {others}.")),
            format!("Once {last} is over, there is no escort to bring the torch straight back."),
        ]
    }

    /// Under a least group or trust, a part of a legal group may not be legal.
    fn needs_company(&self) -> String {
        let rule = match self.puzzle.rules().iter().any(|rule| matches!(rule, Rule::Trusts(_))) {
            _ if self.puzzle.min_group() > 1 => {
                format!("Every crossing needs at least {} people", self.puzzle.min_group())
            }
            true => "Some people cross only with someone they trust".into(),
            false => "Some people may not cross together".into(),
        };
        format!(
            "{rule}, and under these rules those who have just crossed cannot always bring the torch back."
        )
    }
}

/// What keeps two people out of every group together.
fn between(puzzle: &Puzzle, one: PersonId, other: PersonId) -> Option<Breach> {
    puzzle.breach(&[one.min(other), one.max(other)]).filter(|breach| breach.forbids_larger_groups())
}

/// Those who can carry the torch, in sets such that nobody may cross with anyone of another set.
fn circles(puzzle: &Puzzle) -> Vec<Vec<PersonId>> {
    let mut circles: Vec<Vec<PersonId>> = Vec::new();
    for person in puzzle.people().filter(|&person| puzzle.carries_torch(person)) {
        let is_joined =
            |circle: &mut Vec<_>| circle.iter().any(|&one| between(puzzle, one, person).is_none());
        let joined = circles.extract_if(.., is_joined).flatten().chain([person]).collect();
        circles.push(joined);
    }
    circles
}
