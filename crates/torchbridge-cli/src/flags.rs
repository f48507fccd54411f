//! Flags that several commands share, and the reading of their values.

use std::num::NonZero;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use torchbridge::{Error, ErrorKind, Time, Unit, WrittenTime};

use crate::failure::{Failure, Result};

/// More threads than this would only cost memory.
const MOST_THREADS: u64 = 256;

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct SeedArg {
    /// The same seed gives the same result [default: a new one, which is printed]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
}

impl SeedArg {
    pub fn or_new(self) -> Result<u64> {
        // Half the bits make a seed short enough to copy by hand.
        let fresh = || getrandom::u32().map_err(|error| Failure::usage(error, "give a seed with --seed"));
        self.seed.map_or_else(|| fresh().map(u64::from), Ok)
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct ThreadsArg {
    /// How many threads to use; the result does not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = from_one, hide_short_help = true)]
    threads: Option<u64>,
}

impl ThreadsArg {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, |threads| threads.min(MOST_THREADS) as usize)
    }
}

/// A parser for a library type, whose `names` help and completions list.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A whole number, as 1000000, 1_000_000 or 1e6. A huge one saturates, so that the limit that it breaks refuses it.
pub fn whole(text: &str) -> Result<u64, &'static str> {
    match text.replace('_', "").parse::<Time>().map(Time::fraction) {
        Ok((number, 1)) => Ok(number.try_into().unwrap_or(u64::MAX)),
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge(_)) && !text.contains(['-', '/', '.']) => {
            Ok(u64::MAX)
        }
        _ => Err("write a whole number, such as 1000 or 1e6"),
    }
}

pub fn from_one(text: &str) -> Result<u64, &'static str> {
    whole(text).and_then(|number| if number == 0 { Err("it must be 1 or more") } else { Ok(number) })
}

pub fn to_usize(number: u64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

/// Reads a flag's value. clap would drop the library's help, and exit 2 where a number is too large.
pub fn parse<T: FromStr<Err = Error>>(flag: &str, text: Option<&str>) -> Result<Option<T>> {
    text.map(str::parse).transpose().map_err(Failure::about(flag))
}

/// Reads a flag's time, which may carry its own unit, into `unit`.
pub fn time(flag: &str, text: Option<&str>, unit: Unit) -> Result<Option<Time>> {
    let written = parse::<WrittenTime>(flag, text)?;
    written.map(|time| time.in_unit(unit)).transpose().map_err(Failure::about(flag))
}
