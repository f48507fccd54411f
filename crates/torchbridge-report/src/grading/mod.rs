//! Solves or grades one line of a batch.

mod summary;

use std::{fmt, io};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
pub use summary::{Mark, Outcome, Summary};
use torchbridge::check::{Judgement, Notation};
use torchbridge::{Budget, Error, Puzzle, Solution, read};

use crate::json::{self, Judged, Solved};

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
struct Graded<'a> {
    score: Option<f64>,
    #[serde(flatten)]
    judged: Judged<'a>,
}

#[derive(Serialize)]
struct Failed {
    line: u64,
    error: String,
}

/// Adds to `out` the reply to the line with this `number`: its bytes, or why they could not be had.
pub fn write_reply(
    out: &mut Vec<u8>,
    number: u64,
    line: Result<&[u8], String>,
    notation: Notation,
) -> io::Result<Mark> {
    let request = line.and_then(request);
    let id = request.as_ref().ok().and_then(|request| request.id);
    Ok(match request.and_then(|request| work(&request, notation)) {
        Ok((puzzle, Work::Solved(solution))) => {
            let result = Solved::new(&puzzle, &solution, puzzle.naive().ok().map(|naive| naive.total()));
            json::write_line(out, &Reply { id, result })?;
            Mark { outcome: Outcome::Solved, score: None }
        }
        Ok((puzzle, Work::Graded(judgement))) => {
            let score = judgement.score();
            json::write_line(
                out,
                &Reply { id, result: Graded { score, judged: Judged::new(&puzzle, &judgement) } },
            )?;
            Mark { outcome: Outcome::Graded(judgement.verdict), score }
        }
        Err(error) => {
            json::write_line(out, &Reply { id, result: Failed { line: number, error } })?;
            Mark { outcome: Outcome::Error, score: None }
        }
    })
}

fn request(bytes: &[u8]) -> Result<Request<'_>, String> {
    let shape =
        r#"each line must be one JSON object, such as {"id": 1, "puzzle": {"people": [1, 2, 5, 10]}}"#;
    // serde would take an array's items for the fields.
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(shape.into());
    }
    serde_json::from_slice(bytes)
        .map_err(|error| format!("{}; {shape}", error.to_string().replace("line 1 ", "")))
}

fn work(request: &Request, notation: Notation) -> Result<(Puzzle, Work), String> {
    let puzzle = read::json(request.puzzle.ok_or("the line has no `puzzle`")?.get()).map_err(describe)?;
    let work = match request.answer {
        None => puzzle.solve().map(Work::Solved),
        Some(answer) => grade(&puzzle, answer.get(), notation).map(Work::Graded),
    };
    Ok((puzzle, work.map_err(describe)?))
}

fn grade(puzzle: &Puzzle, json: &str, notation: Notation) -> Result<Judgement, Error> {
    let judge = |text: &str, notation| Judgement::new(puzzle, text, notation, Budget::default());
    match json.bytes().next() {
        // A model's text may be cut off inside a character, which is no reason to refuse it.
        Some(b'"') => {
            judge(&serde_json::from_str(json).map_or_else(|_| json.into(), |text: Lossy| text.0), notation)
        }
        Some(b'{') => judge(json, notation),
        _ => judge(json, Notation::Strict),
    }
}

/// A JSON string that may hold half of a surrogate pair.
struct Lossy(String);

impl<'de> Deserialize<'de> for Lossy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Bytes;
        impl serde::de::Visitor<'_> for Bytes {
            type Value = Lossy;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Lossy, E> {
                Ok(Lossy(String::from_utf8_lossy(bytes).into()))
            }
        }
        deserializer.deserialize_bytes(Bytes)
    }
}

fn describe(error: Error) -> String {
    let field = error.field().map(|field| format!("puzzle.{field}: ")).unwrap_or_default();
    let help = error.help().map(|help| format!("; {help}")).unwrap_or_default();
    format!("{field}{}{help}", error.message())
}
