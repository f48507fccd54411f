//! The marks round a language model's thinking, its `<answer>` block and the end of its turn.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use crate::pattern::pattern;
use crate::text::line_ends;
use crate::{Error, Puzzle, Result};

#[derive(Clone, Copy, PartialEq)]
enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
    EndTurn,
}

/// The forms of each tag. A prefix such as `seed:` or `mm:` may be any word, so a new family needs no new line.
const MARKS: [(Tag, &[&str]); 5] = [
    (
        Tag::Think,
        &[
            r"<(?:\w+[:_])?(?:think|thinking|thought)>",
            r"\[think\]",
            r"(?u:◁think▷)",
            r"<\|(?:start|begin)_(?:of_)?(?:think|thinking|thought|reasoning)\|>",
            r"<\|open\|>think<\|sep\|>",
            r"<\|channel>",
            r"<\|channel\|>(?:analysis|commentary)",
            // gpt-oss's channels run together as "analysis…assistantfinal" if its special tokens are dropped.
            r"(?-i:\Aanalysis[A-Z])",
        ],
    ),
    (
        Tag::EndThink,
        &[
            r"</(?:\w+[:_])?(?:think|thinking|thought)>",
            r"\[/think\]",
            r"(?u:◁/think▷)",
            r"<\|(?:end|stop)_(?:of_)?(?:think|thinking|thought|reasoning)\|>",
            r"<\|close\|>think<\|sep\|>",
            r"<channel\|>",
            r"<\|channel\|>final(?:\s*<\|constrain\|>\w+)?(?:<\|message\|>)?",
            "assistantfinal",
        ],
    ),
    (Tag::Answer, &["<answer>"]),
    (Tag::EndAnswer, &["</answer>"]),
    (
        Tag::EndTurn,
        &[
            r"<\|(?:open|close)\|>\w+<\|sep\|>",
            r"<\|\w+\|>",
            r"</s>|<(?:\w+:)?eos>|<end_of_turn>|<turn\|>|\[e~\[",
            r"(?u:<｜end▁of▁sentence｜>)",
        ],
    ),
];

/// Each tag in `text`, and where it is. Tags in people's names do not count.
fn tags<'a>(puzzle: &'a Puzzle, text: &'a str) -> impl Iterator<Item = (Tag, Range<usize>)> {
    let tags =
        pattern!(format!("(?i-u){}", MARKS.map(|(_, forms)| format!("({})", forms.join("|"))).join("|")));
    let odd_names = LazyCell::new(move || {
        puzzle
            .names()
            .all_given()
            .map(|(_, name)| name)
            .filter(|name| tags.is_match(name))
            .collect::<Vec<_>>()
    });
    // Our own reports repeat the title and the names as they are.
    let is_report = text.trim_start_matches("# ").starts_with("Puzzle: ")
        && (puzzle.title().is_some_and(|title| tags.is_match(title)) || !odd_names.is_empty());
    let is_in_quoted_name = move |at: usize| {
        let starts = |name: &str, start| {
            let (before, after) = text.split_at_checked(start).unwrap_or_default();
            before.ends_with(['“', '"']) && after.starts_with(name)
        };
        let holds =
            |name: &&str| tags.find_iter(name).any(|tag| tag.start() <= at && starts(name, at - tag.start()));
        odd_names.iter().any(holds)
    };
    tags.captures_iter(if is_report { "" } else { text }).filter_map(move |found| {
        let (tag, span) = MARKS
            .into_iter()
            .zip(found.iter().skip(1))
            .find_map(|((tag, _), group)| Some((tag, group?.range())))?;
        (!is_in_quoted_name(span.start)).then_some((tag, span))
    })
}

/// The text with its thinking blanked out, so that the rest keeps its line numbers.
pub(super) fn without_thinking<'a>(puzzle: &Puzzle, text: &'a str) -> Result<Cow<'a, str>> {
    let mut open = None;
    let mut thoughts = Vec::new();
    for (tag, span) in tags(puzzle, text) {
        match tag {
            Tag::Think => drop(open.get_or_insert(span)),
            Tag::EndThink => match open.take() {
                Some(open) => thoughts.push(open.start..span.end),
                // Some models have the opening tag in their prompt.
                None => thoughts = std::iter::once(0..span.end).collect(),
            },
            Tag::EndTurn if open.is_none() => thoughts.push(span),
            _ => {}
        }
    }
    if let Some(open) = open {
        return Err(Error::invalid("the thinking never ends, so there is no answer").at(1, text, open));
    }
    if thoughts.is_empty() {
        return Ok(text.into());
    }
    let mut kept = String::new();
    let mut start = 0;
    for thought in thoughts {
        kept.push_str(&text[start..thought.start]);
        kept.push(' ');
        start = thought.end;
        kept.extend(std::iter::repeat_n('\n', line_ends(&text[thought]).count()));
    }
    Ok((kept + &text[start..]).into())
}

/// What is in the last `<answer>` block, if there is one.
pub(super) fn last_block<'a>(puzzle: &Puzzle, text: &'a str) -> Result<Option<&'a str>> {
    let mut found = tags(puzzle, text).peekable();
    let mut last = Ok(None);
    while let Some((tag, open)) = found.next() {
        if tag != Tag::Answer {
            continue;
        }
        let close = found.next_if(|(tag, _)| *tag == Tag::EndAnswer).map(|(_, close)| close);
        let inside = close.as_ref().map(|close| &text[open.end..close.start]);
        if !is_only_mentioned(inside, &text[close.map_or(open.end, |close| close.end)..]) {
            last = inside.map(Some).ok_or(open);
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
