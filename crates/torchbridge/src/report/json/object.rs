//! The parts that results are put together from. Unlike `json!`, they keep the keys' order and every digit, and copy nothing.

use std::fmt::Display;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// An object, whose keys are written in the order that they were added.
pub(super) struct Object<F>(F);

pub(super) fn object() -> Object<()> {
    Object(())
}

impl<F: Fields> Object<F> {
    /// Adds a key. A value of `None` is written as null.
    pub(super) fn with(self, key: &'static str, value: impl Serialize) -> Object<impl Fields> {
        self.with_some(key, Some(value))
    }

    /// Adds a key only if it has a value.
    pub(super) fn with_some(self, key: &'static str, value: Option<impl Serialize>) -> Object<impl Fields> {
        self.and(Object(Field(key, value)))
    }

    /// Adds all the keys of another object.
    pub(super) fn and(self, other: Object<impl Fields>) -> Object<impl Fields> {
        Object((self.0, other.0))
    }
}

impl<F: Fields> Serialize for Object<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0.write(&mut map)?;
        map.end()
    }
}

/// What an object holds: nothing, one key, or some keys and then some more.
pub(super) trait Fields {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error>;
}

impl Fields for () {
    fn write<M: SerializeMap>(&self, _: &mut M) -> Result<(), M::Error> {
        Ok(())
    }
}

struct Field<T>(&'static str, Option<T>);

impl<T: Serialize> Fields for Field<T> {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.1.as_ref().map_or(Ok(()), |value| map.serialize_entry(self.0, value))
    }
}

impl<A: Fields, B: Fields> Fields for (A, B) {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.0.write(map)?;
        self.1.write(map)
    }
}

/// A list whose items are made only while it is being written.
pub(super) struct List<I>(pub(super) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// A string, for words and for numbers that outgrow 2^53.
pub(super) struct Text<T>(pub(super) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
