//! Riddles in words. Any sentence may hold a rule, so none is solved: its numbers become a [`Proposal`].
//!
//! There is one only if every time in the text is accounted for, and the people are as many as the text says.

use std::collections::HashSet;

use regex::Captures;

use super::{HEAD_BYTES, lines, names, span_of};
use crate::error::{Proposal, Remedy};
use crate::pattern::pattern;
use crate::words::{and_list, in_digits};
use crate::{Error, Person, Puzzle, PuzzleBuilder, Result, Time, Unit, WrittenTime};

const NUMBER: &str = r"\d+(?:[./]\d+)?";
const UNIT: &str =
    r"[\s-]*(?:hours?\s\d+\sminutes?|minutes?\s\d+\sseconds?|minutes?|mins?|seconds?|secs?|hours?|hrs?)\b";
const LIGHTS: &str = r"torch|lamp|lantern|flashlight|candle|light|batter\w+|oil|fuel";

/// Refuses `text` as a riddle if a line of it is a sentence, or else gives `error`.
pub(super) fn or(text: &str, error: Error) -> Error {
    let text = &text[..text.floor_char_boundary(HEAD_BYTES)];
    match lines(text).find(|line| !line.trim_start().starts_with('#') && names::is_sentence(line)) {
        Some(line) if error.remedies().is_empty() => refusal(text).at(1, text, span_of(text, line)),
        _ => error,
    }
}

pub(super) fn refusal(text: &str) -> Error {
    let error = Error::invalid("this is a riddle in words, and any sentence of it may hold a rule");
    let text = text[..text.floor_char_boundary(HEAD_BYTES)]
        .replace("half an hour", "30 minutes")
        .replace(" and a half", ".5");
    let text = pattern!(r"\n(\p{Lu})").replace_all(&text, ". $1");
    let text = in_digits(&text);
    match proposal(&text) {
        Some(proposal) => error.with_remedy(Remedy::Riddle(proposal)),
        None => error.with_help(times_found(&text)).with_remedy(Remedy::Restate),
    }
}

fn times_found(text: &str) -> String {
    const MOST_LISTED: usize = 12;
    let found: Vec<_> = timed_lists()
        .find_iter(text)
        .take(MOST_LISTED)
        .map(|list| list.as_str().replace('\n', " "))
        .collect();
    match &found[..] {
        [] => "no time was found in it".into(),
        _ => format!("it is unclear which of its times are people's: {}", and_list(found)),
    }
}

/// "17 minutes", "1, 2 and 5 minutes".
fn timed_lists() -> &'static regex::Regex {
    pattern!(format!(r"(?i)\b{NUMBER}(?:(?:,|,?\s+and|,?\s+&)\s*{NUMBER})*{UNIT}"))
}

/// Whether a line above a table is a sentence, or has a rule's word and a number.
pub(super) fn may_hold_rule(line: &str) -> bool {
    let has_rule =
        pattern!(r"(?i)\b(limit|deadline|torch|weight|max)\b\D{0,20}\d|\b(seconds|hours)\b").is_match(line);
    has_rule || names::is_sentence(line) || capacities(&in_digits(line)).next().is_some()
}

/// Each statement of how many the bridge holds, and its words.
fn capacities(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let signs = pattern!(
        r"(?xi) \b(\d+) (?:\s+\p{L}+){0,8}? \s+ at\ (?:a\ time|once|the\ same\ time|1\ time|any)
        | \b(?:holds?|bears?|supports?|carry|carries|capacity|maximum|at\ most|more\ than) [\p{L}\s:=]{1,20}? (\d+)
          (?: \s+ (?:people|persons|men|of|at|can|may|and) | \s*[.,;\n] | \s*$ )"
    );
    // "4 people cannot all cross at once" counts the people.
    let is_denied =
        |words: &str| words.starts_with(char::is_numeric) && pattern!(r"not\b|\bnever\b").is_match(words);
    let stated = signs
        .captures_iter(text)
        .filter_map(|found| Some((only_group(&found).parse().ok()?, found.get(0)?.as_str())));
    stated.filter(move |&(most, words)| most > 1 && !is_denied(words))
}

