//! The rules, written out again as simply as possible.

use std::collections::HashMap;

use proptest::prelude::*;
use torchbridge::explore::{Group, Position};
use torchbridge::{Bank, Person, PersonId, Puzzle, Schedule, Time};

/// Sets of people are bit masks.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub times: Vec<u64>,
    pub capacity: usize,
    pub weights: Vec<u64>,
    pub max_weight: Option<u64>,
    pub no_torch: u32,
    pub apart: Vec<(usize, usize)>,
    pub min_group: usize,
    /// Someone, and the set that they trust. Nobody has two.
    pub trusts: Vec<(usize, u32)>,
    pub start_far: u32,
    pub goal_near: u32,
    pub torch_far: bool,
    pub limit: Option<u64>,
}

/// Who is on the far bank, and whether the torch is.
pub type State = (u32, bool);

/// A node of the tree of schedules.
#[derive(Clone, Debug)]
pub struct Path {
    pub groups: Vec<u32>,
    pub total: u64,
    pub finished: bool,
    pub dead_end: bool,
    /// The product of the number of moves at each step.
    pub one_in: u64,
}

impl Rules {
    pub fn plain(times: &[u64], capacity: usize) -> Self {
        Self { times: times.to_vec(), capacity, ..Self::default() }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let those = |test: &dyn Fn(PersonId) -> bool| mask(puzzle.people().filter(|&person| test(person)));
        let number = |text: String| text.parse::<u64>().unwrap();
        Self {
            times: puzzle.people().map(|person| whole(puzzle.time(person))).collect(),
            capacity: puzzle.capacity().to_string().parse().unwrap_or(usize::MAX),
            weights: puzzle
                .people()
                .filter_map(|person| Some(number(puzzle.weight(person)?.to_string())))
                .collect(),
            max_weight: puzzle.max_weight().map(|most| number(most.to_string())),
            no_torch: those(&|person| !puzzle.carries_torch(person)),
            apart: puzzle.apart().iter().map(|(one, other)| (one.index(), other.index())).collect(),
            min_group: puzzle.min_group(),
            trusts: puzzle
                .people()
                .filter_map(|one| Some((one.index(), mask(puzzle.trusts(one)?.iter().copied()))))
                .collect(),
            start_far: those(&|person| puzzle.start(person) == Bank::Far),
            goal_near: those(&|person| puzzle.goal(person) == Bank::Near),
            torch_far: puzzle.torch() == Bank::Far,
            limit: puzzle.limit().map(whole),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let bank = |far| if far { Bank::Far } else { Bank::Near };
        let mut builder = Puzzle::builder().capacity(self.capacity).torch(bank(self.torch_far));
        for (index, &time) in self.times.iter().enumerate() {
            let has = |set: u32| set >> index & 1 == 1;
            let person = Person::new(time).carries_torch(!has(self.no_torch));
            builder.add(person.start(bank(has(self.start_far))).goal(bank(!has(self.goal_near)))).unwrap();
        }
        if let Some(most) = self.max_weight {
            builder = builder.max_weight(most).weights(self.weights.iter().map(|&weight| weight.into()));
        }
        if let Some(limit) = self.limit {
            builder = builder.limit(limit);
        }
        let letter = |index: usize| char::from(b'A' + index as u8);
        let letters = |set: u32| (0..26).filter(|index| set >> index & 1 == 1).map(letter).collect();
        builder = builder
            .min_group(self.min_group.max(1))
            .trusts(self.trusts.iter().map(|&(one, set)| (letter(one), letters(set))));
        builder.apart(self.apart.iter().map(|&(one, other)| (letter(one), letter(other)))).build().unwrap()
    }

    fn everyone(&self) -> u32 {
        (1 << self.times.len()) - 1
    }

    pub fn start(&self) -> State {
        (self.start_far, self.torch_far)
    }

    pub fn arrived(&self, (far, _): State) -> usize {
        (far ^ self.goal_near).count_ones() as usize
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.arrived(state) == self.times.len()
    }

    /// Each group that may cross, its time, and where that leads.
    pub fn moves(&self, state @ (far, torch_far): State, regular: bool) -> Vec<(u32, u64, State)> {
        let here = if torch_far { far } else { self.everyone() & !far };
        let members = |group: u32| (0..self.times.len()).filter(move |index| group >> index & 1 == 1);
        let allowed = |&group: &u32| {
            let size = group.count_ones() as usize;
            group & !here == 0
                && (self.min_group..=self.capacity).contains(&size)
                && (size == 1
                    || self.trusts.iter().all(|&(one, set)| group >> one & 1 == 0 || group & set != 0))
                && group & !self.no_torch != 0
                && self
                    .max_weight
                    .is_none_or(|most| members(group).map(|at| self.weights[at]).sum::<u64>() <= most)
                && !self.apart.iter().any(|&(one, other)| group >> one & group >> other & 1 == 1)
                && (!regular || if torch_far { size == 1 } else { size >= 2 || group == here })
        };
        let step = |group| {
            (group, members(group).map(|at| self.times[at]).max().unwrap(), (far ^ group, !torch_far))
        };
        (1..=self.everyone()).filter(|_| !self.is_goal(state)).filter(allowed).map(step).collect()
    }

    /// The least time to each state that can be reached from `from`.
    pub fn distances(&self, from: State, regular: bool) -> HashMap<State, u64> {
        let onward =
            |&state: &State| self.moves(state, regular).into_iter().map(|(_, time, next)| (next, time));
        let reached = pathfinding::prelude::dijkstra_all(&from, onward);
        reached.into_iter().map(|(state, (_, time))| (state, time)).chain([(from, 0)]).collect()
    }

    pub fn remaining(&self, from: State, regular: bool) -> Option<u64> {
        self.distances(from, regular)
            .into_iter()
            .filter(|&(state, _)| self.is_goal(state))
            .map(|(_, time)| time)
            .min()
    }

    pub fn optimum(&self) -> Option<u64> {
        self.remaining(self.start(), false)
    }

    /// Whether the default move set of `tree` is the regular one.
    pub fn regular_is_default(&self) -> bool {
        self.goal_near == 0
            && self.optimum().is_some()
            && self.remaining(self.start(), true) == self.optimum()
    }

    /// Every node of the tree up to a total.
    ///
    /// A case with too many to test quickly is rejected, so that it does not count as passed.
    pub fn paths(&self, regular: bool, within: u64) -> Result<Vec<Path>, TestCaseError> {
        let root = Path { groups: vec![], total: 0, finished: false, dead_end: false, one_in: 1 };
        let mut paths = vec![];
        let mut stack = vec![(root, vec![self.start()])];
        while let Some((path, states)) = stack.pop() {
            let state = states[states.len() - 1];
            let mut moves = self.moves(state, regular);
            moves.retain(|(_, _, next)| !states.contains(next));
            for &(group, time, next) in moves.iter().filter(|(_, time, _)| path.total + time <= within) {
                let groups = [&path.groups[..], &[group]].concat();
                let one_in = path.one_in.saturating_mul(moves.len() as u64);
                stack.push((
                    Path { groups, total: path.total + time, one_in, ..path },
                    [&states[..], &[next]].concat(),
                ));
            }
            let finished = self.is_goal(state);
            paths.push(Path { finished, dead_end: !finished && moves.is_empty(), ..path });
            if paths.len() > 12_000 {
                return Err(TestCaseError::reject("the tree is too large for the brute force"));
            }
        }
        Ok(paths)
    }

    /// Replays a schedule by these rules, and gives where it ends.
    pub fn replay(&self, schedule: &Schedule) -> State {
        let mut state = self.start();
        let mut clock = 0;
        for crossing in schedule.crossings() {
            let group = mask(crossing.people.iter().copied());
            let (_, time, next) =
                self.moves(state, false).into_iter().find(|one| one.0 == group).expect("a legal move");
            assert_eq!(crossing.direction.to_string(), if state.1 { "back" } else { "over" });
            state = next;
            clock += time;
            assert_eq!((whole(crossing.time), whole(crossing.elapsed)), (time, clock));
        }
        assert_eq!(whole(schedule.total()), clock);
        state
    }
}

pub fn mask(people: impl IntoIterator<Item = PersonId>) -> u32 {
    people.into_iter().map(|person| 1 << person.index()).sum()
}

pub fn bits(group: Group) -> u32 {
    mask(group.iter())
}

pub fn state(position: Position) -> State {
    (bits(position.on(Bank::Far)), position.torch() == Bank::Far)
}

pub fn groups(schedule: &Schedule) -> Vec<u32> {
    schedule.crossings().map(|crossing| mask(crossing.people.iter().copied())).collect()
}

/// A schedule's crossings in no order: each group, and whether it goes the way of the first.
pub fn plan(groups: &[u32]) -> Vec<(u32, bool)> {
    let mut crossings: Vec<_> = groups.iter().copied().zip([true, false].into_iter().cycle()).collect();
    crossings.sort_unstable();
    crossings
}

pub fn whole(time: Time) -> u64 {
    time.to_string().parse().unwrap()
}

/// Times that are often tied, zero or far apart.
pub fn times(most_people: usize) -> impl Strategy<Value = Vec<u64>> {
    let time = |range: (u64, u64)| prop_oneof![2 => range.0..range.0 + 3, 3 => range.0..range.1];
    let ranges = prop::sample::select(vec![(0, 4), (1, 4), (1, 12), (1, 100), (20, 45)]);
    ranges.prop_flat_map(move |range| prop::collection::vec(time(range), 0..=most_people))
}

pub fn plain_rules(most_people: usize) -> impl Strategy<Value = Rules> {
    let capacity = prop_oneof![1 => Just(1), 8 => Just(2), 8 => 3..=4usize, 3 => 5..=12usize];
    (times(most_people), capacity).prop_map(|(times, capacity)| Rules::plain(&times, capacity))
}

/// People who take no time, with any starts and goals, so that a fastest path can pass through the goal.
pub fn free_walkers(most_people: usize) -> impl Strategy<Value = Rules> {
    let times = prop::collection::vec(prop_oneof![Just(0), 0..3u64], 2..=most_people);
    (times, 2..4usize, any::<[u32; 3]>(), any::<bool>()).prop_map(
        |(times, capacity, [some, start, goal], torch_far)| {
            let plain = Rules::plain(&times, capacity);
            let few = some & plain.everyone();
            Rules { start_far: start & few, goal_near: goal & few, torch_far, ..plain }
        },
    )
}

/// Any mix of house rules, from none to all.
pub fn house_rules(most_people: usize) -> impl Strategy<Value = Rules> {
    let few = || prop_oneof![3 => Just(0), 2 => any::<(u32, u32)>().prop_map(|(one, other)| one & other)];
    let weights = (prop::collection::vec(1..10u64, most_people), prop::option::weighted(0.3, 8..20u64));
    let pairs = prop_oneof![Just(vec![]), prop::collection::vec((0..most_people, 0..most_people), 1..4)];
    let banks = prop_oneof![3 => Just((0, 0, false)), 2 => (few(), few(), prop::bool::weighted(0.25))];
    let company = (
        prop_oneof![8 => Just(1), 1 => 2..4usize],
        prop_oneof![3 => Just(0), 1 => any::<u32>()],
        any::<[u32; 12]>(),
    );
    (plain_rules(most_people), weights, few(), pairs, banks, company).prop_map(
        |(plain, weights, no_torch, mut apart, banks, (min_group, wary, lists))| {
            let people = plain.times.len();
            let everyone = plain.everyone();
            apart.retain(|&(one, other)| one != other && one.max(other) < people);
            Rules {
                weights: weights.0[..people].to_vec(),
                max_weight: weights.1,
                no_torch: no_torch & everyone,
                apart,
                min_group,
                trusts: (0..people)
                    .filter(|one| wary >> one & 1 == 1)
                    .map(|one| (one, lists[one] & everyone & !(1 << one)))
                    .collect(),
                start_far: banks.0 & everyone,
                goal_near: banks.1 & everyone,
                torch_far: banks.2,
                ..plain
            }
        },
    )
}
