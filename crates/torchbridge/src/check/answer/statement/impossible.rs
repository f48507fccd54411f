//! Whether a sentence states, of this puzzle as a whole, that it cannot be done.

use super::{NUMBER, Statement, UNIT, time, time_pattern};
use crate::Puzzle;
use crate::pattern::pattern;

/// The ways to say it.
const CLAIMS: [&str; 5] = [
    concat!(
        r"(?:^\W*|\b(?:it|this|puzzle|problem|task|challenge|goal|answer|limit|target|minutes)",
        r"(?: is|'?s|:) (?:\w+ly |therefore )?)",
        r"(?:impos+ible|unsolvable|infeasible|not (?:\w+ly )?(?:possible|feasible|solvable|achievable))"
    ),
    concat!(
        r"\b(?:it|this|puzzle|problem|task|challenge|goal|limit|target|stated)",
        r" can(?:no|'| no)?t be (?:done|solved|completed|achieved|met|reached)"
    ),
    r"\b(?:there is|there's|has) (?:\w+ly )?no (?:way|(?:valid )?solution)",
    r"\bno (?:valid )?(?:solution|schedule) exists",
    concat!(
        r"\b(?:they|you|group|people) (?:can(?:no|')?t|won't be able to)",
        r" (?:all )?(?:make it|do it|get|cross)"
    ),
];

/// All that may follow one. Any other word, as in "impossible to do better", may make it a claim about something else.
const ABOUT_THE_PUZZLE: &str = "to|for|get|all|of|them|everyone|everybody|people|individuals|the|group|across|over|\
    bridge|cross|in|within|time|or less|no more than|only|exactly|given|this|crossing|limit|puzzle|problem|solve|do|\
    make|it|complete|achieve|meet|before|torch|burns out";

const HEDGES: &str = r"seems?|might|may|maybe|perhaps|thinks?|says?|said|not|\w+n't|without|first|otherwise|classic|approach|strategy|method|plan|way|sequence|faster|less than|better|either|should|provided|case|when|else";

impl Statement {
    pub(in crate::check) fn says_impossible(&self, puzzle: &Puzzle) -> bool {
        let claim = pattern!(format!(
            r"^(?:.*\b(?:so|therefore|thus)\b)?(?<before>.*?)(?:{})\b(?<after>.*?)(?:{})",
            CLAIMS.join("|"),
            r" (?:with|under|given) (?:the|these|those) (?<terms>[^,;]*)|[,;:(—–]| -|\b(?:because|since|as|so)\b|\W*$",
        ));
        let Some(found) = claim.captures(&self.plain).filter(|_| !self.is_supposed()) else { return false };
        let [before, after, terms] =
            ["before", "after", "terms"].map(|name| found.name(name).map_or(0..0, |part| part.range()));

        let about_the_puzzle =
            pattern!(format!(r"^(?: ?(?:{ABOUT_THE_PUZZLE}|(?:{NUMBER})(?:[ -]?(?:{UNIT}))?))* ?$"));
        let hedge = pattern!(format!(r"\b(?:{HEDGES})\b|\bor\W*$"));
        let is_hedged = hedge.is_match(&self.plain[before.clone()]) || hedge.is_match(&self.plain[terms]);
        let clause = before.start + self.plain[before].rfind([',', ':']).unwrap_or(0)..after.end;
        about_the_puzzle.is_match(&self.plain[after])
            && !is_hedged
            && names_only_the_limit(puzzle, &self.plain[clause])
    }
}

/// "Impossible in 16 minutes" is the answer only if the limit is 16.
fn names_only_the_limit(puzzle: &Puzzle, clause: &str) -> bool {
    let after_word = pattern!(format!(r"\b(?:in|within|than|only|exactly) {}", time_pattern()));
    let before_is = pattern!(format!(r"{} is\b", time_pattern()));
    let mut times = after_word.captures_iter(clause).chain(before_is.captures_iter(clause));
    times.all(|found| time(puzzle, &found) == puzzle.limit())
}
