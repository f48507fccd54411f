//! Replays crossings against the rules.

use super::{Direction, Schedule};
use crate::puzzle::Ticks;
use crate::{Bank, Error, ErrorKind, PersonId, Puzzle, Time};

/// An illegal crossing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("crossing {step}: {reason}")]
#[non_exhaustive]
pub struct Foul {
    /// Which crossing, counting from 1.
    pub step: usize,
    /// Why, such as "A is on the near bank".
    pub reason: String,
}

impl From<Foul> for Error {
    fn from(foul: Foul) -> Self {
        Self::new(ErrorKind::NoSchedule, format!("the schedule breaks a rule at {foul}"))
    }
}

/// Follows a puzzle crossing by crossing, and allows only legal ones.
///
/// ```
/// use torchbridge::{Puzzle, Referee, Time};
///
/// let puzzle = Puzzle::new([1, 2, 5], 2)?;
/// let [a, b, c] = ["A", "B", "C"].map(|name| puzzle.find(name).unwrap());
/// let mut referee = Referee::new(&puzzle);
/// referee.cross([a, b])?;
/// assert_eq!(referee.cross([c]).unwrap_err().to_string(), "crossing 2: C is on the near bank");
/// referee.cross([a])?;
/// referee.cross([a, c])?;
/// assert!(referee.is_finished());
/// assert_eq!(referee.elapsed(), Time::from(8));
/// # Ok::<(), torchbridge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee<'p> {
    puzzle: &'p Puzzle,
    banks: Vec<Bank>,
    torch: Bank,
    /// People who are not on their goal bank.
    astray: usize,
    schedule: Schedule,
}

impl<'p> Referee<'p> {
    /// A referee at the start of `puzzle`.
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self {
            puzzle,
            banks: puzzle.people().map(|person| puzzle.start(person)).collect(),
            torch: puzzle.torch(),
            astray: puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person)).count(),
            schedule: Schedule {
                first_bank: puzzle.torch(),
                scale: puzzle.scale(),
                total: 0,
                people: Vec::new(),
                sizes: Vec::new(),
                times: Vec::new(),
            },
        }
    }

    /// Sends a group across with the torch. After a foul, nothing has moved.
    pub fn cross(&mut self, group: impl IntoIterator<Item = PersonId>) -> Result<(), Foul> {
        self.cross_going(None, group)
    }

    /// Like `cross`, for a crossing whose writer may have said which way it goes.
    pub(crate) fn cross_going(
        &mut self,
        direction: Option<Direction>,
        group: impl IntoIterator<Item = PersonId>,
    ) -> Result<(), Foul> {
        let start = self.schedule.people.len();
        self.schedule.people.extend(group);
        self.schedule.people[start..].sort_unstable();
        let group = &self.schedule.people[start..];
        if let Some(reason) = self.objection(direction, group) {
            self.schedule.people.truncate(start);
            return Err(Foul { step: self.schedule.sizes.len() + 1, reason });
        }
        self.torch = self.torch.opposite();
        for &person in group {
            self.banks[person.index()] = self.torch;
            self.astray =
                if self.puzzle.goal(person) == self.torch { self.astray - 1 } else { self.astray + 1 };
        }
        let pace = self.puzzle.pace(group);
        self.schedule.sizes.push(group.len() as u32);
        self.schedule.times.push(pace);
        self.schedule.total += Ticks::from(pace);
        Ok(())
    }

    fn objection(&self, direction: Option<Direction>, group: &[PersonId]) -> Option<String> {
        let name = |person| self.puzzle.name(person);
        if self.is_finished() {
            return Some("everyone is already on their goal bank".into());
        }
        if direction.is_some_and(|direction| direction != Direction::leaving(self.torch)) {
            return Some(format!("the torch is on the {} bank", self.torch));
        }
        match group.last() {
            None => return Some("nobody crosses, and the torch cannot go alone".into()),
            Some(last) if last.index() >= self.banks.len() => {
                return Some("someone is not in this puzzle".into());
            }
            Some(_) => {}
        }
        if let Some(pair) = group.windows(2).find(|pair| pair[0] == pair[1]) {
            return Some(format!("{} is in the group twice", name(pair[0])));
        }
        if let Some(&absent) = group.iter().find(|&&person| self.bank(person) != self.torch) {
            return Some(format!("{} is on the {} bank", name(absent), self.bank(absent)));
        }
        self.puzzle.breach(group).map(|breach| breach.describe(self.puzzle, group))
    }

    /// Where someone is now.
    pub fn bank(&self, person: PersonId) -> Bank {
        self.banks[person.index()]
    }

    /// Where the torch is now.
    pub fn torch(&self) -> Bank {
        self.torch
    }

    /// The time used so far.
    pub fn elapsed(&self) -> Time {
        self.schedule.total()
    }

    /// Whether everyone is on their goal bank.
    pub fn is_finished(&self) -> bool {
        self.astray == 0
    }

    /// The crossings so far.
    pub fn into_schedule(self) -> Schedule {
        self.schedule
    }
}
