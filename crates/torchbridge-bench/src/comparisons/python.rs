//! Grading from Python.

use anyhow::Result;

use super::batch::{answers, check_grades};
use crate::lab::Lab;
use crate::table::Row;

pub fn grading(lab: &Lab) -> Result<Vec<Row>> {
    let file = answers(lab)?;
    let script = lab.python(include_str!("batch.py"), file)?;
    let [python, batch] = lab.race(8, [&script, &lab.ours(&format!("batch -f {file} --threads 1"))])?;
    check_grades(&python)?;
    Ok(vec![
        Row::new("Grading 100,000 answers from Python", &python).longer_than("`batch` on one thread", &batch),
    ])
}
