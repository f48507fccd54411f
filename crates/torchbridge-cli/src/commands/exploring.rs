//! What `list`, `tree`, `graph` and `simulate` share.

use torchbridge::explore::{MoveSet, MovesUsed};
use torchbridge::report::text;
use torchbridge::{Method, Puzzle, Status, Time};

use crate::failure::{Result, note};
use crate::output::OutputArgs;
use crate::puzzle_args::PuzzleArgs;
use crate::{flags, progress};

#[derive(clap::Args, Debug)]
pub struct Exploring<F: clap::ValueEnum + Default + Send + Sync + 'static> {
    /// The crossings to consider: any legal one, or regular (two or more over, one back)
    #[arg(long, value_name = "SET", value_parser = flags::one_of::<MoveSet>(&["regular", "any"]))]
    pub moves: Option<MoveSet>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub output: OutputArgs<F>,
}

/// Whether an explored puzzle can be done in time, saying why not. `seen` is the total of any one schedule.
pub fn is_solvable(puzzle: &Puzzle, seen: Option<Time>) -> Result<bool> {
    if seen.is_some_and(|total| puzzle.in_time(total)) {
        return Ok(true);
    }
    let solution = progress::watched(|budget| puzzle.solve_by(Method::Auto, budget))?;
    if solution.status != Status::Optimal {
        note(text::headline(puzzle, &solution));
    }
    Ok(solution.status == Status::Optimal)
}

/// For formats with no room to say it.
pub fn note_missed_optimum(moves: MovesUsed) {
    if moves.misses_optimum {
        note(format_args!("these are {moves}; try --moves any"));
    }
}
