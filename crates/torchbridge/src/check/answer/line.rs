//! How each line of an answer is set out: its bullet or number, or its cells if it is a row of a table.

use super::lexer::{COLUMN_RULE, Lexer};
use super::table::Table;
use super::vocabulary::COUNTERS;
use crate::pattern::pattern;
use crate::text::lines;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Layout {
    #[default]
    Plain,
    Heading,
    Bullet,
    Row,
}

pub(super) struct Line<'a> {
    /// Without the space round it.
    pub(super) text: &'a str,
    /// What follows its marks of layout. Of a row, it is the cells that say who crosses and which way.
    pub(super) parts: Vec<&'a str>,
    /// A row's cells under headings that we do not know.
    pub(super) others: Vec<&'a str>,
    /// As in `2.` or `Step 2:`.
    pub(super) number: Option<u64>,
    pub(super) layout: Layout,
    /// How many bytes of space come before it.
    pub(super) indent: usize,
    pub(super) follows_gap: bool,
}

/// The lines of `text` that say something. Where a numbering goes on along a line, each step is a line of its own.
pub(super) fn read<'a>(lexer: &Lexer, text: &'a str) -> impl Iterator<Item = Line<'a>> {
    // Crossings alternate, so an arrow that starts two lines in a row is a bullet or a quotation.
    let said = lines(text).map(str::trim).filter(|line| !line.is_empty());
    let arrow = |(one, next): (&str, &str)| {
        ["->", "=>", "→", ">"].into_iter().find(|it| one.starts_with(it) && next.starts_with(it))
    };
    let arrow = said.clone().zip(said.skip(1)).find_map(arrow);
    let mut table = None;
    let mut follows_gap = false;
    let mut pending = None;
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        let (raw, text) = loop {
            let raw = pending.take().or_else(|| lines.next())?;
            let text = raw.trim();
            let text = arrow.and_then(|arrow| text.strip_prefix(arrow)).map_or(text, str::trim_start);
            if !text.is_empty() && !is_frame(text) {
                break (raw, text);
            }
            follows_gap = true;
        };
        let indent = raw.len() - raw.trim_start().len();
        let follows_gap = std::mem::take(&mut follows_gap);
        table = table.take().filter(|table: &Table| table.has_row(text)).or_else(|| Table::new(lexer, text));
        if let Some((parts, others)) = table.as_mut().map(|table| table.cells(text)) {
            return Some(Line {
                text,
                parts,
                others,
                number: None,
                layout: Layout::Row,
                indent,
                follows_gap,
            });
        }
        let (mut body, number, layout) = without_layout(text);
        if let Some(next) = next_number(body, number).filter(|_| !text.contains(COLUMN_RULE)) {
            (body, pending) = (&body[..next], Some(&body[next + 1..]));
        }
        let text = &text[..text.len() - pending.map_or(0, |rest| rest.len() + 1)];
        Some(Line { text, parts: vec![body], others: Vec::new(), number, layout, indent, follows_gap })
    })
}

/// Whether an item with this `number` comes next in a list. Markdown allows every item to be numbered 1.
pub(super) fn follows(last: u64, number: u64) -> bool {
    number.checked_sub(last) == Some(1) || last == 1 && number == 1
}

/// Whether a line only opens or closes a block of code, or a list that runs over several lines.
pub(super) fn is_frame(line: &str) -> bool {
    line == "["
        || line == "]"
        || line.starts_with("```") && pattern!("^``` ?([a-z]{4,9}|txt)?$").is_match(line.trim())
}

fn without_layout(text: &str) -> (&str, Option<u64>, Layout) {
    let mut layout = if text.starts_with('#') { Layout::Heading } else { Layout::Plain };
    let mut body = text.trim_start_matches(['#', ' ']);
    let mut number = None;
    loop {
        if let Some(rest) =
            ["- ", "* ", "+ ", "• ", "– ", "\\item "].iter().find_map(|bullet| body.strip_prefix(bullet))
        {
            body = rest.trim_start();
            layout = Layout::Bullet;
        } else if let Some((found, rest)) =
            numbered(body).filter(|_| number.is_none() || !body.starts_with(char::is_numeric))
        {
            body = rest;
            number = Some(found);
        } else {
            return (body, number, layout);
        }
    }
}

/// The number of a crossing at the start of `text`, as in `1.`, `2)`, `3️⃣` or `Step 4:`, and what follows it.
fn numbered(text: &str) -> Option<(u64, &str)> {
    let is_emphasis = |c| matches!(c, '*' | '_' | '\u{1f300}'..='\u{1faff}' | '\u{fe0f}');
    let text = text.trim_start_matches(is_emphasis).trim_start();
    let counter = COUNTERS
        .iter()
        .find(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let text = counter.map_or(text, |word| text[word.len()..].trim_start());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let after = text[digits..].trim_start_matches(is_emphasis);
    let rest = after
        .strip_prefix(['.', ')', ':', '\u{20e3}'])
        .or_else(|| {
            counter
                .map(|_| [" -", " –", " —"].iter().find_map(|dash| after.strip_prefix(dash)).unwrap_or(after))
        })?
        .trim_start_matches(is_emphasis);
    // `1.` with nothing after it is a person, and `1.5` is a time.
    let follows = rest.starts_with(|c: char| !c.is_ascii_digit()) || counter.is_some();
    follows.then_some((text[..digits].parse().ok()?, rest.trim_start()))
}

/// Where the space is before the step after the one with this `number`, if that is on the same line.
fn next_number(text: &str, number: Option<u64>) -> Option<usize> {
    // After `+`, "and" or an opening bracket, a number and a full stop are a person or a duration.
    let ends = number.map_or(pattern!(r"(:| is) 1[.)] \p{Lu}"), |_| {
        pattern!(r"([.;,)\p{Lu}]|cross|returns|back|over) (\d+[.):]|(?i:step) \d)")
    });
    let mut spaces = ends.captures_iter(text).filter_map(|found| found.get(1)).map(|end| end.end());
    spaces.find(|&at| {
        numbered(&text[at + 1..])
            .is_some_and(|(next, rest)| next.checked_sub(1) == Some(number.unwrap_or(0)) && !rest.is_empty())
    })
}
