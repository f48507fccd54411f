//! Random schedules in mixed wordings and layouts, some with spoiled steps. Each gets its true verdict or none.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::json;
use torchbridge::check::{Grader, Judgement, Notation, Verdict};
use torchbridge::{Budget, Puzzle};

use crate::puzzle;

const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo"];
const TIMES: [u32; 6] = [1, 2, 5, 10, 12, 15];

// `{all}` is the group, `{one}` its first person, `{rest}` the others, `{time}` its time and `{other}` someone else.
const OVER: [&str; 12] = [
    "{all} cross",
    "{all} go over",
    "{all} will cross the bridge together",
    "{all} walk across with the torch ({time} min)",
    "{all} cross, taking {time} minutes",
    "{all} go first",
    "send {all} across",
    "{one} takes {rest} across",
    "{one} crosses with {rest}",
    "**{all} cross**: {time} minutes",
    "{all} cross to the far side while {other} waits",
    "{all} →",
];
const BACK: [&str; 9] = [
    "{all} returns",
    "{all} comes back",
    "{all} brings the torch back",
    "{all} takes the torch and runs back",
    "{all} will come back ({time} min)",
    "send {all} back",
    "{all} back",
    "**{all} returns** → {time} min",
    "{all} ←",
];
const SPOILED: [&str; 22] = [
    "{all} rolls the torch back",
    "{all} throws the torch back",
    "{all} refuses to cross",
    "{all} does not cross",
    "{all} never returns",
    "{all} sleeps",
    "{all} swim across",
    "{all} retruns",
    "{all} cross, escorted by {other}",
    "{all} cross ({time} min), escorted by {other}",
    "{all} cross (with {other})",
    "{all} cross, taking {other} with them",
    "{all} cross, carrying {other}",
    "{all} cross and so does {other}",
    "{all} cross: {other} tags along",
    "{all} cross without the torch",
    "{all} cross, leaving the torch behind",
    "{all} cross separately",
    "{all} cross one at a time",
    "{all} and the fastest cross",
    "{one} carries {other} across",
    "she and {all} cross",
];
const BEFORE: [&str; 4] =
    ["", "Here is my plan.\n\n", "The trick is to pair the slow ones. Like so:\n", "## Solution\n"];
const AFTER: [&str; 4] = ["", "\n\nHope that helps!", "\nTotal: 99 minutes", "\n\nEveryone is now across."];

struct Writer {
    random: Pcg64,
    people: usize,
    capacity: usize,
    /// What each person is called: their name, letter or time.
    called: Vec<String>,
    puzzle: Puzzle,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut random = Pcg64::seed_from_u64(seed);
        let [people, capacity, naming] =
            [(4, 3), (2, 2), (0, 3)].map(|(least, ways)| least + random.next_u32() as usize % ways);
        let person = |at: usize| {
            if naming == 0 { json!({"name": NAMES[at], "time": TIMES[at]}) } else { json!(TIMES[at]) }
        };
        let file = json!({"capacity": capacity, "people": (0..people).map(person).collect::<Vec<_>>()});
        let called = (0..people).map(|at| match naming {
            0 => NAMES[at].into(),
            1 => char::from(b'A' + at as u8).into(),
            _ => TIMES[at].to_string(),
        });
        Self { random, people, capacity, called: called.collect(), puzzle: puzzle(&file.to_string()) }
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.next_u32() as usize % end
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    /// Groups that take everyone over, though now and then one is dropped, swapped or added.
    fn schedule(&mut self) -> Vec<Vec<usize>> {
        let mut banks = [(0..self.people).collect(), Vec::new()];
        let mut groups = Vec::new();
        while !banks[0].is_empty() {
            let from = groups.len() % 2;
            let usual = [self.capacity, 1][from];
            let size = if self.below(8) == 0 { 1 + self.below(self.capacity) } else { usual };
            let mut group = Vec::new();
            while group.len() < size && !banks[from].is_empty() {
                let at = self.below(banks[from].len());
                group.push(banks[from].swap_remove(at));
            }
            banks[1 - from].extend(&group);
            groups.push(group);
        }
        let at = self.below(groups.len());
        match self.below(8) {
            0 => groups.truncate(at + 1),
            1 => groups[at] = vec![self.below(self.people)],
            2 => groups.push(vec![self.below(self.people)]),
            _ => {}
        }
        groups
    }