/// How many people the text says that there are, if it does. Fewer than three may be those on the bridge.
fn head_count(text: &str) -> Option<usize> {
    let counts = pattern!(
        r"(?xi) \b(?:family|group|party|team|band)\ of\ (\d+) | \ball\ (\d+)\b
        | \b(\d+) \  (?:of\ (?:us|you|them) | (?:\p{L}+\ )? (?:people|men|women|children|\p{L}+[^s\W]s) )\b"
    );
    let on_bridge: Vec<_> = capacities(text).map(|(_, words)| span_of(text, words)).collect();
    let is_of_people = |found: &Captures| {
        let start = span_of(text, only_group(found)).start;
        !on_bridge.iter().any(|words| words.contains(&start))
            && !pattern!(format!(r"(?i){UNIT}|trips|times")).is_match(&found[0])
    };
    let stated = counts.captures_iter(text).filter(is_of_people);
    stated.filter_map(|found| only_group(&found).parse().ok()).find(|&count| count > 2)
}

fn only_group<'t>(found: &Captures<'t>) -> &'t str {
    found.iter().skip(1).flatten().next().map_or("", |group| group.as_str())
}

fn time(text: &str) -> Option<WrittenTime> {
    text.replace(['-', '\n', '\r'], " ").parse().ok()
}

fn proposal(text: &str) -> Option<Proposal> {
    let capacity = the_only(capacities(text).map(|(most, _)| most))?;
    let limit = the_only(limits().captures_iter(text).filter_map(|found| time(only_group(&found))))?;
    let head_count = head_count(text);
    let mut people = People { counts: [Some(1), capacity, head_count], ..People::default() };
    for sentence in pattern!(r"[.?!](\s|$)|\n\s*[\n\W]").split(&limits().replace_all(text, " ")) {
        people.add(sentence)?;
    }
    let is_everyone = head_count.map_or(people.are_alike(), |count| count == people.times.len());
    // "2 minutes more" and "twice as long" are times that are not written out.
    let is_relative =
        pattern!(format!(r"(?i){UNIT} (each|more|less|longer|faster|slower)\b|\b(twice|times|half) as\b"));
    if !is_everyone || is_relative.is_match(text) {
        return None;
    }
    let (times, unit) = in_one_unit(people.times)?;
    let distinct: HashSet<_> = people.names.iter().map(|name| name.to_lowercase()).collect();
    let names = if distinct.len() == times.len() { people.names } else { Vec::new() };
    let limit = limit.map(|limit| limit.in_unit(unit)).transpose().ok()?;
    Some(Proposal { times, names, unit, capacity, limit })
}

/// What all of `found` agree on, which may be nothing. `None` if they differ.
fn the_only<T: PartialEq>(mut found: impl Iterator<Item = T>) -> Option<Option<T>> {
    let first = found.next();
    found.all(|other| Some(other) == first).then_some(first)
}

/// The ways to state a deadline. The one group that takes part in a match is its time.
fn limits() -> &'static regex::Regex {
    pattern!(format!(
        r"(?xi) \b(?: lasts|(?:will|only|to|can)\s+last|burns?|within|limit|deadline|have|has|batter\w+|until|before|under
            |less\ than|collapses?|arrives?|catch|reach\ them|here|leaves|a\ time,|starts|begins|out|done
            |(?:{LIGHTS})\ (?:will|is|can|only|dies|gives)|all|everyone|everybody )\b
            (?: [^.,;:?!\d]{{0,45}}? | :\s* ) ({NUMBER}{UNIT})
        | ({NUMBER}{UNIT}) \s+ (?: or\ less|left|away|before|until|limit|of\ (?:{LIGHTS}) )
        | \bin\ (?:\p{{L}}+\ )? ({NUMBER}{UNIT}) [^.\d]* \?"
    ))
}

/// The people in the sentences so far.
#[derive(Default)]
struct People {
    times: Vec<WrittenTime>,
    /// Those of the sentences that have a name for each time.
    names: Vec<String>,
    /// How many names stand beside times, matched or not.
    named: usize,
    /// The most times in one sentence.
    longest_list: usize,
    /// The numbers that count something, and so are no times.
    counts: [Option<usize>; 3],
}

impl People {
    /// Whether no time stands apart from the rest, as a deadline would: all have names or none has, and a list of
    /// four or more has them all.
    fn are_alike(&self) -> bool {
        let all = self.times.len();
        self.named == all || self.named <= 1 && (self.longest_list <= 3 || self.longest_list == all)
    }

