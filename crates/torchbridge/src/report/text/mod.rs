//! Results as text for people. Every schedule that is written here can be [checked](crate::check) as it stands.

mod comparison;
mod explanation;
mod journey;
mod judgement;
mod listing;
mod marks;
mod schedule_table;
mod set_marks;
mod simulation;
mod solution;
mod table;
mod tree;

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
pub use comparison::comparison;
pub use journey::{journey, journey_headline};
pub use judgement::{grounds, judgement};
pub use listing::listing;
pub use marks::{marked_column, marks, tally, tally_in_words};
pub use set_marks::{hardest, set_marks};
pub use simulation::simulation;
pub(super) use solution::{beside_naive, work_unit};
pub use solution::{headline, solution};
pub use tree::tree;

use crate::check::Verdict;
use crate::check::answer::called::mention;
use crate::words::{SHORT_LIST, people};
use crate::{PersonId, Puzzle, Schedule, Time, Unit};

pub(super) const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Prose is wrapped to the terminal within these widths, past which it is hard to read.
const NARROWEST_PROSE: usize = 20;
const WIDEST_PROSE: usize = 100;

/// What the place that text goes to can show. The default suits a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// Whether to write ANSI colours.
    pub colour: bool,
    /// `None` for a file or a pipe, which gets everything, unwrapped.
    pub terminal_width: Option<usize>,
}

impl Look {
    pub(super) fn paint(self, style: Style, text: impl Display) -> impl Display {
        let style = if self.colour { style } else { Style::new() };
        fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
    }

    pub(super) fn paragraph(self, out: &mut impl Write, style: Style, text: &str) -> io::Result<()> {
        let mut text = without_column_rule(text);
        if let Some(width) = self.terminal_width {
            text = textwrap::fill(&text, width.clamp(NARROWEST_PROSE, WIDEST_PROSE));
        }
        writeln!(out, "{}", self.paint(style, text))
    }
}

fn style_of(verdict: Verdict) -> Style {
    match verdict.is_correct() {
        Some(true) => GOOD,
        _ if verdict.passes() => STRONG,
        _ => BAD,
    }
}

/// To `check`, a line with this mark is a row of the schedule's table, and a name may hold one.
fn without_column_rule(text: &str) -> String {
    text.replace('│', "|")
}

/// A duration that sums something up: "17 min", or "1420/21 min (about 67.62)".
fn total(time: Time, unit: Unit) -> String {
    let near = time.to_f64();
    // Two places, or as many as it takes to show three digits.
    let places = (2.0 - near.log10().floor()).clamp(2.0, 24.0) as usize;
    if time.0.is_decimal() {
        format!("{time} {unit}")
    } else {
        format!("{time} {unit} (about {near:.places$})")
    }
}

/// How far apart two totals of one puzzle are.
fn gap(puzzle: &Puzzle, one: Time, other: Time) -> String {
    puzzle.show(puzzle.to_ticks(one).abs_diff(puzzle.to_ticks(other)))
}

/// ", 2 min inside the limit of 19 min", or nothing if there is no limit.
fn beside_limit(total: Time, limit: Option<Time>, show: impl Fn(Time) -> String) -> String {
    let Some(limit) = limit else { return String::new() };
    let gap = total.max(limit).checked_sub(total.min(limit)).map(|gap| show(gap) + " ").unwrap_or_default();
    match total.cmp(&limit) {
        Ordering::Less => format!(", {gap}inside the limit of {}", show(limit)),
        Ordering::Equal => ", exactly the limit".into(),
        Ordering::Greater => format!(", {gap}over the limit of {}", show(limit)),
    }
}

/// "1 + 2".
pub(super) fn group(puzzle: &Puzzle, people: impl IntoIterator<Item = PersonId>) -> String {
    let mut text = String::new();
    for person in people {
        if !text.is_empty() {
            text.push_str(" + ");
        }
        text.push_str(&mention(puzzle, person));
    }
    text
}

/// What to call someone in a written schedule, so that it is read back: their label, in quotes if need be.
pub fn written_name(puzzle: &Puzzle, person: PersonId) -> String {
    mention(puzzle, person).into()
}

/// A schedule on one line: "1 + 2 →; 1 ←; 1 + 5 →".
pub fn sequence(puzzle: &Puzzle, schedule: &Schedule) -> String {
    let crossings = schedule.crossings().map(|crossing| {
        format!("{} {}", group(puzzle, crossing.people.iter().copied()), crossing.direction.arrow())
    });
    let crossings: Vec<String> = crossings.collect();
    if crossings.is_empty() { "nobody crosses".into() } else { crossings.join("; ") }
}

/// The puzzle on one line, so that a reader can see that it was understood.
pub(super) fn summary(puzzle: &Puzzle) -> String {
    let title = puzzle.title().map(|title| format!("{title} — ")).unwrap_or_default();
    let rules: Vec<String> =
        puzzle.rules().iter().map(|rule| rule.phrase(SHORT_LIST, ", ", puzzle)).collect();
    format!("Puzzle: {title}{}, {}", people(puzzle.len()), rules.join("; "))
}
