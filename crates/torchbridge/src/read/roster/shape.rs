//! Bare numbers that may be no times, going by how they stand on their lines: counts, and second columns.

use crate::Result;
use crate::error::Remedy;
use crate::puzzle::exact::Scaled;
use crate::read::two_readings;

/// This many lines are enough to show the shape of any text.
const LINES: usize = 64;

struct Line {
    number: usize,
    times: usize,
    has_names: bool,
    has_units: bool,
}

#[derive(Default)]
pub(in crate::read) struct Shape {
    /// The first lines that hold times.
    lines: Vec<Line>,
    /// Whether a heading or a label says that the numbers are times.
    pub(in crate::read) is_headed: bool,
}

impl Shape {
    /// Whether it still matters which line a time is on.
    pub(in crate::read) fn needs_lines(&self) -> bool {
        self.lines.len() < LINES
    }

    pub(super) fn add(&mut self, number: usize, times: usize, has_name: bool, has_unit: bool) {
        if self.needs_lines() && self.lines.last().is_none_or(|last| last.number != number) {
            self.lines.push(Line { number, times: 0, has_names: false, has_units: false });
        }
        if let Some(line) = self.lines.last_mut().filter(|line| line.number == number) {
            line.times += times;
            line.has_names |= has_name;
            line.has_units |= has_unit;
        }
    }

    /// Refuses a shape with two readings. If the first number is a count and nothing else, gives its line.
    pub(super) fn check(&self, times: &Scaled) -> Result<Option<usize>> {
        let (lines, all) = (&self.lines[..], times.ticks.len());
        let Some(first) = lines.first().filter(|first| !first.has_names && !self.is_headed) else {
            return Ok(None);
        };
        let number = |index: usize| {
            let ticks = (index < all).then(|| times.ticks.get(index))?;
            usize::try_from(ticks / times.scale).ok().filter(|_| ticks.is_multiple_of(times.scale))
        };
        let counts = |index: usize, count: usize| count >= 2 && number(index) == Some(count);
        let is_rising = || times.ticks.iter().is_sorted();
        // Whether a number on a short `line`, after `start` others, counts the `next`. Lines of one length are a folded list.
        let counts_next = |start: usize, line: &Line, next: &Line| {
            let candidates = if line.times == next.times { 1 } else { line.times };
            line.times <= 3
                && !line.has_names
                && (start..start + candidates).any(|index| counts(index, next.times))
        };
        // A count of cases, and then each case's count and times. The classic 1, 2, 5, 10 is one case of two.
        let skip_case = |at: usize, _| at.checked_add(number(at).filter(|&count| count > 0)?)?.checked_add(1);
        let has_cases = || number(0).and_then(|cases| (0..cases).try_fold(1, skip_case)) == Some(all);
        let is_contest = match lines {
            _ if first.has_units => false,
            [Line { times: 1, .. }, Line { has_names: false, .. }] if counts(0, all - 1) => {
                return Ok(Some(first.number));
            }
            _ if counts(0, all - 1) => lines.len() > 1 || !is_rising(),
            [_, second, ..] if counts_next(0, first, second) => true,
            [Line { times: ..=3, .. }, second, third, ..] if counts_next(first.times, second, third) => true,
            [Line { times: 1, .. }, second @ Line { times: 1, .. }, third, ..] if has_cases() => {
                second.number - first.number > third.number - second.number || all > 4 && !is_rising()
            }
            [Line { times: 2, .. }, ..] => lines.len() > 3 && counts(0, all - 2) && !is_rising(),
            _ => false,
        };
        let pairs = lines.iter().filter(|line| line.times == 2 && !line.has_names).count();
        let error = if pairs >= 3 && pairs + 1 >= lines.len() {
            let help =
                "put one time on each line, or commas between the cells and a header such as `time,weight`";
            two_readings("each line could be two people, or one person's time and something else", help)
        } else if is_contest {
            let message = "every number could be a time, or the first ones could count the people after them";
            two_readings(message, "if there are counts, remove them")
        } else {
            return Ok(None);
        };
        Err(if is_contest { error.with_remedy(Remedy::Contest) } else { error }.on_line(first.number))
    }
}
