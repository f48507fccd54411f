//! YAML as a tree that keeps each scalar's text and place. So `0.1` is exact, and `No` is a name.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span, Tag};

use super::document::Kind;
use super::{syntax, too_deep};
use crate::text::line_ends;
use crate::{Error, Limit, Result, limits};

/// The parser's number for the anchor of a value that has none.
const NO_ANCHOR: usize = 0;
/// The tags that only say what kind of value follows. Any other would give it a meaning that is not kept.
const CORE_TAGS: [&str; 7] = ["str", "int", "float", "bool", "null", "seq", "map"];
const NULLS: [&str; 5] = ["", "~", "null", "Null", "NULL"];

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
    let mut tree = Tree { text, ..Tree::default() };
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| syntax_error(text, &error))?;
        tree.read(event, span)?;
    }
    Ok(tree.root)
}

fn syntax_error(text: &str, error: &ScanError) -> Error {
    const NO_BREAK_COLON: &str = ":\u{a0}";
    let span = Place::of(Span::empty(*error.marker())).span(text);
    if syntax::open_brackets(&text[..span.start]) > limits::NESTING {
        return too_deep().at(1, text, span);
    }
    let help = "indent with spaces, evenly, and put quotes round text that has a `: ` or a `#` in it";
    // YAML takes `key:` and a no-break space for plain text, and stumbles only on a later line.
    let span = text[..span.start].find(NO_BREAK_COLON).map_or(span, |at| at..at + NO_BREAK_COLON.len());
    syntax::invalid("YAML", error.info(), Some(help), text, span)
}

/// A document that is being put together from the parser's events.
#[derive(Default)]
struct Tree<'a> {
    text: &'a str,
    /// The outermost first.
    open: Vec<Open<'a>>,
    anchors: HashMap<usize, Rc<Yaml<'a>>>,
    /// How much the aliases so far stand for.
    aliased_bytes: u64,
    root: Option<Rc<Yaml<'a>>>,
}

impl<'a> Tree<'a> {
    fn read(&mut self, event: Event<'a>, span: Span) -> Result<()> {
        let place = Place::of(span);
        if has_foreign_tag(&event) {
            let error = Error::invalid("this has a tag, which has no meaning here");
            return Err(self.blame(error.with_help("remove the word that starts with `!`"), place));
        }
        match event {
            Event::SequenceStart(anchor, _) => self.start(Kind::List, anchor, span),
            Event::MappingStart(anchor, _) => self.start(Kind::Table, anchor, span),
            Event::SequenceEnd | Event::MappingEnd => self.end(span),
            Event::Scalar(scalar, style, anchor, tag) => {
                let kind =
                    if self.is_null(&scalar, style, tag.as_deref()) { Kind::Null } else { Kind::Scalar };
                self.add_scalar(kind, scalar, anchor, place)
            }
            Event::Alias(anchor) => self.add_alias(anchor, place),
            _ => Ok(()),
        }
    }

    /// Opens a list or a map.
    fn start(&mut self, kind: Kind, anchor: usize, span: Span) -> Result<()> {
        self.open.push(Open { kind, anchor, start: span.start, items: Vec::new() });
        if self.open.len() > limits::NESTING {
            return Err(self.blame(too_deep(), Place::of(span)));
        }
        Ok(())
    }

    /// Closes the innermost list or map.
    fn end(&mut self, span: Span) -> Result<()> {
        let Some(Open { kind, anchor, start, items }) = self.open.pop() else { return Ok(()) };
        let size = 1 + items.iter().map(|item| item.size).sum::<u32>();
        let depth = 1 + items.iter().map(|item| item.depth).max().unwrap_or(0);
        let parts = if kind == Kind::Table { merged(items) } else { items };
        let place = Place::of(Span::new(start, span.end));
        self.add(Rc::new(Yaml { kind, text: "".into(), parts, place, size, depth }), anchor)
    }

    /// A key is never null, as `Null` may be a name.
    fn is_null(&self, scalar: &str, style: ScalarStyle, tag: Option<&Tag>) -> bool {
        let is_key = self
            .open
            .last()
            .is_some_and(|open| open.kind == Kind::Table && open.items.len().is_multiple_of(2));
        style == ScalarStyle::Plain
            && !is_key
            && tag.is_none_or(|tag| tag.suffix != "str")
            && NULLS.contains(&scalar)
    }

    fn add_scalar(&mut self, kind: Kind, scalar: Cow<'a, str>, anchor: usize, place: Place) -> Result<()> {
        if let Some(last) = self.open.last().and_then(|open| open.items.last())
            && is_thousands(last, &scalar, place)
        {
            let error = Error::invalid("this could be the end of a number with a comma in it, or another");
            return Err(self.blame(error.with_help("leave out the comma, or put a space after it"), place));
        }
        let size = scalar.len() as u32 + 1;
        self.add(Rc::new(Yaml { kind, text: scalar, parts: Vec::new(), place, size, depth: 0 }), anchor)
    }

    fn add_alias(&mut self, anchor: usize, place: Place) -> Result<()> {
        let Some(node) = self.anchors.get(&anchor) else {
            let error = Error::invalid("this alias is inside what it stands for").with_help("remove it");
            return Err(self.blame(error, place));
        };
        self.aliased_bytes += u64::from(node.size);
        if self.aliased_bytes > limits::YAML_ALIASED_BYTES {
            let message = format!("the aliases stand for more than {} MiB", limits::YAML_ALIASED_BYTES >> 20);
            let error = Error::too_large(Limit::Input, message);
            return Err(self.blame(error.with_help("use fewer, or write the puzzle as JSON"), place));
        }
        if self.open.len() + node.depth as usize > limits::NESTING {
            return Err(self.blame(too_deep(), place));
        }
        self.add(Rc::clone(node), NO_ANCHOR)
    }

    /// Puts a whole value in the innermost list or map, or else makes it the root.
    fn add(&mut self, node: Rc<Yaml<'a>>, anchor: usize) -> Result<()> {
        if anchor != NO_ANCHOR {
            self.anchors.insert(anchor, Rc::clone(&node));
        }
        match self.open.last_mut() {
            Some(parent) => parent.items.push(node),
            None if node.kind == Kind::Null => {}
            None if self.root.is_some() => {
                let error = Error::invalid("a second document starts here");
                return Err(self.blame(error.with_help("keep one puzzle in each file"), node.place));
            }
            None => self.root = Some(node),
        }
        Ok(())
    }

    fn blame(&self, error: Error, place: Place) -> Error {
        error.at(1, self.text, place.span(self.text))
    }
}

fn has_foreign_tag(event: &Event) -> bool {
    match event {
        Event::Scalar(.., Some(tag))
        | Event::SequenceStart(_, Some(tag))
        | Event::MappingStart(_, Some(tag)) => {
            !(tag.is_yaml_core_schema() && CORE_TAGS.contains(&&*tag.suffix))
        }
        _ => false,
    }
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
