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

type Comparison = fn(&Lab) -> Result<Vec<Row>>;

/// Each with its name, and what it measures.
pub const ALL: [(&str, Comparison, &str); 15] = [
    ("reading", crowds::reading, "Ten million people at capacity 2, against plain C++"),
    ("decimals", crowds::decimals, "Ten million decimal times, against whole ones"),
    ("quadratic", crowds::quadratic, "Capacity 3, against the quadratic recurrence"),
    ("growth", crowds::growth, "Ten times the people, at capacities 3 and 10"),
    ("capacities", crowds::capacities, "A million people at capacities 3 to 10,000, against capacity 2"),
    ("search", search::house_rule, "House rules, against the pathfinding crate"),
    ("matching", house_rules::matching, "House rules at capacity 2, against the search and HiGHS"),
    ("trips", house_rules::trips, "House rules on wider bridges, against their own bounds and HiGHS"),
    ("limits", search::limits, "The slowest searches within the limits, and one past them"),
    ("simulate", explore::simulate, "Monte Carlo, against plain and tuned C++"),
    ("tree", explore::tree, "The memory that a large tree streams in"),
    ("batch", batch::grading, "Grading, against just parsing the lines"),
    ("python", batch::from_python, "Grading from Python, against `batch`"),
    ("prose", prose::growth, "An answer in prose, in ten times the text"),
    ("levels", levels::generating, "500 items of each level of `generate`"),
];
