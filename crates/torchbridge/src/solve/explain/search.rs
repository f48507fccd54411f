//! Why a search settled each position when it did.

use crate::solve::{Reached, SearchStep, Tie, TieBreak};
use crate::words::{and_list, counted};
use crate::{Bank, Direction, Group, Position, Puzzle};

const TERMS: &str = "A position says who is on each bank, and where the torch is. It is written (near bank | far bank). The frontier holds the positions that have been reached and not yet settled. To settle one is to try every crossing from it.";
const DIJKSTRA: &str =
    "Each turn, Dijkstra's search settles the position on the frontier with the least time so far.";
const A_STAR: &str = "Each turn, A* settles the position on the frontier with the least sum: its time so far, plus an estimate of the rest that is never too high.";
const TIES: &str = "A tie goes to the position in which more people have arrived. If that ties too, go down the list of people to the first who has arrived in only one of them, and take that one. Last, the torch on the near bank goes first.";

/// A search, turn by turn, in words. [`Solution::steps`](crate::Solution::steps) has the same as data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turns {
    /// What the terms mean, which position is settled next, and how a tie is broken.
    pub rules: [String; 3],
    /// Each turn.
    pub turns: Vec<Turn>,
}

/// One turn, as the cells of a table and as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position that it settles, with its times.
    pub settled: Reached,
    /// Who is on the near bank, with the torch if it is there: "1, 5, 10, torch".
    pub near: String,
    /// The same for the far bank.
    pub far: String,
    /// "turn 2, 1 ←", or "the start".
    pub came_from: String,
    /// "with 2: more people have arrived", or nothing if there is no tie.
    pub tie: String,
    /// Why this position is next, and any time that the turn improves.
    pub sentence: String,
}

impl Turns {
    /// The words for a solution's `steps`, if it has any.
    pub fn of(puzzle: &Puzzle, steps: &[SearchStep]) -> Option<Self> {
        let order = if steps.first()?.settled.estimate.is_some() { A_STAR } else { DIJKSTRA };
        let turns = (1..).zip(steps).map(|(number, step)| Wording { puzzle, steps }.turn(number, step));
        Some(Self { rules: [TERMS, order, TIES].map(String::from), turns: turns.collect() })
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        self.rules.iter().chain(self.turns.iter().map(|turn| &turn.sentence)).cloned().collect()
    }
}

struct Wording<'a> {
    puzzle: &'a Puzzle,
    steps: &'a [SearchStep],
}

impl Wording<'_> {
    fn turn(&self, number: usize, step: &SearchStep) -> Turn {
        let settled = step.settled;
        let came_from = settled.came_by.map(|(turn, group)| {
            let way = Direction::leaving(self.steps[turn - 1].settled.position.torch());
            format!("turn {turn}, {} {}", self.labels(group).join(" + "), way.arrow())
        });
        let tie =
            step.tie.map(|Tie { others, broken_by }| format!("with {others}: {}", why_first(broken_by)));
        Turn {
            settled,
            near: self.standing(settled.position, Bank::Near),
            far: self.standing(settled.position, Bank::Far),
            came_from: came_from.unwrap_or("the start".into()),
            tie: tie.unwrap_or_default(),
            sentence: self.sentence(number, step),
        }
    }

    fn sentence(&self, number: usize, SearchStep { settled, tie, reached, .. }: &SearchStep) -> String {
        let show = |time| self.puzzle.duration(time);
        let time = match settled.estimate {
            Some(rest) => format!("{} so far + {rest} estimated = {}", settled.time, show(settled.sum)),
            None => format!("{} so far", show(settled.time)),
        };
        let Some((from, _)) = settled.came_by else {
            return format!("Turn {number} settles the start, at {time}.");
        };
        let place = self.place(settled.position);
        let mut sentence = format!("Turn {number} settles {place}, reached from turn {from}, at {time}.");
        sentence += &match *tie {
            None => " That is the least on the frontier.".into(),
            Some(Tie { others, broken_by }) => format!(
                " It ties for the least with {}, and goes first because {}.",
                counted(others, "other", "others"),
                why_first(broken_by)
            ),
        };
        let improved = reached.iter().filter_map(|one| {
            Some(format!("{} from {} to {}", self.place(one.position), one.improves_on?, show(one.time)))
        });
        match and_list(improved) {
            none if none.is_empty() => sentence,
            improved => format!("{sentence} It improves {improved}."),
        }
    }

    /// "(5, 10 | 1, 2, torch)": the near bank, and then the far one.
    fn place(&self, position: Position) -> String {
        format!("({} | {})", self.standing(position, Bank::Near), self.standing(position, Bank::Far))
    }

    fn labels(&self, group: Group) -> Vec<String> {
        group.iter().map(|person| self.puzzle.label(person).into()).collect()
    }

    fn standing(&self, position: Position, bank: Bank) -> String {
        let mut there = self.labels(position.on(bank));
        if position.torch() == bank {
            there.push("torch".into());
        }
        if there.is_empty() { "nobody".into() } else { there.join(", ") }
    }
}

fn why_first(broken_by: TieBreak) -> &'static str {
    match broken_by {
        TieBreak::MorePeople => "more people have arrived",
        TieBreak::EarlierPerson => "someone earlier in the list has arrived",
        TieBreak::TorchNear => "the torch is on the near bank",
    }
}
