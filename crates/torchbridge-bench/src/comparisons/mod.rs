//! The comparisons. Each checks the answers, outside the timed part, before it gives its rows.

mod batch;
mod crowds;
mod explore;
mod house_rules;
mod levels;
mod prose;
mod search;

use anyhow::Result;

use crate::lab::Lab;
use crate::table::Row;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Comparison {
    /// Ten million people at capacity 2, against plain C++
    Reading,
    /// Ten million decimal times, against whole ones
    Decimals,
    /// Capacity 3, against the quadratic recurrence
    Quadratic,
    /// Ten times the people, at capacities 3 and 10
    Growth,
    /// A million people at capacities 3 to 10,000, against capacity 2
    Capacities,
    /// House rules, against the pathfinding crate
    Search,
    /// House rules at capacity 2, against the search and HiGHS
    Matching,
    /// House rules on wider bridges, against their own bounds and HiGHS
    Trips,
    /// The slowest searches within the limits, and one past them
    Limits,
    /// Monte Carlo, against plain and tuned C++
    Simulate,
    /// The memory that a large tree streams in
    Tree,
    /// Grading, against just parsing the lines
    Batch,
    /// Grading from Python, against `batch`
    Python,
    /// An answer in prose, in ten times the text
    Prose,
    /// 500 items of each level of `generate`
    Levels,
}

impl Comparison {
    pub fn run(self, lab: &Lab) -> Result<Vec<Row>> {
        match self {
            Self::Reading => crowds::reading(lab),
            Self::Decimals => crowds::decimals(lab),
            Self::Quadratic => crowds::quadratic(lab),
            Self::Growth => crowds::growth(lab),
            Self::Capacities => crowds::capacities(lab),
            Self::Search => search::house_rule(lab),
            Self::Matching => house_rules::matching(lab),
            Self::Trips => house_rules::trips(lab),
            Self::Limits => search::limits(lab),
            Self::Simulate => explore::simulate(lab),
            Self::Tree => explore::tree(lab),
            Self::Batch => batch::grading(lab),
            Self::Python => batch::from_python(lab),
            Self::Prose => prose::growth(lab),
            Self::Levels => levels::generating(lab),
        }
    }
}
