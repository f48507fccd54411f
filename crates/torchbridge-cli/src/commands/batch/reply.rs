//! Solves or grades one line of a batch.

use std::io;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use torchbridge::check::{Grader, Judgement};
use torchbridge::report::json;
use torchbridge::{Budget, Error, Puzzle, Solution, read};

use super::lines::{LINE_BYTES, Line};
use super::summary::{Mark, Outcome};
use crate::commands::check::with_flag_hint;
use crate::output::write_json;

#[derive(Deserialize)]
struct Request<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    puzzle: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    answer: Option<&'a RawValue>,
}

/// A model that gave no answer must score 0, not drop out of the mean.
fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

enum Work {
    Solved(Solution),
    Graded(Judgement),
}

#[derive(Serialize)]
struct Reply<'a, T> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    result: T,
}

#[derive(Serialize)]
struct Graded<T> {
    score: Option<f64>,
    #[serde(flatten)]
    judged: T,
    correct: Option<bool>,
}

#[derive(Serialize)]
struct Failed {
    line: u64,
    error: String,
}

/// Adds the reply to `line` to `out`.
pub fn write(out: &mut Vec<u8>, line: &Line, grader: Grader) -> io::Result<Mark> {
    let request = request(line);
    let id = request.as_ref().ok().and_then(|request| request.id);
    Ok(match request.and_then(|request| work(&request, grader)) {
        Ok((puzzle, Work::Solved(solution))) => {
            let result =
                json::solution(&puzzle, &solution, puzzle.naive().ok().map(|naive| naive.total()), None);
            write_json(out, &Reply { id, result })?;
            Mark { outcome: Outcome::Solved, score: None }
        }
        Ok((puzzle, Work::Graded(judgement))) => {
            let (score, correct) = (judgement.score(), judgement.verdict.is_correct());
            let result = Graded { score, judged: json::judgement(&puzzle, &judgement), correct };
            write_json(out, &Reply { id, result })?;
            Mark { outcome: Outcome::Graded(judgement.verdict), score }
        }
        Err(error) => {
            write_json(out, &Reply { id, result: Failed { line: line.number, error } })?;
            Mark { outcome: Outcome::Error, score: None }
        }
    })
}

fn request(line: &Line) -> Result<Request<'_>, String> {
    let bytes =
        line.bytes.as_ref().ok_or_else(|| format!("the line is longer than {} MiB", LINE_BYTES >> 20))?;
    let shape =
        r#"each line must be one JSON object, such as {"id": 1, "puzzle": {"people": [1, 2, 5, 10]}}"#;
    // serde would take an array's items for the fields.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(shape.into());
    }
    serde_json::from_slice(bytes)
        .map_err(|error| format!("{}; {shape}", error.to_string().replace("line 1 ", "")))
}

fn work(request: &Request, grader: Grader) -> Result<(Puzzle, Work), String> {
    let puzzle = read::json(request.puzzle.ok_or("the line has no `puzzle`")?.get()).map_err(describe)?;
    let work = match request.answer {
        None => puzzle.solve().map(Work::Solved),
        Some(answer) => {
            grader.judge_json(&puzzle, answer.get(), Budget::default()).map(with_flag_hint).map(Work::Graded)
        }
    };
    Ok((puzzle, work.map_err(describe)?))
}

fn describe(error: Error) -> String {
    let field = error.field().map(|field| format!("puzzle.{field}: ")).unwrap_or_default();
    let help = error.help().map(|help| format!("; {help}")).unwrap_or_default();
    format!("{field}{}{help}", error.message())
}
