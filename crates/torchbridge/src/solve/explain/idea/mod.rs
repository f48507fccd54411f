//! The idea: about three sentences that let a pupil say the trick back.
//!
//! The trick is to leave a quick walker waiting on the far bank, to bring the torch back after others have crossed.

mod forced;
mod no_gain;
mod trade;

use trade::{Gain, Paces, Ride, Trade};

use crate::puzzle::Ticks;
use crate::words::commas;
use crate::{Budget, NoNaivePlan, PersonId, Puzzle, Result, Schedule, Solution, Status};

/// More terms of a sum than this, or more people who walk free, are summed up.
const SPELLED_OUT: usize = 4;

const WHO_WAITS: &str = "Who could already be waiting on the other side, to bring the torch back?";

/// What a teacher would say of the fastest plan.
pub(crate) struct Idea {
    /// To read out to someone who is stuck. It names nobody, and gives no total.
    #[cfg_attr(not(feature = "report"), expect(dead_code, reason = "only a worksheet's key has it"))]
    pub(crate) hint: String,
    pub(crate) sentences: Vec<String>,
}

impl Idea {
    fn new(hint: impl Into<String>, sentences: Vec<String>) -> Self {
        Self { hint: hint.into(), sentences }
    }
}

pub(super) fn of(puzzle: &Puzzle, solution: &Solution, budget: Budget) -> Result<Idea> {
    const SLOWEST_FIRST: &str =
        "Decide first how the slowest will cross, and then who brings the torch to them.";
    let Some(best) = &solution.schedule else {
        let reason = solution.reason.as_ref().map(|reason| reason.worded(Puzzle::walker));
        let sentence = format!("No plan works: {}.", reason.unwrap_or_default());
        return Ok(Idea::new("Can you get anyone across for good? If not, what stops you?", vec![sentence]));
    };
    let teller = Teller { puzzle, best };
    if solution.status == Status::Feasible {
        return Ok(Idea::new(SLOWEST_FIRST, teller.unproved(solution)));
    }
    if puzzle.starts_at_goal() {
        return Ok(Idea::new("Who is on the wrong bank?", vec!["Nobody needs to cross.".into()]));
    }
    Ok(match puzzle.naive() {
        Ok(naive) if naive.ticks() > best.ticks() => teller.trick(&naive),
        Ok(naive) => teller.no_gain(&naive, budget)?,
        Err(NoNaivePlan::DoesNotExist) => {
            Idea::new(format!("Not everyone can be escorted. {WHO_WAITS}"), teller.forced())
        }
        Err(NoNaivePlan::NotSearched(_)) => Idea::new(SLOWEST_FIRST, teller.without_naive()),
    })
}

/// Words the idea of a puzzle's fastest plan.
struct Teller<'a> {
    puzzle: &'a Puzzle,
    best: &'a Schedule,
}

