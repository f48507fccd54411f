//! A puzzle in YAML: a puzzle file, a map of names to times, or what is really a plain list.

use std::rc::Rc;

use super::document::{Kind, Node};
use super::roster::{Roster, Row};
use super::yaml::{self, Yaml};
use super::{Options, Reading, file, list, nobody, riddle};
use crate::{ErrorKind, Person, Result, WrittenTime};

pub(super) fn read(text: &str, options: Options) -> Result<Reading> {
    // `1 2 5 10`, `- Ann: 1` and `Ann: 1, Bob: 2` are plain lists, whatever their file is called.
    let as_list = || list::read(text.as_bytes(), text, options);
    let root = match yaml::parse(text) {
        Err(error) if error.kind() == ErrorKind::Invalid => {
            return as_list().map_err(|_| riddle::or(text, error));
        }
        root => root?.ok_or_else(nobody)?,
    };
    let as_file = || file::read(Node::yaml(&root, text), options.unit);
    match root.kind {
        _ if !is_flat(&root) => as_file(),
        Kind::Table => match names_to_times(&root.parts, text, Roster::new(options, None)) {
            Err(error) if error.remedies().is_empty() => as_list().map_err(|_| riddle::or(text, error)),
            outcome => outcome,
        },
        _ => as_file().or_else(|_| as_list()),
    }
}

/// Whether it has none of a puzzle file's keys, and no more shape than a plain list has.
fn is_flat(root: &Yaml) -> bool {
    let is_named_time = |entry: &[Rc<Yaml>]| !file::is_key(&entry[0].text) && entry[1].parts.is_empty();
    let is_person =
        |item: &Rc<Yaml>| item.parts.is_empty() || item.parts.len() == 2 && is_named_time(&item.parts);
    match root.kind {
        Kind::Table => !root.parts.is_empty() && root.parts.chunks_exact(2).all(is_named_time),
        _ => root.parts.iter().all(is_person),
    }
}

fn names_to_times(entries: &[Rc<Yaml>], text: &str, mut roster: Roster) -> Result<Reading> {
    for entry in entries.chunks_exact(2) {
        let key = Node::yaml(&entry[0], text);
        let value = Node::yaml(&entry[1], text);
        let name = key.scalar("a name")?;
        let time = value.scalar("a time")?;
        let row = Row { line: entry[0].place.line as usize, label: Some(&name), time: &time };
        let person = Person::new(value.parse::<WrittenTime>("a time")?).name(&*name);
        roster.add(person, row, |error| key.blame(error))?;
    }
    roster.finish()
}
