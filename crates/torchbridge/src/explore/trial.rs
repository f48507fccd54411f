//! One random walk from the start, each step picked evenly among the moves.

use super::reach::Reach;
use crate::dice::Dice;
use crate::puzzle::Ticks;
use crate::space::Space;
use crate::words::commas;
use crate::{Budget, Error, ErrorKind, Group, Limit, MoveSet, Result, limits};

/// Regular moves are laid out in advance only while that stays in the processor's cache.
const CACHED_EDGES: usize = 100_000;
/// The most ways of opening a walk that are laid out.
const OPENINGS: usize = 6000;

/// A move together with what follows it, so that a step is one look-up.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    ticks: u64,
    group: Group,
    to: u32,
    /// The hops that leave where this one lands.
    first: u32,
    count: u32,
    finishes: bool,
}

/// Every way of making the first few moves, so that one draw makes them all.
///
/// They go on only while each has as many moves next as the others, which keeps them equally likely.
pub(super) struct Openings {
    /// The time of each, and its last hop.
    ends: Vec<(Ticks, Hop)>,
    paths: Vec<Vec<Group>>,
}

impl Hop {
    fn onward(self, hops: &[Self]) -> &[Self] {
        &hops[self.first as usize..][..self.count as usize]
    }
}

impl Openings {
    fn new(hops: &[Hop], start: Hop) -> Self {
        let mut openings = Self { ends: vec![(0, start)], paths: vec![Vec::new()] };
        loop {
            let count = openings.ends[0].1.count;
            let even = openings.ends.iter().all(|(_, hop)| hop.count == count);
            if !even || !(1..=OPENINGS).contains(&(openings.ends.len() * count as usize)) {
                return openings;
            }
            let longer = openings.ends.iter().zip(&openings.paths).flat_map(|(&(ticks, last), path)| {
                let extend = move |&hop: &Hop| {
                    ((ticks + Ticks::from(hop.ticks), hop), [path, &[hop.group][..]].concat())
                };
                last.onward(hops).iter().map(extend)
            });
            let (ends, paths) = longer.unzip();
            openings = Self { ends, paths };
        }
    }
}

/// What trials run on.
pub(super) enum Course<'a> {
    /// Regular moves, laid out.
    Regular(Vec<Hop>, Openings),
    /// Any moves, laid out, and the number of positions. The last hop leads to the start.
    Any(Vec<Hop>, usize),
    /// Regular moves, found at each step.
    Uncharted(&'a Space<'a>),
}

impl<'a> Course<'a> {
    pub(super) fn new(space: &'a Space<'a>, set: MoveSet, trials: u64, budget: Budget) -> Result<Self> {
        let most_edges = if set == MoveSet::Regular { CACHED_EDGES } else { limits::GRAPH_EDGES };
        let reach = match Reach::new(space, set, (usize::MAX, most_edges), budget, |_, _| true) {
            Ok(reach) => reach,
            Err(error) if error.kind() == ErrorKind::Cancelled => return Err(error),
            Err(_) if set == MoveSet::Regular => return Ok(Self::Uncharted(space)),
            Err(_) => {
                let message =
                    format!("random walks over any moves take puzzles of up to {} moves", commas(most_edges));
                return Err(Error::too_large(Limit::Search, message));
            }
        };
        let hop = |ticks, group, to: u32| {
            let (span, finishes) = (reach.span(to as usize), space.is_goal(reach.positions[to as usize]));
            Hop { ticks, group, to, first: span.start as u32, count: span.len() as u32, finishes }
        };
        let hops = reach.edges().iter().map(|&(one, to)| hop(one.ticks, one.group, to));
        let hops: Vec<Hop> = hops.chain([hop(0, Group::default(), 0)]).collect();
        if set == MoveSet::Regular {
            let openings = Openings::new(&hops, hops[hops.len() - 1]);
            return Ok(Self::Regular(hops, openings));
        }
        let most_trials = limits::WANDERING_WORK / hops.len() as u64;
        if trials > most_trials {
            let message =
                format!("walks over any moves are long here, so the limit is {} trials", commas(most_trials));
            return Err(Error::too_large(Limit::Trials, message));
        }
        Ok(Self::Any(hops, reach.positions.len()))
    }

    /// How many walks there are, if [`Self::walk`]'s first draw, of a number below that, decides all of one.
    pub(super) fn whole_walks(&self) -> Option<usize> {
        let Self::Regular(_, Openings { ends, .. }) = self else { return None };
        ends.iter().all(|(_, hop)| hop.count == 0).then_some(ends.len())
    }

    /// Walks once and gives the total, or `None` at a dead end. `see` gets each group that crosses.
    #[inline]
    pub(super) fn walk(
        &self,
        dice: &mut Dice,
        trail: &mut Trail,
        mut see: impl FnMut(Group),
    ) -> Option<Ticks> {
        let mut total: Ticks = 0;
        match self {
            Self::Regular(hops, Openings { ends, paths }) => {
                let opening = dice.below(ends.len() as u64) as usize;
                paths.get(opening).into_iter().flatten().copied().for_each(&mut see);
                let mut hop = &ends[opening].1;
                total = ends[opening].0;
                while hop.count > 0 {
                    hop = &hops[hop.first as usize + dice.below(hop.count.into()) as usize];
                    total += Ticks::from(hop.ticks);
                    see(hop.group);
                }
                hop.finishes.then_some(total)
            }
            Self::Any(hops, positions) => {
                trail.visited_by.resize(*positions, 0);
                trail.walks += 1;
                let mut hop = &hops[hops.len() - 1];
                while !hop.finishes {
                    trail.visited_by[hop.to as usize] = trail.walks;
                    let leaving = hop.onward(hops);
                    let mut open =
                        leaving.iter().filter(|hop| trail.visited_by[hop.to as usize] != trail.walks);
                    let count = Some(open.clone().count() as u64).filter(|&count| count > 0)?;
                    hop = open.nth(dice.below(count) as usize)?;
                    total += Ticks::from(hop.ticks);
                    see(hop.group);
                }
                Some(total)
            }
            Self::Uncharted(space) => {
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
pub(super) struct Trail {
    visited_by: Vec<u64>,
    walks: u64,
}
