//! The types that serialise as the words that they display.

use serde::{Serialize, Serializer};

use crate::{Bank, Direction, MoveSet, Reason, Unit};

macro_rules! serialize_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_text!(Unit, Bank, Direction, MoveSet, Reason);
