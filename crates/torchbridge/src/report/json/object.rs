//! The parts that results are put together from. Unlike `json!`, they keep the keys' order and every digit, and copy nothing.

use std::fmt::Display;

use serde::{Serialize, Serializer};

/// An object, whose keys are written in the order that they were added.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Object<A, B> {
    #[serde(flatten)]
    earlier: A,
    #[serde(flatten)]
    later: B,
}

/// An object with no keys yet.
pub(super) fn object() -> Object<(), ()> {
    Object { earlier: (), later: () }
}

impl<A, B> Object<A, B> {
    /// Adds a key. A value of `None` is written as null.
    pub(super) fn with(self, key: &'static str, value: impl Serialize) -> Object<Self, impl Serialize> {
        self.and(Field(key, value))
    }

    /// Adds a key only if it has a value.
    pub(super) fn with_some(
        self,
        key: &'static str,
        value: Option<impl Serialize>,
    ) -> Object<Self, impl Serialize> {
        self.and(value.map(|value| Field(key, value)))
    }

    /// Adds all the keys of another object.
    pub(super) fn and<T>(self, other: T) -> Object<Self, T> {
        Object { earlier: self, later: other }
    }
}

/// An object with one key.
struct Field<T>(&'static str, T);

impl<T: Serialize> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0, &self.1)])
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
