//! Bare numbers that are not times: a contest's count of people, and the numbers of rows.

use super::figures::Figures;
use super::{Roster, Row};
use crate::words::people;

pub(super) struct Finding {
    pub(super) warning: String,
    /// Who is no person, by their place in the input, if there is only that reading.
    pub(super) left_out: Option<fn(usize) -> bool>,
}

pub(super) fn find(roster: &Roster) -> Option<Finding> {
    let is_bare = roster.rows.iter().all(|row| roster.name(row.person).is_none());
    if !is_bare || !roster.may_be_counted || roster.len() < 3 {
        return None;
    }
    // How many numbers are on each line, as far as that is known.
    let known = roster.rows.iter().enumerate().take_while(|(index, row)| row.person == *index).count();
    let lines = roster.rows[..known].chunk_by(|one, next| one.written.line == next.written.line);
    let mut widths: Vec<usize> = lines.map(<[Row]>::len).collect();
    if known < roster.len() {
        widths.pop();
    }
    let (warning, left_out) = row_numbers(roster, &widths)
        .or_else(|| count(roster, &widths))
        .or_else(|| columns(roster, &widths))?;
    Some(Finding { warning: format!("line {}: {warning}", roster.rows[0].written.line), left_out })
}

type Found = Option<(String, Option<fn(usize) -> bool>)>;

/// Lines of one width, whose first numbers run 1, 2, 3 or 0, 1, 2.
fn row_numbers(roster: &Roster, widths: &[usize]) -> Found {
    let width = *widths.first().filter(|&&width| width > 1 && widths.iter().all(|&other| other == width))?;
    let (rows, first) = (roster.len() / width, roster.as_count(0).filter(|&first| first <= 1)?);
    if rows < 2 || !(0..rows).all(|row| roster.as_count(row * width) == Some(first + row)) {
        return None;
    }
    let run = format!("the first column, which runs from {first} to {}", first + rows - 1);
    // A tab is what a spreadsheet puts between the columns that are copied from it.
    let is_pasted = width == 2 && rows >= 3 && roster.rows[1].written.mark == Some('\t');
    Some(if is_pasted && roster.len().is_multiple_of(2) {
        let warning = format!("took {run}, for row numbers; if they are times, put one time on each line");
        (warning, Some(|person| person % 2 == 0))
    } else {
        (format!("took {run}, for times, but it could be row numbers; if so, remove it"), None)
    })
}

/// A first line that says how many people, lines or cases follow.
fn count(roster: &Roster, widths: &[usize]) -> Found {
    let all = roster.len();
    // Contests have no commas, so with those it takes a first number that does not fit the order of the rest.
    let has_marks = roster.rows.iter().take(3).any(|row| row.written.mark.is_some_and(|mark| mark != '\t'));
    let is_bracketed = roster.rows[0].written.mark.is_some();
    if roster.rows[0].has_unit
        || has_marks && (is_bracketed || !Figures::of(roster, 1..all).is_out_of_order(0))
    {
        return None;
    }
    let (first, width) = (roster.builder.time(0), widths.first().copied().unwrap_or(all));
    let doubt = |what: &str| {
        let help = "if so, remove it, or use `torchbridge judge` for a contest's input";
        Some((format!("took every number for a person, but {what}; {help}"), None))
    };
    if roster.as_count(0) == Some(all - 1) {
        if width == 1 && all > 3 && widths.get(1).is_none_or(|&next| next == all - 1) {
            let warning = format!(
                "took `{first}` for the count of the times after it; if it is a time, put it on their line"
            );
            return Some((warning, Some(|person| person == 0)));
        }
        return doubt(&format!("`{first}` could be the count of the {} after it", people(all - 1)));
    }
    if width > 3 && roster.as_count(0) == Some(width - 1) && widths.get(1) != Some(&width) {
        return doubt(&format!("`{first}` could be the count of the rest of its line"));
    }
    // Two lines of one width are more likely a list that is folded, unless the count comes first.
    let candidates = if widths.get(1) == Some(&width) { 1 } else { width };
    let counts = |count| count >= 2 && (0..candidates).any(|person| roster.as_count(person) == Some(count));
    let lines_below = (widths.iter().sum::<usize>() == all).then(|| widths.len() - 1);
    let next_line = widths.get(1).copied().filter(|&next| next >= 3);
    if width <= 3 && [Some(all - width), lines_below, next_line].into_iter().flatten().any(counts) {
        return doubt("this line could count the people after it");
    }
    (width == 1 && has_cases(roster))
        .then(|| doubt(&format!("`{first}` could count cases, each a count and its times")))?
}

/// Whether the numbers are a count of cases and then just so many, each a count and that many times.
fn has_cases(roster: &Roster) -> bool {
    let skip_case = |at: usize, _| {
        let count = (at < roster.len()).then(|| roster.as_count(at))??;
        at.checked_add(count)?.checked_add(1)
    };
    let end = roster.as_count(0).and_then(|cases| (0..cases).try_fold(1, skip_case));
    // The classic 1, 2, 5, 10 is one case of two people, so it takes more than that.
    let is_plain_column = || {
        (1..3).all(|person| roster.lines_down(person) == Some(1) && roster.is_alone(person))
            && (0..roster.len()).map(|person| roster.ticks(person)).is_sorted()
    };
    end == Some(roster.len()) && !is_plain_column()
}

/// Lines of two numbers, or of a few with tabs between, may be a time and a weight. A sum may stand under them.
fn columns(roster: &Roster, widths: &[usize]) -> Found {
    let (&width, full) = (widths.first()?, widths.iter().filter(|&&other| other == widths[0]).count());
    let has_tabs = roster.rows.get(1).is_some_and(|row| row.written.mark == Some('\t'));
    let is_narrow = width == 2 || has_tabs && (3..=6).contains(&width);
    let is_numbered = || (0..width).all(|person| roster.as_count(person) == Some(person + 1));
    let warning = if is_narrow && full >= 3 && full + 1 >= widths.len() {
        "each line could be one person; if so, put a header such as `time,weight` above them, with commas or tabs between the cells"
    } else if width >= 3 && widths == [width, width] && is_numbered() {
        "this line could number the times below it; if so, remove it"
    } else {
        return None;
    };
    Some((format!("took every number for a person, but {warning}"), None))
}
