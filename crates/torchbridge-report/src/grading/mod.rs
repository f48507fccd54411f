//! Solves or grades one line of a batch.

mod summary;

use std::{fmt, io};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
pub use summary::{Mark, Outcome, Summary};
use torchbridge::check::{Judgement, Notation};
use torchbridge::{Budget, Error, Puzzle, Solution, read};

use crate::json::{self, Judged, Solved};

/// How answers are read and judged.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub notation: Notation,
    /// Whether an answer is only a total, and no schedule.
    pub total_only: bool,
    /// Whether a reply starts inside its thinking, so that it has no answer until that ends.
    pub thinking: bool,
}

impl Mode {
    pub fn judge(self, puzzle: &Puzzle, answer: &str, budget: Budget) -> Result<Judgement, Error> {
        let judge = if self.total_only { Judgement::of_total } else { Judgement::new };
        let reopened = self.thinking.then(|| format!("<think>{answer}"));
        judge(puzzle, reopened.as_deref().unwrap_or(answer), self.notation, budget)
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
    correct: Option<bool>,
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
    mode: Mode,
) -> io::Result<Mark> {
    let request = line.and_then(request);
    let id = request.as_ref().ok().and_then(|request| request.id);
    Ok(match request.and_then(|request| work(&request, mode)) {
        Ok((puzzle, Work::Solved(solution))) => {
            let result = Solved::new(&puzzle, &solution, puzzle.naive().ok().map(|naive| naive.total()));
            json::write_line(out, &Reply { id, result })?;
            Mark { outcome: Outcome::Solved, score: None }
        }
        Ok((puzzle, Work::Graded(judgement))) => {
            let score = judgement.score();
            json::write_line(
                out,
                &Reply {
                    id,
                    result: Graded {
                        score,
                        judged: Judged::new(&puzzle, &judgement),
                        correct: judgement.verdict.is_correct(),
                    },
                },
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

fn work(request: &Request, mode: Mode) -> Result<(Puzzle, Work), String> {
    let puzzle = read::json(request.puzzle.ok_or("the line has no `puzzle`")?.get()).map_err(describe)?;
    let work = match request.answer {
        None => puzzle.solve().map(Work::Solved),
        Some(answer) => grade(&puzzle, answer.get(), mode, Budget::default()).map(Work::Graded),
    };
    Ok((puzzle, work.map_err(describe)?))
}

/// Judges an answer given as a JSON value: a text, an array of groups, the output of `solve`, or a total.
pub fn grade(puzzle: &Puzzle, json: &str, mode: Mode, budget: Budget) -> Result<Judgement, Error> {
    match json.bytes().next() {
        // A model's text may be cut off inside a character, which is no reason to refuse it.
        Some(b'"') => mode.judge(
            puzzle,
            &serde_json::from_str(json).map_or_else(|_| json.into(), |text: Lossy| text.0),
            budget,
        ),
        Some(b'{') => Mode { thinking: false, ..mode }.judge(puzzle, json, budget),
        _ => Mode { notation: Notation::Strict, thinking: false, ..mode }.judge(puzzle, json, budget),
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
