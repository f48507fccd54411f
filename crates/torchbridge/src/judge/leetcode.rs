//! LeetCode 3594, "Minimum Time to Transport All Individuals".
//!
//! A trip takes its slowest person's time times the multiplier of the present stage, and moves the stage on by
//! the whole part of that. So a slow trip can pay off later, and none of the puzzle's methods apply. Dijkstra's
//! search over who waits, where the boat is and the stage settles it.
//!
//! The arithmetic is exact because of that whole part: 100 × 0.58 is 58, but 57.99… in floating point.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tokens::Tokens;
use crate::error::quoted;
use crate::puzzle::exact::Exact;
use crate::words::commas;
use crate::{Error, Limit, Result, limits};

/// Multipliers and durations are whole numbers of 10⁻¹⁸.
const PLACES: usize = 18;
const ONE: u64 = 10u64.pow(PLACES as u32);
/// The judge accepts an answer that is within 10⁻⁵.
const TOLERANCE: u128 = ONE as u128 / 100_000;

#[derive(Clone, Debug)]
pub(super) struct River {
    seats: u64,
    /// Fastest first, so that the highest bit of a group is its slowest.
    times: Vec<u64>,
    multipliers: Vec<u128>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// A bit for each person who has yet to cross.
    waiting: usize,
    boat_is_over: bool,
    stage: usize,
}

impl River {
    pub(super) fn read(text: &str, warnings: &mut Vec<String>) -> Result<Self> {
        let mut tokens = Tokens::new(text, split(text));
        tokens.take("Input");
        let people = size(&mut tokens, "n", limits::LEETCODE_PEOPLE as u64)?;
        let seats = size(&mut tokens, "k", u64::MAX)?;
        let stages = size(&mut tokens, "m", limits::LEETCODE_STAGES as u64)?;
        let mut times = list(&mut tokens, "time", ("n", people), |tokens, what| tokens.whole_number(what))?;
        times.sort_unstable();
        let slowest = times.last().map_or(1, |&time| time.max(1));
        let multipliers = list(&mut tokens, "mul", ("m", stages), |tokens, what| {
            multiplier(tokens.next(what)?, slowest).map_err(|error| tokens.blame(error))
        })?;
        if tokens.left_over() > 0 {
            warnings.push("ignored what comes after `mul`: give one case at a time".into());
        }
        Ok(Self { seats, times, multipliers })
    }

    fn least_total(&self) -> Option<u128> {
        let everyone = (1 << self.times.len()) - 1;
        let stages = self.multipliers.len();
        let index =
            |state: State| (2 * state.waiting + usize::from(state.boat_is_over)) * stages + state.stage;
        let mut soonest = vec![u128::MAX; 2 * (everyone + 1) * stages];
        let start = State { waiting: everyone, boat_is_over: false, stage: 0 };
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        soonest[index(start)] = 0;
        while let Some(Reverse((clock, state))) = queue.pop() {
            if state.waiting == 0 {
                return Some(clock);
            }
            if clock > soonest[index(state)] {
                continue;
            }
            // For each person as the slowest on board: when the boat lands, and in which stage.
            let landing = |&time: &u64| {
                let duration = u128::from(time) * self.multipliers[state.stage];
                let steps = (duration / u128::from(ONE) % stages as u128) as usize;
                (clock + duration, (state.stage + steps) % stages)
            };
            let landings: Vec<_> = self.times.iter().map(landing).collect();
            let mut send = |group: usize| {
                let (clock, stage) = landings[group.ilog2() as usize];
                let next = State { waiting: state.waiting ^ group, boat_is_over: !state.boat_is_over, stage };
                if clock < soonest[index(next)] {
                    soonest[index(next)] = clock;
                    queue.push(Reverse((clock, next)));
                }
            };
            if state.boat_is_over {
                let people = (0..self.times.len()).map(|person| 1 << person);
                people.filter(|person| state.waiting & person == 0).for_each(&mut send);
            } else {
                subsets(state.waiting)
                    .filter(|group| u64::from(group.count_ones()) <= self.seats)
                    .for_each(send);
            }
        }
        None
    }

    pub(super) fn answer(&self) -> String {
        show(self.least_total()) + "\n"
    }

