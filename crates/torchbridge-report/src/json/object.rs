//! JSON values that are written as they are walked. `json!` would copy a crowd, and round exact times.

use std::fmt::Display;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// A string, for words and for numbers that outgrow 2^53.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list, from a function that walks it.
pub struct List<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An object whose fields keep their order.
pub struct Object<F>(F);

pub fn object() -> Object<()> {
    Object(())
}

impl<F: Fields> Object<F> {
    pub fn field<V: Serialize>(self, key: &'static str, value: V) -> Object<(F, Field<V>)> {
        self.optional(key, Some(value))
    }

    /// A field that is left out, not null, when it has no value.
    pub fn optional<V: Serialize>(self, key: &'static str, value: Option<V>) -> Object<(F, Field<V>)> {
        Object((self.0, Field(key, value)))
    }

    /// Adds the fields of `other`.
    pub fn and<G: Fields>(self, other: Object<G>) -> Object<(F, G)> {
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

pub trait Fields {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error>;
}

pub struct Field<V>(&'static str, Option<V>);

impl<V: Serialize> Fields for Field<V> {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.1.iter().try_for_each(|value| map.serialize_entry(self.0, value))
    }
}

impl Fields for () {
    fn write<M: SerializeMap>(&self, _: &mut M) -> Result<(), M::Error> {
        Ok(())
    }
}

impl<F: Fields, G: Fields> Fields for (F, G) {
    fn write<M: SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.0.write(map).and_then(|()| self.1.write(map))
    }
}
