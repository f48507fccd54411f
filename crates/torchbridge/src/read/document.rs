//! One view of JSON, TOML and YAML values that keeps each number's digits and each value's place.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::syntax;
use super::yaml::Yaml;
use crate::error::quoted;
use crate::words::and_list;
use crate::{Error, Result};

/// No table of ours has nearly this many keys, so the rest of a longer one need not be kept.
const MOST_KEYS: usize = 64;
/// An unknown key that is so few edits from a known one was likely meant for it.
const SLIP_EDITS: usize = 2;
/// A key this long is no such slip, and would be slow to compare.
const SLIP_BYTES: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Null,
    Scalar,
    List,
    Table,
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Json(&'a RawValue),
    Toml(&'a Spanned<DeValue<'a>>),
    TomlKey(&'a Spanned<DeString<'a>>),
    Yaml(&'a Yaml<'a>),
}

/// A value, and the whole text that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    value: Value<'a>,
    text: &'a str,
}

/// A table's entries, in order and with any repeats.
pub(crate) struct Entries<'a> {
    table: Node<'a>,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    /// The key's text.
    name: Cow<'a, str>,
    key: Node<'a>,
    value: Node<'a>,
}

impl<'a> Node<'a> {
    pub(crate) fn json(text: &'a str) -> Result<Self> {
        Ok(Self { value: Value::Json(syntax::json(text)?), text })
    }

    pub(crate) fn toml(value: &'a Spanned<DeValue<'a>>, text: &'a str) -> Self {
        Self { value: Value::Toml(value), text }
    }

    pub(super) fn yaml(value: &'a Yaml<'a>, text: &'a str) -> Self {
        Self { value: Value::Yaml(value), text }
    }

    fn span(self) -> Range<usize> {
        match self.value {
            Value::Json(raw) => super::span_of(self.text, raw.get()),
            Value::Toml(value) => value.span(),
            Value::TomlKey(key) => key.span(),
            Value::Yaml(value) => value.place.span(self.text),
        }
    }

    pub(crate) fn blame(self, error: Error) -> Error {
        if error.place().is_some() { error } else { error.at(1, self.text, self.span()) }
    }

    fn expected(self, what: &str) -> Error {
        self.blame(Error::invalid(format!("this should be {what}")))
    }

    pub(crate) fn kind(self) -> Kind {
        match self.value {
            Value::Json(raw) if raw.get().starts_with('{') => Kind::Table,
            Value::Json(raw) if raw.get().starts_with('[') => Kind::List,
            Value::Json(raw) if raw.get() == "null" => Kind::Null,
            Value::Toml(value) if value.get_ref().is_table() => Kind::Table,
            Value::Toml(value) if value.get_ref().is_array() => Kind::List,
            Value::Yaml(value) => value.kind,
            _ => Kind::Scalar,
        }
    }

