//! The traits that released types have, and the variants of released enums. Compiling is the test.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use serde::Serialize;
use torchbridge::check::*;
use torchbridge::explore::*;
use torchbridge::generate::*;
use torchbridge::judge::{Contest, Problem};
use torchbridge::read::{Format, Reading};
use torchbridge::*;

macro_rules! implement {
    ($([$($bounds:tt)*] $($type:ty),*;)*) => {$(
        const _: () = {
            const fn has<T: $($bounds)*>() {}
            $(has::<$type>();)*
        };
    )*};
}

implement! {
    [Debug] Listing;
    [Debug + Send + Sync] Tree, PuzzleSet, Remaining;
    [Clone + Debug + Send + Sync] Graph, Generated, Contest, PuzzleBuilder, Puzzle, Reading, Referee;
    [Copy + Debug + Send + Sync] Progress, Budget, GraphOptions, ListOptions, SimulationOptions, TreeOptions,
        GenerateOptions;
    [Clone + Debug + Eq + Send + Sync] Judgement, Error, Place, Count, Improvement, Outcome, Simulation, Fraction, Person,
        Schedule, Foul, WithinLimit, Solution;
    [Copy + Debug + Eq + Send + Sync] Notation, Loss, ErrorKind, GraphNode, GraphEdge, TreeNode, Leaf, Problem, Limit,
        WrittenTime, Format, Crossing, Method, Status, MovesUsed;
    [Copy + Debug + Eq + Hash + Send + Sync] Kind, Capacity, Direction, MoveSet;
    [Copy + Debug + Ord + Hash + Send + Sync] Verdict, Difficulty, Bank, PersonId, Unit, Time, Weight, Group, Position;
    [Ord] Fraction;
    [Hash] Schedule;
    [Default] Budget, Loss, GraphOptions, ListOptions, SimulationOptions, TreeOptions, GenerateOptions, PuzzleBuilder, Bank,
        Capacity, Unit, Time, Weight, Method, Group;
    [Display] Verdict, Count, Fraction, Kind, Difficulty, Bank, Capacity, Unit, Time, Weight, Direction, Method, Status,
        MoveSet;
    [FromStr<Err = Error>] Bank, Capacity, Unit, Time, Weight, WrittenTime, MoveSet;
    [Serialize] Time, Weight, Unit, Bank, Direction, MoveSet, Capacity, Puzzle;
    [std::error::Error + Into<Error> + 'static] Error, Foul;
    [From<u64>] Time, Weight, WrittenTime;
    [From<Time>] WrittenTime;
    [From<usize>] Capacity;
}

macro_rules! variants {
    ($($type:ident: $($variant:ident)*;)*) => {$(
        const _: &[$type] = &[$($type::$variant),*];
    )*};
}

variants! {
    Notation: Any Strict;
    Verdict: Optimal Slower Legal RightlyImpossible OverLimit Unfinished Illegal WronglyImpossible Unreadable;
    ErrorKind: Invalid NoSchedule Cancelled;
    Leaf: Finished DeadEnd Cut;
    Kind: Trap Plain Impossible;
    Difficulty: Easy Medium Hard;
    Problem: BridgingTheGap Uva10037 Poj1700 SafePassage Soldiers;
    Limit: Input Precision Search Tree Graph Picture Schedules Trials Generate;
    Unit: Seconds Minutes Hours;
    Format: List Csv Tsv Toml Json;
    Method: Auto Direct Dijkstra AStar Exhaustive Naive;
    Status: Optimal Feasible OverLimit Impossible;
    MoveSet: Any Regular;
}

/// Programs may match these with no wildcard, so they cannot grow.
const _: fn(Bank, Direction, Capacity) = |bank, direction, capacity| {
    let (Bank::Near | Bank::Far) = bank;
    let (Direction::Over | Direction::Back) = direction;
    let (Capacity::AtMost(_) | Capacity::Unlimited) = capacity;
};