impl Teller<'_> {
    fn trick(&self, naive: &Schedule) -> Idea {
        let trade = Trade::new(self.puzzle, naive, self.best);
        let mut sentences = self.gain(&trade);
        sentences.push(format!("For that, {}.", self.waiting(&trade, "has to", "have to")));
        sentences.push(format!(
            "So you {}: {}, not {}.",
            self.balance(&trade),
            self.spell(self.best.ticks()),
            naive.total()
        ));
        Idea::new(self.hint_at(&trade), sentences)
    }

    fn hint_at(&self, trade: &Trade) -> String {
        let puzzle = self.puzzle;
        let first = match &trade.gain {
            _ if puzzle.has_house_rules() => {
                "Find out first who may cross with whom, and try to send slow people together."
            }
            Gain::Rides(rides) if rides.len() > 1 => "Send slow people together, and do it more than once.",
            Gain::Rides(_) if puzzle.seats() == 2 && puzzle.len() > 4 => {
                "Not every slow walker need have a slow partner. Which two gain most by crossing together?"
            }
            _ => "What if the slowest crossed together?",
        };
        format!("{first} {WHO_WAITS}")
    }

    fn gain(&self, trade: &Trade) -> Vec<String> {
        match &trade.gain {
            Gain::Rides(rides) => self.rides(rides, trade.saving),
            Gain::Paces(paces) => self.paces(paces),
        }
    }

    fn paces(&self, paces: &Paces) -> Vec<String> {
        let puzzle = self.puzzle;
        let shared =
            paces.new_group.as_ref().map(|group| format!("to send {} together", puzzle.walkers(group)));
        let change = match (&paces.spared[..], shared) {
            ([], Some(shared)) => {
                format!("A crossing takes only as long as its slowest walker, so it pays {shared}.")
            }
            ([], None) => {
                "A crossing takes as long as its slowest walker, and the work can be shared out better."
                    .into()
            }
            (spared, shared) => format!(
                "In the naive plan, {} must bring the torch back and cross again, but it is better {}.",
                puzzle.walkers(spared),
                shared.unwrap_or("to let someone else bring it".into())
            ),
        };
        let crossings = match &paces.only_of {
            None => "the slow crossings".into(),
            Some(people) => format!("the crossings that go at the pace of {}", puzzle.walkers(people)),
        };
        let [after, before] = [&paces.after, &paces.before].map(|times| self.sum(times));
        vec![change, format!("Then {crossings} take {after}, instead of {before}.")]
    }

    fn rides(&self, rides: &[Ride], saving: Ticks) -> Vec<String> {
        let puzzle = self.puzzle;
        if let [ride] = rides {
            let group = self.best.crossings().map(|one| one.people).find(|group| group.contains(&ride.free));
            let is_slow = |one: &PersonId| puzzle.ticks(*one) >= puzzle.ticks(ride.free);
            let slow: Vec<_> = group.into_iter().flatten().copied().filter(is_slow).collect();
            let all = if slow.len() == 2 { "both" } else { "all" };
            return vec![
                opening(&format!("{} are {all} slow.", puzzle.walkers(&slow))),
                format!("If they cross together, {}.", self.free_time(*ride, "costs", "cost")),
            ];
        }
        if rides.len() > SPELLED_OUT {
            return vec![
                "Slow people should cross together, because only the slowest in a crossing costs any time."
                    .into(),
                format!(
                    "That way {} of them walk for nothing, which saves {}.",
                    commas(rides.len()),
                    self.spell(saving)
                ),
            ];
        }
        let groups = rides.chunk_by(|one, next| one.with == next.with).map(|rides| {
            let free: Vec<_> = rides.iter().map(|ride| ride.free).collect();
            format!("{} with {}", puzzle.walkers(&free), puzzle.walker(rides[0].with))
        });
        let times: Vec<_> = rides.iter().map(|ride| puzzle.ticks(ride.free)).collect();
        vec![
            format!("Slow people should cross together: {}.", groups.collect::<Vec<_>>().join(", and ")),
            format!("Then the quicker ones' times cost nothing, which saves {}.", self.sum(&times)),
        ]
    }

    /// "Cy's 5 minutes cost nothing".
    fn free_time(&self, Ride { free, with }: Ride, for_one: &str, for_many: &str) -> String {
        let puzzle = self.puzzle;
        let whose = match puzzle.given_name(free) {
            Some(name) => name,
            None if puzzle.ticks(free) == puzzle.ticks(with) => "one walker",
            None => "the quicker one",
        };
        let verb = if puzzle.time(free) == 1.into() { for_one } else { for_many };
        format!("{whose}'s {} {verb} nothing", self.spell(puzzle.ticks(free).into()))
    }

    /// "Bob has to be waiting on the far bank to bring the torch back, which takes 3 minutes of extra walking".
    fn waiting(&self, trade: &Trade, for_one: &str, for_many: &str) -> String {
        let walking = if trade.cost == 0 { "no".into() } else { format!("{} of", self.spell(trade.cost)) };
        let people = distinct(trade.waiters.iter().copied());
        format!(
            "{} {} be waiting on the {} bank{} to bring the torch back, which takes {walking} extra walking",
            self.puzzle.walkers(&people),
            if people.len() == 1 { for_one } else { for_many },
            self.puzzle.torch().opposite(),
            if people.len() == 1 && trade.waiters.len() > 1 { " each time" } else { "" },
        )
    }

    /// "save 5 and spend 3".
    fn balance(&self, trade: &Trade) -> String {
        let [saving, cost] = [trade.saving, trade.cost].map(|ticks| self.puzzle.to_time(ticks));
        format!("save {saving} and spend {cost}")
    }

    /// With no naive plan to set beside it, the fastest is only described.
    fn without_naive(&self) -> Vec<String> {
        let puzzle = self.puzzle;
        let mut crossed = vec![0usize; puzzle.len()];
        for person in self.best.crossings().flat_map(|crossing| crossing.people) {
            crossed[person.index()] += 1;
        }
        let runners: Vec<_> = puzzle.people().filter(|person| crossed[person.index()] > 1).collect();
        let shared =
            best_shared(puzzle, self.best.crossings().map(|one| one.people), |one| crossed[one.index()] == 1);
        let sentences = [
            Some(match shared {
                Some(group) => format!(
                    "A crossing takes only as long as its slowest walker, so it pays for people such as {} to cross together.",
                    puzzle.walkers(&group)
                ),
                None => "A crossing takes as long as its slowest walker, so slow people should cross as seldom as they can.".into(),
            }),
            (!runners.is_empty()).then(|| {
                format!("The extra crossings, which bring the torch to where it is needed, are left to {}.", puzzle.walkers(&runners))
            }),
            Some(format!("In all, that takes {}.", self.spell(self.best.ticks()))),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn unproved(&self, solution: &Solution) -> Vec<String> {
        let rest = match solution.lower_bound {
            Some(bound) => format!(
                "It is proved that nothing beats {}, so the fastest plan takes one of those times, or something between.",
                self.puzzle.unit().spell(bound)
            ),
            None => {
                format!("The {} method proves nothing more, so there may be a faster plan.", solution.method)
            }
        };
        vec![format!("This plan shows that it can be done in {}.", self.spell(self.best.ticks())), rest]
    }

    /// "17 minutes".
    fn spell(&self, ticks: Ticks) -> String {
        self.puzzle.unit().spell(self.puzzle.to_time(ticks))
    }

    /// "7 + 10 = 17 minutes", or only "17 minutes" for one term or for many.
    fn sum(&self, times: &[u64]) -> String {
        let total = self.spell(times.iter().map(|&time| Ticks::from(time)).sum());
        if !(2..=SPELLED_OUT + 2).contains(&times.len()) {
            return total;
        }
        let terms: Vec<_> = times.iter().map(|&time| self.puzzle.to_time(time.into()).to_string()).collect();
        format!("{} = {total}", terms.join(" + "))
    }
}

/// Someone who brings the torch back though they were not in the crossing just before.
struct Wait<'a> {
    waiter: PersonId,
    after: &'a [PersonId],
}

