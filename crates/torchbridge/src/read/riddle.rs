//! Riddles in words. Any sentence may hold a rule, so none is solved: its numbers become a [`Proposal`].

use std::collections::HashSet;

use regex::Captures;

use super::{HEAD_BYTES, lines, names, span_of};
use crate::error::{Proposal, Remedy};
use crate::pattern::pattern;
use crate::words::in_digits;
use crate::{Error, WrittenTime};

const NUMBER: &str = r"\d+(?:[./]\d+)?";
const UNIT: &str =
    r"[\s-]*(?:hours?\s\d+\sminutes?|minutes?\s\d+\sseconds?|minutes?|mins?|seconds?|secs?|hours?|hrs?)\b";

/// Refuses `text` as a riddle if a line of it is a sentence, or else gives `error`.
pub(super) fn or(text: &str, error: Error) -> Error {
    let text = &text[..text.floor_char_boundary(HEAD_BYTES)];
    match lines(text).find(|line| !line.trim_start().starts_with('#') && names::is_sentence(line)) {
        Some(line) if error.remedies().is_empty() => refusal(text, false).at(1, text, span_of(text, line)),
        _ => error,
    }
}

/// `may_be_a_list` if what seems a sentence could be someone's name.
pub(super) fn refusal(text: &str, may_be_a_list: bool) -> Error {
    let error = Error::invalid("this is a riddle in words, and any sentence of it may hold a rule");
    let text = text[..text.floor_char_boundary(HEAD_BYTES)]
        .replace("half an hour", "30 minutes")
        .replace(" and a half", ".5");
    let error = if may_be_a_list { error.with_remedy(Remedy::AsIs) } else { error };
    match proposal(&in_digits(&pattern!(r"\n(\p{Lu})").replace_all(&text, ". $1"))) {
        Some(proposal) => error.with_remedy(Remedy::Riddle(proposal)),
        None => error.with_help("give only the people, such as Ann=1 Bob=2, and each rule as an option"),
    }
}

/// Whether a line above a table is a sentence, or has a rule's word and a number.
pub(super) fn may_hold_rule(line: &str) -> bool {
    let has_rule =
        pattern!(r"(?i)\b(limit|deadline|torch|weight|max)\b\D{0,20}\d|\b(seconds|hours)\b").is_match(line);
    has_rule || names::is_sentence(line) || capacity(&in_digits(line)).is_some()
}

fn capacity(text: &str) -> Option<usize> {
    let signs = pattern!(
        r"(?xi) \b(\d+) (?:\s+\p{L}+){0,8}? \s+ at\ (?:a\ time|once|the\ same\ time|1\ time|any)
        | \b(?:holds?|bears?|supports?|carry|carries|capacity|maximum|at\ most|more\ than) [\p{L}\s:=]{1,20}? (\d+)
          (?: \s+ (?:people|persons|men|of|at|can|may|and) | \s*[.,;\n] | \s*$ )"
    );
    signs.captures_iter(text).filter_map(|found| only_group(&found).parse().ok()).find(|&most| most > 1)
}

fn only_group<'t>(found: &Captures<'t>) -> &'t str {
    found.iter().skip(1).flatten().next().map_or("", |group| group.as_str())
}

fn time(text: &str) -> Option<WrittenTime> {
    text.replace(['-', '\n', '\r'], " ").parse().ok()
}

fn proposal(text: &str) -> Option<Proposal> {
    let limits = pattern!(format!(
        r"(?xi) \b(?: lasts|(?:will|only|to|can)\s+last|burns?|within|limit|deadline|have|has|batter\w+|until|before|under
            |less\ than|collapses?|arrives?|catch|reach\ them|here|leaves|a\ time,|starts|begins|out
            |all|everyone|everybody )\b (?: [^.,;:?!\d]{{0,45}}? | :\s* ) ({NUMBER}{UNIT})
        | ({NUMBER}{UNIT}) \s+ (?: or\ less|left|away|before|until|limit|of\ (?:light|battery|fuel) )
        | ({NUMBER}{UNIT}) [^.\d]* \?"
    ));
    let lists = pattern!(format!(
        r"(?xi) ( \b{NUMBER} (?: (?:,|,?\s+and|,?\s+&) \s* {NUMBER} )* {UNIT} )
        | \b(?:in|takes|needs|next|other|(?-i:\p{{Lu}}\p{{L}}*)) :? \s+ ({NUMBER}) (?: [,;] | \s+and\b | \s*$ )"
    ));
    let limit = limits.captures(text).and_then(|found| time(only_group(&found)));
    let (mut times, mut called) = (Vec::new(), Vec::new());
    for sentence in pattern!(r"[.?!](\s|$)|\n\s*[\n\W]").split(&limits.replace_all(text, " ")) {
        // "If Ann and Di go together, they take 10 minutes" adds nobody.
        if !times.is_empty() && pattern!(r"(?i)\b(if|example|instance|together|answer)\b").is_match(sentence)
        {
            continue;
        }
        let before = times.len();
        for list in lists.captures_iter(sentence) {
            let each = pattern!(format!("(?i){NUMBER}({UNIT})?")).find_iter(only_group(&list));
            times.extend(each.filter_map(|found| time(found.as_str())));
        }
        let names = names_in(sentence);
        if names.len() == times.len() - before {
            called.extend(names.into_iter().map(String::from));
        }
    }
    // In "1, 2, 5 and 10 minutes" the unit comes last, and in "1 minute, Bob in 2" first.
    let mut unit = times.iter().rev().find_map(|time| time.unit);
    for time in times.iter_mut().rev() {
        unit = time.unit.or(unit);
        *time = time.under(unit);
    }
    let unit = times.iter().filter_map(|time| time.unit).min().filter(|_| times.len() > 1)?;
    let distinct: HashSet<_> = called.iter().map(|name| name.to_lowercase()).collect();
    Some(Proposal {
        names: if distinct.len() == times.len() { called } else { Vec::new() },
        times: times.iter().map(|time| time.in_unit(unit).ok()).collect::<Option<_>>()?,
        limit: limit.and_then(|limit| limit.in_unit(unit).ok()),
        capacity: capacity(text),
        unit,
    })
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
