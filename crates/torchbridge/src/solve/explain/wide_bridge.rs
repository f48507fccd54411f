//! What the trips cost when three or more cross at a time.

use super::SHOWN;
use crate::puzzle::Ticks;
use crate::words::{commas, counted, short_list};
use crate::{Direction, PersonId, Puzzle, Schedule};

impl Puzzle {
    /// For a schedule in which one person makes each return.
    pub(super) fn explain_trips(&self, schedule: &Schedule) -> Vec<String> {
        let going = |direction| schedule.crossings().filter(move |crossing| crossing.direction == direction);
        let cost = |direction| {
            self.show(going(direction).map(|crossing| Ticks::from(self.pace(crossing.people))).sum())
        };
        let mut returns = std::collections::BTreeMap::new();
        for crossing in going(Direction::Back) {
            *returns.entry(crossing.people[0]).or_insert(0) += 1;
        }
        let stayers =
            |group: &[PersonId]| group.iter().filter(|person| !returns.contains_key(person)).count();

        let mut shared: Vec<_> = going(Direction::Over)
            .map(|crossing| crossing.people)
            .filter(|group| stayers(group) > 1)
            .collect();
        shared.sort_by_key(|group| std::cmp::Reverse(self.pace(group)));
        let mut sentences =
            vec!["A trip costs only its slowest member's time, so it pays for the slow to share one.".into()];
        sentences.extend(shared.iter().take(SHOWN).map(|group| {
            format!("{} share a trip of {}.", self.labels(group), self.show(self.pace(group).into()))
        }));
        let trips = counted(going(Direction::Over).count(), "trip", "trips");
        sentences.push(format!("In all, {trips} over cost {}.", cost(Direction::Over)));
        let runners = returns.iter().map(|(&person, &times)| match times {
            1 => format!("{} (once)", self.label(person)),
            _ => format!("{} ({} times)", self.label(person), commas(times)),
        });
        let runners = short_list(runners);
        sentences
            .push(format!("The torch comes back with {runners}, which costs {}.", cost(Direction::Back)));
        sentences.push(format!(
            "Backhouse and Truong proved that some fastest schedule has only the quickest returning and the slow grouped in order. No schedule of that kind beats {}.",
            self.show(schedule.ticks())
        ));
        sentences
    }
}
