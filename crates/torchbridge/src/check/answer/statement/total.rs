//! The totals that a reply states. A time counts only if known words lead to it from a word such as "total".

use std::borrow::Cow;

use regex::{Captures, Regex};

use super::{NUMBER, Place, Statement, UNIT, plain, time, time_pattern, unit_pattern};
use crate::pattern::pattern;
use crate::{Puzzle, Time};

/// How firmly a sentence gives its total as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Firmness {
    /// "Total: 17", "that makes 17", `2+1+10+2+2=17`. It may be said of any plan.
    Sum,
    /// "The fastest time is 17", "I got 17".
    Result,
    /// "Answer: 17", `\boxed{17}`.
    Marked,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Total {
    pub(in crate::check) time: Time,
    pub(in crate::check) firmness: Firmness,
    /// Whether its sentence says nothing against it. If not, it can only contradict another.
    pub(in crate::check) is_plain: bool,
    /// Which of the statements it is in.
    pub(in crate::check) statement: usize,
}

const RESULT: &str =
    "answer|minimum|minimal|optimum|optimal|fastest|quickest|shortest|least|best|i got|i get";
const SUM: &str = "total|totals|totaling|totalling|altogether|overall|in all|sum|adds up|makes|making|done|finished|\
    it's|its|it is|that's|thats|that is|(?:it|that|which) (?:takes|took|gives)|\
    (?:^|so |and |now |the |whole )(?:everyone|everybody|all|group)|(?:do|did|make|made) it|get across";

/// The words that may stand between those and the time.
const LINKS: &str = "the|a|of|is|are|was|be|will|to|in|on|for|at|after|exactly|just|only|therefore|thus|so|then|now|\
    here|possible|achievable|total|time|elapsed|taken|required|needed|overall|together|final|amount|way|solution|\
    schedule|plan|strategy|crossing|takes|took|comes|can|get|gets|cross|crosses|crossed|has|have|made|it|make|do|\
    i|we|you|they|found|find|all|everyone|everybody|group|whole|them|people|friends|safely|across|over|bridge|\
    far side|other side|(?:all|the) [0-9]+";

const DENIALS: &str = r"not|\w+n't|no|never|nobody|cannot|impossible|or|maybe|about|at least|at most|but|first|obvious|naive|says";

/// The total, if `text` says nothing else: `17`, `17 minutes`, `\boxed{17}`, `The total is 17`, `2+1+10+2+2=17`.
pub(in crate::check) fn alone(puzzle: &Puzzle, text: &str) -> Option<Time> {
    const WORDS: &str =
        "the|final|answer|total|minimum|optimum|optimal|best|time|is|it|takes|so|in|exactly|altogether";
    let alone = pattern!(format!(
        r"^(?:(?:{WORDS})\b|[ :=(\[]|\. )*{}(?:[ .!)\]]|\b(?:{WORDS})\b)*$",
        time_pattern()
    ));
    time(puzzle, &alone.captures(&without_sums(&plain(text)))?)
}

/// Each total in the `statements`, apart from the running totals of a schedule.
pub(in crate::check) fn all(puzzle: &Puzzle, statements: &[Statement]) -> Vec<Total> {
    let reader = Reader { puzzle, slowest: slowest(puzzle), statements };
    (0..statements.len()).filter_map(|at| reader.total(at)).collect()
}

/// A time with no word of its own that closes the last schedule, as in "…and Ann and Bob go. 17 mins".
pub(in crate::check) fn closing(puzzle: &Puzzle, statements: &[Statement]) -> Option<Total> {
    let last_step = statements.iter().rposition(|one| one.place == Place::AtLastStep)?;
    let after =
        statements.get(last_step + 1).and_then(|next| Some((last_step + 1, alone(puzzle, &next.plain)?)));
    let at_end = pattern!(format!(r"{}\W*(?:total\W*)?$", time_pattern()));
    let (statement, time) = after
        .or_else(|| Some((last_step, time(puzzle, &at_end.captures(&statements[last_step].plain)?)?)))?;
    // Any less could be the time of the last crossing.
    (Some(time) > slowest(puzzle)).then_some(Total {
        time,
        firmness: Firmness::Sum,
        is_plain: true,
        statement,
    })
}

/// Each number in the `statements` that is large enough to be a total, and which of them it is in.
pub(in crate::check) fn large_numbers(puzzle: &Puzzle, statements: &[Statement]) -> Vec<(usize, Time)> {
    let slowest = slowest(puzzle);
    let mut found = Vec::new();
    for (at, statement) in statements.iter().enumerate().filter(|(_, one)| one.place == Place::Outside) {
        let text = without_sums(&statement.plain);
        let times = pattern!(time_pattern()).captures_iter(&text).filter_map(|number| time(puzzle, &number));
        found.extend(times.filter(|&time| Some(time) > slowest).map(|time| (at, time)));
    }
    found
}

