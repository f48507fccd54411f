//! The formats of five programming-contest problems: a reference answer, and a checker for anyone else's.
//!
//! ```
//! use torchbridge::judge::{Contest, Problem};
//!
//! let contest = Contest::read(Problem::Uva10037, "1\n\n4\n1\n2\n5\n10\n")?;
//! assert_eq!(contest.answer()?, "17\n1 2\n1\n5 10\n2\n1 2\n");
//! assert_eq!(contest.fault_in("17\n1 2\n2\n5 10\n1\n1 2\n")?, None);
//! # Ok::<(), torchbridge::Error>(())
//! ```

use std::fmt::Write;

use crate::error::{printable, quoted};
use crate::methods::plain::{self, sorted_times};
use crate::puzzle::exact::too_fine;
use crate::read::answer::cast::Cast;
use crate::read::span_of;
use crate::words::{commas, counted};
use crate::{Budget, Error, Limit, Puzzle, Referee, Result, limits};

/// A contest problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// ICPC World Finals 2022, problem S: any capacity.
    BridgingTheGap,
    /// UVa 10037: several cases, each answered with a schedule.
    Uva10037,
    /// POJ 1700: several cases.
    Poj1700,
    /// Kattis Safe Passage, POI Most and Luogu P1809.
    SafePassage,
    /// "Soldiers crossing the river": the most people by a limit, and their least time.
    Soldiers,
}

/// One input file of a problem.
#[derive(Clone, Debug)]
pub struct Contest {
    problem: Problem,
    cases: Vec<Case>,
    /// Everyone's time, case after case.
    times: Vec<u64>,
    warning: Option<String>,
}

#[derive(Clone, Debug)]
struct Case {
    people: std::ops::Range<usize>,
    /// The capacity, or for the soldiers, the limit.
    parameter: u64,
}

/// Real inputs differ from their statements in blank lines, so only tokens count.
struct Numbers<'a> {
    text: &'a str,
    /// The token that was taken last.
    last: &'a str,
    tokens: std::str::SplitAsciiWhitespace<'a>,
}

impl Numbers<'_> {
    fn next(&mut self, what: impl Fn() -> String) -> Result<u64> {
        let Some(token) = self.tokens.next() else {
            let error = Error::invalid(format!("the input ends before {}", what()));
            let help = "check that it is complete, and is for this problem";
            return Err(error.with_help(help).at(1, self.text, self.text.len()..self.text.len()));
        };
        self.last = token;
        token.parse().map_err(|error: std::num::ParseIntError| {
            self.blame(match error.kind() {
                std::num::IntErrorKind::PosOverflow => too_fine(&format!("{} is", quoted(token))),
                _ => Error::invalid(format!("{} is {}", what(), quoted(token)))
                    .with_help("write a whole number from 0"),
            })
        })
    }

    fn blame(&self, error: Error) -> Error {
        error.at(1, self.text, span_of(self.text, self.last))
    }
}

impl Problem {
    fn has_cases(self) -> bool {
        matches!(self, Self::Uva10037 | Self::Poj1700)
    }

    /// The limit on cases, and on people in all of them.
    fn most_people(self) -> usize {
        if self.has_cases() { limits::CONTEST_PEOPLE } else { limits::PEOPLE }
    }
}

impl Contest {
    /// Reads an input.
    pub fn read(problem: Problem, text: &str) -> Result<Self> {
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        let mut numbers = Numbers { text, last: text, tokens: text.split_ascii_whitespace() };
        let has_cases = problem.has_cases();
        let count = if has_cases { numbers.next(|| "the number of cases".into())? } else { 1 };
        let mut contest = Self { problem, cases: Vec::new(), times: Vec::new(), warning: None };
        for case in 1..=count {
            let of_case = || if has_cases { format!(" of case {case}") } else { String::new() };
            let people = numbers.next(|| format!("the number of people{}", of_case()))?;
            let first = contest.times.len();
            if people.saturating_add(first as u64).max(case) > problem.most_people() as u64 {
                let message =
                    format!("there are more than {} people or cases", commas(problem.most_people()));
                let help = "check that the input is for this problem, or split it";
                return Err(numbers.blame(Error::too_large(Limit::Input, message).with_help(help)));
            }
            let parameter = match problem {
                Problem::BridgingTheGap => numbers.next(|| "the capacity".into())?,
                Problem::Soldiers => numbers.next(|| "the limit".into())?,
                _ => 2,
            };
            if problem == Problem::BridgingTheGap && parameter < people.clamp(1, 2) {
                let error = Error::invalid(format!("the capacity is {parameter}, so not everyone can cross"));
                return Err(numbers.blame(error.with_help("this problem's capacity is at least 2")));
            }
            for person in 1..=people {
                contest.times.push(numbers.next(|| format!("time {person} of {people}{}", of_case()))?);
            }
            contest.cases.push(Case { people: first..contest.times.len(), parameter });
        }
        contest.warning = Some(numbers.tokens.count()).filter(|&extra| extra > 0).map(|extra| {
            let announced = if has_cases {
                counted(contest.cases.len(), "case", "cases")
            } else {
                crate::words::people(contest.times.len())
            };
            format!(
                "ignored {} after the {announced} that the input announces",
                counted(extra, "number", "numbers")
            )
        });
        Ok(contest)
    }

