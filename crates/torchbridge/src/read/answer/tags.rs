//! The `<think>` and `<answer>` tags of a language model's reply.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use crate::{Error, Puzzle, Result};

const THINK: [&str; 2] = ["<think>", "<thinking>"];
const END_THINK: [&str; 2] = ["</think>", "</thinking>"];
const ANSWER: &str = "<answer>";
const END_ANSWER: &str = "</answer>";

/// Each tag in `text` that is one of `wanted`, and where it is. Tags in people's names do not count.
fn tags<'a>(
    puzzle: &'a Puzzle,
    text: &'a str,
    wanted: Vec<&'a str>,
) -> impl Iterator<Item = (&'a str, Range<usize>)> {
    let has_tag = |text: &&str| {
        text.contains('<')
            && ["answer>", "think>", "thinking>"].iter().any(|tag| text.to_lowercase().contains(tag))
    };
    let odd_names = LazyCell::new(move || {
        puzzle.names.all_given().map(|(_, name)| name).filter(has_tag).collect::<Vec<_>>()
    });
    // Our own reports repeat the title and the names as they are.
    let is_report = text.trim_start_matches("# ").starts_with("Puzzle: ")
        && (puzzle.title().iter().any(has_tag) || !odd_names.is_empty());
    let is_in_quoted_name = move |at: usize| {
        let starts = |name: &str, start| {
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            before.ends_with(['“', '"']) && after.starts_with(name)
        };
        let holds = |name: &&str| name.match_indices('<').any(|(tag, _)| tag <= at && starts(name, at - tag));
        odd_names.iter().any(holds)
    };
    memchr::memchr_iter(b'<', if is_report { b"" } else { text.as_bytes() }).filter_map(move |at| {
        let is_here =
            |tag: &&str| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
        let tag = wanted.iter().copied().find(is_here).filter(|_| !is_in_quoted_name(at))?;
        Some((tag, at..at + tag.len()))
    })
}

/// The text with its thinking blanked out, so that the rest keeps its line numbers.
pub(super) fn without_thinking<'a>(puzzle: &Puzzle, text: &'a str) -> Result<Cow<'a, str>> {
    let (mut open, mut thoughts) = (None, Vec::new());
    for (tag, span) in tags(puzzle, text, [THINK, END_THINK].concat()) {
        if THINK.contains(&tag) {
            open.get_or_insert(span);
        } else if let Some(open) = open.take() {
            thoughts.push(open.start..span.end);
        } else {
            // Some models have the opening tag in their prompt.
            thoughts.clear();
            thoughts.push(0..span.end);
        }
    }
    if let Some(open) = open {
        return Err(
            Error::invalid("the <think> block is never closed, so there is no answer").at(1, text, open)
        );
    }
    if thoughts.is_empty() {
        return Ok(text.into());
    }
    let (mut kept, mut start) = (String::new(), 0);
    for thought in thoughts {
        kept.push_str(&text[start..thought.start]);
        kept.push(' ');
        start = thought.end;
        kept.extend(std::iter::repeat_n('\n', super::line_breaks(&text[thought])));
    }
    Ok((kept + &text[start..]).into())
}

/// What is in the last `<answer>` block, or the whole text if it has none.
pub(super) fn last_block<'a>(puzzle: &Puzzle, text: &'a str) -> Result<&'a str> {
    let mut found = tags(puzzle, text, vec![ANSWER, END_ANSWER]).peekable();
    let mut last = Ok(text);
    while let Some((tag, open)) = found.next() {
        if tag != ANSWER {
            continue;
        }
        let close = found.next_if(|(tag, _)| *tag == END_ANSWER).map(|(_, close)| close);
        let inside = close.as_ref().map(|close| &text[open.end..close.start]);
        if !is_only_mentioned(inside, &text[close.map_or(open.end, |close| close.end)..]) {
            last = inside.ok_or(open);
        }
    }
    last.map_err(|open| Error::invalid("the last <answer> block is never closed").at(1, text, open))
}

/// Whether the tags are being talked about: "between <answer> and </answer>", "in <answer> tags".
fn is_only_mentioned(inside: Option<&str>, after: &str) -> bool {
    let is_frame = |c: char| c.is_whitespace() || "`'\"*".contains(c);
    let after = after.trim_start_matches([' ', '`', '\'', '"', '*']);
    match inside.map(|inside| inside.trim_matches(is_frame)) {
        Some("and" | "..." | "…") => true,
        Some("" | "/") | None => after.starts_with("tag") || after.starts_with("block"),
        Some(_) => false,
    }
}
