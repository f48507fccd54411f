//! Replays crossings against the rules.

use super::{Direction, Foul, Schedule};
use crate::puzzle::Ticks;
use crate::{Bank, Breach, PersonId, Puzzle, Time};

impl Puzzle {
    /// How long a group takes to cross, or why it never may, wherever its members and the torch are.
    ///
    /// ```
    /// use torchbridge::{Breach, Puzzle, Time};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5], 2)?;
    /// assert_eq!(puzzle.rule_on(puzzle.people().skip(1)), Ok(Time::from(5)));
    /// assert_eq!(puzzle.rule_on(puzzle.people()).unwrap_err().breach, Breach::TooMany);
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn rule_on(&self, group: impl IntoIterator<Item = PersonId>) -> Result<Time, Foul> {
        let mut group: Vec<PersonId> = group.into_iter().collect();
        group.sort_unstable();
        match self.not_a_group(&group).or_else(|| self.breach(&group)) {
            Some(breach) => Err(Foul::new(self, 1, breach, group)),
            None => Ok(self.to_time(self.pace(&group).into())),
        }
    }

    /// Why these sorted people are not a group of this puzzle's.
    fn not_a_group(&self, people: &[PersonId]) -> Option<Breach> {
        match people.last() {
            None => Some(Breach::Nobody),
            Some(last) if last.index() >= self.len() => Some(Breach::Stranger),
            Some(_) => people.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| Breach::Twice(pair[0])),
        }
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
        if let Some(breach) = self.breach(direction, group) {
            let people = self.schedule.people.split_off(start);
            return Err(Foul::new(self.puzzle, self.schedule.sizes.len() + 1, breach, people));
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

    fn breach(&self, direction: Option<Direction>, group: &[PersonId]) -> Option<Breach> {
        if self.is_finished() {
            return Some(Breach::AfterFinish);
        }
        if direction.is_some_and(|direction| direction != Direction::leaving(self.torch)) {
            return Some(Breach::TorchOn(self.torch));
        }
        let away = || {
            let person = group.iter().find(|&&person| self.bank(person) != self.torch)?;
            Some(Breach::Away(*person, self.torch.opposite()))
        };
        self.puzzle.not_a_group(group).or_else(away).or_else(|| self.puzzle.breach(group))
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
