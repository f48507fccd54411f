//! Solves or grades one line of a batch.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use torchbridge::check::Grader;
use torchbridge::report::json;
use torchbridge::{Budget, Error, read};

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
    judgement: T,
    correct: Option<bool>,
}

#[derive(Serialize)]
struct Refused {
    line: u64,
    error: String,
}

/// A model that gave no answer must score 0, not drop out of the mean.
fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

/// Adds the reply to `line` to `out`.
pub fn write(out: &mut Vec<u8>, line: &Line, grader: Grader) -> Mark {
    let request = request(line);
    let id = request.as_ref().ok().and_then(|request| request.id);
    request.and_then(|request| work(out, &request, grader)).unwrap_or_else(|error| {
        add(out, id, Refused { line: line.number, error });
        Mark { outcome: Outcome::Error, score: None }
    })
}

fn add(out: &mut Vec<u8>, id: Option<&RawValue>, result: impl Serialize) {
    write_json(out, &Reply { id, result }).expect("memory takes any result");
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

fn work(out: &mut Vec<u8>, request: &Request, grader: Grader) -> Result<Mark, String> {
    let puzzle = read::json(request.puzzle.ok_or("the line has no `puzzle`")?.get()).map_err(describe)?;
    let Some(answer) = request.answer else {
        let solution = puzzle.solve().map_err(describe)?;
        let naive = puzzle.naive().map(|naive| naive.total());
        add(out, request.id, json::solution(&puzzle, &solution, &naive, None));
        return Ok(Mark { outcome: Outcome::Solved, score: None });
    };
    let judgement = grader.judge_json(&puzzle, answer.get(), Budget::default()).map_err(describe)?;
    let score = judgement.score();
    let verdict = judgement.verdict;
    let judgement = with_flag_hint(judgement);
    let judgement = json::judgement(&puzzle, &judgement);
    add(out, request.id, Graded { score, judgement, correct: verdict.is_correct() });
    Ok(Mark { outcome: Outcome::Graded(verdict), score })
}

fn describe(error: Error) -> String {
    let field = error.field().map(|field| format!("puzzle.{field}: ")).unwrap_or_default();
    let help = error.help().map(|help| format!("; {help}")).unwrap_or_default();
    format!("{field}{}{help}", error.message())
}
