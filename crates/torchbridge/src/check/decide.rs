//! Which of the things in a reply is its answer, or why that is left open.
//!
//! The patterns here may be broad, since all that they can do is withhold a verdict.

use regex::Regex;

use super::answer::statement::Statement;
use super::answer::statement::total::{self, Firmness, Total};
use super::answer::{Found, Reply};
use super::{Listed, Verdict};
use crate::pattern::pattern;
use crate::{Puzzle, Time};

/// A total, or with `None` "impossible", and its line.
pub(super) struct Claim {
    pub(super) total: Option<Time>,
    pub(super) line: usize,
}

/// The error says why the answer is left open.
type Result<T> = std::result::Result<T, String>;

const TAKING_BACK: [&str; 6] = [
    r"^\W*(wait|oops|hmm|sorry|actually|scratch|edit|correction)\b|^\W*no,|instead\W*$",
    r"give up|not sure|try (again|another)",
    r"(that|this|it) (doesn't|does not|won't) work",
    r"\b(that|this|which|it|i)('s| is| was) (wrong|incorrect|not (right|correct|allowed|needed|valid))",
    r"\b(i (choose|prefer|pick)|my choice)\b",
    r"(not|or) \[",
];

fn doubt(line: Option<usize>, why: &str) -> Result<()> {
    line.map_or(Ok(()), |line| Err(format!("line {line} {why}")))
}

fn first(statements: &[Statement], words: &Regex) -> Option<usize> {
    statements.iter().find(|one| words.is_match(&one.plain)).map(|one| one.line)
}

/// Words after an answer that may take it back, or a last sentence that breaks off.
fn second_thoughts(after: &[Statement]) -> Result<()> {
    doubt(first(after, pattern!(TAKING_BACK.join("|"))), "may take the answer back")?;
    let end = &after[after.len().saturating_sub(1)..];
    doubt(first(end, pattern!(r"([,:+=(\[]|\b(an|and|the|to|of|with|is|but|or|then))$")), "breaks off")
}

/// The last "impossible" in `statements`, unless another answer may follow it.
fn impossible(puzzle: &Puzzle, statements: &[Statement]) -> Result<Option<Claim>> {
    // "Can we do better? No, it's impossible" is about something else.
    let asks_for_more = |one: &Statement| {
        one.plain.ends_with('?') && pattern!("better|faster|quicker|less|beat").is_match(&one.plain)
    };
    let is_claim = |&at: &usize| {
        statements[at].says_impossible(puzzle) && !statements[..at].last().is_some_and(asks_for_more)
    };
    let Some(at) = (0..statements.len()).rfind(is_claim) else { return Ok(None) };
    let after = &statements[at + 1..];
    let totals = total::all(puzzle, after);
    let can_be_done = pattern!(
        r"\b(it|they|this) (is possible|can (be done|make it|do it|cross))|\b(trick is|intended|expected|accepted)\b|\[\["
    );
    let is_another_answer =
        |&(at, one): &(usize, &Statement)| match totals.binary_search_by_key(&at, |total| total.statement) {
            Ok(found) if !puzzle.in_time(totals[found].time) => false,
            Ok(_) if one.plain.contains("answer") => true,
            _ => can_be_done.is_match(&one.plain) && !one.is_supposed(),
        };
    let other = after.iter().enumerate().find(is_another_answer);
    doubt(other.map(|(_, other)| other.line), "may give another answer, after \"impossible\"")?;
    second_thoughts(after).map(|()| Some(Claim { total: None, line: statements[at].line }))
}

