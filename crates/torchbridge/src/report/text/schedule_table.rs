//! A schedule as a table: who crosses, the clock, and who is on each bank.

use std::io::{self, Write};

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::table::{Align, padded};
use super::{FAINT, Look, STRONG, group};
use crate::words::commas;
use crate::{Bank, Crossing, Direction, Puzzle, Schedule};

/// Past this many people, the banks show only how many stand there.
const LISTED_PEOPLE: usize = 26;
/// The width to aim for in a file or a pipe.
const PAGE_WIDTH: usize = 120;
/// A larger group pushes its own row out of line, and no other.
const GROUP_WIDTH: usize = 100;
/// A terminal shows only the ends of a longer schedule, and the start of a larger group.
const SCREEN_ROWS: usize = 100;
const SCREEN_ENDS: usize = 12;
const SCREEN_GROUP: usize = 12;
/// How many of such a group are named.
const SCREEN_NAMES: usize = 2;
/// About so many rows are enough to size a crowd's columns.
const SAMPLED_ROWS: usize = 1000;
/// The arrow after a group, with its space.
const ARROW_WIDTH: usize = 2;
/// The spaces, the arrow and the rules that a row has beside its four columns.
const BETWEEN_COLUMNS: usize = 11;

/// The columns that `solve` and `check` share. What follows them is the caller's.
pub(super) struct Steps<'a> {
    puzzle: &'a Puzzle,
    schedule: &'a Schedule,
    look: Look,
    widths: Widths,
}

#[derive(Clone, Copy)]
struct Widths {
    step: usize,
    who: usize,
    time: usize,
    clock: usize,
}

impl<'a> Steps<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, schedule: &'a Schedule, look: Look) -> Self {
        let rows = schedule.crossings().len();
        let widths = Widths {
            step: format!("{rows}.").len(),
            who: "Crossing".len() - ARROW_WIDTH,
            time: "Time".len(),
            clock: "Clock".len().max(schedule.total().to_string().len()),
        };
        let mut steps = Self { puzzle, schedule, look, widths };
        // An odd stride sees both directions.
        for crossing in schedule.crossings().step_by((rows / SAMPLED_ROWS) | 1) {
            steps.make_room_for(&crossing);
        }
        steps
    }

    fn make_room_for(&mut self, crossing: &Crossing) {
        self.widths.who = self.widths.who.max(self.who(crossing).width().min(GROUP_WIDTH));
        self.widths.time = self.widths.time.max(crossing.time.to_string().len());
        self.widths.clock = self.widths.clock.max(crossing.elapsed.to_string().len());
    }

    fn who(&self, crossing: &Crossing) -> String {
        let people = crossing.people.iter().copied();
        match crossing.people.len() {
            all if all > SCREEN_GROUP && self.look.terminal_width.is_some() => {
                format!(
                    "{} + {} more",
                    group(self.puzzle, people.take(SCREEN_NAMES)),
                    commas(all - SCREEN_NAMES)
                )
            }
            _ => group(self.puzzle, people),
        }
    }

    /// With the rules between the columns.
    fn width(&self) -> usize {
        let Widths { step, who, time, clock } = self.widths;
        step + who + time + clock + BETWEEN_COLUMNS
    }

    pub(super) fn write_heading(&self, out: &mut impl Write, rest: &str) -> io::Result<()> {
        let Widths { step, who, time, clock } = self.widths;
        let crossing = padded("Crossing", who + ARROW_WIDTH, Align::Left);
        let rest = after_rule(rest);
        let line = format!("{:step$} {crossing} │ {:>time$}  {:>clock$}{rest}", "#", "Time", "Clock");
        writeln!(out, "{}", self.look.paint(STRONG, line))
    }

    fn write_start(&self, out: &mut impl Write, rest: &str) -> io::Result<()> {
        let Widths { step, who, time, clock } = self.widths;
        let blank = step + " ".len() + who + ARROW_WIDTH;
        writeln!(out, "{:blank$} │ {:time$}  {:>clock$}{}", "", "", 0, after_rule(rest))
    }

    /// `rest` sees every crossing in turn, and gives the end of its row.
    pub(super) fn write_rows(
        &self,
        out: &mut impl Write,
        mut rest: impl FnMut(usize, &Crossing) -> String,
    ) -> io::Result<()> {
        let rows = self.schedule.crossings().len();
        let is_cut = self.look.terminal_width.is_some() && rows > SCREEN_ROWS;
        let hidden = if is_cut { SCREEN_ENDS..rows - SCREEN_ENDS } else { 0..0 };
        for (index, crossing) in self.schedule.crossings().enumerate() {
            let rest = rest(index, &crossing);
            if !hidden.contains(&index) {
                self.write_row(out, index + 1, &crossing, &rest)?;
            } else if index == hidden.start {
                let gap =
                    format!("… {} more crossings: a file or a pipe gets them all", commas(hidden.len()));
                writeln!(out, "{}", self.look.paint(FAINT, gap))?;
            }
        }
        Ok(())
    }

    fn write_row(
        &self,
        out: &mut impl Write,
        number: usize,
        crossing: &Crossing,
        rest: &str,
    ) -> io::Result<()> {
        let Widths { step, who, time, clock } = self.widths;
        let colour = match crossing.direction {
            Direction::Over => AnsiColor::Cyan,
            Direction::Back => AnsiColor::Yellow,
        };
        let label = format!("{number}.");
        let going =
            format!("{} {}", padded(&self.who(crossing), who, Align::Left), crossing.direction.arrow());
        let going = self.look.paint(colour.on_default(), going);
        let took = crossing.time.to_string();
        let elapsed = crossing.elapsed.to_string();
        writeln!(out, "{label:>step$} {going} │ {took:>time$}  {elapsed:>clock$}{}", after_rule(rest))
    }
}