/// Every wait in a plan that starts beside the torch.
fn waits(plan: &Schedule) -> impl Iterator<Item = Wait<'_>> {
    let groups = plan.crossings().map(|crossing| crossing.people);
    groups.clone().zip(groups.skip(1)).step_by(2).flat_map(|(after, back)| {
        let waiters = back.iter().filter(|person| after.binary_search(person).is_err());
        waiters.map(move |&waiter| Wait { waiter, after })
    })
}

/// Of the groups with two or more who are `slow`, those of the one in which the second slowest takes longest.
fn best_shared<'a>(
    puzzle: &Puzzle,
    groups: impl Iterator<Item = &'a [PersonId]>,
    is_slow: impl Fn(PersonId) -> bool,
) -> Option<Vec<PersonId>> {
    let shared = groups.filter_map(|group| {
        let mut slow: Vec<_> = group.iter().copied().filter(|&person| is_slow(person)).collect();
        slow.sort_by_key(|&person| puzzle.ticks(person));
        Some((puzzle.ticks(*slow.iter().nth_back(1)?), slow))
    });
    shared.max_by_key(|&(hidden, _)| hidden).map(|(_, slow)| slow)
}

fn distinct(people: impl Iterator<Item = PersonId>) -> Vec<PersonId> {
    let mut people: Vec<_> = people.collect();
    people.sort_unstable();
    people.dedup();
    people
}

/// A sentence that starts with a walker. A name keeps the letters that it was given.
fn opening(sentence: &str) -> String {
    sentence.strip_prefix("the ").map_or(sentence.into(), |rest| format!("The {rest}"))
}
