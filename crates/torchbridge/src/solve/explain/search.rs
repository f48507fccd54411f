//! The order in which a search settled positions.

use crate::solve::SearchStep;
use crate::{Bank, Position, Puzzle};

impl Puzzle {
    /// What the search does, and then a sentence for each step.
    pub(super) fn explain_search(&self, steps: &[SearchStep]) -> Vec<String> {
        let Some(first) = steps.first() else { return Vec::new() };
        let rule = match first.settled.estimate {
            None => {
                "Of the positions that it has reached, Dijkstra's search settles next the one with the least time so far:"
            }
            Some(_) => {
                "Of the positions that it has reached, A* settles next the one whose time so far, plus an estimate of the rest that is never too high, is least:"
            }
        };
        let mut sentences = vec![rule.to_owned()];
        for (turn, SearchStep { settled, .. }) in (1..).zip(steps) {
            let rest = settled.estimate.map(|rest| format!(" + at least {rest} to go")).unwrap_or_default();
            let [near, far] = [Bank::Near, Bank::Far].map(|bank| self.standing(settled.position, bank));
            let time = self.duration(settled.time);
            sentences.push(format!("Turn {turn}, at {time}{rest}: near bank {near}; far bank {far}."));
        }
        sentences
    }

    fn standing(&self, position: Position, bank: Bank) -> String {
        let mut there: Vec<_> = position.on(bank).iter().map(|person| self.label(person)).collect();
        if position.torch() == bank {
            there.push("the torch".into());
        }
        if there.is_empty() { "empty".into() } else { there.join(", ") }
    }
}