fn after_rule(rest: &str) -> String {
    if rest.is_empty() { String::new() } else { format!(" │ {rest}").trim_end().into() }
}

/// Who is where, in the fullest form that fits.
struct Banks {
    /// Empty if the banks are only counted.
    labels: Vec<String>,
    /// Whether each person keeps a column on both banks, so that they are seen to move.
    in_columns: bool,
    on: Vec<Bank>,
    far: usize,
}

impl Banks {
    const NEAR: &str = "Near bank";
    const FAR: &str = "Far bank";

    fn new(puzzle: &Puzzle, room: usize, is_terminal: bool) -> Self {
        let on: Vec<Bank> = puzzle.people().map(|person| puzzle.start(person)).collect();
        let listed = puzzle.people().filter(|_| on.len() <= LISTED_PEOPLE);
        let mut labels: Vec<String> = listed.map(|person| group(puzzle, [person])).collect();
        let width: usize = labels.iter().map(|label| label.width() + 2).sum();
        if is_terminal && width > room {
            labels.clear();
        }
        let far = on.iter().filter(|&&bank| bank == Bank::Far).count();
        Self { in_columns: labels.is_empty() || 2 * width <= room, labels, on, far }
    }

    fn cross(&mut self, crossing: &Crossing) {
        for person in crossing.people {
            self.on[person.index()] = self.on[person.index()].opposite();
        }
        self.far = match crossing.direction {
            Direction::Over => self.far + crossing.people.len(),
            Direction::Back => self.far - crossing.people.len(),
        };
    }

    fn side(&self, bank: Bank) -> String {
        let shown = self.labels.iter().zip(&self.on).filter_map(|(label, &on)| {
            if on == bank { Some(label.clone()) } else { self.in_columns.then(|| " ".repeat(label.width())) }
        });
        shown.collect::<Vec<_>>().join("  ")
    }

    fn beside(&self, near: &str, far: &str) -> String {
        if self.in_columns {
            let width = self.side(Bank::Near).width().max(Self::NEAR.len());
            format!("{} │ {far}", padded(near, width, Align::Left))
        } else {
            // The river moves along the row as people cross, so it must not look like a column's rule.
            format!("{near} ≈≈ {far}").trim_start().into()
        }
    }

    fn row(&self) -> String {
        if self.labels.is_empty() {
            let near_width = Self::NEAR.len();
            let far_width = Self::FAR.len();
            return format!("{:>near_width$} │ {:>far_width$}", self.on.len() - self.far, self.far);
        }
        self.beside(&self.side(Bank::Near), &self.side(Bank::Far))
    }
}

pub(super) fn write_with_banks(
    out: &mut impl Write,
    look: Look,
    puzzle: &Puzzle,
    schedule: &Schedule,
) -> io::Result<()> {
    let steps = Steps::new(puzzle, schedule, look);
    let room = look.terminal_width.unwrap_or(PAGE_WIDTH).saturating_sub(steps.width() + 1);
    let mut banks = Banks::new(puzzle, room, look.terminal_width.is_some());
    steps.write_heading(out, &banks.beside(Banks::NEAR, Banks::FAR))?;
    steps.write_start(out, &banks.row())?;
    steps.write_rows(out, |_, crossing| {
        banks.cross(crossing);
        banks.row()
    })
}
