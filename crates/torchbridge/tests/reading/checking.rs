//! Verdicts and losses, against a brute force that shares no code with the library.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use torchbridge::check::{Grader, Verdict};
use torchbridge::error::Limit;
use torchbridge::{Budget, ErrorKind, Puzzle, Time};

use crate::{CLASSIC, judge, puzzle};

/// A small puzzle with any mix of house rules. Sets of people are bits.
#[derive(Clone, Debug)]
struct Model {
    times: Vec<u64>,
    weights: Vec<u64>,
    capacity: u32,
    max_weight: u64,
    apart: bool,
    no_torch: usize,
    start_far: usize,
    goal_near: usize,
    torch_far: bool,
}

/// Who is on the far bank, and whether the torch is.
type State = (usize, bool);

impl Model {
    fn everyone(&self) -> usize {
        (1 << self.times.len()) - 1
    }

    fn members(&self, group: usize) -> impl Iterator<Item = usize> {
        (0..self.times.len()).filter(move |person| group >> person & 1 == 1)
    }

    fn start(&self) -> State {
        (self.start_far & self.everyone(), self.torch_far)
    }

    fn is_goal(&self, (far, _): State) -> bool {
        far == !self.goal_near & self.everyone()
    }

    fn cross(&self, state @ (far, torch_far): State, group: usize) -> Option<(State, u64)> {
        let legal = !self.is_goal(state)
            && group & if torch_far { !far } else { far } == 0
            && group & !self.no_torch != 0
            && group.count_ones() <= self.capacity
            && !(self.apart && group & 3 == 3)
            && self.members(group).map(|person| self.weights[person]).sum::<u64>() <= self.max_weight;
        legal.then(|| {
            ((far ^ group, !torch_far), self.members(group).map(|person| self.times[person]).max().unwrap())
        })
    }

    /// The least time to the goal from each state, by relaxing every move until nothing improves.
    fn remaining(&self) -> impl Fn(State) -> Option<u64> + use<> {
        let index = |(far, torch_far): State| 2 * far + usize::from(torch_far);
        let states: Vec<State> = (0..=self.everyone()).flat_map(|far| [(far, false), (far, true)]).collect();
        let mut table: Vec<_> = states.iter().map(|&state| self.is_goal(state).then_some(0)).collect();
        loop {
            let best = |&state: &State| {
                let moves = (1..=self.everyone()).filter_map(|group| self.cross(state, group));
                moves.filter_map(|(to, time)| Some(time + table[index(to)]?)).chain(table[index(state)]).min()
            };
            let next: Vec<_> = states.iter().map(best).collect();
            if next == table {
                return move |state| table[index(state)];
            }
            table = next;
        }
    }

    fn puzzle(&self) -> Puzzle {
        let bank = |far| if far { "far" } else { "near" };
        let person = |person: usize| {
            let has = |set: usize| set >> person & 1 == 1;
            json!({"time": self.times[person], "weight": self.weights[person], "carries_torch": !has(self.no_torch),
                   "start": bank(has(self.start_far)), "goal": bank(!has(self.goal_near))})
        };
        let file = json!({
            "people": (0..self.times.len()).map(person).collect::<Vec<_>>(),
            "capacity": self.capacity,
            "max_weight": Some(self.max_weight).filter(|&most| most < 99),
            "apart": self.apart.then_some([["A", "B"]]),
            "torch": bank(self.torch_far),
        });
        puzzle(&file.to_string())
    }

    /// The same groups in the strict form, with arrows, and in English.
    fn written(&self, groups: &[usize]) -> [String; 3] {
        let names =
            |&group| self.members(group).map(|person| char::from(b'A' + person as u8).to_string()).collect();
        let groups: Vec<Vec<String>> = groups.iter().map(names).collect();
        let lines = |and: &str, marks: [&str; 2]| {
            let marks = marks.iter().cycle().skip(self.torch_far.into());
            groups.iter().zip(marks).map(|(group, mark)| format!("{} {mark}\n", group.join(and))).collect()
        };
        [json!(groups).to_string(), lines("+", ["->", "<-"]), lines(" and ", ["cross.", "go back."])]
    }
}

