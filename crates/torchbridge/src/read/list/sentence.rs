//! The words round a name and its time, as in "Ann takes 1 minute to cross".

use crate::pattern::pattern;

/// Whether the number before `text` ends a name, as in "Agent 47 takes".
pub(super) fn starts_with_verb(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && pattern!("^(takes|needs|requires|took|crosses|can|will|in) ").is_match(text)
}

/// What stands before a time.
pub(super) struct Opening<'a> {
    pub(super) subject: &'a str,
    /// Any words which say that this is their time to cross, such as "takes".
    pub(super) link: &'a str,
}

pub(super) fn split(text: &str) -> Opening<'_> {
    let sentence = pattern!(
        r"(?x) ^ (?: [Ii]t\ takes\ (.+) | (.+?) \s+ (
            (?: only\ )? (?: takes|needs|requires|took|will\ take|will\ need )
            | (?: crosses | walks | runs | gets | can\ (?:cross|walk|get|make\ it) ) (?: \ over | \ across )? (?: \ the\ bridge )? \ in
            | in
        ) (?: \ only | \ just )? ) $"
    );
    let parts = text.contains(' ').then(|| sentence.captures(text)).flatten();
    let part = |index| Some(parts.as_ref()?.get(index)?.as_str());
    match (part(1), part(2), part(3)) {
        (Some(subject), ..) => Opening { subject, link: "takes" },
        (None, Some(subject), Some(link)) => Opening { subject, link },
        _ => Opening { subject: text, link: "" },
    }
}

/// Whether the `name` before a `link` is several people, or the start of a sentence about something else.
pub(super) fn is_no_name(name: &str, link: &str) -> bool {
    name.contains(' ') && pattern!(r" \p{Ll}*[^s]s$| and ").is_match(name)
        || !link.is_empty() && pattern!(r"(?i)^(they|we|it|everyone|everybody|all|both|each)$").is_match(name)
        || link == "in" && pattern!(r" \p{Ll}+$").is_match(name)
}

/// Passes over the end of "1 minute to cross the bridge."
pub(super) fn without_ending(text: &str) -> &str {
    let ending = pattern!(r"^ to (cross|(get|walk) (across|over))( the bridge)?\.?(\s|[,;]|$)");
    let found = text.starts_with(" to ").then(|| ending.find(text)).flatten();
    &text[found.map_or(0, |found| found.as_str().trim_end_matches([',', ';']).len())..]
}
