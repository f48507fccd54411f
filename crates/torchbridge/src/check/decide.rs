//! Which of the things in a reply is its answer, or why that is left open.
//!
//! The patterns here are nets of doubt. They may be broad, since all that they can do is withhold a verdict.

use regex::Regex;

use super::answer::Reply;
use super::answer::prose::Sentence;
use super::{Listed, Verdict};
use crate::pattern::pattern;
use crate::{Puzzle, Time};

/// A total, or with `None` "impossible", and its line.
pub(super) type Claim = (Option<Time>, usize);
/// The error says why the answer is left open.
type Result<T> = std::result::Result<T, String>;

fn doubt(line: Option<usize>, why: &str) -> Result<()> {
    line.map_or(Ok(()), |line| Err(format!("line {line} {why}")))
}

fn first(sentences: &[Sentence], net: &Regex) -> Option<usize> {
    sentences.iter().find(|one| net.is_match(&one.plain)).map(|one| one.line)
}

/// The last total that is given for the last schedule. Less than anyone's crossing can be is no total.
pub(super) fn claimed(puzzle: &Puzzle, reply: &Reply, listed: &[Listed]) -> Option<Time> {
    // Between two schedules, what the first one takes is said of that one.
    let sums_up =
        |lines, one: &Sentence| listed.iter().any(|it| it.lines == lines && Some(it.total) == one.total);
    let mut said = reply.sentences.iter().enumerate().rev().filter(|&(at, one)| match &reply.schedules[..] {
        _ if at + 1 >= reply.closing => true,
        [.., before, last] => {
            before.lines[1] < one.line && one.line < last.lines[0] && !sums_up(before.lines, one)
        }
        only => only.iter().all(|last| one.line <= last.lines[0]),
    });
    let slowest = || puzzle.people().map(|person| puzzle.time(person)).max();
    said.find_map(|(_, one)| one.total.filter(|&total| total.is_none() || total >= slowest()))?
}

