//! The ways to find a fastest schedule. None of them picks another: that is the job of `dispatch`.

pub(crate) mod matching;
pub(crate) mod naive;
pub(crate) mod plain;
pub(crate) mod search;
pub(crate) mod trips;

use crate::Error;
use crate::error::quoted;

/// A way of finding a schedule. It displays as its name, and parses from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = Error, parse_err_fn = no_method)]
#[non_exhaustive]
pub enum Method {
    /// The quickest method that proves its answer for the puzzle's rules and size.
    #[default]
    Auto,
    /// The methods for plain rules, at any size. Under house rules it applies only if its schedule obeys them.
    Direct,
    /// Dijkstra's search over all positions.
    Dijkstra,
    /// A* search, with a bound that holds under any rules.
    AStar,
    /// The least leaf of the whole tree of schedules.
    Exhaustive,
    /// The [naive plan](crate::Puzzle::naive). It proves nothing.
    Naive,
    /// The best of some random walks. It proves nothing.
    Random {
        /// How many walks. Parsing the name alone gives a million.
        #[strum(default_with = "million")]
        trials: u64,
        /// The seed that decides them.
        seed: u64,
    },
    /// One weighted matching: exact at capacity 2 under any house rules, if everyone goes from near to far.
    Matching,
    /// The trip equations, for any capacity and house rules, if everyone goes from near to far.
    ///
    /// It gives a schedule and a proved [lower bound](crate::Solution::lower_bound), which usually meet.
    Trips,
}

fn million() -> u64 {
    1_000_000
}

fn no_method(text: &str) -> Error {
    Error::invalid(format!("{} is not a method", quoted(text)))
}
