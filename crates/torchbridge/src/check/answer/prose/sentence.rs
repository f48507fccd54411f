//! What a sentence says in words: a total, that it cannot be done, or that everyone crosses at once.

use regex::Captures;

use crate::pattern::pattern;
use crate::words::in_digits;
use crate::{Puzzle, Time, WrittenTime};

const TIME: &str =
    r"(\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+(?:[:/]\d+)*)[ -]?((?:minute|min|second|sec|hour|hr)s?\b|[smh]\b)?";

pub(in crate::check) struct Sentence {
    pub(in crate::check) line: usize,
    /// In lower case and digits, without Markdown or LaTeX.
    pub(in crate::check) plain: String,
    /// Whether it asks, supposes or speaks of another puzzle, and so states nothing.
    pub(in crate::check) is_supposed: bool,
    pub(in crate::check) says_impossible: bool,
    /// The total that it gives. The inner `None` is for one that it denies or leaves open.
    pub(in crate::check) total: Option<Option<Time>>,
}

impl Sentence {
    /// `has_step` if a schedule ends in it, so that a total must be marked as one to tell it from the step's own time.
    pub(super) fn new(puzzle: &Puzzle, text: &str, line: usize, has_step: bool) -> Self {
        let plain = plain(text);
        let is_supposed = pattern!(r"\?\W*$|\b(if|whether|unless|suppose|assuming|would|were|(classic|standard|common) (version|riddle))\b").is_match(&plain);
        let beside_step = pattern!(format!(
            r"(?:\btotal(?: time| is| of)?:?|\d ?[a-z]+\)? ?=|[a-z] \d+ ) ?(?:[\d +]+= ?)?{TIME}\W*$"
        ));
        let total = if has_step {
            beside_step.captures(&plain).map(|found| time(puzzle, &found))
        } else {
            total(puzzle, &plain)
        };
        let says_impossible = !is_supposed && says_impossible(puzzle, &plain);
        Self { line, total: total.filter(|_| !is_supposed), plain, is_supposed, says_impossible }
    }
}

pub(super) fn plain(sentence: &str) -> String {
    let text = sentence.replace("\\boxed", " answer: ").replace(['’', '‘'], "'").replace(['‐', '‑'], "-");
    let text = pattern!(r"(?:\\[a-zA-Z]+|\\[,;()\[\] ]|[*_`$#{}~\s\x{fe0f}\x{1f300}-\x{1faff}✅])+")
        .replace_all(&text, " ");
    in_digits(text.trim()).to_lowercase().replace(" ,", ",").replace(" :", ":")
}

fn time(puzzle: &Puzzle, found: &Captures) -> Option<Time> {
    let text: String = found.iter().skip(1).flatten().map(|group| group.as_str()).collect();
    text.replace(',', "").parse::<WrittenTime>().ok()?.in_unit(puzzle.unit()).ok()
}

/// The total, if `text` says nothing else: `17`, `17 minutes`, `\boxed{17}`, `The total is 17`.
pub(in crate::check::answer) fn lone_total(puzzle: &Puzzle, text: &str) -> Option<Time> {
    const WORDS: &str =
        "the|final|answer|total|minimum|optimum|optimal|best|time|is|it|takes|so|in|exactly|altogether";
    let lone = pattern!(format!(r"^(?:(?:{WORDS})\b|[ :=(\[]|\. )*{TIME}(?:[ .!)\]]|\b(?:{WORDS})\b)*$"));
    time(puzzle, &lone.captures(&plain(text))?)
}

fn total(puzzle: &Puzzle, plain: &str) -> Option<Option<Time>> {
    // Brackets, reasons, comparisons, the limit and people's own times are no totals.
    let asides = pattern!(format!(
        r"(?x) \([^)]*\) | \b(?:since|because|which|where|who)\b [^,]* | \d+-\w+
        | (?: \b(?:under|within|than|limit(?:\ of|\ is)?|exceeds|lasts|over|saves?|saving|instead\ of) | ,\ not | [<>≤≥] | (?<who>\w+)(?:\ alone)?\ (?:takes|needs) )
          (?:\ the)? \ ? (?-x:{TIME}) | (?-x:{TIME}) \ (?: or\ less|limit|left|remaining|to\ spare|more|less|faster|slower )"
    ));
    let is_total =
        |found: &Captures| found.name("who").is_some_and(|who| puzzle.find(who.as_str()).is_none());
    let kept = |found: &Captures| String::from(if is_total(found) { &found[0] } else { " " });
    let text = asides.replace_all(plain, kept);
    let cue = pattern!(
        r"\b(total|answer|minimum|optim\w+|fastest|quickest|shortest|least|best|sums?|got|get|makes|(it|that|this) (takes|took|is)|altogether|done|all|everyone|finish\w*)\b|=|^\W*\d+ ?\w*\W*$"
    );
    let sum =
        text.rsplit('=').find(|part| part.contains(char::is_numeric)).filter(|_| cue.is_match(&text))?;
    // A number with no unit is a time only at the end, and after a word such as "is".
    let bare = pattern!(r"(?:^|:|\b(?:is|got|get|makes|takes|of|to|in|or|not|total|answer))\W*[\d.,/]+\W*$");
    let last = pattern!(TIME)
        .captures_iter(sum)
        .filter(|found| {
            found.get(2).is_some()
                || bare.find(sum).is_some_and(|end| end.start() <= found.get_match().start())
        })
        .last()?;
    let is_open = pattern!(r"\d\D{0,9} or \d|\b(not|n't|impossible|maybe|about)\b").is_match(sum);
    Some(time(puzzle, &last).filter(|_| !is_open))
}

