//! Everything that turns text into a puzzle, a verdict or a contest's answer.

mod bad_input;
mod blind;
mod checking;
mod contests;
mod doubt;
mod journeys;
mod leetcode;
mod notations;
mod puzzles;
mod replies;
mod second_readings;
mod sentences;
mod wordings;
mod yaml;

use torchbridge::check::{Grader, Judgement};
use torchbridge::{Budget, Puzzle, read};

const CLASSIC: &str = "[1, 2, 5, 10]";

fn puzzle(json: &str) -> Puzzle {
    read::json(json).unwrap()
}

fn judge(puzzle: &Puzzle, answer: &str) -> Judgement {
    Grader::default().judge(puzzle, answer, Budget::default()).unwrap()
}
