//! One view of JSON and TOML values that keeps each number's digits and each value's place.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::DeValue;

use crate::error::quoted;
use crate::{Error, ErrorKind, Result, limits};

/// No table of ours has nearly this many keys, so the rest of a longer one need not be kept.
const MOST_KEYS: usize = 64;

#[derive(Clone, Copy)]
enum Value<'a> {
    Json(&'a RawValue),
    Toml(&'a Spanned<DeValue<'a>>),
}

/// A value, and the whole text that it is in.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    value: Value<'a>,
    text: &'a str,
}

/// A table's entries. A struct of [`Slot`]s says which key is where.
pub(super) struct Entries<'a>(Vec<(Cow<'a, str>, Node<'a>)>);

/// The place of one key among a table's [`Entries`].
pub(super) type Slot = usize;

/// Names what copying from a page or a chat left at the place of a syntax error, since it is hard to see.
pub(super) fn blame_pasting(error: Error) -> Error {
    let line =
        error.place().map(|place| [&place.before, &place.text, &place.after].map(String::as_str).concat());
    let line = line.unwrap_or_default();
    match error.kind() {
        ErrorKind::Invalid if line.trim_start().starts_with("```") => {
            error.with_help("remove the ``` lines round the text")
        }
        ErrorKind::Invalid if line.contains('\u{a0}') => {
            error.with_help("this line has a no-break space: use a plain one")
        }
        _ => error,
    }
}

impl<'a> Node<'a> {
    pub(super) fn json(text: &'a str) -> Result<Self> {
        check_nesting(text)?;
        let value = serde_json::from_str(text).map_err(|error| {
            let line_start: usize =
                text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let at = line_start + error.column().saturating_sub(1);
            let message = error.to_string();
            let problem = message.split(" at line ").next().unwrap_or_default();
            let at = if error.is_eof() { text.trim_end().len() } else { at };
            let invalid = Error::invalid(format!(
                "this is not valid JSON: {}",
                problem.replace("EOF", "the text ends")
            ));
            let help =
                "JSON needs double quotes round keys and text, and allows no comments or trailing commas";
            blame_pasting(invalid.with_help(help).at(1, text, at..at + 1))
        })?;
        Ok(Self { value: Value::Json(value), text })
    }

    pub(super) fn toml(value: &'a Spanned<DeValue<'a>>, text: &'a str) -> Self {
        Self { value: Value::Toml(value), text }
    }

    fn span(self) -> Range<usize> {
        match self.value {
            Value::Json(raw) => super::span_of(self.text, raw.get()),
            Value::Toml(value) => value.span(),
        }
    }

    pub(super) fn blame(self, error: Error) -> Error {
        error.at(1, self.text, self.span())
    }

    fn expected(self, what: &str) -> Error {
        self.blame(Error::invalid(format!("this should be {what}")))
    }

    pub(super) fn is_table(self) -> bool {
        match self.value {
            Value::Json(raw) => raw.get().starts_with('{'),
            Value::Toml(value) => value.get_ref().is_table(),
        }
    }

    pub(super) fn is_list(self) -> bool {
        match self.value {
            Value::Json(raw) => raw.get().starts_with('['),
            Value::Toml(value) => value.get_ref().is_array(),
        }
    }

