//! What a reply says in words, apart from its steps: a total, or that it cannot be done.

mod impossible;
pub(in crate::check) mod total;

use std::ops::Range;

use regex::Captures;

use super::Text;
use crate::pattern::pattern;
use crate::text::span_of;
use crate::words::in_digits;
use crate::{Puzzle, Time, WrittenTime};

/// Only so much of the end of a reply is searched, which keeps a long one quick.
const CLOSING_BYTES: usize = 1 << 18;

const NUMBER: &str = r"\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+(?:[:/]\d+)*";
const UNIT: &str = r"(?:minute|min|second|sec|hour|hr)s?\b|[smh]\b";

/// A pattern for a time, whose groups [`time`] reads.
fn time_pattern() -> String {
    format!("(?<number>{NUMBER})(?:{})?", unit_pattern())
}

/// The unit, and the rest of a time such as "1 hour 25 minutes".
fn unit_pattern() -> String {
    format!(r"[ -]?(?<unit>(?:{UNIT})(?: (?:and )?\d+ ?(?:{UNIT}))?)")
}

fn time(puzzle: &Puzzle, found: &Captures) -> Option<Time> {
    let unit = found.name("unit").map_or("", |unit| unit.as_str()).replace("and ", "").replace(' ', "");
    let written = format!("{}{unit}", found.name("number")?.as_str().replace(',', ""));
    written.parse::<WrittenTime>().ok()?.in_unit(puzzle.unit()).ok()
}

/// One sentence.
#[derive(Debug)]
pub(in crate::check) struct Statement {
    pub(in crate::check) line: usize,
    pub(in crate::check) span: Range<usize>,
    /// In lower case and digits, without Markdown or LaTeX.
    pub(in crate::check) plain: String,
    place: Place,
}

/// Where a sentence stands among the schedules of its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Outside,
    /// A total here is only the time so far.
    AmongSteps,
    AtLastStep,
}

impl Statement {
    /// Whether it asks, supposes or speaks of another puzzle, and so states nothing.
    pub(in crate::check) fn is_supposed(&self) -> bool {
        pattern!(r"\?\W*$|\b(if|whether|unless|suppose|assuming|would|were)\b").is_match(&self.plain)
            || pattern!(r"\b(classic|standard|common) (version|riddle)\b").is_match(&self.plain)
    }
}

/// The sentences near the end of `text`, whose `schedules` are at these bytes, in order.
pub(super) fn read(text: &Text, schedules: &[Range<usize>]) -> Vec<Statement> {
    let end = &text.all[text.all.ceil_char_boundary(text.all.len().saturating_sub(CLOSING_BYTES))..];
    let sentences =
        pattern!(r"(?:[^.!?\r\n]|\.[^\s*])+[.!?]?").find_iter(end).map(|found| found.as_str().trim());
    let statement = |sentence: &str| {
        let span = span_of(text.all, sentence);
        let place = match schedules.get(schedules.partition_point(|steps| steps.end <= span.start)) {
            Some(steps) if steps.end <= span.end => Place::AtLastStep,
            Some(steps) if steps.start < span.end => Place::AmongSteps,
            _ => Place::Outside,
        };
        Statement { line: text.line_of(sentence), span, plain: plain(sentence), place }
    };
    let is_item_number = |sentence: &str| {
        pattern!(r"^\W*\d+\.$").is_match(sentence)
            && text.all[span_of(text.all, sentence).end..]
                .trim_start_matches([' ', '\t', '*'])
                .starts_with(|next| !matches!(next, '\r' | '\n'))
    };
    let said =
        sentences.filter(|sentence| sentence.contains(char::is_alphanumeric) && !is_item_number(sentence));
    said.map(statement).collect()
}

fn plain(sentence: &str) -> String {
    let text = sentence.replace("\\boxed", " answer: ").replace(['’', '‘'], "'").replace(['‐', '‑'], "-");
    let markup = pattern!(r"(?:\\[a-zA-Z]+|\\[,;()\[\] ]|[*_`$#{}~\s\x{fe0f}\x{1f300}-\x{1faff}✅✓✔⏱])+");
    let text = in_digits(markup.replace_all(&text, " ").trim()).replace(" and a half", ".5");
    text.to_lowercase().replace(" ,", ",").replace(" :", ":")
}
