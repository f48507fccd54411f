//! The reply to one line.

use std::fmt;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use torchbridge::check::{Judgement, Notation, Verdict};
use torchbridge::{Budget, Error, Puzzle, Solution, read};
use torchbridge_report::json::{self, object};

use super::lines::{LINE_BYTES, Line};
use crate::failure::Result;

/// What the summary counts a line as.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Graded(Verdict),
    Solved,
    Error,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graded(verdict) => verdict.fmt(f),
            Self::Solved => f.pad("solved"),
            Self::Error => f.pad("error"),
        }
    }
}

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

/// The replies to some lines.
pub struct Replies {
    pub json_lines: Vec<u8>,
    /// Each line's outcome and score.
    pub outcomes: Vec<(Outcome, Option<f64>)>,
}

pub fn to_each(lines: &[Line], notation: Notation) -> Result<Replies> {
    let mut json_lines = Vec::with_capacity(1024 * lines.len());
    let outcomes =
        lines.iter().map(|line| write_reply(&mut json_lines, line, notation)).collect::<Result<_>>()?;
    Ok(Replies { json_lines, outcomes })
}

fn write_reply(out: &mut Vec<u8>, line: &Line, notation: Notation) -> Result<(Outcome, Option<f64>)> {
    let request = request(line);
    let id = request.as_ref().ok().and_then(|request| request.id);
    Ok(match request.and_then(|request| work(&request, notation)) {
        Ok((puzzle, Work::Solved(solution))) => {
            let solution = json::solution(&puzzle, &solution, puzzle.naive().ok().map(|naive| naive.total()));
            json::write_line(out, &object().field("id", id).and(solution))?;
            (Outcome::Solved, None)
        }
        Ok((puzzle, Work::Graded(judgement))) => {
            let (score, fields) = (judgement.score(), json::judgement(&puzzle, &judgement));
            json::write_line(out, &object().field("id", id).field("score", score).and(fields))?;
            (Outcome::Graded(judgement.verdict), score)
        }
        Err(error) => {
            json::write_line(
                out,
                &object().field("id", id).field("line", line.number).field("error", error),
            )?;
            (Outcome::Error, None)
        }
    })
}

fn request<'a>(line: &Line<'a>) -> Result<Request<'a>, String> {
    let bytes = line.bytes.ok_or_else(|| format!("the line is longer than {} MiB", LINE_BYTES >> 20))?;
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
