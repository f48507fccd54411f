//! A puzzle in YAML: a puzzle file, a map of names to times, or what is really a plain list.

use std::rc::Rc;

use super::document::Node;
use super::roster::{Roster, Written};
use super::yaml::{self, Content, Yaml};
use super::{builder, file, list, nobody};
use crate::{ErrorKind, Person, PuzzleBuilder, Result, Unit, WrittenTime};

pub(super) fn read(text: &str, unit: Option<Unit>, warnings: &mut Vec<String>) -> Result<PuzzleBuilder> {
    let outcome = match yaml::parse(text) {
        Ok(None) => return Err(nobody()),
        Ok(Some(root)) if !is_flat(&root) => return file::read(Node::yaml(&root, text), unit, warnings),
        Ok(Some(root)) => match &root.content {
            Content::Map(entries) => names_to_times(entries, text, Roster::new(builder(unit), warnings)),
            _ => file::read(Node::yaml(&root, text), unit, warnings),
        },
        Err(error) => Err(error),
    };
    // `1 2 5 10`, `- Ann: 1` and `Ann: 1, Bob: 2` are plain lists, whatever their file is called.
    outcome.or_else(|error| match error.kind() {
        ErrorKind::Invalid => {
            list::read(text.as_bytes(), Roster::new(builder(unit), warnings)).map_err(|_| error)
        }
        _ => Err(error),
    })
}

/// Whether it has none of a puzzle file's keys, and no more shape than a plain list has.
fn is_flat(root: &Yaml) -> bool {
    let is_named_time = |entry: &[Rc<Yaml>]| {
        entry[0].text().is_some_and(|key| !file::is_key(key))
            && !matches!(entry[1].content, Content::List(_) | Content::Map(_))
    };
    match &root.content {
        Content::Map(entries) => !entries.is_empty() && entries.chunks_exact(2).all(is_named_time),
        Content::List(items) => items.iter().all(|item| match &item.content {
            Content::Map(entry) => entry.len() == 2 && is_named_time(entry),
            content => !matches!(content, Content::List(_)),
        }),
        _ => true,
    }
}

fn names_to_times(entries: &[Rc<Yaml>], text: &str, mut roster: Roster) -> Result<PuzzleBuilder> {
    for entry in entries.chunks_exact(2) {
        let (key, value) = (Node::yaml(&entry[0], text), Node::yaml(&entry[1], text));
        let (name, time) = (key.scalar("a name")?, value.parse::<WrittenTime>("a time")?);
        let written = Written { line: entry[0].place.line as usize, ..Written::default() };
        roster
            .add(Person::new(time).name(name), written, |error| key.blame(error))
            .map_err(|error| key.blame(error))?;
    }
    roster.finish()
}
