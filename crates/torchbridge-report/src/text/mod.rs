//! Results as text for people. `check` reads back every schedule that is written here.

pub mod comparison;
mod explanation;
pub mod journey;
pub mod judgement;
mod schedule_table;
pub mod simulation;
pub mod solution;
pub mod table;
pub mod tree;

use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use torchbridge::check::mention;
use torchbridge::{MoveSet, MovesUsed, PersonId, Puzzle, Schedule, Time};

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// What the place that text goes to can show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub colour: bool,
    /// `None` for a file or a pipe, which gets everything, unwrapped.
    pub terminal_width: Option<usize>,
}

impl Look {
    pub fn paint(self, style: Style, text: impl Display) -> impl Display {
        let style = if self.colour { style } else { Style::new() };
        fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
    }

    pub fn paragraph(self, out: &mut impl Write, style: Style, text: &str) -> io::Result<()> {
        let text = without_column_rule(text);
        let text =
            self.terminal_width.map_or(text.clone(), |width| textwrap::fill(&text, width.clamp(20, 100)));
        writeln!(out, "{}", self.paint(style, text))
    }
}

/// To `check`, a line with this mark is a row of the schedule's table, and a name may hold one.
fn without_column_rule(text: &str) -> String {
    text.replace('│', "|")
}

/// "17 min".
pub fn duration(puzzle: &Puzzle, time: Time) -> String {
    format!("{time} {}", puzzle.unit())
}

/// A duration that sums something up: "17 min", or "1420/21 min (about 67.62)".
pub fn total(puzzle: &Puzzle, time: Time) -> String {
    let about = torchbridge::words::about(time).map(|near| format!(" (about {near})"));
    duration(puzzle, time) + &about.unwrap_or_default()
}

/// How far apart two totals of one puzzle are.
pub fn gap(puzzle: &Puzzle, one: Time, other: Time) -> String {
    let gap = one.max(other).checked_sub(one.min(other)).expect("a puzzle's totals share a denominator");
    duration(puzzle, gap)
}

/// "1,000,000".
pub fn number(count: impl TryInto<u64>) -> String {
    torchbridge::words::commas(count.try_into().unwrap_or(u64::MAX))
}

/// "1 trial", "2,000 trials".
pub fn counted(count: impl TryInto<u64>, one: &str, many: &str) -> String {
    let count = number(count);
    format!("{count} {}", if count == "1" { one } else { many })
}

/// "1 + 2".
pub fn group(puzzle: &Puzzle, people: impl IntoIterator<Item = PersonId>) -> String {
    let mut text = String::new();
    for person in people {
        text.extend([if text.is_empty() { "" } else { " + " }, &mention(puzzle, person)]);
    }
    text
}

/// "1 + 2 →; 1 ←; 1 + 5 →".
pub fn sequence(puzzle: &Puzzle, schedule: &Schedule) -> String {
    let crossings = schedule.crossings().map(|crossing| {
        format!("{} {}", group(puzzle, crossing.people.iter().copied()), crossing.direction.arrow())
    });
    let crossings: Vec<String> = crossings.collect();
    if crossings.is_empty() { "nobody crosses".into() } else { crossings.join("; ") }
}

pub fn move_set(moves: MovesUsed) -> &'static str {
    match moves.set {
        MoveSet::Regular if moves.misses_optimum => "regular moves, which hold no optimal schedule",
        MoveSet::Regular => "regular moves",
        _ => "any moves",
    }
}

/// The puzzle on one line, so that a reader can see that it was understood.
pub fn summary(puzzle: &Puzzle) -> String {
    let title = puzzle.title().map(|title| format!("{title} — ")).unwrap_or_default();
    let rules: Vec<String> = puzzle.rules().iter().map(|rule| rule.phrase(puzzle)).collect();
    format!("Puzzle: {title}{}, {}", counted(puzzle.people().len(), "person", "people"), rules.join("; "))
}
