//! A puzzle as the memorised methods see it. People are numbered from the fastest.

use torchbridge::{Capacity, PersonId, Puzzle, Referee, Time};

/// The groups that cross, in order.
pub type Crossings = Vec<Vec<usize>>;

pub struct Party<'p> {
    puzzle: &'p Puzzle,
    ids: Vec<PersonId>,
    pub seats: usize,
    pub times: Vec<u64>,
    pub weights: Vec<u64>,
    max_weight: u64,
    apart: Vec<Vec<bool>>,
}

/// The times and weights of a level are whole.
fn whole(number: impl ToString) -> u64 {
    number.to_string().parse().expect("a whole number")
}

impl<'p> Party<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let mut ids: Vec<PersonId> = puzzle.people().collect();
        ids.sort_by_key(|&person| puzzle.time(person));
        let avoids = |one: PersonId, other| puzzle.apart().contains(&(one.min(other), one.max(other)));
        Self {
            puzzle,
            seats: if let Capacity::AtMost(seats) = puzzle.capacity() { seats } else { ids.len() },
            times: ids.iter().map(|&person| whole(puzzle.time(person))).collect(),
            weights: ids.iter().map(|&person| puzzle.weight(person).map_or(0, whole)).collect(),
            max_weight: puzzle.max_weight().map_or(u64::MAX, whole),
            apart: ids.iter().map(|&one| ids.iter().map(|&other| avoids(one, other)).collect()).collect(),
            ids,
        }
    }

    pub fn everyone(&self) -> std::ops::Range<usize> {
        0..self.ids.len()
    }

    pub fn carries(&self, person: usize) -> bool {
        self.puzzle.carries_torch(self.ids[person])
    }

    /// Whether the group is legal, or could become so by taking a carrier into a free seat.
    pub fn fits(&self, group: &[usize]) -> bool {
        let needs_carrier = !group.iter().any(|&person| self.carries(person));
        group.len() + usize::from(needs_carrier) <= self.seats
            && group.iter().map(|&person| self.weights[person]).sum::<u64>() <= self.max_weight
            && !group.iter().any(|&one| group.iter().any(|&other| self.apart[one][other]))
    }

    pub fn is_legal(&self, group: &[usize]) -> bool {
        self.fits(group) && group.iter().any(|&person| self.carries(person))
    }

    pub fn pace(&self, group: &[usize]) -> u64 {
        group.iter().map(|&person| self.times[person]).max().unwrap_or(0)
    }

    pub fn total(&self, crossings: &Crossings) -> u64 {
        crossings.iter().map(|group| self.pace(group)).sum()
    }

    /// The total, if the library's referee finds that the crossings are legal and get everyone across.
    pub fn replay(&self, crossings: &Crossings) -> Option<Time> {
        let mut referee = Referee::new(self.puzzle);
        for group in crossings {
            referee.cross(group.iter().map(|&person| self.ids[person])).ok()?;
        }
        referee.is_finished().then(|| referee.elapsed())
    }
}
