//! Why nothing is faster when three or more cross at a time.

use crate::puzzle::Ticks;
use crate::words::counted;
use crate::{Direction, Puzzle, Schedule};

impl Puzzle {
    /// For a schedule in which one person makes each return.
    pub(super) fn prove_for_wide_bridge(&self, schedule: &Schedule) -> Vec<String> {
        let going = |direction| schedule.crossings().filter(move |crossing| crossing.direction == direction);
        let cost = |direction| {
            self.show(going(direction).map(|crossing| Ticks::from(self.pace(crossing.people))).sum())
        };
        vec![
            "Call a plan tidy if only the quickest people bring the torch back, one at a time, and the others are grouped in order of speed.".into(),
            "Swapping people about can make any plan tidy without making it slower. That is a theorem of Roland Backhouse and Hai Truong.".into(),
            "So only tidy plans need to be compared, and the computer has found the fastest of them.".into(),
            format!(
                "It has {} over, which take {} in all.",
                counted(going(Direction::Over).count(), "crossing", "crossings"),
                cost(Direction::Over)
            ),
            format!("Bringing the torch back takes {}.", cost(Direction::Back)),
            format!("So nothing beats {}.", self.show(schedule.ticks())),
        ]
    }
}