    /// Adds those of a sentence. `None` if it has a time that is not plainly anyone's.
    fn add(&mut self, sentence: &str) -> Option<()> {
        let lists = pattern!(format!(
            r"(?xi) ( {} ) | \b(?:in|takes|needs|next|other|another|last|(?-i:\p{{Lu}}\p{{L}}*)) :? \s+ ({NUMBER}) (?: [,;] | \s+and\b | \s*$ )",
            timed_lists().as_str().trim_start_matches("(?i)")
        ));
        let each = pattern!(format!("(?i){NUMBER}({UNIT})?"));
        let found = lists.captures_iter(sentence).flat_map(|list| each.find_iter(only_group(&list)));
        let times: Vec<_> = found.map(|found| time(found.as_str())).collect::<Option<_>>()?;
        let rest = lists.replace_all(sentence, " ");
        let mut loose = pattern!(format!(r"\b({NUMBER})\s*(?:[,;]|\sand\b|\sor\b|$)")).captures_iter(&rest);
        if loose.any(|number| !number[1].parse().is_ok_and(|count| self.counts.contains(&Some(count)))) {
            return None;
        }
        // "If Ann and Di go together, they take 10 minutes" adds nobody.
        if !self.times.is_empty() && pattern!(r"(?i)\b(if|example|instance|together)\b").is_match(sentence) {
            return times
                .iter()
                .all(|time| self.times.iter().any(|known| known.number == time.number))
                .then_some(());
        }
        // One time alone is someone's only beside a word of walking, or after a name.
        let is_of_walker = pattern!(
            r"(?xi) \b(takes?|needs?|requires?|cross|crosses|walks?|runs?|gets?\ (over|across)|spends?|manages?|(make|do)\ it)\b
            | \bcan\b | (?-i:\p{Lu})\p{L}* \W+ (in\ )? \d"
        );
        let is_of_light = pattern!(format!(r"(?i)\b({LIGHTS}|answer|total|best)\b")).is_match(sentence);
        if times.len() == 1 && (is_of_light || !is_of_walker.is_match(sentence)) {
            return None;
        }
        let names = names_in(sentence);
        self.named += if times.is_empty() { 0 } else { names.len() };
        self.longest_list = self.longest_list.max(times.len());
        if names.len() == times.len() {
            self.names.extend(names.into_iter().map(String::from));
        }
        self.times.extend(times);
        Some(())
    }
}

/// Two times or more, in the smallest of their units.
fn in_one_unit(mut times: Vec<WrittenTime>) -> Option<(Vec<Time>, Unit)> {
    // In "1, 2, 5 and 10 minutes" the unit comes last, and in "1 minute, Bob in 2" first.
    let mut unit = times.iter().rev().find_map(|time| time.unit);
    for time in times.iter_mut().rev() {
        unit = time.unit.or(unit);
        *time = time.under(unit);
    }
    let unit = times.iter().filter_map(|time| time.unit).min().filter(|_| times.len() > 1)?;
    Some((times.iter().map(|time| time.in_unit(unit).ok()).collect::<Option<_>>()?, unit))
}

/// Each run of words with capitals, such as "Mary Ann" or "Person A", without a word that only opens the sentence.
fn names_in(sentence: &str) -> Vec<&str> {
    let runs = pattern!(r"\b\p{Lu}\p{L}*(?:[ '’-]\p{Lu}\p{L}*)*").find_iter(sentence).map(|run| run.as_str());
    let opener = pattern!(
        r"^(An|The|They|You|Their|We|It|Its|He|She|His|Her|My|Your|Each|Another|And|But|So|Then|However|Finally|Also|While|In|For|To|First|Second|Third|Last|Next|Only|Times)\b ?"
    );
    let names = runs.map(|run| &run[opener.find(run).map_or(0, |found| found.end())..]);
    names.filter(|name| !name.is_empty() && !names::is_rule(name) && !names::is_summary(name)).collect()
}

impl Proposal {
    /// The puzzle that it proposes.
    ///
    /// # Errors
    ///
    /// If its names or times do not make one, as when a name is too long.
    pub fn puzzle(&self) -> Result<Puzzle> {
        let person = |(index, &time): (usize, &Time)| Person {
            name: self.names.get(index).cloned(),
            ..Person::new(time)
        };
        let mut builder = PuzzleBuilder::in_unit(self.unit).people(self.times.iter().enumerate().map(person));
        if let Some(capacity) = self.capacity {
            builder = builder.capacity(capacity);
        }
        if let Some(limit) = self.limit {
            builder = builder.limit(limit);
        }
        builder.build()
    }
}
