//! Why nothing is faster, in a few sentences with the puzzle's own numbers.

use crate::methods::plain::{self, Ranking, rote};
use crate::puzzle::Ticks;
use crate::words::{commas, counted, people, short_list};
use crate::{Budget, Direction, Method, PersonId, Puzzle, Result, Schedule, Solution, Status};

/// A long list of trips or pairs stops after this many.
const SHOWN: usize = 4;

impl Puzzle {
    /// Sentences that say why no schedule is faster than this puzzle's `solution`, or that it proves nothing.
    ///
    /// ```
    /// use torchbridge::{Budget, Puzzle};
    ///
    /// let puzzle = Puzzle::new([1, 2, 5, 10], 2)?;
    /// let why = puzzle.explain(&puzzle.solve()?, Budget::default())?.join(" ");
    /// assert!(why.contains("2 × 2 − 1 = 3 min"));
    /// # Ok::<(), torchbridge::Error>(())
    /// ```
    pub fn explain(&self, solution: &Solution, budget: Budget) -> Result<Vec<String>> {
        let Some(schedule) = &solution.schedule else {
            return Ok(solution
                .labelled_reason(self)
                .iter()
                .map(|reason| format!("No schedule exists: {reason}."))
                .collect());
        };
        let mut sentences = if solution.status == Status::Feasible {
            vec![format!(
                "The {} method proves nothing: it shows only that {} is enough.",
                solution.method,
                self.show(schedule.ticks())
            )]
        } else if self.starts_at_goal() {
            vec!["Nobody needs to cross.".into()]
        } else if self.is_plain() {
            self.explain_plain(schedule, budget)?
        } else {
            self.explain_house_rules(solution, schedule, budget)?
        };
        if let Some(limit) = self.limit_ticks().filter(|_| solution.status != Status::Feasible) {
            let (shown, total) = (self.show(limit), schedule.ticks());
            sentences.push(match limit.checked_sub(total) {
                Some(0) => format!("The limit of {shown} is tight: with any less, it could not be done."),
                Some(spare) => format!("The limit of {shown} leaves {} to spare.", self.show(spare)),
                None => format!("So the limit of {shown} cannot be met."),
            });
        }
        Ok(sentences)
    }

    fn explain_plain(&self, schedule: &Schedule, budget: Budget) -> Result<Vec<String>> {
        let total = self.show(schedule.ticks());
        if self.len() <= self.seats() {
            return Ok(vec![format!(
                "Everyone fits on the bridge at once, and the slowest needs {total} in any schedule."
            )]);
        }
        let ranking = Ranking::new(self);
        if self.seats() == 2 {
            return Ok(self.explain_pairs(&ranking, &total));
        }
        if is_regular(schedule) {
            return Ok(self.explain_trips(schedule));
        }
        // A search may have found an optimum of another shape, and the reasons below are about this one.
        let plan = plain::plan(&ranking.times, self.seats(), budget)?;
        let direct = plan.map(|plan| plan.schedule(self, &ranking.people)).transpose()?;
        Ok(self.explain_trips(direct.as_ref().unwrap_or(schedule)))
    }

    fn explain_pairs(&self, Ranking { people: ranked, times }: &Ranking, total: &str) -> Vec<String> {
        let (fastest, second) = (self.label(ranked[0]), self.label(ranked[1]));
        if times.len() == 3 {
            return vec![
                "Three people need two trips over and one return.".into(),
                format!(
                    "One trip takes the slowest's {}, the other at least {}, and the return at least {}, so nothing beats {total}.",
                    self.show(times[2].into()),
                    self.show(times[1].into()),
                    self.show(times[0].into())
                ),
            ];
        }
        let number = |ticks: u64| self.to_time(ticks.into());
        let (threshold, pairs) = (rote::threshold(times), rote::pairs(times));
        let mut sentences = vec![
            format!(
                "Two slow people can be escorted one at a time by {fastest}, or cross together while {fastest} and {second} ferry the torch."
            ),
            format!(
                "Together hides the quicker one's time but adds ferrying, so it wins exactly when that time is above 2 × {} − {} = {}.",
                number(times[1]),
                number(times[0]),
                self.show(threshold)
            ),
        ];
        let slow_pairs = ranked.rchunks_exact(2).take(pairs);
        let saving = |pair: &[PersonId]| Ticks::from(self.ticks(pair[0])) - threshold;
        sentences.extend(slow_pairs.clone().take(SHOWN).map(|pair| {
            let (quicker, threshold) = (self.time(pair[0]), self.to_time(threshold));
            format!(
                "{} cross together, which saves {quicker} − {threshold} = {}.",
                self.labels(pair),
                self.show(saving(pair))
            )
        }));
        if pairs > SHOWN {
            let saved = self.show(slow_pairs.skip(SHOWN).map(saving).sum());
            sentences.push(format!(
                "The same goes for {}, saving {saved}.",
                counted(pairs - SHOWN, "more pair", "more pairs")
            ));
        }
        let escorted = &ranked[2..ranked.len() - 2 * pairs];
        match escorted {
            [] => {}
            [alone] => sentences
                .push(format!("That leaves {} without a partner, to be escorted.", self.label(*alone))),
            [.., quicker, _] => sentences.push(format!(
                "In the {} pair the quicker takes {}, which is not above that, so {fastest} escorts {}.",
                if pairs == 0 { "slowest" } else { "next" },
                self.show(self.ticks(*quicker).into()),
                if pairs == 0 { "everyone" } else { "the rest" }
            )),
        }
        sentences.push(format!(
            "Rote proved in 2002 that no other pattern does better, so nothing beats {total}."
        ));
        sentences
    }