    /// Says so if the input holds more than it announces.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    fn puzzle(&self, case: &Case) -> Result<Puzzle> {
        let seats = if self.problem == Problem::BridgingTheGap {
            case.parameter.try_into().unwrap_or(usize::MAX)
        } else {
            2
        };
        Puzzle::new(self.times[case.people.clone()].iter().copied(), seats)
    }

    /// The line that starts a case's answer, which has only one right form.
    fn result(&self, case: &Case, puzzle: &Puzzle) -> Result<String> {
        let (times, budget) = (sorted_times(puzzle), Budget::default());
        let total = |people: usize| {
            Ok::<_, Error>(plain::optimum(&times[..people], puzzle.seats(), budget)?.unwrap_or(0))
        };
        let (everyone, limit) = (total(times.len())?, case.parameter.into());
        Ok(match self.problem {
            Problem::Soldiers if everyone <= limit => format!("{} {everyone}", times.len()),
            Problem::Soldiers => {
                let most = plain::most_within(&times, puzzle.seats(), limit, budget)?;
                format!("{most} {}", total(most)?)
            }
            _ => everyone.to_string(),
        })
    }

    /// An output that the judge accepts.
    pub fn answer(&self) -> Result<String> {
        let mut output = String::new();
        for (index, case) in self.cases.iter().enumerate() {
            let puzzle = self.puzzle(case)?;
            let is_uva = self.problem == Problem::Uva10037;
            let _ = writeln!(
                output,
                "{}{}",
                if is_uva && index > 0 { "\n" } else { "" },
                self.result(case, &puzzle)?
            );
            let schedule = if is_uva { puzzle.solve()?.schedule } else { None };
            for crossing in schedule.iter().flat_map(|schedule| schedule.crossings()) {
                let (slower, faster) =
                    (crossing.time, crossing.people.iter().map(|&person| puzzle.time(person)).min());
                let _ = match faster.filter(|_| crossing.people.len() == 2) {
                    Some(faster) => writeln!(output, "{faster} {slower}"),
                    None => writeln!(output, "{slower}"),
                };
            }
        }
        Ok(output)
    }

    /// The first fault in an output, or `None` if it is an optimal answer. Blank lines and extra spaces do not count.
    pub fn fault_in(&self, output: &str) -> Result<Option<String>> {
        let mut lines = (1..).zip(output.lines()).filter(|(_, line)| !line.trim().is_empty());
        let mut tokens = lines
            .clone()
            .flat_map(|(number, line)| line.split_ascii_whitespace().map(move |token| (number, token)));
        for (index, case) in self.cases.iter().enumerate() {
            let puzzle = self.puzzle(case)?;
            let expected = self.result(case, &puzzle)?;
            let fault = if self.problem == Problem::Uva10037 {
                schedule_fault(&puzzle, &expected, &mut lines).err()
            } else {
                let given: Vec<_> = tokens.by_ref().take(expected.split(' ').count()).collect();
                let text = given.iter().map(|&(_, token)| token).collect::<Vec<_>>().join(" ");
                result_fault(given.first().map(|&(number, _)| (number, text.as_str())), &expected).err()
            };
            if let Some(fault) = fault {
                let case =
                    if self.problem.has_cases() { format!("case {}: ", index + 1) } else { String::new() };
                return Ok(Some(printable(&(case + &fault))));
            }
        }
        let extra = if self.problem == Problem::Uva10037 { lines.next() } else { tokens.next() };
        Ok(extra.map(|(number, text)| {
            printable(&format!("line {number}: {} comes after the last answer", quoted(text)))
        }))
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

/// Replays one case of UVa's output: the total, then a crossing a line until everyone is over.
fn schedule_fault<'a>(
    puzzle: &Puzzle,
    expected: &str,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), String> {
    result_fault(lines.next(), expected)?;
    let (mut cast, mut referee) = (Cast::new(puzzle), Referee::new(puzzle));
    while !referee.is_finished() {
        let (number, line) = lines.next().ok_or("the output ends before everyone is across")?;
        let mention = |token: &str| match token.parse::<u64>() {
            Ok(time) => cast.by_time(time.into()).map_err(|_| format!("line {number}: nobody takes {time}")),
            Err(_) => Err(format!("line {number}: {} is not a time", quoted(token))),
        };
        let group = line.split_ascii_whitespace().take(3).map(mention).collect::<Result<Vec<_>, _>>()?;
        let people = cast.cross(None, &group);
        referee.cross(people.iter().copied()).map_err(|foul| {
            // The judge knows people only by their times.
            let (bank, is_there) = (referee.torch(), |person| referee.bank(person) == referee.torch());
            let time =
                puzzle.time(people.iter().copied().find(|&person| !is_there(person)).unwrap_or(people[0]));
            let reason = match people {
                [_, _, _] => "more than two people cross".into(),
                _ if puzzle.people().any(|person| is_there(person) && puzzle.time(person) == time) => {
                    format!("only one person on the {bank} bank takes {time}")
                }
                _ => format!("nobody on the {bank} bank takes {time}"),
            };
            format!("line {number}: crossing {}: {reason}", foul.step)
        })?;
    }
    let total = referee.elapsed().to_string();
    if total == expected { Ok(()) } else { Err(format!("the crossings take {total}, not {expected}")) }
}