/// The total that a reply gives as its result, or its "impossible".
pub(super) fn total(puzzle: &Puzzle, reply: &Reply) -> Result<Option<Claim>> {
    let statements = &reply.statements[..];
    let mut totals = total::all(puzzle, statements);
    let is_read = reply.schedules.last().is_some_and(|last| last.written.is_ok() && last.doubt.is_none());
    if totals.is_empty() && is_read {
        totals.extend(total::closing(puzzle, statements));
    }
    if let Some(claim) = impossible(puzzle, statements)? {
        let in_time =
            totals.iter().find(|total| total.firmness > Firmness::Sum && puzzle.in_time(total.time));
        doubt(
            in_time.map(|total| statements[total.statement].line),
            "gives a total in time, beside \"impossible\"",
        )?;
        return Ok(Some(claim));
    }
    let firmest = totals.iter().map(|total| total.firmness).max();
    let Some(answer) = totals.iter().find(|total| Some(total.firmness) == firmest && total.is_plain) else {
        return Ok(None);
    };
    let line = statements[answer.statement].line;
    let last = totals.iter().rfind(|total| total.time == answer.time).unwrap_or(answer);
    let rival = rival(puzzle, statements, &totals, answer, last.statement).map(|at| statements[at].line);
    doubt(rival, &format!("may give another total than {}", puzzle.duration(answer.time)))?;
    doubt(
        Some(line).filter(|_| !puzzle.in_time(answer.time)),
        "gives a total past the limit, which may mean that it is impossible",
    )?;
    second_thoughts(&statements[last.statement + 1..])
        .map(|()| Some(Claim { total: Some(answer.time), line }))
}

/// A statement that goes against `answer`, which is last given in the statement at `last`.
fn rival(
    puzzle: &Puzzle,
    statements: &[Statement],
    totals: &[Total],
    answer: &Total,
    last: usize,
) -> Option<usize> {
    // A less firm total before the answer is that of a first try.
    let counts = |other: &&Total| {
        other.firmness == answer.firmness
            || answer.firmness == Firmness::Result && other.is_plain && other.statement > answer.statement
    };
    let stated = totals.iter().filter(counts).find(|other| other.time != answer.time);
    // Any number may be a better plan in other words, or what a mere sum is only a part of.
    let may_be_total = |&(at, time): &(usize, Time)| match answer.firmness {
        Firmness::Marked => false,
        Firmness::Result => at > last && time < answer.time,
        Firmness::Sum => time < answer.time && at != answer.statement || at > last && time != answer.time,
    };
    let loose = || total::large_numbers(puzzle, statements).into_iter().find(may_be_total).map(|(at, _)| at);
    stated.map(|other| other.statement).or_else(loose)
}

/// The total that the writer gives for the last schedule, whose crossings take `true_total`.
pub(super) fn claimed(puzzle: &Puzzle, reply: &Reply, true_total: Option<Time>) -> Option<Time> {
    let steps = reply.schedules.last().map_or(0..0, |last| last.span.clone());
    let totals = total::all(puzzle, &reply.statements);
    let is_after = |total: &&Total| reply.statements[total.statement].span.end >= steps.end;
    // Between two schedules, a sum is that of the first.
    let leads_in = |total: &&Total| reply.schedules.len() == 1 || total.firmness > Firmness::Sum;
    let best = |total: &&Total| (total.firmness, Some(total.time) == true_total);
    let plain = totals.iter().filter(|total| total.is_plain);
    let closing = plain.clone().filter(|total| is_after(total) || total.firmness == Firmness::Marked);
    let stated = closing.max_by_key(best).or(plain.filter(leads_in).max_by_key(best));
    stated.copied().or_else(|| total::closing(puzzle, &reply.statements)).map(|total| total.time)
}

/// The schedules of a reply in prose, each with its verdict if it could be judged.
pub(super) struct Offers<'r> {
    pub(super) puzzle: &'r Puzzle,
    pub(super) reply: &'r Reply,
    pub(super) judged: &'r [Option<Listed>],
    /// Whether some schedule is in time.
    pub(super) is_possible: bool,
}

