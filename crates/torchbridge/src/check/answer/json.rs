//! A schedule as JSON: the strict form, or what `solve` and `list` print.

use super::mentions::{Mention, MentionResolver};
use super::{Found, Reading, Reply, vocabulary};
use crate::check::{Form, Notation};
use crate::error::quoted;
use crate::read::document::{Kind, Node};
use crate::{Direction, Error, ErrorKind, Result};

/// Reads `text`, which is on these `lines`, if it is JSON that looks like a schedule.
pub(super) fn read(reading: Reading, text: &str, lines: impl Fn() -> [usize; 2]) -> Result<Option<Reply>> {
    let Some(root) = parse(text, reading.notation)? else { return Ok(None) };
    let resolver = MentionResolver::new(reading.puzzle);
    let mut reader = Reader { reading, resolver, group: Vec::new(), form: Form::Strict };
    if root.kind() == Kind::Table {
        reader.form = Form::Notation;
        let entries = root.entries("a plan")?;
        if entries.read("status", |node| node.scalar("a status"))?.as_deref() == Some("impossible") {
            return Ok(Some(Reply::stating(Form::Notation, lines(), None)));
        }
        entries.require("crossings", r#"[["A","B"],["A"]]"#, |crossings| reader.add_crossings(crossings))?;
    } else {
        reader.add_crossings(root)?;
    }
    let lines = lines();
    let schedules = vec![Found::new(lines, reader.resolver.finish()?)];
    Ok(Some(Reply { schedules, ..Reply::new(reader.form, lines) }))
}

/// The text as JSON, if it is an array of groups or, outside the strict form, holds objects.
fn parse(text: &str, notation: Notation) -> Result<Option<Node<'_>>> {
    let start = text.trim_start();
    let first_item = start.strip_prefix('[').map(str::trim_start);
    let has_groups = first_item.is_some_and(|item| item.starts_with(['[', ']']));
    let has_objects = notation != Notation::Strict && first_item.unwrap_or(start).starts_with('{');
    if !has_groups && !has_objects {
        return Ok(None);
    }
    match Node::json(text) {
        Err(error) if error.kind() == ErrorKind::Invalid => Ok(None),
        root => root.map(Some),
    }
}

struct Reader<'p> {
    reading: Reading<'p>,
    resolver: MentionResolver<'p>,
    /// The crossing that is being read.
    group: Vec<Mention>,
    form: Form,
}

impl Reader<'_> {
    fn add_crossings(&mut self, crossings: Node) -> Result<()> {
        crossings.for_each("a list of crossings", |crossing| self.add_crossing(crossing))
    }

    fn add_crossing(&mut self, crossing: Node) -> Result<()> {
        self.group.clear();
        let way = if crossing.kind() == Kind::Table && self.reading.notation != Notation::Strict {
            self.form = Form::Notation;
            let entries = crossing.entries("a crossing")?;
            entries.require("people", r#"["A","B"]"#, |people| self.add_people(people))?;
            entries.read("direction", direction)?
        } else {
            self.add_people(crossing)?;
            None
        };
        self.resolver.cross(way, &self.group);
        self.resolver.check_room(0)
    }

    fn add_people(&mut self, people: Node) -> Result<()> {
        people.for_each(r#"a list of names, such as ["A","B"]"#, |person| {
            self.resolver.check_room(self.group.len() + 1)?;
            let name = person.scalar("a name")?;
            let nobody = |_| Error::invalid(format!("nobody is called {}", quoted(&name)));
            self.group.push(match self.reading.puzzle.find(&name) {
                Some(person) => Mention::Person(person),
                None => {
                    self.resolver.by_number(&name, name.parse().map_err(nobody)?, self.reading.is_numbered)?
                }
            });
            Ok(())
        })
    }
}

fn direction(node: Node) -> Result<Direction> {
    let text = node.scalar("a direction")?;
    let phrase = vocabulary::leading_phrase(&text).filter(|&(_, length)| length == text.len());
    let unknown = || Error::invalid(format!("{} is neither over nor back", quoted(&text)));
    phrase.and_then(|(word, _)| word.direction()).ok_or_else(unknown)
}
