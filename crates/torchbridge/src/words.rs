//! Small pieces of English that messages share.

use std::fmt::Display;

/// "A", "A and B", "A, B and C".
pub(crate) fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
        None => String::new(),
    }
}

/// How many items of a long list are shown.
pub(crate) const SHORT_LIST: usize = 6;

/// Like `and_list`, but a long list ends in "and 12 more".
pub(crate) fn short_list(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    if items.len() <= SHORT_LIST + 1 {
        return and_list(items);
    }
    let more = format!("{} more", commas(items.len() - SHORT_LIST));
    and_list(items.take(SHORT_LIST).map(|item| item.to_string()).chain([more]))
}

/// A whole number with its thousands marked: "1,000,000".
pub(crate) fn commas(number: impl Display) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// The text with each whole number below a hundred in digits: "twenty-one minutes" and "a minute" too.
#[cfg(feature = "read")]
pub(crate) fn in_digits(text: &str) -> std::borrow::Cow<'_, str> {
    const ONES: &str = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|\
        fifteen|sixteen|seventeen|eighteen|nineteen";
    const TENS: &str = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety";
    let numbers = crate::pattern::pattern!(format!(
        r"(?i)\b(?:({TENS})(?:[- ]({ONES}))?|({ONES})|an?( minute| hour))\b"
    ));
    numbers.replace_all(text, |found: &regex::Captures| {
        if let Some(unit) = found.get(4) {
            return format!("1{}", unit.as_str());
        }
        let place = |group, words: &str| {
            let written = found.get(group)?.as_str();
            words.split('|').position(|word| written.eq_ignore_ascii_case(word))
        };
        let tens = place(1, TENS).map_or(0, |place| 20 + 10 * place);
        let ones = place(2, ONES).or(place(3, ONES)).unwrap_or(0);
        (tens + ones).to_string()
    })
}

/// The text, cut short with "…" if it has more than `most` bytes.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let end = text.floor_char_boundary(most);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// A phrase with a capital and a full stop.
pub(crate) fn sentence(phrase: &str) -> String {
    let mut letters = phrase.chars();
    match letters.next() {
        Some(first) => format!("{}{}.", first.to_uppercase(), letters.as_str()),
        None => ".".into(),
    }
}

/// "1 trip", "2 trips".
pub(crate) fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = commas(count);
    format!("{count} {}", if count == "1" { one } else { many })
}

pub(crate) fn people(count: usize) -> String {
    counted(count, "person", "people")
}

/// Text as it stands in an element or a quoted attribute of XML or HTML.
#[cfg(any(feature = "draw", feature = "report"))]
pub(crate) fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
