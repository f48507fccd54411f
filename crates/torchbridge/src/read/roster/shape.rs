//! Bare numbers that may be no times, going by how they stand on their lines: counts, and second columns.

use crate::Result;
use crate::error::Remedy;
use crate::puzzle::exact::Scaled;
use crate::read::two_readings;

/// This many lines are enough to show the shape of any text.
const LINES: usize = 64;
/// A contest's line of counts is short: the people, and perhaps the capacity and a limit.
const MOST_COUNTS_ON_A_LINE: usize = 3;
/// So many lines of two numbers may be two columns.
const FEWEST_PAIRS: usize = 3;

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
        let lines = &self.lines[..];
        let Some(first) = lines.first().filter(|first| !first.has_names && !self.is_headed) else {
            return Ok(None);
        };
        let numbers = Numbers(times);
        if let [Line { times: 1, has_units: false, .. }, Line { has_names: false, .. }] = lines
            && numbers.first_counts_the_rest()
        {
            return Ok(Some(first.number));
        }
        let is_contest = !first.has_units && numbers.may_be_contest(lines);
        let pairs = lines.iter().filter(|line| line.times == 2 && !line.has_names).count();
        let error = if pairs >= FEWEST_PAIRS && pairs + 1 >= lines.len() {
            let help =
                "put one time on each line, or commas between the cells and a header such as `time,weight`";
            two_readings("each line could be two people, or one person's time and something else", help)
        } else if is_contest {
            let message = "every number could be a time, or the first ones could count the people after them";
            two_readings(message, "if there are counts, remove them")
        } else {
            return Ok(None);
        };
        let error = if is_contest { error.with_remedy(Remedy::Contest) } else { error };
        Err(error.on_line(first.number))
    }
}

/// The times that were read, seen as numbers that may count one another.
struct Numbers<'a>(&'a Scaled);

impl Numbers<'_> {
    fn len(&self) -> usize {
        self.0.ticks.len()
    }

    fn are_rising(&self) -> bool {
        self.0.ticks.iter().is_sorted()
    }

    /// The number at `index`, if there is one and it is whole.
    fn whole(&self, index: usize) -> Option<usize> {
        let Scaled { ticks, scale, .. } = self.0;
        let ticks = (index < self.len()).then(|| ticks.get(index))?;
        usize::try_from(ticks / scale).ok().filter(|_| ticks.is_multiple_of(*scale))
    }

    /// Whether the number at `index` could count so many `people`.
    fn counts(&self, index: usize, people: usize) -> bool {
        people >= 2 && self.whole(index) == Some(people)
    }

    fn first_counts_the_rest(&self) -> bool {
        self.counts(0, self.len() - 1)
    }

    /// Whether a number on a short `line`, after `start` others, counts those on the `next`.
    fn counts_next(&self, start: usize, line: &Line, next: &Line) -> bool {
        // Lines of one length are a folded list.
        let candidates = if line.times == next.times { 1 } else { line.times };
        line.times <= MOST_COUNTS_ON_A_LINE
            && !line.has_names
            && (start..start + candidates).any(|index| self.counts(index, next.times))
    }

    /// Whether they are a count of cases, and then each case's count and times.
    fn are_cases(&self) -> bool {
        let skip_case = |at: usize, _| {
            let people = self.whole(at).filter(|&people| people > 0)?;
            at.checked_add(people)?.checked_add(1)
        };
        self.whole(0).and_then(|cases| (0..cases).try_fold(1, skip_case)) == Some(self.len())
    }

    /// Whether they stand on their `lines` as a contest's input does, with counts before the times.
    fn may_be_contest(&self, lines: &[Line]) -> bool {
        match lines {
            _ if self.first_counts_the_rest() => lines.len() > 1 || !self.are_rising(),
            [first, second, ..] if self.counts_next(0, first, second) => true,
            [first, second, third, ..]
                if first.times <= MOST_COUNTS_ON_A_LINE && self.counts_next(first.times, second, third) =>
            {
                true
            }
            // The classic 1, 2, 5, 10 is one case of two, so it takes a further sign.
            [first @ Line { times: 1, .. }, second @ Line { times: 1, .. }, third, ..]
                if self.are_cases() =>
            {
                let is_set_apart = second.number - first.number > third.number - second.number;
                is_set_apart || self.len() > 4 && !self.are_rising()
            }
            // A count and a capacity, and then the times.
            [Line { times: 2, .. }, ..] => {
                lines.len() > 3 && self.counts(0, self.len() - 2) && !self.are_rising()
            }
            _ => false,
        }
    }
}
