//! Every size limit, in one place. `docs/limits.md` lists them for users.

/// The kind of limit that refused a job, so that a caller can suggest a way forward in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The length or depth of a text, or the number of people in it.
    Input,
    /// A number that is too large or too finely divided to hold exactly.
    Precision,
    /// The people, positions or moves of a search.
    Search,
    /// What prices can prove.
    Proof,
    /// The nodes of a tree.
    Tree,
    /// The positions or moves of a graph.
    Graph,
    /// What fits in a picture.
    Picture,
    /// The schedules that must be walked one by one.
    Schedules,
    /// The trials of a simulation.
    Trials,
    /// The number or size of generated puzzles.
    Generate,
}

/// With times below 2^64 ticks, this keeps every total and scaled price far inside 128 bits.
pub(crate) const PEOPLE: usize = 20_000_000;
/// Also the people in a file that gives weights, or tables of their own, and the pairs kept apart.
pub(crate) const NAMED_PEOPLE: usize = 2_000_000;
pub(crate) const NAME_CHARS: usize = 200;
pub(crate) const TITLE_CHARS: usize = 2_000;

/// The table of time remaining has 2^(people + 1) entries.
pub(crate) const SEARCH_PEOPLE: usize = 24;
/// The queue of A* holds a position several times over, and passes 2 GB at 24 people.
pub(crate) const ASTAR_PEOPLE: usize = 22;
pub(crate) const SEARCH_MOVES: u64 = 3_000_000_000;
/// A search of this many people, or 128 positions, can be followed step by step.
pub(crate) const STEPS_SHOWN_PEOPLE: usize = 6;
/// The naive plan takes up to 3^people steps to find on a wide bridge, and people² at capacity 2.
pub(crate) const NAIVE_PEOPLE: usize = 12;
pub(crate) const NAIVE_PAIRS_PEOPLE: usize = 200;
/// A bank is a 64-bit set.
pub(crate) const WALK_PEOPLE: usize = 64;
pub(crate) const GROUPS: usize = 600_000;

/// The table of gains has 16 bytes for each two people, and the time can grow with the cube.
pub(crate) const MATCHING_PEOPLE: usize = 3_000;

pub(crate) const TRIPS_PEOPLE: usize = 200;
/// The slowest time, over the greatest time that divides all. Floating point can tell apart little more.
pub(crate) const TRIPS_STEPS: u64 = 1_000_000_000_000;
/// Multiplications, roughly, for each move that a search may take. Past it, the method gives what it has.
pub(crate) const TRIPS_WORK: u64 = 2;
/// A class that is too large to search, up to this size, gets this many times the work.
pub(crate) const CLASS_PEOPLE: usize = 32;
pub(crate) const CLASS_WORK: u64 = 8;
/// An explanation shows the prices of this many people.
pub(crate) const PRICES_SHOWN: usize = 8;

pub(crate) const TREE_NODES: u64 = 100_000_000;
/// For the exhaustive method, when no formula gives the size beforehand.
pub(crate) const UNSIZED_TREE_NODES: u64 = 20_000_000;
/// The branches that leave one path, all of which a walk holds in memory.
pub(crate) const WAITING_NODES: u64 = 4_000_000;
pub(crate) const GRAPH_EDGES: usize = 4_000_000;
/// Schedules that can only be counted by walking them.
pub(crate) const WALKED_SCHEDULES: u64 = 1_000_000;
/// The moves that a walk may try in searching for ways round the positions that it has visited.
pub(crate) const DETOUR_MOVES: u64 = 100_000_000;
/// The different ways of starting a plan that are kept to tell plans apart, and the crossings in them.
pub(crate) const PLAN_OPENINGS: usize = 2_000_000;
pub(crate) const PLAN_CROSSINGS: usize = 60_000_000;
/// Pairs of a position and a clock reading that one step of a count may hold.
pub(crate) const COUNTING_STATES: usize = 6_000_000;
pub(crate) const COUNTED_PEOPLE: usize = 10_000;
/// People squared times capacity, which tracks the cost of counting regular schedules.
pub(crate) const COUNTING_WORK: u128 = 1_000_000_000;