    pub(super) fn fault_in(&self, output: &str) -> Option<String> {
        let least = self.least_total();
        let mut tokens = output.split_ascii_whitespace();
        let Some(given) = tokens.next() else {
            return Some(format!("the output ends before its answer, which is {}", show(least)));
        };
        let (size, expected) = match least {
            Some(total) => (Some(given), total),
            None => (given.strip_prefix('-'), ONE.into()),
        };
        if size.and_then(rounded_down).is_none_or(|size| size.abs_diff(expected) > TOLERANCE) {
            return Some(format!("the answer is {}, not {}", show(least), quoted(given)));
        }
        tokens.next().map(|extra| format!("{} comes after the answer", quoted(extra)))
    }
}

/// Every subset of `set` but the empty one.
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
        .take_while(|&subset| subset > 0)
}

fn show(total: Option<u128>) -> String {
    total.map_or("-1".into(), |total| Exact::new(total, ONE).to_string())
}

/// A number in an output, which may have been printed to any number of places.
fn rounded_down(text: &str) -> Option<u128> {
    let end = match text.split_once('.') {
        Some((whole, places)) if places.bytes().all(|byte| byte.is_ascii_digit()) => whole.len() + 1 + PLACES,
        _ => text.len(),
    };
    Some(Exact::parse(text.get(..end).unwrap_or(text))?.ok()?.floor_ticks(ONE))
}

/// Names, numbers and square brackets.
fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",=:".contains(c))
        .flat_map(|word| word.split_inclusive(['[', ']']))
        .flat_map(|word| <[&str; 2]>::from(word.split_at(word.trim_end_matches(['[', ']']).len())))
        .filter(|token| !token.is_empty())
}

fn size<'a>(tokens: &mut Tokens<'a, impl Iterator<Item = &'a str>>, name: &str, most: u64) -> Result<u64> {
    tokens.take(name);
    let error = match tokens.whole_number(|| format!("`{name}`"))? {
        0 => Error::invalid(format!("`{name}` is 0")).with_help("n, k and m are at least 1"),
        size if size <= most => return Ok(size),
        _ => Error::too_large(Limit::Search, format!("`{name}` is more than {most}"))
            .with_help("the problem's own bounds are n ≤ 12 and m ≤ 5"),
    };
    Err(tokens.blame(error))
}

/// A list with or without its name and its brackets, as long as an earlier field says.
fn list<'a, I: Iterator<Item = &'a str>, T>(
    tokens: &mut Tokens<'a, I>,
    name: &str,
    (field, length): (&str, u64),
    item: impl Fn(&mut Tokens<'a, I>, &dyn Fn() -> String) -> Result<T>,
) -> Result<Vec<T>> {
    let mismatch = |tokens: &Tokens<'a, I>, problem: &str| {
        let error = Error::invalid(format!("`{field}` is {length}, but `{name}` {problem}"));
        tokens.blame(error.with_help(format!("give `{name}` as many numbers as `{field}` says")))
    };
    tokens.take(name);
    let bracketed = tokens.take("[");
    let mut items = Vec::new();
    for place in 1..=length {
        if tokens.take("]") {
            return Err(mismatch(tokens, &format!("ends after {}", items.len())));
        }
        items.push(item(tokens, &|| format!("number {place} of `{name}`"))?);
    }
    if bracketed && tokens.next(|| format!("the `]` of `{name}`"))? != "]" {
        return Err(mismatch(tokens, "goes on"));
    }
    Ok(items)
}

fn multiplier(text: &str, slowest: u64) -> Result<u128> {
    let no_decimal = || {
        Error::invalid(format!("the multiplier {} is not a decimal from 0", quoted(text)))
            .with_help("write a number such as 1.5")
    };
    let number = Exact::parse(text).filter(|_| !text.contains('/')).ok_or_else(no_decimal)??;
    let multiplier = number.floor_ticks(ONE);
    let longest = u128::from(limits::LEETCODE_TRIP) * u128::from(ONE);
    let problem = if multiplier.saturating_mul(slowest.into()) > longest {
        format!("makes a trip longer than {}", commas(limits::LEETCODE_TRIP))
    } else if Exact::new(multiplier, ONE) != number {
        format!("has more than {PLACES} decimal places")
    } else {
        return Ok(multiplier);
    };
    Err(Error::too_large(Limit::Precision, format!("the multiplier {} {problem}", quoted(text)))
        .with_help("the problem's own times are at most 100, and its multipliers at most 2"))
}
