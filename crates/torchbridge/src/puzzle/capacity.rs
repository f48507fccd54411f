//! How many the bridge holds.

use std::str::FromStr;

use crate::error::quoted;
use crate::{Error, Result};

/// How many may cross at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Capacity {
    /// This many or fewer. A puzzle needs at least 1.
    #[strum(transparent)]
    AtMost(usize),
    /// Any number.
    Unlimited,
}

impl Capacity {
    pub(crate) const HELP: &str = "write a whole number from 1, or \"unlimited\"";
}

impl Default for Capacity {
    fn default() -> Self {
        Self::AtMost(2)
    }
}

impl From<usize> for Capacity {
    fn from(most: usize) -> Self {
        Self::AtMost(most)
    }
}

impl FromStr for Capacity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("unlimited") {
            return Ok(Self::Unlimited);
        }
        match super::exact::Exact::parse(text.trim()).transpose()? {
            Some(most) if most.denom() == 1 && most.numer() > 0 => {
                Ok(most.numer().try_into().map_or(Self::Unlimited, Self::AtMost))
            }
            _ => Err(Error::invalid(format!("{} is not a capacity", quoted(text))).with_help(Self::HELP)),
        }
    }
}

/// Reads the fewest who may make a crossing, which is written as a capacity is.
#[cfg(feature = "read")]
pub(crate) fn min_group(text: &str) -> Result<usize> {
    let Ok(Capacity::AtMost(least)) = text.parse() else {
        let error = Error::invalid(format!("{} is not a number of people", quoted(text)));
        return Err(error.with_help("write a whole number, 1 or more"));
    };
    Ok(least)
}
