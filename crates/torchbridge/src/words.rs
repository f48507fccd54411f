//! Small pieces of English that messages share.

use std::fmt::Display;

use crate::Time;

/// "A", "A and B", "A, B and C".
pub fn and_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
        None => String::new(),
    }
}

/// Like `and_list`, but a long list ends in "and 12 more".
pub fn short_list(items: impl ExactSizeIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 6;
    match items.len() {
        all if all <= SHOWN + 1 => and_list(items),
        all => {
            let more = format!("{} more", commas(all - SHOWN));
            and_list(items.take(SHOWN).map(|item| item.to_string()).chain([more]))
        }
    }
}

/// A whole number with its thousands marked: "1,000,000".
pub fn commas(number: impl Display) -> String {
    let digits = number.to_string();
    let mut marked = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            marked.push(',');
        }
        marked.push(digit);
    }
    marked
}

/// "67.62" for 1420/21, and nothing for a time that is written as a decimal already.
pub fn about(time: Time) -> Option<String> {
    let near = time.to_f64();
    // Two places, or as many as it takes to show three digits.
    let places = (2.0 - near.log10().floor()).clamp(2.0, 24.0) as usize;
    (!time.0.is_decimal()).then(|| format!("{near:.places$}"))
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
        let place = |group, words: &str| {
            words
                .split('|')
                .position(|word| found.get(group).is_some_and(|it| it.as_str().eq_ignore_ascii_case(word)))
        };
        let number =
            place(1, TENS).map_or(0, |tens| 20 + 10 * tens) + place(2, ONES).or(place(3, ONES)).unwrap_or(0);
        found.get(4).map_or(number.to_string(), |unit| format!("1{}", unit.as_str()))
    })
}

/// A phrase with a capital and a full stop.
pub fn sentence(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// "1 trip", "2 trips".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", commas(count), if count == 1 { one } else { many })
}

pub fn people(count: usize) -> String {
    counted(count, "person", "people")
}
