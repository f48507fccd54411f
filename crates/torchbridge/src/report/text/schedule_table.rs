//! A schedule as a table: who crosses, the clock, and who is on each bank.

use std::io::{self, Write};

use crate::{Bank, Crossing, Direction, Puzzle, Schedule};
use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::table::{Align, padded};
use super::{FAINT, Look, STRONG, group};
use crate::words::commas;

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

/// The columns that `solve` and `check` share. What follows them is the caller's.
pub(super) struct Steps<'a> {
    puzzle: &'a Puzzle,
    schedule: &'a Schedule,
    look: Look,
    /// Of the number, the group, its time and the clock.
    widths: [usize; 4],
}

impl<'a> Steps<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, schedule: &'a Schedule, look: Look) -> Self {
        let mut steps = Self { puzzle, schedule, look, widths: [0; 4] };
        let rows = schedule.crossings().len();
        let mut widths = [rows.to_string().len() + 1, "Crossing".len() - 2, "Time".len(), "Clock".len()];
        widths[3] = widths[3].max(schedule.total().to_string().len());
        // A sample is enough to size a crowd's columns. An odd stride sees both directions.
        for crossing in schedule.crossings().step_by((rows / 1000) | 1) {
            widths[1] = widths[1].max(steps.who(&crossing).width().min(GROUP_WIDTH));
            widths[2] = widths[2].max(crossing.time.to_string().len());
            widths[3] = widths[3].max(crossing.elapsed.to_string().len());
        }
        steps.widths = widths;
        steps
    }

    fn who(&self, crossing: &Crossing) -> String {
        let people = crossing.people.iter().copied();
        match crossing.people.len() {
            all if all > SCREEN_GROUP && self.look.terminal_width.is_some() => {
                format!("{} + {} more", group(self.puzzle, people.take(2)), commas(all - 2))
            }
            _ => group(self.puzzle, people),
        }
    }

    /// With the rules between the columns.
    fn width(&self) -> usize {
        self.widths.iter().sum::<usize>() + 11
    }

    pub(super) fn write_heading(&self, out: &mut impl Write, rest: &str) -> io::Result<()> {
        let [step, who, time, clock] = self.widths;
        let (crossing, rest) = (padded("Crossing", who + 2, Align::Left), after_rule(rest));
        let line = format!("{:step$} {crossing} │ {:>time$}  {:>clock$}{rest}", "#", "Time", "Clock");
        writeln!(out, "{}", self.look.paint(STRONG, line))
    }

    fn write_start(&self, out: &mut impl Write, rest: &str) -> io::Result<()> {
        let [step, who, time, clock] = self.widths;
        let blank = step + who + 3;
        writeln!(out, "{:blank$} │ {:time$}  {:>clock$}{}", "", "", 0, after_rule(rest))
    }

    /// `rest` sees every crossing in turn, and gives the end of its row.
    pub(super) fn write_rows(
        &self,
        out: &mut impl Write,
        mut rest: impl FnMut(usize, &Crossing) -> String,
    ) -> io::Result<()> {
        let [step, who, time, clock] = self.widths;
        let rows = self.schedule.crossings().len();
        let is_cut = self.look.terminal_width.is_some() && rows > SCREEN_ROWS;
        let hidden = if is_cut { SCREEN_ENDS..rows - SCREEN_ENDS } else { 0..0 };
        for (index, crossing) in self.schedule.crossings().enumerate() {
            let rest = rest(index, &crossing);
            if !hidden.contains(&index) {
                let colour = match crossing.direction {
                    Direction::Over => AnsiColor::Cyan,
                    Direction::Back => AnsiColor::Yellow,
                };
                let (group, arrow) = (self.who(&crossing), crossing.direction.arrow());
                let going = format!("{} {arrow}", padded(&group, who, Align::Left));
                let going = self.look.paint(colour.on_default(), going);
                let [took, elapsed] = [crossing.time, crossing.elapsed].map(|time| time.to_string());
                let (label, rest) = (format!("{}.", index + 1), after_rule(&rest));
                writeln!(out, "{label:>step$} {going} │ {took:>time$}  {elapsed:>clock$}{rest}")?;
            } else if index == hidden.start {
                let gap =
                    format!("… {} more crossings: a file or a pipe gets them all", commas(hidden.len()));
                writeln!(out, "{}", self.look.paint(FAINT, gap))?;
            }
        }
        Ok(())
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
            return format!("{:>9} │ {:>8}", self.on.len() - self.far, self.far);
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
