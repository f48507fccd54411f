//! The problems that are ordinary puzzles: one case or several, each a list of whole times.

use std::fmt::Write;
use std::ops::Range;

use super::tokens::Tokens;
use super::{Problem, schedule};
use crate::error::quoted;
use crate::methods::plain::{self, sorted_times};
use crate::words::counted;
use crate::{Budget, Error, Puzzle, Result, limits};

/// By the soldiers' statement, rowing another person alone takes this many times the rower's time.
const LONE_ROWING: u64 = 10;

#[derive(Clone, Debug)]
pub(super) struct Cases {
    problem: Problem,
    seats: usize,
    /// Only the soldiers have one.
    limit: Option<u64>,
    /// Each case's places among the times.
    cases: Vec<Range<usize>>,
    /// Everyone's time, case after case.
    times: Vec<u64>,
}

impl Problem {
    fn has_cases(self) -> bool {
        matches!(self, Self::Uva10037 | Self::Poj1700)
    }

    fn wants_schedule(self) -> bool {
        matches!(self, Self::Uva10037 | Self::Bridge)
    }

    /// The limit on cases, and on people in all of them.
    fn most_people(self) -> usize {
        if self.has_cases() || self.wants_schedule() { limits::CONTEST_PEOPLE } else { limits::PEOPLE }
    }
}

impl Cases {
    pub(super) fn read(problem: Problem, text: &str, warnings: &mut Vec<String>) -> Result<Self> {
        let mut tokens = Tokens::new(text, text.split_ascii_whitespace());
        let has_cases = problem.has_cases();
        let count = if has_cases { tokens.whole_number(|| "the number of cases".into())? } else { 1 };
        let mut input = Self { problem, seats: 2, limit: None, cases: Vec::new(), times: Vec::new() };
        for case in 1..=count {
            let of_case = || if has_cases { format!(" of case {case}") } else { String::new() };
            let people = tokens.whole_number(|| format!("the number of people{}", of_case()))?;
            let first = input.times.len();
            if people.saturating_add(first as u64).max(case) > problem.most_people() as u64 {
                let error = Error::too_many(problem.most_people(), "people or cases");
                let help = "check that the input is for this problem, or split it";
                return Err(tokens.blame(error.with_help(help)));
            }
            if problem == Problem::BridgingTheGap {
                let seats = tokens.whole_number(|| "the capacity".into())?;
                if seats < people.clamp(1, 2) {
                    let error = Error::invalid(format!("the capacity is {seats}, so not everyone can cross"));
                    return Err(tokens.blame(error.with_help("this problem's capacity is at least 2")));
                }
                input.seats = seats.try_into().unwrap_or(usize::MAX);
            } else if problem == Problem::Soldiers {
                input.limit = Some(tokens.whole_number(|| "the limit".into())?);
            }
            for person in 1..=people {
                input.times.push(tokens.whole_number(|| format!("time {person} of {people}{}", of_case()))?);
            }
            input.cases.push(first..input.times.len());
        }
        if let extra @ 1.. = tokens.left_over() {
            warnings.push(input.left_over_warning(extra));
        }
        if let Some(limit) = input.limit
            && let Some(warning) = lone_rower_warning(&input.times, limit)
        {
            warnings.push(warning);
        }
        Ok(input)
    }

    fn left_over_warning(&self, extra: usize) -> String {
        let announced = if self.problem.has_cases() {
            counted(self.cases.len(), "case", "cases")
        } else {
            crate::words::people(self.times.len())
        };
        let extra = counted(extra, "number", "numbers");
        format!("ignored {extra} after the {announced} that the input announces")
    }

    fn puzzle(&self, case: &Range<usize>) -> Result<Puzzle> {
        Puzzle::new(self.times[case.clone()].iter().copied(), self.seats)
    }

    /// The line that starts a case's answer, which has only one right form.
    fn result(&self, puzzle: &Puzzle) -> Result<String> {
        let times = sorted_times(puzzle);
        let budget = Budget::default();
        let total = |people| plain::optimum(&times[..people], puzzle.seats(), budget);
        let everyone = total(times.len())?.unwrap_or(0);
        let Some(limit) = self.limit.map(u128::from) else { return Ok(everyone.to_string()) };
        if everyone <= limit {
            return Ok(format!("{} {everyone}", times.len()));
        }
        let most = plain::most_within(&times, puzzle.seats(), limit, budget)?;
        Ok(format!("{most} {}", total(most)?.unwrap_or(0)))
    }

    pub(super) fn answer(&self) -> Result<String> {
        let mut output = String::new();
        for (index, case) in self.cases.iter().enumerate() {
            let puzzle = self.puzzle(case)?;
            let gap = if self.problem.wants_schedule() && index > 0 { "\n" } else { "" };
            let _ = writeln!(output, "{gap}{}", self.result(&puzzle)?);
            if self.problem.wants_schedule()
                && let Some(fastest) = puzzle.solve()?.schedule
            {
                schedule::write(&mut output, &puzzle, &fastest);
            }
        }
        Ok(output)
    }

    pub(super) fn fault_in(&self, output: &str) -> Result<Option<String>> {
        let mut lines = (1..).zip(output.lines()).filter(|(_, line)| !line.trim().is_empty());
        let mut tokens = lines
            .clone()
            .flat_map(|(number, line)| line.split_ascii_whitespace().map(move |token| (number, token)));
        for (index, case) in self.cases.iter().enumerate() {
            let puzzle = self.puzzle(case)?;
            let expected = self.result(&puzzle)?;
            let fault = if self.problem.wants_schedule() {
                result_fault(lines.next(), &expected)
                    .and_then(|()| schedule::replay(&puzzle, &expected, &mut lines))
                    .err()
            } else {
                let given: Vec<_> = tokens.by_ref().take(expected.split(' ').count()).collect();
                let text = given.iter().map(|&(_, token)| token).collect::<Vec<_>>().join(" ");
                result_fault(given.first().map(|&(number, _)| (number, text.as_str())), &expected).err()
            };
            if let Some(fault) = fault {
                let case =
                    if self.problem.has_cases() { format!("case {}: ", index + 1) } else { String::new() };
                return Ok(Some(case + &fault));
            }
        }
        let extra = if self.problem.wants_schedule() { lines.next() } else { tokens.next() };
        Ok(extra.map(|(number, text)| format!("line {number}: {} comes after the last answer", quoted(text))))
    }
}

fn result_fault(given: Option<(usize, &str)>, expected: &str) -> Result<(), String> {
    match given {
        Some((_, text)) if text.trim() == expected => Ok(()),
        Some((number, text)) => {
            Err(format!("line {number}: the answer is {expected}, not {}", quoted(text.trim())))
        }
        None => Err(format!("the output ends before its answer, which is {expected}")),
    }
}

/// The soldiers' statement lets one of two row alone, in ten times the rower's time. With its times, 11 to 99,
/// that is never quicker.
fn lone_rower_warning(times: &[u64], limit: u64) -> Option<String> {
    let fastest = *times.iter().min()?;
    let slowest = *times.iter().max()?;
    let rowed = fastest.checked_mul(LONE_ROWING).filter(|&rowed| rowed < slowest && rowed <= limit)?;
    Some(format!(
        "the answer leaves out the statement's rule that one of two may row alone, in ten times the rower's time, \
         which could help here: {fastest} would row {slowest} across in {rowed}"
    ))
}