    /// A string's text, or a number or truth value as it is written.
    pub(super) fn scalar(self, what: &str) -> Result<Cow<'a, str>> {
        match self.value {
            _ if self.is_table() || self.is_list() => Err(self.expected(what)),
            Value::Json(raw) => match raw.get().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                Some(text) if !text.contains('\\') => Ok(text.into()),
                Some(_) => serde_json::from_str(raw.get())
                    .map(Cow::Owned)
                    .map_err(|_| self.expected("valid Unicode")),
                None if raw.get() == "null" => Err(self.expected(what)),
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
        }
    }

    pub(super) fn entries(self, what: &str) -> Result<Entries<'a>> {
        let node = |value| Self { value, ..self };
        Ok(Entries(match self.value {
            Value::Toml(value) => {
                let table = value.get_ref().as_table().ok_or_else(|| self.expected(what))?;
                table
                    .iter()
                    .map(|(key, value)| (key.get_ref().as_ref().into(), node(Value::Toml(value))))
                    .collect()
            }
            Value::Json(raw) => {
                let pairs = raw.deserialize_map(Pairs).map_err(|_| self.expected(what))?;
                pairs.into_iter().map(|(key, value)| (key, node(Value::Json(value)))).collect()
            }
        }))
    }

    /// A table's entries, and where each field of `T` is among them.
    pub(super) fn fields<T: DeserializeOwned>(self, what: &str) -> Result<(T, Entries<'a>)> {
        let entries = self.entries(what)?;
        let slots = entries.0.iter().enumerate().map(|(slot, (key, _))| (key.as_ref(), Present(slot)));
        let fields = T::deserialize(MapDeserializer::new(slots)).map_err(|KeyError(key, error)| {
            let entry = entries.0.iter().rfind(|(other, _)| *other == key);
            let before = entry
                .and_then(|(_, node)| self.text[..node.span().end].get(..node.span().start)?.rfind(&key));
            match (before, entry) {
                (Some(at), _) => error.at(1, self.text, at..at + key.len()),
                (None, entry) => entry.map_or(self, |&(_, node)| node).blame(error),
            }
            .in_field(key)
        })?;
        Ok((fields, entries))
    }
}

impl<'a> Entries<'a> {
    /// Reads the value in `slot`, unless there is none or it is null. An error is put under its key.
    pub(super) fn read<T>(
        &self,
        slot: Option<Slot>,
        read: impl FnOnce(Node<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let entry = slot
            .map(|slot| &self.0[slot])
            .filter(|(_, node)| !matches!(node.value, Value::Json(raw) if raw.get() == "null"));
        entry.map(|(key, node)| read(*node).map_err(|error| node.blame(error).in_field(key))).transpose()
    }

    pub(super) fn slot(&self, key: &str) -> Option<Slot> {
        self.0.iter().position(|(other, _)| other == key)
    }
}

/// Refuses brackets nested deeper than any puzzle needs. Those inside strings are skipped.
fn check_nesting(text: &str) -> Result<()> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'\n' => in_string = false,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::NESTING {
            return Err(super::too_deep().at(1, text, at..at + 1));
        }
    }
    Ok(())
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

/// A JSON object's entries in order, repeats included.
struct Pairs;

/// Borrowed from the text, unless it has escapes.
#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Visitor<'a> for Pairs {
    type Value = Vec<(Cow<'a, str>, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut pairs = Vec::new();
        while let Some((Key(key), value)) = entries.next_entry()? {
            if pairs.len() < MOST_KEYS {
                pairs.push((key, value));
            }
        }
        Ok(pairs)
    }
}

/// A slot as a value that fills a `Slot` or an `Option<Slot>`.
struct Present(Slot);

impl<'de> Deserializer<'de> for Present {
    type Error = KeyError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, KeyError> {
        visitor.visit_u64(self.0 as u64)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, KeyError> {
        visitor.visit_some(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl serde::de::IntoDeserializer<'_, KeyError> for Present {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A key that is unknown, repeated or missing.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
struct KeyError(String, Error);

impl serde::de::Error for KeyError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(String::new(), Error::invalid(message.to_string()))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        let help = if known.contains(&"time")
            && ["capacity", "limit", "max_weight", "apart", "torch", "unit"].contains(&key)
        {
            "this is a rule of the puzzle, not of a person; in TOML, move it above the first [[people]]"
                .into()
        } else {
            super::suggest(key, known)
        };
        Self(key.into(), Error::invalid(format!("the key {} is unknown", quoted(key))).with_help(help))
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self(key.into(), Error::invalid(format!("the key `{key}` is there twice")).with_help("keep one"))
    }

    fn missing_field(key: &'static str) -> Self {
        Self(key.into(), super::file::missing(key))
    }
}