pub(crate) const TRIALS: u64 = 1_000_000_000_000;
/// Trials times moves, under `any`, where one walk can wander through most of the graph.
pub(crate) const WANDERING_WORK: u64 = 20_000_000_000;
pub(crate) const DISTINCT_TOTALS: usize = 1_000_000;
pub(crate) const BEST_SCHEDULES: usize = 100;
/// Additions of probabilities before the exact odds count as out of reach.
pub(crate) const ODDS_WORK: u64 = 30_000_000;
pub(crate) const ODDS_STATES: usize = 1_000_000;

pub(crate) const GENERATED_PEOPLE: usize = 20;
/// Several searches go into each puzzle, so each must be quick.
pub(crate) const GENERATED_MOVES: u64 = 125_000_000;
pub(crate) const GENERATED_PUZZLES: usize = 1_000_000;
pub(crate) const GENERATED_TIME: u64 = 1_000_000_000;

#[cfg(feature = "report")]
pub(crate) const SHEET_PEOPLE: usize = 200;

#[cfg(feature = "draw")]
pub(crate) use draw::*;
#[cfg(feature = "draw")]
mod draw {
    pub(crate) const PICTURE_NODES: u64 = 20_000;
    pub(crate) const PICTURE_EDGES: u64 = 3_000;
    pub(crate) const TIMELINE_PEOPLE: u64 = 200;
    pub(crate) const TIMELINE_CROSSINGS: u64 = 1_000;
    /// Mermaid's own two limits, which a diagram cannot raise.
    pub(crate) const MERMAID_EDGES: u64 = 500;
    pub(crate) const MERMAID_CHARS: u64 = 50_000;
}

#[cfg(feature = "read")]
pub(crate) use read::*;
#[cfg(feature = "read")]
mod read {
    pub(crate) const INPUT_BYTES: u64 = 256 << 20;
    /// A schedule is several times the size of its puzzle.
    pub(crate) const ANSWER_BYTES: u64 = 512 << 20;
    /// The TOML parser builds a tree 80 times the size of its text. These limits and YAML's keep a run within 300 MB.
    pub(crate) const TOML_BYTES: u64 = 2 << 20;
    /// Each `[`, `{` or `.` in TOML may open a table, which takes the parser a kilobyte.
    pub(crate) const TOML_OPENINGS: usize = 100_000;
    /// YAML is held as a tree too.
    pub(crate) const YAML_BYTES: u64 = 12 << 20;
    /// Each `,`, `:`, `-`, `?`, `[` or `{` in YAML may start a value, which takes up to 700 bytes.
    pub(crate) const YAML_OPENINGS: usize = 400_000;
    /// What all the aliases of a YAML text stand for, which a few lines could otherwise make endless.
    pub(crate) const YAML_ALIASED_BYTES: u64 = 1 << 20;
    /// In a set that is read whole, for a worksheet or for marking.
    pub(crate) const SET_PUZZLES: usize = 1_000;
    pub(crate) const BRIDGES: usize = 10_000;
    /// The people and the pairs kept apart, counted again on each bridge of a journey.
    pub(crate) const JOURNEY_PEOPLE: usize = 1_000_000;
    pub(crate) const LIST_LINES: usize = 50_000_000;
    pub(crate) const ROW_BYTES: usize = 1 << 20;
    pub(crate) const NESTING: usize = 64;
    pub(crate) const LINE_TOKENS: usize = 10_000_000;
    /// In all the cases of one contest input, whose answer is held in memory.
    pub(crate) const CONTEST_PEOPLE: usize = 5_000_000;
    /// People mentioned in a written schedule, each time that they cross; also its lines.
    pub(crate) const MENTIONS: usize = 5_000_000;
    /// A longer reply is not searched for its answer. The longest real ones have about 50,000 characters.
    pub(crate) const PROSE_BYTES: usize = 16 << 20;
    /// The search for LeetCode 3594 tries up to 3^people groups in each stage.
    pub(crate) const LEETCODE_PEOPLE: usize = 14;
    pub(crate) const LEETCODE_STAGES: usize = 20;
    /// With 18 decimal places, this keeps the longest path of that search inside 128 bits.
    pub(crate) const LEETCODE_TRIP: u64 = 1_000_000_000_000;
}