fn models() -> impl Strategy<Value = Model> {
    let rarely = || prop_oneof![4 => Just(0usize), 1 => 0..32usize];
    let people = prop::collection::vec((0..12u64, 1..4u64), 2..=5);
    let max_weight = prop_oneof![4 => Just(99u64), 1 => 3..7u64];
    let flag = || prop::bool::weighted(0.15);
    (people, 2..4u32, max_weight, flag(), rarely(), rarely(), rarely(), flag()).prop_map(
        |(people, capacity, max_weight, apart, no_torch, start_far, goal_near, torch_far)| {
            let (times, weights) = people.into_iter().unzip();
            Model { times, weights, capacity, max_weight, apart, no_torch, start_far, goal_near, torch_far }
        },
    )
}

/// Replays `groups` in the model, and compares every part of the library's judgement with it.
fn assert_judged_rightly(model: &Model, groups: &[usize]) {
    let puzzle = model.puzzle();
    let remaining = model.remaining();
    let mut states = vec![model.start()];
    let mut times = Vec::new();
    for &group in groups {
        let Some((state, time)) = model.cross(states[times.len()], group) else { break };
        states.push(state);
        times.push(time);
    }
    let optimum = remaining(model.start());
    let total = times.iter().sum::<u64>();
    let verdict = match () {
        _ if times.len() < groups.len() => Verdict::Illegal,
        _ if !model.is_goal(states[times.len()]) => Verdict::Unfinished,
        _ if optimum == Some(total) => Verdict::Optimal,
        _ => Verdict::Slower,
    };
    let lost_by = |from, (to, time)| time + remaining(to).unwrap() - remaining(from).unwrap();
    for answer in model.written(groups).iter().filter(|answer| !answer.is_empty()) {
        let judgement = judge(&puzzle, answer);
        assert_eq!(judgement.verdict, verdict, "{answer}");
        assert_eq!(judgement.optimum, optimum.map(Time::from));
        assert_eq!(judgement.step, (verdict == Verdict::Illegal).then_some(times.len() + 1));
        assert_eq!(judgement.total, (verdict != Verdict::Illegal).then_some(total.into()));
        assert_eq!(judgement.losses.as_ref().map(Vec::len), optimum.map(|_| times.len()));
        let mut sum = Time::from(0);
        for (step, loss) in judgement.losses.iter().flatten().enumerate() {
            let lost = lost_by(states[step], (states[step + 1], times[step]));
            assert_eq!((loss.lost, loss.better.is_some()), (lost.into(), lost > 0));
            if let Some(better) = loss.better {
                let better = better.iter().map(|person| 1 << person.index()).sum();
                assert_eq!(lost_by(states[step], model.cross(states[step], better).unwrap()), 0);
            }
            sum = sum.checked_add(loss.lost).unwrap();
        }
        if verdict.passes() {
            assert_eq!(sum, (total - optimum.unwrap()).into());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_corrupted_schedule_is_optimal_only_if_it_is(model in models(), place in 0..64usize, group in 0..64usize, how in 0..4) {
        let schedule = model.puzzle().solve().unwrap().schedule;
        let crossings = schedule.iter().flat_map(|schedule| schedule.crossings());
        let mut groups: Vec<usize> =
            crossings.map(|crossing| crossing.people.iter().map(|person| 1 << person.index()).sum()).collect();
        assert_judged_rightly(&model, &groups);
        let place = place % groups.len().max(1);
        let group = 1 + group % model.everyone();
        match how {
            _ if groups.is_empty() => groups.push(group),
            0 => groups.insert(place + 1, group),
            1 => drop(groups.remove(place)),
            _ => groups[place] = group,
        }
        assert_judged_rightly(&model, &groups);
    }

    #[test]
    fn the_losses_of_any_walk_add_up(model in models(), choices in prop::collection::vec(0..64usize, 1..40)) {
        let mut state = model.start();
        let mut groups = Vec::new();
        for choice in choices {
            let moves: Vec<_> =
                (1..=model.everyone()).filter_map(|group| Some((group, model.cross(state, group)?.0))).collect();
            let Some(&(group, next)) = moves.get(choice % moves.len().max(1)) else { break };
            groups.push(group);
            state = next;
        }
        assert_judged_rightly(&model, &groups);
    }
}

#[test]
fn each_verdict_has_its_reason_and_score() {
    let limited = |limit| format!(r#"{{"people": {CLASSIC}, "limit": {limit}}}"#);
    let naive = "AB, A, AC, A, AD";
    let best = "AB, A, CD, B, AB";
    let cases = [
        (limited(17), best, "optimal", "", 1.0),
        (limited(19), naive, "slower", "", 17.0 / 19.0),
        (limited(18), naive, "over-limit", "it takes 19 min, and the limit is 18 min", 0.0),
        (limited(1), "AB, A, CD", "unfinished", "A is still on the wrong bank", 0.0),
        (limited(1), "AB, A, CD, A", "illegal", "crossing 4: A is on the near bank", 0.0),
        (limited(17), "AB ->; A ->", "illegal", "crossing 2: the torch is on the far bank", 0.0),
        (limited(17), "A + A", "illegal", "crossing 1: A is in the group twice", 0.0),
        (limited(17), "ABC", "illegal", "crossing 1: 3 people cross, and the bridge holds 2", 0.0),
        (limited(17), "impossible", "wrongly-impossible", "it can be done in 17 min", 0.0),
        (
            limited(16),
            "impossible",
            "rightly-impossible",
            "the fastest plan takes 17 min, and the limit is 16 min",
            1.0,
        ),
        (
            limited(17),
            "ABC, A, E",
            "unreadable",
            "line 1: `E` is not a name, a time or a word of a plan",
            0.0,
        ),
        ("[]".into(), "[]", "optimal", "", 1.0),
        ("[0, 0]".into(), "A; A; AB", "optimal", "", 1.0),
        ("[0, 0, 0]".into(), "impossible", "wrongly-impossible", "it can be done in 0 min", 0.0),
    ];
    for (json, answer, verdict, reason, score) in cases {
        let judgement = judge(&puzzle(&json), answer);
        let found = (
            judgement.verdict.to_string(),
            judgement.score(),
            judgement.reason.map(|why| why.to_string()).unwrap_or_default(),
        );
        assert_eq!(found, (verdict.into(), Some(score), reason.into()), "{answer}");
    }
}

#[test]
fn a_slower_answer_never_scores_1() {
    let judgement = judge(&puzzle("[1, 1000000000000000000]"), "A; A; AB");
    assert_eq!(judgement.verdict, Verdict::Slower);
    assert!(judgement.score().unwrap() < 1.0);
}

/// Person 1 escorts everyone else, by name.
fn escorting(people: usize) -> String {
    (2..=people).map(|person| format!("P1 + P{person} ->")).collect::<Vec<_>>().join("\nP1 <-\n")
}

#[test]
fn a_plain_crowd_gets_a_verdict_but_no_losses() {
    let crowd = Puzzle::new(1..=5000, 2).unwrap();
    let judgement = judge(&crowd, &escorting(5000));
    assert_eq!((judgement.verdict, judgement.losses), (Verdict::Slower, None));
    assert_eq!(judgement.total, Some(Time::from((2..=5000).sum::<u64>() + 4998)));

    let tied = Puzzle::new((0..5000).map(|person| 1 + person % 7), 3).unwrap();
    let schedule = tied.solve().unwrap().schedule.unwrap();
    let by_time = |crossing: torchbridge::Crossing| {
        crossing.people.iter().map(|&person| format!("{} ", tied.time(person))).collect::<String>() + "\n"
    };
    assert_eq!(
        judge(&tied, &schedule.crossings().map(by_time).collect::<String>()).verdict,
        Verdict::Optimal
    );
}

#[test]
fn past_the_search_limit_a_schedule_is_only_legal() {
    let times: Vec<u64> = (1..=3001).collect();
    let ruled = puzzle(&json!({"people": times, "apart": [["P3000", "P3001"]]}).to_string());
    let judgement = judge(&ruled, &escorting(3001));
    assert_eq!((judgement.verdict, judgement.optimum, judgement.score()), (Verdict::Legal, None, None));
    let claim = Grader::default().judge(&ruled, "impossible", Budget::default());
    assert_eq!(claim.unwrap_err().kind(), ErrorKind::TooLarge(Limit::Search));
}
