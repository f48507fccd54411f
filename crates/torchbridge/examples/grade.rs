//! Grades a language model's replies to a puzzle that is stored as JSON.
//!
//! `cargo run -p torchbridge --features read --example grade`

use torchbridge::check::{Grader, Notation};
use torchbridge::{Budget, Puzzle};

const REPLIES: [&str; 4] = [
    r#"<think>Pair the slow ones.</think><answer>[["A","B"],["A"],["C","D"],["B"],["A","B"]]</answer>"#,
    "Easy! A takes B across, comes back, takes C across, comes back, and takes D across.",
    "A and B cross. A throws the torch back. C and D cross.",
    "It cannot be done.",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = serde_json::from_str(r#"{"people": [1, 2, 5, 10]}"#)?;
    let grader = Grader::default().notation(Notation::Prose);
    for reply in REPLIES {
        let judgement = grader.judge(&puzzle, reply, Budget::default())?;
        let score = judgement.score().unwrap_or_default();
        let reason = judgement.reason.map(|reason| reason.to_string()).unwrap_or_default();
        println!("{score:.2}  {:<18}  {reason}", judgement.verdict);
    }
    Ok(())
}