    fn explain_trips(&self, schedule: &Schedule) -> Vec<String> {
        let going = |direction| schedule.crossings().filter(move |crossing| crossing.direction == direction);
        let cost = |direction| {
            self.show(going(direction).map(|crossing| Ticks::from(self.pace(crossing.people))).sum())
        };
        let mut returns = std::collections::BTreeMap::new();
        going(Direction::Back).for_each(|crossing| *returns.entry(crossing.people[0]).or_insert(0) += 1);
        let stayers =
            |group: &[PersonId]| group.iter().filter(|person| !returns.contains_key(person)).count();

        let mut shared: Vec<_> = going(Direction::Over)
            .map(|crossing| crossing.people)
            .filter(|group| stayers(group) > 1)
            .collect();
        shared.sort_by_key(|group| std::cmp::Reverse(self.pace(group)));
        let mut sentences = vec![format!(
            "A trip costs only its slowest member's time, so it pays for the slow to share the {} places.",
            commas(self.seats())
        )];
        sentences.extend(shared.iter().take(SHOWN).map(|group| {
            format!("{} share a trip of {}.", self.labels(group), self.show(self.pace(group).into()))
        }));
        let trips = going(Direction::Over).count();
        sentences.push(format!(
            "In all, {} over cost {}.",
            counted(trips, "trip", "trips"),
            cost(Direction::Over)
        ));
        let runners = returns.iter().map(|(&person, &times)| match times {
            1 => format!("{} (once)", self.label(person)),
            _ => format!("{} ({} times)", self.label(person), commas(times)),
        });
        sentences.push(format!(
            "The torch comes back with {}, which costs {}.",
            short_list(runners),
            cost(Direction::Back)
        ));
        sentences.push(format!(
            "Backhouse and Truong proved in 2015 that some fastest schedule has only the quickest returning and the slow grouped in order, and no choice of that kind beats {}.",
            self.show(schedule.ticks())
        ));
        sentences
    }

    fn explain_house_rules(
        &self,
        solution: &Solution,
        schedule: &Schedule,
        budget: Budget,
    ) -> Result<Vec<String>> {
        let total = self.show(schedule.ticks());
        let mut sentences = Vec::new();
        if self.is_one_way() {
            let Ranking { people: ranked, times } = Ranking::new(self);
            let plain_total = plain::optimum(&times, self.seats(), budget)?.unwrap_or(0);
            if plain_total == schedule.ticks() {
                sentences.push(format!("Even without the house rules, nothing beats {total}."));
                sentences.push("Forbidding groups cannot make anything faster, and this schedule obeys every rule, so here they cost nothing.".into());
                return Ok(sentences);
            }
            let plan = plain::plan(&times, self.seats(), budget)?;
            if let Some(Err(foul)) = plan.map(|plan| plan.schedule(self, &ranked)) {
                sentences.push(format!(
                    "Without the house rules it would take {}, but that schedule breaks one at {}.",
                    self.show(plain_total),
                    foul.labelled(self)
                ));
            }
            sentences.push(format!("The rules cost {}.", self.show(schedule.ticks() - plain_total)));
        } else {
            sentences.push("The formulas for the usual puzzle assume that everyone and the torch go from near to far, and here they do not.".into());
        }
        let (found, positions) = (commas(solution.work), commas(2u128 << self.len().min(64)));
        sentences.push(match solution.method {
            Method::Exhaustive => format!("A walk through all {found} nodes of the tree of schedules found nothing that beats {total}."),
            _ => format!(
                "There are {positions} ways to place {} and the torch, and a shortest-path search over every legal crossing between them shows that nothing beats {total}.",
                people(self.len())
            ),
        });
        Ok(sentences)
    }

    fn labels(&self, group: &[PersonId]) -> String {
        short_list(group.iter().map(|&person| self.label(person)))
    }
}

/// Whether one person makes each return.
fn is_regular(schedule: &Schedule) -> bool {
    schedule.crossings().all(|crossing| crossing.direction == Direction::Over || crossing.people.len() == 1)
}
