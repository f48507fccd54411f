//! Results as text for people. `check` reads back every schedule that is written here.

pub mod comparison;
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
use torchbridge::{Bank, Capacity, MoveSet, MovesUsed, PersonId, Puzzle, Schedule, Time};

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
        // To `check`, a line with this mark is a row of the table, and a name may hold one.
        let text = text.replace('│', "|");
        let text =
            self.terminal_width.map_or(text.clone(), |width| textwrap::fill(&text, width.clamp(20, 100)));
        writeln!(out, "{}", self.paint(style, text))
    }
}

/// "17 min".
pub fn duration(puzzle: &Puzzle, time: Time) -> String {
    format!("{time} {}", puzzle.unit())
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

/// Adds who is meant, if a reason after a colon names by letter people whom the rest of the text calls by time.
pub fn with_key(puzzle: &Puzzle, sentence: &str) -> String {
    let reason = sentence.split_once(": ").map_or("", |(_, reason)| reason);
    let unnamed = |word: &str| {
        let person = puzzle
            .find(word)
            .filter(|&person| puzzle.name(person) == word && puzzle.label(person) != word)?;
        Some(format!("{word} takes {}", duration(puzzle, puzzle.time(person))))
    };
    let key: Vec<String> = reason.split([' ', ',', '.', ';']).filter_map(unnamed).collect();
    if key.is_empty() { sentence.into() } else { format!("{sentence} ({}.)", key.join(", ")) }
}

/// The puzzle on one line, so that a reader can see that it was understood.
pub fn summary(puzzle: &Puzzle) -> String {
    let mut facts = vec![format!(
        "{}, {} at a time",
        counted(puzzle.people().len(), "person", "people"),
        match puzzle.capacity() {
            Capacity::AtMost(most) => number(most),
            Capacity::Unlimited => "any number".into(),
        }
    )];
    facts.extend(puzzle.limit().map(|limit| format!("the torch burns {}", duration(puzzle, limit))));
    facts.extend(puzzle.max_weight().map(|most| format!("the bridge holds a weight of {most}")));
    let mut rule = |what: &str, who: Option<String>| facts.extend(who.map(|who| format!("{what}: {who}")));
    let those = |test: &dyn Fn(PersonId) -> bool| {
        first_few(puzzle.people().filter(|&person| test(person)).map(|person| mention(puzzle, person)))
    };
    rule("cannot carry the torch", those(&|person| !puzzle.carries_torch(person)));
    let pair = |&(one, other)| format!("{} and {}", mention(puzzle, one), mention(puzzle, other));
    rule("never together", first_few(puzzle.apart().iter().map(pair)));
    rule("starting on the far bank", those(&|person| puzzle.start(person) == Bank::Far));
    rule("ending on the near bank", those(&|person| puzzle.goal(person) == Bank::Near));
    facts.extend((puzzle.torch() == Bank::Far).then(|| "the torch starts on the far bank".into()));
    let title = puzzle.title().map(|title| format!("{title} — ")).unwrap_or_default();
    format!("Puzzle: {title}{}", facts.join("; "))
}

fn first_few(mut items: impl Iterator<Item = impl Display>) -> Option<String> {
    let shown: Vec<String> = items.by_ref().take(6).map(|item| item.to_string()).collect();
    match items.count() {
        0 => (!shown.is_empty()).then(|| shown.join(", ")),
        more => Some(format!("{} and {} more", shown.join(", "), number(more))),
    }
}