/// Words after an answer that may take it back, or a last sentence that breaks off.
fn second_thoughts(after: &[Sentence]) -> Result<()> {
    let net = pattern!(
        r"(?x) ^\W*(wait|oops|hmm|sorry|actually|scratch)\b | ^\W*no, | give\ up | instead\W*$ | (that|this|it)\ (doesn't|does\ not|won't)\ work | not\ sure | try\ (again|another)
        | \b(that|this|which|it|i)('s|\ is|\ was)\ (wrong|incorrect|not\ (right|correct|allowed|needed|valid)) | \b(i\ (choose|prefer|pick)|my\ choice)\b | (not|or)\ \["
    );
    doubt(first(after, net), "may take the answer back")?;
    let end = &after[after.len().saturating_sub(1)..];
    doubt(first(end, pattern!(r"([,:+=(\[]|\b(an|and|the|to|of|with|is|but|or|then))$")), "breaks off")
}

/// The last "impossible" in `sentences`, unless another answer may follow it.
fn impossible(puzzle: &Puzzle, sentences: &[Sentence]) -> Result<Option<Claim>> {
    let Some(at) = sentences.iter().rposition(|one| one.says_impossible) else { return Ok(None) };
    let can_be_done = pattern!(
        r"\b(it|they|this) (is possible|can (be done|make it|do it|cross))|\b(trick is|intended|expected|accepted)\b|\[\["
    );
    let other = sentences[at + 1..].iter().find(|one| {
        let is_in_time = one.total.flatten().map(|total| puzzle.in_time(total));
        !one.is_supposed && can_be_done.is_match(&one.plain) && is_in_time != Some(false)
            || one.plain.contains("answer") && is_in_time == Some(true)
    });
    doubt(other.map(|other| other.line), "may give another answer, after \"impossible\"")?;
    second_thoughts(&sentences[at + 1..]).map(|()| Some((None, sentences[at].line)))
}

/// A closing "impossible", or `None` if the answer is the `last` schedule. `is_possible` if some schedule is in time.
pub(super) fn schedule(
    puzzle: &Puzzle,
    reply: &Reply,
    listed: &[Listed],
    last: Option<&Listed>,
    is_possible: bool,
) -> Result<Option<Claim>> {
    let (all, (before, closing)) = (&reply.sentences[..], reply.sentences.split_at(reply.closing));
    let claim = impossible(puzzle, closing)?;
    let best = listed.iter().rfind(|one| one.verdict == Verdict::Optimal).map(|best| best.lines[0]);
    doubt(claim.and(best), "starts a fastest schedule, but the reply ends by saying that there is none")?;
    let Some(&Listed { lines: [start, _], verdict, total }) = last.filter(|_| claim.is_none()) else {
        return Ok(claim);
    };
    let claim = before.iter().rfind(|one| one.says_impossible).map(|claim| claim.line);
    doubt(claim, "says that it is impossible, but a schedule comes after it")?;
    let why = format!("starts a fastest schedule, but the last one is {verdict}");
    doubt(best.filter(|_| verdict != Verdict::Optimal), &why)?;

    let (is_everyone, claimed) =
        (reply.schedules.last().is_some_and(|last| last.is_everyone), claimed(puzzle, reply, listed));
    let is_of_another =
        is_everyone || verdict == Verdict::Optimal && listed.iter().any(|one| one.total == claimed);
    let ends_otherwise = is_of_another && claimed.zip(total).is_some_and(|(claimed, total)| claimed != total);
    doubt(Some(start).filter(|_| ends_otherwise), "starts a schedule, but the reply ends on another total")?;
    if matches!(verdict, Verdict::Optimal | Verdict::Legal) {
        let lead = before.iter().rposition(|one| one.line < start).map_or(&[][..], |at| &before[at..=at]);
        let other =
            first(lead, pattern!(r"(not work|wrong|mistake)\W*:$")).or(first(closing, pattern!(r"\[\[")));
        doubt(other, "may offer another schedule than the one that was read")?;
        return second_thoughts(&all[before.len().saturating_sub(1)..]).map(|()| None);
    }
    if !is_everyone && puzzle.len() <= puzzle.seats() {
        let at_once =
            pattern!(r"\b(all|every\w+)\b.{0,80}\b(together|at once|simultaneously|single (trip|crossing))");
        let slowest = puzzle.people().map(|person| puzzle.time(person)).max();
        let its_time = all
            .iter()
            .rfind(|one| one.total == Some(slowest) && (one.line < start || one.plain.contains("answer")));
        let in_one = first(closing, at_once)
            .or(first(all, at_once).filter(|&line| its_time.is_some_and(|time| time.line >= line)))
            .or(Some(start).filter(|_| claimed == slowest));
        doubt(in_one, "may send everyone at once, beside a longer schedule")?;
    }
    let hopeless = pattern!(
        r"impos+ible|(not|n't|never) (\w+ ){0,3}(possible|feasible|solvable|achievable|be (done|solved|achieved|met|reached|completed))|no (\w+ )?(way|solution)|unsolvable|infeasible|unachievable"
    );
    // Beside a late schedule for a hopeless puzzle, any denial may be the answer, unless the writer claims to be in time.
    let denies = pattern!(
        r"\b(no|not|\w+n't|cant|cannot|unable|neither|nothing|never|but|however|short|miss\w*|exceed\w*|too|than|over the|typo|error|unfortunately|sadly)\b"
    );
    let is_late = claimed.is_none_or(|claimed| !puzzle.in_time(claimed));
    let is_least = |one: &&Sentence| {
        pattern!("minim|fastest|shortest|best").is_match(&one.plain)
            && one.total.flatten().is_some_and(|total| !puzzle.in_time(total))
    };
    let words = match verdict {
        Verdict::Slower => None,
        _ if is_possible => first(closing, hopeless),
        _ => first(all, hopeless)
            .or(first(closing, denies).or(first(&all[..all.len().min(1)], denies)).filter(|_| is_late))
            .or(all.iter().find(is_least).map(|one| one.line)),
    };
    doubt(words, &format!("may mean that it is impossible, beside a schedule that is {verdict}"))
        .map(|()| None)
}

/// The total that a reply concludes with, or its "impossible". Its schedules play no part.
pub(super) fn total(puzzle: &Puzzle, sentences: &[Sentence]) -> Result<Option<Claim>> {
    let claim = impossible(puzzle, sentences)?;
    let Some(at) = sentences.iter().rposition(|one| one.total.is_some()).filter(|_| claim.is_none()) else {
        return Ok(claim);
    };
    let Sentence { total, line, .. } = sentences[at];
    let stated = sentences.iter().rfind(|one| one.total.is_some() && one.plain.contains("answer"));
    let other = stated.filter(|stated| stated.total != total).map(|stated| stated.line);
    doubt(other, "gives an answer, but the reply ends on another total")?;
    second_thoughts(&sentences[at + 1..]).map(|()| total.flatten().map(|total| (Some(total), line)))
}