    /// A string's text, or a number or truth value as it is written.
    pub(crate) fn scalar(self, what: &str) -> Result<Cow<'a, str>> {
        match self.value {
            _ if self.kind() != Kind::Scalar => Err(self.expected(what)),
            Value::Json(raw) => match raw.get().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                Some(text) if !text.contains('\\') => Ok(text.into()),
                Some(_) => serde_json::from_str(raw.get())
                    .map(Cow::Owned)
                    .map_err(|_| self.expected("valid Unicode")),
                None => Ok(raw.get().into()),
            },
            Value::Toml(value) => match value.get_ref() {
                DeValue::String(text) => Ok(text.as_ref().into()),
                DeValue::Float(number) => Ok(number.as_str().into()),
                DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str().into()),
                DeValue::Integer(number) => u128::from_str_radix(number.as_str(), number.radix())
                    .map(|number| number.to_string().into())
                    .map_err(|_| self.blame(crate::puzzle::exact::too_fine("the number is"))),
                _ => Ok(self.text[self.span()].into()),
            },
            Value::TomlKey(key) => Ok(key.get_ref().as_ref().into()),
            Value::Yaml(value) => Ok(value.text.as_ref().into()),
        }
    }

    pub(crate) fn parse<T: std::str::FromStr<Err = Error>>(self, what: &str) -> Result<T> {
        self.scalar(what)?.parse().map_err(|error| self.blame(error))
    }

    /// Visits a list's items, or a table's keys and values in turn, without holding them all.
    fn for_each_part(self, kind: Kind, what: &str, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        let mut visit = |value| visit(Self { value, ..self });
        match self.value {
            _ if self.kind() != kind => Err(self.expected(what)),
            Value::Toml(value) => match value.get_ref() {
                DeValue::Array(items) => items.iter().map(Value::Toml).try_for_each(visit),
                DeValue::Table(table) => table.iter().try_for_each(|(key, value)| {
                    visit(Value::TomlKey(key))?;
                    visit(Value::Toml(value))
                }),
                _ => Ok(()),
            },
            Value::Json(raw) => {
                let mut outcome = Ok(());
                let read = raw.deserialize_any(Parts(|part| {
                    outcome = visit(Value::Json(part));
                    outcome.is_ok()
                }));
                outcome?;
                read.map_err(|_| self.expected(what))
            }
            Value::Yaml(value) => value.parts.iter().try_for_each(|part| visit(Value::Yaml(part))),
            Value::TomlKey(_) => Ok(()),
        }
    }

    /// Visits a list's items. An error is put under the item's index.
    pub(crate) fn for_each(self, what: &str, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        let mut index = 0;
        self.for_each_part(Kind::List, what, |item| {
            visit(item).map_err(|error| item.blame(error).in_field(index))?;
            index += 1;
            Ok(())
        })
    }

    pub(crate) fn entries(self, what: &str) -> Result<Entries<'a>> {
        let mut entries = Vec::new();
        let mut pending_key = None;
        self.for_each_part(Kind::Table, what, |part| {
            match pending_key.take() {
                None => pending_key = Some(part),
                Some(key) if entries.len() < MOST_KEYS => {
                    entries.push(Entry { name: key.scalar("a key")?, key, value: part });
                }
                Some(_) => {}
            }
            Ok(())
        })?;
        Ok(Entries { table: self, entries })
    }
}

impl<'a> Entries<'a> {
    /// The value of `key`, unless there is none or it is null.
    pub(crate) fn node(&self, key: &str) -> Option<Node<'a>> {
        let value = self.entries.iter().find(|entry| entry.name == key)?.value;
        (value.kind() != Kind::Null).then_some(value)
    }

    /// Reads that value. An error is put under the key.
    pub(crate) fn read<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.node(key).map(|node| read(node).map_err(|error| node.blame(error).in_field(key))).transpose()
    }

    /// The same, for a key that must be there. `example` is a value that it could have.
    pub(crate) fn require<T>(
        &self,
        key: &str,
        example: &str,
        read: impl FnOnce(Node<'a>) -> Result<T>,
    ) -> Result<T> {
        self.read(key, read)?.ok_or_else(|| {
            let error = Error::invalid(format!("the key `{key}` is missing"));
            self.table
                .blame(error.with_help(format!("add `{key}`, with a value such as {example}")))
                .in_field(key)
        })
    }

    /// Refuses a key that is there twice, or is not among `known`. `help` may say what to do about an unknown one.
    pub(crate) fn check_keys(
        &self,
        known: &[&str],
        help: impl Fn(&str) -> Option<&'static str>,
    ) -> Result<()> {
        for (index, Entry { name, key, .. }) in self.entries.iter().enumerate() {
            let error = if !known.contains(&name.as_ref()) {
                let help = help(name).map_or_else(|| help_with_unknown_key(name, known), String::from);
                Error::invalid(format!("the key {} is unknown", quoted(name))).with_help(help)
            } else if self.entries[..index].iter().any(|earlier| earlier.name == *name) {
                Error::invalid(format!("the key `{name}` is there twice")).with_help("keep one")
            } else {
                continue;
            };
            return Err(key.blame(error).in_field(name));
        }
        Ok(())
    }
}

/// The key that was likely meant, or else all that are known.
fn help_with_unknown_key(name: &str, known: &[&str]) -> String {
    let is_near = |key: &str| {
        name.len() < SLIP_BYTES && strsim::damerau_levenshtein(&name.to_lowercase(), key) <= SLIP_EDITS
    };
    match known.iter().find(|key| is_near(key)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the keys here are {}", and_list(known)),
    }
}

/// Hands the parts of a JSON array or object to a function, in order and with any repeats, until it says to stop.
struct Parts<F>(F);

impl<'a, F: FnMut(&'a RawValue) -> bool> Visitor<'a> for Parts<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a table")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element()?.is_some_and(&mut self.0) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry()?.is_some_and(|(key, value)| self.0(key) && self.0(value)) {}
        Ok(())
    }
}
