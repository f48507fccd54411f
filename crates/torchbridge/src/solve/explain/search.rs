//! The order in which a search settled positions.

use crate::solve::SearchStep;
use crate::{Bank, Position, Puzzle};

impl Puzzle {
    /// What the search does, and then a sentence for each step.
    pub(super) fn explain_search(&self, steps: &[SearchStep]) -> Vec<String> {
        let rule = steps.first().map(|first| match first.settled.estimate {
            None => "Of the positions that it has reached, Dijkstra's search settles next the one with the least time so far:",
            Some(_) => "Of the positions that it has reached, A* settles next the one whose time so far, plus an estimate of the rest that is never too high, is least:",
        });
        let each = steps.iter().zip(1..).map(|(SearchStep { settled, .. }, turn)| {
            let rest = settled.estimate.map(|rest| format!(" + at least {rest} to go")).unwrap_or_default();
            let [near, far] = [Bank::Near, Bank::Far].map(|bank| self.standing(settled.position, bank));
            format!(
                "Turn {turn}, at {}{rest}: near bank {near}; far bank {far}.",
                self.duration(settled.time)
            )
        });
        rule.map(String::from).into_iter().chain(each).collect()
    }

    fn standing(&self, position: Position, bank: Bank) -> String {
        let people = position.on(bank).iter().map(|person| self.label(person));
        let there: Vec<_> = people.chain((position.torch() == bank).then_some("the torch".into())).collect();
        if there.is_empty() { "empty".into() } else { there.join(", ") }
    }
}
