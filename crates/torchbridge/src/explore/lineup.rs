//! Random walks under plain regular moves, at a few operations a crossing however many people there are.
//!
//! Everyone stands in one line, with the near bank first. To cross is to swap with the person at the boundary.

use crate::dice::Dice;
use crate::limits::WALK_PEOPLE;
use crate::puzzle::Ticks;
use crate::{Group, PersonId, Puzzle};

pub(super) struct Lineup {
    /// Fastest first. The line holds places in this, so the slowest of a group is the greatest.
    people: Vec<PersonId>,
    times: [u64; WALK_PEOPLE],
    /// For each number of people on the near bank: how many groups have up to 2, 3, … of them.
    groups: Vec<Vec<u64>>,
}

impl Lineup {
    /// There must be two seats or more, and no more people and groups than a `Space` takes.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let people = puzzle.by_speed();
        let up_to = |near: u64| {
            let sizes = 2..=near.min(puzzle.seats() as u64);
            sizes.map(|most| (2..=most).map(|size| num_integer::binomial(near, size)).sum()).collect()
        };
        let times = std::array::from_fn(|rank| people.get(rank).map_or(0, |&person| puzzle.ticks(person)));
        Self { groups: (0..=people.len() as u64).map(up_to).collect(), people, times }
    }

    /// Walks once and gives the total. `see` gets each group that crosses.
    #[inline]
    pub(super) fn walk(&self, dice: &mut Dice, mut see: impl FnMut(Group)) -> Ticks {
        let mut line: [u8; WALK_PEOPLE] = std::array::from_fn(|rank| rank as u8);
        // Places are below the length anyway. Saying so saves a check on each, and on each subtraction.
        let at = |place: u64| place as usize % WALK_PEOPLE;
        let mut send = |from: u64, boundary: u64| {
            line.swap(at(from), at(boundary));
            u64::from(line[at(boundary)])
        };
        let bit = |rank: u64| self.people.get(at(rank)).map_or(0, |person| 1 << at(person.index() as u64));
        let everyone = self.people.len() as u64;
        let mut total = 0;
        let mut cross = |slowest: u64, group: u64| {
            total = Ticks::wrapping_add(total, self.times[at(slowest)].into());
            see(Group(group));
        };
        let mut near = everyone;
        while near > 2 && self.groups[self.people.len()].len() == 1 {
            let [one, other, back] = dice.several([near, near - 1, everyone - near + 2]);
            let one = send(one, near - 1);
            let other = send(other, near - 2);
            cross(one.max(other), bit(one) | bit(other));
            let back = send(back.wrapping_add(near - 2), near - 2);
            cross(back, bit(back));
            near -= 1;
        }
        while let groups @ [.., all] = &self.groups[near as usize][..] {
            let chosen = dice.below(*all);
            let mut slowest = 0;
            let mut group = 0;
            for _ in 0..2 + groups.iter().filter(|&&smaller| smaller <= chosen).count() {
                let one = send(dice.below(near), near - 1);
                slowest = slowest.max(one);
                group |= bit(one);
                near -= 1;
            }
            cross(slowest, group);
            if near > 0 {
                let back = send(near + dice.below(everyone - near), near);
                cross(back, bit(back));
                near += 1;
            }
        }
        total
    }
}
