//! Replays crossings against the rules.

use super::{Direction, Foul, Schedule};
use crate::puzzle::{Breach, Ticks};
use crate::{Bank, PersonId, Puzzle, Time};

impl Puzzle {
    /// How long a group takes to cross, or why it never may, wherever its members and the torch are.
    ///
    /// ```
    /// use torchbridge::{Puzzle, Time};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5], 2)?;
    /// assert_eq!(puzzle.rule_on(puzzle.people().skip(1)), Ok(Time::from(5)));
    /// assert!(puzzle.rule_on(puzzle.people()).is_err());
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the group is empty, holds a stranger or someone twice, or breaks a rule.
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

/// Follows a puzzle crossing by crossing, and allows only legal ones. For hints, see [`Remaining`](crate::Remaining).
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
pub struct Referee {
    puzzle: Puzzle,
    banks: Vec<Bank>,
    torch: Bank,
    /// People who are not on their goal bank.
    astray: usize,
    schedule: Schedule,
}

impl Referee {
    /// A referee at the start of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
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
    ///
    /// # Errors
    ///
    /// If the puzzle is finished, someone is not by the torch, or [`Puzzle::rule_on`] refuses the group.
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
            return Err(Foul::new(&self.puzzle, self.schedule.sizes.len() + 1, breach, people));
        }
        let pace = self.puzzle.pace(group);
        self.schedule.sizes.push(group.len() as u32);
        self.schedule.times.push(pace);
        self.schedule.total += Ticks::from(pace);
        self.walk(start);
        Ok(())
    }

    /// Takes back the last crossing, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((size, pace)) = self.schedule.sizes.pop().zip(self.schedule.times.pop()) else {
            return false;
        };
        let start = self.schedule.people.len() - size as usize;
        self.walk(start);
        self.schedule.people.truncate(start);
        self.schedule.total -= Ticks::from(pace);
        true
    }

    /// Moves the torch, and the schedule's people from `start` on, to the other bank.
    fn walk(&mut self, start: usize) {
        self.torch = self.torch.opposite();
        for &person in &self.schedule.people[start..] {
            self.banks[person.index()] = self.torch;
            self.astray =
                if self.puzzle.goal(person) == self.torch { self.astray - 1 } else { self.astray + 1 };
        }
    }

    /// Every group that may cross now, in input order within each. They are found one by one, as a crowd has very many.
    pub fn legal_groups(&self) -> impl Iterator<Item = Vec<PersonId>> + use<> {
        let puzzle = self.puzzle.clone();
        let mut here: Vec<_> = puzzle
            .people()
            .filter(|&person| self.bank(person) == self.torch && !self.is_finished())
            .collect();
        // Growing each group from a carrier wastes no time on the many that have none.
        here.sort_by_key(|&person| !puzzle.carries_torch(person));
        let carriers = here.partition_point(|&person| puzzle.carries_torch(person));
        let mut places = Vec::new();
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let end = if places.is_empty() { carriers } else { here.len() };
                let can_be_enough = places.len() + here.len() - next >= puzzle.min_group()
                    && puzzle.min_group() <= puzzle.seats();
                if next == end || places.len() == puzzle.seats() || !can_be_enough {
                    next = places.pop()? + 1;
                    continue;
                }
                places.push(next);
                next += 1;
                let mut group: Vec<_> = places.iter().map(|&place| here[place]).collect();
                group.sort_unstable();
                match puzzle.breach(&group) {
                    None => return Some(group),
                    Some(breach) if breach.forbids_larger_groups() => {
                        places.pop();
                    }
                    Some(_) => {}
                }
            }
        })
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

    /// The puzzle that is being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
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
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    /// The same, for a game that is over.
    pub fn into_schedule(self) -> Schedule {
        self.schedule
    }
}
