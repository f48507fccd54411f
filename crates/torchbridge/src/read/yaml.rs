//! YAML as a tree that keeps each scalar's text and place. So `0.1` is exact, and `No` is a name.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span};

use super::document::Kind;
use super::{syntax, too_deep};
use crate::text::line_ends;
use crate::{Error, Limit, Result, limits};

pub(super) struct Yaml<'a> {
    pub(super) kind: Kind,
    /// A scalar's text.
    pub(super) text: Cow<'a, str>,
    /// A list's items, or a map's keys and values in turn.
    pub(super) parts: Vec<Rc<Yaml<'a>>>,
    pub(super) place: Place,
    /// The bytes and the levels that it would take with its aliases written out.
    size: u32,
    depth: u32,
}

/// In characters, as the parser counts. The limit on a text's size keeps these inside 32 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) line: u32,
    column: u32,
    length: u32,
}

impl Place {
    fn of(Span { start, end }: Span) -> Self {
        let length = end.index().saturating_sub(start.index()).max(1);
        Self { line: start.line() as u32, column: start.col() as u32, length: length as u32 }
    }

    /// Where it lies in bytes.
    pub(super) fn span(self, text: &str) -> Range<usize> {
        let mut line_starts = [0].into_iter().chain(line_ends(text).map(|end| end + 1));
        let line_start = line_starts.nth(self.line.saturating_sub(1) as usize);
        let skip = |from: usize, chars: u32| {
            text[from..].char_indices().nth(chars as usize).map_or(text.len(), |(at, _)| from + at)
        };
        let start = skip(line_start.unwrap_or(text.len()), self.column).min(text.trim_end().len());
        start..skip(start, self.length)
    }
}

/// A list or a map whose end has not been reached.
struct Open<'a> {
    kind: Kind,
    anchor: usize,
    start: Marker,
    items: Vec<Rc<Yaml<'a>>>,
}

/// The one document in `text`, unless it is empty.
pub(super) fn parse(text: &str) -> Result<Option<Rc<Yaml<'_>>>> {
    syntax::check_openings(text, ",:-?[{", limits::YAML_OPENINGS)?;
    let (mut open, mut anchors, mut root) = (Vec::<Open>::new(), HashMap::new(), None);
    let mut aliased = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let span = Place::of(Span::empty(*error.marker())).span(text);
            if syntax::open_brackets(&text[..span.start]) > limits::NESTING {
                return too_deep().at(1, text, span);
            }
            let help = "indent with spaces, evenly, and put quotes round text that has a `: ` or a `#` in it";
            // YAML takes `key:` and a no-break space for plain text, and stumbles only on a later line.
            let span = text[..span.start].find(":\u{a0}").map_or(span, |at| at..at + 3);
            syntax::invalid("YAML", error.info(), Some(help), text, span)
        })?;
        let place = Place::of(span);
        let at = |error: Error| error.at(1, text, place.span(text));
        if let Event::Scalar(.., Some(tag))
        | Event::SequenceStart(_, Some(tag))
        | Event::MappingStart(_, Some(tag)) = &event
            && !(tag.is_yaml_core_schema()
                && ["str", "int", "float", "bool", "null", "seq", "map"].contains(&&*tag.suffix))
        {
            return Err(at(Error::invalid("this has a tag, which has no meaning here")
                .with_help("remove the word that starts with `!`")));
        }
        let (node, anchor) = match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let kind = if matches!(event, Event::MappingStart(..)) { Kind::Table } else { Kind::List };
                open.push(Open { kind, anchor, start: span.start, items: Vec::new() });
                if open.len() > limits::NESTING {
                    return Err(at(too_deep()));
                }
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { kind, anchor, start, items }) = open.pop() else { continue };
                let size = 1 + items.iter().map(|item| item.size).sum::<u32>();
                let depth = 1 + items.iter().map(|item| item.depth).max().unwrap_or(0);
                let parts = if kind == Kind::Table { merged(items) } else { items };
                let place = Place::of(Span::new(start, span.end));
                (Rc::new(Yaml { kind, text: "".into(), parts, place, size, depth }), anchor)
            }
            Event::Scalar(scalar, style, anchor, tag) => {
                let is_key = open
                    .last()
                    .is_some_and(|open| open.kind == Kind::Table && open.items.len().is_multiple_of(2));
                let is_null = style == ScalarStyle::Plain
                    && !is_key
                    && tag.is_none_or(|tag| tag.suffix != "str")
                    && ["", "~", "null", "Null", "NULL"].contains(&&*scalar);
                if let Some(last) = open.last().and_then(|open| open.items.last())
                    && is_thousands(last, &scalar, place)
                {
                    let error =
                        Error::invalid("this could be the end of a number with a comma in it, or another");
                    return Err(at(error.with_help("leave out the comma, or put a space after it")));
                }
                let size = scalar.len() as u32 + 1;
                let kind = if is_null { Kind::Null } else { Kind::Scalar };
                (Rc::new(Yaml { kind, text: scalar, parts: Vec::new(), place, size, depth: 0 }), anchor)
            }
            Event::Alias(anchor) => {
                let itself =
                    || at(Error::invalid("this alias is inside what it stands for").with_help("remove it"));
                let node: &Rc<Yaml> = anchors.get(&anchor).ok_or_else(itself)?;
                aliased += u64::from(node.size);
                if aliased > limits::YAML_ALIASED_BYTES {
                    let message =
                        format!("the aliases stand for more than {} MiB", limits::YAML_ALIASED_BYTES >> 20);
                    return Err(at(Error::too_large(Limit::Input, message)
                        .with_help("use fewer, or write the puzzle as JSON")));
                }
                if open.len() + node.depth as usize > limits::NESTING {
                    return Err(at(too_deep()));
                }
                (Rc::clone(node), 0)
            }
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, Rc::clone(&node));
        }
        match open.last_mut() {
            Some(parent) => parent.items.push(node),
            None if node.kind == Kind::Null => {}
            None if root.is_some() => {
                let error =
                    Error::invalid("a second document starts here").with_help("keep one puzzle in each file");
                return Err(error.at(1, text, node.place.span(text)));
            }
            None => root = Some(node),
        }
    }
    Ok(root)
}

/// Whether `scalar` is the 000 of `[1,000]`, which YAML takes for a second item.
fn is_thousands(last: &Yaml, scalar: &str, place: Place) -> bool {
    let is_next = last.place.line == place.line && last.place.column + last.place.length + 1 == place.column;
    is_next && scalar.starts_with('0') && super::has_thousands(&format!("{},{scalar}", last.text), ',')
}

/// A map's keys and values, with those that `<<: *other` or `<<: [*one, *other]` add. The first of each key counts.
fn merged(mut parts: Vec<Rc<Yaml>>) -> Vec<Rc<Yaml>> {
    let Some(at) = parts.iter().step_by(2).position(|key| key.text == "<<") else { return parts };
    let value = Rc::clone(&parts[2 * at + 1]);
    let others = if value.kind == Kind::List { &value.parts } else { std::slice::from_ref(&value) };
    if others.iter().all(|other| other.kind == Kind::Table) {
        parts.drain(2 * at..2 * at + 2);
        let mut keys: HashSet<_> = parts.iter().step_by(2).map(|key| key.text.clone()).collect();
        let added = others.iter().flat_map(|other| other.parts.chunks_exact(2));
        parts.extend(added.filter(|entry| keys.insert(entry[0].text.clone())).flatten().cloned());
    }
    parts
}
