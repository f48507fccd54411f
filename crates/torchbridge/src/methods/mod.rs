//! The ways of finding a schedule. None knows of another's use: `solve` picks among them.

pub(crate) mod plain;