impl Offers<'_> {
    /// A closing "impossible", or `None` if the answer is the last schedule.
    pub(super) fn decide(&self) -> Result<Option<Claim>> {
        let statements = &self.reply.statements[..];
        let Some((found, judged)) = self.reply.schedules.last().zip(self.judged.last()) else {
            return impossible(self.puzzle, statements);
        };
        let (before, closing) =
            statements.split_at(statements.partition_point(|one| one.span.start < found.span.end));
        if let Some(claim) = impossible(self.puzzle, closing)? {
            let fastest = self.listed().rfind(|one| one.verdict == Verdict::Optimal).map(|one| one.lines[0]);
            doubt(fastest, "starts a fastest plan, but the reply ends by saying that there is none")?;
            return Ok(Some(claim));
        }
        let Some(last) = judged else {
            let earlier = self.listed().next_back().map(|earlier| earlier.lines[0]);
            let why = format!("starts a plan, but another one on line {} could not be read", found.lines[0]);
            return doubt(earlier, &why).map(|()| None);
        };
        let claim = before.iter().rfind(|one| one.says_impossible(self.puzzle)).map(|claim| claim.line);
        doubt(claim, "says that it is impossible, but a plan comes after it")?;
        self.check_total(found, last)?;
        if matches!(last.verdict, Verdict::Optimal | Verdict::Legal) {
            let lead_in = before.partition_point(|one| one.line < found.lines[0]).saturating_sub(1);
            let disowned =
                first(&before[lead_in..], pattern!(r"(not work|n't work|wrong|mistake)[^:]{0,12}:"));
            doubt(
                disowned.or(first(closing, pattern!(r"\[\["))),
                "may offer another plan than the one that was read",
            )?;
            second_thoughts(&statements[before.len().saturating_sub(1)..])?;
        } else {
            self.check_failing(last)?;
        }
        Ok(None)
    }

    fn listed(&self) -> impl DoubleEndedIterator<Item = &Listed> {
        self.judged.iter().flatten()
    }

    /// The total that a reply ends on may pick another of its schedules.
    fn check_total(&self, found: &Found, last: &Listed) -> Result<()> {
        let claimed =
            claimed(self.puzzle, self.reply, last.total).filter(|&claimed| Some(claimed) != last.total);
        let is_of_another =
            claimed.is_some() && (found.is_everyone || self.listed().any(|one| one.total == claimed));
        let is_credited = matches!(last.verdict, Verdict::Optimal | Verdict::Legal);
        doubt(
            (is_of_another && is_credited).then_some(last.lines[0]),
            "starts a plan, but the reply ends on another total",
        )
    }

    /// A last schedule that is not the fastest may be there only for comparison.
    fn check_failing(&self, last: &Listed) -> Result<()> {
        let is_whole = |one: &Listed| !matches!(one.verdict, Verdict::Illegal | Verdict::Unfinished);
        let verdict = last.verdict.in_words();
        if let Some(better) =
            self.listed().rfind(|one| is_whole(one) && (!is_whole(last) || one.total < last.total))
        {
            let kind = if better.verdict == Verdict::Optimal { "fastest" } else { "better" };
            return doubt(
                Some(better.lines[0]),
                &format!("starts a {kind} plan, but the last one is {verdict}"),
            );
        }
        let unread = self.reply.schedules.iter().zip(self.judged).find(|(_, judged)| judged.is_none());
        let why = format!("starts a plan that could not be read, and the last one is {verdict}");
        doubt(unread.map(|(found, _)| found.lines[0]), &why)?;

        // A writer who says that it is in time is not showing what fails.
        let slowest = total::slowest(self.puzzle);
        let is_offered = claimed(self.puzzle, self.reply, last.total)
            .is_some_and(|claimed| self.puzzle.in_time(claimed) && Some(claimed) != slowest);
        let start = Some(last.lines[0]).filter(|_| !is_offered);
        let why = format!("starts a plan that is {verdict}, which may only show that it is impossible");
        doubt(start.filter(|_| !self.is_possible), &why)?;
        let why = format!(
            "starts a plan that is {verdict}, which may be only an aside, as everyone can cross at once"
        );
        doubt(start.filter(|_| self.puzzle.len() <= self.puzzle.seats()), &why)
    }
}
