//! The plan that nearly everyone finds: the fastest in which the torch always comes straight back.
//!
//! That means that each return is made by people from the crossing just before. What nobody thinks of is to leave a
//! quick walker waiting on the far bank.

pub(crate) mod escort;
mod pairs;
mod sets;

use crate::puzzle::{Class, Naming};
use crate::{Error, ErrorKind, Foul, PersonId, Puzzle, Referee, Schedule, limits};

/// Why [`Puzzle::naive`] gives no plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoNaivePlan {
    /// It is proved that the torch cannot always come straight back.
    #[error("there is no naive plan: the torch cannot always come straight back")]
    DoesNotExist,
    /// The fastest cannot escort everyone, for this reason. The puzzle has too many people to search for another
    /// naive plan, or has other starts and goals.
    #[error("{}", self.worded(Puzzle::name))]
    NotSearched(Foul),
}

impl NoNaivePlan {
    /// What JSON calls the outcome of [`Puzzle::naive`]: `found`, `none` or `not-searched`.
    pub fn status<T>(naive: &Result<T, Self>) -> &'static str {
        match naive {
            Ok(_) => "found",
            Err(Self::DoesNotExist) => "none",
            Err(Self::NotSearched(_)) => "not-searched",
        }
    }

    /// What it displays, but with people's [labels](Puzzle::label) in place of their names.
    pub fn labelled(&self) -> String {
        self.worded(Puzzle::label)
    }

    fn worded(&self, naming: Naming) -> String {
        let Self::NotSearched(foul) = self else { return self.to_string() };
        format!(
            "the naive plan was not searched for, and for the fastest to escort everyone breaks a rule at {}",
            foul.worded(naming)
        )
    }
}

impl From<NoNaivePlan> for Error {
    fn from(why: NoNaivePlan) -> Self {
        Self::new(ErrorKind::NoSchedule, why.to_string())
    }
}

pub(crate) fn schedule(puzzle: &Puzzle) -> Result<Schedule, NoNaivePlan> {
    // It is the naive plan of plain rules, and a rule that forbids groups makes nothing faster.
    let foul = match escort::schedule(puzzle) {
        Ok(schedule) => return Ok(schedule),
        Err(foul) => foul,
    };
    let groups = match puzzle.seats() {
        _ if puzzle.class() == Class::General => return Err(NoNaivePlan::NotSearched(foul)),
        1 => None,
        2 if puzzle.len() <= limits::NAIVE_PAIRS_PEOPLE => pairs::groups(puzzle),
        _ if puzzle.len() <= limits::NAIVE_PEOPLE => sets::groups(puzzle),
        _ => return Err(NoNaivePlan::NotSearched(foul)),
    };
    replay(puzzle, groups.ok_or(NoNaivePlan::DoesNotExist)?).map_err(NoNaivePlan::NotSearched)
}

fn replay(puzzle: &Puzzle, groups: Vec<Vec<PersonId>>) -> Result<Schedule, Foul> {
    let mut referee = Referee::new(puzzle);
    groups.into_iter().try_for_each(|group| referee.cross(group))?;
    Ok(referee.into_schedule())
}