/// No plan is quicker than this.
pub(in crate::check) fn slowest(puzzle: &Puzzle) -> Option<Time> {
    puzzle.people().map(|person| puzzle.time(person)).max()
}

struct Reader<'r> {
    puzzle: &'r Puzzle,
    slowest: Option<Time>,
    statements: &'r [Statement],
}

impl Reader<'_> {
    fn total(&self, at: usize) -> Option<Total> {
        let statement = &self.statements[at];
        let has_number = statement.plain.contains(char::is_numeric);
        if statement.place == Place::AmongSteps || !has_number || statement.is_supposed() {
            return None;
        }
        let sentence = self.with_heading(at);
        let without_asides = pattern!(r"(.)\([^()]*\)").replace_all(&sentence, "$1");
        let text = without_sums(&without_asides);
        let (firmness, found) =
            forms().into_iter().find_map(|(firmness, form)| Some((firmness, form.captures(&text)?)))?;
        let time = time(self.puzzle, &found)?;
        let is_marked = text.contains("answer:")
            && !pattern!(r"(first|naive|obvious|usual|wrong) answer:").is_match(&text);
        // At the last step, what comes before the total is the schedule.
        let start = if statement.place == Place::AtLastStep { found.get_match().start() } else { 0 };
        let (said, rest) = text[start..].split_at(found.name("number")?.end() - start);
        let is_of_the_plan =
            firmness > Firmness::Sum || is_only_links(&text[start..found.get_match().start()]);
        let is_plain = is_of_the_plan && !is_denied(said, rest) && !self.has_other_time(&text[start..], time);
        let firmness = if is_marked { Firmness::Marked } else { firmness };
        (is_marked || Some(time) >= self.slowest).then_some(Total { time, firmness, is_plain, statement: at })
    }

    /// The sentence, after the one before it if that is only "Final answer" or "Total time:".
    fn with_heading(&self, at: usize) -> Cow<'_, str> {
        let heading = pattern!(format!(r"^(?:(?:{LINKS}) )*(?:{RESULT}|total)(?: (?:{LINKS}))*:?$"));
        let plain = &self.statements[at].plain;
        match at.checked_sub(1).map(|before| &self.statements[before].plain) {
            Some(before) if heading.is_match(before) => {
                format!("{}: {plain}", before.trim_end_matches(':')).into()
            }
            _ => plain.into(),
        }
    }

    fn has_other_time(&self, text: &str, total: Time) -> bool {
        let with_unit = pattern!(format!("(?<number>{NUMBER}){}", unit_pattern()));
        let mut times = with_unit.captures_iter(text).map(|found| time(self.puzzle, &found));
        times.any(|other| other != Some(total) && other >= self.slowest)
    }
}

fn forms() -> [(Firmness, &'static Regex); 4] {
    [
        (Firmness::Result, pattern!(led_by(RESULT))),
        (Firmness::Result, pattern!(format!(r"^{} is the (?:{RESULT})\b", time_pattern()))),
        (Firmness::Sum, pattern!(led_by(SUM))),
        (
            Firmness::Sum,
            pattern!(format!(r"{} (?:in total|total|altogether|in all|overall)\b", time_pattern())),
        ),
    ]
}

/// A `cue`, links, and a time. With no unit, the time must end its clause, which the 5 of "5 trips" does not.
fn led_by(cue: &str) -> String {
    let links = format!(r"(?:[ :=]|, the|\b(?:{LINKS})\b)*?[ :=]");
    let ends = r"\W*$|[;:]|, [a-z]| [-–—] | (?:and|because|which|so|or) [a-z]| (?:in total|total|altogether|i think)\b";
    format!(r"\b(?:{cue})\b{links}(?<number>{NUMBER})(?:{}|{ends})", unit_pattern())
}

/// Whether only known words come `before` the word that leads to a total. "The slow way is" speaks of something else.
fn is_only_links(before: &str) -> bool {
    pattern!(format!(r"^(?:\W|\b(?:{LINKS}|{SUM}|that|this|check|think|and|grand)\b)*$")).is_match(before)
}

/// Whether what is `said` up to a total, or the `rest` of its sentence, goes against it.
fn is_denied(said: &str, rest: &str) -> bool {
    let denial = pattern!(format!(r"\b(?:{DENIALS})\b"));
    // "17 minutes, and no plan does better" denies something else.
    denial.is_match(said) || denial.is_match(rest.split(", and ").next().unwrap_or(rest))
}

/// Puts "total" for the terms of `2 + 1 + 10 = 13`. Those of `15 + 2 = 17` may be two people, and say nothing.
fn without_sums(plain: &str) -> Cow<'_, str> {
    let sum = pattern!({
        let term = format!(r"(?:{NUMBER})(?: ?(?:{UNIT}))? *");
        format!(r"{term}\+ *{term}(?<more>(?:\+ *{term})+)?=")
    });
    sum.replace_all(plain, |found: &Captures| if found.name("more").is_some() { "total =" } else { "a =" })
}
