//! One random walk from the start, each step picked evenly among the moves.

use super::lineup::Lineup;
use super::reachable::{Reachable, Size};
use crate::dice::Dice;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::commas;
use crate::{Budget, Error, ErrorKind, Group, Limit, MoveSet, Result, limits};

/// Regular moves are laid out in advance only while that stays in the processor's cache.
const CACHED_EDGES: usize = 100_000;
/// Under plain rules, laying out the moves pays for no more people than this.
const FEW: usize = 7;
/// The most ways of opening a walk that are laid out.
const OPENINGS: usize = 6000;

/// A move, linked to the moves that can follow it, so that a step is one look-up.
#[derive(Clone, Copy)]
pub(super) struct LinkedMove {
    ticks: u64,
    group: Group,
    to: u32,
    /// The links that leave where this one lands.
    first: u32,
    count: u32,
    finishes: bool,
}

/// Every way of making the first few moves, so that one draw makes them all.
///
/// They go on only while each has as many moves next as the others, which keeps them equally likely.
pub(super) struct Openings {
    /// The time of each, and its last link.
    ends: Vec<(Ticks, LinkedMove)>,
    paths: Vec<Vec<Group>>,
}

impl LinkedMove {
    fn onward(self, links: &[Self]) -> &[Self] {
        &links[self.first as usize..][..self.count as usize]
    }
}

impl Openings {
    fn new(links: &[LinkedMove], start: LinkedMove) -> Self {
        let mut openings = Self { ends: vec![(0, start)], paths: vec![Vec::new()] };
        loop {
            let count = openings.ends[0].1.count;
            let even = openings.ends.iter().all(|(_, link)| link.count == count);
            if !even || !(1..=OPENINGS).contains(&(openings.ends.len() * count as usize)) {
                return openings;
            }
            let longer = openings.ends.iter().zip(&openings.paths).flat_map(|(&(ticks, last), path)| {
                let extend = move |&link: &LinkedMove| {
                    ((ticks + Ticks::from(link.ticks), link), [path, &[link.group][..]].concat())
                };
                last.onward(links).iter().map(extend)
            });
            let (ends, paths) = longer.unzip();
            openings = Self { ends, paths };
        }
    }
}

/// The moves that trials pick among.
pub(super) enum TrialMoves<'a> {
    /// Regular moves, laid out.
    Regular(Vec<LinkedMove>, Openings),
    /// Any moves, laid out, and the number of positions. The last link leads to the start.
    Any(Vec<LinkedMove>, usize),
    /// Regular moves, found at each step.
    FoundAtEachStep(&'a Space),
    /// Regular moves under plain rules, where any few people will do.
    Plain(Box<Lineup>),
}

impl<'a> TrialMoves<'a> {
    pub(super) fn new(space: &'a Space, set: MoveSet, trials: u64, budget: Budget) -> Result<Self> {
        let puzzle = &space.puzzle;
        if set == MoveSet::Regular && !puzzle.has_house_rules() && puzzle.len() > FEW && puzzle.seats() > 1 {
            return Ok(Self::Plain(Box::new(Lineup::new(puzzle))));
        }
        let most_edges = if set == MoveSet::Regular { CACHED_EDGES } else { limits::GRAPH_EDGES };
        let reachable = match Reachable::new(
            space,
            set,
            Size { positions: usize::MAX, edges: most_edges },
            budget,
            |_, _| true,
        ) {
            Ok(reachable) => reachable,
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(_) if set == MoveSet::Regular => return Ok(Self::FoundAtEachStep(space)),
            Err(_) => {
                let message =
                    format!("random walks over any moves take puzzles of up to {} moves", commas(most_edges));
                return Err(Error::too_large(Limit::Search, message));
            }
        };
        let link = |ticks, group, to: u32| {
            let span = reachable.span(to as usize);
            let finishes = space.is_goal(reachable.positions[to as usize]);
            LinkedMove { ticks, group, to, first: span.start as u32, count: span.len() as u32, finishes }
        };
        let links = reachable.edges.iter().map(|&(one, to)| link(one.ticks, one.group, to));
        let links: Vec<LinkedMove> = links.chain([link(0, Group::default(), 0)]).collect();
        if set == MoveSet::Regular {
            let openings = Openings::new(&links, links[links.len() - 1]);
            return Ok(Self::Regular(links, openings));
        }
        let most_trials = limits::WANDERING_WORK / links.len() as u64;
        if trials > most_trials {
            let message =
                format!("walks over any moves are long here, so the limit is {} trials", commas(most_trials));
            return Err(Error::too_large(Limit::Trials, message));
        }
        Ok(Self::Any(links, reachable.positions.len()))
    }

    /// How many walks there are, if [`Self::walk`]'s first draw, of a number below that, decides all of one.
    pub(super) fn whole_walks(&self) -> Option<usize> {
        let Self::Regular(_, Openings { ends, .. }) = self else { return None };
        ends.iter().all(|(_, link)| link.count == 0).then_some(ends.len())
    }

    /// Walks once and gives the total, or `None` at a dead end. `see` gets each group that crosses.
    #[inline]
    pub(super) fn walk(
        &self,
        dice: &mut Dice,
        visits: &mut Visits,
        mut see: impl FnMut(Group),
    ) -> Option<Ticks> {
        let mut total: Ticks = 0;
        match self {
            Self::Regular(links, Openings { ends, paths }) => {
                let opening = dice.below(ends.len() as u64) as usize;
                paths.get(opening).into_iter().flatten().copied().for_each(&mut see);
                let mut link = &ends[opening].1;
                total = ends[opening].0;
                while link.count > 0 {
                    link = &links[link.first as usize + dice.below(link.count.into()) as usize];
                    total += Ticks::from(link.ticks);
                    see(link.group);
                }
                link.finishes.then_some(total)
            }
            Self::Any(links, positions) => {
                visits.visited_by.resize(*positions, 0);
                visits.walks += 1;
                let mut link = &links[links.len() - 1];
                while !link.finishes {
                    visits.visited_by[link.to as usize] = visits.walks;
                    let leaving = link.onward(links);
                    let mut open =
                        leaving.iter().filter(|link| visits.visited_by[link.to as usize] != visits.walks);
                    let count = Some(open.clone().count() as u64).filter(|&count| count > 0)?;
                    link = open.nth(dice.below(count) as usize)?;
                    total += Ticks::from(link.ticks);
                    see(link.group);
                }
                Some(total)
            }
            Self::Plain(lineup) => Some(lineup.walk(dice, see)),
            Self::FoundAtEachStep(space) => {
                let mut position = space.start;
                while let Some(one) = space.pick(position, MoveSet::Regular, |count| dice.below(count)) {
                    position = position.after(one.group);
                    total += Ticks::from(one.ticks);
                    see(one.group);
                }
                space.is_goal(position).then_some(total)
            }
        }
    }
}

/// Which walk last visited each position, so that nothing needs clearing between walks.
#[derive(Default)]
pub(super) struct Visits {
    visited_by: Vec<u64>,
    walks: u64,
}
