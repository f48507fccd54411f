//! What the headings of a table mean.

use crate::error::quoted;
use crate::read::names::is_other_unit;
use crate::{Error, Result, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Time,
    Name,
    Weight,
    CarriesTorch,
    Start,
    Goal,
}

/// What a heading says.
pub(super) struct Heading {
    pub(super) column: Column,
    /// For times, what stands as their unit, which may be no unit at all.
    pub(super) stated_unit: Option<String>,
}

impl Heading {
    fn of_times(stated_unit: Option<&str>) -> Self {
        Self { column: Column::Time, stated_unit: stated_unit.map(Into::into) }
    }
}

/// Only so much of a cell is read as a heading, as any cell of a row may be tried.
const HEADING_BYTES: usize = 200;
/// A heading this long is no slip for one of ours, and would be slow to compare.
const SLIP_BYTES: usize = 40;

/// The first heading of each column is its proper one.
const HEADINGS: [(Column, &[&str]); 6] = [
    (Column::Time, &["time", "times", "crossing_time", "time_to_cross", "duration"]),
    (Column::Name, &["name", "names", "person", "who"]),
    (Column::Weight, &["weight", "weights", "weight_kg", "weight_lb", "weight_lbs"]),
    (Column::CarriesTorch, &["carries_torch", "carriestorch"]),
    (Column::Start, &["start", "start_bank"]),
    (Column::Goal, &["goal", "goal_bank"]),
];

/// Real words that are one slip from a heading.
const NOT_SLIPS: [&str; 6] = ["height", "game", "title", "tier", "star", "stars"];

/// A heading in lower case.
struct Normal {
    /// Its words, joined by underscores.
    main: String,
    /// What follows them in brackets.
    note: String,
}

fn normal(heading: &str) -> Normal {
    let heading = heading.to_lowercase();
    let (main, note) = heading.split_once(['(', '[']).unwrap_or((&heading, ""));
    let words: Vec<&str> = main
        .split(|c: char| !c.is_alphanumeric() && !",;\t".contains(c))
        .filter(|word| !word.is_empty())
        .collect();
    let note = note.trim().trim_end_matches([')', ']', '.']).trim().trim_start_matches("in ");
    Normal { main: words.join("_"), note: note.to_string() }
}

/// How sure a heading must be to mean the times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Match {
    /// It is one of ours.
    Exact,
    /// It has the word "time" in it or a unit of time after it, as `Walking time` and `Dauer (min)` do.
    Likely,
}

impl Match {
    /// What `heading` says, if it names a column.
    pub(super) fn heading(self, heading: &str) -> Option<Heading> {
        let Normal { main, note } = normal(heading.get(..heading.len().min(HEADING_BYTES))?);
        exact(&main, &note).or_else(|| likely_time(heading, &main, &note).filter(|_| self == Self::Likely))
    }
}

fn likely_time(heading: &str, main: &str, note: &str) -> Option<Heading> {
    // A lone `m` may be metres.
    let is_unit = |word: &&str| *word != "m" && Unit::from_word(word).is_some();
    let words: Vec<&str> = main.split('_').collect();
    let unit = [note].into_iter().chain(words.iter().copied().filter(|word| word.len() > 1)).find(is_unit);
    let is_time = (unit.is_some() || words.contains(&"time")) && !words.contains(&"per");
    // `Ann takes 2 minutes` is no heading.
    let has_time = words.windows(2).any(|pair| pair[0].parse::<u64>().is_ok() && is_unit(&pair[1]));
    let is_one_cell = !heading.contains([',', ';', '\t', '|']);
    let stated = stated_unit(note).or(unit).or_else(|| closing_unit(heading, &words));
    (is_time && is_one_cell && !has_time).then(|| Heading::of_times(stated))
}

/// The word that stands as the unit in `walking_time_s`, `time_ms`, `Time in days` or `Time / d`, be it one of ours or not.
fn closing_unit<'w>(heading: &str, words: &[&'w str]) -> Option<&'w str> {
    let (&last, before) = words.split_last()?;
    let is_led_to = before.last() == Some(&"in")
        || heading.rsplit_once('/').is_some_and(|(_, end)| end.trim().eq_ignore_ascii_case(last));
    let is_unit = last != "time" && (is_led_to || Unit::from_word(last).is_some());
    if is_unit { Some(last) } else { words.iter().copied().find(|word| is_other_unit(word)) }
}

/// Whether a heading is only a unit of time, as `Min` is.
pub(super) fn is_only_a_unit(heading: &str) -> bool {
    let main = normal(heading).main;
    main != "m" && Unit::from_word(&main).is_some() || is_other_unit(&main)
}

/// The unit that a heading for weights may end with, as in `Weight (kg)` or `weight_lb`.
pub(super) fn weight_unit(heading: &str) -> String {
    let Normal { main, note } = normal(heading);
    if note.is_empty() { main.rsplit('_').next().unwrap_or_default().into() } else { note }
}

fn exact(main: &str, note: &str) -> Option<Heading> {
    let known = |main: &str| {
        HEADINGS.iter().find(|(_, headings)| headings.contains(&main)).map(|&(column, _)| column)
    };
    if note.contains([',', ';', '\t']) {
        return None;
    }
    if let Some(column) = known(main) {
        let stated_unit = stated_unit(note).filter(|_| column == Column::Time).map(Into::into);
        return Some(Heading { column, stated_unit });
    }
    // `time_s`, `time in minutes`, or just `Minutes`.
    let (before, last) = main.rsplit_once('_').unwrap_or(("", main));
    let is_time = if before.is_empty() {
        last.len() > 3
    } else {
        known(before.trim_end_matches("_in")) == Some(Column::Time)
    };
    (is_time && Unit::from_word(last).is_some()).then(|| Heading::of_times(Some(last)))
}

/// A heading's note, unless it is empty or a clock's pattern, such as `m:ss`, that times are read in anyway.
fn stated_unit(note: &str) -> Option<&str> {
    let ends_in_seconds = note.rsplit_once(':').is_some_and(|(_, last)| last.starts_with('s'));
    (!note.is_empty() && !ends_in_seconds).then_some(note)
}

/// Refuses a heading with no meaning if it may have been meant for a column that the table lacks.
pub(super) fn check_ignorable(heading: &str, is_present: impl Fn(Column) -> bool) -> Result<()> {
    let main = normal(heading).main;
    let refuse = |problem: &str, help: &str| {
        Err(Error::invalid(format!("the column {} {problem}", quoted(heading))).with_help(help))
    };
    if main.split('_').any(|word| word == "unit" || word == "units") {
        let help = "put the unit in the heading, as in `Time (s)`, or on each time";
        return refuse("would change the times", help);
    }
    if ["trusts", "min_group"].contains(&main.as_str()) {
        let help = "give it in a TOML, JSON or YAML puzzle, or rename the column to have it ignored";
        return refuse("is a rule that a table cannot hold", help);
    }
    let is_slip = |proper: &str| {
        main.len() < SLIP_BYTES
            && !NOT_SLIPS.contains(&main.as_str())
            && (strsim::damerau_levenshtein(&main, proper) <= 1 + proper.len() / 8
                || proper.contains('_') && main.contains("torch"))
    };
    let mut absent = HEADINGS.iter().filter(|(column, _)| !is_present(*column)).map(|(_, names)| names[0]);
    let Some(proper) = absent.find(|proper| is_slip(proper)) else { return Ok(()) };
    let help = format!("call it `{proper}` to use it, or something else to have it ignored");
    refuse(&format!("is nearly `{proper}`"), &help)
}
