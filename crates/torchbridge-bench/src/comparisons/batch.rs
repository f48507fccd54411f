//! Grading answers by the thousand.

use std::io::BufRead;

use anyhow::{Result, ensure};

use crate::inputs::graded_lines;
use crate::lab::{Lab, Run};
use crate::table::Row;

const LINES: usize = 100_000;

pub fn grading(lab: &Lab) -> Result<Vec<Row>> {
    let file = answers(lab)?;
    let ours = |threads: usize| lab.ours(&format!("batch -f {file} --threads {threads}"));
    let [one, two, parsing] = lab.race(8, [&ours(1), &ours(2), &lab.rival(&format!("parse {file}"))?])?;
    ensure!(parsing.json::<usize>()? == LINES, "the rival did not parse every line");
    check_grades(&one)?;
    check_grades(&two)?;
    Ok(vec![
        Row::new("Grading 100,000 answers", &one)
            .longer_than("Parsing with `serde_json`", &parsing)
            .headline(),
        Row::new("Grading 100,000 answers on two threads", &two).faster_than("One thread", &one),
    ])
}

pub fn from_python(lab: &Lab) -> Result<Vec<Row>> {
    let file = answers(lab)?;
    let script = lab.python(include_str!("batch.py"), file)?;
    let [python, batch] = lab.race(8, [&script, &lab.ours(&format!("batch -f {file} --threads 1"))])?;
    check_grades(&python)?;
    Ok(vec![
        Row::new("Grading 100,000 answers from Python", &python).longer_than("`batch` on one thread", &batch),
    ])
}

/// Writes the lines to grade, and gives the file's name.
fn answers(lab: &Lab) -> Result<&'static str> {
    lab.file("answers.jsonl", graded_lines(LINES).map(|(line, _)| line))
}

fn check_grades(run: &Run) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Grade {
        verdict: String,
        total: u64,
        optimum: u64,
    }
    let mut replies = run.output()?.lines();
    for (line, total) in graded_lines(LINES) {
        let reply = replies.next().transpose()?.unwrap_or_default();
        let grade: Grade = serde_json::from_str(&reply)?;
        let verdict = if grade.optimum < total { "slower" } else { "optimal" };
        let right = grade.total == total && grade.optimum <= total && grade.verdict == verdict;
        ensure!(right, "{line} takes {total}, and was graded {reply}");
    }
    Ok(())
}
