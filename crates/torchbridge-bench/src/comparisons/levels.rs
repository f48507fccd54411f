//! Making a set of each level.

use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use torchbridge::generate::LevelSet;

use crate::lab::Lab;
use crate::table::Row;

const ITEMS: usize = 500;

/// One row, for whichever level is slowest.
pub fn generating(lab: &Lab) -> Result<Vec<Row>> {
    let mut runs = Vec::new();
    for level in 1..=LevelSet::LEVELS {
        let job = lab.ours(&format!("generate --level {level} --count {ITEMS} --seed 7 --format jsonl"));
        let [run] = lab.race(2, [&job])?;
        check_solutions(lab, run.output()?)?;
        runs.push((level, run));
    }
    let slowest = runs.iter().max_by(|(_, one), (_, other)| one.seconds.total_cmp(&other.seconds));
    let (level, run) = slowest.context("no levels")?;
    Ok(vec![Row::new(format!("{ITEMS} items of level {level}, the slowest to make"), run)])
}

/// Each item's own solution must be graded as right.
fn check_solutions(lab: &Lab, set: impl BufRead) -> Result<()> {
    let answered = set.lines().map(|line| {
        let mut item: Value = serde_json::from_str(&line?)?;
        item["answer"] = item["solution"].take();
        Ok(item)
    });
    let file = lab.file("answered.jsonl", answered.collect::<Result<Vec<_>>>()?)?;
    let mut right = 0;
    for line in lab.once(&lab.ours(&format!("batch --strict -f {file}")))?.output()?.lines() {
        right += usize::from(serde_json::from_str::<Value>(&line?)?["score"] == 1.0);
    }
    ensure!(right == ITEMS, "only {right} of {ITEMS} solutions were graded as right");
    Ok(())
}
