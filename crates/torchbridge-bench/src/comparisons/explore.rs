//! Monte Carlo, and the tree of schedules.

use std::io::BufRead;

use anyhow::{Result, ensure};

use crate::inputs::party;
use crate::lab::{Lab, Run};
use crate::table::Row;

const CLASSIC: &str = "1 2 5 10";
const SIX: &str = "1 2 5 10 12 17";

pub fn simulate(lab: &Lab) -> Result<Vec<Row>> {
    let ours = |people: &str, trials: u64, threads: usize| {
        lab.ours(&format!("simulate {people} --trials {trials} --threads {threads} --seed 1 --format json"))
    };
    let mut rows = Vec::new();
    for (size, millions) in [(4, 20), (6, 10), (12, 1), (30, 1), (64, 1)] {
        let people = if size == 4 { CLASSIC.into() } else { party(size) };
        let trials = millions * 1_000_000;
        let rival = |kind| lab.cpp("chance", &format!("{kind} {trials} {people}"), None);
        let [ours, plain, tuned] =
            lab.race(3, [&ours(&people, trials, 1), &rival("plain")?, &rival("tuned")?])?;
        check_same_odds(&ours, &plain).and(check_same_odds(&ours, &tuned))?;
        let row = || Row::new(format!("{millions} million random trials of {size} people"), &ours);
        let against_tuned = row().faster_than("Tuned C++", &tuned);
        rows.push(if size == 4 { against_tuned.headline() } else { against_tuned });
        rows.push(row().faster_than("Plain C++", &plain));
    }
    let jobs = [ours(CLASSIC, 300_000_000, 1), ours(CLASSIC, 300_000_000, 2), ours(CLASSIC, 1_000_000, 1)];
    let [one, two, few] = lab.race(15, jobs.each_ref())?;
    one.agrees_with(&two)?;
    rows.extend([
        Row::new("300 million trials on two threads", &two).faster_than("One thread", &one),
        Row::new("300 million trials, for memory", &one)
            .against("1 million", &few)
            .figure(one.bytes / few.bytes, "× the memory"),
    ]);
    Ok(rows)
}

/// Two samples of one distribution differ in each count by about the root of their sum.
fn check_same_odds(ours: &Run, rival: &Run) -> Result<()> {
    #[derive(serde::Deserialize)]
    struct Simulation {
        totals: Vec<Outcome>,
    }
    #[derive(serde::Deserialize)]
    struct Outcome {
        total: usize,
        count: f64,
    }
    let ours = ours.json::<Simulation>()?.totals;
    let theirs = rival.json::<Vec<f64>>()?;
    for (total, theirs) in theirs.into_iter().enumerate() {
        let ours = ours.iter().find(|outcome| outcome.total == total).map_or(0.0, |outcome| outcome.count);
        let close = (ours - theirs).abs() <= 5.0 * (ours + theirs).sqrt();
        ensure!(close, "the total {total} came up {ours} times for us, and {theirs} for the rival");
    }
    Ok(())
}

pub fn tree(lab: &Lab) -> Result<Vec<Row>> {
    // Six people have this many choices at each crossing.
    let levels = [15, 2, 10, 3, 6, 4, 3, 5, 1];
    let branches = levels.iter().rev().fold(0, |below, choices| choices * (1 + below));
    let formats = [("DOT", "dot", "->", branches), ("a mind map", "mm", "<node ", branches + 1)];
    let row = |(name, format, mark, expected): (&str, &str, &str, usize)| {
        let [run] = lab.race(2, [&lab.ours(&format!("tree {SIX} --format {format} --max-nodes 1000000"))])?;
        let marks =
            run.output()?.lines().map(|line| Ok(line?.matches(mark).count())).sum::<Result<usize>>()?;
        ensure!(marks == expected, "{name} has `{mark}` {marks} times, and not {expected}");
        Ok(Row::new(format!("The tree of six people as {name}"), &run))
    };
    formats.into_iter().map(row).collect()
}
