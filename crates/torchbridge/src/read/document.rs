//! One view of JSON, TOML and YAML values that keeps each number's digits and each value's place.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::syntax;
use super::yaml::{Content, Yaml};
use crate::error::quoted;
use crate::{Error, Result};

/// No table of ours has nearly this many keys, so the rest of a longer one need not be kept.
const MOST_KEYS: usize = 64;

#[derive(Clone, Copy)]
enum Value<'a> {
    Json(&'a RawValue),
    Toml(&'a Spanned<DeValue<'a>>),
    TomlKey(&'a Spanned<DeString<'a>>),
    Yaml(&'a Yaml<'a>),
}

/// A value, and the whole text that it is in.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    value: Value<'a>,
    text: &'a str,
}

/// A table's entries, in order and with any repeats.
pub(super) struct Entries<'a> {
    table: Node<'a>,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    name: Cow<'a, str>,
    key: Value<'a>,
    value: Value<'a>,
}

impl<'a> Node<'a> {
    pub(super) fn json(text: &'a str) -> Result<Self> {
        Ok(Self { value: Value::Json(syntax::json(text)?), text })
    }

    pub(super) fn toml(value: &'a Spanned<DeValue<'a>>, text: &'a str) -> Self {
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

    pub(super) fn blame(self, error: Error) -> Error {
        if error.place().is_some() { error } else { error.at(1, self.text, self.span()) }
    }

    fn expected(self, what: &str) -> Error {
        self.blame(Error::invalid(format!("this should be {what}")))
    }

    pub(super) fn is_table(self) -> bool {
        match self.value {
            Value::Json(raw) => raw.get().starts_with('{'),
            Value::Toml(value) => value.get_ref().is_table(),
            Value::TomlKey(_) => false,
            Value::Yaml(value) => matches!(value.content, Content::Map(_)),
        }
    }

    pub(super) fn is_list(self) -> bool {
        match self.value {
            Value::Json(raw) => raw.get().starts_with('['),
            Value::Toml(value) => value.get_ref().is_array(),
            Value::TomlKey(_) => false,
            Value::Yaml(value) => matches!(value.content, Content::List(_)),
        }
    }

    fn is_null(self) -> bool {
        match self.value {
            Value::Json(raw) => raw.get() == "null",
            Value::Toml(_) | Value::TomlKey(_) => false,
            Value::Yaml(value) => matches!(value.content, Content::Null),
        }
    }

    /// A string's text, or a number or truth value as it is written.
    pub(super) fn scalar(self, what: &str) -> Result<Cow<'a, str>> {
        match self.value {
            _ if self.is_table() || self.is_list() || self.is_null() => Err(self.expected(what)),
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
            Value::Yaml(value) => Ok(value.text().unwrap_or_default().into()),
        }
    }

    pub(super) fn parse<T: std::str::FromStr<Err = Error>>(self, what: &str) -> Result<T> {
        self.scalar(what)?.parse().map_err(|error| self.blame(error))
    }

    /// Visits a list's items without holding them all. An error is put under the item's index.
    pub(super) fn for_each(self, what: &str, mut visit: impl FnMut(Self) -> Result<()>) -> Result<()> {
        let mut index = 0;
        let mut visit = |value| {
            index += 1;
            let item = Self { value, ..self };
            visit(item).map_err(|error| item.blame(error).in_field(index - 1))
        };
        match self.value {
            Value::Toml(value) => {
                let items = value.get_ref().as_array().ok_or_else(|| self.expected(what))?;
                items.iter().try_for_each(|item| visit(Value::Toml(item)))
            }
            Value::Json(raw) => {
                let mut outcome = Ok(());
                let read = raw.deserialize_seq(Items(|item| {
                    outcome = visit(Value::Json(item));
                    outcome.is_ok()
                }));
                outcome.and_then(|()| read.map_err(|_| self.expected(what)))
            }
            Value::Yaml(Yaml { content: Content::List(items), .. }) => {
                items.iter().try_for_each(|item| visit(Value::Yaml(item)))
            }
            _ => Err(self.expected(what)),
        }
    }

    pub(super) fn entries(self, what: &str) -> Result<Entries<'a>> {
        let mut entries = Vec::new();
        let mut add = |key, value| {
            let name = Self { value: key, ..self }.scalar("a key")?;
            entries.push(Entry { name, key, value });
            Ok(())
        };
        match self.value {
            Value::Toml(value) => {
                let table = value.get_ref().as_table().ok_or_else(|| self.expected(what))?;
                table.iter().try_for_each(|(key, value)| add(Value::TomlKey(key), Value::Toml(value)))
            }
            Value::Json(raw) => {
                let mut outcome = Ok(());
                let read = raw.deserialize_map(Pairs(|key, value| {
                    if outcome.is_ok() {
                        outcome = add(Value::Json(key), Value::Json(value));
                    }
                }));
                outcome.and_then(|()| read.map_err(|_| self.expected(what)))
            }
            Value::Yaml(Yaml { content: Content::Map(entries), .. }) => entries
                .chunks_exact(2)
                .try_for_each(|entry| add(Value::Yaml(&entry[0]), Value::Yaml(&entry[1]))),
            _ => Err(self.expected(what)),
        }?;
        Ok(Entries { table: self, entries })
    }
}

impl<'a> Entries<'a> {
    /// The value of `key`, unless there is none or it is null.
    pub(super) fn node(&self, key: &str) -> Option<Node<'a>> {
        let entry = self.entries.iter().find(|entry| entry.name == key)?;
        Some(Node { value: entry.value, ..self.table }).filter(|node| !node.is_null())
    }

    /// Reads that value. An error is put under the key.
    pub(super) fn read<T>(&self, key: &str, read: impl FnOnce(Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.node(key).map(|node| read(node).map_err(|error| node.blame(error).in_field(key))).transpose()
    }

    /// The same, for a key that must be there. `example` is a value that it could have.
    pub(super) fn require<T>(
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

    /// Refuses a key that is there twice, or is not among `known`. `help` says what to do about an unknown one.
    pub(super) fn check_keys(&self, known: &[&str], help: impl Fn(&str) -> String) -> Result<()> {
        for (index, Entry { name, key, .. }) in self.entries.iter().enumerate() {
            let error = if !known.contains(&name.as_ref()) {
                Error::invalid(format!("the key {} is unknown", quoted(name))).with_help(help(name))
            } else if self.entries[..index].iter().any(|earlier| earlier.name == *name) {
                Error::invalid(format!("the key `{name}` is there twice")).with_help("keep one")
            } else {
                continue;
            };
            return Err(Node { value: *key, ..self.table }.blame(error).in_field(name));
        }
        Ok(())
    }
}

/// Hands each item of a JSON array to a function, until it says to stop.
struct Items<F>(F);

impl<'a, F: FnMut(&'a RawValue) -> bool> Visitor<'a> for Items<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element()?.is_some_and(&mut self.0) {}
        Ok(())
    }
}

/// Hands a JSON object's entries to a function, in order and with any repeats.
struct Pairs<F>(F);

impl<'a, F: FnMut(&'a RawValue, &'a RawValue)> Visitor<'a> for Pairs<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        let mut count = 0;
        while let Some((key, value)) = entries.next_entry()? {
            count += 1;
            if count <= MOST_KEYS {
                self.0(key, value);
            }
        }
        Ok(())
    }
}
