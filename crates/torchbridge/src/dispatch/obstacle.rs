//! Why a puzzle is impossible.

use crate::methods::search::dijkstra;
use crate::puzzle::{Breach, Class, Naming, Ticks};
use crate::space::Space;
use crate::words::people;
use crate::{Bank, Budget, MoveSet, PersonId, Puzzle, Reason, Result};

/// What stands in the way of every schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// No group is both large enough and small enough.
    NoSize,
    /// Every group has one size, and more than that must go over.
    OneSize,
    /// Someone who must cross breaks a rule in any group.
    CannotCross(PersonId, Breach),
    NoCarrier,
    NobodyByTorch,
    NoCarrierByTorch,
    /// Someone who cannot carry the torch may not cross with anyone who can.
    NoEscort(PersonId),
    /// Everyone goes one way, and no two of the several who can carry the torch may cross together.
    NoShuttle,
    NoFirstCrossing,
    /// No more than this many can be on their goal bank at once.
    AtMost(usize),
}

impl Obstacle {
    /// What can be seen without solving, at any size. `None` proves nothing, unless the puzzle is one-way.
    ///
    /// A one-way puzzle with none of these obstacles can be done two at a time, by the errands of the matching.
    pub(super) fn at_a_glance(puzzle: &Puzzle) -> Option<Self> {
        let must_cross = puzzle.people().filter(|&person| puzzle.start(person) != puzzle.goal(person));
        let to_move = must_cross.clone().take(puzzle.min_group().saturating_add(1)).count();
        if to_move == 0 {
            return None;
        }
        if puzzle.seats() < puzzle.min_group() {
            return Some(Self::NoSize);
        }
        if puzzle.seats() == puzzle.min_group()
            && to_move > puzzle.seats()
            && must_cross.clone().all(|person| puzzle.goal(person) == Bank::Far)
        {
            return Some(Self::OneSize);
        }
        if !puzzle.has_house_rules() {
            return None;
        }
        Self::in_house_rules(puzzle, must_cross)
    }

    /// The same, for the obstacles that only house rules raise.
    fn in_house_rules(
        puzzle: &Puzzle,
        mut must_cross: impl Iterator<Item = PersonId> + Clone,
    ) -> Option<Self> {
        let cannot_cross = |person| {
            let breach = puzzle.breach(&[person]).filter(|breach| breach.forbids_larger_groups())?;
            Some(Self::CannotCross(person, breach))
        };
        if let Some(obstacle) = must_cross.clone().find_map(cannot_cross) {
            return Some(obstacle);
        }
        let mut carriers: Vec<PersonId> =
            puzzle.people().filter(|&person| puzzle.carries_torch(person)).collect();
        if carriers.is_empty() {
            return Some(Self::NoCarrier);
        }
        let is_by_torch = |person| puzzle.start(person) == puzzle.torch();
        if !puzzle.people().any(is_by_torch) {
            return Some(Self::NobodyByTorch);
        }
        if !carriers.iter().copied().any(is_by_torch) {
            return Some(Self::NoCarrierByTorch);
        }
        // Lightest first, so that the first carrier tried nearly always settles it.
        carriers.sort_by_key(|&person| puzzle.weight(person));
        let is_stranded =
            |&person: &PersonId| !puzzle.carries_torch(person) && !has_escort(puzzle, person, &carriers);
        if let Some(person) = must_cross.find(is_stranded) {
            return Some(Self::NoEscort(person));
        }
        let is_stuck =
            puzzle.class() <= Class::OneWay && carriers.len() > 1 && !any_two_may_cross(puzzle, &carriers);
        is_stuck.then_some(Self::NoShuttle)
    }

    /// The plainest reason that can be given for a puzzle that is known to be impossible.
    pub(crate) fn reason(puzzle: &Puzzle, budget: Budget) -> Result<Reason> {
        let obstacle = Self::of(puzzle, budget)?;
        Ok(Reason::new(puzzle, move |puzzle, naming| obstacle.describe(puzzle, naming)))
    }

    fn of(puzzle: &Puzzle, budget: Budget) -> Result<Self> {
        if let Some(obstacle) = Self::at_a_glance(puzzle) {
            return Ok(obstacle);
        }
        let space = Space::searchable(puzzle)?;
        if space.moves(space.start, MoveSet::Any).next().is_none() {
            return Ok(Self::NoFirstCrossing);
        }
        let (_, most) = dijkstra::furthest(&space, Ticks::MAX, budget)?;
        Ok(Self::AtMost(most))
    }

    fn describe(self, puzzle: &Puzzle, naming: Naming) -> String {
        let torch_starts =
            |problem| format!("the torch starts on the {} bank, and {problem}", puzzle.torch());
        match self {
            Self::NoSize => {
                format!("every crossing needs at least {}, and no group can have more than {}", people(puzzle.min_group()), puzzle.seats())
            }
            Self::OneSize if puzzle.seats() > 1 => {
                format!("every group has exactly {}, so as many come back with the torch as took it over", people(puzzle.seats()))
            }
            Self::OneSize => {
                "the bridge holds one person, so each one who goes over means one who must bring the torch back".into()
            }
            Self::CannotCross(person, breach) => breach.describe(puzzle, &[person], naming),
            Self::NoCarrier => "nobody can carry the torch".into(),
            Self::NobodyByTorch => torch_starts("nobody is there"),
            Self::NoCarrierByTorch => torch_starts("nobody there can carry it"),
            Self::NoEscort(person) => {
                format!("{} cannot carry the torch, and may not cross with anyone who can", naming(puzzle, person))
            }
            Self::NoShuttle => {
                "no two who can carry the torch may cross together, so each one who takes it over means one who must bring it back".into()
            }
            Self::NoFirstCrossing => "the rules allow no first crossing".into(),
            Self::AtMost(most) => format!(
                "however they cross, at most {most} of the {} can be on the right bank at once",
                people(puzzle.len())
            ),
        }
    }
}

/// Whether the rules leave room for a group that holds `person` and one of `carriers`.
fn has_escort(puzzle: &Puzzle, person: PersonId, carriers: &[PersonId]) -> bool {
    carriers.iter().any(|&carrier| {
        let breach = puzzle.breach(&[person.min(carrier), person.max(carrier)]);
        !breach.is_some_and(Breach::forbids_larger_groups)
    })
}

/// `people` is sorted from the lightest up, so each need only be tried until a partner is too heavy.
fn any_two_may_cross(puzzle: &Puzzle, people: &[PersonId]) -> bool {
    people.iter().enumerate().any(|(index, &one)| {
        let breaches =
            people[index + 1..].iter().map(|&other| puzzle.breach(&[one.min(other), one.max(other)]));
        breaches
            .take_while(|breach| !matches!(breach, Some(Breach::TooHeavy(_))))
            .any(|breach| breach.is_none())
    })
}