/// Whether a sentence states, of this puzzle as a whole, that it cannot be done.
fn says_impossible(puzzle: &Puzzle, plain: &str) -> bool {
    let claim = pattern!(
        r"(?x) ^ (?: .*\b(?:so|therefore|thus)\b )? (?<before>.*?) (?:
            (?: ^\W* | \b(?: it|this|puzzle|problem|task|challenge|goal|answer|limit|target|minutes )(?:\ is|'?s|:)\ (?:\w+ly\ |therefore\ )? )
            (?: impos+ible|unsolvable|infeasible|not\ (?:\w+ly\ )?(?:possible|feasible|solvable|achievable) )
            | \b(?: it|this|puzzle|problem|task|challenge|goal|limit|target|stated )\ can(?:no|'|\ no)?t\ be\ (?:done|solved|completed|achieved|met|reached)
            | \b(?: there\ is|there's|has )\ (?:\w+ly\ )?no\ (?:way|(?:valid\ )?solution) | \bno\ (?:valid\ )?(?:solution|schedule)\ exists
            | \b(?: they|you|group|people )\ (?:can(?:no|')?t|won't\ be\ able\ to)\ (?:all\ )?(?:make\ it|do\ it|get|cross)
        ) \b (?<after> .*? ) (?: \ (?:with|under|given)\ (?:the|these|those)\ (?<terms>.*) | [,;:(—–] | \ - | \b(?:because|since|as|so)\b | \W*$ )"
    );
    // Any other word, as in "impossible to do better" or "impossible for Ann", may make it a claim about something else.
    let about_all = pattern!(
        r"(?x) ^(?: \ ? (?: to|for|get|all|of|them|everyone|everybody|people|individuals|the|group|across|over|bridge|cross|in|within|time
            |or\ less|no\ more\ than|only|exactly|given|this|crossing|limit|puzzle|problem|solve|do|make|it|complete|achieve|meet|before|torch
            |burns\ out|\d+(?:[\ -]?(?:minute|min|second|hour)s?)? ) )* \ ?$"
    );
    let hedge = pattern!(
        r"\b(seems?|might|may|maybe|perhaps|think|say|not|\w+n't|without|first|otherwise|classic|approach|strategy|method|plan|way|sequence|faster|less than|better|either|should|provided|case|when|else)\b|\bor\W*$"
    );
    let Some(found) = claim.captures(plain) else { return false };
    let [before, after, terms] =
        ["before", "after", "terms"].map(|name| found.name(name).map_or("", |part| part.as_str()));
    // A time in it must be the limit.
    let said = &plain[found.name("before").map_or(0, |it| it.start() + before.rfind([',', ':']).unwrap_or(0))
        ..found.name("after").map_or(0, |it| it.end())];
    let mut times =
        pattern!(format!(r"\b(?:in|within|than|only|exactly) {TIME}|{TIME} is\b")).captures_iter(said);
    let is_hedged = hedge.is_match(before) || hedge.is_match(terms.split([',', ';']).next().unwrap_or(terms));
    about_all.is_match(after) && !is_hedged && times.all(|found| time(puzzle, &found) == puzzle.limit())
}

/// Whether a `plain` sentence sends everyone over in one crossing, and if so whether firmly: "cross", not "can cross".
pub(super) fn sends_everyone(plain: &str) -> Option<bool> {
    let everyone = pattern!(
        r"(?x) \b (?: send\ (?:all|every\w+) (?:\ \w+){0,3}?
            | (?: all|everyone|everybody|(?:whole|entire)\ (?:group|party) ) (?:\ (?:\d+|people|of|them|individuals|friends|\([^)]*\)))* (?<can>\ can|\ could)?
              (?:\ (?:to|will|should|simply|just|all|start|take\ the\ \w+\ and))* \ (?:cross(?:es|ing)?|go|goes|(?:walk|move|head|run)s?|sets?\ off) (?:\ (?:the|bridge|across|over|all))*
        ) \ (?: together|simultaneously|at\ once|at\ the\ same\ time|in\ (?:1|a\ single)\ (?:go|trip|crossing|group)|as\ (?:a|1)\ group )"
    );
    let found = everyone.captures(plain)?;
    let before = &plain[..found.get_match().start()];
    let is_denied = plain.ends_with('?')
        || pattern!(r"\b(not|\w+n't|cannot|no|if|unless|whether|even|could)\b[^,;:]*$").is_match(before);
    (!is_denied).then_some(found.name("can").is_none() && !before.ends_with("can "))
}