    fn list(&mut self, group: &[usize]) -> String {
        let (between, last) =
            self.pick(&[(", ", " and "), (" and ", " and "), (" + ", " + "), (" & ", " & ")]);
        let called: Vec<_> = group.iter().map(|&person| &*self.called[person]).collect();
        match called.split_last() {
            Some((end, start)) if !start.is_empty() => format!("{}{last}{end}", start.join(between)),
            _ => called.concat(),
        }
    }

    fn step(&mut self, wordings: &[&str], group: &[usize]) -> String {
        let fitting: Vec<_> =
            wordings.iter().filter(|one| group.len() > 1 || !one.contains("{rest}")).collect();
        let other = (0..self.people).find(|person| !group.contains(person)).unwrap();
        let time = group.iter().map(|&person| TIMES[person]).max().unwrap();
        self.pick(&fitting)
            .replace("{all}", &self.list(group))
            .replace("{rest}", &self.list(&group[1..]))
            .replace("{one}", &self.called[group[0]])
            .replace("{other}", &self.called[other])
            .replace("{time}", &time.to_string())
    }

    fn lay_out(&mut self, steps: &[String]) -> String {
        let layouts = [
            "{step}\n",
            "{step}\n\n",
            "{step}. ",
            "{step}; ",
            "{step}, ",
            "{step} then ",
            "- {step}\n",
            "{number}. {step}\n",
            "**Step {number}:** {step}.\n   - Time so far: 99 minutes\n\n",
            "### Step {number}: A careful move\n{step}.\n\n",
        ];
        let layout = self.pick(&layouts);
        let item = |(at, step): (usize, &String)| {
            layout.replace("{number}", &(at + 1).to_string()).replace("{step}", step)
        };
        let body: String = steps.iter().enumerate().map(item).collect();
        let body = body.trim_end().trim_end_matches(" then").trim_end_matches(',');
        format!("{}{body}{}", self.pick(&BEFORE), self.pick(&AFTER))
    }

    /// The groups in words, with `spoiled` of them spoiled.
    fn write(&mut self, groups: &[Vec<usize>], spoiled: usize) -> String {
        let wordings = [&OVER[..], &BACK[..]].into_iter().cycle();
        let mut steps: Vec<_> =
            groups.iter().zip(wordings).map(|(group, all)| self.step(all, group)).collect();
        for _ in 0..spoiled {
            let at = self.below(steps.len());
            steps[at] = self.step(&SPOILED, &groups[at]);
        }
        self.lay_out(&steps)
    }

    fn judge(&self, text: &str, notation: Notation) -> Judgement {
        Grader::default().notation(notation).judge(&self.puzzle, text, Budget::default()).unwrap()
    }
}

fn is_open(judgement: &Judgement) -> bool {
    matches!(judgement.verdict, Verdict::Unreadable | Verdict::Undecided)
}

#[test]
fn a_schedule_in_any_wording_gets_its_true_verdict_or_none() {
    let mut whole = 0;
    let mut read = 0;
    for seed in 0..4000 {
        let mut writer = Writer::new(seed);
        let groups = writer.schedule();
        let names: Vec<Vec<_>> =
            groups.iter().map(|group| group.iter().map(|&at| &writer.called[at]).collect()).collect();
        let truth = writer.judge(&json!(names).to_string(), Notation::Strict);
        let text = writer.write(&groups, 0);
        for judgement in [Notation::Any, Notation::Prose].map(|notation| writer.judge(&text, notation)) {
            let is_true = (judgement.verdict, judgement.total, judgement.step)
                == (truth.verdict, truth.total, truth.step);
            assert!(
                is_true || is_open(&judgement),
                "seed {seed}: {}, not {}:\n{text}",
                judgement.verdict,
                truth.verdict
            );
        }
        if truth.verdict.passes() {
            whole += 1;
            read += usize::from(!is_open(&writer.judge(&text, Notation::Prose)));
        }
    }
    assert!(read * 10 > whole * 9, "only {read} of {whole} whole schedules were read");
}

#[test]
fn a_schedule_with_a_spoiled_step_gets_no_verdict() {
    for seed in 0..6000 {
        let mut writer = Writer::new(seed);
        let groups = writer.schedule();
        let spoiled = 1 + writer.below(2);
        let text = writer.write(&groups, spoiled);
        for judgement in [Notation::Any, Notation::Prose].map(|notation| writer.judge(&text, notation)) {
            assert!(is_open(&judgement), "seed {seed}: {}:\n{text}", judgement.verdict);
        }
    }
}
