//! Follows where people stand as steps are taken. The house rules are left to the referee.

use crate::{Bank, Direction, PersonId, Puzzle};

/// How far steps go when they are walked from the start, each from the torch's bank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    pub(super) walked: usize,
    pub(super) is_stuck: bool,
    /// How many people are not on their goal bank.
    pub(super) astray: usize,
}

impl Progress {
    pub(super) fn is_whole(self) -> bool {
        !self.is_stuck && self.astray == 0
    }
}

pub(super) struct Walk<'p> {
    puzzle: &'p Puzzle,
    banks: Vec<Bank>,
    torch: Bank,
    pub(super) progress: Progress,
}

impl<'p> Walk<'p> {
    pub(super) fn new(puzzle: &'p Puzzle) -> Self {
        let astray = puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person)).count();
        Self {
            puzzle,
            banks: puzzle.people().map(|person| puzzle.start(person)).collect(),
            torch: puzzle.torch(),
            progress: Progress { walked: 0, is_stuck: false, astray },
        }
    }

    /// Whether `group` could cross next, but not in this `direction`.
    pub(super) fn is_only_misdirected(&self, group: &[PersonId], direction: Option<Direction>) -> bool {
        self.is_wrong_way(direction) && group.iter().all(|person| self.banks[person.index()] == self.torch)
    }

    pub(super) fn is_return_next(&self) -> bool {
        self.progress.walked > 0 && self.torch == Bank::Far
    }

    fn is_wrong_way(&self, direction: Option<Direction>) -> bool {
        direction.is_some_and(|way| way != Direction::leaving(self.torch))
    }

    pub(super) fn cross(&mut self, group: &[PersonId], direction: Option<Direction>) {
        let is_barred = self.progress.is_stuck || self.progress.astray == 0 || self.is_wrong_way(direction);
        if is_barred || !group.iter().all(|&person| self.take_over(person)) {
            self.progress.is_stuck = true;
        } else {
            self.torch = self.torch.opposite();
            self.progress.walked += 1;
        }
    }

    /// Moves someone off the torch's bank, if they are on it.
    fn take_over(&mut self, person: PersonId) -> bool {
        let arrival = self.torch.opposite();
        if std::mem::replace(&mut self.banks[person.index()], arrival) == arrival {
            return false;
        }
        if self.puzzle.goal(person) == arrival {
            self.progress.astray -= 1;
        } else {
            self.progress.astray += 1;
        }
        true
    }
}
