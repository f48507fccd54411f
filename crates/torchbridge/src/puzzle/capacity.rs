//! How many the bridge holds.

use std::str::FromStr;

use crate::error::quoted;
use crate::{Error, Result};

/// How many may cross at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
pub enum Capacity {
    /// Any number.
    Unlimited,
    /// This many or fewer. A puzzle needs at least 1.
    #[cfg_attr(feature = "serde", serde(untagged))]
    #[strum(transparent)]
    AtMost(usize),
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
