//! A proof that a pupil can check, for plain rules and two at a time.
//!
//! Sort all schedules by how many trips over they make without the fastest person. Each such case has a total that
//! it cannot beat, and the least of those is the optimum. `docs/algorithms.md` has the argument.

use super::Reasoning;
use crate::methods::plain::{Ranking, rote};
use crate::puzzle::Ticks;
use crate::words::{commas, people};
use crate::{Puzzle, Time};

/// With more people than this, the table shows only the rows beside the best, and only their sums.
const SPELLED_OUT: usize = 10;

/// The table of a proof by cases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cases {
    /// A heading for each of the first four fields of a row.
    pub headings: [String; 4],
    /// The cases, which between them hold every schedule that could be the fastest.
    pub rows: Vec<Case>,
}

/// The schedules with one number of trips over without the fastest, and the least that they can take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// That number: "1", or "2 or more".
    pub trips_without: String,
    /// The least that the trips over take: "10 + 2 + 2".
    pub over: String,
    /// The least that the returns take: "2 + 1".
    pub returns: String,
    /// Their sum.
    pub at_least: Time,
    /// Whether that is the optimum.
    pub is_best: bool,
}

impl Cases {
    /// A sentence for each row.
    pub(super) fn sentences(&self, puzzle: &Puzzle) -> Vec<String> {
        let sentence = |Case { trips_without, over, returns, at_least, .. }: &Case| {
            let total = puzzle.duration(*at_least);
            format!(
                "{}: {trips_without}. That is at least {over} over and {returns} back, or {total}.",
                self.headings[0]
            )
        };
        self.rows.iter().map(sentence).collect()
    }
}

impl Puzzle {
    /// Goes on from `sentences`, for three people or more whose least total is `optimum`.
    pub(super) fn prove_by_cases(
        &self,
        mut sentences: Vec<String>,
        Ranking { people: ranked, times }: &Ranking,
        optimum: Ticks,
    ) -> Reasoning {
        let fastest = self.given_name(ranked[0]).unwrap_or("the quickest");
        sentences.extend(self.why_cases_are_bounded(fastest, times));
        let headings =
            [&format!("Crossings over without {fastest}"), "Crossings over", "Returns", "At least"];
        Reasoning {
            cases: Some(Cases { headings: headings.map(String::from), rows: self.cases(times, optimum) }),
            after: vec![format!(
                "Every plan is one of these cases, so nothing beats {}.",
                self.show(optimum)
            )],
            ..Reasoning::of(sentences)
        }
    }

    /// The sentences that lead up to the table. `fastest` is what they call the fastest person.
    fn why_cases_are_bounded(&self, fastest: &str, times: &[u64]) -> Vec<String> {
        let first = self.show(times[0].into());
        let second = self.show(times[1].into());
        let mut sentences = vec![
            "A crossing over goes to the far bank, and a return brings the torch back.".into(),
            format!(
                "At most two go over and at least one comes back, so {} need at least {} crossings over in pairs, with a return after each but the last.",
                people(times.len()),
                commas(times.len() - 1)
            ),
            format!("Now take any plan, and count its crossings over that go without {fastest}."),
            format!(
                "Each of those means one return without {fastest}, which takes at least {second}. Any other return takes at least {first}."
            ),
            format!(
                "Only on those crossings can two slow people go together. At best the slowest pair up on them, each of the others costs their own time, and any crossing that is left costs {second}."
            ),
            "The table adds that up for each count.".into(),
        ];
        if times.len() > SPELLED_OUT {
            sentences.push(format!(
                "Each further row spends {} more and saves one more walker's time, which is no longer than the one before. So the totals fall and then rise, and only the rows beside the best are shown.",
                self.show(rote::threshold(times))
            ));
        }
        sentences
    }

    fn cases(&self, times: &[u64], optimum: Ticks) -> Vec<Case> {
        // From here on nobody slow is left to pair, so a further trip without the fastest only adds to the returns.
        let last = times.len() / 2;
        let best = rote::pairs(times);
        let shown = if times.len() > SPELLED_OUT { best.saturating_sub(1)..=best + 1 } else { 0..=last };
        let mut rows = Vec::new();
        for without in shown {
            let over = least_trips_over(times, without);
            let returns = least_returns(times, without);
            let at_least: Ticks = over.clone().chain(returns.clone()).sum();
            rows.push(Case {
                trips_without: commas(without) + if without == last { " or more" } else { "" },
                over: self.written_sum(over),
                returns: self.written_sum(returns),
                at_least: self.to_time(at_least),
                is_best: at_least == optimum,
            });
        }
        rows
    }

    /// "10 + 2 + 2", or for a crowd only "14".
    fn written_sum(&self, costs: impl Iterator<Item = Ticks>) -> String {
        if self.len() > SPELLED_OUT {
            return self.to_time(costs.sum()).to_string();
        }
        costs.map(|cost| self.to_time(cost).to_string()).collect::<Vec<_>>().join(" + ")
    }
}

/// The least that each trip over in a pair takes, dearest first, if `without` of them are without the fastest.
fn least_trips_over(times: &[u64], without: usize) -> impl Iterator<Item = Ticks> + Clone {
    (0..times.len() - 1).map(move |dearer| {
        let already_over = dearer + dearer.min(without);
        times[(times.len() - 1).saturating_sub(already_over).max(1)].into()
    })
}

fn least_returns(times: &[u64], without: usize) -> impl Iterator<Item = Ticks> + Clone {
    (0..times.len() - 2).map(move |index| times[usize::from(index < without)].into())
}
