//! A text that is one schedule from its first word to its last.

use super::grammar::{Parsed, parse};
use super::lexer::{COLUMN_RULE, Lexer};
use super::line::{self, Layout};
use super::mentions::WrittenSchedule;
use super::tokens::{Fault, fault, too_long, unclear};
use super::transcript::Transcript;
use crate::pattern::pattern;
use crate::text::{lines, span_of};
use crate::{Error, Result, limits};

/// The schedule, unless the text says "impossible", and the text from the line of its last crossing on.
pub(super) fn read<'a>(lexer: &Lexer, text: &'a str) -> Result<(Option<WrittenSchedule>, &'a str)> {
    let place = |(error, part): Fault| error.at(1, text, span_of(text, part));
    // In what `solve` prints, the table is the schedule and the rest is about it.
    let head: Vec<_> = lines(text.trim_start()).take(24).collect();
    let has_table = head.iter().any(|line| line.starts_with('#') && line.contains(COLUMN_RULE));
    let is_report = has_table
        || head[0].starts_with("Puzzle: ") && head.iter().any(|line| line.starts_with("Impossible: "));
    if is_report && !has_table {
        return Ok((None, ""));
    }
    let (mut transcript, mut tokens) = (Transcript::new(lexer.puzzle), Vec::new());
    let (mut counter, mut is_listed, mut claim, mut rest) = (None::<u64>, false, None, "");
    for (count, mut line) in line::read(lexer, text).enumerate() {
        if count == limits::MENTIONS {
            return Err(too_long("the schedule", limits::MENTIONS, "lines"));
        }
        if is_report && !line.text.contains(COLUMN_RULE) || line.text.starts_with("Puzzle: ") {
            continue;
        }
        // As `list` prints it.
        if line.text.starts_with("Schedule ")
            && let Some(label) = pattern!(r"^Schedule \d+ \(.*?\):( nobody crosses$)?").find(line.text)
        {
            if std::mem::replace(&mut is_listed, true) {
                return Err(place(fault(label.as_str(), "starts a second schedule: give one at a time")));
            }
            line.parts = vec![&line.text[label.end()..]];
        }
        tokens.clear();
        line.parts.iter().try_for_each(|part| lexer.tokens(part, &mut tokens)).map_err(place)?;
        let Parsed { crossings, claim: said, left } = parse(&tokens).map_err(place)?;
        if line.layout == Layout::Heading && line.number.is_none() {
            if left.is_empty() && crossings.iter().any(|crossing| crossing.is_marked) && !is_report {
                return Err(place(fault(line.text, "could be a comment or a crossing")));
            }
            continue;
        }
        if let Some(cell) = line.others.first() {
            return Err(place(fault(cell, "is not under a heading such as Step, People, Direction or Time")));
        }
        if let Some(number) = line.number {
            // Markdown allows every item to be numbered 1.
            let follows = |last| number.checked_sub(last) == Some(1) || (last, number) == (1, 1);
            if !counter.replace(number).map_or(number <= 1 && transcript.is_empty(), follows) {
                let problem = "starts with a person, or with a number that is out of order";
                return Err(place(fault(line.text, problem)));
            }
        }
        if !left.is_empty() || crossings.iter().any(|crossing| crossing.is_guess) {
            return Err(place(unclear(lexer, &left, line.text)));
        }
        crossings.iter().try_for_each(|crossing| transcript.add(crossing)).map_err(place)?;
        claim = claim.or(said);
        if !crossings.is_empty() && !is_report {
            rest = &text[span_of(text, line.text).start..];
        }
    }
    match claim {
        Some(_) if transcript.is_empty() => Ok((None, "")),
        Some(claim) => Err(place(fault(claim, "comes with a schedule: give one or the other"))),
        None if transcript.is_empty() && !is_report && !is_listed => {
            Err(place((Error::invalid("there is no crossing in it"), text)))
        }
        None => Ok((Some(transcript.finish()?), rest)),
    }
}
