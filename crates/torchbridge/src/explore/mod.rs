//! Every way across: the tree of schedules, the graph of positions, lists, counts and chance.

mod count;
mod distances;
mod fastest_first;
mod graph;
mod histogram;
mod lineup;
mod list;
mod odds;
mod plans;
mod reachable;
mod simulate;
pub(crate) mod sweep;
mod tally;
mod tree;
mod trial;
mod walk;

pub use count::Count;
pub use graph::{Graph, GraphEdge, GraphNode, GraphOptions};
pub use histogram::{Bar, Histogram, Spacing};
pub use list::{ListOptions, Listing};
pub use simulate::{Improvement, Outcome, Simulation, SimulationOptions};
pub use sweep::Fraction;
pub use tree::{Tree, TreeNode, TreeOptions};
pub use walk::Leaf;

pub use crate::space::{Group, MoveSet, MovesUsed, Position};

pub(crate) use plans::has_one_optimal_plan;
pub(crate) use simulate::best_of_trials;
pub(crate) use tree::least_leaf;
